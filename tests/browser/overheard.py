"""A page at a table, with the game frames that it is sent, whatever carries them."""

import json

from playwright.sync_api import expect

# A frame with `jump` opens a connection. Any other may be an echo, from `ASK`'s.
LISTEN = """{
  const { parse } = JSON;
  window.heard = { text: "null", game: null, seats: [] };
  JSON.parse = (text, ...rest) => {
    if (String(text).startsWith('{"type":"game"')) {
      const [game, last] = [parse(text), heard.game];
      heard.seats = [...new Set([...heard.seats, ...Object.keys(game.own)])];
      if (game.jump) Object.assign(heard, { entered: game, enteredAt: Date.now() });
      if (game.jump || (game.number - last?.number || game.entries - last?.entries) >= 0 || !last)
        Object.assign(heard, { text, game, at: Date.now() });
    }
    return parse(text, ...rest);
  };
}"""
ASK = """async ([message, keep]) => {
  const root = document.querySelector("link[rel=icon]").href;
  const { Connection } = await import(new URL("../net/connection.js", root));
  const { tokenFor } = await import(new URL("../state/tickets.js", root));
  const code = new URLSearchParams(location.search).get("table") ?? location.pathname.slice(-5);
  if (!window.aside) {
    const life = new AbortController();
    const to = { code, token: () => tokenFor(code) };
    window.aside = { life, connection: new Connection(to, () => {}, life.signal) };
  }
  const result = await aside.connection.send(message);
  if (!keep) [window.aside] = [aside.life.abort()];
  return result;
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

    def ask(self, kind, keep=False, **fields):
        """As a second tab would, which stays open for the next if it is to `keep`."""
        return self.page.evaluate(ASK, [{"type": kind, **fields}, keep])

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
