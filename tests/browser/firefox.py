"""The system's Firefox, over WebDriver BiDi. Playwright needs commands that its ESR lacks."""

import itertools
import json
import re
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.party import wait_until

# With no names to look up, it can reach 127.0.0.1 and nothing else.
PREFERENCES = 'user_pref("network.dns.disabled", true);'


class FirefoxPage:
    """As much of Playwright's page as `screens.py` needs to open a game."""

    def __init__(self, socket):
        self._socket, self._ids, self.errors = socket, itertools.count(), []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self.tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (said := json.loads(self._socket.recv(60))).get("id") != number:
            if said["params"].get("type") == "javascript":
                self.errors.append(said["params"]["text"])
        assert said["type"] == "success", said
        return said["result"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self.ask("browsingContext.setViewport", context=self.tab, viewport=viewport)

    def add_init_script(self, script):
        on_sites = f"() => {{ if (location.host) {{ {script} }} }}"
        self.ask("script.addPreloadScript", functionDeclaration=on_sites)

    def goto(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, function):
        script, target = f"JSON.stringify(({function})() ?? null)", {"context": self.tab}
        done = self.ask("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def wait_for_selector(self, selector):
        wait_until(lambda: self.evaluate(f"() => !!document.querySelector({selector!r})"))

    def click(self, selector):
        box = self.evaluate(f"() => document.querySelector({selector!r}).getBoundingClientRect()")
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove"} | middle]}
        mouse["actions"] += press
        self.ask("input.performActions", context=self.tab, actions=[mouse])


@contextmanager
def firefox(profile):
    (profile / "user.js").write_text(PREFERENCES)
    program = shutil.which("firefox-esr") or "firefox"
    command = [program, "--headless", "--remote-debugging-port=0", "--profile", profile]
    log = profile / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as process,
    ):
        try:
            wait_until(lambda: "ws://" in log.read_text(), seconds=90)
            address = re.search(r"ws://127\.0\.0\.1:\d+", log.read_text())[0]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield FirefoxPage(socket)
        finally:
            process.terminate()
