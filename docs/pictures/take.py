"""Takes the pictures in this folder, from a real server in Chromium. Run `scripts/pictures`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import screens
from tests.browser.conftest import launch
from tests.browser.island_table import record_reaching
from tests.browser.old_hand import OLD_HAND
from tests.support.site import Site

TABLET, PHONE = (1024, 720), (390, 720)
SETTLE_MS = 2500


def island(page, site):
    def is_lively(view):
        face_up = sum(bool(spot.obstacle and not spot.mystery) for spot in view.sites)
        plain_move = view.phase == "move" and view.seat == 0 and not view.shortcut_spaces
        return plain_move and view.placed == 1 and face_up >= 2 and all(view.hands)

    record = record_reaching(is_lively, players=3, level="tricky")
    ticket = site.open_record(record, seats=[None, "steady", "expert"])
    screens.at_table(page, site, ticket, "[data-action=move]")


def tiptoe(page, site):
    layouts = [["safe", "safe", "lava", "safe"], ["safe", "lava", "safe", "safe"], ["safe"] * 4]
    log = [{"seat": seat, "do": "hide", "tiles": tiles} for seat, tiles in enumerate(layouts)]
    log += [{"seat": n % 3, "do": "bid", "count": n + 2} for n in range(4)]
    log.append({"seat": 1, "do": "challenge"})
    log += [{"seat": 0, "do": "step", "owner": 0, "tile": tile} for tile in (0, 1, 3)]
    record = {"game": "tiptoe", "options": {"players": 3}, "log": log}
    ticket = site.open_record(record, seats=[None, "steady", "expert"])
    page.add_init_script(f"localStorage['volcano.hid./t/{ticket.code}'] = 1")  # as if hidden here
    screens.at_table(page, site, ticket, "[data-action=step]")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder)), launch(playwright)
        try:
            for screen, (width, height) in ((island, TABLET), (tiptoe, PHONE)):
                size = {"width": width, "height": height}
                page = browser.new_page(viewport=size, device_scale_factor=1.5)
                page.add_init_script(OLD_HAND)
                screen(page, site)
                page.locator(".bar").click(force=True)  # a touch ends the prompt for sound
                page.wait_for_timeout(SETTLE_MS)
                page.screenshot(path=Path(__file__).with_name(f"{screen.__name__}.jpg"), quality=80)
                page.close()
        finally:
            site.stop()


if __name__ == "__main__":
    main()
