"""What the blocks of a printed sheet are made of: a card, boxes, tracks and small print."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from linework.engine.core.game.sheet_parts import SheetCell
from linework.engine.core.translation import tr
from linework.engine.pictures.fonts import text_width, wrapped
from linework.engine.pictures.page import GREY, INK, Box, Page
from linework.engine.pictures.palette import WHITE, Rgb, mix
from linework.engine.pictures.sheet_marks import draw_written
from linework.engine.pictures.signs import draw_icon

PAD, HEAD = 2.4, 6.6
TITLE, SIZE, SMALL = 3.2, 2.7, 2.15
NOTE: Rgb = (70, 78, 92)
_SMALL_LINE, _MOST_LINES = 2.65, 14
_TICK, _TICK_PITCH, _CAPTION = 5.4, 6.3, 2.5
_BOLD, _THIN = 0.6, 0.22
_ICON_ROOM = 5.2


@dataclass(frozen=True)
class SheetLook:
    """The sheet's own colour, and the path data of the icon that stands by each part or row that has one."""

    colour: Rgb
    icons: Mapping[str, str]

    def width_of(self, name: str, text: str, size: float) -> float:
        return text_width(text, size, size == TITLE) + _ICON_ROOM * (name in self.icons)

    def indent(self, page: Page, name: str, left: float, middle: float) -> float:
        """Draws the icon for this name, if it has one, and returns the room that it takes."""
        if name in self.icons:
            draw_icon(page, self.icons[name], (left + 1.9, middle), 1.9, self.colour)
        return _ICON_ROOM * (name in self.icons)

    def draw_card(self, page: Page, box: Box, name: str, title: str, room: float = math.inf) -> None:
        """The ground and the title that every block has."""
        with page.drawing("card"):
            page.box(box, mix(self.colour, WHITE, 0.92), mix(self.colour, WHITE, 0.75), 0.2, 2.2)
        left, middle = box.left + PAD, box.top + HEAD / 2 + 0.5
        indent = self.indent(page, name, left, middle)
        room = min(room, box.width - 2 * PAD) - indent
        page.text((left + indent, middle), title, TITLE, self.colour, bold=True, room=room)


def draw_box(page: Page, box: Box, rim: Rgb | None = None, *, bold: bool = False) -> None:
    with page.drawing("box"):
        page.box(box, WHITE, rim or (INK if bold else GREY), _BOLD if bold else _THIN * (1.8 if rim else 1), 1.1)


class Track:
    """Circles to tick, joined by a line, in even rows."""

    def __init__(self, cells: Sequence[SheetCell], width: float, spare: float = 0) -> None:
        """With `spare` height, a track that is folded anyway may take one more row, and so be less cramped."""
        self._row = _TICK + 0.9 + _CAPTION * any(cell.caption for cell in cells)
        rows = math.ceil(len(cells) / max(1, (width + 1) // _TICK_PITCH))
        rows += rows > 1 and spare >= self._row
        self._cells, self._across = cells, math.ceil(len(cells) / max(rows, 1))
        self._pitch = min((width - _TICK) / max(self._across - 1, 1), 1.9 * _TICK_PITCH)
        self.height = rows * self._row

    @staticmethod
    def least_width(places: int) -> float:
        return _TICK_PITCH * min(places, 6)

    def draw(self, page: Page, left: float, top: float, colour: Rgb) -> None:
        for place, cell in enumerate(self._cells):
            row, column = divmod(place, self._across)
            tick = Box(left + column * self._pitch, top + row * self._row + 0.5, _TICK, _TICK)
            x, y = tick.centre
            if column + 1 < self._across and place + 1 < len(self._cells):
                page.lines([[(x, y), (x + self._pitch, y)]], colour, 1)
            with page.drawing("tick"):
                page.box(tick, WHITE, colour, 0.4, _TICK / 2)
            page.text(tick.centre, cell.printed, 2.6, bold=True, anchor="middle", room=_TICK - 1.1)
            page.text((x, tick.bottom + 1.5), cell.caption, 2, NOTE, anchor="middle")
            draw_written(page, cell, tick)


@lru_cache(1024)
def _small_print(text: str, width: float) -> list[str]:
    """Half of a rule would mislead, so words that are too long for a sheet are left to the rulebook."""
    lines = wrapped(text, SMALL, width)
    return lines if len(lines) <= _MOST_LINES else wrapped(tr("See the rulebook."), SMALL, width)


def small_print_height(text: str, width: float) -> float:
    return _SMALL_LINE * len(_small_print(text, width))


def draw_small_print(page: Page, text: str, left: float, top: float, width: float) -> None:
    for number, line in enumerate(_small_print(text, width)):
        page.text((left, top + (number + 0.5) * _SMALL_LINE), line, SMALL, NOTE)
