"""The engine's speed, as ratios to the hand-written yardstick in the same run.

usage: python benchmarks/engine.py [ROUNDS]

The yardstick is london/yardstick.py under LINEWORK_SHARED (by default ../shared). The two sides take turns in short
rounds and the median ratio is reported, so that other load on the machine touches both alike.
"""

import json
import os
import random
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from big_map import big_map_text

import linework
from linework.engine.core.game.position import Position

SHARED = Path(os.environ.get("LINEWORK_SHARED", Path(__file__).resolve().parents[2] / "shared"))
Job = Callable[[], object]


def seconds_each(job: Job, times: int) -> float:
    began = time.process_time()
    for _ in range(times):
        job()
    return (time.process_time() - began) / times


def ratio(job: Job, times: int, baseline: Job, baseline_times: int, rounds: int) -> float:
    """The median of the job's time over the baseline's."""
    seconds_each(job, times)
    return statistics.median(seconds_each(job, times) / seconds_each(baseline, baseline_times) for _ in range(rounds))


def random_game(game: linework.Game) -> Callable[[], Position]:
    seeds = count()

    def play() -> Position:
        position = Position.start(game.machine, seed := next(seeds))
        position.play_out(seed)
        for player in range(game.players):
            position.score(player)
        return position

    return play


def moves_a_game(game: linework.Game) -> float:
    play = random_game(game)
    return statistics.mean(
        sum(each.kind == "move" for each in linework.State(game, play()).history()) for _ in range(200)
    )


def first_board(game: str) -> tuple[float, float]:
    """Seconds from the start of `linework play` to its first prompt, and its peak memory in MB."""
    command = [sys.executable, "-m", "linework.cli", "play", game, "--plain", "--no-save"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout is not None
        next(line for line in child.stdout if b"Choose" in line)
        seconds = time.perf_counter() - began
        status = Path(f"/proc/{child.pid}/status")
        peak = (
            next((line for line in status.read_text().splitlines() if "VmHWM" in line), "") if status.exists() else ""
        )
        child.kill()
    return seconds, int(peak.split()[1]) / 1024 if peak else float("nan")


def simulated_a_second() -> float:
    """What `linework simulate` reports for one core, statistics included."""
    command = [sys.executable, "-m", "linework.cli", "simulate", "london", "--games", "5000", "--jobs", "1", "--json"]
    return float(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["games_per_second"])


def main(rounds: int) -> None:
    yardstick, chooser = runpy.run_path(str(SHARED / "london/yardstick.py"))["play"], random.Random(1)

    def against_yardstick(job: Job, times: int) -> float:
        return ratio(job, times, lambda: yardstick(chooser), 600, rounds)

    london, metromania = linework.load("london"), linework.load("metromania", players=4)
    modules = linework.load("london", options={"objectives": True, "powers": True})
    print(f"yardstick: {1 / seconds_each(lambda: yardstick(chooser), 5000):,.0f} games a second")
    print(f"London, solo: {1 / against_yardstick(random_game(london), 200):.2f} x the yardstick's speed")
    ratios = (simulated_a_second() * seconds_each(lambda: yardstick(chooser), 10_000) for _ in range(7))
    print(f"London, solo, through `simulate`: {statistics.median(ratios):.2f} x")
    print(f"London, solo, both modules: {1 / against_yardstick(random_game(modules), 200):.2f} x")
    print(f"Metromania, four players: {against_yardstick(random_game(metromania), 8):.0f} yardstick games")
    for name, game in (("London", london), ("Metromania", metromania)):
        print(f"copying a state of {name}: {against_yardstick(game.start(1).copy, 20_000):.4f} yardstick games")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "big.yaml")
        path.write_text(big_map_text(), encoding="utf-8")
        began = time.perf_counter()
        big = linework.load("london", map=path)
        print(f"loading {len(big.board.points)} stations: {time.perf_counter() - began:.2f} s")
    per_game = ratio(random_game(big), 100, random_game(london), 200, rounds)
    print(f"a move on that map: {per_game * moves_a_game(london) / moves_a_game(big):.1f} x London's")
    for name in ("london", "metromania"):
        seconds, megabytes = map(statistics.median, zip(*(first_board(name) for _ in range(7)), strict=True))
        print(f"first board of {name}: {seconds:.2f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 25)
