"""From a result to the player's own moments, one of them tried again, and a practice table."""

import pytest
from playwright.sync_api import expect

KEPT = "[localStorage['volcano.company'], localStorage['volcano.progress']]"


@pytest.mark.editions("offline", served=False)
def test_a_moment_is_tried_again_and_played_on_for_nothing(new_page, site):
    page = new_page((390, 844), reduced_motion="reduce")
    site.visit(
        page, site.open_record("tiptoe-three-players.json", seats=[None, "steady", "steady"])
    )
    page.get_by_role("link", name="Replay and tips").click()
    expect(page.get_by_role("heading", name="Your moments")).to_be_visible()
    page.wait_for_selector("[data-done]")
    own, kept = page.locator(".moment").all_inner_texts(), page.evaluate(KEPT)
    assert 1 <= len(own) <= 3
    page.get_by_role("button", name="Ember").click()
    expect(page.get_by_role("heading", level=2)).to_contain_text("Ember")
    page.locator(".moments-who button").first.click()
    assert sorted(page.locator(".moment").all_inner_texts()) == sorted(own)

    page.locator(".moment .primary").click()
    choice = page.locator("#stage [data-action]:not([aria-disabled=true])").last
    expect(choice).to_be_visible()
    expect(page.locator("[data-grade]")).to_have_count(0)
    choice.click()
    expect(page.locator("[data-grade]")).to_contain_text("In the game:")
    page.get_by_role("button", name="Try another").click()
    expect(page.locator("[data-grade]")).to_have_count(0)
    entry = int(page.locator("#stage").get_attribute("data-entries"))
    choice.click()
    page.get_by_role("button", name="Play on").click()
    expect(page.get_by_text("Practice: nothing here counts")).to_be_visible()
    page.wait_for_selector(f'[data-entries]:not([data-entries="{entry}"])')
    assert int(page.locator("[data-entries]").get_attribute("data-entries")) > entry
    assert page.evaluate(KEPT) == kept
    expect(page.get_by_text("hidden for you")).to_have_count(0)

    page.go_back()
    expect(page.locator(".moment")).to_have_count(len(own))
