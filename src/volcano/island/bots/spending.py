"""Which card to get, how to pay for an obstacle, and who carries its totem."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from volcano.island.actions import DRAW, PASS, Carry, Clear, Take
from volcano.island.bots.decision import Decision
from volcano.island.bots.moving import Pointer
from volcano.island.bots.outlook import Outlook
from volcano.island.bots.plan import Plan
from volcano.island.cards import BACKPACK, DECK, SHORTCUT
from volcano.island.payments import helpers, payments
from volcano.island.view import Site, View

# A smaller gain than this is no reason to take a teammate's card.
LEAST_GAIN = 0.001
# How much later gains count beside those of the payment itself.
AFTERWARDS = 0.1
# The payments come cheapest first, and a crowded space can offer dozens.
MOST_PAYMENTS = 6


def _without(view: View, cards: Iterable[tuple[int, str]]) -> list[list[str]]:
    hands = [list(hand) for hand in view.hands]
    for seat, card in cards:
        hands[seat].remove(card)
    return hands


def about_to_use(outlook: Outlook, take: Take, pointer: Pointer | None) -> bool:
    """Whether the holder is one roll from playing the card, or has pointed at where they will."""
    view, holder = outlook.view, take.holder
    if take.card == SHORTCUT:
        return bool(view.carrying[holder]) and view.hands[holder].count(SHORTCUT) == 1
    if outlook.habits.delay(holder):
        return False
    robbed = _without(view, [(holder, take.card)])
    for site in outlook.sites:
        near = outlook.steps(view.movers[holder], site.space)[0] <= outlook.odds.top_roll
        if site.obstacle and (
            near or (pointer and (pointer.seat, pointer.place) == (holder, site.space))
        ):
            there = [s for s, at in enumerate(view.movers) if at == site.space or s == holder]
            ways = payments(site.obstacle, view.hands, there, holder)
            if ways and ways[0] not in payments(site.obstacle, robbed, there, holder):
                return True
    return False


def _of_use(outlook: Outlook, card: str) -> bool:
    view = outlook.view
    if card != BACKPACK and card in view.hands[outlook.me]:
        return False
    if card == SHORTCUT or not outlook.totems_hidden:
        return card == SHORTCUT
    unseen = not view.pile and any(site.obstacle is None for site in outlook.sites)
    return card == BACKPACK or unseen or any(card in site.needs for site in outlook.sites)


def choose_card(outlook: Outlook, takes: Sequence[Take], pointer: Pointer | None) -> Decision:
    view, style = outlook.view, outlook.style
    best, least = Decision(PASS, "no_card"), LEAST_GAIN
    if view.pile:
        best = Decision(DRAW, "draw" if outlook.totems_hidden else "draw_spare")
    if view.pile and outlook.totems_hidden:
        hunger = style.draw_full_pile * view.pile / len(DECK) + style.draw_rush * outlook.rush
        least = style.draw * math.exp(hunger)
    to_beat = Plan(outlook, view.hands).value() + least
    for take in takes:
        if not _of_use(outlook, take.card) or about_to_use(outlook, take, pointer):
            continue
        hands = _without(view, [(take.holder, take.card)])
        hands[outlook.me].append(take.card)
        if (value := Plan(outlook, hands).value()) > to_beat:
            best, to_beat = _explain_take(outlook, take), value
        # Breaking up a set looks like a loss, but is the only way on if its holder never comes.
        elif best.action == PASS and take.card != SHORTCUT and outlook.habits.delay(take.holder):
            best = _explain_take(outlook, take)
    return best


def _explain_take(outlook: Outlook, take: Take) -> Decision:
    hand, here = outlook.view.hands[outlook.me], outlook.view.movers[outlook.me]
    values = {"card": take.card, "holder": take.holder}

    def remoteness(site: Site) -> tuple[int, int]:
        return sum(tool not in hand for tool in site.needs), outlook.steps(here, site.space)[0]

    if uses := [site for site in outlook.sites if take.card in site.needs]:
        return Decision(
            take, "take_for", {**values, "obstacle": min(uses, key=remoteness).obstacle}
        )
    return Decision(take, "take", values)


def _ambush_cost(outlook: Outlook, team: Sequence[int]) -> float:
    """What it may cost to have the totem in the Temple as the clock runs out."""
    keeper = outlook.keeper
    if keeper is None or keeper not in team:
        return 0.0
    spared = [late for seat, late in outlook.lateness.items() if seat not in team]
    late = min([outlook.late_from_temple(outlook.own_turns(keeper)), *spared])
    return outlook.eruption_cost * outlook.ambush_chance * max(0, late - outlook.lateness[keeper])


def choose_payment(outlook: Outlook, ways: Sequence[Clear]) -> Decision:
    view, me = outlook.view, outlook.me
    if not outlook.totems_hidden:
        return Decision(PASS, "nothing_left")
    plan = Plan(outlook, view.hands)
    job = next(job for job in plan.jobs if job.site.space == view.movers[me])
    values = {"obstacle": job.site.obstacle}

    def hope(tool: str) -> float:
        """What waiting for the real tool is worth."""
        holders = [seat for seat, hand in enumerate(view.hands) if tool in hand]
        return max([plan.without[tool], *(plan.promptness(job.spread[1 << s]) for s in holders)])

    waiting = outlook.style.backpack_thrift * math.prod(map(hope, job.site.needs))
    best, to_beat = Decision(PASS, "save_backpack", values), -math.inf
    for way in ways[:MOST_PAYMENTS]:
        given, team = [card for _, card in way.cards], helpers(way.cards, me)
        missing = [tool for tool in job.site.needs if tool not in given]
        worth = math.prod(plan.with_backpack[tool] for tool in missing)
        if worth < waiting:
            continue
        worth -= _ambush_cost(outlook, team)
        if worth < 0:
            best = Decision(PASS, "fear_ambush", values) if best.action == PASS else best
            continue
        worth -= AFTERWARDS * outlook.ambush_chance * len(team)
        if len(ways) > 1:
            worth += AFTERWARDS * _value_after(outlook, job.site, way)
        if worth > to_beat:
            reason = "clear_with_backpack" if missing else "clear"
            chance = outlook.totem_chance
            best = Decision(way, reason, {**values, "cards": missing, "chance": chance})
            to_beat = worth
    return best


def _value_after(outlook: Outlook, site: Site, way: Clear) -> float:
    view = outlook.view
    sites = [replace(each, mystery="nothing") if each is site else each for each in view.sites]
    after = Outlook(replace(view, sites=sites), outlook.style, outlook.habits)
    return Plan(after, _without(view, way.cards)).value()


def choose_carrier(outlook: Outlook, offers: Sequence[Carry]) -> Decision:
    view, style = outlook.view, outlook.style

    def merit(offer: Carry) -> tuple[bool, float, int]:
        seat = offer.carrier
        carrying = [totems + (each == seat) for each, totems in enumerate(view.carrying)]
        after = Outlook(replace(view, carrying=carrying), style, outlook.habits)
        value = Plan(after, view.hands).value()
        if outlook.totems_hidden:
            value -= style.carrier_card * sum(card != SHORTCUT for card in view.hands[seat])
        value -= style.second_totem * bool(view.carrying[seat])
        return not outlook.habits.delay(seat), value, -outlook.place_in_line(seat)

    offer = max(offers, key=merit)
    reason = "carry_myself" if offer.carrier == outlook.me else "carry"
    return Decision(offer, reason, {"carrier": offer.carrier})
