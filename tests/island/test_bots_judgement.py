"""What the planning bots do in tiny positions. The boulder lies on site1, the spiders on site2."""

import pytest
from msgspec.structs import replace

import volcano
from tests.island.positions import BOULDER_TOOLS, MYSTERIES, Table, island, with_totem
from volcano.core.text import text
from volcano.island.actions import DRAW, PASS, Carry, Move, Take
from volcano.island.bots.planner import HOLD_ROUNDS, Planner
from volcano.island.bots.style import Style

BOULDER_OPEN = ("open", *["hidden"] * 7)
# One totem is left to find, and only the boulder can hide it.
BOULDER_LAST = {
    "sites": ("open", *["cleared"] * 7),
    "mysteries": MYSTERIES,
    "filled": ("shrine2", "shrine3", "shrine4"),
    "pile": (),
}


@pytest.fixture(params=["steady", "expert"])
def bot(request):
    return volcano.bot("island", request.param)


@pytest.fixture
def expert():
    return volcano.bot("island", "expert")


def view_of(table):
    return table.seen_by(table.state.active)


def choice(bot, table):
    return bot.choose(view_of(table))


def hint(bot, table):
    reason = bot.advise(view_of(table))[1]
    return text(reason.key, reason.values)


def remark(bot, table):
    phrase = bot.remark(view_of(table), choice(bot, table))
    return phrase and text(phrase.key, phrase.values)


def late_in_the_game(table, seconds_left, seconds_per_turn=8):
    played = 480_000 - seconds_left * 1000
    clock = replace(table.state.clock, remaining=seconds_left * 1000, played=played)
    turns = played // (seconds_per_turn * 1000)
    return Table(table.game, replace(table.state, clock=clock, turns=turns))


def test_a_totem_is_held_while_time_is_long(bot):
    assert not choice(bot, with_totem().roll(6)).to.startswith("shrine")


def test_a_totem_is_placed_when_time_is_short(bot):
    table = late_in_the_game(with_totem(), seconds_left=16).roll(2)
    assert choice(bot, table) == Move("shrine1")
    assert hint(bot, table).startswith("Place your totem now")


def test_a_slow_table_places_sooner_than_a_quick_one(expert):
    quick, slow = (late_in_the_game(with_totem(), 90, seconds).roll(2) for seconds in (3, 45))
    assert choice(expert, quick) != Move("shrine1")
    assert choice(expert, slow) == Move("shrine1")


def seconds_left_at_placing(turn_lengths):
    """When a lone expert first places its totem, having sat through turns of these seconds."""
    bot, start = volcano.bot("island", "expert"), with_totem(pile=())

    def position(turns, seconds_left):
        played = 1000 * sum(turn_lengths[: turns + 1])
        clock = replace(start.state.clock, remaining=1000 * seconds_left, played=played)
        return Table(start.game, replace(start.state, clock=clock, turns=turns))

    for turns in range(len(turn_lengths)):
        choice(bot, position(turns, 480))
    times = range(480, 0, -10)
    return next(t for t in times if choice(bot, position(turns, t).roll(2)) == Move("shrine1"))


def test_an_uneven_table_places_sooner_than_an_even_one_of_the_same_speed():
    assert seconds_left_at_placing([5, 5, 5, 65] * 4) > seconds_left_at_placing([20] * 16) + 20


def test_it_says_why_it_holds_a_totem_and_says_so_again_later(bot):
    table, said = with_totem(), []
    for _ in range(HOLD_ROUNDS + 1):
        said.append(remark(bot, table.roll(6)))
        table.move("path4")
    why = "The totem resets the clock, so I’m saving it until time is short."
    assert [turn for turn, words in enumerate(said) if words == why] == [0, HOLD_ROUNDS]


def test_pointing_at_a_shrine_calls_the_carrier_and_nobody_else(bot):
    bot.notice(2, "shrine1")
    movers = ("path4", "path4", "start")
    assert choice(bot, island(*movers, carrying=(1, 0, 0)).roll(2)) == Move("shrine1")
    assert choice(bot, island(*movers, carrying=(0, 1, 0)).roll(2)) != Move("shrine1")


def last_two_totems(other_at, seconds_left=240):
    table = island(
        *("path4", other_at, "start", "start"),
        carrying=(1, 1, 0, 0),
        sites=("cleared",) * 4 + ("hidden",) * 4,
        filled=("shrine2", "shrine3"),
        tiki="path12",
    )
    return late_in_the_game(table, seconds_left).roll(2)


def test_the_last_but_one_totem_waits_until_the_last_is_near_a_shrine(expert):
    assert choice(expert, last_two_totems("path22")) == Move("shrine1")
    far = last_two_totems("site4")
    assert choice(expert, far) != Move("shrine1")
    assert remark(expert, far) == "I’ll place mine when the other totems are near a shrine."
    assert choice(expert, last_two_totems("site4", seconds_left=70)) == Move("shrine1")


def test_a_lone_carrier_holds_nothing_with_no_clock_or_with_every_totem_found(bot):
    assert choice(bot, with_totem(time_scale=None).roll(2)) == Move("shrine1")
    all_found = island("path4", carrying=(4,), sites=("cleared",) * 4 + ("hidden",) * 4)
    assert choice(bot, all_found.roll(2)) == Move("shrine1")


def test_the_expert_does_not_stop_under_the_tikis_nose(expert):
    movers, hands = ("path8", "start", "start", "start"), [BOULDER_TOOLS]
    clear_way = island(*movers, hands=hands, tiki="path12", **BOULDER_LAST).roll(6)
    assert choice(expert, clear_way).to in ("path2", "path3")
    menaced = island(*movers, hands=hands, tiki="path0", **BOULDER_LAST).roll(6)
    assert choice(expert, menaced).to not in menaced.view.threatened
    assert "Tiki" in hint(expert, menaced)


def test_a_meeting_is_called_once(bot):
    table = island(
        "path8", "path22", hands=["rope", "shovel crowbar"], tiki="path12", **BOULDER_LAST
    )
    assert remark(bot, table.roll(2)) == "Meet me at the boulder. I have: Rope."
    table.move("path6").roll(2).move("path0").roll(2)
    assert choice(bot, table) == Move("path4")
    assert remark(bot, table) is None


def test_it_joins_a_teammate_at_the_obstacle_that_they_chose(bot):
    hands = ["rope torch", "shovel crowbar machete bug_spray"]
    for site in ("site1", "site2"):
        sites = ("open", "open", *["hidden"] * 6)
        table = island("path3", site, hands=hands, sites=sites, tiki="path12")
        assert choice(bot, table.roll(2)) == Move(site)


@pytest.mark.parametrize("site", ["site4", "site5"])
def test_it_goes_where_a_teammate_points(bot, site):
    bot.notice(1, site)
    table = island("start", "start").roll(3)
    assert choice(bot, table) == Move(site)
    assert remark(bot, table) == "On my way!"


@pytest.mark.parametrize("place", ["site6", "shrine3"])
def test_pointing_does_not_call_away_a_totem_that_is_due(bot, place):
    bot.notice(1, place)
    table = late_in_the_game(island("path4", "start", carrying=(1, 0)), seconds_left=24)
    assert choice(bot, table.roll(2)) == Move("shrine1")


@pytest.mark.parametrize("place", ["temple", "nowhere"])
def test_pointing_at_a_place_that_nobody_can_walk_to_changes_nothing(bot, place):
    table = island("start", "start").roll(3)
    unprompted = choice(bot, table)
    bot.notice(1, place)
    assert choice(bot, table) == unprompted


def waiting_for_the_rope(holder_at):
    return island("site1", holder_at, hands=["shovel crowbar", "rope"], **BOULDER_LAST)


def test_it_takes_a_card_that_is_far_from_use(bot):
    table = waiting_for_the_rope("start").roll("draw")
    assert choice(bot, table) == Take(1, "rope")
    assert remark(bot, table) == "Player 2, I need a card of yours for the boulder: Rope."


def test_it_does_not_snatch_a_card_that_is_about_to_be_used(bot):
    assert choice(bot, waiting_for_the_rope("path6").roll("draw")) == PASS
    bot.notice(1, "site1")
    assert choice(bot, waiting_for_the_rope("start").roll("draw")) == PASS


def test_it_stops_waiting_for_a_teammate_who_never_comes(bot):
    table = waiting_for_the_rope("path6")
    for _ in range(5):
        table.move(choice(bot, table.roll(2)).to).stay()
    assert choice(bot, table.roll("draw")) == Take(1, "rope")


@pytest.mark.parametrize("holder_at", ["path4", "start"])
def test_it_fetches_every_tool_from_a_teammate_who_never_uses_them(bot, holder_at):
    table = island("site1", holder_at, hands=["", BOULDER_TOOLS], **BOULDER_LAST)
    for _ in range(6):
        table.move(choice(bot, table.roll(2)).to).stay()
    for _ in range(3):
        take = choice(bot, table.roll("draw"))
        assert isinstance(take, Take)
        table.act("take", holder=take.holder, card=take.card)
        if table.state.phase == "roll":
            table.stay()
    assert table.state.phase == "clear"


def test_it_draws_while_the_pile_is_tall(expert):
    table = island("site1", "start", hands=["shovel crowbar", "rope"], sites=BOULDER_OPEN)
    assert choice(expert, table.roll("draw")) == DRAW


def test_a_backpack_is_saved_early_and_spent_when_time_is_short(expert):
    class Thrifty(Planner):
        """How early counts as early is fitted, so this one has the declared weights."""

        style = Style()

    def arriving():
        return island("path2", "path3", hands=["shovel crowbar backpack", "rope"])

    assert choice(Thrifty(), arriving().roll(2).move("site1")) == PASS
    hurried = late_in_the_game(arriving(), seconds_left=60).roll(2).move("site1")
    assert (0, "backpack") in choice(expert, hurried).cards
    assert (
        hint(expert, hurried)
        == "Use a Backpack, because that beats waiting for the real tool: Rope."
    )


def test_the_totem_goes_to_whoever_has_no_other_work(bot):
    table = island("path2", "site1", hands=["rope torch net snorkel", "shovel crowbar"])
    assert choice(bot, table.roll(2).move("site1").clear()) == Carry(1)
