"""Where to go with a roll."""

from collections.abc import Mapping, Sequence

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
# A carrier runs no errand that makes it this likely to be late at a shrine.
TOO_LATE = 0.02
# A hint names the Tiki as its reason only if the danger avoided costs this much.
NOTABLE_DANGER = 0.02
# Where a roll reaches more spaces than this, only the best for each goal are weighed.
MOST_WEIGHED = 16


class Pointer(Struct, frozen=True):
    """A place that someone pointed at."""

    seat: int | None
    place: str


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
    if any(decision.action == Move(space) for space in view.shortcut_spaces):
        return replace(decision, detail=decision.detail or "shortcut")
    return decision


def _spends(outlook: Outlook, move: Move) -> bool:
    return move.to in outlook.view.shortcut_spaces


def _keeps_shortcut(outlook: Outlook, move: Move) -> bool:
    return outlook.view.hands[outlook.me].count(SHORTCUT) > _spends(outlook, move)


def _places(outlook: Outlook, move: Move) -> bool:
    return bool(outlook.view.carrying[outlook.me]) and move.to in outlook.shrines


def _walk_cost(outlook: Outlook, move: Move, goal: str) -> float:
    turns = outlook.turns_to(outlook.me, move.to, goal, _keeps_shortcut(outlook, move))
    danger = CAPTURE_TURNS * outlook.style.capture_cost * outlook.danger(move.to)
    return turns + danger + _spends(outlook, move) / 10


def _of_help(outlook: Outlook, pointer: Pointer) -> bool:
    view, me = outlook.view, outlook.me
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
    if pointer.seat == me or not _of_help(outlook, pointer):
        return False
    if not view.carrying[me] or place in outlook.shrines:
        return True
    walk = outlook.turns_to(me, view.movers[me], place, shortcut=False)
    return not outlook.delivering and outlook.late(me, place, False, busy=walk + 1) < TOO_LATE


def _heed(outlook: Outlook, moves: Sequence[Move], pointer: Pointer) -> Decision:
    place = pointer.place

    def cost(move: Move) -> tuple[bool, float]:
        thrift = outlook.style.shortcut_turns * _spends(outlook, move)
        return _places(outlook, move) and move.to != place, _walk_cost(
            outlook, move, place
        ) + thrift

    return Decision(min(moves, key=cost), "heed", goal=place)


def _deliver(outlook: Outlook, moves: Sequence[Move]) -> Decision:
    view = outlook.view

    def others_walk(taken: str) -> float:
        """The longest walk that is left to another carrier if this shrine is filled."""
        rest = [shrine for shrine in outlook.shrines if shrine != taken]
        walks = [
            min(outlook.turns_to(seat, view.movers[seat], shrine, False) for shrine in rest)
            for seat in outlook.lateness
            if seat != outlook.me
        ]
        return max(walks, default=0)

    bother = {shrine: others_walk(shrine) / 2 for shrine in outlook.shrines}
    move = min(
        moves,
        key=lambda move: (
            not _places(outlook, move),
            min(_walk_cost(outlook, move, shrine) + bother[shrine] for shrine in bother),
        ),
    )
    if not _places(outlook, move):
        return Decision(move, "deliver")
    no_hurry = view.remaining_ms is None or not outlook.totems_hidden
    return Decision(move, "place" if no_hurry else "place_in_time")


def _shortlist(outlook: Outlook, moves: Sequence[Move]) -> Sequence[Move]:
    if len(moves) <= MOST_WEIGHED:
        return moves
    free = [move for move in moves if not _spends(outlook, move)]
    goals = [site.space for site in outlook.sites]
    kept = {moves[0]}
    if outlook.view.carrying[outlook.me]:
        goals += outlook.shrines
        kept.update(move for move in moves if _places(outlook, move))
    for group in (free, moves):
        holding = [move for move in group if not _places(outlook, move)] or group
        for goal in goals:
            kept.add(min(holding, key=lambda move: _walk_cost(outlook, move, goal)))
    return [move for move in moves if move in kept]


def _clock_cost(outlook: Outlook, move: Move) -> float:
    me, style = outlook.me, outlook.style
    if _places(outlook, move):
        return style.turn_thrown_away * outlook.turns_left
    if not outlook.view.carrying[me]:
        return 0.0
    fear = outlook.eruption_cost * (1 if outlook.keeper == me else style.second_carrier)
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
