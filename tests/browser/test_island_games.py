"""Whole games of the island, played in the page."""

from playwright.sync_api import expect

from tests.browser.island_table import SHORT, IslandTable, record_reaching

TEAM = [None, "steady", "steady", "steady"]


def test_the_last_totem_cages_the_volcano(site, used_page):
    record = record_reaching(lambda view: (view.placed, view.active) == (3, 0), time_scale=10)
    table = IslandTable(site, used_page((360, 640)), site.open_record(record, seats=TEAM))
    table.play_to_the_end(lambda control: control.click())
    expect(table.result()).to_have_attribute("data-result", "won")
    expect(table.page.locator(".isle-shrine.filled")).to_have_count(4)
    expect(table.page.locator(".mountain")).to_have_attribute("data-state", "caged")
    expect(table.page.locator("[data-action]")).to_have_count(0)


def test_a_slow_game_ends_in_the_eruption(site, used_page):
    ticket = site.create("island", [None], level="ultimate", time_scale=0.25, board="starfish-reef")
    table = IslandTable(site, used_page((844, 390)), ticket)
    table.press("start")
    table.play_to_the_end(lambda control: control.click(), seconds_to_roll=35)
    expect(table.result()).to_have_attribute("data-result", "lost")
    expect(table.page.locator(".mountain")).to_have_attribute("data-state", "erupted")
    expect(table.page.locator(".isle-clock")).to_have_text("0:00")


def test_the_host_of_a_team_of_bots_can_start_it(site, used_page):
    page = used_page((360, 640), reduced_motion="reduce")
    table = IslandTable(site, page, site.create("island", ["steady"] * 2))
    expect(table.page.locator(".status")).to_contain_text("to start")
    table.press("start")
    assert table.view()["clock"] == "running"


def test_a_game_is_won_by_keyboard_alone(site, used_page):
    page = used_page((360, 640), reduced_motion="reduce")
    table = IslandTable(site, page, site.create("island", TEAM, time_scale=None, **SHORT))

    def tab_to(control):
        target = control.element_handle()
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError("Tab never reaches the control.")

    def use(control):
        if control.get_attribute("data-action") == "roll":
            expect(control).to_be_focused()
        tab_to(control)

    expect(page.get_by_role("timer")).to_have_count(0)
    table.do(lambda: tab_to(table.control("start")))
    table.play_to_the_end(use)
    expect(table.result()).to_have_attribute("data-result", "won")
