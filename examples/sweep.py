"""Is Freaky fair for two, and what if the die had another Tiki?"""

from volcano.lab import simulate

# Worker processes may import this file, so the work stays under this line.
if __name__ == "__main__":
    simulation = simulate(
        "island",
        players=2,
        level=["easy", "freaky"],
        die=["unchanged", "+tiki1"],
        compare="die",
        games=25,  # 2,000 would narrow each interval to about two points either way
        seed=1,
    )
    for result in simulation.results:
        level, die, wins = result.setting["level"], result.setting["die"], result.team
        print(f"{level:7} die {die:10} wins {wins.rate:4.0%} ({wins.low:.0%} to {wins.high:.0%})")
        for change in result.differences[:1]:
            print(f"  game by game, {change.low * 100:+.0f} to {change.high * 100:+.0f} points")
