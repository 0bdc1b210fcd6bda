"""The score boxes of a printed sheet. Each row is a sum that is worked downwards, and ends in a bold box."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from linework.engine.core.compiler.program import SumLine
from linework.engine.core.game.sheet_parts import table_cells
from linework.engine.core.game.sheets import with_minus
from linework.engine.core.translation import tr
from linework.engine.pictures.fonts import wrapped
from linework.engine.pictures.page import GREY, Box, Page
from linework.engine.pictures.palette import WHITE, Rgb, parse_colour, toned
from linework.engine.pictures.sheet_cards import (
    HEAD,
    NOTE,
    PAD,
    SIZE,
    SMALL,
    TITLE,
    SheetLook,
    Track,
    draw_box,
    draw_small_print,
    small_print_height,
)
from linework.engine.pictures.signs import text_on
from linework.engine.rulebook.printed import ScoreBox

_ROW, _PITCH, _BOX_HEIGHT, _LABEL_HEIGHT = 7.9, 13.2, 6.0, 3.3
_LIST_ROW = 6.5
_LONGEST_SIDE_NOTE = 200


def _pitch_for(columns: Sequence[str]) -> float:
    """Columns with short headings are narrower."""
    return 10.6 if len(columns) > 3 and max(map(len, columns)) < 3 else _PITCH


def _draw_sign(page: Page, sign: str, x: float, y: float, colour: Rgb) -> None:
    page.disc((x, y), 1.6, WHITE, colour, 0.25)
    page.text((x, y + 0.06), sign, 3, colour, bold=True, anchor="middle")


@dataclass(frozen=True)
class _Line:
    """A line of a sum as it is laid out. `room` is the width of its label, words and track, and `need` their height."""

    sum: SumLine
    words: str
    room: float
    need: float
    height: float


class ScoreCard:
    """The block of one score row. Labels and words are on the left, and boxes on the right."""

    def __init__(self, row: ScoreBox, look: SheetLook) -> None:
        self._row, self._look, self._columns = row, look, row.columns or ("",)
        summed = [line for line, _ in row.lines if not line.is_aside]
        # A line whose box would only be copied is itself the result.
        has_result = not row.is_a_list and (len(summed) > 1 or any(line.factor != 1 for line in summed))
        self._lines, self._note = [*row.lines, *[(SumLine("", "", "="), "")] * has_result], row.note
        unlabelled = [number for number, (line, _) in enumerate(self._lines) if not line.label and line.fixed is None]
        if unlabelled and len(row.note) < _LONGEST_SIDE_NOTE:
            self._lines[unlabelled[0]], self._note = (self._lines[unlabelled[0]][0], row.note), ""
        self._pitch = _pitch_for(self._columns) + 3 * any(line.opens for line in summed)
        self._is_headed = any(self._columns) or bool(self._lines[0][0].label or self._lines[0][0].track)

    @property
    def least_width(self) -> float:
        labels = [self._look.width_of(line.part, line.label, SIZE) for line, _ in self._lines]
        title = self._look.width_of(self._row.name, self._row.label, TITLE)
        words = (min(len(text) * 0.45, 30) for line, text in self._lines if line.sign or not line.track)
        beside = not self._is_headed or any(self._columns)
        left = max(min(max(title * beside, *labels), 60), *words, 0) + self._pitch * len(self._columns) + PAD / 2
        tracks = (Track.least_width(len(line.track)) for line, _ in self._lines)
        return max(left, min(title, 60), *tracks, min(len(self._note) * 0.25, 80)) + 2 * PAD

    def _pitch_in(self, width: float) -> float:
        return min(self._pitch, (width - 22) / len(self._columns))

    def _laid_out(self, width: float) -> list[_Line]:
        beside, lines = width - self._pitch_in(width) * len(self._columns) - 2.3 * PAD, list[_Line]()
        for line, words in self._lines:
            # A track that is cramped beside its boxes goes above them, unless a sign must stand there.
            is_above = not line.sign and beside < min(len(line.track) * 6.3, 70)
            room = width - 2 * PAD if is_above else beside
            need = (HEAD - 1.2) * (not lines and not self._is_headed) + _LABEL_HEIGHT * bool(line.label)
            need += (
                small_print_height(words, self._words_room(line, room)) + Track(table_cells(line.track), room).height
            )
            least = _LIST_ROW if self._row.is_a_list else _ROW
            lines.append(_Line(line, words, room, need, need + _ROW if is_above else max(least, need + 1)))
        return lines

    def _words_room(self, line: SumLine, room: float) -> float:
        return room - self._look.width_of(line.part, "", SIZE)

    def height(self, width: float) -> float:
        lines = sum(line.height for line in self._laid_out(width))
        note = small_print_height(self._note, width - 2 * PAD)
        return (HEAD if self._is_headed else 0.8) + lines + note + (1.8 if note else 1)

    def draw(self, page: Page, box: Box) -> None:
        pitch, lines, count = self._pitch_in(box.width), self._laid_out(box.width), len(self._columns)
        room = box.width - pitch * count - 2 * PAD if any(self._columns) or not self._is_headed else math.inf
        self._look.draw_card(page, box, self._row.name, self._row.label, room)
        middles = [box.right - PAD + 0.6 - (count - number - 0.5) * pitch for number in range(count)]
        width, top = min(pitch, _PITCH) - 1.2, box.top + (HEAD if self._is_headed else 0.8)
        for number, x in enumerate(middles):
            self._draw_heading(page, number, Box(x - width / 2, box.top + 1.9, width, 4))
        spare, above = (box.height - self.height(box.width)) / len(lines), top
        for number, line in enumerate(lines):
            height, is_titled = line.height + spare, number == 0 and not self._is_headed
            start = top + HEAD - 1 if is_titled else top + (min(spare, 2) if line.sum.track else height - line.need) / 2
            self._draw_left(page, line, box.left + PAD, start, spare - 1 if line.height > line.need + 1 else 0)
            y = top + (height - _BOX_HEIGHT) / 2
            if line.sum.track:  # under the track, or level with its last row
                y = (
                    top
                    + height
                    - _BOX_HEIGHT
                    - (0.95 if line.height > line.need + 1 else 3.5 + spare - min(spare, 2) / 2)
                )
            for x in middles:
                self._draw_cell(page, number, Box(x - width / 2, y, width, _BOX_HEIGHT))
            for x in middles if line.sum.sign else ():
                _draw_sign(page, line.sum.sign, x, (above + y) / 2, self._look.colour)
            top, above = top + height, y + _BOX_HEIGHT
        draw_small_print(page, self._note, box.left + PAD, top + 0.4, box.width - 2 * PAD)

    def _draw_heading(self, page: Page, column: int, box: Box) -> None:
        colour = parse_colour(self._row.colours[column]) if self._row.colours else None
        if colour:
            page.box(box, colour := toned(colour, 0, 0.2), round=2)
        ink, heading = text_on(colour) if colour else self._look.colour, self._columns[column]
        page.text(box.centre, heading, 2.4, ink, bold=True, anchor="middle", room=box.width - 1)

    def _draw_left(self, page: Page, line: _Line, left: float, top: float, spare: float) -> None:
        label, words_room = _LABEL_HEIGHT * bool(line.sum.label), self._words_room(line.sum, line.room)
        words = small_print_height(line.words, words_room)
        indent = self._look.indent(page, line.sum.part, left, top + (label + words) / 2)
        page.text((left + indent, top + 1.6), line.sum.label, SIZE, room=words_room)
        draw_small_print(page, line.words, left + indent, top + label, words_room)
        track = Track(table_cells(line.sum.track), line.room, spare)
        track.draw(page, left, top + label + words + 0.4, self._look.colour)

    def _draw_cell(self, page: Page, number: int, cell: Box) -> None:
        line, middle = self._lines[number][0], cell.centre[1]
        is_bold = self._row.is_a_list or number == len(self._lines) - 1
        draw_box(page, cell, bold=is_bold)
        page.text((cell.left - 0.3, middle), line.opens, 4.4, anchor="end")
        page.text((cell.right + 0.3, middle), line.closes, 4.4)
        if line.fixed is not None:
            page.text(cell.centre, with_minus(line.fixed), 3, bold=True, anchor="middle", room=cell.width - 1)
        elif line.factor != 1:
            factor = f"×{with_minus(line.factor)}"
            page.text((cell.right - 0.6, middle), factor, 2.4, bold=True, anchor="end", room=cell.width / 2)
        elif not is_bold and self._takes_points(number):
            page.text((cell.right - 0.6, cell.top + 1.3), tr("points"), 1.7, GREY, anchor="end", room=cell.width - 1)

    def _takes_points(self, number: int) -> bool:
        """Whether a part's box, which might be taken to ask for a count, asks for what that count pays."""
        (line, _), (following, _) = self._lines[number : number + 2]
        is_added = "×" not in (line.sign, following.sign) and not (line.is_aside or line.opens or line.closes)
        return bool(line.track) or (line.is_worded and bool(line.part) and is_added)


class TotalCard:
    def __init__(self, label: str, columns: Sequence[str], look: SheetLook) -> None:
        self._label, self._columns, self._look = label, columns or ("",), look
        self._pitch = _pitch_for(columns) if columns else 19
        self.least_width = 26 + self._pitch * len(self._columns)

    def height(self, width: float) -> float:
        return 12.5 + 2 * any(self._columns)

    def draw(self, page: Page, box: Box) -> None:
        page.box(box, self._look.colour, round=2.2)
        pitch = min(self._pitch, (box.width - 22) / len(self._columns))
        room, middle = box.width - pitch * len(self._columns) - 2 * PAD, box.centre[1]
        hint = wrapped(tr("Add up the bold boxes."), SMALL, room, most=3)
        page.text((box.left + PAD, top := middle - 1.4 * len(hint)), self._label, 4.2, WHITE, bold=True, room=room)
        for number, line in enumerate(hint):
            page.text((box.left + PAD, top + 3.8 + number * 2.6), line, SMALL, WHITE, room=room)
        for number, heading in enumerate(self._columns):
            left, height = box.right - PAD + 1.2 - (len(self._columns) - number) * pitch, 8 if heading else 9.4
            cell = Box(left, middle - height / 2 + 1.6 * bool(heading), pitch - 1.2, height)
            page.box(cell, WHITE, round=1.2)
            page.text((cell.centre[0], cell.top - 2), heading, 2.4, WHITE, bold=True, anchor="middle")


class RatingCard:
    """The rating's words and its sum, and under them the bands, from the lowest."""

    _STEP, _BAND = 16.0, 20.5

    def __init__(self, rating: ScoreBox, look: SheetLook) -> None:
        self._rating, self._look = rating, look
        self._lines = [*(line for line, _ in rating.lines), SumLine("", "", "=")] if len(rating.lines) > 1 else []
        self.least_width = max(self._STEP * len(self._lines), self._BAND * min(len(rating.bands), 3), 50) + 2 * PAD
        self._title = min(look.width_of("rating", rating.label, TITLE), 30) + 2.5

    def _parts(self, width: float) -> tuple[Box, Box, Box]:
        """Where the words, the sum and the first band go, within the card."""
        inside, sum_width = width - 2 * PAD, self._STEP * len(self._lines)
        is_beside = inside - self._title - sum_width > 45
        room = inside - self._title - sum_width * is_beside
        words = Box(PAD + self._title, 2.4, room, small_print_height(self._rating.note, room))
        top = 1.4 if is_beside else max(HEAD, words.bottom) + 0.4
        working = Box(width - PAD - sum_width + 3.6, top, sum_width, 8.4 * bool(self._lines))
        across = inside / max(1, min(len(self._rating.bands), inside // self._BAND))
        tallest = max((small_print_height(text, across - 1.5) for _, text in self._rating.bands), default=0)
        return words, working, Box(PAD, max(HEAD, words.bottom + 0.4, working.bottom), across, tallest + 4.4)

    def height(self, width: float) -> float:
        *_, band = self._parts(width)
        return band.top + band.height * math.ceil(len(self._rating.bands) / round((width - 2 * PAD) / band.width)) + 0.8

    def draw(self, page: Page, box: Box) -> None:
        words, working, band = self._parts(box.width)
        self._look.draw_card(page, box, "rating", self._rating.label, self._title)
        draw_small_print(page, self._rating.note, box.left + words.left, box.top + words.top, words.width)
        for number, line in enumerate(self._lines):
            self._draw_step(
                page, line, Box(box.left + working.left + number * self._STEP, box.top + working.top, 12, 5.4)
            )
        abreast, spare = round((box.width - 2 * PAD) / band.width), (box.height - self.height(box.width)) / 2
        for number, (values, text) in enumerate(self._rating.bands):
            x = box.left + band.left + number % abreast * band.width
            y = box.top + band.top + number // abreast * band.height + spare
            page.disc((x + 1.4, y + 1.8), 1.3, WHITE, self._look.colour, 0.35)
            page.text((x + 3.7, y + 1.8), values, SIZE, bold=True, room=band.width - 5)
            draw_small_print(page, text, x, y + 3.7, band.width - 1.5)

    def _draw_step(self, page: Page, line: SumLine, cell: Box) -> None:
        draw_box(page, cell)
        fixed = "" if line.fixed is None else with_minus(line.fixed)
        scaled = "" if line.factor == 1 else f"×{with_minus(line.factor)}"
        page.text(cell.centre, f"{line.opens}{fixed}{scaled}{line.closes}", 3, bold=True, anchor="middle", room=11)
        page.text((cell.centre[0], cell.bottom + 1.4), line.label, 2, NOTE, anchor="middle", room=self._STEP - 1)
        if line.sign:
            _draw_sign(page, line.sign, cell.left - 2, cell.centre[1], self._look.colour)
