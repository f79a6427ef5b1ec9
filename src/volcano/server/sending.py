"""A client's file as a browser gets it, in either edition: without what only its readers need."""

import re
from functools import lru_cache
from pathlib import Path

import msgspec
import rjsmin

_SCRIPT_NOTES = re.compile(rb"/\*\*(?s:.*?)\*/ ?|(?:^| )// .*", re.MULTILINE)
_STYLE_NOTES = re.compile(rb"/\*.*?\*/\n?", re.DOTALL)
# A page names each picture itself, in its own language.
_PICTURE_NOTES = re.compile(rb"<title>.*?</title>\n?")
_MARGINS = re.compile(rb"^ +| +$", re.MULTILINE)
# The spaces in @property stay, as esbuild can vouch for it only to the letter.
_STYLE_SPACES = re.compile(rb"(@property[^}]*)|^([a-z][a-z-]*:) |(?<=[{};])\n+", re.MULTILINE)
_IMPORT = re.compile(rb'@import "([\w-]+\.css)";')
_PLURAL = re.compile("_(zero|one|two|few|many|other)$")


def _nests_templates(script: bytes) -> bool:
    return any(part.count(b"{") > part.count(b"}") for part in script.split(b"`")[1::2])


@lru_cache(maxsize=1024)
def _script(source: bytes) -> bytes:
    """Its names stay, for a stack trace."""
    bare = _MARGINS.sub(b"", _SCRIPT_NOTES.sub(b"", source))
    # rjsmin would take a template inside another for code, and close up its text.
    return bare if _nests_templates(bare) else bytes(rjsmin.jsmin(bare))


def _stylesheet(path: Path) -> bytes:
    """With those that it imports from its own folder, since one response is half the size."""
    bare = _MARGINS.sub(b"", _STYLE_NOTES.sub(b"", path.read_bytes()))
    bare = _STYLE_SPACES.sub(rb"\1\2", bare)
    return _IMPORT.sub(lambda name: _stylesheet(path.with_name(name[1].decode())), bare)


def _entries(path: Path) -> dict[str, str]:
    return msgspec.json.decode(path.read_bytes(), type=dict[str, str])


def _section(path: Path) -> bytes:
    """With English for whatever its language lacks, so that a page need fetch no other."""
    own = _entries(path)
    known = {_PLURAL.sub("", key) for key in own}
    english = _entries(path.parents[1] / "en" / path.name)
    own |= {key: entry for key, entry in english.items() if _PLURAL.sub("", key) not in known}
    return msgspec.json.encode(own)


def as_sent(path: Path) -> bytes:
    if path.suffix == ".json" and path.parents[1].name == "text":
        return _section(path)
    if path.suffix == ".css":
        return _stylesheet(path)
    if path.suffix == ".svg":
        return _PICTURE_NOTES.sub(b"", path.read_bytes())
    return _script(path.read_bytes()) if path.suffix == ".js" else path.read_bytes()
