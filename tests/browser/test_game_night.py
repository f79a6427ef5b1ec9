"""Several devices play whole games against a real server process, on plain http."""

import json
import re
from contextlib import ExitStack

import msgspec
import pytest
from playwright.sync_api import expect

import volcano
from tests.browser.conftest import HOME_HOST
from tests.browser.island_table import control_for
from tests.support.client import Client
from tests.support.process import ServerProcess
from volcano.island.actions import Carry, Clear, Draw, Move, Pass, Roll, Take
from volcano.island.boardfile import SHIPPED
from volcano.island.view import View

PHONE = (360, 640)


class SeatView(View, frozen=True):
    legal: list[Roll | Move | Draw | Take | Pass | Clear | Carry]


class Device:
    """A page whose scenes can be hurried, and the last game frame that it was sent."""

    def __init__(self, page):
        self.page, self.frame = page, None
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))
        page.clock.install()

    def _note(self, text):
        if (frame := json.loads(text))["type"] == "game":
            self.frame = frame

    def ticket(self):
        code = self.page.url[-5:]
        return code, self.page.evaluate(f"JSON.parse(localStorage['volcano.token.{code}'])")

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def shows(self, entries):
        expect(self.page.locator("[data-entries]")).to_have_attribute("data-entries", str(entries))

    def hurry_until(self, locator):
        for _ in range(300):
            if locator.first.is_visible():
                return locator.first
            self.page.clock.run_for(450)
        raise AssertionError(f"{locator} never appeared.")

    def act(self, control):
        moved_on = f'[data-entries]:not([data-entries="{self.frame["entries"]}"])'
        self.hurry_until(control).click()
        self.hurry_until(self.page.locator(moved_on))

    def result(self):
        return self.hurry_until(self.page.locator("[data-result]"))


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path, "--limit", "messages_per_second=10000") as process:
        yield process
        assert "Traceback" not in process.log


@pytest.fixture
def gather(server, new_page):
    """A laptop opens a table and puts it on the TV, and two phones join."""

    def open_table(game):
        home = f"http://{HOME_HOST}:{server.port}/"
        laptop, tv, *phones = (
            Device(new_page(size, reduced_motion="reduce"))
            for size in ((844, 390), (844, 390), PHONE, PHONE)
        )
        laptop.page.goto(home)
        laptop.page.get_by_role("region", name=game).get_by_text("Set up a table").click()
        link = laptop.page.locator(".address").inner_text()
        assert re.fullmatch(rf"{home}t/\w{{5}}", link)
        tv.page.goto(link.replace("/t/", "/tv/"))
        for number, phone in enumerate(phones, 1):
            phone.page.goto(link)
            phone.page.get_by_label("Your name").fill(f"Phone {number}")
            phone.press("Join")
            expect(tv.page.locator(".seats")).to_contain_text(f"Phone {number}")
        return [laptop, *phones], tv

    return open_table


def begin(players, tv):
    players[0].press("Start the game")
    for device in (*players, tv):
        expect(device.page.locator("[data-entries]")).to_be_visible()


def in_step(devices):
    """The latest frame, once every device shows it."""
    frame = max((device.frame for device in devices), key=lambda frame: frame["entries"])
    for device in devices:
        device.shows(frame["entries"])
    return frame


def crash(server, devices):
    server.kill()
    for device in devices:
        expect(device.page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    for device in devices:
        expect(device.page.get_by_text("Reconnecting")).to_be_hidden()


def test_tiptoe_survives_a_crash_and_the_score_carries_over(server, gather):
    players, tv = gather("Tip-Toe Volcano")
    players[0].page.get_by_role("radio", name="1", exact=True).click()
    expect(tv.page.get_by_role("radio", name="1", exact=True)).to_be_checked()
    begin(players, tv)
    while (frame := in_step([*players, tv]))["view"]["winner"] is None:
        if frame["entries"] == 4:
            crash(server, [*players, tv])
        view = frame["view"]
        device = players[view["to_act"][0]]
        name = "challenge" if view["phase"] == "bid" and view["bids"] else view["phase"]
        device.act(device.page.locator(f"[data-action={name}]"))
        assert tv.frame["own"] == {}
    winner = ["Player 1", "Phone 1", "Phone 2"][frame["view"]["winner"]]
    for device in (*players, tv):
        expect(device.result().locator(".winner")).to_contain_text(f"{winner}1 win")
    players[0].press("Change game")
    players[0].page.get_by_role("radio", name="Volcano Island Countdown").click()
    expect(tv.page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(tv.page.locator(".seats li", has_text=winner)).to_contain_text("1 win")


def play_until_something_new(server, players, bots, clicked):
    """Plays by each device's token, up to a seat or a kind of action that is yet to be clicked."""
    with ExitStack() as stack:
        tabs = [stack.enter_context(Client(server.url, *device.ticket())) for device in players]
        while (frame := tabs[0].sync().game)["view"]["result"] is None:
            seat = frame["view"]["active"]
            view = msgspec.convert(tabs[seat % 3].sync().view(seat), SeatView)
            action = msgspec.to_builtins(bots[seat].choose(view))
            if not {seat, action["do"]} <= clicked:
                return frame["entries"], seat, action
            tabs[seat % 3].act(seat, action)
    return None


def test_the_island_is_won_together_after_a_crash(server, gather, tmp_path):
    players, tv = gather("Volcano Island Countdown")
    laptop = players[0]
    quick = json.loads((SHIPPED / "ember-isle.json").read_text())
    quick |= {"name": "Quick", "die": [6] * 8 + ["draw", "draw", "tiki1"]}
    quick["trails"] += [["start", space] for space in quick["obstacle_spaces"] + quick["shrines"]]
    (tmp_path / "quick.json").write_text(json.dumps(quick))
    laptop.page.locator("input[type=file]").set_input_files(tmp_path / "quick.json")
    expect(tv.page.locator(".chosen")).to_have_text("Quick")
    laptop.page.get_by_text("House rules").click()
    laptop.page.get_by_role("radio", name="No clock").press("Space")
    expect(tv.page.locator(".in-brief")).to_contain_text("Clock: None")
    laptop.press("Add a player here")
    expect(tv.page.locator(".seats li")).to_have_count(4)
    begin(players, tv)
    players[1].act(players[1].page.locator("[data-action=start]"))
    crash(server, [*players, tv])

    bots, clicked = [volcano.bot("island", "expert", seed) for seed in range(4)], set()
    while novelty := play_until_something_new(server, players, bots, clicked):
        entries, seat, action = novelty
        for device in (*players, tv):
            device.shows(entries)
        players[seat % 3].act(control_for(players[seat % 3].page, action))
        clicked |= {seat, action["do"]}
    assert clicked >= {0, 1, 2, 3, "roll", "move", "clear"}
    for device in (*players, tv):
        expect(device.result()).to_have_attribute("data-result", "won")
    players[2].press("Play again")
    expect(laptop.page.locator("[data-action=start]")).to_be_visible()
