"""The board editor, and house rules on the screen."""

import cmath
import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.editing import TOP_AND_BOTTOM, Editor, Fingers, phone_photo
from tests.browser.lobbies import choices
from tests.browser.tiptoe_table import TiptoeTable
from tests.support.party import wait_until
from volcano.island.boardfile import SHIPPED, find_board

DRAFT = Path(__file__).parent.parent / "samples" / "editor" / "format-1.json"
EMBER = json.loads((SHIPPED / "ember-isle.json").read_bytes())
STORE_AS_RELEASED = """([draft, jpeg]) => new Promise((done) => {
  localStorage["volcano.editor"] = draft;
  localStorage["volcano.editor.photo"] = '{"x":500,"y":500,"size":1000,"angle":180,"strength":85}';
  const opening = indexedDB.open("volcano-editor", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("photo").put(new Uint8Array(jpeg).buffer, "jpeg");
  opening.onsuccess = () => done(opening.result.close());
})"""
STORED_PHOTOS = """() => new Promise((done) => {
  indexedDB.open("volcano-editor").onsuccess = ({ target }) => {
    const count = target.result.transaction("photo").objectStore("photo").count();
    count.onsuccess = () => done(count.result);
  };
})"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 23, n = 0; size >= 1; n++)
    try { localStorage[`filler${n}`] = "x".repeat(size) } catch { size /= 2 }
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function () { this.transaction.abort() };
}"""
MAKE_ROOM = """() => {
  for (const key of Object.keys(localStorage))
    if (key.startsWith("filler")) delete localStorage[key];
  IDBObjectStore.prototype.put = put;
}"""
KEPT_DICE = "JSON.parse(localStorage['volcano.progress']).boards.map(({ die }) => die.length)"
SAFARI_PINCH = """(map) => {
  const { x, y, width, height } = map.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2 };
  for (const [type, scale] of [["start", 1], ["change", 1.5], ["change", 2], ["end", 2]])
    map.dispatchEvent(Object.assign(new Event(`gesture${type}`), { scale }, at));
}"""


def two_colours(top, bottom):
    image = Image.new("RGB", (8, 8), bottom)
    image.paste(top, (0, 0, 8, 4))
    image.save(jpeg := io.BytesIO(), "JPEG", subsampling=0)
    return jpeg.getvalue()


def choose(page, kind, name, content):
    file = {"name": name, "mimeType": "", "buffer": content}
    page.locator(f"[accept*={kind}]").last.set_input_files(file)


def ring(count, radius, turn=1):
    """Points round the middle from the top: clockwise, unless `turn` is -1."""
    points = (cmath.rect(radius, turn * cmath.tau * n / count - cmath.pi / 2) for n in range(count))
    return [(500 + point.real, 500 + point.imag) for point in points]


@pytest.mark.editions("offline")
@pytest.mark.usefixtures("files_kept")
def test_a_board_is_traced_by_touch_then_tried_by_bots_saved_kept_and_played(
    new_page, site, tmp_path
):
    page = new_page((360, 640), has_touch=True, reduced_motion="reduce")
    editor, sent = Editor(site, page), []
    page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    page.locator("[accept^=image]").set_input_files(phone_photo(tmp_path))
    page.wait_for_selector(".tracing")
    assert page.evaluate(TOP_AND_BOTTOM) == ["red", "blue"]
    assert "short_circuit" in editor.problems
    for part in (page.get_by_role("application"), *page.get_by_role("slider").all()):
        expect(part).to_be_in_viewport(ratio=1)

    editor.tap("circuit", *ring(8, 280, turn=-1))
    editor.tap("tiki_spaces", ring(8, 280)[3], ring(8, 280)[5])
    editor.tap("obstacle_spaces", *ring(9, 420)[1:])
    editor.tap("shrines", *ring(4, 150))
    editor.tap("temple", (500, 80))
    assert editor.problems == ["no_start"]
    editor.press("Play it")
    expect(page.get_by_text("not ready yet")).to_be_visible()
    editor.tap("start", (500, 500))
    assert editor.problems == ["anticlockwise"]
    editor.press("Turn it")
    assert editor.problems == []

    page.get_by_role("radio", name="Rookies").press("Space")
    editor.press("Let bots play it")
    expect(page.get_by_role("progressbar", name="Games played")).to_be_visible()
    expect(page.locator(".ed-trial td").nth(2)).to_contain_text("%–")
    editor.press("Stop")
    figures = page.locator(".ed-trial").inner_text()
    page.reload()
    page.wait_for_selector(".tracing")
    assert (editor.problems, page.evaluate(TOP_AND_BOTTOM)) == ([], ["red", "blue"])
    expect(page.locator(".ed-trial")).to_have_text(figures, use_inner_text=True)
    editor.press("Add a face: 6")
    expect(page.locator(".ed-trial b")).to_have_count(0)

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
    with choices(page) as sheet:
        expect(sheet.get_by_role("button", name=saved.name)).to_be_visible()
    editor.press("Start the game")
    expect(page.get_by_role("group", name=saved.name)).to_be_visible()


def test_a_mouse_a_trackpad_fingers_and_keys_each_work_the_map(new_page, site):
    page = new_page((800, 600), has_touch=True, reduced_motion="reduce")
    editor, board = Editor(site, page, "Ember Isle"), page.get_by_role("application")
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
    expect(page.locator(".ed-tip")).to_contain_text("That moved the orange space")
    last = editor.board
    for _ in range(3):
        page.keyboard.press("Control+z")
    board.dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    assert editor.board == first
    for _ in range(5):
        editor.press("Redo")
    assert editor.board == last

    page.mouse.move(*editor.on_screen(500, 500))
    board.evaluate(SAFARI_PINCH)
    assert editor.sight == (500, 500, 2)
    page.mouse.wheel(40, 0)
    page.mouse.wheel(0, 40)
    wait_until(lambda: editor.sight[2] == 1.89)
    assert editor.sight[0] > 540
    fingers, (x, y) = Fingers(page), editor.on_screen(500, 500)
    fingers.put(0, (x - 100, y))
    fingers.put(1, (x + 100, y), (x + 50, y), (x - 20, y))
    fingers.lift(1)
    fingers.lift(0)
    assert (editor.sight, editor.board) == ((500, 500, 1), last)

    editor.use("shrines")
    # A thumb that rests on the map, and one that has slid a little beside it.
    for thumb, ground in ([(x, y)], (40, 40)), ([(790, 300), (790, 280), (790, 260)], (960, 40)):
        place = editor.on_screen(*ground)
        fingers.put(0, *thumb)
        fingers.now += 1
        fingers.stroke(place)
        fingers.lift(0)
    expect(page.locator(".ed-tip")).to_contain_text("Space added.")
    assert editor.board["shrines"] == [*EMBER["shrines"], "space1", "space2"]

    editor.press("New")
    editor.press("Nothing")
    board.press("n")
    aim = page.locator(".ed-cursor").get_attribute("transform")
    east, south = map(int, re.findall(r"\d+", aim))
    for tool, keys in (
        ("place", "Enter ArrowLeft ArrowLeft Enter ArrowDown ArrowDown Enter"),
        ("move", "n Enter ArrowUp ArrowUp Shift+ArrowLeft Enter Shift+N Delete n"),
    ):
        editor.use(tool)
        board.focus()
        for key in keys.split():
            page.keyboard.press(key)
    spaces = {"space1": [east - 5, south - 80], "space2": [east - 80, south]}
    assert editor.board["spaces"] == spaces
    expect(page.get_by_text("a plain space. Joined to \u2068space2")).to_be_attached()
    editor.press("Take off a face: DRAW")
    page.keyboard.press("Enter")
    assert "no_draw" in editor.problems
    editor.press("Add a face: 3 Tikis")
    assert editor.board["die"] == [*EMBER["die"][:-2], "tiki3"]


def test_a_bad_file_says_why_and_costs_nothing(used_page, site):
    editor = Editor(site, page := used_page((800, 600), "reduce"))
    before = editor.board
    for kind, name, cause in (
        ("image", "IMG_1.HEIC", "which is a HEIC photo"),
        ("image", "notes.jpg", "as a picture"),
        ("json", "board.json", "did not save this file"),
    ):
        choose(page, kind, name, b"not what it says")
        expect(page.locator(".toast").last).to_contain_text(cause)
    assert editor.board == before
    typed = EMBER | {"trails": [*EMBER["trails"], ["path1", "nowhere"]], "name": "Typed"}
    choose(page, "json", "typed.json", json.dumps(typed).encode("utf-8-sig"))
    page.wait_for_selector("[data-problem=unlisted]")
    editor.press("Tidy up")
    assert (editor.problems, editor.board) == ([], EMBER | {"name": "Typed"})


def test_no_stored_board_or_photo_goes_unasked_and_none_is_called_kept_that_is_not(new_page, site):
    page = new_page((800, 600), reduced_motion="reduce")
    page.goto(f"{site.url}api/v1/health")
    page.evaluate(STORE_AS_RELEASED, [DRAFT.read_text("utf-8"), list(two_colours("red", "blue"))])
    editor = Editor(site, page, fresh=False)

    def shows(colours):
        page.wait_for_function(f"() => `${{({TOP_AND_BOTTOM})()}}` === '{colours}'")
        expect(page.locator(".tracing")).to_be_visible()

    def put_under(top, bottom):
        editor.press("New")
        choose(page, "image", "other.jpg", two_colours(top, bottom))

    expect(page.locator("[data-space]")).to_have_count(3)
    shows("blue,red")
    for name in ("Undo", "Keep it", "Add a face: 6", "Keep it"):
        editor.press(name)
        page.wait_for_selector("[data-state=sound]")
    page.get_by_role("button", name="Replace it").wait_for()
    assert page.evaluate(KEPT_DICE) == [12]
    editor.press("Replace it")
    assert page.evaluate(KEPT_DICE) == [13]

    put_under("red", "red")
    shows("red,red")
    editor.press("Undo")
    shows("blue,red")
    page.get_by_role("slider", name="Angle").fill("0")
    shows("red,blue")
    wait_until(lambda: page.evaluate(STORED_PHOTOS) == 1)  # Redo can no longer reach the other

    editor.press("New")
    editor.press("Nothing")
    expect(page.locator(".tracing")).to_have_count(0)
    blank = editor.board
    editor.press("New")
    editor.press("Forget .Ember Isle")
    assert page.evaluate(KEPT_DICE) == [13]
    editor.press("Forget it")
    assert (page.evaluate(KEPT_DICE), editor.board) == ([], blank)
    page.keyboard.press("Escape")

    page.evaluate(FILL_STORAGE)
    editor.press("Undo")
    put_under("red", "red")
    shows("red,red")
    warnings = page.locator(".ed-cards").get_by_text(re.compile("tab closes|would not store"))
    expect(warnings.filter(visible=True)).to_have_count(2)
    editor.press("Add a face: 6")
    editor.press("Keep it")
    expect(page.locator(".toast").last).to_contain_text("could not be kept")
    page.evaluate(MAKE_ROOM)
    editor.press("Add a face: 6")
    expect(warnings.filter(visible=True)).to_have_count(0)
    assert (len(editor.board["die"]), page.evaluate(STORED_PHOTOS)) == (15, 2)


def test_a_house_rule_is_set_in_the_lobby_and_stated_in_the_rules(used_page, site):
    screens.lobby_choices(page := used_page((360, 640), "reduce"), site)
    first = page.get_by_role("group", name="Time for the first totem")
    page.get_by_role("radio", name="Exact times").press("Space")
    # Both at once, so that neither has been answered when the other is made.
    first.get_by_role("button").last.evaluate("""(more) => {
      more.click();
      [...document.querySelectorAll("label")].find((each) => each.textContent === "+ Tiki").click();
    }""")
    expect(page.get_by_role("radio", name="+ Tiki")).to_be_checked()
    expect(first).to_contain_text("9:00")
    page.keyboard.press("Escape")
    for name in ("Menu", "Rules"):
        page.get_by_role("button", name=name, exact=True).press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Time for the first totem: 9:00")


def test_the_chaos_of_a_player_who_is_out_leaves_the_board(used_page, site):
    log = [{"seat": seat, "do": "hide", "tiles": ["lava"]} for seat in range(3)]
    log += [{"seat": 0, "do": "bid", "count": 1}, {"seat": 1, "do": "challenge"}]
    options = {"players": 3, "blinks": 3, "chaos": True, "chaos_stays": False, "opens": "loser"}
    ticket = site.open_record({"game": "tiptoe", "options": options, "log": log})
    table = TiptoeTable(site, used_page((360, 640), "reduce"), ticket)
    table.watch_until("[data-action=step]")
    table.page.locator("[data-action=step]").press("Enter")
    table.watch_until("[data-curtain]")
    assert table.view()["chaos"] == [0, 0, 0]
    expect(table.page.locator('button[data-owner="0"]')).to_have_count(0)
