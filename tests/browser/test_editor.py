"""The board editor, and house rules on the screen."""

import cmath
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.editing import TOP_AND_BOTTOM, Editor, phone_photo
from tests.browser.island_table import IslandTable, record_reaching
from tests.browser.tiptoe_table import TiptoeTable
from volcano.island.boardfile import SHIPPED, find_board

DRAFT = Path(__file__).parent.parent / "samples" / "editor" / "format-1.json"
EMBER = json.loads((SHIPPED / "ember-isle.json").read_bytes())


def ring(count, radius, turn=1):
    """Points round the middle from the top: clockwise, unless `turn` is -1."""
    points = (cmath.rect(radius, turn * cmath.tau * n / count - cmath.pi / 2) for n in range(count))
    return [(500 + point.real, 500 + point.imag) for point in points]


@pytest.mark.editions("offline")
def test_a_board_is_traced_from_a_photo_by_touch_then_saved_kept_and_played(
    new_page, site, tmp_path
):
    page = new_page((360, 640), has_touch=True)
    editor, sent = Editor(site, page), []
    page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    page.locator("[accept^=image]").set_input_files(phone_photo(tmp_path))
    page.wait_for_selector("[data-problem=short_circuit]")
    assert page.evaluate(TOP_AND_BOTTOM) == ["red", "blue"]

    editor.tap("circuit", *ring(8, 280, turn=-1))
    editor.tap("tiki_spaces", ring(8, 280)[3], ring(8, 280)[5])
    editor.tap("obstacle_spaces", *ring(9, 420)[1:])
    editor.tap("shrines", *ring(4, 150))
    editor.tap("temple", (500, 80))
    page.reload()
    page.wait_for_selector(".tracing")
    assert (editor.problems, page.evaluate(TOP_AND_BOTTOM)) == (["no_start"], ["red", "blue"])
    editor.press("Play it")
    expect(page.get_by_text("not ready yet")).to_be_visible()
    editor.tap("start", (500, 500))
    assert editor.problems == ["anticlockwise"]
    editor.press("Turn it")
    assert editor.problems == []

    page.get_by_label("The island’s name").fill("<b>Zoë’s</b> [rock]")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save file").click()
    saved = find_board(download.value.path())
    assert download.value.suggested_filename == "b-zoë-s-b-rock.json"
    assert (saved.name, len(saved.spaces), len(saved.tiki_spaces)) == ("<b>Zoë’s</b> [rock]", 22, 3)
    assert max(sent) < 5000  # a board at most, and never the photo
    editor.press("Keep it")
    expect(page.get_by_text("is kept on this device")).to_be_visible()
    editor.press("Play it")
    page.locator(".drawer > summary").press("Enter")
    expect(page.get_by_role("button", name=saved.name)).to_be_visible()
    editor.press("Start the game")
    expect(page.get_by_role("group", name=saved.name)).to_be_visible()


def test_a_mouse_moves_joins_and_deletes_and_each_is_undone(new_page, site):
    editor = Editor(site, page := new_page(has_touch=True), "Ember Isle")
    at, first = EMBER["spaces"], editor.board
    editor.drag(at["site1"], (590, 185))
    assert (editor.problems, editor.marked("faulty")) == (["overlap"], ["path1", "site1"])
    editor.press("Undo")
    editor.tap("join", at["shrine1"], at["rim1"], at["rim1"], at["shrine2"])
    assert (editor.problems, editor.marked("faulty")) == (["unreachable"], ["rim1"])
    editor.press("Show me")
    assert editor.marked("chosen") == ["rim1"]
    page.mouse.click(*editor.on_screen(*at["path6"]))
    assert editor.problems == [] and editor.board["trails"][-1] == ["rim1", "path6"]
    editor.tap("erase", at["path0"])
    assert editor.board["circuit"][0] == "path1" and "path1" in editor.board["tiki_spaces"]
    last = editor.board

    page.reload()
    page.wait_for_selector("[data-space]")
    for _ in range(4):
        page.keyboard.press("Control+z")
    assert editor.board == first
    for _ in range(5):
        editor.press("Redo")
    assert editor.board == last


def test_the_keys_alone_place_move_and_delete_a_space_and_edit_the_die(new_page, site):
    editor = Editor(site, page := new_page(), "Nothing")
    board = page.get_by_role("application")
    for tool, keys in (
        ("place", "Enter ArrowRight ArrowRight Enter ArrowDown ArrowDown Enter"),
        ("move", "n Enter ArrowUp ArrowUp Shift+ArrowLeft Enter Shift+N Delete n"),
    ):
        editor.use(tool)
        for key in keys.split():
            board.press(key)
    assert editor.board["spaces"] == {"space1": [495, 420], "space2": [580, 500]}
    expect(page.get_by_text("a plain space. Joined to \u2068space2")).to_be_attached()
    editor.press("Take off a face: DRAW")
    page.keyboard.press("Enter")
    assert "no_draw" in editor.problems
    editor.press("Add a face: 3 Tikis")
    assert editor.board["die"] == [*EMBER["die"][:-2], "tiki3"]


def test_a_file_that_cannot_be_used_says_why_and_a_faulty_one_can_be_mended(new_page, site):
    editor = Editor(site, page := new_page())
    before = editor.board

    def choose(kind, name, content):
        file = {"name": name, "mimeType": "", "buffer": content}
        page.locator(f"[accept*={kind}]").first.set_input_files(file)

    for kind, name, cause in (
        ("image", "IMG_1.HEIC", "which is a HEIC photo"),
        ("image", "notes.jpg", "as a picture"),
        ("json", "board.json", "JSON"),
    ):
        choose(kind, name, b"not what it says")
        expect(page.locator(".toast").last).to_contain_text(cause)
    assert editor.board == before
    typed = EMBER | {"trails": [*EMBER["trails"], ["path1", "nowhere"]], "name": "Typed"}
    choose("json", "typed.json", json.dumps(typed).encode("utf-8-sig"))
    page.wait_for_selector("[data-problem=unlisted]")
    editor.press("Tidy up")
    assert (editor.problems, editor.board) == ([], EMBER | {"name": "Typed"})


@pytest.mark.editions("static")
def test_bots_try_the_board_and_their_figures_last_until_it_changes(new_page, site):
    editor = Editor(site, page := new_page(), "Ember Isle")
    page.get_by_role("radio", name="Rookies").press("Space")
    editor.press("Let bots play it")
    expect(page.get_by_role("progressbar", name="Games played")).to_be_visible()
    expect(page.locator(".ed-trial td").nth(2)).to_contain_text("%–")
    editor.press("Stop")
    figures = page.locator(".ed-trial").inner_text()
    page.reload()
    expect(page.locator(".ed-trial")).to_have_text(figures, use_inner_text=True)
    editor.press("Add a face: 6")
    expect(page.locator(".ed-trial b")).to_have_count(0)


def test_with_the_server_gone_edits_are_kept_and_checked_once_it_is_back(new_page, site):
    page = new_page(has_touch=True)
    page.clock.install()
    editor = Editor(site, page, "Ember Isle")
    assert editor.problems == []
    page.context.set_offline(True)
    editor.tap("erase", EMBER["spaces"]["start"])
    expect(page.get_by_text("It could not be checked")).to_be_visible()
    page.context.set_offline(False)
    page.clock.run_for(3000)
    assert editor.problems == ["no_start"]


def test_a_stored_draft_opens_and_a_kept_board_is_never_replaced_unasked(new_page, site):
    page = new_page()
    page.goto(f"{site.url}api/v1/health")
    page.evaluate("(draft) => { localStorage['volcano.editor'] = draft }", DRAFT.read_text("utf-8"))
    page.goto(f"{site.url}editor.html")
    expect(page.locator("[data-space]")).to_have_count(3)
    for name in ("Undo", "Keep it", "Add a face: 6", "Keep it"):
        page.get_by_role("button", name=name).press("Enter")
        page.wait_for_selector("[data-state=sound]")
    kept = "JSON.parse(localStorage['volcano.progress']).boards.map(({ die }) => die.length)"
    replace = page.get_by_role("button", name="Replace it")
    replace.wait_for()
    assert page.evaluate(kept) == [12]
    replace.press("Enter")
    assert page.evaluate(kept) == [13]


def test_a_house_rule_is_set_in_the_lobby_and_stated_in_the_rules(new_page, site):
    screens.lobby(page := new_page((360, 640)), site)
    first = page.get_by_role("group", name="Time for the first totem")
    page.get_by_role("radio", name="+ Tiki").wait_for()
    # Both at once, so that neither has been answered when the other is made.
    first.get_by_role("button").last.evaluate("""(more) => {
      more.click();
      [...document.querySelectorAll("label")].find((each) => each.textContent === "+ Tiki").click();
    }""")
    expect(page.get_by_role("radio", name="+ Tiki")).to_be_checked()
    expect(first).to_contain_text("9:00")
    page.get_by_role("button", name="Rules", exact=True).press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Time for the first totem: 9:00")


def test_a_shortcut_is_offered_after_a_tiki_face(new_page, site):
    def offered(view):
        return view.phase == "move" and view.face.startswith("tiki")

    ticket = site.open_record(record_reaching(offered, players=2, shortcut_any_face=True))
    table = IslandTable(site, new_page((360, 640)), ticket)
    table.wait(3000)
    expect(table.page.get_by_text("on a blue space, or stay").first).to_be_visible()
    seat = table.view()["active"]
    space = table.view(seat)["shortcut_spaces"][-1]
    table.do(lambda: table.space(space).press("Enter"))
    assert table.view()["movers"][seat] == space


def test_the_chaos_of_a_player_who_is_out_leaves_the_board(new_page, site):
    log = [{"seat": seat, "do": "hide", "tiles": ["lava"]} for seat in range(3)]
    log += [{"seat": 0, "do": "bid", "count": 1}, {"seat": 1, "do": "challenge"}]
    options = {"players": 3, "blinks": 3, "chaos": True, "chaos_stays": False, "opens": "loser"}
    ticket = site.open_record({"game": "tiptoe", "options": options, "log": log})
    table = TiptoeTable(site, new_page(), ticket)
    table.watch_until("[data-action=step]")
    table.page.locator("[data-action=step]").press("Enter")
    table.watch_until("[data-curtain]")
    assert table.view()["chaos"] == [0, 0, 0]
    expect(table.page.locator('button[data-owner="0"]')).to_have_count(0)
