"""A Tip-Toe bot in one small class, measured against the built-in ones."""

import volcano


class Honest(volcano.Bot):
    """Sets no traps, bids no more than its own tiles, and doubts whoever bids more."""

    def policy(self, view):
        if view.phase == "hide":
            wanted = [hide for hide in view.legal if "lava" not in hide.tiles]
        elif view.phase == "bid":
            safe = view.tiles.count("safe")
            bids = [action for action in view.legal if getattr(action, "count", None) == safe]
            wanted = bids or [{"do": "challenge"}]
        else:
            wanted = [step for step in view.legal if step.owner == view.seat] or view.legal
        return [(action, 1 / len(wanted)) for action in wanted]


def win_rate(level, games=200):
    wins = 0
    for game in range(games):
        seat = game % 2  # each side opens half of the games
        bots = [volcano.bot("tiptoe", level, seed=game)]
        bots.insert(seat, Honest(seed=game))
        wins += seat in volcano.play_out(volcano.new("tiptoe", seed=game), bots).winners
    return wins / games


if __name__ == "__main__":
    for level in ("random", "rookie", "steady"):
        print(f"Honest wins {win_rate(level):.0%} against {level}")
