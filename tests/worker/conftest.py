from contextlib import closing

import pytest

from tests.worker.phones import HostsPhone


@pytest.fixture
def phone(caplog):
    with closing(HostsPhone()) as hosts:
        yield hosts
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def party(phone):
    """Starts a game for the host and a guest for each letter, and gives their pages."""

    def start(game, letters="ab", **asked):
        pages = [phone.open_table(game, **asked), *map(phone.guest, letters)]
        for page, letter in zip(pages[1:], letters, strict=True):
            assert page.ask("join", name=f"Guest {letter}")["type"] == "ok"
        assert pages[0].ask("start", after=0)["type"] == "ok"
        return pages

    return start
