"""Which standard a game's decisions are held to."""

from functools import cached_property

from volcano.island.challenges.pacer import Pacer
from volcano.island.coach.glance import Glance
from volcano.island.coach.par import PacedPlayouts, ParGlance
from volcano.island.coach.playout import play_plainly
from volcano.island.coach.terrain import Terrain
from volcano.island.coach.trial import Trial
from volcano.island.state import Options, State


class Judge:
    """It keeps what one game's decisions can share."""

    def __init__(self, options: Options) -> None:
        self._options = options
        # The pacer takes every obstacle to hide a totem, and minds no clock.
        paced = options.par and options.players == 1 and set(options.mysteries) == {"totem"}
        self._pacer = Pacer(options.board) if paced and options.scale is None else None
        self._play = PacedPlayouts(self._pacer).play if self._pacer else play_plainly

    @cached_property
    def _terrain(self) -> Terrain:
        return Terrain(self._options.board, self._options.players)

    def glance(self, state: State) -> Glance:
        return ParGlance(state, self._pacer) if self._pacer else Glance(state)

    def trial(self, state: State, seed: int) -> Trial:
        return Trial(state, self._terrain, seed, self._play)
