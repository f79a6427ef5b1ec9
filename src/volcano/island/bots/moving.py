"""Where to go with a roll."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from volcano.island.actions import Move
from volcano.island.bots.decision import Decision
from volcano.island.bots.outlook import Outlook
from volcano.island.bots.plan import MEMBERS, Plan, Prospect
from volcano.island.cards import BACKPACK, SHORTCUT
from volcano.island.payments import payments

# On a plain walk, a capture costs this many turns for each unit of the style's `capture_cost`.
CAPTURE_TURNS = 5
# A carrier does no favour that makes it this likely to be late at a shrine.
TOO_LATE = 0.02
# The last totems wait for each other if that lowers the chance of an eruption by this much.
SLIGHT_RISK = 0.001
SECOND_WALK_RISK = 0.01
# A hint names the Tiki as its reason only if the danger avoided costs this much.
NOTABLE_DANGER = 0.02
# Where a roll reaches more spaces than this, only the best for each goal are weighed.
MOST_WEIGHED = 16


class Pointer(Struct, frozen=True):
    """A place that someone pointed at."""

    seat: int | None
    place: str
    # Whether it was asked for in words, so that the bot goes even if it sees no use.
    asked: bool = False


class Drawbacks(Struct, frozen=True):
    """What is held against a move, in the style's units. Only differences mean anything."""

    way: float
    danger: float
    clock: float


def choose_move(outlook: Outlook, moves: Sequence[Move], pointer: Pointer | None) -> Decision:
    """The moves come nearest first, so the first is to stay."""
    view = outlook.view
    if pointer is not None and _can_heed(outlook, pointer):
        decision = _heed(outlook, moves, pointer)
    elif view.carrying[outlook.me] and outlook.delivering:
        decision = _deliver(outlook, moves)
    elif not outlook.totems_hidden:
        move = min(moves, key=lambda m: (_spends(outlook, m), outlook.danger(m.to)))
        decision = Decision(move, "stand_clear")
    else:
        decision = _work(outlook, _shortlist(outlook, moves))
        could_place = any(_places(outlook, move) and not _spends(outlook, move) for move in moves)
        if decision.reason != "place_in_time" and (could_place or decision.reason == "hold"):
            decision = replace(decision, holding=True)
    if any(decision.action == Move(space) for space in view.shortcut_spaces):
        return replace(decision, detail=decision.detail or "shortcut")
    return decision


def drawbacks(outlook: Outlook, moves: Sequence[Move]) -> list[Drawbacks]:
    """What `choose_move` weighs, for a coach who wants to know how far off a move is."""
    dangers = [outlook.style.capture_cost * outlook.danger(move.to) for move in moves]
    clocks = [0.0] * len(moves)
    if outlook.view.carrying[outlook.me] and outlook.delivering:
        walks = [min(map(_turns_after(outlook, move), outlook.shrines)) for move in moves]
        ways = [turns / CAPTURE_TURNS for turns in walks]
    elif not outlook.totems_hidden:
        return [Drawbacks(0.0, 0.0, 0.0)] * len(moves)
    else:
        plan = Plan(outlook, outlook.view.hands)
        prospects = (plan.prospect(move.to, _spends(outlook, move)) for move in moves)
        ways = [-prospect.value - prospect.on_the_side for prospect in prospects]
        clocks = [_clock_cost(outlook, move) for move in moves]
    return [Drawbacks(*parts) for parts in zip(ways, dangers, clocks, strict=True)]


def _spends(outlook: Outlook, move: Move) -> bool:
    return move.to in outlook.view.shortcut_spaces


def _keeps_shortcut(outlook: Outlook, move: Move) -> bool:
    return outlook.view.hands[outlook.me].count(SHORTCUT) > _spends(outlook, move)


def _places(outlook: Outlook, move: Move) -> bool:
    return bool(outlook.view.carrying[outlook.me]) and move.to in outlook.shrines


def _turns_after(outlook: Outlook, move: Move) -> Callable[[str], float]:
    """The turns to any goal, once the move is made."""
    keeps, thrift = _keeps_shortcut(outlook, move), _spends(outlook, move) / 10
    return lambda goal: outlook.turns_to(outlook.me, move.to, goal, keeps) + thrift


def _danger_turns(outlook: Outlook, move: Move) -> float:
    return CAPTURE_TURNS * outlook.style.capture_cost * outlook.danger(move.to)


def _walk_cost(outlook: Outlook, move: Move, goal: str) -> float:
    return _turns_after(outlook, move)(goal) + _danger_turns(outlook, move)


def _of_help(outlook: Outlook, pointer: Pointer) -> bool:
    view, me = outlook.view, outlook.me
    if pointer.place in outlook.shrines and outlook.keeper is not None:
        return bool(view.carrying[me])  # it means "place the totem"
    site = next((site for site in outlook.sites if site.space == pointer.place), None)
    if site is None or site.obstacle is None:
        return True
    if view.movers[me] == site.space and not payments(
        site.obstacle, view.hands, range(outlook.players), me
    ):
        return False
    able = {seat for seat, hand in enumerate(view.hands) if {BACKPACK, *site.needs} & set(hand)}
    return me in able or able <= {pointer.seat}


def _can_heed(outlook: Outlook, pointer: Pointer) -> bool:
    view, me, place = outlook.view, outlook.me, pointer.place
    if pointer.seat == me or not (pointer.asked or _of_help(outlook, pointer)):
        return False
    if not view.carrying[me]:
        return True
    if place in outlook.shrines:
        steps = outlook.steps(view.movers[me], place)[0]
        late = outlook.odds.late(outlook.own_turns(me), steps, blocked=True)
        return late < TOO_LATE or steps == outlook.steps_to_shrine(view.movers[me])
    walk = outlook.turns_to(me, view.movers[me], place, shortcut=False)
    return not outlook.delivering and outlook.late(me, place, False, busy=walk + 1) < TOO_LATE


def _heed(outlook: Outlook, moves: Sequence[Move], pointer: Pointer) -> Decision:
    place = pointer.place

    def cost(move: Move) -> tuple[bool, float]:
        thrift = outlook.style.shortcut_turns * _spends(outlook, move)
        wrong_shrine = _places(outlook, move) and move.to != place
        return wrong_shrine, _walk_cost(outlook, move, place) + thrift

    return Decision(min(moves, key=cost), "heed", goal=place)


def _worst_needed(outlook: Outlook, measure: Callable[[int], float]) -> float:
    """The worst among the other carriers who are still needed once this mover has filled a shrine.

    With spare totems there can be more carriers than shrines, and only the best placed count.
    """
    if (shrines_left := len(outlook.shrines) - 1) == 0:
        return 0.0
    measures = sorted(measure(seat) for seat in outlook.lateness if seat != outlook.me)
    return max(measures[:shrines_left], default=0.0)


def _strands_a_carrier(outlook: Outlook, shrine: str, own_risk: float) -> bool:
    """Whether filling the shrine now would start a countdown too short for someone else's walk."""
    view = outlook.view
    others = [seat for seat in outlook.lateness if seat != outlook.me]
    if not others or outlook.totems_hidden or view.remaining_ms is None or own_risk > TOO_LATE:
        return False
    risk = _worst_needed(outlook, lambda seat: outlook.late_after(seat, shrine))
    # Whoever has two totems should place first, if they will have to make a second walk.
    too_few = len(outlook.lateness) < len(outlook.shrines)
    if too_few and view.carrying[outlook.me] == 1 < max(view.carrying):
        risk = max(risk, SECOND_WALK_RISK)
    return risk > own_risk + SLIGHT_RISK


def _deliver(outlook: Outlook, moves: Sequence[Move]) -> Decision:
    view, me = outlook.view, outlook.me

    def others_walk(taken: str) -> float:
        """The longest walk that is left to another carrier if this shrine is filled."""
        rest = [shrine for shrine in outlook.shrines if shrine != taken]
        return _worst_needed(
            outlook,
            lambda seat: min(outlook.turns_to(seat, view.movers[seat], s, False) for s in rest),
        )

    def cost(move: Move) -> float:
        return min(_walk_cost(outlook, move, shrine) + bother[shrine] for shrine in bother)

    bother = {shrine: others_walk(shrine) for shrine in outlook.shrines}
    placing = [move for move in moves if _places(outlook, move)]
    onward = min((move for move in moves if move not in placing), key=cost)
    risk = outlook.late(me, onward.to, _keeps_shortcut(outlook, onward))
    if timely := [move for move in placing if not _strands_a_carrier(outlook, move.to, risk)]:
        no_hurry = view.remaining_ms is None or not outlook.totems_hidden
        return Decision(min(timely, key=cost), "place" if no_hurry else "place_in_time")
    return Decision(onward, "await_carrier" if placing else "deliver")


def _shortlist(outlook: Outlook, moves: Sequence[Move]) -> Sequence[Move]:
    """The safest and the boldest way to each goal. Without the bold, no dodge could be told."""
    if len(moves) <= MOST_WEIGHED:
        return moves
    goals = [site.space for site in outlook.sites]
    if outlook.view.carrying[outlook.me]:
        goals += outlook.shrines
    kept = {moves[0], *(move for move in moves if _places(outlook, move))}
    holding = [move for move in moves if not _places(outlook, move)]
    dangers = [_danger_turns(outlook, move) for move in holding]
    free = [n for n, move in enumerate(holding) if not _spends(outlook, move)]
    walks = [_turns_after(outlook, move) for move in holding]
    for goal in goals:
        bold = [turns_to(goal) for turns_to in walks]
        safe = [turns + danger for turns, danger in zip(bold, dangers, strict=True)]
        for group, costs in product((free, range(len(holding))), (bold, safe)):
            kept.add(holding[min(group, key=costs.__getitem__)])
    return [move for move in moves if move in kept]


def _clock_cost(outlook: Outlook, move: Move) -> float:
    me, style = outlook.me, outlook.style
    if _places(outlook, move):
        return style.turn_thrown_away * outlook.turns_left
    if not outlook.view.carrying[me]:
        return 0.0
    # A person who is better placed to set the clock may not have noticed.
    up_to_me = outlook.keeper == me or outlook.habits.uneven
    fear = outlook.eruption_cost * (1 if up_to_me else style.second_carrier)
    return fear * outlook.late(me, move.to, _keeps_shortcut(outlook, move))


def _best(prospects: Mapping[Move, Prospect], costs: Mapping[Move, float]) -> Move:
    """Other jobs sway the choice, but never so far that the mover hovers between them."""
    net = {move: prospect.value - costs[move] for move, prospect in prospects.items()}
    staying = next(iter(net.values()))
    enough = (staying + max(net.values())) / 2
    onward = [move for move in net if net[move] >= enough]
    return max(onward, key=lambda move: net[move] + prospects[move].on_the_side)


def _work(outlook: Outlook, moves: Sequence[Move]) -> Decision:
    plan = Plan(outlook, outlook.view.hands)
    prospects = {move: plan.prospect(move.to, _spends(outlook, move)) for move in moves}
    danger = {move: outlook.style.capture_cost * outlook.danger(move.to) for move in moves}
    clock = {move: _clock_cost(outlook, move) for move in moves}
    move = _best(prospects, {move: danger[move] + clock[move] for move in moves})
    if _places(outlook, move):
        return Decision(move, "place_in_time")
    # What it would have done but for the clock, or but for the Tiki, shows which one decided.
    unhurried = _best(prospects, danger)
    if outlook.steps_to_shrine(move.to) < outlook.steps_to_shrine(unhurried.to):
        return Decision(move, "hold")
    decision = _explain(outlook, move, prospects[move])
    fearless = _best(prospects, clock)
    if danger[fearless] > danger[move] + NOTABLE_DANGER and move.to != decision.goal:
        return replace(decision, detail="dodge")
    if decision.goal != move.to == outlook.view.movers[outlook.me]:
        return replace(decision, detail="stay")
    return decision


def _explain(outlook: Outlook, move: Move, prospect: Prospect) -> Decision:
    site, hands = prospect.site, outlook.view.hands
    if site.obstacle is None:
        return Decision(move, "explore", goal=site.space)
    mates = tuple(seat for seat in MEMBERS[prospect.crew] if seat != outlook.me)
    pooled = [card for seat in MEMBERS[prospect.crew] for card in hands[seat]]
    missing = [tool for tool in site.needs if tool not in pooled]
    cards = [tool for tool in site.needs if tool in hands[outlook.me]]
    if missing and BACKPACK in hands[outlook.me]:
        cards.append(BACKPACK)
    if not cards:
        reason = "stand_by"
    elif len(missing) > pooled.count(BACKPACK):
        reason, cards = "prepare", missing
    elif all(at == site.space for at in (move.to, *(outlook.view.movers[s] for s in mates))):
        reason = "arrive"
    elif not mates:
        reason = "go_alone"
    else:
        reason = "wait" if move.to == site.space == outlook.view.movers[outlook.me] else "meet"
    values = {"obstacle": site.obstacle, "cards": cards, "seats": list(mates)}
    return Decision(move, reason, values, site.space, mates)
