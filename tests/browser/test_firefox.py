"""The main screens in Firefox, at a phone's size. A script error fails the test."""

import pytest

from tests.browser import screens
from tests.browser.firefox import firefox
from tests.support.party import wait_until
from tests.support.static_site import await_copy

pytestmark = pytest.mark.tooling


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as page:
        page.resize(360, 640)
        yield page


@pytest.fixture
def page(window, site):
    yield window
    window.goto("about:blank")
    errors, window.errors = window.errors, []
    assert errors == []


@pytest.mark.parametrize("screen", [screens.box_of_blinks, screens.guide, screens.island_result])
def test_a_page_opens_and_fits(page, site, screen):
    screen(page, site)
    wait_until(lambda: page.evaluate(screens.MISFITS) == [])


def test_the_static_edition_keeps_a_game_with_no_network(window, host):
    window.goto(host.url)
    await_copy(window, host)
    host.online = False
    window.click("[data-play=island]")
    window.wait_for_selector("[data-action=start]")
    window.goto(host.url)
    window.wait_for_selector(".next a.primary")
    window.goto("about:blank")
    errors, window.errors = window.errors, []
    # It reports a picture that was no longer wanted as the service worker's fault.
    assert [error for error in errors if "dusk.svg" not in error] == []


@pytest.mark.parametrize(
    ("screen", "action"), [(screens.tiptoe_stepping, "step"), (screens.island_moving, "move")]
)
def test_a_game_fits_and_takes_an_action(page, site, screen, action):
    screen(page, site)
    wait_until(lambda: page.evaluate(screens.MISFITS) == [])
    (code,) = site.hub.rooms
    before = site.entries(code)

    def tap_counts():  # a page ignores taps just after the turn has passed
        if page.evaluate(f"() => !!document.querySelector('[data-action={action}]')"):
            page.click(f"[data-action={action}]")
        return site.entries(code) > before

    wait_until(tap_counts)
    page.wait_for_selector(f'[data-entries]:not([data-entries="{before}"])')
