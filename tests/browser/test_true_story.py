"""What a table's screens say when people leave, talk and are turned away."""

import re

from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.site import Ticket


def press(page, name):
    page.get_by_role("button", name=name).last.press("Enter")


def plain(text):
    return re.sub("[\u2068\u2069]", "", text)


def test_a_result_names_who_played_and_lets_the_chat_through(site, used_page):
    ticket = site.create("tiptoe", [None], start=False, tiles_each=1)
    with (
        Client(site.url, ticket.code, ticket.token) as ana,
        Client(site.url, ticket.code) as ben,
        Client(site.url, ticket.code) as cy,
    ):
        ana.ask("edit", seat_id=ana.table["seats"][0]["id"], name="Ana")
        ben.ask("join", name="Ben")
        ana.ask("start", after=0)
        site.visit(page := used_page((360, 640)), ticket)
        page.wait_for_selector("[data-entries]")
        ana.act(0, {"do": "hide", "tiles": ["lava"]})
        ben.act(1)
        cy.ask("ask", seat_id=ben.table["seats"][1]["id"], name="Cy")
        ana.ask("answer", device=cy.table["you"], allow=True)
        ana.act(0, {"do": "bid", "count": 1})
        cy.act(1, {"do": "challenge"})
        ana.act(0)
        result = page.locator("[data-result]")
        expect(result).to_be_visible()
        cy.ask("chat", text="Got you!")
        expect(page.get_by_text("Got you!").last).to_be_in_viewport()
        cy.ask("leave")
        for reloaded in (False, True):
            if reloaded:
                page.reload()
            expect(page.get_by_role("button", name="Chat: 1 new message")).to_be_visible()
            assert plain(result.locator("h2").inner_text()).startswith("Cy ")
            expect(result.locator(".winner")).to_contain_text("Cy")
            page.keyboard.press("Escape")
            press(page, "Menu")
            press(page, "History")
            told = plain(page.locator(".history").inner_text())
            assert re.search("Cy challenge.*Ben is ready", told, re.S), told
        while page.locator("dialog[open]").count():
            page.keyboard.press("Escape")
        page.get_by_role("button", name="Chat: 1 new message").press("Enter")
        expect(page.locator("[data-unread]")).to_have_count(0)
    site.open(page, f"replay.html?table={ticket.code}&game=1")
    expect(page.locator(".moments-who button")).to_contain_text(["Ana", "Ben", "Cy"])
    page.click("#overview")
    page.wait_for_selector("[data-entries]")
    for key, words in (("ArrowRight", "Ana"), ("ArrowRight", "Ben. is ready"), ("End", "Cy. wins")):
        page.keyboard.press(key)
        expect(page.locator("#caption")).to_contain_text(re.compile(words))


def test_a_tv_shows_what_will_be_played_and_a_lock_says_whom_it_turns_away(site, used_page):
    house = {"hints": False}
    ticket = site.create(
        "island", [None, *["rookie"] * 3], False, house, board="starfish-reef", carry_over=True
    )
    page = used_page((1280, 720))
    site.visit(page, Ticket(ticket.code), tv=True)
    expect(page.get_by_text("Volcano Island Countdown")).to_be_in_viewport()
    rules = page.locator(".in-brief")
    expect(rules.locator("small")).to_have_text(
        [re.compile(w) for w in ("Starfish", ": on", "off")]
    )
    box = rules.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".start-bar").bounding_box()["y"]

    with Client(site.url, ticket.code, ticket.token) as host, Client(site.url, ticket.code) as ben:
        host.ask("start", after=0)
        ben.ask("queue", name="Ben")
        site.visit(page, ticket)
        press(page, "Menu")
        press(page, "Players")
        lock = page.get_by_role("switch", name=re.compile("next game will be without .Ben"))
        lock.press("Space")
        expect(page.locator(".toast")).to_contain_text(re.compile("locked.*without .Ben"))
        site.visit(page, Ticket(ticket.code, ben.token))
        expect(page.get_by_text("locked the table, so you will not get a seat")).to_be_visible()
