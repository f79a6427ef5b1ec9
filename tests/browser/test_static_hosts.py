"""The static edition on hosts that each have their own way with an address."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_HOST, PATIENCE_MS
from tests.browser.screens import open_more
from tests.browser.static_edition import FOLLOW, at_the_table, kept
from tests.support.file_server import HABITS

pytest_plugins = ["tests.browser.hollow"]
pytestmark = pytest.mark.tooling
TABLE_URL = """async (url) => (await import(`${url}net/site.js`)).tableUrl("BCD34")"""
INVITE = """async () => {
  await (await import("./ui/text.js")).loadText("setup");
  const { invitation } = await (await import("./ui/page.js")).parts.invite();
  const { build } = await import("./ui/render.js");
  const visit = { state: { table: { code: "BCD34" } }, redraw() {} };
  return build(invitation(visit).panel()).textContent;
}"""
INSTALLED = """{
  const real = matchMedia;
  window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
}"""
AN_INVITATION = """async () => {
  const { aliasOf, newKeyPair, newSecret } = await import("./net/peer/keys.js");
  const { publicKey } = await newKeyPair();
  return `table.html?table=${await aliasOf(publicKey)}#${publicKey}${newSecret()}`;
}"""


def at_home(page):
    page.wait_for_selector("main:has([data-play]):has([data-copy])")


@pytest.fixture
def page(browser):
    """A first visit, so the host answers everything. A page that is served in a script's place is
    an error that the browser reports, so this is not `new_page`."""
    with browser.new_context(service_workers="block", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@pytest.mark.parametrize("like", [name for name in HABITS if name != "plain"])
def test_every_address_opens_that_the_host_gives_any_page_for(new_host, page, like):
    host, habits = new_host(like=like), HABITS[like]
    page.goto(host.url[:-1] if "index" in habits else f"{host.url}index.html")
    at_home(page)
    page.evaluate(FOLLOW, page.evaluate(TABLE_URL, host.url))
    at_the_table(page)
    page.reload()
    at_the_table(page)
    page.get_by_role("link", name="Home").click()
    at_home(page)
    if "index" in habits:
        page.goto(f"{host.url}t/?table=BCD34")
        at_the_table(page)
    if miss := {"github": "tv/BCD34", "npx serve": "t/BCD34", "single page": "bcd34"}.get(like):
        page.goto(host.url + miss)
        at_the_table(page, tv=miss.startswith("tv"))


def test_once_there_is_a_copy_no_host_is_needed_for_a_near_miss(new_host, new_page):
    host = new_host(like="bucket")
    kept(page := new_page(), f"{host.url}index.html")
    for miss in ("t/?table=BCD34", "bcd-34"):
        page.goto(host.url + miss)
        at_the_table(page)
    assert page.goto(f"{host.url}recipes/cake.html").status == 403
    host.online = False
    page.goto(f"{host.url}tv/BCD34")
    at_the_table(page, tv=True)
    page.goto(f"{host.url}nonsense")
    at_home(page)


def test_inside_another_sites_page_it_offers_nothing_that_would_fail(new_host, new_page, tmp_path):
    host = new_host(like="bucket")
    page = new_page(has_touch=True, is_mobile=True, service_workers="block")
    (around := new_host()).folder = tmp_path
    frame = f'<iframe src="{host.url}index.html?v=1" width="900" height="700"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    page.goto(around.url.replace("127.0.0.1", HOME_HOST))
    open_more(inside := page.frames[1])
    expect(inside.get_by_text("games are saved in this browser")).to_be_visible()
    expect(inside.get_by_text("install").locator("visible=true")).to_have_count(0)
    assert "TV view" not in inside.evaluate(INVITE)
    page.goto(f"{host.url}index.html")
    open_more(page)
    expect(page.get_by_text("To install")).to_be_visible()
    assert "TV view" in page.evaluate(INVITE)


def test_a_host_that_gives_scripts_the_wrong_type_is_named_as_the_cause(new_host, page):
    page.goto(new_host(more_types={".js": "text/plain"}).url)
    expect(page.get_by_role("alert")).to_contain_text("sends its files with the wrong types")


def test_an_iphone_is_told_that_the_app_starts_empty_and_it_starts_at_a_file(new_host, new_page):
    page = new_page((390, 844), has_touch=True, is_mobile=True, service_workers="block")
    page.add_init_script("navigator.standalone = false")
    page.goto((host := new_host()).url)
    expect(open_more(page).locator(".device")).to_contain_text("The installed app starts empty")
    expect(page.get_by_text("has not promised to keep them. You can save")).to_be_visible()
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert (manifest["start_url"], host.missed) == ("index.html", [])

    # Only the installed app, which is given no links, takes a pasted one.
    opener = page.get_by_role("button", name="Open an invitation")
    expect(opener).to_have_count(0)
    page.route_web_socket(re.compile("."), lambda relay: None)  # silent ones
    page.add_init_script(INSTALLED)
    page.reload()
    open_more(page)
    opener.press("Enter")
    path = page.evaluate(AN_INVITATION)
    field = page.get_by_label("The invitation\u2019s link")
    for text, answer in (
        (f"{host.url}{path[:-9]}", "not a whole invitation"),
        (f"https://other.example/{path}", "for another site"),
        (f"Come and play! {host.url}{path}", "Looking for the host"),
    ):
        field.fill(text)
        field.press("Enter")
        expect(page.get_by_text(answer)).to_be_visible()
    assert page.url == host.url + path
