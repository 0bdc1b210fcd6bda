"""Empty score boxes for a printed sheet, packed into four columns."""

import math
from collections.abc import Sequence
from dataclasses import replace

from linework.engine.core.game.game import ScoreBox
from linework.engine.pictures.fonts import wrapped
from linework.engine.pictures.page import GREY, INK, RULE, WASH, Box, Page
from linework.engine.pictures.palette import WHITE

_COLUMNS, _GAP, _ROW, _SIZE = 4, 3.0, 6.6, 2.7
_LABEL, _BOX, _NARROWEST_BOX = 28.0, 13.0, 10.5
_SMALL, _SMALL_LINE = 2.2, 2.9
_MOST_ACROSS = 12


class ScoreBoxes:
    """Its height is known before it is drawn, so that the map can take what is left."""

    def __init__(self, tables: Sequence[ScoreBox], total: str, width: float) -> None:
        self._pitch = (width + _GAP) / _COLUMNS
        self._tops = [0.0] * _COLUMNS
        self._total = total
        self._placed = [(part, self._place(part)) for table in tables for part in _narrowed(table)]
        # The grand total closes the sheet at its bottom right.
        self.height = max(max(self._tops) - _GAP, self._tops[-1] + 1.5 * _ROW)

    def _place(self, table: ScoreBox) -> Box:
        span = min(_COLUMNS, math.ceil((_LABEL + _NARROWEST_BOX * max(1, len(table.columns)) + _GAP) / self._pitch))
        first = min(range(_COLUMNS - span + 1), key=lambda first: max(self._tops[first : first + span]))
        rows = len(table.parts) + 1 + _is_headed(table)
        box = Box(first * self._pitch, max(self._tops[first : first + span]), span * self._pitch - _GAP, rows * _ROW)
        self._tops[first : first + span] = [box.bottom + _SMALL_LINE * len(_reminder(table, box)) + _GAP] * span
        return box

    def draw(self, page: Page, left: float, top: float, room: float = math.inf) -> None:
        """Rows are squeezed if there is less room than the boxes need."""
        scale = min(1, room / self.height)
        for table, box in self._placed:
            _draw_table(
                page, table, Box(left + box.left, top + box.top * scale, box.width, box.height * scale), _ROW * scale
            )
        height = 1.5 * _ROW * scale
        box = Box(left + (_COLUMNS - 1) * self._pitch, top + self.height * scale - height, self._pitch - _GAP, height)
        page.box(box, INK, INK, 0.3, 1.5)
        page.box(Box(box.right - 20, box.top, 20, box.height).inset(0.6), WHITE, round=1)
        page.text((box.left + 2, box.centre[1]), self._total, 3.6, WHITE, bold=True, room=box.width - 24)


def _reminder(table: ScoreBox, box: Box) -> list[str]:
    return wrapped(table.reminder, _SMALL, box.width - 2)[:4] if table.reminder else []


def _is_headed(table: ScoreBox) -> bool:
    return any(table.columns) or bool(table.parts)


def _narrowed(table: ScoreBox) -> list[ScoreBox]:
    """The table, in several if it has too many columns for the page."""
    starts = range(0, len(table.columns), _MOST_ACROSS)
    return [replace(table, columns=table.columns[at : at + _MOST_ACROSS]) for at in starts] or [table]


def _draw_table(page: Page, table: ScoreBox, box: Box, row: float) -> None:
    count = max(1, len(table.columns))
    across = min((box.width - _LABEL) / count, 20 if table.columns else _BOX)
    first, headed = box.right - count * across, _is_headed(table)
    page.box(box, WASH, round=1.5)
    top = box.top + row * headed
    page.box(Box(first, top, box.right - first, box.bottom - top), WHITE)
    room = (first if any(table.columns) or not headed else box.right) - box.left - 3.5
    page.text((box.left + 2, box.top + row / 2), table.label, 3, bold=True, room=room)
    for number, heading in enumerate(table.columns):
        at = first + (number + 0.5) * across, box.top + row / 2
        page.text(at, heading, _SIZE, anchor="middle", room=across - 1.5)
    for number, part in enumerate(table.parts):
        page.text((box.left + 2, top + (number + 0.5) * row), part, _SIZE, room=first - box.left - 3.5)
    if headed:
        page.text((first - 2, box.bottom - row / 2), "=", 3.4, bold=True, anchor="end")
    rules = [[(first + n * across, top), (first + n * across, box.bottom)] for n in range(count)]
    rules += [[(box.left, top + n * row), (box.right, top + n * row)] for n in range(len(table.parts) + headed)]
    page.lines(rules, RULE, 0.2)
    if table.parts:
        page.lines([[(first, box.bottom - row), (box.right, box.bottom - row)]], GREY, 0.35)
    page.box(box, None, GREY, 0.3, 1.5)
    for number, line in enumerate(_reminder(table, box)):
        at = box.left + 1, box.bottom + (number + 0.75) * _SMALL_LINE * row / _ROW
        page.text(at, line, _SMALL, GREY, room=box.width - 2)
