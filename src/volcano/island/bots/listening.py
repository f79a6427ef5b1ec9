"""What a bot has been asked, for as long as there is any sense in it."""

from volcano.island.bots.moving import Pointer
from volcano.island.view import View

# For how many rounds a pointed finger or a wish counts.
HEED_ROUNDS = 4


class Ear:
    """The latest finger or wish replaces any before it."""

    def __init__(self) -> None:
        # Wishes need a view to be understood, so they wait for the bot's turn.
        self._heard: list[tuple[int, str]] = []
        self._pointer: Pointer | None = None
        self._shunned: str | None = None
        self._since: int | None = None

    def notice(self, seat: int | None, place: str) -> None:
        self._heard, self._pointer, self._since = [], Pointer(seat, place), None

    def hear(self, seat: int, wish: str) -> None:
        self._heard.append((seat, wish))

    def heeded(self, view: View) -> tuple[Pointer | None, str | None]:
        """Where to go, and an obstacle to leave to others."""
        for seat, wish in self._heard:
            self._understand(view, seat, wish)
        self._heard = []
        if self._since is None:
            self._since = view.turns
        if view.turns >= self._since + HEED_ROUNDS * len(view.movers):
            self._pointer = self._shunned = None
        if self._pointer is not None and _is_done(view, self._pointer.place):
            self._pointer = None
        return self._pointer, self._shunned

    def _understand(self, view: View, seat: int, wish: str) -> None:
        board, me = view.board, view.active
        match wish.split():
            case ["place"] if view.carrying[me]:
                steps = board.paths.distances(view.movers[me])
                shrine = min(
                    (s for s in board.shrines if s not in view.filled), key=steps.__getitem__
                )
                self._pointer, self._shunned = Pointer(seat, shrine, asked=True), None
            case ["meet" | "go" | "bring", site, *cards] if set(cards) <= set(view.hands[me]):
                space = board.obstacle_spaces[int(site)]
                self._pointer, self._shunned = Pointer(seat, space, asked=True), None
            case ["avoid", site]:
                self._pointer, self._shunned = None, board.obstacle_spaces[int(site)]
            case ["alone"]:
                self._pointer = None
            case _:
                return
        self._since = None


def _is_done(view: View, place: str) -> bool:
    mysteries = {site.space: site.mystery for site in view.sites}
    # It stays at an obstacle, since whoever pointed may be on their way.
    done = mysteries[place] if place in mysteries else view.movers[view.active] == place
    return (
        bool(done) or place not in view.board.spaces or place in (view.board.temple, *view.filled)
    )
