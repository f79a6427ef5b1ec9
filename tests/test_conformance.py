"""What holds for every game in the registry, over random options and random play."""

import copy
import json
from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import volcano
from tests.subjects import SUBJECTS
from volcano.api import from_record
from volcano.core import referee
from volcano.core.bot import LEVEL_NAMES
from volcano.core.match import encoded, state_of, steps_of, time_of
from volcano.registry import GAMES

SEEDS = st.integers(0, 2**32)
# An island with no clock can go on for ever.
MOST_ENTRIES = 400


def for_every_game(examples):
    def decorate(test):
        seeded = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
        return pytest.mark.parametrize("game", GAMES)(seeded(given(data=st.data())(test)))

    return decorate


def begin(game, data):
    options, seed = data.draw(SUBJECTS[game].options), data.draw(SEEDS)
    return volcano.new(game, seed=seed, **options), Random(seed)


def viewers(match):
    return [None, *range(state_of(match).players)]


def play_once(game, match, random):
    """Any entry that the rules allow, after a little time. Now and then the clock is pressed."""
    presses = match.legal(None)
    if match.to_act and not (presses and random.random() < 0.05):
        seat = random.choice(match.to_act)
        action = SUBJECTS[game].choose(match.view(seat), random)
    else:
        seat, action = None, random.choice(presses)
    at = time_of(match) + random.randrange(4000)
    if match.deadline is not None and at >= match.deadline:
        seat, action, at = None, GAMES[game].timing.tick, match.deadline
    match.play(seat, action, at)


def positions(game, match, random):
    """Yields before every entry, and once more at the end."""
    for _ in range(MOST_ENTRIES):
        if match.outcome is not None:
            break
        yield
        play_once(game, match, random)
    yield


def played(game, data):
    match, random = begin(game, data)
    for _ in positions(game, match, random):
        pass
    return match


def attempt(rules, state, seat, action):
    """The reason for which an action is refused, or None."""
    try:
        referee.play(rules, state, 0, seat, action, None)
    except volcano.VolcanoError as refusal:
        return str(refusal)
    return None


def test_every_game_has_a_subject():
    assert SUBJECTS.keys() == GAMES.keys()


@for_every_game(30)
def test_cards_and_tiles_are_conserved(game, data):
    match, random = begin(game, data)
    box = Counter(SUBJECTS[game].pieces(match))
    assert box
    for _ in positions(game, match, random):
        assert Counter(SUBJECTS[game].pieces(match)) == box


@for_every_game(30)
def test_play_never_sticks_and_exactly_the_seats_to_act_have_actions(game, data):
    match, random = begin(game, data)
    for _ in positions(game, match, random):
        assert bool(match.to_act or match.legal(None)) == (match.outcome is None)
        assert list(match.to_act) == sorted(match.to_act) == match.view().to_act
        assert match.view().legal == []
        for seat in viewers(match)[1:]:
            legal = match.legal(seat)
            assert bool(legal) == (seat in match.to_act)
            assert len(set(legal)) == len(legal)
            assert match.view(seat).legal == list(legal)


@for_every_game(10)
def test_every_legal_action_can_be_played_in_either_form(game, data):
    match, random = begin(game, data)
    for _ in positions(game, match, random):
        for seat in viewers(match) if random.random() < 0.1 else ():
            for action in match.legal(seat):
                one, other = copy.copy(match), copy.copy(match)
                one.play(seat, action)
                other.play(seat, json.loads(msgspec.json.encode(action)))
                assert state_of(one) == state_of(other)


@for_every_game(30)
def test_a_replay_equals_the_game(game, data):
    match = played(game, data)
    replay = from_record(json.loads(encoded(match)))
    assert encoded(replay) == encoded(match)
    assert (replay.outcome, replay.deadline) == (match.outcome, match.deadline)
    for seat in viewers(match):
        assert (replay.view(seat), replay.events(seat)) == (match.view(seat), match.events(seat))


@for_every_game(15)
def test_a_view_holds_no_history(game, data):
    """Every list in a view has a bound that the box sets, however long the game has been."""
    match, random = begin(game, data)
    for _ in positions(game, match, random):
        view = match.view(random.choice(viewers(match)))
        for name, value in msgspec.structs.asdict(view).items():
            if isinstance(value, list | tuple | dict):
                assert len(value) <= SUBJECTS[game].longest.get(name, 10), name


@for_every_game(20)
def test_every_event_can_be_told_and_comes_once(game, data):
    match, random = begin(game, data)
    seat, heard = random.choice(viewers(match)), []
    for _ in positions(game, match, random):
        heard += match.events(seat, since=len(heard))
    assert heard == copy.copy(match).events(seat)
    for step in steps_of(match):
        for told in GAMES[game].tell(step, seat, None):
            sentence = told.sentence(game)
            assert sentence.endswith((".", "!"))
            assert not set(sentence) & set("{}[]")


@for_every_game(20)
def test_only_the_entries_that_a_game_calls_secret_are_told_differently(game, data):
    rules, match = GAMES[game], played(game, data)
    for step in steps_of(match):
        tellings = [rules.events(step, seat) for seat in viewers(match)]
        assert isinstance(step.action, rules.secret_entries) or tellings[1:] == tellings[:-1]


@for_every_game(30)
def test_a_secret_changes_nothing_for_anyone_else(game, data):
    rules, subject = GAMES[game], SUBJECTS[game]
    match, random = played(game, data), Random(data.draw(SEEDS))
    ours = steps_of(match)[: random.randint(1, len(steps_of(match)))]
    actions, keeper = subject.with_other_secret(ours, random)
    state, others = ours[0].before, [s for s in viewers(match) if s is None or s != keeper]
    for number, (our, action) in enumerate(zip(ours, actions, strict=True)):
        if state.chance_due:
            their = referee.settle(rules, state, our.at, rules.verify(state, None, action))
        else:
            now = ours[number - 1].at if number else 0
            their = referee.play(rules, state, now, our.seat, action, our.at)
        state = their.after
        assert rules.bot_delay(state) == rules.bot_delay(our.after)
        for seat in others:
            assert rules.view(state, seat) == rules.view(our.after, seat)
            assert rules.events(their, seat) == rules.events(our, seat)
            if not state.chance_due and random.random() < 0.1:
                for probe in random.sample(subject.probes, 20):
                    assert attempt(rules, state, seat, probe) == attempt(
                        rules, our.after, seat, probe
                    )


@pytest.mark.parametrize("game", GAMES)
def test_the_other_secret_really_differs(game):
    match, random = volcano.new(game, seed=0), Random(0)
    for _ in range(6):
        play_once(game, match, random)
    actions, _ = SUBJECTS[game].with_other_secret(steps_of(match), random)
    assert actions != [step.action for step in steps_of(match)]


@for_every_game(15)
def test_what_is_not_legal_is_refused_and_changes_nothing(game, data):
    match, random = begin(game, data)
    untouched, its_random = copy.copy(match), copy.copy(random)
    meddler = Random(data.draw(SEEDS))
    for _ in positions(game, match, random):
        seat = meddler.choice([*viewers(match), *match.to_act * 3])
        probe = meddler.choice(SUBJECTS[game].probes)
        if probe not in match.legal(seat):
            later = min(time_of(match) + 500, (match.deadline or 2**53) - 1)
            with pytest.raises(volcano.VolcanoError, match=r"^[A-Z].*[.?]$"):
                match.play(seat, probe, later)
    for _ in positions(game, untouched, its_random):
        pass
    assert encoded(match) == encoded(untouched)


@pytest.mark.parametrize("level", ["random", "rookie", "steady", "expert"])
@for_every_game(4)
def test_every_bot_gives_legal_actions_whose_chances_add_up_to_one(game, level, data):
    match, random = begin(game, data)
    seat, heard = random.choice(viewers(match)[1:]), 0
    with_memory = volcano.bot(game, level, seed=0)
    for _ in positions(game, match, random):
        if seat in match.to_act and random.random() < 0.5:
            view, events = match.view(seat), match.events(seat, heard)
            heard += len(events)
            with_memory.observe(events)
            for bot in (with_memory, volcano.bot(game, level, seed=0)):
                actions, chances = zip(*bot.policy(view), strict=True)
                assert len(set(actions)) == len(actions)
                assert set(actions) <= set(view.legal)
                assert min(chances) >= 0
                assert sum(chances) == pytest.approx(1)
            assert with_memory.choose(view) in view.legal
            assert view == match.view(seat)


@pytest.mark.parametrize("game", GAMES)
def test_there_is_a_bot_for_each_level_that_a_table_can_seat(game):
    assert tuple(GAMES[game].bots()) == (*LEVEL_NAMES, *GAMES[game].characters)


@for_every_game(15)
def test_a_dealt_match_agrees_with_its_view_and_can_be_played_on(game, data):
    match, random = begin(game, data)
    for _ in positions(game, match, random):
        if random.random() < 0.15 or match.outcome is not None:
            seat = random.choice([*viewers(match), *match.to_act * 3])
            dealt = volcano.deal(view := match.view(seat), seed=random.randrange(100))
            assert dealt.view(seat) == view
            assert (dealt.to_act, dealt.outcome) == (match.to_act, match.outcome)
            for other in match.to_act:
                assert set(dealt.legal(other)) >= set(match.legal(other))
            for _ in range(20):
                if dealt.outcome is None:
                    play_once(game, dealt, random)
