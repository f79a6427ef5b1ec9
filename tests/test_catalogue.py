"""The catalogue holds what the code asks for."""

import json
import re
from pathlib import Path

from volcano.core.text import WEB, text

SOURCE = Path(__file__).parent.parent / "src" / "volcano"
KEYS = {
    f"{path.stem}.{key}": entry
    for path in WEB.glob("**/text/en/*.json")
    for key, entry in json.loads(path.read_bytes()).items()
}


def test_every_key_that_the_code_spells_out_exists():
    asked = re.compile(r'(?:\bt\(|\btext\(|\b[Pp]hrase\(|data-text=|data-label=)\s*"([\w.]+)"')
    sources = [path for kind in ("js", "py", "html") for path in SOURCE.rglob(f"*.{kind}")]
    wanted = {key for path in sources for key in asked.findall(path.read_text("utf-8"))}
    assert len(wanted) > 100
    assert wanted - KEYS.keys() == set()


def test_every_lookup_in_a_placeholder_leads_somewhere():
    kinds = set(re.findall(r"\{\w+:([\w.]+)\}", json.dumps(KEYS)))
    families = {key.rpartition(".")[0] for key in KEYS}
    assert kinds - families == {"seat", "name", "clock", "percent", "choices", "sentences"}


def test_a_name_that_looks_like_a_placeholder_stays_text():
    assert text("tiptoe.event.won", {"seat": 0}, ["{seat} \\1"]).startswith("{seat} \\1 ")
