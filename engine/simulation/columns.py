"""A batch of played games as columns of numbers, each with a value for each game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import lcm
from operator import itemgetter

from linework.engine.simulation.plan import Plan
from linework.engine.simulation.playing import Played, scored_rows

Column = list[int]
_points = itemgetter(2)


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
    def __init__(self, played: Played) -> None:
        self.played, self.games = played, len(played.sheets)
        players, names = played.game.players, [row.name for row in scored_rows(played.game)]
        self.rows_by_seat = {
            name: [self._points(seat * len(names) + row) for seat in range(players)] for row, name in enumerate(names)
        }
        self.rows = {name: self.added(seats) for name, seats in self.rows_by_seat.items()}
        self.seats = [self.added([seats[seat] for seats in self.rows_by_seat.values()]) for seat in range(players)]
        self.total = self.added(self.seats)
        whole = whole_win(players)
        sizes = {seat: len(team) for team in played.game.teams for seat in team}
        self.winning_teams = [sum(team[0] in won for team in played.game.teams) for won in played.winners]
        outcomes = list(zip(played.winners, self.winning_teams, strict=True))
        self.wins = [
            [whole // (n * sizes[seat]) if seat in won else 0 for won, n in outcomes] for seat in range(players)
        ]

    def _points(self, place: int) -> Column:
        return [sum(map(_points, sheet[place])) for sheet in self.played.sheets]

    def added(self, columns: Sequence[Column]) -> Column:
        if len(columns) < 2:
            return columns[0] if columns else [0] * self.games
        return list(map(sum, zip(*columns, strict=True)))

    def records(self, plan: Plan, first: int) -> Iterator[Record]:
        played, game, start = self.played, self.played.game, 0
        for index, length in enumerate(played.lengths):
            moves = [game.move(code) for code in reversed(played.codes[start : start + length])]
            start += length
            yield Record(
                first + index,
                plan.seed_of(first + index),
                plan.seating(first + index, game.players),
                tuple(seat[index] for seat in self.seats),
                {name: tuple(seat[index] for seat in seats) for name, seats in self.rows_by_seat.items()},
                played.winners[index],
                tuple(move.text for move in moves),
                sum(move.is_pass for move in moves) - played.chosen_passes[index],
            )
