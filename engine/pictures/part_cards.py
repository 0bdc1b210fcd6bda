"""The blocks of a printed sheet that its author has designed: rows of boxes, tracks and tables."""

import math
from collections.abc import Iterator
from dataclasses import replace

from linework.engine.core.game.sheet_parts import SheetPart, SheetRow
from linework.engine.pictures.fonts import text_width
from linework.engine.pictures.page import Box, Page
from linework.engine.pictures.palette import parse_colour
from linework.engine.pictures.sheet_cards import HEAD, NOTE, PAD, SIZE, TITLE, SheetLook, Track, draw_box
from linework.engine.pictures.sheet_layout import Block
from linework.engine.pictures.sheet_marks import draw_written, row_colour

_TO_TICK, _TO_WRITE_IN, _ROW = 5.0, 13.6, 6.8
_LONGEST_HEADING, _WIDEST_CELL, _DOT = 34.0, 44.0, 3.6
_MOST_ROWS, _MOST_CELLS = 15, 200


class _PartCard:
    """Each row has its heading on the left."""

    def __init__(self, part: SheetPart, look: SheetLook) -> None:
        self._part, self._look, self._rows = part, look, part.rows
        widths = (text_width(row.heading, SIZE) + _DOT * bool(parse_colour(row.colour)) for row in part.rows)
        self._indent = min(widest + 2, _LONGEST_HEADING) if (widest := max(widths)) else 0
        self._title = min(look.width_of(part.name, part.label, TITLE), 60)

    def _draw_heading(self, page: Page, row: SheetRow, left: float, middle: float) -> None:
        if dot := _DOT * bool(parse_colour(row.colour)):
            page.disc((left + 1.3, middle), 1.3, row_colour(row))
        page.text((left + dot, middle), row.heading, SIZE, room=self._indent - dot - 1)


class BoxesCard(_PartCard):
    """Short rows stand side by side, and a long one is folded."""

    @property
    def least_width(self) -> float:
        boxes = max(min(len(row.cells) * _pitch(row), 42) for row in self._rows)
        return max(self._title, self._indent + boxes) + 2 * PAD

    def _places(self, width: float) -> Iterator[tuple[SheetRow, Box, int]]:
        """Each row's room within the card, and how many of its boxes go across."""
        inside = width - 2 * PAD
        widest = min(self._indent + max(len(row.cells) * _pitch(row) for row in self._rows), inside)
        abreast, top = max(1, min(int((inside + 2) // (widest + 2)), len(self._rows))), HEAD
        abreast = math.ceil(len(self._rows) / math.ceil(len(self._rows) / abreast))
        for start in range(0, len(self._rows), abreast):
            bottom = top
            for column, row in enumerate(self._rows[start : start + abreast]):
                across = max(1, int((widest - self._indent + 0.01) // _pitch(row)))
                height = min(_pitch(row), _ROW) * max(1, math.ceil(len(row.cells) / across))
                yield row, Box(PAD + column * (inside + 2) / abreast, top, widest, height), across
                bottom = max(bottom, top + height)
            top = bottom + 0.6

    def height(self, width: float) -> float:
        return max(room.bottom for _, room, _ in self._places(width)) + 1.4

    def draw(self, page: Page, box: Box) -> None:
        self._look.draw_card(page, box, self._part.name, self._part.label)
        spare = (box.height - self.height(box.width)) / 2
        for row, room, across in self._places(box.width):
            left, top, pitch = box.left + room.left, box.top + room.top + spare, _pitch(row)
            height = min(pitch, _ROW)
            self._draw_heading(page, row, left, top + height / 2)
            for number, cell in enumerate(row.cells):
                x, y = left + self._indent + number % across * pitch, top + number // across * height
                outline = Box(x, y, pitch, height).inset(0.4)
                draw_box(page, outline, row_colour(row) if parse_colour(row.colour) else None)
                draw_written(page, cell, outline)


def _pitch(row: SheetRow) -> float:
    return _TO_WRITE_IN if row.holds_text else _TO_TICK


class TracksCard(_PartCard):
    @property
    def least_width(self) -> float:
        return max(self._title, self._indent + max(Track.least_width(len(row.cells)) for row in self._rows)) + 2 * PAD

    def _tracks(self, width: float) -> list[Track]:
        return [Track(row.cells, width - 2 * PAD - self._indent) for row in self._rows]

    def height(self, width: float) -> float:
        return HEAD + sum(track.height for track in self._tracks(width)) + 1.4

    def draw(self, page: Page, box: Box) -> None:
        self._look.draw_card(page, box, self._part.name, self._part.label)
        top = box.top + HEAD + (box.height - self.height(box.width)) / 2
        for row, track in zip(self._rows, self._tracks(box.width), strict=True):
            self._draw_heading(page, row, box.left + PAD, top + 3.2)
            track.draw(page, box.left + PAD + self._indent, top, row_colour(row, self._look.colour))
            top += track.height


class TableCard(_PartCard):
    """What is printed stands on the card, and what is to be written has a box."""

    def _needs(self) -> list[float]:
        def need(number: int, heading: str) -> float:
            texts = (text_width(row.cells[number].printed, SIZE, bold=True) for row in self._rows)
            return min(max(text_width(heading, 2.3), *texts, 9) + 2.5, _WIDEST_CELL)

        return [need(number, heading) for number, heading in enumerate(self._part.columns)]

    @property
    def least_width(self) -> float:
        return max(self._title, self._indent + sum(self._needs())) + 2 * PAD

    def _row_height(self) -> float:
        return 4.6 if all(cell.printed for row in self._rows for cell in row.cells) else _ROW

    def height(self, width: float) -> float:
        return HEAD + 3 + self._row_height() * len(self._rows) + 1.4

    def draw(self, page: Page, box: Box) -> None:
        self._look.draw_card(page, box, self._part.name, self._part.label)
        needs, top, left = self._needs(), box.top + HEAD + 3, box.left + PAD + self._indent
        height = self._row_height() + (box.height - self.height(box.width)) / len(self._rows)
        for number, row in enumerate(self._rows):
            self._draw_heading(page, row, box.left + PAD, top + (number + 0.5) * height)
        for column, (heading, need) in enumerate(zip(self._part.columns, needs, strict=True)):
            width = need * (box.width - 2 * PAD - self._indent) / sum(needs)
            page.text((left + width / 2, top - 1.6), heading, 2.3, NOTE, anchor="middle", room=width - 1)
            for number, row in enumerate(self._rows):
                cell, outline = row.cells[column], Box(left, top + number * height, width, height).inset(0.45)
                if cell.printed:
                    page.text(outline.centre, cell.printed, SIZE, bold=True, anchor="middle", room=outline.width)
                else:
                    draw_box(page, outline)
                    draw_written(page, cell, outline)
            left += width


def part_cards(part: SheetPart, look: SheetLook) -> list[Block]:
    """The rows that are not on the board, on as many cards as will each fit on a page."""
    rows = tuple(row for row in part.rows if row.cells and not row.at)
    card = TableCard if part.form == "table" else TracksCard if part.form == "track" else BoxesCard
    size = max(1, min(_MOST_ROWS, _MOST_CELLS // max((len(row.cells) for row in rows), default=1)))
    return [card(replace(part, rows=rows[at : at + size]), look) for at in range(0, len(rows), size)]
