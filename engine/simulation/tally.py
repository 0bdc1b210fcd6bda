"""All that is kept of any number of games. A batch is first read as columns, each with a value for each game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import zip_longest
from math import lcm
from operator import add

from linework.engine.core.compiler.sections.measures import Measure
from linework.engine.core.game.replays import FinishedGame, Measured
from linework.engine.core.game.series import Series
from linework.engine.simulation.intervals import Histogram, Moments, add_each
from linework.engine.simulation.measures import THOUSANDTHS, MeasureSums, figures_in
from linework.engine.simulation.plan import Plan

Column = list[int]
Element = tuple[str, int]
"""One of the "points", "links" or "cells", and its number. A link stands for both its directions."""


@dataclass(frozen=True)
class PlayedGame:
    """One game. Seats count from 0, and `rows` gives each score row's points by seat.

    `measures` gives each measure of the end by seat, and `move_measures` each of the others as a mean over the moves.
    """

    game: int
    seed: int
    bots: tuple[str, ...]
    scores: tuple[int, ...]
    rows: dict[str, tuple[int, ...]]
    winners: tuple[int, ...]
    moves: tuple[str, ...]
    forced_passes: int
    measures: dict[str, tuple[int, ...]]
    move_measures: dict[str, float]


def whole_win(players: int) -> int:
    """A win is counted in parts, so that any number of teams, and the players of each, can share it exactly."""
    return lcm(*range(1, players + 1)) ** 2


def _added(columns: Sequence[Column]) -> Column:
    return reduce(lambda one, other: list(map(add, one, other)), columns)


class Columns:
    """Going through a column is slow beside native play, so those that a tally does not need are made on demand."""

    def __init__(self, series: Series, measures: Sequence[Measure]) -> None:
        game, self.series, self.games = series.game, series, len(series)
        self.lengths, self.seats = series.lengths, [series.points(None, seat) for seat in range(game.players)]
        self.outcomes = series.outcomes()
        self.winning_teams = {won: sum(team[0] in won for team in game.teams) for won in self.outcomes}
        self.measures, self.measured = measures, list[Measured]()

    @cached_property
    def winners(self) -> list[tuple[int, ...]]:
        return self.series.winners

    @cached_property
    def rows_by_seat(self) -> dict[str, list[Column]]:
        return {name: [self.series.points(name, seat) for seat in range(len(self.seats))] for name in self.series.rows}

    @cached_property
    def rows(self) -> dict[str, Column]:
        return {name: _added(columns) for name, columns in self.rows_by_seat.items()}

    @property
    def total(self) -> Column:
        return _added(self.seats)

    def finished_games(self, plan: Plan, numbers: range) -> list[FinishedGame]:
        """The first of its games, which have these numbers."""
        games = zip(
            map(plan.seed_of, numbers), self.series.codes(), zip(*self.seats, strict=True), self.winners, strict=False
        )
        return [FinishedGame(*each) for each in games]

    def measure(self, measure: Measure) -> Column:
        return [sum(figures_in(each, measure)) for each in self.measured]

    def share(self, won: tuple[int, ...], seat: int) -> int:
        """A seat's parts of a win."""
        game = self.series.game
        mates = next(len(team) for team in game.teams if seat in team)
        return whole_win(game.players) // (self.winning_teams[won] * mates) if seat in won else 0

    def wins(self, seat: int) -> Column:
        return list(map({won: self.share(won, seat) for won in self.outcomes}.__getitem__, self.winners))

    def records(self, plan: Plan, first: int) -> Iterator[PlayedGame]:
        games = zip(self.series.moves(), self.series.chosen_passes, strict=True)
        for index, (moves, chosen_passes) in enumerate(games):
            figures = {each: figures_in(self.measured[index], each) for each in self.measures}
            yield PlayedGame(
                first + index,
                plan.seed_of(first + index),
                plan.seating(first + index, self.series.game.players),
                tuple(seat[index] for seat in self.seats),
                {name: tuple(seat[index] for seat in seats) for name, seats in self.rows_by_seat.items()},
                self.winners[index],
                tuple(move.text for move in moves),
                sum(move.is_pass for move in moves) - chosen_passes,
                {each.name: tuple(values) for each, values in figures.items() if not each.each_move},
                {each.name: values[0] / THOUSANDTHS for each, values in figures.items() if each.each_move},
            )


@dataclass
class ItemSums:
    """The lines of score sheets that have one title. A row without `for` has a single item, with no title."""

    order: int
    points: Moments
    paid: int
    parts: list[int]

    def add(self, other: "ItemSums") -> None:
        self.order = min(self.order, other.order)
        self.points.add(other.points)
        self.paid += other.paid
        self.parts = [mine + theirs for mine, theirs in zip_longest(self.parts, other.parts, fillvalue=0)]


@dataclass
class Tally:
    """Moments have a value for each game: the sum over all the seats concerned. Wins are counted in parts."""

    scores: Histogram = field(default_factory=Histogram)
    lengths: Histogram = field(default_factory=Histogram)
    total: Moments = field(default_factory=Moments)
    rows: dict[str, Moments] = field(default_factory=dict)
    items: dict[tuple[str, str], ItemSums] = field(default_factory=dict)
    seat_scores: dict[int, Moments] = field(default_factory=dict)
    bot_scores: dict[str, Moments] = field(default_factory=dict)
    seat_wins: Counter[int] = field(default_factory=Counter)
    bot_wins: Counter[str] = field(default_factory=Counter)
    wins_by_learners: dict[tuple[int, tuple[int, ...]], Moments] = field(default_factory=dict)
    """Where bots repeat their openings, the wins by seat and by the learners at the table."""
    ties: int = 0
    chosen_passes: int = 0
    actions: Counter[str] = field(default_factory=Counter)
    touched: Counter[Element] = field(default_factory=Counter)
    measures: dict[str, MeasureSums] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return self.total.count

    def add(self, other: "Tally") -> None:
        self.scores.add(other.scores)
        self.lengths.add(other.lengths)
        self.total.add(other.total)
        add_each(self.rows, other.rows)
        add_each(self.items, other.items)
        add_each(self.seat_scores, other.seat_scores)
        add_each(self.bot_scores, other.bot_scores)
        self.seat_wins.update(other.seat_wins)
        self.bot_wins.update(other.bot_wins)
        add_each(self.wins_by_learners, other.wins_by_learners)
        self.ties += other.ties
        self.chosen_passes += other.chosen_passes
        self.actions.update(other.actions)
        self.touched.update(other.touched)
        add_each(self.measures, other.measures)


def tally_of(columns: Columns, plan: Plan, first: int) -> Tally:
    series, outcomes = columns.series, columns.outcomes.items()
    seats, by_seat, scores = range(series.game.players), list(map(Histogram.of, columns.seats)), Histogram()
    for histogram in by_seat:
        scores.add(histogram)
    tally = Tally(
        scores=scores,
        lengths=Histogram.of(columns.lengths),
        total=Moments(columns.games, *series.sum_and_squares(None)),
        rows={name: Moments(columns.games, *series.sum_and_squares(name)) for name in series.rows},
        seat_scores={seat: histogram.moments for seat, histogram in enumerate(by_seat)},
        seat_wins=Counter({seat: sum(columns.share(won, seat) * times for won, times in outcomes) for seat in seats}),
        ties=sum(times for won, times in outcomes if columns.winning_teams[won] != 1),
        chosen_passes=sum(series.chosen_passes),
        actions=series.actions(),
        measures={each.name: MeasureSums.of(columns.measured, each) for each in columns.measures},
    )
    if len(set(plan.bots)) > 1:
        seatings = [plan.seating(first + index, len(seats)) for index in range(columns.games)]
        for bot in set(plan.bots):
            tally.bot_scores[bot] = Moments.of(_of_bot(bot, seatings, columns.seats))
            tally.bot_wins[bot] = sum(_of_bot(bot, seatings, list(map(columns.wins, seats))))
    for seat in seats if plan.repeats_openings else ():
        for number, parts in enumerate(columns.wins(seat), first):
            add_each(tally.wins_by_learners, {(seat, plan.learners_at(number, len(seats))): Moments.of([parts])})
    for each in series.items():  # by title, so that each player's own piece of one name counts as the same item
        sums = ItemSums(each.item, Moments(each.lines, each.points, each.squares), each.paid, list(each.parts))
        add_each(tally.items, {(each.row, each.title): sums})
    for on, element, count in series.touches():
        tally.touched[on, element & ~1 if on == "links" else element] += count
    return tally


def _of_bot(bot: str, seatings: list[tuple[str, ...]], seats: list[Column]) -> Column:
    return [
        sum(column[index] for column, seated in zip(seats, seating, strict=True) if seated == bot)
        for index, seating in enumerate(seatings)
    ]
