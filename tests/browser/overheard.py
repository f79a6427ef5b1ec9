"""A page at a table, with the game frames that it is sent, whatever carries them."""

import json

from playwright.sync_api import expect

# A frame with `jump` opens a connection.
LISTEN = """{
  const { parse } = JSON;
  window.heard = { text: "null", game: null, seats: [] };
  JSON.parse = (text, ...rest) => {
    if (String(text).startsWith('{"type":"game"')) {
      const [game, at] = [parse(text), Date.now()];
      const seats = [...new Set([...heard.seats, ...Object.keys(game.own)])];
      Object.assign(heard, { text, game, at, seats });
      if (game.jump) Object.assign(heard, { entered: game, enteredAt: at });
    }
    return parse(text, ...rest);
  };
}"""
# The page's own connection is the one that it probes when the device wakes.
ASK = """async (message) => {
  if (!heard.connection) {
    const root = document.querySelector("link[rel=icon]").href;
    const { prototype } = (await import(new URL("../net/connection.js", root))).Connection;
    const { probe } = prototype;
    prototype.probe = function () { heard.connection = this; };
    dispatchEvent(new Event("pageshow"));
    prototype.probe = probe;
  }
  return heard.connection.send(message);
}"""


class Device:
    def __init__(self, page):
        self.page = page
        page.add_init_script(LISTEN)

    @property
    def frame(self):
        return json.loads(self.page.evaluate("heard.text"))

    def seats_told(self):
        """Every seat whose own view has come to this document."""
        return sorted(map(int, self.page.evaluate("heard.seats")))

    def ask(self, kind, **fields):
        """Sends a message with no tap, and gives its result."""
        return self.page.evaluate(ASK, {"type": kind, **fields})

    def press(self, name):
        self.page.get_by_role("button", name=name).first.press("Enter")

    def sit_down(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.page.locator("[data-join]").press("Enter")

    def invite(self):
        """The table's link."""
        self.page.locator("[data-invite]").press("Enter")
        link = self.page.locator("[data-invite*=http]").get_attribute("data-invite")
        self.page.keyboard.press("Escape")
        return link

    def shows(self, entries):
        expect(self.page.locator("[data-entries]")).to_have_attribute("data-entries", str(entries))

    def frame_when(self, condition, **values):
        """Waits for a condition, in JavaScript, on `game`, `heard` and the values."""
        names = ", ".join(values)
        test = f"({{{names}}}) => (({{game}}) => game && ({condition}))(heard)"
        self.page.wait_for_function(test, arg=values, polling=15)
        return self.frame
