"""The bots of one game, each fed its own seat's events and run where the host lets them think."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from volcano.core.bot import Bot, Companion, RandomBot, Talker
from volcano.core.game import Action, Step
from volcano.core.text import Phrase
from volcano.rooms.play.session import Session
from volcano.rooms.refusal import Refusal
from volcano.rooms.services import Services

log = logging.getLogger("volcano")
T = TypeVar("T")
COACH = "expert"
CUES_KEPT = 8
# A bot that has not been asked for this long is forgotten, and reads the log if it is again.
STEPS_KEPT = 200


class _Mind:
    def __init__(self, missed: int, seed: int) -> None:
        self.seed = seed
        self.bot: Bot | None = None
        # Entries from before it sat down, to be read from the store.
        self.missed = missed
        self.steps: list[Step] = []
        self.cues_heard = 0
        # Questions take turns, so that it hears of the game in order.
        self.busy = asyncio.Lock()


class Minds:
    def __init__(self, services: Services, code: str, session: Session) -> None:
        self._services = services
        self._code = code
        self._session = session
        self._minds: dict[tuple[int, str], _Mind] = {}
        self._supposed: list[Step] = []
        self._cues: list[tuple[int | None, Callable[[Talker], None]]] = []
        self._cues_made = 0
        self._advised: dict[int | None, int] = {}
        self._hints: dict[int, tuple[int, tuple[Action, Phrase]]] = {}

    def witness(self, steps: Sequence[Step]) -> None:
        if self._minds:
            for mind in self._minds.values():
                mind.steps += steps
            self._minds = {
                k: mind for k, mind in self._minds.items() if len(mind.steps) < STEPS_KEPT
            }

    def suppose(self, steps: Sequence[Step]) -> None:
        """From here on the bots choose as though those steps had been taken."""
        self._supposed += steps
        self.witness(steps)

    def tell(self, to: int | None, cue: Callable[[Talker], None]) -> None:
        """Passes on a player's wish or finger, to one seat's bot or all, before each thinks."""
        self._cues = [*self._cues, (to, cue)][-CUES_KEPT:]
        self._cues_made += 1

    async def choose(self, seat: int, level: str) -> tuple[Action, Phrase | None]:
        """The bot's action and what it says with it. A broken bot does not stop the game."""

        def decide(bot: Bot, view: Any) -> tuple[Action, Phrase | None]:
            action = bot.choose(view)
            if action not in view.legal:
                raise ValueError(f"{action} is not legal")
            return action, bot.remark(view, action) if isinstance(bot, Talker) else None

        state = self._supposed[-1].after if self._supposed else self._session.state
        view = self._session.game.view(state, seat)
        try:
            return await self._ask(seat, level, view, decide)
        except Exception:
            log.exception("Table %s: the %s bot failed, so chance plays once.", self._code, level)
            return RandomBot().choose(view), None

    def has_advised(self, seat: int | None) -> bool:
        """Whether a hint was asked for at the decision that the seat faces."""
        return self._advised.get(seat) == self._session.decision(seat)

    async def advise(self, seat: int, bots: Sequence[str | None]) -> tuple[Action, Phrase]:
        """Asking twice gives the same hint. `bots` is by seat, with None for a person's."""

        session = self._session
        # Where there is a clock, a pause changes the time left and so may change the advice.
        decision = session.entries if session.game.timing else session.decision(seat)

        self._advised[seat] = session.decision(seat)

        def advice(bot: Bot, view: Any) -> tuple[Action, Phrase]:
            if not isinstance(bot, Companion):
                raise Refusal("no_hints")
            if seat not in self._hints or self._hints[seat][0] != decision:
                bot.meet(bots)
                self._hints[seat] = decision, bot.advise(view)
            return self._hints[seat][1]

        view = self._session.game.view(self._session.state, seat)
        return await self._ask(seat, COACH, view, advice)

    async def _ask(self, seat: int, level: str, view: Any, question: Callable[[Bot, Any], T]) -> T:
        session, game = self._session, self._session.game
        mind = self._minds.get((seat, level))
        if mind is None:
            seed = self._services.random.getrandbits(64)
            mind = self._minds[seat, level] = _Mind(session.entries, seed)
            mind.steps += self._supposed
        steps, mind.steps = mind.steps, []
        missed, mind.missed = mind.missed, 0
        unheard, mind.cues_heard = self._cues_made - mind.cues_heard, self._cues_made
        cues = [cue for to, cue in self._cues[-unheard:] if unheard and to in (None, seat)]

        def think() -> T:
            bot = mind.bot = mind.bot or game.bots()[level](mind.seed)
            history = (*session.replay(entries[:missed]), *steps)
            bot.observe([event for step in history for event in game.events(step, seat)])
            if isinstance(bot, Talker):
                for cue in cues:
                    cue(bot)
            return question(bot, view)

        async with mind.busy:
            try:
                store = self._services.store
                entries = (await store.game(self._code, session.number))[1] if missed else []
                return await self._services.think(think)
            except Exception:
                self._minds.pop((seat, level), None)  # its memory now has a gap
                raise
