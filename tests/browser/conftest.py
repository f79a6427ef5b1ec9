"""Chromium, and pages that fail their test on any script error."""

import copy
import os
import shutil
from contextlib import closing
from functools import partial

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from sitebuild.__main__ import build
from tests.browser import fonts
from tests.browser.old_hand import OLD_HAND
from tests.browser.peers import PERMISSIONS, sealed
from tests.browser.used_pages import OfflineDevice, UsedPages, let_files_be_kept
from tests.support.file_server import FileServer
from tests.support.static_site import LOOPBACK, StaticSite, with_strings

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Chromium without its windows and profiles, which starts a page for less.
SHELL = "chromium-headless-shell"
THRIFTY_FLAGS = (
    # Drawing by plain software costs less than by a graphics card that software imitates.
    *("--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"),
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    # Optimising Python's WebAssembly costs more than a short test gets back.
    "--js-flags=--liftoff-only",
)
# With no memory for pixels, pages are laid out and animated but never painted, for a sixth less
# work. A test that takes a screenshot is marked `whole_chromium`.
UNPAINTED = "--force-gpu-mem-available-mb=0"
# A device is in this language and this place unless its test says otherwise.
USUAL_DEVICE = {"locale": "en-US", "timezone_id": "UTC"}
# A made-up name on plain http, where browsers withhold what they keep for secure origins.
HOME_HOST = "game-night.test"
# Chromium's own pop-ups and spare process cost a second of CPU for each context.
UNSEEN_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)
# The flag replaces Playwright's own list, so these are repeated from it.
MEDDLING_FEATURES = (
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,DestroyProfileOnBrowserClose,"
    "WebRtcHideLocalIpsWithMdns"  # not Playwright's: nothing answers such names on loopback
)
PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)
fonts.hide_the_rest()


def chromium_path(*preferred):
    """The Chromium to drive; None means the one that Playwright installed."""
    found = filter(None, map(shutil.which, (*preferred, *CHROMIUM_NAMES)))
    return os.environ.get("VOLCANO_CHROMIUM") or next(found, None)


def launch(playwright, *flags, whole=True, path=None):
    path = path or (chromium_path() if whole else chromium_path(SHELL))
    return playwright.chromium.launch(
        executable_path=path,
        channel="chromium" if whole and not path else None,
        args=[
            *flags,
            "--no-proxy-server",
            "--disable-quic",
            f"--disable-features={UNSEEN_FEATURES},{MEDDLING_FEATURES}",
            f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE 127.0.0.1",
        ],
    )


def pytest_generate_tests(metafunc):
    """A test marked `editions` also runs against those that it names, or with `served=False`
    against those alone."""
    mark = metafunc.definition.get_closest_marker("editions")
    if mark and "site" in metafunc.fixturenames:
        others = [pytest.param(name, marks=pytest.mark.tooling) for name in mark.args]
        served = ["served"] if mark.kwargs.get("served", True) else []
        metafunc.parametrize("site", [*served, *others], indirect=True)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The static edition, just as it is published, but for its relays."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "static.lock"):
        if not (shared / "static" / "service-worker.js").exists():
            build(shared / "static", LOOPBACK)
    return shared / "static"


@pytest.fixture(scope="session")
def rigged(built, tmp_path_factory):
    return with_strings(built, tmp_path_factory.mktemp("rigged") / "site")


@pytest.fixture
def host(built):
    """A file server with the published build."""
    yield (server := FileServer(built))
    server.stop()


@pytest.fixture(scope="package")
def offline_device(browser, rigged):
    site = StaticSite(rigged, offline=True)
    with closing(OfflineDevice(site, partial(open_device, browser))) as device:
        yield device
    assert [path for path in site.host.missed if path != "/favicon.ico"] == []


def shares_offline_device(request):
    """Fetching the edition's copy would be most of what such a test costs."""
    chosen = getattr(getattr(request.node, "callspec", None), "params", {})
    repeated = request.node.get_closest_marker("editions") and chosen.get("site") != "served"
    return repeated and {"site", "new_page"} <= set(request.fixturenames)


@pytest.fixture
def site(request, new_site, monkeypatch):
    edition = getattr(request, "param", "served")
    if edition == "served" and "used_page" in request.fixturenames:
        let_files_be_kept(monkeypatch)
        pages = request.getfixturevalue("used_pages")
        served = new_site(port=pages.port)
        pages.port = served.port
        yield served
        return
    if edition == "served":
        yield new_site()
        return
    if shares_offline_device(request):
        yield copy.copy(request.getfixturevalue("offline_device").site)
        return
    static = StaticSite(request.getfixturevalue("rigged"), offline=edition == "offline")
    yield static
    static.stop()
    assert [path for path in static.host.missed if path != "/favicon.ico"] == []


@pytest.fixture
def files_kept(monkeypatch):
    """Spares a new device asking for every file again each time that it loads a page."""
    let_files_be_kept(monkeypatch)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="package")
def browser(playwright):
    with launch(playwright, *THRIFTY_FLAGS, UNPAINTED, whole=False) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def whole_browser(playwright):
    with launch(playwright, *THRIFTY_FLAGS) as chromium:
        yield chromium


def open_device(browser, errors, size=(1024, 768), newcomer=False, **options):
    def note_complaint(message):
        if "Content Security Policy" in message.text or "catalogue has no text" in message.text:
            errors.append(message.text)

    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, **USUAL_DEVICE | options)
    context.set_default_timeout(PATIENCE_MS)
    if not newcomer:
        context.add_init_script(OLD_HAND)
    context.on("weberror", lambda error: errors.append(error.error.stack or error.error))
    context.on("console", note_complaint)
    return context.new_page()


@pytest.fixture
def new_page(browser, request):
    """Opens a page on a device of its own. Options go to the browser context."""
    pages, errors = [], []
    if request.node.get_closest_marker("whole_chromium"):
        browser = request.getfixturevalue("whole_browser")

    shared, lent = shares_offline_device(request), []

    def open_page(size=(1024, 768), **options):
        if shared and not lent and options.keys() <= {"reduced_motion"}:
            lent.append(request.getfixturevalue("offline_device"))
            return lent[0].lend(size, **options)
        pages.append(page := open_device(browser, errors, size, **options))
        if "site" in request.fixturenames:
            request.getfixturevalue("site").meet(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert errors + [error for device in lent for error in device.take_back()] == []


@pytest.fixture(scope="module")
def sealed_network(playwright, built):
    start = partial(launch, playwright, *THRIFTY_FLAGS, UNPAINTED)
    with sealed(built, chromium_path(SHELL) or playwright.chromium.executable_path, start) as peers:
        yield peers


@pytest.fixture
def peers(sealed_network):
    """The published build and its relays, all running, where there is only loopback."""
    for relay in sealed_network.relays:
        relay.start()
    sealed_network.asked()
    return sealed_network


@pytest.fixture
def new_phone(peers):
    """As `new_page`, but in that network, and able to meet the others there."""
    pages, errors = [], []

    def open_page(size=(360, 640), permissions=(), **options):
        allowed = [*PERMISSIONS, *permissions]
        pages.append(open_device(peers.browser, errors, size, permissions=allowed, **options))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture(scope="package")
def used_pages(browser):
    with closing(UsedPages(partial(open_device, browser))) as pages:
        yield pages


@pytest.fixture
def used_page(used_pages, site, new_page):
    """As `new_page`, for under half the cost, but see `UsedPages` for what it cannot undo."""
    if isinstance(site, StaticSite):
        yield new_page
        return
    yield lambda size=(1024, 768), reduced_motion="null": used_pages.lend(size, reduced_motion)
    origins = [f"http://{name}:{site.port}" for name in ("127.0.0.1", HOME_HOST)]
    assert used_pages.take_back(origins) == []
