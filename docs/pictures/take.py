"""Takes the pictures in this folder, or those that are named, from a real server in Chromium."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from docs.pictures.scenes import SCENES
from tests.browser.conftest import launch
from tests.browser.old_hand import OLD_HAND
from tests.support.site import Site

SETTLE_MS = 2500
# The README shows these large.
SHARPEST = ("island", "tiptoe")


def take(browser, site, name):
    (width, height), scene = SCENES[name]
    density = 1.5 if name in SHARPEST or width < height else 1
    size = {"width": width, "height": height}
    with browser.new_context(viewport=size, device_scale_factor=density) as device:
        device.add_init_script(OLD_HAND)
        with scene(page := device.new_page(), site):
            if page.locator(".play").count():
                page.mouse.click(width / 2, 1)  # a touch ends the prompt for sound
            page.evaluate("document.activeElement.blur()")
            page.wait_for_timeout(SETTLE_MS)
            page.screenshot(path=Path(__file__).with_name(f"{name}.jpg"), quality=72)


def main(names):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder), public_url="https://games.example/")
        try:
            with launch(playwright) as browser:
                for name in names or SCENES:
                    take(browser, site, name)
        finally:
            site.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
