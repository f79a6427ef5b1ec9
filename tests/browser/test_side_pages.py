"""The volcano alone, the replay and the guide at four sizes, and the brand's files."""

import gzip
import json
import struct
from pathlib import Path

import pytest

from tests.support.site import RECORDS
from volcano.server.pages import WEB

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SIZES = [(360, 640), (844, 390), (1024, 768), (1920, 1080)]

# These pages clip their overflow, so fitting means that every control and line is on the screen.
MISFITS = """() => [...document.querySelectorAll("a, button, input, h2, p")]
  .filter((part) => part.checkVisibility() && !part.closest("aside, .unseen, #stage"))
  .filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const small = part.matches("a, button, input") && Math.min(width, height) < 44;
    return small || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  })
  .map((part) => part.outerHTML.slice(0, 80))"""


def volcano_alone(page, site):
    page.goto(f"{site.url}volcano.html")
    for name in ("switch on", "start", "shrine 1", "pause"):
        page.get_by_role("button", name=name).click()


def replay_welcome(page, site):
    page.goto(f"{site.url}replay.html")
    page.wait_for_selector("#choose")


def replay(page, site):
    replay_welcome(page, site)
    page.set_input_files("#file", RECORDS / "tiptoe-three-players.json")
    page.get_by_role("slider", name="Position").fill("12")


def guide(page, site):
    page.goto(f"{site.url}guide.html?game=island")
    page.wait_for_selector('[data-action="start"]')


def at_each_size(new_page, site, open_page, script):
    page, found = new_page(reduced_motion="reduce"), {}
    open_page(page, site)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        found[width] = page.evaluate(script)
    return {width: faults for width, faults in found.items() if faults}


each_page = pytest.mark.parametrize("open_page", [volcano_alone, replay_welcome, replay, guide])


@each_page
def test_everything_fits_and_can_be_touched(new_page, site, open_page):
    assert at_each_size(new_page, site, open_page, MISFITS) == {}


@pytest.mark.tooling
@each_page
def test_axe_finds_nothing(new_page, site, open_page):
    script = f"""{AXE.read_text()};
      axe.run({{ preload: false }})
        .then(({{ violations }}) => violations.map((v) => [v.id, v.nodes[0].html]))"""
    assert at_each_size(new_page, site, open_page, script) == {}


def test_the_manifests_icons_are_the_sizes_that_it_says():
    icons = json.loads((WEB / "manifest.webmanifest").read_text())["icons"]
    drawn = {icon["src"]: icon["sizes"] for icon in icons if icon["type"] == "image/png"}
    assert {"192x192", "512x512"} <= set(drawn.values())
    for path, sizes in drawn.items():
        width, height = struct.unpack(">II", (WEB / path).read_bytes()[16:24])
        assert sizes == f"{width}x{height}"


@pytest.mark.parametrize("path", sorted(WEB.glob("brand/*.svg")), ids=lambda path: path.name)
def test_brand_pictures_are_light_and_need_no_styles_or_fonts(path):
    drawing = path.read_bytes()
    assert len(gzip.compress(drawing)) < 4096
    assert b"style" not in drawing
    assert b"<text" not in drawing
