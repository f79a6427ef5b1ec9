"""The invite panel's way to people far away, with a stand-in for the tunnel."""

import os
import signal

from playwright.sync_api import expect

from tests.browser.screens import at_table, press
from tests.support.machine import need_spare_loopback
from tests.support.site import HOME_ADDRESS


def open_lobby(site, page):
    ticket = site.create("tiptoe", [None], start=False)
    at_table(page, site, ticket, "[data-invite]")
    page.locator("[data-invite]").click()
    return ticket.code


def make_link(page):
    press(page, "Invite someone far away")
    expect(page.locator("dialog.far")).to_contain_text("passes through Cloudflare")
    page.get_by_role("button", name="Make a link").click()


def look_again(page):
    """In place of the three seconds between the panel's looks."""
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_a_link_is_made_used_dropped_lost_and_turned_off(site, new_page, tunnel, monkeypatch):
    host, guest = new_page((360, 640)), new_page((360, 640))
    code = open_lobby(site, host)
    with monkeypatch.context() as without_the_program:
        without_the_program.setenv("PATH", "")
        make_link(host)
        expect(host.locator("dialog.far")).to_contain_text("needs the free program cloudflared")
    host.get_by_role("button", name="Make a link").press("Enter")
    wait = tunnel.next_wait()
    host.keyboard.press("Escape")
    expect(host.locator(".invite")).to_contain_text("It takes about half a minute")
    expect(host.locator(".qr")).to_have_count(0)
    site.advance(wait)
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    [run] = tunnel.runs
    expect(host.locator(".address")).to_have_text(f"{run['url']}t/{code}")
    expect(host.locator(".invite")).to_contain_text("Anyone who has the link")

    guest.goto(f"{run['proxy']}t/{code}")
    guest.get_by_label("Your name").fill("Far")
    press(guest, "Join")
    expect(host.locator(".seats")).to_contain_text("Far")
    guest.locator("[data-invite]").click()
    expect(guest.locator(".address")).to_have_text(f"{run['url']}t/{code}")
    expect(guest.get_by_role("button", name="Stop sharing")).to_have_count(0)

    need_spare_loopback()
    press(host, "Open to my Wi-Fi")
    expect(host.locator(".address")).to_contain_text(HOME_ADDRESS)
    host.get_by_role("button", name="Show the link for far away").press("Enter")
    expect(host.locator(".address")).to_contain_text(run["url"])
    host.get_by_role("button", name="Close to my Wi-Fi").press("Enter")

    tunnel.behave("cut off")
    tunnel.run_until(site, "reconnecting")
    look_again(host)
    expect(host.get_by_text("far away is down")).to_be_visible()
    expect(host.locator(".qr")).to_have_count(0)
    expect(host.get_by_role("button", name="Stop sharing")).to_be_visible()
    tunnel.behave("well")
    tunnel.run_until(site, "on")
    expect(host.locator(".address")).to_contain_text(run["url"])  # it keeps looking by itself

    os.kill(run["pid"], signal.SIGKILL)
    tunnel.run_until(site, "lost")
    look_again(host)
    expect(host.get_by_text("has stopped working")).to_be_visible()
    make_link(host)
    tunnel.run_until(site, "on")
    host.get_by_role("button", name="Stop sharing").press("Enter")  # a tap so soon is a slip
    expect(host.locator(".qr")).to_have_count(0)
    assert len(tunnel.runs) == 2
