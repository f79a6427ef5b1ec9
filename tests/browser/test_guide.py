"""The guided first games, played by doing what is highlighted."""

import json
import re

import pytest
from playwright.sync_api import expect

import volcano
from volcano.core.text import WEB
from volcano.island.events import Cleared, Moved

GAMES = sorted(path.parents[1].name for path in WEB.glob("games/*/guide/lesson.json"))
# About an eight-year-old's speed.
WORDS_A_SECOND = 2
TICK = 500


class Lesson:
    """The page's clock moves only here, so `waited` is the time that the lesson itself takes."""

    def __init__(self, page, site, game):
        self.page, self.waited = page, 0
        self.log = json.loads((WEB / "games" / game / "guide" / "lesson.json").read_text())["log"]
        page.clock.install(time=0)
        page.clock.pause_at(1000)
        page.goto(f"{site.url}guide.html?game={game}")
        page.wait_for_selector("[data-entries]")
        self.line = page.locator("#line")

    def pass_time(self, ms):
        self.page.clock.run_for(ms)
        self.waited += ms

    def until(self, selector):
        found = self.page.locator(selector)
        while not found.count():
            self.pass_time(TICK)
            assert self.waited < 120_000, f"{selector} never came"
        return found.first

    def control(self, number):
        return self.until(f'[data-entries="{number}"] [data-action="{self.log[number]["do"]}"]')

    def make(self, number):
        asked = self.until(f'[data-entries="{number}"] [data-action]:not([data-action=pause])')
        if asked.get_attribute("data-action") == "shortcut":
            expect(asked.locator(".isle-finger")).to_be_visible()
            asked.press("Enter")
        control = self.control(number)
        if self.log[number]["do"] == "hide":
            self.page.locator(".blink[data-hinted]").press("Enter")
            self.pass_time(TICK)
        line, target = self.line.bounding_box(), control.bounding_box()
        assert line["y"] + line["height"] <= target["y"]
        assert self.line.evaluate("(line) => line.scrollHeight <= line.parentNode.clientHeight")
        control.press("Enter")


@pytest.fixture
def page(used_page):
    return used_page((360, 640), reduced_motion="reduce")


def remembered(page, game):
    return page.evaluate(f"localStorage.getItem('volcano.guided.{game}')")


@pytest.mark.parametrize("game", GAMES)
def test_a_child_finishes_in_two_minutes_and_is_offered_a_real_game(page, site, game):
    lesson, words = Lesson(page, site, game), 0
    cues = page.evaluate(f"import('./games/{game}/guide/lesson.js').then((lesson) => lesson.CUES)")
    assert len(cues) == len(lesson.log)
    for number, cue in enumerate(cues):
        if "ask" in cue:
            assert remembered(page, game) is None
            lesson.make(number)
            words += len(lesson.line.inner_text().split())
    offer = lesson.until("dialog").get_by_role("link", name="Play a real game")
    expect(offer).to_have_attribute("href", re.compile(rf"/(index.html)?\?now={game}$"))
    assert remembered(page, game) == "true"
    assert lesson.waited / 1000 + words / WORDS_A_SECOND < 120


def test_skipping_goes_to_a_real_game(page, site):
    page.goto(f"{site.url}guide.html?game=island")
    page.get_by_role("link", name="Skip").click()
    page.wait_for_url("**/t/*")
    page.wait_for_selector("[data-entries]")
    assert remembered(page, "island") == "true"


def test_an_unknown_game_is_named_as_the_cause(page, site):
    page.goto(f"{site.url}guide.html?game=chess")
    expect(page.locator("#line")).to_have_text("There is no lesson for that game.")
    expect(page.get_by_role("link", name="Home")).to_be_visible()


def test_a_wrong_move_gets_a_nudge_and_either_of_the_rivals_tiles_will_do(page, site):
    lesson = Lesson(page, site, "tiptoe")
    lesson.control(0).click()
    lesson.pass_time(2500)
    expect(lesson.line).to_contain_text("Oops!")
    for number in (0, 2, 4):
        lesson.make(number)
    lesson.control(5)
    page.locator('[data-owner="0"][data-tile="1"]').click(force=True)
    expect(lesson.line).to_contain_text("Oops!")
    page.locator('[data-owner="1"][data-tile="1"]').click()
    lesson.until('[data-owner="1"][data-tile="1"][data-step="safe"]')
    lesson.control(6)


def test_the_islands_lesson_plays_every_rule_that_it_speaks_of():
    events = volcano.load(WEB / "games" / "island" / "guide" / "lesson.json").events()
    kinds = [type(event).__name__ for event in events]
    story = ["Captured", "TikiWalked", "Taunted", "TotemPlaced"]
    assert [kind for kind in kinds if kind in story] == story
    assert events[kinds.index("Captured")].ambush
    shared = next(event for event in events if isinstance(event, Cleared))
    assert (shared.helpers, shared.cards[0]) == ((0, 1), (0, "backpack"))
    assert next(event for event in events if isinstance(event, Moved)).shortcut
