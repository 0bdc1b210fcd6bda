"""The figures of a simulation, worked out from its tally: the scores, the use of the board, and the balance.

Points are always for one player in one game.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from math import comb, hypot

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.sections.measures import Measure
from linework.engine.core.game.game import Game
from linework.engine.core.game.replays import is_share
from linework.engine.simulation.intervals import (
    Estimate,
    Histogram,
    critical_t,
    margin_across_members,
    mean_of,
    share_of,
)
from linework.engine.simulation.measures import THOUSANDTHS, MeasureSums, mean_of_measure
from linework.engine.simulation.plan import Plan
from linework.engine.simulation.tally import Element, Tally, whole_win

_MOST_BINS = 24
RARE = 0.1
"""An element is hardly used if it gets less than this share of the mean use of its kind."""
FEWEST_BEYOND_NOISE = 10
"""Fewer games than this are never called more than noise: their spread is itself too uncertain."""


@dataclass(frozen=True)
class Bin:
    low: int
    high: int
    count: int


@dataclass(frozen=True)
class Distribution:
    mean: Estimate
    stdev: float
    min: int
    max: int
    percentiles: dict[str, int]
    histogram: list[Bin]


@dataclass(frozen=True)
class Part:
    name: str
    label: str
    mean: float


@dataclass(frozen=True)
class ItemFigures:
    """`present` is how often it is on a score sheet. `points`, and how often it `pays`, are for when it is."""

    title: str
    present: float
    pays: Estimate
    points: Estimate


@dataclass(frozen=True)
class RowFigures:
    """`share` is of the mean score. `parts` are means over the row's lines on the score sheets."""

    name: str
    label: str
    points: Estimate
    share: float | None
    parts: list[Part]
    items: list[ItemFigures]


@dataclass(frozen=True)
class SideFigures:
    """A seat or a bot. A shared win is split evenly. `fair` is the share of wins that its seats would have by luck."""

    name: str
    wins: Estimate
    fair: float
    score: Estimate


@dataclass(frozen=True)
class ActionUse:
    name: str
    label: str
    is_pass: bool
    per_game: float


@dataclass(frozen=True)
class MeasureFigures:
    """A measure of the end has a `spread`. One of the moves has its mean in `stages`, by fifth of the game from 0."""

    name: str
    label: str
    formula: str
    each_move: bool
    is_share: bool
    mean: Estimate
    spread: Distribution | None
    stages: dict[int, Estimate]


def _measure_figures(game: Game, measure: Measure, sums: MeasureSums) -> MeasureFigures:
    mean, label = mean_of_measure(game, measure, sums), measure.name.replace("_", " ").capitalize()
    spread = None if measure.each_move else _distribution(sums.values, mean)
    stages = {stage: mean_of(each, THOUSANDTHS) for stage, each in sorted(sums.stages.items())}
    formula = measure.formula.text
    return MeasureFigures(
        measure.name, label, formula, measure.each_move, is_share(game, measure), mean, spread, stages
    )


def _distribution(values: Histogram, mean: Estimate) -> Distribution:
    percentiles = {str(percent): values.percentile(percent) for percent in (5, 25, 50, 75, 95)}
    return Distribution(mean, values.moments.stdev, values.least, values.most, percentiles, _bins(values))


def _bins(values: Histogram) -> list[Bin]:
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if values.most // width - values.least // width < _MOST_BINS)
    counts: Counter[int] = Counter()
    for value, times in values.values():
        counts[value // width] += times
    places = range(values.least // width, values.most // width + 1)
    return [Bin(place * width, (place + 1) * width - 1, counts[place]) for place in places]


def _row_figures(game: Game, tally: Tally) -> list[RowFigures]:
    figures, players = [], game.players
    for row in (row for row in game.program.scoring.rows if row.available):
        found = [(title, sums) for (name, title), sums in tally.items.items() if name == row.name]
        found.sort(key=lambda item: (item[1].order, item[0]))
        lines = sum(sums.points.count for _, sums in found)
        parts = [
            Part(name, label, sum(sums.parts[place] for _, sums in found) / max(lines, 1))
            for place, (name, label) in enumerate(row.parts)
        ]
        items = [
            ItemFigures(
                title,
                sums.points.count / (tally.games * players),
                share_of(sums.paid / sums.points.count, sums.points.count / players),
                mean_of(sums.points, together=players),
            )
            for title, sums in found
            if row.kind is not None
        ]
        points = tally.rows[row.name]
        share = points.total / tally.total.total if tally.total.total > 0 else None
        figures.append(RowFigures(row.name, row.label, mean_of(points, players), share, parts, items))
    return figures


def _seat_figures(game: Game, tally: Tally) -> list[SideFigures]:
    """In a game with teams, a team's seats count as one. Without chance, the intervals allow for luck in learning."""
    sides = []
    for team in game.teams if len(game.teams) > 1 else ():
        title = f"Seat{'s' * (len(team) > 1)} {' + '.join(str(seat + 1) for seat in team)}"
        wins = _wins(game, tally, sum(tally.seat_wins[seat] for seat in team))
        if wins.low is not None and wins.high is not None:
            tables = {learners: sums for (seat, learners), sums in tally.wins_by_learners.items() if seat == team[0]}
            luck = margin_across_members(tables) * len(team) / whole_win(game.players)
            wins = Estimate(
                wins.value, min(wins.low, max(wins.value - luck, 0.0)), max(wins.high, min(wins.value + luck, 1.0))
            )
        sides.append(
            SideFigures(game.rivals.get(team[0], title), wins, 1 / len(game.teams), mean_of(tally.seat_scores[team[0]]))
        )
    return sides


def _bot_figures(game: Game, tally: Tally, bots: tuple[str, ...]) -> list[SideFigures]:
    wins, scores = tally.bot_wins, tally.bot_scores
    return [
        SideFigures(bot, _wins(game, tally, wins[bot]), seats / game.players, mean_of(scores[bot], seats))
        for bot, seats in Counter(bots).items()
        if bot in scores
    ]


def _wins(game: Game, tally: Tally, parts: int) -> Estimate:
    return share_of(parts / (whole_win(game.players) * tally.games), tally.games)


def action_label(game: Game, name: str) -> str:
    """Players may know two actions by one label, but their author must be able to tell them apart."""
    label = game.label(name)
    is_shared = sum(game.label(action.name) == label for action in game.program.actions) > 1
    return f"{label} ({name})" if is_shared else label


def _action_uses(game: Game, tally: Tally) -> list[ActionUse]:
    return [
        ActionUse(a.name, action_label(game, a.name), bool(a.passing), tally.actions[a.name] / tally.games)
        for a in game.program.actions
        if a.available
    ]


def _forced_passes(game: Game, tally: Tally) -> float:
    """For each game, the passes that were made with no other legal move."""
    passes = sum(tally.actions[action.name] for action in game.program.actions if action.passing)
    return max(passes - tally.chosen_passes, 0) / tally.games


@dataclass(frozen=True)
class Use:
    name: str
    number: int
    per_game: float
    rare: bool


def _named_places(board: Board, tally: Tally) -> dict[Element, float]:
    """The moves a game that name each point, link and cell. A link also uses its two ends."""
    touched: Counter[Element] = Counter(tally.touched)
    for (on, number), uses in tally.touched.items():
        if on == "links":
            touched["points", board.links[number].start] += uses
            touched["points", board.links[number].end] += uses
    return {place: uses / tally.games for place, uses in touched.items()}


def board_usage(board: Board, uses: Mapping[Element, float]) -> dict[str, list[Use]]:
    """For points, links and cells, the uses a game of each, least used first. A kind that has none is left out."""
    names = {
        "points": dict(enumerate(point.name for point in board.points)),
        "links": {number: board.link_name(number) for number in range(0, len(board.links), 2)},
        "cells": dict(enumerate(cell.name for cell in board.cells)),
    }
    usage = {}
    for on, named in names.items():
        ranked = sorted((uses.get((on, number), 0.0), number) for number in named)
        if total := sum(each for each, _ in ranked):
            usage[on] = [Use(named[number], number, each, each * len(named) < RARE * total) for each, number in ranked]
    return usage


def heat_of(usage: dict[str, list[Use]]) -> dict[tuple[str, int], float]:
    """Each element that was used, as a share of the most used one of its kind."""
    return {
        (on, use.number): use.per_game / uses[-1].per_game for on, uses in usage.items() for use in uses if use.per_game
    }


@dataclass(frozen=True)
class Gap:
    """The distance from the `worst` to the `best` of some things that could be even.

    `about` is "seats" or "bots", with `gap` a share of the wins; or "row", with `gap` in points.
    """

    about: str
    name: str
    best: str
    worst: str
    gap: float
    beyond_noise: bool
    sentence: str


def _gap_in_wins(about: str, sides: list[SideFigures], games: int, caveat: str = "") -> list[Gap]:
    if len(sides) < 2:
        return []
    ranked = sorted(sides, key=lambda side: -side.wins.value / side.fair)
    best, worst = ranked[0], ranked[-1]
    tests = len(sides) if len(sides) > 2 else 1  # of two sides, one's share settles the other's
    real = games >= FEWEST_BEYOND_NOISE and any(
        side.wins.excludes(side.fair) and share_of(side.wins.value, games, tests).excludes(side.fair) for side in sides
    )
    shares = f"{best.name} wins {best.wins.value:.1%} of the games and {worst.name} {worst.wins.value:.1%}"
    if best.fair != worst.fair:
        shares += f", where luck would give {best.fair:.0%} and {worst.fair:.0%}"
    sentence = f"{shares}: {_verdict(real)}.{caveat}"
    if len({(side.wins.value, side.fair) for side in sides}) == 1:
        sentence = f"The {about} win equally often."
    return [Gap(about, "", best.name, worst.name, best.wins.value - worst.wins.value, real, sentence)]


def gaps_in_rows(rows: list[RowFigures], games: int) -> list[Gap]:
    return [_gap_in_row(row, games) for row in rows if len(row.items) > 1]


def _gap_in_row(row: RowFigures, games: int) -> Gap:
    ranked = sorted(row.items, key=lambda item: -item.points.value)
    best, worst = ranked[0], ranked[-1]
    gap, real = best.points.value - worst.points.value, False
    seen = [int(item.present * games + 1e-6) for item in (best, worst)]
    if min(seen) >= FEWEST_BEYOND_NOISE:
        errors = ((item.points.margin or 0) / critical_t(n - 1) for item, n in zip((best, worst), seen, strict=True))
        real = gap > critical_t(min(seen) - 1, comb(len(ranked), 2)) * hypot(*errors)
    if gap:
        means = f"{best.title} scores {best.points.value:,.2f} and {worst.title} {worst.points.value:,.2f}"
        sentence = f"{row.label}: {means}, a gap of {gap:,.2f}: {_verdict(real)}."
    else:
        sentence = f"{row.label}: all score the same, {best.points.value:,.2f}."
    return Gap("row", row.name, best.title, worst.title, gap, real, sentence)


def _verdict(beyond_noise: bool) -> str:
    return "more than noise" if beyond_noise else "this could be noise"


@dataclass(frozen=True)
class Statistics:
    """What some games of one definition show. It is the same however the games were shared among workers."""

    scores: Distribution
    rows: list[RowFigures]
    seats: list[SideFigures]
    by_bot: list[SideFigures]
    ties: float
    balance: list[Gap]
    moves: Distribution
    forced_passes: float
    actions: list[ActionUse]
    usage: dict[str, list[Use]]
    measures: list[MeasureFigures]


def statistics_of(plan: Plan, version: int, tally: Tally) -> Statistics:
    game = plan.versions[version]
    rows, seats = _row_figures(game, tally), _seat_figures(game, tally)
    by_bot = _bot_figures(game, tally, plan.bots)
    if by_bot and not plan.rotate:
        gaps = _gap_in_wins("bots", by_bot, tally.games, " The seats may be the cause: try --rotate.")
    else:
        gaps = _gap_in_wins("bots", by_bot, tally.games) + _gap_in_wins("seats", seats, tally.games)
    return Statistics(
        scores=_distribution(tally.scores, mean_of(tally.total, game.players)),
        rows=rows,
        seats=seats,
        by_bot=by_bot,
        ties=tally.ties / tally.games,
        balance=gaps + gaps_in_rows(rows, tally.games),
        moves=_distribution(tally.lengths, mean_of(tally.lengths.moments)),
        forced_passes=_forced_passes(game, tally),
        actions=_action_uses(game, tally),
        usage=board_usage(game.board, _named_places(game.board, tally)),
        measures=[_measure_figures(game, each, tally.measures[each.name]) for each in plan.measures.get(version, ())],
    )
