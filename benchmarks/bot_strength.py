"""How well the bots play: the figures of docs/internals/performance.md.

usage: python benchmarks/bot_strength.py [PART...] [--games N] [--bot BOT] [--practice-seed N] [--released PYTHON]

The parts whose names begin with "practised" measure that bot, which practises afresh. They need the yardstick, as
engine_speed.py does. The other parts measure `--bot`.

It exits 1 if a target is missed. Ctrl-C ends a part early, and its figures are then of the games so far.
"""

import argparse
import os
import runpy
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from engine_speed import SHARED, seconds_each
from other_release import OtherRelease

import linework
from linework.engine.bots import make_bot, practise
from linework.engine.core.game.series import Series
from linework.engine.simulation import simulate
from linework.engine.simulation.intervals import share_of

Z = 1.96
ROUND = 20
"""The games between two timings of the yardstick."""
CITIES = "hexford,evenden,trigate,great-hexford,cities/sixpenny"
Rival = Callable[[int], Any]


@dataclass
class Played:
    """A finished game, with the seat of the bot that is measured, and the CPU time of each of its choices."""

    state: linework.State
    seat: int
    seconds: list[float]


def play(game: linework.Game, spec: str, rival: Rival, seed: int, seat: int) -> Played:
    played = Played(state := game.start(seed), seat, [])
    bots = [make_bot(spec, 2 * seed) if each == seat else rival(2 * seed + 1) for each in range(game.players)]
    while not state.is_over:
        player = state.to_act[0]
        has_choice, started = len(state.legal_moves(player)) > 1, process_time()
        move = bots[player].move_in(state, player)
        if player == seat and has_choice:
            played.seconds.append(process_time() - started)
        state.play(move, player)
    return played


def series(
    game: linework.Game, given: argparse.Namespace, games: int, rival: Rival, *, rotate: bool = True
) -> list[Played]:
    make_bot(given.bot).choose(game.start(0).view())  # compiles
    played = []
    with suppress(KeyboardInterrupt):
        for seed in range(given.games or games):
            played.append(play(game, given.bot, rival, seed, seed % game.players if rotate else 0))
    return played


def mean(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {Z * stdev(values) / sqrt(len(values)):.1f}"


def pace(games: list[Played]) -> str:
    seconds = sorted(each for game in games for each in game.seconds)
    return f"{1000 * fmean(seconds):.0f} ms a choice, 99% within {1000 * seconds[len(seconds) * 99 // 100]:.0f}"


def wins(title: str, played: list[Played], **formulas: str) -> float:
    """A tie counts half. The interval is Wilson's."""
    share, n = fmean((each.seat in each.state.winners) / len(each.state.winners) for each in played), len(played)
    interval = "{0.low:.0%} to {0.high:.0%}".format(share_of(share, n))
    figures = {"lead": [each.state.lead(each.seat) for each in played]}
    for name, formula in {"score": "score(player)", **formulas}.items():
        figures[name] = [each.state.evaluate(formula, each.seat) for each in played]
    others = ", ".join(f"{name} {mean(list(map(float, values)))}" for name, values in figures.items())
    print(f"{title}, {n} games: wins {share:.0%} ({interval}), {others}, {pace(played)}", flush=True)
    return share


def plain_london(**options: bool) -> linework.Game:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "plain.yaml")).write_text("format: 2\nextends: london\nheuristic: remove\n", "utf-8")
        return linework.load(path, options=options)


def solo(given: argparse.Namespace, title: str, **options: bool) -> float:
    played = series(plain_london(**options), given, 300, make_bot)
    scores = [float(each.state.scores[0]) for each in played]
    print(f"{title}, {len(played)} games: {mean(scores)} points, {pace(played)}", flush=True)
    return fmean(scores)


def against_greedy(given: argparse.Namespace, name: str) -> bool:
    played = series(linework.load(name, players=2), given, 100, lambda seed: make_bot("greedy", seed))
    return wins(f"{name}, against greedy", played) >= 0.75


def metromania(given: argparse.Namespace) -> bool:
    if not given.released:
        return against_greedy(given, "metromania")
    rival = OtherRelease(given.released, "metromania", "search")
    played = series(linework.load("metromania", players=2), given, 100, lambda _: rival)
    formulas = {"unplaced markers": "count(player.hand)", "trips": "count(t for t in trips if t.route.exists)"}
    return wins("metromania, against the released search", played, **formulas) >= 0.75


def seats(given: argparse.Namespace) -> bool:
    for city in given.cities.split(","):
        game = linework.load("metromania", players=2, map=city)
        wins(f"{city}, first seat", series(game, given, 100, lambda seed: make_bot(given.bot, seed), rotate=False))
    return True


def practised(given: argparse.Namespace, game: linework.Game, title: str) -> tuple[float, float]:
    """Gives the mean score alone or the share of wins against `greedy`, and a game's cost in yardstick games."""
    with TemporaryDirectory() as os.environ["LINEWORK_HOME"]:
        seconds = seconds_each(lambda: practise(game, given.practice_seed), 1)
    bot, games = f"practised:seed={given.practice_seed}", given.games or 300
    seatings = [[bot]] if game.players == 1 else [[bot, "greedy"], ["greedy", bot]]
    yardstick, chooser = runpy.run_path(str(SHARED / "london/yardstick.py"))["play"], Random(1)
    Series(game).play(range(1), seatings)  # compiles
    played, times, costs = Series(game), [], []
    for first in range(0, games, ROUND):
        seeds, started = range(first, min(first + ROUND, games)), process_time()
        played.play(seeds, seatings)
        times.append((process_time() - started) / len(seeds))
        costs.append(times[-1] / seconds_each(lambda: yardstick(chooser), 300))
    if game.players == 1:
        scores = list(map(float, map(sum, zip(*(played.points(row, 0) for row in played.rows), strict=True))))
        result, said = fmean(scores), f"{mean(scores)} points"
    else:
        result = fmean((number % 2 in seats) / len(seats) for number, seats in enumerate(played.winners))
        said = "wins {0:.0%} ({1.low:.0%} to {1.high:.0%})".format(result, share_of(result, games))
    cost = f"{1000 * fmean(times):.0f} ms or {median(costs):.0f} yardstick games a game"
    practice = f"{practise(game, given.practice_seed).games:,} games of practice in {seconds:.1f} s"
    print(f"{title}, practised, {games} games: {said}, {cost}, after {practice}", flush=True)
    return result, median(costs)


def practised_alone(given: argparse.Namespace, title: str, points: int, yardsticks: int, **options: bool) -> bool:
    score, cost = practised(given, plain_london(**options), title)
    return score >= points and cost <= yardsticks


def practised_against_greedy(given: argparse.Namespace, name: str) -> bool:
    return practised(given, linework.load(name, players=2), f"{name}, against greedy")[0] >= 0.7


def default_backend(given: argparse.Namespace) -> bool:
    """A short search on a game that has just been loaded, where the default has to choose between the back ends."""

    def seconds(backend: str | None) -> float:
        game = linework.load("london")
        return seconds_each(lambda: simulate(game, 100, bots="search:1000", seed=1, jobs=1, backend=backend), 1)

    ratio = median(seconds(None) / seconds("wasm") for _ in range(3))
    print(f"search:1000 takes {ratio:.2f} x as long by default as with --backend wasm", flush=True)
    return ratio < 1.5


PARTS: dict[str, Callable[[argparse.Namespace], bool]] = {
    "london": lambda given: solo(given, "london") >= 157,
    "modules": lambda given: solo(given, "london with objectives and powers", objectives=True, powers=True) >= 180,
    "metromania": metromania,
    "wayleave": lambda given: against_greedy(given, "wayleave"),
    "byways": lambda given: against_greedy(given, "byways"),
    "seats": seats,
    "backend": default_backend,
    "practised-london": lambda given: practised_alone(given, "london", 150, 300),
    "practised-modules": lambda given: practised_alone(given, "both modules", 175, 600, objectives=True, powers=True),
    "practised-heuristic": lambda given: practised(given, linework.load("london"), "with its heuristic")[0] >= 150,
    "practised-metromania": lambda given: practised_against_greedy(given, "metromania"),
    "practised-wayleave": lambda given: practised_against_greedy(given, "wayleave"),
    "practised-byways": lambda given: practised_against_greedy(given, "byways"),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument(
        "--games", type=int, help="how many seeds, from 0 (default: 300, or 100 for --bot with a rival)"
    )
    parser.add_argument("--bot", default="search")
    parser.add_argument("--practice-seed", type=int, default=0)
    parser.add_argument("--released", metavar="PYTHON", help="the Python of an environment that has release 0.1.0")
    parser.add_argument("--cities", default=CITIES, help="the maps for `seats`")
    given = parser.parse_args()
    if (given.games is not None and given.games < 2) or not set(given.parts) <= set(PARTS):
        parser.error(f"give 2 or more games, and parts from: {', '.join(PARTS)}")
    missed = [part for part in given.parts or PARTS if not PARTS[part](given)]
    for part in missed:
        print(f"Missed: {part}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
