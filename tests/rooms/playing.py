"""Playing at an inline host."""

import json

from tests.support.inline import Page
from volcano.rooms import api


def guest(host, code, letter):
    return Page(host, code, letter * 32)


def do(page, kind, **fields):
    answer = page.ask(kind, **fields)
    assert answer["type"] == "ok", answer
    return answer.get("result")


def refusal(page, kind, **fields):
    return page.ask(kind, **fields)["error"]["code"]


def act(page, action=None):
    """For the first of its seats that is asked: this, or its first legal action."""
    seat, own = next((s, own) for s, own in page.game["own"].items() if own["view"]["legal"])
    action = action or own["view"]["legal"][0]
    do(page, "act", seat=int(seat), decision=own["decision"], action=action)


def play_on(host, pages, until=lambda game: "winners" in game):
    while not until(pages[0].game):
        asked = [p for p in pages if any(own["view"]["legal"] for own in p.game["own"].values())]
        act(asked[0]) if asked else host.advance(2000)


def erupt(host, page):
    do(page, "act", seat=None, decision=page.game["clock_decision"], action={"do": "start"})
    while "winners" not in page.game:
        host.advance(60_000)


def finished(host, code, page):
    facts = host.run(api.summary(host.hub, code, page.token)).yours.finished
    return json.loads(api.frames.encode(facts))


def record(host, code, number=1):
    return json.loads(host.run(api.game_record(host.hub, code, str(number))))
