"""The catalogue holds what the code asks for and no more, and every language holds all of it."""

import re
from pathlib import Path

import pytest

from tests.support.catalogue import LANGUAGES, PLURAL, TRANSLATIONS, entries_of, flat
from volcano.core.text import WEB, text

ROOT = Path(__file__).parent.parent
SOURCES = [
    path.read_text("utf-8")
    for kind in ("js", "py", "html")
    for path in (ROOT / "src" / "volcano").rglob(f"*.{kind}")
]
ENGLISH = flat("en")
FOR_PAGES = {key: entry for key, entry in ENGLISH.items() if "terminal." not in key}
PLACEHOLDER = re.compile(r"\{\{(\w+)(?:, ([\w.]+))?\}\}")


def stems(keys):
    return {PLURAL.sub("", key) for key in keys}


def test_every_key_that_the_code_spells_out_exists():
    asked = re.compile(r'(?:\bt\(|\btext\(|\b[Pp]hrase\()\s*"([\w.]+)"')
    wanted = {key for source in SOURCES for key in asked.findall(source)}
    chosen_among = {key[: cut.start()] for key in ENGLISH for cut in re.finditer("_", key)}
    assert len(wanted) > 300
    assert wanted - ENGLISH.keys() - chosen_among == set()


def unused(keys):
    """A key is in use if the code spells it out, or has a pattern for it whose gaps are filled by
    words that the code also holds. So must the context be, after an underscore."""
    code = "\n".join(SOURCES)
    data = "".join(
        p.read_text("utf-8") for p in (ROOT / "src").rglob("*.json") if "text" not in p.parts
    )
    words = {*re.findall(r"[\w.]+", code), *re.findall(r"\w+", code + data)}
    words |= {name.lower() for name in re.findall(r"(?<=class )\w+", code)}
    words |= {
        re.sub("(?<=.)([A-Z])", r"_\1", name).lower()
        for name in re.findall(r"(?<=class )\w+", code)
    }
    words |= {"none", "plus", "DAY", *map(str, range(13))}
    templates = set(re.findall(r"`([\w.]*(?:\$\{[^`]*?\}[\w.]*)+)`", code))
    templates |= set(re.findall(r'f"([\w.]*(?:\{[^"]*?\}[\w.]*)+)"', code))
    patterns = {re.sub(r"\\?\$?\\?\{.*?\}", "(.+)", each.replace(".", "[.]")) for each in templates}
    patterns = {each for each in patterns if re.search(r"\w{3}", each) and "[.]" in each}
    families = {family for entry in ENGLISH.values() for _, family in PLACEHOLDER.findall(entry)}
    patterns |= {f"{re.escape(family)}[.](.+)" for family in families if "." in family}

    def known(gap):
        """One word of the code, or several with dots, spaces or underscores between."""
        cuts = re.finditer("[._ ’]", gap)
        return gap in words or any(
            gap[: c.start()] in words and known(gap[c.end() :]) for c in cuts
        )

    def asked_for(key):
        found = (re.fullmatch(pattern, key) for pattern in patterns)
        return key in words or any(all(map(known, match.groups())) for match in found if match)

    def in_use(key):
        cuts = [cut for cut in re.finditer("_", key) if known(key[cut.end() :])]
        return asked_for(key) or any(asked_for(key[: cut.start()]) for cut in cuts)

    return sorted(key for key in stems(keys) if not in_use(key))


def test_every_key_is_used():
    strays = ["home.farewell", "island.card.kazoo", "table.news_eloped", "tiptoe.hide.more"]
    assert unused([*FOR_PAGES, *strays]) == strays


def test_every_lookup_in_a_placeholder_leads_somewhere():
    formats = {kind for entry in ENGLISH.values() for _, kind in PLACEHOLDER.findall(entry)}
    families = {key.rpartition(".")[0] for key in ENGLISH}
    own = {"", "seat", "name", "clock", "percent", "date", "choices", "sentences"}
    assert formats - families == own


def test_no_sentence_is_built_round_a_noun_from_elsewhere():
    glued = re.compile(r"\b(the|an?|your|their) \{\{(\w+, \w+\.[\w.]+|what)\}\}", re.IGNORECASE)
    assert glued.search("Meet me at the {{obstacle, island.obstacle}}!")
    assert [key for key, entry in FOR_PAGES.items() if glued.search(entry)] == []


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_language_has_englishs_keys_and_placeholders(code):
    own = flat(code)
    assert stems(own) == stems(FOR_PAGES)
    for key, entry in own.items():
        stem = PLURAL.sub("", key)
        source = next(ENGLISH[k] for k in (key, f"{stem}_other", stem) if k in ENGLISH)
        # "One life" need not show its count.
        optional = {"{{count}}"} if key != stem and not key.endswith("_other") else set()
        found, wanted = ({*re.findall(r"\{\{.*?\}\}", each)} - optional for each in (entry, source))
        assert (key, found, bool(entry)) == (key, wanted, bool(source))
        assert not re.search("[{}]", PLACEHOLDER.sub("", entry)), key
    assert {key for key in FOR_PAGES if key.endswith("_zero")} <= own.keys()
    assert (WEB / "text" / code / "glossary.md").read_text("utf-8").count("\n|") > 20


@pytest.mark.parametrize("code", LANGUAGES)
def test_default_names_differ_and_are_short_enough_to_type(code):
    common = entries_of(code)["common"]
    names = [entry for key, entry in common.items() if key.startswith(("bot_name", "player"))]
    assert len(set(names)) == len(names) == 8
    assert max(len(name.replace("{{number}}", "12")) for name in names) <= 12


def test_the_loading_screen_has_all_its_words_in_every_language():
    boot = (WEB / "app" / "boot.js").read_text("utf-8")
    blocks = re.findall(r"^    (\w+): \{\n(.*?)^    \}", boot, re.MULTILINE | re.DOTALL)
    keys = {code: re.findall(r"^      (\w+):", block, re.MULTILINE) for code, block in blocks}
    assert len(keys["en"]) > 5
    assert keys == dict.fromkeys(LANGUAGES, keys["en"])


def test_a_name_that_looks_like_a_placeholder_stays_text():
    assert text("tiptoe.event.won", {"seat": 0}, ["{{seat}} \\1"]).startswith("{{seat}} \\1 ")
