"""Many games, played and counted."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from time import perf_counter
from typing import TYPE_CHECKING

from linework.engine.core.backends.interface import Compiled, TrapError
from linework.engine.core.bits import NONE, members
from linework.engine.core.compiler.ir.layout import Data
from linework.engine.core.game.bulk import asked_for
from linework.engine.core.game.game import State
from linework.engine.core.game.notation import Move
from linework.engine.core.game.picking import whole_moves
from linework.engine.core.game.position import Position
from linework.engine.core.game.seatings import Seatings
from linework.engine.core.runtime.series import CHOSEN_PASSES, ITEM_SUMS, LENGTH, POINTS, WINNERS

if TYPE_CHECKING:
    from linework.engine.core.game.game import Game


@dataclass(frozen=True)
class SeriesItemSums:
    """Sums over the lines of score sheets that are about one item. `paid` counts those with more than 0 points."""

    row: str
    item: int
    title: str
    lines: int
    points: int
    squares: int
    paid: int
    parts: tuple[int, ...]


class Series:
    """A series of games, which is the same on both back ends. Each column has a value for each game, in order."""

    def __init__(self, game: "Game", backend: str | None = None, *, keep_moves: bool = False) -> None:
        self.game, self._backend, self._keeps_moves = game, asked_for(backend), keep_moves
        self._writer = game.bulk.series
        self._sums, self._columns, self._codes = [0] * self._writer.size, list[int](), list[int]()
        self.rows = tuple(row.name for row in self._writer.rows)
        self.seconds_compiling = 0.0
        self.failed: State | None = None
        """The game in which `play` met a fault, as far as it got."""

    def __len__(self) -> int:
        return len(self._columns) // self._writer.columns

    def play(self, seeds: range, seatings: Sequence[Sequence[str]]) -> None:
        """Plays a game for each seed, with the bots of each seating in turn. Stops at a fault, and raises it."""
        began, bulk, played = perf_counter(), self.game.bulk, 0
        seated = Seatings(self.game, seatings, self._backend)
        self.seconds_compiling += perf_counter() - began
        while played < len(seeds) and not (seated.thinks or bulk.is_worth_compiling(self._backend)):
            self._play_in_python(seated, played, seeds[played])
            played += 1
        if played < len(seeds):
            began = perf_counter()
            native = bulk.native(self._writer.routines(seated.choosers).series, self._backend)
            self.seconds_compiling += perf_counter() - began
            self._play(native, seated, played, seeds[played:])

    def _play(self, native: Compiled | None, seated: Seatings, first: int, seeds: range) -> None:
        """Plays a game for each seed. If native code traps, that game is found by halving, and is played in Python."""
        if native is not None:
            columns, codes, blank = array("q"), array("q"), self.game.machine.blank[:]
            bots = seated.starting_at(first), seated.weights
            with suppress(TrapError):
                native(blank, seeds.start, len(seeds), *bots, self._sums, columns, self._keeps_moves, codes)
                self._columns += columns
                self._codes += codes
                return
        if native is not None and (half := len(seeds) // 2):
            self._play(native, seated, first, seeds[:half])
            self._play(native, seated, first + half, seeds[half:])
            return
        for number, seed in enumerate(seeds, first):
            self._play_in_python(seated, number, seed)

    def _play_in_python(self, seated: Seatings, number: int, seed: int) -> None:
        machine, began = self.game.machine, perf_counter()
        data, codes, game = machine.blank[:], list[int](), self._writer.routines(seated.choosers_from_python()).game
        try:
            passes = machine.call(game, data, seed, seated.starting_at(number), 0, seated.weights, codes)
            self._count(data, codes, passes)
        except Exception:
            self.failed = State(self.game, Position(machine, data, []))
            raise
        self.game.bulk.seconds_in_python += perf_counter() - began

    def add(self, state: State, moves: Sequence[Move], chosen_passes: int) -> None:
        """Counts a finished game that was played in another way."""
        self._count(
            state.position.data, [code for move in moves if not move.is_partial for code in move.codes], chosen_passes
        )

    def _count(self, data: Data, codes: list[int], chosen_passes: int) -> None:
        self.game.machine.call(self._writer.count, data, codes, chosen_passes, self._sums, self._columns)
        self._codes += codes if self._keeps_moves else ()

    def _column(self, number: int) -> list[int]:
        return self._columns[number :: self._writer.columns]

    @property
    def lengths(self) -> list[int]:
        return self._column(LENGTH)

    @property
    def chosen_passes(self) -> list[int]:
        """Passes that were made although there was another move."""
        return self._column(CHOSEN_PASSES)

    @property
    def winners(self) -> list[tuple[int, ...]]:
        column = self._column(WINNERS)
        return list(map({seats: tuple(members(seats)) for seats in set(column)}.__getitem__, column))

    def outcomes(self) -> Counter[tuple[int, ...]]:
        """How often each of the `winners` came up."""
        return Counter({tuple(members(seats)): times for seats, times in Counter(self._column(WINNERS)).items()})

    def _position(self, row: str | None) -> int:
        return len(self.rows) if row is None else self.rows.index(row)

    def points(self, row: str | None, seat: int) -> list[int]:
        """With no row, the seat's whole score."""
        return self._column(POINTS + seat * (len(self.rows) + 1) + self._position(row))

    def sum_and_squares(self, row: str | None) -> list[int]:
        """Of each game's `points`, with the seats added together."""
        first = self._writer.totals_start + 2 * self._position(row)
        return self._sums[first : first + 2]

    def moves(self) -> Iterator[list[Move]]:
        """The moves of each game, if `keep_moves` was asked for. The moves of rivals are not among them."""
        moves = whole_moves(self.game.notation, self.game.machine, self._codes)
        for length in self.lengths:
            yield list(islice(moves, length))

    def codes(self) -> Iterator[list[int]]:
        """The codes that were played in each game, if `keep_moves` was asked for."""
        machine, end = self.game.machine, 0
        for moves in self.lengths:
            start = end
            while moves:
                end, some = end + moves, self._codes[end : end + moves]
                moves = sum(machine.action_of(code).is_step(code) for code in some) if machine.has_steps else 0
            yield self._codes[start:end]

    def items(self) -> Iterator[SeriesItemSums]:
        """The sums for each item of each score row. An item goes by the title that it has before the game begins."""
        machine, writer = self.game.machine, self._writer
        for row, start in zip(writer.rows, writer.row_starts, strict=True):
            for item in range(NONE, len(row.kind or ())):
                first = start + (item + 1) * writer.width(row)
                lines, points, squares, paid = self._sums[first : first + len(ITEM_SUMS)]
                if lines:
                    parts = tuple(self._sums[first + len(ITEM_SUMS) : first + writer.width(row)])
                    title = machine.call(row.title, machine.blank, item)
                    yield SeriesItemSums(row.name, item, title, lines, points, squares, paid, parts)

    def actions(self) -> Counter[str]:
        pairs = zip(self._writer.actions, self._writer.action_starts, strict=True)
        return +Counter({action.name: self._sums[start] for action, start in pairs})

    def touches(self) -> Iterator[tuple[str, int, int]]:
        """What `Move.touches` would give for all the moves, each with a count. An element may come more than once."""
        for action, start in zip(self._writer.actions, self._writer.action_starts, strict=True):
            for choice in action.choices:
                for value, count in zip(choice.values, self._sums[start + 1 :], strict=False):
                    if count:
                        yield from ((on, element, count) for on, element in self.game.notation.touched(choice, value))
                start += len(choice.values)
