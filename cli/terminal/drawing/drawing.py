"""A finished drawing, and the way between its characters and the board's elements."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rich.text import Text

from linework.cli.terminal.drawing.backdrop import Gap, corner_gaps, name_spots
from linework.cli.terminal.drawing.canvas import Spot, places
from linework.cli.terminal.drawing.text_layouts import TextLayout

Element = tuple[str, int]
"""`points`, `links` or `cells`, and a position among the board's."""


@dataclass(frozen=True)
class Drawing:
    """Every line is exactly `width` columns wide. Columns and rows count from 0."""

    lines: list[Text]
    _layout: TextLayout
    _marked: tuple[Element, ...]

    @property
    def width(self) -> int:
        return self._layout.width

    @property
    def height(self) -> int:
        return self._layout.height

    def __rich__(self) -> Text:
        """The drawing for printing, without trailing blanks."""
        lines = [line.copy() for line in self.lines]
        for line in lines:
            line.rstrip()
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def with_key_in_corners(self, key: Iterable[Text]) -> tuple[list[Text], list[Text]]:
        """The lines, with entries of the key in the corners that a hexagon leaves empty, and the other entries."""
        lines, gaps, left_over = list(self.lines), list(corner_gaps(self._layout)), []

        def fits(length: int, gap: Gap) -> bool:
            plain = lines[gap.row].plain
            return length <= gap.width and (plain[: length + 1] if gap.is_left else plain[-length - 2 :]).isspace()

        for entry in key:
            if not (gap := next((gap for gap in gaps if fits(entry.cell_len, gap)), None)):
                left_over.append(entry)
                continue
            gaps.remove(gap)
            line, length = lines[gap.row], entry.cell_len
            parts = (entry, line[length:]) if gap.is_left else (line[: -length - 1], entry, " ")
            lines[gap.row] = Text.assemble(*parts, no_wrap=True, overflow="crop")
        return lines, left_over

    def position_of(self, on: str, index: int) -> Spot:
        """The column and row of an element's middle."""
        return self._layout.middle(on, index)

    def element_at(self, column: int, row: int) -> Element | None:
        """What a click here most likely means. A near miss counts, and marked elements are preferred."""
        if not (0 <= column < self.width and 0 <= row < self.height):
            return None
        has_tracks = self._layout.board.lattice.has_tracks
        points = [] if has_tracks else list(self._all("points"))
        for elements, reach in (
            (points, 0),
            (self._marked, 0),
            (self._all("cells"), 0),
            (self._marked, 2),
            (points, 1),
            (self._all("cells"), 2) if has_tracks else (self._all("links"), 0),
            (points, self._layout.across * 0.6),
        ):
            if found := self._nearest(elements, column, row, reach):
                return found
        return None

    def _all(self, on: str) -> Iterator[Element]:
        return ((on, index) for index in range(0, len(getattr(self._layout.board, on)), 2 if on == "links" else 1))

    def _nearest(self, elements: Iterable[Element], column: int, row: int, reach: float) -> Element | None:
        def distance(spot: Spot) -> float:
            return math.hypot(spot[0] - column, 2 * (spot[1] - row))  # a character is twice as tall as it is wide

        near = [
            (gap, distance(self.position_of(*element)), element)
            for element in elements
            if (gap := min(map(distance, self._spots(*element)), default=math.inf)) <= reach
        ]
        return min(near)[2] if near else None

    def _spots(self, on: str, index: int) -> list[Spot]:
        layout = self._layout
        if on == "cells":
            return [spot for row in layout.cells[index] for spot in row]
        if on == "links":
            return [spot for spot, _ in layout.path(index)]
        column, row = layout.points[index]
        spots = [(column - 1, row), (column, row), (column + 1, row)]
        if layout.named_in_place:
            length = len(places(layout.names[index]))
            spots += [(column + shift - (length - 1) // 2, row) for shift in range(length)]
        elif layout.named_beside:
            left, top = name_spots(layout)[index]
            spots += [(left + shift, top) for shift in range(len(places(layout.names[index])))]
        return spots
