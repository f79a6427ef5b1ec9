"""WebKit, the engine of every iPhone and iPad: the system's WebKitGTK on a virtual screen."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

from selenium.webdriver import ActionChains, Proxy, Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.proxy import ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.screens import poll

SCREENSHOTS = Path(__file__).parents[2] / "screenshots" / "webkit"
# The window cannot be narrower than 447 pixels, so a phone's width needs denser ones. Wider
# screens do without, as WebKit would then misjudge lengths in media queries and font sizes.
PHONE_DENSITY = 1.5
# In seconds.
PATIENCE = 30
# This WebDriver has no console to read.
NOTE_ERRORS = """
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


class WebKitPage:
    """As much of Playwright's page as `screens.py` needs to open a game."""

    def __init__(self, driver, density):
        self.driver, self._density, self._before_load = driver, density, []

    def errors(self):
        """The script errors and policy breaches on this site, after each `goto` had loaded."""
        return self.evaluate("() => sessionStorage.errors ?? ''").splitlines()

    def resize(self, width, height):
        def fits():
            inner, outer = self.evaluate("() => [innerWidth, innerHeight]"), self._window()
            if inner == [width, height]:
                return True
            gaps = zip(outer, (width, height), inner, strict=True)
            self.driver.set_window_size(*(round(o + (w - i) * self._density) for o, w, i in gaps))
            self.next_frame()
            return False

        poll(fits)

    def _window(self):
        size = self.driver.get_window_size()
        return size["width"], size["height"]

    def next_frame(self):
        self.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def add_init_script(self, script):
        """Runs once, in another page of the next site, so only what it stores can count."""
        if "localStorage" in script:
            self._before_load.append(script)

    def goto(self, url):
        while self._before_load:
            self.driver.get(urljoin(url, "/api/v1/health"))
            self.driver.execute_script(self._before_load.pop())
        self.driver.get(url)
        self.driver.execute_script(NOTE_ERRORS)

    def evaluate(self, function, *args):
        return self.driver.execute_script(f"return ({function})(...arguments)", *args)

    def count(self, selector):
        return self.evaluate("(wanted) => document.querySelectorAll(wanted).length", selector)

    def wait_for_selector(self, selector):
        poll(lambda: self.count(selector), PATIENCE)

    def box(self, selector):
        measure = "(wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON()"
        return self.evaluate(measure, selector)

    def click(self, selector):
        """Clicks whatever is at the element's middle, if there is such an element."""
        if box := self.box(selector):
            chain = ActionChains(self.driver, duration=0)
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            chain.w3c_actions.pointer_action.move_to_location(
                round(x * self._density), round(y * self._density)
            ).click()
            chain.perform()

    def screenshot(self, name, folder=SCREENSHOTS):
        self.next_frame()
        folder.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(folder / f"{name}.png")


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "3000x1800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder, density=1, reduced_motion=False):
    """A page in a fresh browser, which keeps its files in the folder."""
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (place := folder / toolkit).mkdir()
        animated = int(not reduced_motion)
        (place / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={animated}\n")
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_screen() as display:
        settings = {
            "DISPLAY": display,
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "NO_AT_BRIDGE": "1",
            "GDK_DPI_SCALE": str(density),
            # Quicker than painting through the virtual screen's emulated graphics card.
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        # Linux shares the processor out by session, and each Chromium has its own.
        service = WebKitGTKService(env=os.environ | settings, popen_kw={"start_new_session": True})
        service.start()
        direct = ClientConfig(service.service_url, proxy=Proxy({"proxyType": ProxyType.DIRECT}))
        try:
            with Remote(RemoteConnection(client_config=direct), options=options) as driver:
                driver.set_script_timeout(PATIENCE)
                yield WebKitPage(driver, density)
        finally:
            service.stop()
