"""Chromium, and pages that fail their test on any script error."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from sitebuild.__main__ import build
from tests.support.file_server import FileServer
from tests.support.static_site import StaticSite, with_strings

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# A made-up name on plain http, where browsers withhold what they keep for secure origins.
HOME_HOST = "game-night.test"
# Chromium's own pop-ups and spare process cost a second of CPU for each context.
UNSEEN_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)
# The flag replaces Playwright's own list, so these are repeated from it.
MEDDLING_FEATURES = (
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,DestroyProfileOnBrowserClose"
)
expect.set_options(timeout=20_000)


def chromium_path():
    """The Chromium to drive; None means the one that Playwright installed."""
    found = filter(None, map(shutil.which, CHROMIUM_NAMES))
    return os.environ.get("VOLCANO_CHROMIUM") or next(found, None)


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=chromium_path(),
        args=[
            "--disable-quic",
            f"--disable-features={UNSEEN_FEATURES},{MEDDLING_FEATURES}",
            f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE 127.0.0.1",
        ],
    )


def pytest_generate_tests(metafunc):
    """A test marked `editions` also runs against those that it names."""
    mark = metafunc.definition.get_closest_marker("editions")
    if mark and "site" in metafunc.fixturenames:
        others = [pytest.param(name, marks=pytest.mark.tooling) for name in mark.args]
        metafunc.parametrize("site", ["served", *others], indirect=True)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The static edition, just as it is published."""
    build(folder := tmp_path_factory.mktemp("static") / "site")
    return folder


@pytest.fixture(scope="session")
def rigged(built):
    return with_strings(built, built.with_name("rigged"))


@pytest.fixture
def host(built):
    """A file server with the published build."""
    yield (server := FileServer(built))
    server.stop()


@pytest.fixture
def site(request, new_site):
    edition = getattr(request, "param", "served")
    if edition == "served":
        yield new_site()
        return
    static = StaticSite(request.getfixturevalue("rigged"), offline=edition == "offline")
    yield static
    static.stop()
    assert [path for path in static.host.missed if path != "/favicon.ico"] == []


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, request):
    """Opens a page on a device of its own. Options go to the browser context."""
    contexts, errors = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_device(size=(1024, 768), **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note_policy_breach)
        contexts.append(context)
        page = context.new_page()
        if "site" in request.fixturenames:
            request.getfixturevalue("site").meet(page)
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert errors == []
