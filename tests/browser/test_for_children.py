"""What lets a child play: voices, pictures, footprints and flags, and a team that listens."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import volcano
from tests.browser.island_table import TURN_GUARD, IslandTable, record_reaching
from volcano.island.boardfile import shipped_board

FLAGS = Path(__file__).parents[1] / "samples" / "browser" / "island-flags-1.json"
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => window.voices,
    speak(words) { spoken.push([words.voice.name, words.text]); words.onend(); },
    cancel() {},
  } });
  window.voices = [
    { name: "cloud", lang: "en-US", localService: false, default: true },
    { name: "french", lang: "fr-FR", localService: true },
    { name: "own", lang: "en_GB", localService: true },
  ];
"""


def moving(new_page, site):
    """A phone whose mover has just rolled a 2 at the camp."""
    record = record_reaching(
        lambda v: (v.turns, v.phase, v.face) == (0, "move", "2") and not v.shortcut_spaces,
        players=2,
    )
    ticket = site.open_record(record, seats=[None, "steady"])
    table = IslandTable(site, new_page((360, 640), has_touch=True, reduced_motion="reduce"), ticket)
    table.page.wait_for_selector("[data-goal]")
    return table


def centre(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_choosing_young_children_slows_the_clock_and_reads_aloud_in_a_local_voice(used_page, site):
    page = used_page((360, 640), reduced_motion="reduce")
    page.add_init_script(VOICES)
    site.open(page, "")
    page.locator("[data-play=island]").press("Enter")
    expect(page.locator("[data-action=start]")).to_have_count(3)
    page.get_by_role("button", name="Young children").dblclick()
    expect(page.get_by_role("timer")).to_have_text(re.compile("28:00|27:"))
    expect(page.locator(".status")).to_have_text("Your turn: roll the die!")
    expect(page.locator(".cue svg")).to_be_visible()
    assert page.evaluate("spoken") == [
        ["own", ""],  # which lets an iPhone say the rest with no tap
        ["own", "Your turn: roll the die!"],
    ]
    page.evaluate("voices.pop()")
    page.locator(".cue").click()
    assert len(page.evaluate("spoken")) == 2

    # The next island knows who is playing, and they may say otherwise.
    site.open(page, "")
    page.locator("[data-play=island]").press("Enter")
    expect(page.get_by_role("timer")).to_have_text("28:00")
    expect(page.locator("[data-action=start]")).to_have_count(1)
    page.get_by_role("button", name="Young children").press("Enter")
    page.get_by_role("button", name="Family").press("Enter")
    expect(page.get_by_role("timer")).to_have_text(re.compile("16:00|15:"))
    assert page.evaluate("localStorage['volcano.read_aloud']") == "false"

    # A guide is silent until it is asked, and then reads its line.
    site.open(page, "guide.html?game=tiptoe")
    expect(page.locator("#cue svg")).to_be_visible()
    assert page.evaluate("spoken") == []
    page.get_by_role("button", name="Read aloud").click()
    assert page.evaluate("spoken") == [["own", page.locator("#line").text_content()]]


@pytest.mark.usefixtures("files_kept")
def test_a_far_goals_flag_outlasts_a_reload_and_leads_on_but_only_in_its_game(new_page, site):
    table = moving(new_page, site)
    page, flag = table.page, table.page.locator(".isle-flag")
    stored = json.loads(FLAGS.read_text().replace("BCDFG", page.title()[-5:]))
    table.space("site8").tap()
    assert json.loads(page.evaluate("localStorage['volcano.flags']")) == stored
    for game, flags in (("BCDFG.2", 0), (stored["game"], 1)):
        kept = json.dumps(stored | {"game": game})
        page.evaluate("(kept) => { localStorage['volcano.flags'] = kept }", kept)
        page.reload()
        page.wait_for_selector("[data-goal]")
        expect(flag).to_have_count(flags)
    leg, far = table.page.locator("[data-goal=site8][data-action]"), 99
    for turn in range(2):
        # A tap on the far goal makes the same move as one on the end of this leg.
        table.do((leg if turn else table.space("site8")).tap)
        steps = shipped_board().paths.distances("site8")[table.view()["movers"][0]]
        assert steps < far
        far = steps
        while not turn and ((view := table.view())["active"] or view["phase"] != "move"):
            if view["active"]:
                table.wait(2500)
            else:
                table.page.clock.run_for(TURN_GUARD)
                table.do(lambda: table.control("roll").or_(table.control("pass")).press("Enter"))


def test_hint_points_where_the_footprints_end_and_a_finger_may_slide_elsewhere(new_page, site):
    table = moving(new_page, site)
    assert 1 <= table.page.locator(".isle-trail").count() <= 2 < table.control("move").count()
    table.page.get_by_role("button", name="Hint").tap()
    expect(table.page.locator(".suggested[data-goal]")).to_have_count(1)
    expect(table.page.locator(".tap-shield")).to_have_count(0)
    tools = table.page.context.new_cdp_session(table.page)

    def touch(kind, *spaces):
        points = [dict(zip("xy", centre(table.space(space)), strict=True)) for space in spaces]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", "path11")
    touch("touchMove", "path12")
    expect(table.page.locator(".isle-loupe")).to_be_visible()
    table.do(lambda: touch("touchEnd"))
    assert table.view()["movers"][0] == "path12"


def test_a_bots_plan_can_be_answered_and_the_team_asked_for_a_card(used_page, site):
    def is_called(view):
        bot = volcano.bot("island", "steady")
        said = view.active == 1 and view.phase == "move" and bot.remark(view, bot.choose(view))
        return said and said.key.endswith("meet")

    ticket = site.open_record(record_reaching(is_called, players=2), seats=[None, "steady"])
    table = IslandTable(site, used_page((360, 640), reduced_motion="reduce"), ticket)
    table.wait(5000)
    table.page.get_by_role("button", name="I’m coming").press("Enter")
    own = table.page.locator('.isle-bubble[data-seat="0"]')
    expect(own).to_contain_text("Meet me at the")
    table.page.get_by_role("button", name="Ask the team").press("Enter")
    table.page.get_by_role("button", name="bring this to the").first.press("Enter")
    expect(own).to_contain_text("bring this to the")
