"""One game at a terminal, from the first line to the last."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from msgspec.structs import replace
from rich.console import Console
from rich.text import Text

from volcano import api
from volcano.core.bot import Bot, Companion, Talker
from volcano.core.checks import typed_number
from volcano.core.errors import BadFile
from volcano.core.game import Action
from volcano.core.match import Match, game_of, names_of, state_of, steps_of, time_of
from volcano.core.names import Names
from volcano.core.screen import SLOTS, Question, Screen, coloured, numbered, vocabulary
from volcano.core.text import Phrase, text, when
from volcano.terminal.clock import TableClock
from volcano.terminal.console import words
from volcano.terminal.keyboard import Keyboard
from volcano.terminal.prompt import Prompt
from volcano.terminal.story import heading

# The longest wait between looks at the clock, in milliseconds.
_GLANCE = 200
# A line of text needs less time than an animation. With a clock, the game's own delay is kept.
_UNTIMED_DELAY = 1100
_COMMANDS = {"b": "board", "h": "hint", "p": "pause", "s": "save", "q": "quit", "?": "help"}


class _Quit(Exception):
    pass


class Sitting:
    def __init__(
        self,
        match: Match,
        bots: Mapping[int, Bot],
        names: Sequence[str],
        console: Console,
        keyboard: Keyboard,
        *,
        fast: bool = False,
        save: Path | None = None,
    ) -> None:
        self._match, self._game, self._bots, self._names = match, game_of(match), bots, names
        self._console, self._keyboard, self._file = console, keyboard, save
        # Piped input is a script: it waits for no bot, and is read only when there is a question.
        self._fast = fast or not keyboard.interactive
        self._yours = [seat for seat in range(len(names)) if seat not in bots]
        self._screen: Screen = resolve_name(self._game.screen)(names, console.width)
        self._own_words = vocabulary(f"{self._game.name}_terminal")
        urgent_ms = self._game.timing.urgent_ms if self._game.timing else 0
        self._prompt = Prompt(console, keyboard.interactive, urgent_ms)
        self._clock = TableClock(match, keyboard.now)
        self._told = len(steps_of(match))
        self._observed = dict.fromkeys(bots, 0)
        self._question: Question | None = None
        self._offered_skip = False

    def play(self) -> None:
        try:
            self._welcome()
            while self._match.outcome is None:
                self._next()
            self._farewell()
        except (EOFError, _Quit):
            if self._match.outcome is None:
                self._say(words("left"))
        finally:
            if self._file is not None:
                self._write(self._file)
                self._say(words("saved", path=str(self._file)))
            self._prompt.close()

    def _welcome(self) -> None:
        game, view = self._game, self._view()
        self._say(heading(game, self._screen, state_of(self._match).options), "bold")
        self._say(self._own_words("goal"))
        self._say(words("you_are", seats=self._yours))
        self._say(words("commands", context=when(game.timing, "timed")), "dim")
        if game.timing is not None:
            self._console.print("", self._screen.board(view), sep="\n")
            if game.timing.pause in self._match.legal(None):  # a saved game waits for its player
                self._match.play(None, game.timing.pause)

    def _farewell(self) -> None:
        outcome = self._match.outcome
        assert outcome is not None
        if self._game.team is None:
            self._say(
                words("result", context=when(self._yours[0] in outcome.winners, "won")), "bold"
            )
        while self._keyboard.interactive and self._file is None:
            if self._listen(Text(words("ask.leave"))) == "":
                return

    def _next(self) -> None:
        to_act, timing = self._match.to_act, self._game.timing
        if not to_act and timing is not None:
            waiting = timing.start in self._match.legal(None)
            press = timing.start if waiting else timing.resume
            asked = Text(self._own_words("start") if waiting else words("ask.resume"))
            if self._listen(asked) is not None:
                self._act(None, press)
        elif (seat := next((seat for seat in to_act if seat in self._yours), None)) is not None:
            self._ask(seat)
        else:
            self._let_bot_act(to_act[0])

    def _ask(self, seat: int) -> None:
        question = self._question = self._screen.question(self._match.view(seat))
        choices = {str(number): choice for number, choice in question.choices.items()}
        if len(choices) == 1:
            choices[""] = next(iter(choices.values()))
        self._console.print()
        if question.picture is not None:
            self._console.print(question.picture)
        while seat in self._match.to_act:
            typed = self._listen(question.prompt)
            if typed is None:
                continue
            # Digits may be of any script.
            if choice := choices.get(str(typed_number(typed) or typed)):
                self._act(seat, choice.action)
                break
            numbers = sorted(question.choices)
            context = when(len(numbers) == 1, "forced") if typed else "blank"
            self._say(words("choose", typed=typed[:40], context=context, ranges=_ranges(numbers)))
        self._question = None

    def _let_bot_act(self, seat: int) -> None:
        state, bot = state_of(self._match), self._bots[seat]
        delay = self._game.bot_delay(state) if self._game.timing else _UNTIMED_DELAY
        due = self._clock.now() + delay
        out = not set(self._yours) & set(self._game.still_in(state))
        if out and not self._fast and not self._offered_skip:
            self._offered_skip = True
            self._say(words("skip"), "dim")
        while not self._fast and self._match.to_act and self._clock.now() < due:
            typed = self._listen(None, due)
            self._fast = out and typed is not None
            if typed and not out:
                self._say(words("wait"), "dim")
        if seat not in self._match.to_act:
            return
        events = self._match.events(seat, self._observed[seat])
        self._observed[seat] += len(events)
        bot.observe(events)
        view = self._match.view(seat)
        action = bot.choose(view)
        if isinstance(bot, Talker) and (remark := bot.remark(view, action)):
            self._say(words("remark", seat=seat, words=_spoken(remark)), "italic")
        self._clock.skip_to(due)
        self._act(seat, action)

    def _act(self, seat: int | None, action: Action) -> None:
        """Plays the action, unless the clock got there first."""
        now = self._clock.catch_up()
        if action in self._match.legal(seat):
            self._match.play(seat, action, now)
            if self._file is not None:  # a closed window gives no time to save
                with suppress(BadFile):  # the last save reports it
                    self._write_log(self._file)
        self._tell_news()

    def _tell_news(self) -> None:
        for step in steps_of(self._match)[self._told :]:
            self._told += 1
            for told in self._game.tell(step, self._yours[0], self._yours):
                if line := self._screen.tell(told):
                    self._prompt.close()
                    self._console.print(line)

    def _listen(self, question: Text | None, until: int | None = None) -> str | None:
        """A typed line. None if it was a command, if `until` came, or if the clock stepped in."""
        before = self._match.to_act
        while True:
            now = self._clock.catch_up()
            self._tell_news()
            if self._match.to_act != before or (until is not None and now >= until):
                return None
            if question is not None:
                self._prompt.show(question, self._time_left(now))
            limits = (now + _GLANCE, until, self._match.deadline)
            wait = min(limit for limit in limits if limit is not None) - now
            if (typed := self._keyboard.read(wait / 1000)) is not None:
                self._prompt.close(typed)
                return None if self._obey(typed) else typed

    def _time_left(self, now: int) -> int | None:
        timing, state = self._game.timing, state_of(self._match)
        if timing is None or state.outcome is not None:
            return None
        return self._screen.clock_ms(self._game.view(timing.advance(state, now), None))

    def _obey(self, typed: str) -> bool:
        word, _, rest = typed.partition(" ")
        word = unicodedata.normalize("NFKC", word).lower().replace("؟", "?")
        match _COMMANDS.get(word, word):
            case "quit" | "exit":
                raise _Quit
            case "help":
                self._say(self._own_words("rules"))
                self._say(words("commands", context=when(self._game.timing, "timed")), "dim")
            case "board":
                self._console.print(self._screen.board(self._view()))
            case "hint":
                self._hint()
            case "pause" if (timing := self._game.timing) is not None:
                self._act(None, timing.pause if self._match.to_act else timing.resume)
            case "save":
                self._save(rest.strip())
            case _:
                return False
        return True

    def _hint(self) -> None:
        if self._question is None:
            self._say(words("no_hint"), "dim")
            return
        seat = next(seat for seat in self._match.to_act if seat in self._yours)
        coach = api.bot(self._game.name, "expert")
        if not isinstance(coach, Companion):
            self._say(text("errors.no_hints"), "dim")
            return
        levels: dict[type, str] = {kind: name for name, kind in self._game.bots().items()}
        coach.meet([levels.get(type(self._bots.get(n))) for n in range(len(self._names))])
        coach.observe(self._match.events(seat))
        action, reason = coach.advise(self._match.view(seat))
        for number, choice in self._question.choices.items():
            if choice.action == action:
                self._console.print(words("hint"), numbered(number, choice.label))
        self._say(_spoken(reason))

    def _save(self, name: str) -> None:
        free = (Path(f"{self._game.name}-{number}.json") for number in count(1))
        path = Path(os.path.expanduser(name.strip("\"'"))) if name else self._file  # noqa: PTH111
        path = path or next(path for path in free if not os.path.lexists(path))
        try:
            if path != self._file and os.path.lexists(path):
                raise BadFile(words("exists", path=str(path)))
            self._write(path)
        except BadFile as problem:
            self._say(str(problem), "red")
        else:
            self._file = path
            if self._match.outcome is None:
                self._say(words("saving", path=str(path)))

    def _write(self, path: Path) -> None:
        now, timing = self._clock.catch_up(), self._game.timing
        if timing is not None and self._match.to_act and now > time_of(self._match):
            self._match.play(None, timing.tick, now)
        self._write_log(path)

    def _write_log(self, path: Path) -> None:
        options, steps = state_of(self._match).options, steps_of(self._match)
        saved = names_of(self._match)
        names = Names(self._names, saved.earlier if saved else ())
        Match(self._game, options, None, steps, names).save(path)

    def _view(self) -> Any:
        """Without the choices, whose numbers belong to a question."""
        return replace(self._match.view(self._yours[0]), legal=[])

    def _say(self, sentence: str, style: str = "") -> None:
        self._prompt.close()
        for line in sentence.split("\n"):
            self._console.print(coloured(line, self._names, style))


def _spoken(phrase: Phrase) -> str:
    return text(phrase.key, phrase.values, SLOTS)


def _ranges(numbers: Sequence[int]) -> list[str]:
    """[1, 4, 5, 6] is ["1", "4-6"]."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return [str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True)]
