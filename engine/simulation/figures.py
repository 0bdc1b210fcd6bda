"""The figures of a simulation, worked out from its tally. Points are for one player in one game."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

from linework.engine.core.game.game import Game
from linework.engine.simulation.columns import whole_win
from linework.engine.simulation.intervals import Estimate, mean_of, share_of
from linework.engine.simulation.sums import Histogram
from linework.engine.simulation.tally import Tally

_MOST_BINS = 24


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
class Item:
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
    items: list[Item]


@dataclass(frozen=True)
class Side:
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


def distribution(values: Histogram, mean: Estimate) -> Distribution:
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


def row_figures(game: Game, tally: Tally) -> list[RowFigures]:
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
            Item(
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


def seat_figures(game: Game, tally: Tally) -> list[Side]:
    """In a game with teams, a team's seats count as one."""
    sides = []
    for team in game.teams if len(game.teams) > 1 else ():
        title = f"Seat{'s' * (len(team) > 1)} {' + '.join(str(seat + 1) for seat in team)}"
        wins = _wins(game, tally, sum(tally.seat_wins[seat] for seat in team))
        sides.append(
            Side(game.rivals.get(team[0], title), wins, 1 / len(game.teams), mean_of(tally.seat_scores[team[0]]))
        )
    return sides


def bot_figures(game: Game, tally: Tally, bots: tuple[str, ...]) -> list[Side]:
    return [
        Side(bot, _wins(game, tally, tally.bot_wins[bot]), seats / game.players, mean_of(tally.bot_scores[bot], seats))
        for bot, seats in Counter(bots).items()
        if bot in tally.bot_scores
    ]


def _wins(game: Game, tally: Tally, parts: int) -> Estimate:
    return share_of(parts / (whole_win(game.players) * tally.games), tally.games)


def action_uses(game: Game, tally: Tally) -> list[ActionUse]:
    return [
        ActionUse(action.name, game.label(action.name), bool(action.passing), tally.actions[action.name] / tally.games)
        for action in game.program.actions
        if action.available
    ]


def forced_passes(game: Game, tally: Tally) -> float:
    """For each game, the passes that were made with no other legal move."""
    passes = sum(tally.actions[action.name] for action in game.program.actions if action.passing)
    return max(passes - tally.chosen_passes, 0) / tally.games
