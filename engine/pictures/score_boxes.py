"""The score boxes of a printed sheet. Each row is a sum that is worked downwards, and ends in a bold box."""

import math
from collections.abc import Sequence
from functools import lru_cache

from linework.engine.core.compiler.program import SumLine
from linework.engine.core.game.sheets import with_minus
from linework.engine.core.translation import tr
from linework.engine.pictures.fonts import text_width, wrapped
from linework.engine.pictures.page import GREY, INK, WASH, Box, Page
from linework.engine.pictures.palette import WHITE, Rgb
from linework.engine.rulebook.printed import ScoreBox

PAD, HEAD, ROW = 2.2, 6.4, 7.6
SIZE, SMALL = 2.8, 2.2
NOTE: Rgb = (78, 86, 100)
_SMALL_LINE, _MOST_LINES = 2.75, 14
_PITCH, _BOX_HEIGHT = 13.6, 6.2
_TICK, _TICK_PITCH, _TICK_ROW = 5.6, 6.4, 8.8
_BOLD, _THIN = 0.6, 0.22


def draw_card(page: Page, box: Box, title: str, room: float = math.inf) -> None:
    """The ground and the title that every block of a sheet has."""
    with page.drawing("card"):
        page.box(box, WASH, round=2)
    page.text((box.left + PAD, box.top + HEAD / 2 + 0.4), title, 3.2, bold=True, room=min(room, box.width - 2 * PAD))


def draw_box(page: Page, box: Box, *, bold: bool = False, rim: Rgb | None = None) -> None:
    with page.drawing("box"):
        page.box(box, WHITE, rim or (INK if bold else GREY), _BOLD if bold else _THIN, 1.2)


class Track:
    """Boxes to tick, in even rows. Each has what it is worth inside it, and the count that reaches it underneath."""

    def __init__(self, worths: Sequence[str], counts: Sequence[str], width: float) -> None:
        rows = math.ceil(len(worths) / max(1, (width + 1) // _TICK_PITCH))
        self._places, self._across = list(zip(worths, counts, strict=True)), math.ceil(len(worths) / max(rows, 1))
        self._pitch, self.height = min(width / max(self._across, 1), 1.5 * _TICK_PITCH), rows * _TICK_ROW

    @staticmethod
    def of_table(table: Sequence[int], width: float) -> "Track":
        counts = [f"{count}{'+' * (count == len(table) - 1)}" for count in range(len(table))]
        return Track([with_minus(points) for points in table], counts, width)

    @staticmethod
    def least_width(places: int) -> float:
        return _TICK_PITCH * min(places, 7)

    def draw(self, page: Page, left: float, top: float) -> None:
        for place, (worth, count) in enumerate(self._places):
            row, column = divmod(place, self._across)
            tick = Box(left + column * self._pitch, top + row * _TICK_ROW + 0.4, _TICK, _TICK)
            if column:
                page.lines([[(tick.right - self._pitch, tick.centre[1]), (tick.left, tick.centre[1])]], GREY, 0.5)
            with page.drawing("tick"):
                page.box(tick, WHITE, GREY, _THIN, _TICK / 2)
            page.text(tick.centre, worth, 2.7, bold=True, anchor="middle", room=_TICK - 1)
            page.text((tick.centre[0], tick.bottom + 1.5), count, 2, NOTE, anchor="middle")


@lru_cache(1024)
def small_print(text: str, width: float) -> list[str]:
    """Half of a rule would mislead, so words that are too long for a sheet are left to the rulebook."""
    lines = wrapped(text, SMALL, width)
    return lines if len(lines) <= _MOST_LINES else wrapped(tr("See the rulebook."), SMALL, width)


def small_print_height(text: str, width: float) -> float:
    return _SMALL_LINE * len(small_print(text, width))


def draw_small_print(page: Page, text: str, left: float, top: float, width: float) -> None:
    for number, line in enumerate(small_print(text, width)):
        page.text((left, top + (number + 0.5) * _SMALL_LINE), line, SMALL, NOTE)


class ScoreCard:
    """The block of one score row, or of the rating. Labels and words are on the left, and boxes on the right."""

    def __init__(self, row: ScoreBox) -> None:
        self._row, self._columns = row, row.columns or ("",)
        summed = [line for line, _ in row.lines if not line.is_aside]
        # A line whose box would only be copied is itself the result.
        self._has_result = len(summed) > 1 or any(line.factor != 1 for line in summed)
        self._lines = [*row.lines, *[(SumLine("", "", "="), "")] * self._has_result]
        self._note = row.note
        if not self._lines[-1][0].label and len(row.note) < _LONGEST_SIDE_NOTE:
            self._lines[-1], self._note = (self._lines[-1][0], row.note), ""
        self._pitch = _pitch_for(self._columns) + 3 * any(line.opens for line in summed)
        self._is_headed = any(self._columns) or bool(self._lines[0][0].label or self._lines[0][0].track)
        labels = (text_width(line.label, SIZE) for line, _ in self._lines)
        words = (min(len(text) * 0.45, 32) for _, text in self._lines)
        tracks = (Track.least_width(len(line.track)) for line, _ in self._lines)
        left = max(min(max(text_width(row.label, 3.2, True), *labels), 60), *words, *tracks)
        self.least_width = max(left + self._pitch * len(self._columns) + 3 * PAD, min(len(self._note) * 0.25, 80))

    def _pitch_in(self, width: float) -> float:
        return min(self._pitch, (width - 28) / len(self._columns))

    def _room(self, width: float) -> float:
        """What the boxes leave for the labels."""
        return width - self._pitch_in(width) * len(self._columns) - 2.5 * PAD

    def _needs(self, width: float) -> list[float]:
        """The height of what stands to the left of each line's boxes."""
        room = self._room(width)
        return [
            3.4 * bool(line.label)
            + (HEAD - 1.4) * (number == 0 and not self._is_headed)
            + small_print_height(words, room)
            + Track.of_table(line.track, room).height
            for number, (line, words) in enumerate(self._lines)
        ]

    def height(self, width: float) -> float:
        lines = sum(max(ROW, need + 1.2) for need in self._needs(width))
        return (HEAD if self._is_headed else 0.8) + lines + small_print_height(self._note, width - 2 * PAD) + 1.2

    def draw(self, page: Page, box: Box) -> None:
        room, pitch, needs = self._room(box.width), self._pitch_in(box.width), self._needs(box.width)
        draw_card(page, box, self._row.label, room if any(self._columns) or not self._is_headed else math.inf)
        middles = [box.right - PAD + 0.6 - (len(self._columns) - n - 0.5) * pitch for n in range(len(self._columns))]
        for x, heading in zip(middles, self._columns, strict=True):
            page.text((x, box.top + HEAD / 2 + 0.6), heading, 2.5, anchor="middle", room=pitch - 0.8)
        top, spare = box.top + (HEAD if self._is_headed else 0.8), (box.height - self.height(box.width)) / len(needs)
        width, above = min(pitch, _PITCH) - 1.2, top
        for number, ((line, words), need) in enumerate(zip(self._lines, needs, strict=True)):
            height = max(ROW, need + 1.2) + spare
            start = top + HEAD - 1 if number == 0 and not self._is_headed else top + (height - need) / 2
            _draw_left(page, line, words, Box(box.left + PAD, start, room, need))
            for x in middles:
                cell = Box(x - width / 2, top + (height - _BOX_HEIGHT) / 2, width, _BOX_HEIGHT)
                self._draw_cell(page, number, cell)
                if line.sign:
                    _draw_sign(page, line.sign, x, (above + cell.top) / 2)
            top, above = top + height, top + (height + _BOX_HEIGHT) / 2
        draw_small_print(page, self._note, box.left + PAD, top, box.width - 2 * PAD)

    def _draw_cell(self, page: Page, number: int, cell: Box) -> None:
        line, is_last = self._lines[number][0], number == len(self._lines) - 1
        draw_box(page, cell, bold=is_last)
        middle = cell.centre[1]
        page.text((cell.left - 0.3, middle), line.opens, 4.4, anchor="end")
        page.text((cell.right + 0.3, middle), line.closes, 4.4)
        if line.fixed is not None:
            page.text(cell.centre, with_minus(line.fixed), 3, bold=True, anchor="middle", room=cell.width - 1)
        elif line.factor != 1:
            factor = f"×{with_minus(line.factor)}"
            page.text((cell.right - 0.7, middle), factor, 2.5, bold=True, anchor="end", room=cell.width / 2)
        elif not is_last and self._takes_points(number):
            page.text((cell.right - 0.7, cell.bottom - 1.2), tr("points"), 1.7, GREY, anchor="end", room=cell.width - 1)

    def _takes_points(self, number: int) -> bool:
        """Whether a part's box, which might be taken to ask for a count, asks for what that count pays."""
        (line, _), (following, _) = self._lines[number : number + 2]
        is_added = "×" not in (line.sign, following.sign) and not (line.is_aside or line.opens or line.closes)
        return bool(line.track) or (line.is_worded and bool(line.part) and is_added)


_LONGEST_SIDE_NOTE = 200


def _pitch_for(columns: Sequence[str]) -> float:
    """Columns with short headings are narrower."""
    return 11 if len(columns) > 3 and max(map(len, columns)) < 3 else _PITCH


def _draw_left(page: Page, line: SumLine, words: str, box: Box) -> None:
    top = box.top + 3.4 * bool(line.label)
    page.text((box.left, box.top + 1.6), line.label, SIZE, room=box.width)
    draw_small_print(page, words, box.left, top, box.width)
    Track.of_table(line.track, box.width).draw(page, box.left, top + small_print_height(words, box.width))


def _draw_sign(page: Page, sign: str, x: float, y: float) -> None:
    page.disc((x, y), 1.45, INK)
    page.text((x, y + 0.1), sign, 2.6, WHITE, bold=True, anchor="middle")


class TotalCard:
    def __init__(self, label: str, columns: Sequence[str]) -> None:
        self._label, self._columns = label, columns or ("",)
        self._pitch = _pitch_for(columns) if columns else 19
        self.least_width = 24 + self._pitch * len(self._columns)

    def height(self, width: float) -> float:
        return 13 + 3 * any(self._columns)

    def draw(self, page: Page, box: Box) -> None:
        with page.drawing("total"):
            page.box(box, INK, round=2)
        pitch = min(self._pitch, (box.width - 24) / len(self._columns))
        room, middle = box.width - pitch * len(self._columns) - 2 * PAD, box.centre[1]
        hint = wrapped(tr("Add up the bold boxes."), SMALL, room, most=2)
        page.text((box.left + PAD, top := middle - 1.4 * len(hint)), self._label, 4, WHITE, bold=True, room=room)
        for number, line in enumerate(hint):
            page.text((box.left + PAD, top + 3.7 + number * 2.6), line, SMALL, WHITE, room=room)
        for number, heading in enumerate(self._columns):
            left = box.right - PAD + 1.2 - (len(self._columns) - number) * pitch
            cell = Box(left, middle - 4.5 + 1.7 * bool(heading), pitch - 1.2, 9)
            page.box(cell, WHITE, round=1.2)
            page.text((cell.centre[0], cell.top - 2), heading, 2.5, WHITE, anchor="middle")


class RatingCard:
    """The rating's sum along one line, and under it the bands, from the lowest."""

    least_width = 150.0

    def __init__(self, rating: ScoreBox) -> None:
        self._rating = rating
        self._lines = [line for line, _ in rating.lines] if len(rating.lines) > 1 else []

    def _sum_width(self) -> float:
        return (len(self._lines) + 1) * 17.0 * bool(self._lines)

    def _head(self, width: float) -> float:
        note = small_print_height(self._rating.note, self._room(width))
        return max(HEAD + 3.4 * bool(self._lines), note + 2)

    def _room(self, width: float) -> float:
        return max(width - self._sum_width() - 28, 30)

    def _across(self, width: float) -> float:
        return (width - 2 * PAD) / max(1, min(len(self._rating.bands), 7))

    def height(self, width: float) -> float:
        across = self._across(width)
        tallest = max((small_print_height(text, across - 2) for _, text in self._rating.bands), default=0)
        return self._head(width) + (tallest + 4.6) * math.ceil(len(self._rating.bands) / 7) + 0.6

    def draw(self, page: Page, box: Box) -> None:
        head, room, across = self._head(box.width), self._room(box.width), self._across(box.width)
        draw_card(page, box, self._rating.label, 20)
        draw_small_print(page, self._rating.note, box.left + 24, box.top + 2.3, room)
        left = box.right - self._sum_width() + 2.4
        for line in [*self._lines, SumLine("", "", "=")] if self._lines else ():
            draw_box(page, cell := Box(left, box.top + 1.4, 12.4, 5.4))
            fixed = "" if line.fixed is None else with_minus(line.fixed)
            scaled = "" if line.factor == 1 else f"×{with_minus(line.factor)}"
            page.text(cell.centre, f"{line.opens}{fixed}{scaled}{line.closes}", 3, bold=True, anchor="middle", room=11)
            page.text((cell.centre[0], cell.bottom + 1.4), line.label, 2, NOTE, anchor="middle", room=16)
            if line.sign:
                _draw_sign(page, line.sign, left - 2.3, cell.centre[1])
            left += 17
        rows = math.ceil(len(self._rating.bands) / 7)
        for number, (values, text) in enumerate(self._rating.bands):
            x, y = box.left + PAD + number % 7 * across, box.top + head + number // 7 * (box.height - head) / rows
            page.disc((x + 1.3, y + 1.8), 1.3, WHITE, GREY, _THIN)
            page.text((x + 3.6, y + 1.8), values, SIZE, bold=True, room=across - 5)
            draw_small_print(page, text, x, y + 3.7, across - 2)
