"""The icons and the brand's pictures."""

import gzip
import json
import struct

import pytest

from volcano.core.text import WEB


def test_the_manifests_icons_are_the_sizes_that_it_says():
    icons = json.loads((WEB / "manifest.webmanifest").read_text())["icons"]
    drawn = {icon["src"]: icon["sizes"] for icon in icons if icon["type"] == "image/png"}
    assert {"192x192", "512x512"} <= set(drawn.values())
    for path, sizes in drawn.items():
        width, height = struct.unpack(">II", (WEB / path).read_bytes()[16:24])
        assert sizes == f"{width}x{height}"


@pytest.mark.parametrize(
    "path",
    sorted([*WEB.glob("brand/*.svg"), *WEB.glob("games/*/cover.svg")]),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_brand_pictures_are_light_and_need_no_styles_or_fonts(path):
    drawing = path.read_bytes()
    assert len(gzip.compress(drawing)) < 4096
    assert b"style" not in drawing
    assert b"<text" not in drawing
