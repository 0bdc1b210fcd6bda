"""How `linework simulate` scales: two jobs against one, and its memory at ten times the games.

Run it on a quiet machine with two cores or more: python benchmarks/scaling.py [GAME] [GAMES]
It exits with 1 if a target is missed. It needs a Unix, for each run's peak memory.
"""

import json
import os
import subprocess
import sys
from statistics import median
from typing import Any

LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.1
ROUNDS = 7
TIMINGS = ("seconds", "games_per_second", "workers")


def simulate(game: str, games: int, jobs: int, *more: str) -> tuple[dict[str, Any], float]:
    """The command's JSON, and the peak memory of its largest process in megabytes."""
    arguments = ["simulate", game, "--games", str(games), "--jobs", str(jobs), "--seed", "1", "--json", *more]
    arguments += ["--bot", "random"]
    with subprocess.Popen([sys.executable, "-m", "linework.cli", *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"linework {' '.join(arguments)} failed")
    return json.loads(output), usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    game = sys.argv[1] if len(sys.argv) > 1 else "london"
    games = int(sys.argv[2]) if len(sys.argv) > 2 else 300_000
    pairs = [(simulate(game, games, 1)[0], simulate(game, games, 2)[0]) for _ in range(ROUNDS)]
    speed_up = median(two["games_per_second"] / one["games_per_second"] for one, two in pairs)
    results = [{key: run[key] for key in run if key not in TIMINGS} for pair in pairs for run in pair]
    same = all(result == results[0] for result in results)
    _, small = simulate(game, games, 2)
    _, large = simulate(game, 10 * games, 2)
    figures = {
        "game": game,
        "games": games,
        "games_per_second_one_job": round(median(one["games_per_second"] for one, _ in pairs)),
        "games_per_second_two_jobs": round(median(two["games_per_second"] for _, two in pairs)),
        "speed_up": round(speed_up, 2),
        "same_results": same,
        "megabytes": round(small, 1),
        "megabytes_at_ten_times_the_games": round(large, 1),
        "memory_growth": round(large / small, 3),
    }
    print(json.dumps(figures, indent=2))
    sys.exit(0 if same and speed_up >= LEAST_SPEED_UP and large / small <= MOST_GROWTH else 1)


if __name__ == "__main__":
    main()
