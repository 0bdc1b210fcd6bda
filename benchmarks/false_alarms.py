"""How often `compare` finds a difference between a game and itself, when each side practises from seeds of its own.

usage: python benchmarks/false_alarms.py [GAME] [--comparisons N] [--games N]

It exits 1 if more than 9 comparisons in 100 call the difference in the score more than noise.
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import linework
from linework.engine.simulation import compare
from linework.engine.simulation.plan import LEARNERS

SMALL_GAME = Path(__file__).resolve().parents[1] / "tests/engine/simulation/small_games/market.yaml"
MOST_ALARMS = 0.09


def main(name: str, comparisons: int, games: int | None) -> int:
    game, alarms, differing, ignoring_luck = linework.load(name), 0, 0, 0
    for number in range(comparisons):
        seeds = [(2 * number + side) * LEARNERS for side in (1, 2)]
        found = compare(
            {"one": game, "other": game}, games, bots="practised", seed=number, practice_seeds=seeds, jobs=1
        )
        difference = found.versions[1].difference
        assert difference is not None
        total = difference.total
        alarms += total.beyond_noise
        differing += not total.same
        ignoring_luck += (
            total.difference.value**2 > (total.difference.margin or 0) ** 2 - (total.learning or 0) ** 2 + 1e-9
        )
    print(f"{alarms} false alarms in {comparisons} comparisons of {game.name}.")
    print(
        f"The sides played differently in {differing}. Without the luck in learning, {ignoring_luck} would be alarms."
    )
    return int(alarms > MOST_ALARMS * comparisons)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default=str(SMALL_GAME))
    parser.add_argument("--comparisons", type=int, default=100)
    parser.add_argument("--games", type=int)
    given = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ["LINEWORK_HOME"] = home  # the practice is not worth keeping
        sys.exit(main(given.game, given.comparisons, given.games))
