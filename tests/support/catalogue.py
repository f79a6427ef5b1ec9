"""The catalogue's files, as the tests read them."""

import json
import re
from functools import cache

from volcano.core.text import WEB

LANGUAGES = sorted(path.name for path in (WEB / "text").iterdir())
TRANSLATIONS = [code for code in LANGUAGES if code != "en"]
PLURAL = re.compile("_(zero|one|two|few|many|other)$")


@cache
def entries_of(code):
    """By section."""
    return {path.stem: json.loads(path.read_bytes()) for path in WEB.glob(f"**/text/{code}/*.json")}


def flat(code):
    sections = entries_of(code).items()
    return {f"{name}.{key}": entry for name, section in sections for key, entry in section.items()}
