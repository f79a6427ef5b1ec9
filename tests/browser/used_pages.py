"""Pages that one test hands down to the next.

A page that has loaded the client before loads it again for under half the work, provided that it
is the same tab, the address is the same and the files need not be asked for again.
"""

from pathlib import Path
from urllib.parse import urlsplit

from starlette.staticfiles import StaticFiles

# Playwright replays every step of a page's clock at each load, so in time a new page costs less.
MOST_CLOCK_STEPS = 400


def let_files_be_kept(monkeypatch):
    usual = StaticFiles.get_response

    async def get_response(files, path, scope):
        response = await usual(files, path, scope)
        if Path(path).parent.name != "de":  # some tests serve another language in its place
            response.headers["cache-control"] = "max-age=3600, immutable"
        return response

    monkeypatch.setattr(StaticFiles, "get_response", get_response)


class UsedPages:
    """What a page stored, and its scripts, routes and history, go when it is handed back.

    Its listeners and whatever was done to its context do not, so a test that needs those takes a
    new page. Nor does a clock that was installed: it is left running, to be installed again.
    """

    def __init__(self, open_page):
        self.port, self.errors = 0, []
        self._open_page, self._free, self._lent, self._scripts = open_page, [], [], []

    def lend(self, size, reduced_motion):
        page = self._free.pop() if self._free else self._open()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion=reduced_motion)
        self._lent.append(page)
        return page

    def _open(self):
        page = self._open_page(self.errors)
        add = page.add_init_script
        page.add_init_script = lambda script: self._scripts.append((page, add(script)))
        run_for, page.clock_steps = page.clock.run_for, 0

        def step(ms):
            page.clock_steps += 1
            run_for(ms)

        page.clock.run_for = step
        return page

    def take_back(self, origins):
        """Gives the errors that the pages have had since they were lent."""
        for page, script in self._scripts:
            if not page.is_closed():
                script.close()
        self._scripts.clear()
        while self._lent:
            if (page := self._lent.pop()).is_closed() or page.clock_steps > MOST_CLOCK_STEPS:
                page.context.close()
            else:
                _wipe(page, origins)
                self._free.append(page)
        return _drained(self.errors)

    def close(self):
        for page in self._free + self._lent:
            page.context.close()


class OfflineDevice:
    """Has visited the static edition once. It keeps that copy, and nothing of any test."""

    def __init__(self, site, open_page):
        self.site, self.errors = site, []
        self._first_tab = open_page(self.errors)
        site.meet(self._first_tab)
        self._first_tab.goto("about:blank")
        self._context = self._first_tab.context

    def lend(self, size, reduced_motion="null"):
        # A clock cannot be taken out again, so every test finds one, running and right.
        self._context.clock.install()
        self._context.clock.resume()
        page = self._context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion=reduced_motion)
        return page

    def take_back(self):
        """Gives the errors that it has had since it was lent."""
        for page in self._context.pages[1:]:
            page.close()
        _forget(self._first_tab, [f"http://{urlsplit(self.site.url).netloc}"])
        return _drained(self.errors)

    def close(self):
        self._context.close()
        self.site.stop()


def _drained(errors):
    found = errors.copy()
    errors.clear()
    return found


def _wipe(page, origins):
    page.unroute_all()
    # Leaving the site would end the process that remembers its files.
    own = next((origin for origin in origins if page.url.startswith(origin)), origins[0])
    page.goto(f"{own}/api/v1/health")
    page.mouse.up()
    if page.evaluate("() => { sessionStorage.clear(); return '__pwClock' in window }"):
        page.clock.resume()
    _forget(page, origins)


def _forget(page, origins):
    tools = page.context.new_cdp_session(page)
    tools.send("Page.resetNavigationHistory")
    for origin in origins:
        kinds = "local_storage,indexeddb"
        tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
    tools.detach()
