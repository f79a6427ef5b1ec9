"""What Safari is documented to do differently, acted out in Chromium."""

import re

from playwright.sync_api import expect

from volcano.core.text import WEB

WAKE_LOCK_NEEDS_A_GESTURE = """
  navigator.wakeLock.request = async () => {
    if (!window.event?.isTrusted || !/pointer|click|key/.test(window.event.type)) throw new Error();
    return (window.lock = { released: false, release() { this.released = true } });
  }"""
AUDIO = """
  navigator.audioSession = { type: "auto" };
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.context = this }
    get state() { return this.interrupted ? "interrupted" : super.state }
    resume() { this.interrupted = false; return super.resume() }
  }"""


def sources(kind):
    return "".join(path.read_text() for path in WEB.rglob(f"*.{kind}"))


def test_the_wake_lock_sound_and_a_double_tap(new_page, site):
    page, ticket = new_page(has_touch=True, reduced_motion="reduce"), site.create("island", [None])
    page.add_init_script(f"{WAKE_LOCK_NEEDS_A_GESTURE};{AUDIO}")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    site.visit(page, ticket)

    # The lock is taken at the first tap, and the second half of a double tap does not pause.
    page.locator("[data-action=start]").tap()
    assert page.evaluate("lock.released") is False
    page.locator("[data-action=pause]").tap()
    page.clock.run_for(400)
    page.evaluate("lock.release()")
    page.locator("[data-action=roll]").tap()
    assert page.evaluate("lock.released") is False
    expect(page.locator("[data-entries]")).to_have_attribute("data-entries", "4")
    assert site.view(ticket.code)["clock"] == "running"

    # Sound ignores the silent switch, and returns after a call.
    assert page.evaluate("navigator.audioSession.type") == "playback"
    page.evaluate(
        "context.interrupted = true; document.dispatchEvent(new Event('visibilitychange'))"
    )
    assert page.evaluate("context.interrupted") is False


def test_user_select_has_its_prefix():
    assert sources("css").count(" user-select:") == sources("css").count("-webkit-user-select:") > 0


def test_every_dynamic_import_waits_for_what_its_module_needs():
    code = re.sub(r"/\*.*?\*/", "", sources("js"), flags=re.DOTALL)
    # The lookout runs where no module has loaded, and fetches one that needs no text or style.
    code = code.replace("import(`${root}app/static/astray.js`)", "", 1)
    assert code.count("import(") == len(re.findall(r"prepared\(\s*import\(", code)) > 0
