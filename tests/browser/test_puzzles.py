"""A day's puzzles, from its page to the score that is shared."""

import datetime

import pytest
from playwright.sync_api import expect

from volcano.tiptoe.actions import Bid, Step
from volcano.tiptoe.puzzles import daily

DAY = datetime.date(2026, 12, 29)


def choose(page, action):
    if isinstance(action, Step):
        page.locator(f"[data-owner='{action.owner}'][data-tile='{action.tile}']").press("Enter")
        return
    if isinstance(action, Bid) and page.locator(".tt-picker").count():
        page.locator(".tt-picker input").fill(str(action.count))
    page.locator(f"[data-action={action.__struct_config__.tag}]").press("Enter")


@pytest.mark.editions("offline", served=False)
def test_first_answers_count_across_a_reload_and_are_shared(new_page, site):
    page = new_page((360, 640), reduced_motion="reduce")
    page.clock.set_fixed_time(f"{DAY}T12:00:00Z")
    first, second, third = daily.puzzles_of(DAY)
    site.open(page, "day.html")
    page.locator(".day-part", has_text="Three puzzles").get_by_role("link").press("Enter")
    choose(page, first.choices[-1].action)
    expect(page.locator("[data-grade=costly] .tt-walk")).to_have_count(2)
    board, grade = (page.locator(part).bounding_box() for part in (".tt-field", "[data-grade]"))
    assert board["y"] + board["height"] <= grade["y"]
    expect(page.locator(".attempt-bar [role=status]")).to_be_empty()
    page.set_viewport_size({"width": 1920, "height": 1080})
    expect(page.locator(".tt-dock")).to_be_hidden()
    page.get_by_role("button", name="Try another").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Puzzle 1 of 3 · practice")
    choose(page, first.choices[0].action)
    expect(page.locator("[data-grade=best]")).to_be_visible()
    page.reload()
    for number, puzzle in ((2, second), (3, third)):
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Puzzle {number} of 3")
        choose(page, puzzle.choices[0].action)
        page.locator("#onward").press("Enter")
    expect(page.locator(f"[data-day='{DAY}']")).to_contain_text("2/3")
    expect(page.locator(".day-calendar")).to_contain_text("Day 1 of your streak.")
    page.get_by_role("button", name="Share my result").press("Enter")
    expect(page.locator(".day-share")).to_contain_text("🧩 Puzzles: 2 of 3 right")
