"""Choosing a move by pointing: first where it starts, such as the end of a line, and then where it goes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from linework.engine.core.board.model import Board, Position
from linework.engine.table.choices import Element, ListedChoice, Selection, element_name, marks


@dataclass(frozen=True)
class Start:
    """A row of the list that stands for all the moves from one place."""

    element: Element
    choices: tuple[ListedChoice, ...]


Row = ListedChoice | Start


class Pointing(Selection):
    """A selection whose list has two stages, if the game says what to touch and a move takes a cell.

    Other moves, such as one from a point to a point, are read easily enough from their notation.
    """

    def __init__(self, board: Board, choices: Sequence[ListedChoice] = ()) -> None:
        super().__init__(choices)
        self.board = board
        self.start: Start | None = None
        """The place under the cursor, in the first stage."""
        self._has_stages = any(on == "cells" for choice in choices for on, _ in _touched(choice))

    @property
    def is_pointing(self) -> bool:
        return self._has_stages and not self.typed

    @property
    def rows(self) -> list[Row]:
        """The list as it is shown. While pointing, it runs down the board."""
        if not self.is_pointing:
            return list(self.shown)
        starts: dict[Element, list[ListedChoice]] = {}
        for choice in self.shown:
            if choice.start:
                starts.setdefault(choice.start, []).append(choice)
        pointed: list[Row] = [choice for choice in self.shown if choice.start]
        if len(starts) > 1 and not self.clicked:
            pointed = [Start(element, tuple(choices)) for element, choices in starts.items()]
        pointed.sort(key=lambda row: self._position(row)[::-1])
        return [*pointed, *(choice for choice in self.shown if not choice.start)]

    def is_at(self, row: Row) -> bool:
        """Whether the cursor is on a row, or on one of the moves that it stands for."""
        if isinstance(row, Start):
            return row.element == (self.cursor.start if self.cursor else self.start and self.start.element)
        return row is self.cursor

    def point_at(self, choice: Row) -> None:
        if isinstance(choice, Start):
            self.start, self.cursor, self.steered = choice, None, True
        else:
            self.start = None
            super().point_at(choice)

    def type(self, typed: str) -> None:
        self.start = None
        super().type(typed)

    def step(self, by: int) -> None:
        rows = self.rows
        at = next((number for number, row in enumerate(rows) if self.is_at(row)), None)
        if at is not None:
            self.point_at(rows[(at + by) % len(rows) if abs(by) == 1 else max(0, min(at + by, len(rows) - 1))])
        elif rows:
            self.point_at(rows[-1 if by == -1 else 0])

    def go(self, across: int, down: int) -> None:
        """Moves the cursor to the nearest row that lies that way on the board, or else along the list."""
        rows = [row for row in self.rows if isinstance(row, Start) or row.start]
        here = next((row for row in rows if self.is_at(row)), None)
        ahead = []
        if here and (across or isinstance(here, Start)):  # up and down reach moves that lie in the same place
            x, y = self._position(here)
            for number, (to_x, to_y) in enumerate(map(self._position, rows)):
                along, aside = (to_x - x) * across + (to_y - y) * down, abs((to_x - x) * down + (to_y - y) * across)
                if along > 0.01:
                    ahead.append((along + 2 * aside, number))
        if ahead:
            self.point_at(rows[min(ahead)[1]])
        else:
            self.step(across + down)

    def open(self, element: Element) -> None:
        """Goes on to the second stage, if some moves start at the element."""
        if self._has_stages and (found := [choice for choice in self.choices if choice.start == element]):
            self.start, self.cursor, self.clicked = None, None, element
            self.shown = self._pool = found

    def marked(self) -> list[Element]:
        """With the cursor on a start, the board also shows where its moves could go."""
        choices = self.start.choices if self.start else ()
        return [*marks(self.shown), *(element for choice in choices for element in _touched(choice)[1:2])]

    def previewed(self) -> Sequence[Element]:
        return self.cursor.targets if self.cursor else (self.start.element,) if self.start else ()

    def named(self) -> list[Element] | None:
        """The points that the list speaks of. Someone who types may need any, which None stands for."""
        if self.typed.strip() and not self.typed.strip().isdigit():
            return None
        rows = self.rows
        starts = [row.element for row in rows if isinstance(row, Start)]
        return starts + [element for row in rows if isinstance(row, ListedChoice) for element in row.targets]

    def prompt(self) -> str:
        """The game's words for what to point at next."""
        first = next(iter(self.rows), None) if self.is_pointing else None
        if isinstance(first, Start):
            return first.choices[0].steps[0].prompt
        return first.steps[1].prompt if first and len(first.steps) > 1 else ""

    def words(self, row: Row) -> str:
        """A row's words while pointing. They are empty if the move's own words serve."""
        if isinstance(row, Start):
            shared = (pick for pick in row.choices[0].picks if all(pick in each.picks for each in row.choices))
            return " ".join([element_name(self.board, row.element), *(pick.shown for pick in shared if pick.face)])
        if not (self.is_pointing and row.start in row.origins):
            return ""
        assert row.start
        end = next(element for element in row.targets if element[0] == "points")
        (x, y), (to_x, to_y) = self._place(row.start), self._place(end)
        arrow = "→↘↓↙←↖↑↗"[round(math.atan2(to_y - y, 1.5 * (to_x - x)) / math.pi * 4) % 8]
        shapes = [self._shape(index) for on, index in row.targets if on == "cells"]
        own = (pick for pick in row.picks if pick.face and any(pick not in each.picks for each in self.shown))
        return " ".join([arrow, element_name(self.board, end), *shapes, *(pick.shown for pick in own)])

    def _shape(self, cell: int) -> str:
        """The two triangles beside a link point opposite ways."""
        heights = sorted(y for _, y in self.board.cells[cell].outline)
        return "▼" if math.isclose(heights[0], heights[1]) else "▲"

    def _position(self, row: Row) -> Position:
        touched = [row.element] if isinstance(row, Start) else _touched(row)
        places = [self._place(element) for element in touched[1:] or touched]
        return round(fmean(x for x, _ in places), 3), round(fmean(y for _, y in places), 3)

    def _place(self, element: Element) -> Position:
        (on, index), board = element, self.board
        if on == "points":
            return board.points[index].x, board.points[index].y
        return board.cells[index].centre if on == "cells" else board.segment(index)[1]


def _touched(choice: ListedChoice) -> list[Element]:
    return [step.element for step in choice.steps]
