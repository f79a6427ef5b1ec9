"""The static edition, with as much of `Site` as one device's tests need."""

import os
import shutil
import subprocess
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

from playwright.sync_api import TimeoutError as BrowserTimeout

from sitebuild import workers
from sitebuild.meeting import Meeting
from sitebuild.tools import ESBUILD, PACKAGE, ROOT
from tests.support.file_server import FileServer
from tests.support.namespace import RELAY_PORTS
from tests.support.site import Stagehand, Ticket
from volcano.rooms import codes

# What every build for a test names, so that none can reach a public relay or STUN server.
LOOPBACK = Meeting(tuple(f"ws://127.0.0.1:{port}" for port in RELAY_PORTS), ())
BACKSTAGE = """async ([url, asked]) => {
  const { edition } = await import(`${url}net/site.js`);
  while (!edition.carrier) await new Promise((later) => setTimeout(later, 20));
  const { ready, request } = edition.carrier;
  await ready();
  return (await request("backstage", { method: "POST", body: JSON.stringify(asked) })).json();
}"""
GO = "async ([url, path]) => void (await import(`${url}ui/page.js`)).go(url + path)"
# The visit that only fetches the copy need not pay for a start of Python.
SPARE_PYTHON = """if (location.search === "?meeting") window.Worker = class {
  constructor() {
    setTimeout(() => this.onmessage({ data: { news: { stage: "ready", epoch: 1 } } }));
  }
  terminate() {}
};"""
KEEP = "async ([url, ...ticket]) => (await import(`${url}state/tickets.js`)).keepToken(...ticket)"


def with_strings(built, folder):
    """A copy of a build in which `puppet.py` takes charge of the clock and of chance."""
    shutil.copytree(built, folder)
    [games] = folder.glob("python/games.*.bin")
    size, first = games.stat().st_size, "volcano/worker/__init__.py"
    with (
        zipfile.ZipFile(BytesIO(zlib.decompress(games.read_bytes()))) as old,
        zipfile.ZipFile(changed := BytesIO(), "w") as new,
    ):
        for entry in old.infolist():
            if entry.filename != f"{first}c":
                new.writestr(entry, old.read(entry))
        new.writestr(first, "import tests.support.puppet")
        for name in ("backstage.py", "clock.py", "puppet.py"):
            new.write(Path(__file__).with_name(name), f"tests/support/{name}")
    games.write_bytes(zlib.compress(changed.getvalue(), 1))
    script = (folder / "worker.js").read_text("utf-8")
    assert script.count(f"size:{size}") == 1
    resized = script.replace(f"size:{size}", f"size:{games.stat().st_size}")
    (folder / "worker.js").write_text(resized, "utf-8")
    start = folder / "app" / "static" / "edition.js"
    start.write_text(SPARE_PYTHON + start.read_text("utf-8"), "utf-8")
    workers.write_service_worker(folder)
    return folder


def without_python(built, folder):
    """A copy of a build, in English and German, whose worker runs `hollow_runtime.js`. All that is
    JavaScript is real, and it starts in a moment."""
    unwanted = shutil.ignore_patterns("python", "ar", "es", "fr", "pt", "zh")
    shutil.copytree(built, folder, ignore=unwanted)
    source = shutil.copytree(PACKAGE / "worker", folder.with_name(f"{folder.name}-worker"))
    shutil.copy(Path(__file__).with_name("hollow_runtime.js"), source / "runtime.js")
    subprocess.run(
        [ESBUILD, source / "main.js", "--bundle", "--format=esm", f"--outfile={folder}/worker.js"],
        env=os.environ | {"NODE_PATH": str(ROOT / "node_modules")},
        check=True,
    )
    workers.write_service_worker(folder)
    return folder


def await_copy(page, host):
    """It is some 600 files, so a wait may be repeated if a hundred more have come."""
    while True:
        before = len(set(host.asked))
        try:
            return page.wait_for_selector("[data-copy=kept]")
        except (BrowserTimeout, AssertionError):  # as Playwright and our Firefox give up
            if len(set(host.asked)) < before + 100:
                raise


class StaticSite(Stagehand):
    """Its tables are in the browser, so they are made once a page visits one."""

    def __init__(self, folder, offline=False):
        self.host, self._offline = FileServer(folder), offline
        self.url = self.host.url
        self._page, self._waiting = None, []

    def meet(self, page):
        """For an offline test, a new device's one visit. The host is then gone."""
        if self._offline:
            self.host.online = True
            page.goto(f"{self.url}?meeting")
            await_copy(page, self.host)
            self.host.online = False

    def backstage(self, *asked):
        if self._page is None:
            return self._waiting.append(asked)
        answer = self._page.evaluate(BACKSTAGE, [self.url, asked])
        assert "result" in answer, answer
        return answer["result"]

    def _create(self, asked):
        ticket = Ticket(codes.new_code(), codes.new_token())
        self.backstage("create", ticket.code, ticket.token, asked)
        return ticket

    def open(self, page, path, ticket=None):
        """By way of the home page, where the tables that are waiting are made."""
        page.goto(self.url)
        page.wait_for_selector("[data-play]")
        self.follow(page, path, ticket)

    def follow(self, page, path, ticket=None):
        """From the page that is showing, with the Python that it has."""
        self._page = page
        while self._waiting:
            self.backstage(*self._waiting.pop(0))
        if ticket and ticket.token:
            page.evaluate(KEEP, [self.url, ticket.code, ticket.token])
        page.evaluate(GO, [self.url, path])

    def visit(self, page, ticket, tv=False):
        self.open(page, f"table.html?table={ticket.code}{'&tv' * tv}", ticket)

    def stop(self):
        self.host.stop()
