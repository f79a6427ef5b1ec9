"""Behind nginx, with TLS, under a sub-path."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_HOST
from tests.browser.lobbies import close_sheet
from tests.browser.screens import play_together, press
from tests.support.nginx import HOSTING, IDLE_SECONDS, free_port, nginx

pytestmark = pytest.mark.tooling


def test_a_game_lasts_through_a_ten_minute_pause_and_a_short_idle_timeout(
    new_site, new_page, tmp_path
):
    port = free_port()
    public = f"https://{HOME_HOST}:{port}/games/"
    site = new_site(public_url=public)
    page = new_page(ignore_https_errors=True, reduced_motion="reduce")
    sockets, responses = [], []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.on("response", lambda response: responses.append(response))
    with nginx(tmp_path / "nginx", port, site.port):
        page.goto(public.rstrip("/"))
        play_together(page, "Countdown")
        page.locator("[data-invite]").press("Enter")
        link = page.locator(".address").inner_text()
        close_sheet(page)
        assert re.fullmatch(rf"{public}t/\w{{5}}", link)
        press(page, "Start the game")
        page.locator("[data-action=start]").last.click()
        page.locator("[data-action=pause]").click()
        page.wait_for_selector("[data-action=resume]")
        site.advance(590_000)
        page.wait_for_timeout(1000 * (IDLE_SECONDS + 1))  # nginx keeps real time
        site.advance(10_000)
        page.locator("[data-action=roll]").click()
        expect(page.locator("[data-entries]")).to_have_attribute("data-entries", "6")
        assert [socket.is_closed() for socket in sockets] == [False]
        token = page.evaluate(f"JSON.parse(localStorage['volcano.token.{link[-5:]}'])")
        for path, ready in {
            "guide.html?game=tiptoe": "[data-action]",
            "blinks.html": ".blink",
            "volcano.html": "svg",
            "replay.html": "#choose",
        }.items():
            page.goto(public + path)
            page.wait_for_selector("#boot", state="hidden")
            page.wait_for_selector(ready, state="attached")
    assert [r.url for r in responses if r.status >= 400 or "/games" not in r.url] == []
    assert token not in (tmp_path / "nginx" / "access.log").read_text()


def test_two_servers_share_the_tables_by_code(new_site, tmp_path):
    shares, port = re.findall(r"--code-initials (\w{12})", HOSTING), free_port()
    sites = [new_site(code_initials=share) for share in shares]
    with (
        nginx(tmp_path / "nginx", port, *(site.port for site in sites)),
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}/games/api/v1/", verify=False, trust_env=False
        ) as proxy,
    ):
        made = [proxy.post("tables", json={"game": "tiptoe"}).json()["code"] for _ in range(40)]
        assert [proxy.get(f"tables/{code.lower()}").json()["code"] for code in made] == made
        assert proxy.post("wifi").status_code == 403
    assert [len(site.hub.rooms) for site in sites] == [20, 20]
