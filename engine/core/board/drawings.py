"""A hexagon and its tiles drawn as text: rows of points and rows of cells in turn, read through a legend."""

from collections.abc import Sequence

from linework.engine.core.bits import bitset
from linework.engine.core.board.draft import Draft
from linework.engine.core.board.grids import Rows, characters, rows_of
from linework.engine.core.board.limits import LARGEST_HEXAGON
from linework.engine.core.board.selections import select
from linework.engine.core.board.symbols import NOTHING, Symbols
from linework.engine.core.board.triangular import SIDES, Hexagon
from linework.engine.core.board.words import Report, Word, fold, key_word, letters, whole
from linework.engine.core.source.nodes import Mapping, Scalar

_BLANK = (*NOTHING, "+")


class Legend:
    """Which mark each letter of a drawing stands for."""

    def __init__(self, section: Mapping, report: Report) -> None:
        self.report = report
        self.names: dict[str, str] = {}
        for letter in section.entries:
            if letter in _BLANK or len(letter.split()) != 1:
                hint = "A letter has no spaces, and . and + stand for a plain cell or point."
                report.add(f"'{letter}' cannot be a letter of the legend.", section.key_place(letter), hint)
            elif name := section.scalar(letter):
                report.check_identifier(whole(name), "a mark")
                self.names[letter] = whole(name).text

    def find(self, text: str) -> str | None:
        return self.names.get(text) or self.names.get(text.swapcase())

    def read(self, word: Word) -> str | None:
        """The mark at a point or cell: none for a plain one, or after a fault."""
        name = self.find(word.text)
        if not name and word.text not in _BLANK:
            known = "".join(f"{letter} ({mark}), " for letter, mark in list(self.names.items())[:12])
            self.report.add(f"'{word.text}' is not in the legend.", word.place, f"Use {known}. or +, or add it there.")
        return name


def hexagon_of(document: Mapping, report: Report) -> Hexagon:
    """The hexagon whose size is given, or else the one that is drawn."""
    given, drawing = document.scalar("hexagon"), document.scalar("drawing")
    if given:
        size, place = int(given.value) if isinstance(given.value, int | float) else 0, given.place
    else:
        assert drawing
        size, place = round((len(rows_of(drawing, report)) - 1) / 4), drawing.place
    if not 1 <= size <= LARGEST_HEXAGON:
        raise report.fatal(f"A hexagon has from 1 to {LARGEST_HEXAGON} cells a side.", place)
    return Hexagon(size)


def read_drawing(block: Scalar, hexagon: Hexagon, legend: Legend, symbols: Symbols, draft: Draft) -> None:
    """Marks the points and cells that the drawing shows. A row of points may start with its letter."""
    rows = rows_of(block, draft.report)
    if len(rows) != 4 * hexagon.size + 1:
        message = f"The drawing has {len(rows)} rows, and {hexagon.size} cells a side need {4 * hexagon.size + 1}."
        hint = "Rows of points and rows of cells take turns, with points first and last."
        raise draft.report.fatal(message, block.place, hint)
    for number, (row, points) in enumerate(zip(rows[::2], hexagon.point_rows, strict=True)):
        letter = letters(number)
        lettered = fold(row[0].text) == fold(letter) and (len(row) != len(points) or not legend.find(row[0].text))
        words = _fitted(row[lettered:] or row, len(points), f"Row {letter}", "points", draft.report)
        for word, point in zip(words, points, strict=False):
            if symbols.declared and word.text not in legend.names and symbols.find(word.text):
                draft.sites[hexagon.points[point]].symbol = symbols.read(word)
            elif name := legend.read(word):
                draft.mark(name, "points", 1 << hexagon.points[point], word.place)
    for number, (row, cells) in enumerate(zip(rows[1::2], hexagon.cell_rows, strict=True)):
        words = _fitted(row, len(cells), f"The row below {letters(number)}", "cells", draft.report)
        for word, cell in zip(words, cells, strict=False):
            if name := legend.read(word):
                draft.mark(name, "cells", 1 << hexagon.cells[cell], word.place)


def read_tiles(section: Mapping, hexagon: Hexagon, legend: Legend, draft: Draft) -> dict[str, dict[str, int]]:
    """Each tile's cell marks in the first slot. Every tile has every mark, and so has the board, if only empty."""
    report = draft.report
    report.limit_sets(len(section.entries), "tiles", section.place)
    if 0 < len(section.entries) < len(SIDES):
        report.add(f"There are {len(section.entries)} tiles for {len(SIDES)} slots.", section.place, "Add more.")
    slot = bitset(hexagon.cells[cell] for row in hexagon.slot_rows for cell in row)
    tiles: dict[str, dict[str, int]] = {}
    for tile, node in section.entries.items():
        report.check_identifier(key_word(section, tile), "a tile")
        tiles[tile] = _drawn_tile(node, hexagon, legend) if isinstance(node, Scalar) else {}
        for name, cells in node.entries.items() if isinstance(node, Mapping) else ():
            report.check_identifier(key_word(section.mapping(tile), name), "a mark")
            tiles[tile][name] = select(cells, "cells", draft)
            if tiles[tile][name] & ~slot:
                hint = "List a tile's cells as it lies between the top side and the middle."
                report.add(f"A cell of '{name}' lies outside the first slot.", cells.place, hint)
        for name in tiles[tile]:
            draft.mark(name, "cells", 0, section.key_place(tile))
    names = dict.fromkeys(name for marks in tiles.values() for name in marks)
    report.spend(len(names) * len(tiles), section.place)
    return {tile: {name: marks.get(name, 0) for name in names} for tile, marks in tiles.items()}


def _drawn_tile(block: Scalar, hexagon: Hexagon, legend: Legend) -> dict[str, int]:
    report, size = legend.report, hexagon.size
    rows = rows_of(block, report)
    if len(rows) not in (size, 2 * size + 1):
        hint = f"Draw {size} rows of cells, alone or between {size + 1} rows of points, after `|`."
        report.add(f"This tile has {len(rows)} rows.", block.place, hint)
        return {}
    if _length(rows[0]) < _length(rows[-1]):  # drawn with its tip up: half a turn brings it to the first slot
        rows = [row[::-1] if len(row) > 1 else characters(row[0])[::-1] for row in reversed(rows)]
    if len(rows) > size:
        _check_plain_points(rows[::2], report)
        rows = rows[1::2]
    marks: dict[str, int] = {}
    for row, cells in zip(rows, hexagon.slot_rows, strict=True):
        for word, cell in zip(_fitted(row, len(cells), "This row", "cells", report), cells, strict=False):
            if name := legend.read(word):
                marks[name] = marks.get(name, 0) | 1 << hexagon.cells[cell]
    return marks


def _length(row: Sequence[Word]) -> int:
    return sum(len(word.text) for word in row)


def _check_plain_points(rows: Rows, report: Report) -> None:
    for number, row in enumerate(rows):
        for word in _fitted(row, len(rows) - number, "This row", "points", report):
            if word.text not in _BLANK:
                hint = "A tile turns and moves, so marked points belong in the map's `drawing`. Write + here."
                report.add(f"'{word.text}' stands on a point of the tile.", word.place, hint)


def _fitted(row: list[Word], count: int, title: str, what: str, report: Report) -> list[Word]:
    """The entries of a row, written with spaces or without; none if there are too many or too few."""
    words = characters(row[0]) if len(row) == 1 and count > 1 else row
    if len(words) == count:
        return words
    hint = "Write a + for each plain point and a . for each plain cell."
    report.add(f"{title} has {len(words)} {what}, and needs {count}.", words[min(count, len(words) - 1)].place, hint)
    return []
