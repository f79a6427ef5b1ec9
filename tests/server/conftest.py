import pytest

from tests.support.party import Party


@pytest.fixture
def gather(new_site):
    """Makes a `Party`, at a new site unless one is given."""
    parties = []

    def make(game, *arguments, site=None, **options):
        parties.append(Party(site or new_site(), game, *arguments, **options))
        return parties[-1]

    yield make
    for party in parties:
        party.close()
