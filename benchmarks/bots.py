"""How well the bots play: the figures of docs/bots.md. Run `python benchmarks/bots.py [PART...] [--games N]`."""

import argparse
import sys
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from time import process_time

import linework
from linework.engine.bots import make_bot

Z = 1.96


@dataclass
class Played:
    """A finished game, with the seat, the number of moves and the CPU time of the bot that is measured."""

    state: linework.State
    seat: int
    moves: int
    seconds: float


def play(game: linework.Game, spec: str, rival: str, seed: int) -> Played:
    seat, state = seed % game.players, game.start(seed)
    bots = [make_bot(spec if each == seat else rival, seed * game.players + each) for each in range(game.players)]
    played = Played(state, seat, 0, 0.0)
    while not state.is_over:
        player = state.to_act[0]
        view, started = state.view(player), process_time()
        move = bots[player].choose(view)
        if player == seat:
            played.moves += 1
            played.seconds += process_time() - started
        state.play(move, player)
    return played


def mean_with_interval(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {Z * stdev(values) / sqrt(len(values)):.1f}"


def wilson_interval(share: float, games: int) -> str:
    centre, half = share + Z**2 / (2 * games), Z * sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
    return " to ".join(f"{end / (1 + Z**2 / games):.0%}" for end in (centre - half, centre + half))


def pace(games: list[Played]) -> str:
    return f"{1000 * sum(each.seconds for each in games) / sum(each.moves for each in games):.2f} ms a move"


def london(spec: str, games: int) -> tuple[float, float]:
    game = linework.load("london")
    played = [play(game, spec, spec, seed) for seed in range(games)]
    scores = [float(each.state.scores[0]) for each in played]
    print(f"London, {spec}, {games} games: {mean_with_interval(scores)} points, {pace(played)}", flush=True)
    return fmean(scores), fmean(each.seconds / each.moves for each in played)


def metromania(spec: str, games: int) -> tuple[float, float]:
    """The share of games that the bot wins against greedy, a tie counting half, and of lines that it completes."""
    game = linework.load("metromania", players=2)
    played = [play(game, spec, "greedy", seed) for seed in range(games)]
    wins = fmean((each.seat in each.state.winners) / len(each.state.winners) for each in played)
    leads = [float(each.state.scores[each.seat] - each.state.scores[1 - each.seat]) for each in played]
    complete = [50.0 * each.state.evaluate("player.complete_lines", each.seat) for each in played]
    print(
        f"Metromania, {spec} against greedy, {games} games: wins {wins:.1%} ({wilson_interval(wins, games)}),",
        f"leads by {mean_with_interval(leads)}, completes {mean_with_interval(complete)}% of its lines, {pace(played)}",
        flush=True,
    )
    return wins, fmean(complete) / 100


def london_targets(games: int) -> dict[str, bool]:
    london("random", games)
    (greedy, _), (search, seconds) = london("greedy", games), london("search", games)
    return {"greedy 120": greedy >= 120, "search 144": search >= 144, "0.5 s a move": seconds <= 0.5}


def metromania_targets(games: int) -> dict[str, bool]:
    metromania("random", games)
    (_, complete), (wins, _) = metromania("greedy", games), metromania("search", games)
    return {"greedy completes 65%": complete >= 0.65, "search wins 60%": wins >= 0.6}


def budgets(games: int) -> dict[str, bool]:
    for iterations in (100, 500, 6000):
        london(f"search:{iterations}", games)
    return {}


PARTS = {"london": london_targets, "metromania": metromania_targets, "budgets": budgets}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--games", type=int, default=100, help="how many seeds, from 0 (default: 100)")
    given = parser.parse_args()
    if given.games < 2 or not set(given.parts) <= set(PARTS):
        parser.error(f"give 2 or more games, and parts from: {', '.join(PARTS)}")
    missed = [target for part in given.parts or PARTS for target, met in PARTS[part](given.games).items() if not met]
    for target in missed:
        print(f"Missed: {target}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
