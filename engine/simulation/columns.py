"""A batch of played games as columns of numbers, each with a value for each game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import lcm
from operator import add

from linework.engine.core.game.series import Series
from linework.engine.simulation.plan import Plan

Column = list[int]


@dataclass(frozen=True)
class Record:
    """One game. Seats count from 0, and `rows` gives each score row's points by seat."""

    game: int
    seed: int
    bots: tuple[str, ...]
    scores: tuple[int, ...]
    rows: dict[str, tuple[int, ...]]
    winners: tuple[int, ...]
    moves: tuple[str, ...]
    forced_passes: int


def whole_win(players: int) -> int:
    """A win is counted in parts, so that any number of teams, and the players of each, can share it exactly."""
    return lcm(*range(1, players + 1)) ** 2


class Columns:
    def __init__(self, series: Series) -> None:
        game, self.series, self.games = series.game, series, len(series)
        seats = range(game.players)
        self.lengths, self.winners = series.lengths, series.winners
        self.rows_by_seat = {name: [series.points(name, seat) for seat in seats] for name in series.rows}
        self.rows = {name: self.added(columns) for name, columns in self.rows_by_seat.items()}
        self.seats = [self.added([columns[seat] for columns in self.rows_by_seat.values()]) for seat in seats]
        self.total = self.added(self.seats)
        self.outcomes = Counter(self.winners)
        self.winning_teams = {won: sum(team[0] in won for team in game.teams) for won in self.outcomes}

    def share(self, won: tuple[int, ...], seat: int) -> int:
        """A seat's parts of a win."""
        game = self.series.game
        mates = next(len(team) for team in game.teams if seat in team)
        return whole_win(game.players) // (self.winning_teams[won] * mates) if seat in won else 0

    def wins(self, seat: int) -> Column:
        return list(map({won: self.share(won, seat) for won in self.outcomes}.__getitem__, self.winners))

    def added(self, columns: Sequence[Column]) -> Column:
        return reduce(lambda one, other: list(map(add, one, other)), columns) if columns else [0] * self.games

    def records(self, plan: Plan, first: int) -> Iterator[Record]:
        games = zip(self.series.moves(), self.series.chosen_passes, strict=True)
        for index, (moves, chosen_passes) in enumerate(games):
            yield Record(
                first + index,
                plan.seed_of(first + index),
                plan.seating(first + index, self.series.game.players),
                tuple(seat[index] for seat in self.seats),
                {name: tuple(seat[index] for seat in seats) for name, seats in self.rows_by_seat.items()},
                self.winners[index],
                tuple(move.text for move in moves),
                sum(move.is_pass for move in moves) - chosen_passes,
            )
