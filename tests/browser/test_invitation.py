"""The static edition's invitation, from before it is given until after it has ended."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.static_site import LOOPBACK

pytestmark = pytest.mark.tooling
# Notes what the page sends to relays, and every socket and peer connection that it makes.
WATCH = """{
  window.contacts = [];
  window.toRelays = [];
  for (const name of ["WebSocket", "RTCPeerConnection"])
    window[name] = class extends window[name] {
      constructor(...parts) { super(...parts); contacts.push(this); }
    };
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) { toRelays.push(text); send.call(this, text); };
}"""
CONTACTED = """contacts.map((each) => each.url?.replace(/[/]$/, "")
  ?? `ICE servers: ${JSON.stringify(each.getConfiguration().iceServers)}`)"""
ALL_CLOSED = "contacts.every((each) => each.readyState > 1 || each.signalingState === 'closed')"
OPEN_TABLE = """async () => {
  const { call } = await import("./net/api.js");
  const table = JSON.stringify({ game: "tiptoe", seats: [{ name: "Ana" }] });
  const { code, token } = await call("tables", table);
  (await import("./state/tickets.js")).keepToken(code, token);
  await (await import("./ui/page.js")).go(new URL(`table.html?table=${code}`, location).href);
}"""


def watched(page, url):
    page.add_init_script(WATCH)
    page.goto(url)
    return page


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def confirm(host, name):
    for _ in ("asked", "sure"):
        host.locator("dialog").last.get_by_role("button", name=name).press("Enter")


def link_after(host, old):
    expect(host.locator("[data-invite]")).not_to_have_attribute("data-invite", old)
    return host.get_attribute("[data-invite]", "data-invite")


def test_only_the_invited_get_in_and_only_for_as_long_as_the_host_likes(peers, new_phone):
    host = watched(new_phone(reduced_motion="reduce"), peers.url)
    host.wait_for_selector("[data-play]")
    host.evaluate(OPEN_TABLE)
    assert host.evaluate("contacts.length") == 0
    host.locator("[data-invite]").press("Enter")
    expect(host.get_by_role("dialog")).to_contain_text("but not the game")
    expect(host.get_by_role("switch", name="Lock the table")).to_be_visible()
    first = link_after(host, "")

    bo, cy = (watched(new_phone(reduced_motion="reduce"), first) for _ in range(2))
    for page, name in ((bo, "Bo"), (cy, "Cy")):
        sit_down(page, name)
        expect(host.locator(".guests")).to_contain_text(name)
    assert bo.workers == []
    for page in (host, bo):
        assert set(page.evaluate(CONTACTED)) == {*LOOPBACK.relays, "ICE servers: []"}
    keys = urlsplit(first).fragment
    overheard = str([page.evaluate("toRelays") for page in (host, bo, cy)] + peers.asked())
    assert "EVENT" in overheard
    for private in (keys[1:23], keys[-22:], "fingerprint"):
        assert private not in overheard

    confirm(host, "Remove \u2068Cy")
    expect(cy.get_by_role("heading")).to_contain_text("removed you")
    second = link_after(host, first)
    cy.evaluate("localStorage.clear()")
    cy.reload()
    expect(cy.get_by_role("heading")).to_contain_text("This link no longer works")

    confirm(host, "New link")
    third = link_after(host, second)
    bo.reload()  # with the first link still in its address
    expect(bo.locator("[data-invite]")).to_have_attribute("data-invite", third)
    expect(host.locator(".guests")).to_contain_text("Bo")
    cy.goto(third)
    cy.wait_for_selector(".lobby")

    confirm(host, "Stop inviting")
    for page in (bo, cy):
        expect(page.get_by_role("heading")).to_contain_text("has closed this table")
    for page in (host, bo):
        page.wait_for_function(f"() => {ALL_CLOSED}")
