"""An island table in a browser page, with both clocks in the test's hands."""

import msgspec
from playwright.sync_api import expect

import volcano
from volcano.core.match import encoded

TURN_GUARD = 400
# A shorter game, which still has every kind of turn.
SHORT = {"totems": 7, "ambushes": 1}


def record_reaching(wanted, **options):
    """The record of a bots' game, cut where the acting seat's view first satisfies `wanted`."""
    for seed in range(200):
        match = volcano.new("island", seed=seed, **options)
        match.play(None, {"do": "start"}, at=0)
        bot = volcano.bot("island", "steady", seed=seed)
        while match.to_act:
            view = match.view(match.to_act[0])
            if wanted(view):
                return msgspec.json.decode(encoded(match))
            match.play(view.seat, bot.choose(view))
    raise AssertionError("No game reached that position.")


def control_for(page, action):
    control = f'[data-action="{action["do"]}"]'
    match action:
        case {"do": "move", "to": space}:
            return page.locator(f'{control}[data-space="{space}"]')
        case {"do": "take", "holder": holder, "card": card}:
            return (
                page.locator(".isle-member").nth(holder).locator(f'{control}[data-card="{card}"]')
            )
        case {"do": "carry", "carrier": seat}:
            return page.locator(f'{control}[data-carrier="{seat}"]')
    return page.locator(control)


def light_the_way(page, action, make=lambda control: control.click()):
    """Plays the Shortcut card, if the action is a move that needs it."""
    if action["do"] == "move":
        page.locator("[data-action=move]").first.wait_for()
        if not control_for(page, action).count():
            make(page.locator("[data-action=shortcut]"))


class IslandTable:
    def __init__(self, site, page, ticket, tv=False):
        self.site, self.page, self.code = site, page, ticket.code
        page.clock.install()
        site.visit(page, ticket, tv)
        self.catch_up()

    def view(self, seat=None):
        return self.site.view(self.code, seat)

    def control(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def space(self, name):
        return self.page.locator(f'[data-space="{name}"]')

    def shows(self, entries):
        self.page.wait_for_selector(f'[data-entries="{entries}"]')

    def catch_up(self):
        self.page.wait_for_selector("[data-entries]")
        self.shows(self.site.entries(self.code))

    def do(self, gesture):
        """Makes a gesture that must reach the log, and waits for the page to show it."""
        before = self.site.entries(self.code)
        gesture()
        self.page.wait_for_selector(f'[data-entries]:not([data-entries="{before}"])')

    def press(self, action):
        self.do(self.control(action).click)

    def wait(self, ms):
        self.site.advance(ms)
        self.catch_up()

    def freeze(self):
        """Stops the page's clock, which otherwise runs on."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def play_to_the_end(self, make, seconds_to_roll=0):
        """Seat 0 plays as `steady` would, through `make(control)`; the others are bots."""
        while (view := self.view())["result"] is None:
            if view["active"] != 0:
                self.site.advance(1000)
                continue
            self.wait(seconds_to_roll * 1000 if view["phase"] == "roll" else 0)
            if self.view()["result"] is None:
                self.page.clock.run_for(TURN_GUARD)
                action = self.site.backstage("steady_choice", self.code, 0)
                light_the_way(self.page, action, make)
                control = control_for(self.page, action)
                self.do(lambda control=control: make(control))

    def result(self):
        self.catch_up()
        self.page.clock.run_for(10_000)
        panel = self.page.locator("[data-result]")
        expect(panel).to_be_visible()
        return panel
