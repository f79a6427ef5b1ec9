"""Tip-Toe's coach: its highlights, its marks and its fresh deals."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec import to_builtins

import volcano
from benchmarks.marks import marks_by
from benchmarks.tiptoe_coach.playouts import PlayOuts
from tests.tiptoe.positions import Table, hidden
from volcano.core.match import steps_of
from volcano.core.text import WEB
from volcano.tiptoe import TIPTOE
from volcano.tiptoe.actions import Bid, Hide, Step
from volcano.tiptoe.bots.expert import Expert
from volcano.tiptoe.coach import COACH
from volcano.tiptoe.coach.grading import Grading
from volcano.tiptoe.coach.habits import HABITS


def played(*bots, seed=0, **options):
    match = volcano.new("tiptoe", seed=seed, players=len(bots), **options)
    made = [
        volcano.bot("tiptoe", bot, seed * 6 + seat) if isinstance(bot, str) else bot(seed)
        for seat, bot in enumerate(bots)
    ]
    volcano.play_out(match, made)
    return steps_of(match)


def highlights(steps, seat=0):
    return [each for _, found in COACH.highlights(steps, [seat], {}) for each in found]


def slips(steps):
    return [each for each in highlights(steps) if each.played.grade == "costly"]


def redealt(steps, seat, seed):
    """Each action passes the referee's checks."""
    table = Table(TIPTOE, steps[0].before)
    for step, action in zip(steps, COACH.redeal(steps, seat, Random(seed)), strict=True):
        if step.seat is None:
            table.chance(action)
        else:
            table.play(step.seat, **to_builtins(action))
    return table.steps


def seen_by(seat, steps):
    return [(TIPTOE.view(step.after, seat), TIPTOE.events(step, seat)) for step in steps]


def test_a_game_not_yet_begun_has_nothing_to_judge():
    assert list(COACH.highlights([], [0], {})) == [(1, [])]
    assert marks_by(COACH, []) == COACH.redeal([], 0, Random(0)) == []


def test_stepping_on_ones_own_trap_costs_the_whole_round():
    (slip,) = slips(hidden(".L", ".").bid(1).challenge().step((0, 1)).steps)
    # A certain win became an even last round.
    assert (slip.stake, slip.entry, slip.best.action) == (0.5, 4, Step(0, 0))
    assert str(slip.played.why) == "Player 1 hid a trap on this very tile."
    assert str(slip.best.why) == "Player 1 left this tile safe, so it cannot burn."


@pytest.mark.parametrize("players", [2, 4])
def test_a_hopeless_bid_is_named(players):
    (slip,) = slips(hidden("...L", *["...."] * (players - 1)).bid(4 * players).steps)
    assert slip.played.action == Bid(4 * players)
    assert str(slip.played.why).endswith("too big: Player 1 would have to step on their own trap.")


def test_a_challenge_is_praised_where_a_beginner_would_raise():
    table = hidden("..LL", "....").bid(1, 6).challenge()
    (find,) = highlights(table.steps)[-1:]
    assert (find.entry, find.played.grade, find.best) == (4, "best", find.played)
    assert str(find.played.why).startswith("A challenge is right")


def test_a_decision_is_judged_by_what_could_be_known():
    def first_seats(rival):
        return slips(hidden("...L", rival, rival).bid(9).challenge().step((0, 0), (1, 0)).steps)

    assert first_seats("....") == first_seats("LLLL") != []


def test_one_view_can_be_graded_alone():
    choices = Grading(hidden("....", "...L").bid(1, 2).seen_by(0)).choices()
    grades = {choice.action: choice.grade for choice in choices}
    assert grades[Bid(8)] == "costly" and "best" in grades.values()


@pytest.mark.parametrize(("players", "chaos"), [(2, True), (3, False), (4, True), (6, False)])
def test_a_highlight_grades_and_explains_every_legal_choice(players, chaos):
    steps = played(*["random"] * players, seed=5, chaos=chaos)
    spells = list(COACH.highlights(steps, range(players), {}))
    shares, found = [share for share, _ in spells], [each for _, some in spells for each in some]
    assert shares == sorted(shares) and shares[-1] == 1
    kinds = Counter(
        (h.seat, steps[h.entry].before.round, h.played.grade == "costly") for h in found
    )
    assert set(kinds.values()) == {1}
    for each in found:
        step = steps[each.entry]
        assert (step.seat, step.action) == (each.seat, each.played.action)
        assert tuple(c.action for c in each.choices) == TIPTOE.legal(step.before, each.seat)
        assert (each.best.grade, each.best.cost) == ("best", 0) and 0 < each.stake <= 1
        assert all(str(choice.why).endswith(".") for choice in each.choices)


# In some of each set of games, a hint that is drawn from the mix is not the best answer.
@pytest.mark.parametrize(
    "options", [{"players": 2}, {"players": 2, "chaos": True}, {"players": 3, "blinks": 3}]
)
def test_following_every_hint_is_never_a_mistake(options):
    for seed in range(10):
        match = volcano.new("tiptoe", seed=seed, **options)
        coach, rival = volcano.bot("tiptoe", "expert", seed), volcano.bot("tiptoe", "steady", seed)
        heard = 0
        while match.to_act:
            seat = match.to_act[0]
            coach.observe(news := match.events(0, heard))
            heard += len(news)
            view = match.view(seat)
            match.play(seat, rival.choose(view) if seat else coach.advise(view)[0])
        assert slips(steps_of(match)) == []


@pytest.mark.parametrize(("players", "lava"), [(2, 50), (3, 0), (3, 100), (4, 50)])
def test_a_fresh_deal_shows_the_seat_all_that_it_saw(players, lava):
    steps = played(*["random"] * players, seed=players, chaos=True, lava_percent=lava)
    for entries in [*range(1, len(steps), 9), len(steps)]:
        again = redealt(steps[:entries], 1, entries)
        assert seen_by(1, again) == seen_by(1, steps[:entries])
    assert [step.action for step in again] != [step.action for step in steps]


@pytest.mark.parametrize("players", [2, 3])
def test_a_fresh_deal_owes_nothing_to_the_real_one_and_believes_the_bids(players):
    def rivals_hides(word, bid):
        steps = hidden(word, *["...."] * (players - 1)).bid(bid).steps
        return [COACH.redeal(steps, 1, Random(seed))[0] for seed in range(60)]

    def traps(hides):
        return sum(hide.tiles.count("lava") for hide in hides)

    assert rivals_hides("....", 4) == rivals_hides("LL.L", 4)
    assert traps(rivals_hides("....", 4)) < traps(rivals_hides("....", 1))


def mean_score(bot, games=8):
    found = [marks_by(COACH, played(bot, "steady", seed=n))[0] for n in range(games)]
    return sum(each.score * each.weight for each in found) / sum(each.weight for each in found)


class Unvaried(Expert):
    def choose(self, view):
        return max(self.policy(view), key=lambda choice: choice[1])[0]


@pytest.mark.many_games
def test_the_score_rises_with_the_level_and_never_varying_is_not_perfect():
    rookie, steady, expert, unvaried = map(mean_score, ("rookie", "steady", "expert", Unvaried))
    assert rookie + 5 < steady < expert - 5 and unvaried < expert - 5


def test_marks_owe_nothing_to_what_rivals_hid():
    steps = played("steady", "rookie", "steady", chaos=True)
    assert marks_by(COACH, redealt(steps, 0, 1))[0] == marks_by(COACH, steps)[0]


def test_habits_are_counted_in_the_entries_that_count():
    steps = played("polly", "steady")
    own, other = marks_by(COACH, steps, lambda entry: steps[entry].seat == 0)
    hides = [step.action for step in steps if step.seat == 0 and isinstance(step.action, Hide)]
    trapped = sum("lava" in hide.tiles for hide in hides)
    assert other is None
    assert (own.habits["traps"].times, own.habits["traps"].chances) == (trapped, len(hides))
    assert own.habits["same_place"].times == own.habits["same_place"].chances == trapped - 1


def test_the_page_knows_each_habit():
    declared = (WEB / "games" / "tiptoe" / "trend.js").read_text("utf-8")
    assert tuple(re.findall(r"(\w+): \{ sound", declared)) == HABITS


def test_the_benchmarks_play_outs_tell_a_loss_from_a_lost_cause():
    steps = hidden(".L", ".").bid(3).challenge().step((0, 1)).steps
    assert PlayOuts(steps).loss(Step(0, 1), 20) == 0
    steps = hidden(".L", ".").bid(3).steps
    assert PlayOuts(steps).loss(Bid(3), 200) > 0.5
