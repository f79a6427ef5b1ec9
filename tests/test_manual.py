"""The manual is short, its links lead somewhere, and its recipe for a bot works."""

import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client
from tests.support.manual import PAGES, ROOT, blocks
from volcano.cli import main

MOST_WORDS = 16_000
RECIPE = "recipes/first-bot"


def prose(path):
    return re.sub(r"^```.*?^```", "", path.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(path):
    """Each local one, as a file and a heading in it."""
    for linked, shown in re.findall(r'\]\((.*?)\)|src="(.*?)"', prose(path)):
        if "://" not in (target := linked or shown):
            file, _, heading = target.partition("#")
            yield (path.parent / file).resolve() if file else path, heading


def anchors(path):
    headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_it_is_short():
    words = [word for path in PAGES for word in path.read_text("utf-8").split()]
    assert sum(any(map(str.isalnum, word)) for word in words) <= MOST_WORDS


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_a_pages_links_lead_somewhere(path):
    assert [
        (file, heading)
        for file, heading in links(path)
        if not file.exists() or (heading and heading not in anchors(file))
    ] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(ROOT / "README.md")}


def test_every_picture_is_shown_and_can_be_retaken():
    shown = {file for path in PAGES for file, _ in links(path) if file.suffix == ".jpg"}
    assert shown == set((ROOT / "docs" / "pictures").glob("*.jpg"))
    staged = re.findall(r"@scene.*\ndef (\w+)", (ROOT / "docs/pictures/scenes.py").read_text())
    assert {file.stem.replace("-", "_") for file in shown} == set(staged)


def test_every_page_that_the_code_names_exists():
    search = ["git", "grep", "-ohE", r"docs/[a-z/-]+\.md"]
    named = subprocess.run(search, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert [name for name in set(named.split()) if not (ROOT / name).exists()] == []


@pytest.fixture
def commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybot.py").write_text(blocks(RECIPE, "python")[0])
    return [shlex.split(line)[1:] for line in blocks(RECIPE, "sh")]


def test_the_first_bot_is_measured(commands, capsys):
    assert main([*commands[0], "--workers", "1"]) == 0
    assert re.search(r"Doubter.*\d%", capsys.readouterr().out)


def test_the_first_bot_plays_a_person(commands, site):
    ticket = site.create("tiptoe", [None], start=False, blinks=2)
    verb, _, bot = commands[1]
    command = [verb, f"{site.url}t/{ticket.code}", bot, "--games", "1", "--wait", "0"]
    with ThreadPoolExecutor(1) as thread, Client(site.url, ticket.code, ticket.token) as host:
        guest = thread.submit(main, command)
        host.until(lambda: len(host.table["seats"]) == 2).ask("start", after=0)
        while "winners" not in host.until(lambda: host.asked or "winners" in host.game).game:
            host.ask("act", **host.move(0))
        assert guest.result(30) == 0
        assert host.table["players"][1]["name"] == "Doubter"
