"""What each of the manual's pictures shows."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

import volcano
from tests.browser import screens
from tests.browser.island_table import record_reaching
from tests.browser.lobbies import add_person
from tests.support.manual import blocks
from tests.support.site import Ticket
from volcano.core.match import encoded

TABLET, PHONE = (1024, 720), (390, 720)
LAYOUTS = [["safe", "safe", "lava", "safe"], ["safe", "lava", "safe", "safe"], ["safe"] * 4]
ROUND = [
    *({"seat": seat, "do": "hide", "tiles": tiles} for seat, tiles in enumerate(LAYOUTS)),
    *({"seat": n % 3, "do": "bid", "count": n + 2} for n in range(4)),
    {"seat": 1, "do": "challenge"},
    *({"seat": 0, "do": "step", "owner": 0, "tile": tile} for tile in (0, 1, 3)),
]
SPRUNG = {"seat": 0, "do": "step", "owner": 1, "tile": 1}
LINE_UP = ["steady", "steady", "expert"]
# By file name: the size of the screen, and a context in which a page shows the scene.
SCENES = {}


def scene(size):
    def note(stage):
        SCENES[stage.__name__.replace("_", "-")] = size, contextmanager(stage)
        return stage

    return note


def _on_the_island(page, site, wanted, action):
    record = record_reaching(lambda v: v.seat == 0 and wanted(v), players=3, level="tricky")
    ticket = site.open_record(record, seats=[None, "steady", "expert"])
    screens.at_table(page, site, ticket, f"[data-action={action}]")


def _plain_move(view):
    return view.phase == "move" and not view.shortcut_spaces


def _at_tiptoe(page, site, log, action, **options):
    record = {"game": "tiptoe", "options": {"players": 3, **options}, "log": log}
    ticket = site.open_record(record, seats=[None, "steady", "expert"])
    page.add_init_script(f"localStorage['volcano.hid./t/{ticket.code}'] = 1")  # as if hidden here
    screens.at_table(page, site, ticket, f"[data-action={action}]")


def _in_a_lobby(page, site, game):
    page.goto(site.url)
    screens.play_together(page, game)
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.locator(".seats")).to_contain_text("Ana")


@scene(TABLET)
def island(page, site):
    def is_lively(view):
        face_up = sum(bool(spot.obstacle and not spot.mystery) for spot in view.sites)
        return _plain_move(view) and view.placed == 1 and face_up >= 2 and all(view.hands)

    _on_the_island(page, site, is_lively, "move")
    yield


@scene(TABLET)
def island_move(page, site):
    _on_the_island(page, site, lambda view: _plain_move(view) and view.face == "4", "move")
    yield


@scene(TABLET)
def island_clear(page, site):
    _on_the_island(page, site, lambda view: view.phase == "clear", "clear")
    yield


@scene(TABLET)
def island_tiki(page, site):
    def is_close(view):
        caught = view.board.temple in view.movers
        return view.phase == "roll" and caught and set(view.movers) & set(view.threatened)

    _on_the_island(page, site, is_close, "roll")
    yield


@scene(TABLET)
def island_shrine(page, site):
    def can_place(view):
        empty = set(view.board.shrines) - set(view.filled)
        near = _plain_move(view) and any(getattr(m, "to", None) in empty for m in view.legal)
        return near and view.carrying[0] and view.placed == 2

    _on_the_island(page, site, can_place, "move")
    yield


@scene(PHONE)
def tiptoe(page, site):
    _at_tiptoe(page, site, ROUND, "step")
    yield


@scene(PHONE)
def tiptoe_hide(page, site):
    _at_tiptoe(page, site, [], "hide")
    page.locator("[data-owner='0'][data-tile='2']").press("Enter")
    yield


@scene(PHONE)
def tiptoe_bid(page, site):
    _at_tiptoe(page, site, ROUND[:6], "challenge")
    yield


@scene(PHONE)
def tiptoe_lava(page, site):
    _at_tiptoe(page, site, ROUND, "step")
    page.clock.install()
    page.locator("[data-owner='1'][data-tile='1']").press("Enter")
    page.wait_for_selector("[data-step=lava]")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.2)
    yield


@scene(PHONE)
def tiptoe_chaos(page, site):
    _at_tiptoe(page, site, [*ROUND, SPRUNG], "hide", chaos=True)
    yield


@scene(PHONE)
def home(page, site):
    page.goto(site.url)
    page.wait_for_selector(screens.WHOLE_HOME)
    yield


@scene(PHONE)
def lobby(page, site):
    _in_a_lobby(page, site, "Volcano Island Countdown")
    for name in ("Ben", "Cleo"):
        add_person(page, name)
    yield


@scene(PHONE)
def pace(page, site):
    page.goto(site.url)
    page.locator("[data-play=island]").press("Enter")
    page.wait_for_selector("[data-action=start]")
    yield


@scene(PHONE)
def invite(page, site):
    _in_a_lobby(page, site, None)
    page.locator("[data-invite]").press("Enter")
    page.wait_for_selector(".qr")
    yield


@scene(PHONE)
def join(page, site):
    asked = {"game": "tiptoe", "seats": [{"name": "Ana"}], "start": False}
    site.visit(page, Ticket(site.http.post("api/v1/tables", json=asked).json()["code"]))
    page.get_by_label("Your name").fill("Ben")
    yield


@scene(PHONE)
def bot(page, site):
    _in_a_lobby(page, site, "Tip-Toe Volcano")
    with TemporaryDirectory() as folder:
        Path(folder, "mybot.py").write_text(blocks("recipes/first-bot", "python")[0])
        command = [sys.executable, "-m", "volcano", "join", page.url, "mybot.py:Doubter"]
        with subprocess.Popen(command, cwd=folder) as guest:
            try:
                expect(page.locator(".seats")).to_contain_text("Doubter")
                yield
            finally:
                guest.kill()


@scene(PHONE)
def review(page, site):
    match = volcano.new("tiptoe", seed=3, players=3)
    volcano.play_out(match, [volcano.bot("tiptoe", level, 3) for level in LINE_UP])
    ticket = site.open_record(json.loads(encoded(match)), seats=[None, *LINE_UP[1:]])
    screens.at_table(page, site, ticket, "[data-result]")
    page.get_by_role("link", name="Replay and tips").press("Enter")
    page.wait_for_selector(".moments[data-done]")
    yield


@scene(PHONE)
def day(page, site):
    page.clock.set_fixed_time("2027-01-20T18:00:00")
    screens.day(page, site)
    yield


@scene(TABLET)
def printing(page, site):
    page.goto(f"{site.url}print.html?game=island")
    expect(page.get_by_role("status")).to_contain_text("sheets")
    yield
