"""A Tip-Toe table in a browser page, with both clocks in the test's hands."""

from playwright.sync_api import expect

GESTURE_GAP = 330
GUARD = 400
TAKE_BACK = 2000
SECRETS = {".": "safe", "L": "lava", "C": "chaos"}
SPOKEN = {"safe": ".", "trap": "L", "Chaos": "C", "hidden": "?"}


def hide(seat, tiles):
    return {"do": "hide", "seat": seat, "tiles": [SECRETS[tile] for tile in tiles]}


def bid(seat, count):
    return {"do": "bid", "seat": seat, "count": count}


def challenge(seat):
    return {"do": "challenge", "seat": seat}


def step(seat, owner, tile):
    return {"do": "step", "seat": seat, "owner": owner, "tile": tile}


def record(*log, players=2, **options):
    return {"game": "tiptoe", "options": {"players": players, **options}, "log": list(log)}


def stop_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


class TiptoeTable:
    def __init__(self, site, page, ticket, tv=False):
        self.site, self.page, self.code = site, page, ticket.code
        stop_clock(page)
        site.visit(page, ticket, tv)
        page.wait_for_selector("[data-entries]")
        self.catch_up()

    def view(self, seat=None):
        return self.site.view(self.code, seat)

    def entries(self):
        return self.site.entries(self.code)

    def tile(self, owner, tile):
        return self.page.locator(f'[data-owner="{owner}"][data-tile="{tile}"]')

    def control(self, action=None):
        return self.page.locator(f'[data-action="{action}"]' if action else "[data-action]")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def layout(self, owner):
        """A cluster as a screen reader hears it, a character for each tile."""
        labels = self.page.locator(f'.tt [data-owner="{owner}"]').evaluate_all(
            "tiles => tiles.map((tile) => tile.getAttribute('aria-label'))"
        )
        return "".join(SPOKEN[label.rpartition(": ")[2]] for label in labels)

    def catch_up(self):
        self.page.wait_for_selector(f'[data-entries="{self.entries()}"]', state="attached")

    def watch(self, ms):
        """Time passes in the page alone, a second at a time so that its pings are answered."""
        for start in range(0, ms, 1000):
            self.page.clock.run_for(min(1000, ms - start))

    def watch_until(self, selector):
        for _ in range(60):
            if self.page.locator(selector).count():
                return
            self.watch(500)
        raise AssertionError(f"{selector} never appeared.")

    def bots_play(self, ms):
        self.site.advance(ms)
        self.catch_up()

    def do(self, gesture):
        """Makes a gesture that must reach the log, and waits for the page to show it."""
        before = self.entries()
        gesture()
        self.page.wait_for_selector(f'[data-entries]:not([data-entries="{before}"])')

    def tap(self, owner, tile, clicks=1):
        self.tile(owner, tile).click(click_count=clicks)
        self.watch(GESTURE_GAP)

    def tap_unusable(self, owner, tile):
        """A forced click waits for nothing, and a rushed clock can leave the page reconnecting."""
        self.watch_until("[aria-label=Menu]:enabled")
        self.tile(owner, tile).hover()  # waits out the guard on a stage that has moved
        self.tile(owner, tile).click(force=True)

    def lift_curtain(self):
        self.watch_until("[data-curtain]")
        self.page.locator("[data-curtain]").click()
        self.watch(GUARD)

    def send_hide(self):
        self.control("hide").click()
        self.do(lambda: self.watch(TAKE_BACK))

    def says(self, text):
        expect(self.page.locator(".status")).to_contain_text(text)
