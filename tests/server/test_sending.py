"""What a browser is sent in the place of the client's source."""

import json
import re
import subprocess

import pytest

from sitebuild.tools import ESBUILD
from volcano.core.text import WEB
from volcano.server.sending import as_sent


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")


def test_a_script_loses_its_notes_and_its_spaces(tmp_path):
    source = '/**\n * Why.\n */\nif (a) {\n  // So.\n  go(/** @type {B} */ ("a://b")); // Too.\n}'
    write(tmp_path, {"a.js": source})
    assert as_sent(tmp_path / "a.js") == b'if(a){go(("a://b"));}'


def test_a_template_inside_another_keeps_its_text(tmp_path):
    source = "say(`${count({ all }) ? `Well, ${name}` : name}!`);"
    write(tmp_path, {"a.js": source})
    assert as_sent(tmp_path / "a.js").decode() == source


def test_a_stylesheet_brings_those_that_it_imports(tmp_path):
    write(tmp_path, {"a.css": '@import "b.css";\na {\n  top: 0;\n}', "b.css": "/* Why. */b {}"})
    assert as_sent(tmp_path / "a.css") == b"b {}a {top:0;}"


def test_english_fills_the_gaps_in_a_translation(tmp_path):
    english = {"hi": "Hi", "bye": "Bye", "cats_one": "A cat", "cats_other": "Cats"}
    english |= {"dogs_one": "A dog", "dogs_other": "Dogs"}
    own = {"hi": "你好", "dogs_other": "狗"}
    write(tmp_path, {"text/en/a.json": json.dumps(english), "text/zh/a.json": json.dumps(own)})
    sent = json.loads(as_sent(tmp_path / "text" / "zh" / "a.json"))
    assert sent == own | {"bye": "Bye", "cats_one": "A cat", "cats_other": "Cats"}


def test_a_file_that_a_browser_has_is_not_sent_again(site):
    served = site.http.get("ui/render.js")
    assert served.content == as_sent(WEB / "ui" / "render.js")
    again = site.http.get("ui/render.js", headers={"if-none-match": served.headers["etag"]})
    assert (served.headers["content-type"], again.status_code) == ("text/javascript", 304)


@pytest.mark.parametrize(
    ("accepted", "coding"), [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0", None)]
)
def test_a_file_is_packed_as_tightly_as_its_browser_allows(site, accepted, coding):
    served = site.http.get("ui/render.js", headers={"accept-encoding": accepted})
    assert served.headers.get("content-encoding") == coding
    assert served.headers["vary"] == "Accept-Encoding"
    assert served.content == as_sent(WEB / "ui" / "render.js")


@pytest.mark.tooling
def test_every_script_and_stylesheet_means_the_same_as_sent(tmp_path):
    names = [path.relative_to(WEB) for kind in ("js", "css") for path in WEB.rglob(f"*.{kind}")]
    names = [name for name in names if b'@import "' not in (WEB / name).read_bytes()]
    write(tmp_path / "sent", {name: as_sent(WEB / name).decode() for name in names})

    def meanings(folder, out):
        command = [
            ESBUILD,
            *names,
            "--minify-whitespace",
            "--outbase=.",
            "--tsconfig-raw={}",
            f"--outdir={out}",
        ]
        subprocess.run([*command, "--log-level=error"], cwd=folder, check=True)
        # The markup in a template loses its margin too.
        return {name: re.sub(r"\s*\n\s*", "\n", (out / name).read_text("utf-8")) for name in names}

    assert meanings(tmp_path / "sent", tmp_path / "a") == meanings(WEB, tmp_path / "b")


def test_a_picture_is_sent_without_its_title(tmp_path):
    (picture := tmp_path / "art.svg").write_text("<svg>\n<title>A note</title>\n<path/>\n</svg>")
    assert as_sent(picture) == b"<svg>\n<path/>\n</svg>"
