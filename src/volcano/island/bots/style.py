"""The weights that a planning bot judges by. Clearing an obstacle at once is worth 1."""

from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace


class Style(Struct, frozen=True):
    """A `_rush` is what a weight gains as the clock runs out with no totem in hand."""

    # The rush grows by a factor of e in this many of the table's turns.
    rush_turns: float = 21.0
    # A job is worth half when it takes this many average walks between two obstacles.
    half_worth_walks: float = 1.0
    # Turns added to a walk: for each turn spent behind the Tiki, and for a Shortcut.
    blocked_turns: float = 3.8
    shortcut_turns: float = 2.4
    capture_cost: float = 0.77

    # What is left of a job's worth for each tool that someone else holds, or that is in the pile.
    tool_elsewhere: float = 0.11
    tool_in_pile: float = 0.52
    # How many draws ahead the pile is counted on.
    draws_ahead: float = 0.65
    # What is left for a crew with none of the tools, and what each further member takes away.
    empty_handed: float = 0.021
    member_cost: float = 0.1
    exploring: float = 0.2
    exploring_rush: float = -4.1
    # Trust in the chance that a face-down obstacle can be cleared on the spot.
    lucky_find: float = 1.2
    # The share of its worth that a job counts for when nobody is sent to it.
    side_interest: float = 0.08

    # The log-odds that a Backpack is well spent, and what changes them.
    backpack: float = 0.42
    backpack_rush: float = 9.6
    backpack_tool_held: float = -0.83
    backpack_sites_left: float = -5.1
    # A Backpack is kept only when spending it is worth less than this share of waiting.
    backpack_thrift: float = 0.2

    # What a take must gain to beat a draw, and the logarithms of what changes that.
    draw: float = 0.85
    draw_full_pile: float = 1.7
    draw_rush: float = -2.9

    # What an eruption costs. It costs less to a team that has more cards to draw than time.
    eruption: float = 3.9
    eruption_behind: float = -1.9
    # The share of that which a carrier fears when another is better placed.
    second_carrier: float = 0.28
    # What each of the table's turns costs that placing a totem throws away.
    turn_thrown_away: float = 0.085
    # How much a job suffers if it leaves no time to reach a shrine: with a totem, and without.
    late_with_totem: float = 0.45
    late_without_totem: float = 0.51
    # A carrier stops holding on when this share of the countdown is left.
    deliver_at: float = 0.0
    # In choosing a carrier: the cost of each card in hand, and of already having a totem.
    carrier_card: float = 0.32
    second_totem: float = 1.0


# `scripts/tune island` writes it.
FITTED = Path(__file__).with_name("expert.json")
EXPERT = msgspec.json.decode(FITTED.read_bytes(), type=Style)

# Plays as a sensible person does: thinks little of the Tiki, spends a Backpack when it can, and
# takes no chances with the clock.
STEADY = replace(
    Style(),
    capture_cost=0.05,
    backpack_sites_left=-2.0,
    backpack_thrift=0.0,
    second_carrier=1.0,
    deliver_at=0.5,
)
