"""Fits the real cities of the reference folder, mends two spoilt maps, and measures all on seeds that tuning never saw.

python benchmarks/fitted_cities.py [SEED [GAME...]]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import linework
from linework.engine.simulation import simulate

ROOT = Path(__file__).resolve().parent.parent
CITIES = Path(os.environ.get("LINEWORK_SHARED", ROOT.parent / "shared")) / "cities"
GAMES, PRACTISED_GAMES, FRESH_SEED = 2000, 600, 987_654


def run(*words: object) -> tuple[str, str]:
    began, used = time.perf_counter(), sum(os.times()[2:4])
    done = subprocess.run([sys.executable, "-m", "linework.cli", *map(str, words)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return (
        done.stdout + done.stderr,
        f"{time.perf_counter() - began:.0f} s ({sum(os.times()[2:4]) - used:.0f} s of CPU)",
    )


def london_figures(map: str) -> str:
    played = simulate(
        linework.load(map, options={"objectives": True}), GAMES, bots="greedy", seed=FRESH_SEED
    ).statistics
    rows = {row.name: row.items for row in played.rows}
    lines = [item.points.value for item in rows["line"]]
    hardest = min(rows["objective"], key=lambda item: item.pays.value)
    return (
        f"lines {max(lines) - min(lines):.2f} apart, hardest objective {hardest.pays.value:.1%} ({hardest.title}), "
        f"{played.forced_passes:.2f} forced passes, mean {played.scores.mean.value:.0f}"
    )


def first_seat(map: str, bot: str = "greedy") -> str:
    games = PRACTISED_GAMES if bot == "practised" else GAMES
    played = simulate(linework.load(map, players=2), games, bots=bot, seed=FRESH_SEED, trials=False).statistics
    wins = played.seats[0].wins
    return f"by {bot}, the first seat wins {wins.value:.1%} ± {100 * wins.margin:.0f}"


def for_two(game: str, seed: str) -> None:
    for city in ("london", "tokyo", "new-york"):
        map = f"{game}-{city}.yaml"
        seconds = run("new", "map", map, "--for", game, "--from", CITIES / city, "--fit", "--seed", seed)[1]
        print(f"{city} for {game}, in {seconds}\n  {run('validate', map)[0].strip()}", flush=True)
        print(f"  {first_seat(map, 'practised')}", flush=True)


def for_london(seed: str) -> None:
    print(f"published London: {london_figures('london')}")
    for city in ("london", "tokyo", "new-york", "gtfs"):
        map = f"fitted-{city}.yaml"
        told, seconds = run("new", "map", map, "--from", CITIES / city, "--fit", "--seed", seed)
        order = next(line for line in told.splitlines() if "rank correlation" in line).partition("real one by ")[2]
        kept = next(line for line in told.splitlines() if line.startswith("Interchanges"))
        print(f"{city}, in {seconds}: {order}\n  {kept}\n  {run('validate', map)[0].strip()}")
        print(f"  {london_figures(map)}", flush=True)
    for map, figures, budget in (
        (str(ROOT / "tests/engine/mapmaking/spoilt-london.yaml"), london_figures, ()),
        ("trigate", first_seat, ("--games", 400, "--trials", 45)),
    ):
        by_greedy = "--bot", "greedy", "--judge", "greedy", *budget
        seconds = run("tune", map, "-o", "tuned.yaml", "--force", *by_greedy, "--seed", seed)[1]
        print(f"{Path(map).stem}: {figures(map)}\n  tuned in {seconds}: {figures('tuned.yaml')}")


def main(seed: str = "0", *games: str) -> None:
    for game in games or ("london", "metromania", "wayleave"):
        for_london(seed) if game == "london" else for_two(game, seed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(*sys.argv[1:])
