"""The hexagonal board with its six slots for tiles, and the drawings of both in text.

Its rows have letters, and a point's number stays the same down to the right. In a drawing, rows of points and rows of
cells take turns.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from linework.engine.core.bits import bitset
from linework.engine.core.board.draft import BoardDraft, DraftPoint
from linework.engine.core.board.geometry import UNIT
from linework.engine.core.board.lattices import ROW_HEIGHT, TriangularLattice
from linework.engine.core.board.limits import LARGEST_HEXAGON
from linework.engine.core.board.selections import select
from linework.engine.core.board.symbols import Symbols
from linework.engine.core.board.text_grids import BLANK, Legend, Rows, characters, rows_of
from linework.engine.core.board.words import Report, Word, fold, key_word, letters
from linework.engine.core.source.nodes import Mapping, Scalar

SIDES = ("top", "upper right", "lower right", "bottom", "lower left", "upper left")
ORIENTATIONS = 3

Axial = tuple[int, int]
"""Steps from the middle: to the right, and down to the right."""
Triangle = frozenset[Axial]


def _turned(point: Axial, sixths: int) -> Axial:
    """Turned clockwise about the middle."""
    across, down = point
    for _ in range(sixths):
        across, down = -down, across + down
    return across, down


@dataclass(frozen=True)
class Hexagon(TriangularLattice):
    """A triangular lattice in the shape of a hexagon, with `size` cells along each side."""

    has_squares = False
    size: int

    @cached_property
    def point_rows(self) -> list[list[Axial]]:
        span = range(-self.size, self.size + 1)
        return [[(across, down) for across in span if abs(across + down) <= self.size] for down in span]

    @cached_property
    def points(self) -> dict[Axial, int]:
        return {point: number for number, point in enumerate(point for row in self.point_rows for point in row)}

    @cached_property
    def cell_rows(self) -> list[list[Triangle]]:
        """The cells below each row of points but the last, from left to right."""
        rows = []
        for row in self.point_rows[:-1]:
            both = [
                frozenset(corners)
                for a, d in row
                for corners in (((a, d), (a - 1, d + 1), (a, d + 1)), ((a, d), (a + 1, d), (a, d + 1)))
            ]
            rows.append([cell for cell in both if all(corner in self.points for corner in cell)])
        return rows

    @cached_property
    def cells(self) -> dict[Triangle, int]:
        return {cell: number for number, cell in enumerate(cell for row in self.cell_rows for cell in row)}

    @cached_property
    def slot_rows(self) -> list[list[Triangle]]:
        """The cells of the first slot, the triangle between the top side and the middle."""
        return [
            [cell for cell in row if all(across >= 0 and across + down <= 0 for across, down in cell)]
            for row in self.cell_rows[: self.size]
        ]

    @cached_property
    def rim(self) -> list[Axial]:
        return [(a, d) for a, d in self.points if self.size in (abs(a), abs(d), abs(a + d))]

    def drawing(self, on_points: dict[Axial, str], on_cells: dict[Triangle, str]) -> str:
        """A new `drawing`, with these letters on some points and cells."""
        lines = []
        for number, row in enumerate(self.point_rows):
            signs = "   ".join(on_points.get(point, "+") for point in row)
            lines.append(letters(number).ljust(2 * (2 * self.size + 1 - len(row)) + 3) + signs)
            for cells in self.cell_rows[number : number + 1]:
                lines.append(
                    " " * (4 * self.size + 4 - len(cells)) + " ".join(on_cells.get(cell, ".") for cell in cells)
                )
        return "\n".join([*lines, ""])

    def name(self, point: Axial) -> str:
        return f"{letters(point[1] + self.size)}{point[0] + self.size + 1}"

    def draft(self, report: Report) -> BoardDraft:
        size = self.size
        sites = [
            DraftPoint(
                self.name((across, down)),
                ((2 * (across + size) + down) * UNIT // 2, (down + size) * ROW_HEIGHT),
            )
            for across, down in self.points
        ]
        draft = BoardDraft(report, self, sites)
        for cell in self.cells:
            draft.add_polygon(tuple(sorted(self.points[corner] for corner in cell)))
        draft.regions["sides"] = {
            side: bitset(self.points[_turned(point, sixths)] for point in self.point_rows[0])
            for sixths, side in enumerate(SIDES)
        }
        draft.marks["points"]["rim"] = bitset(self.points[point] for point in self.rim)
        return draft

    def placements(self) -> tuple[tuple[dict[int, int], ...], ...]:
        """For each slot clockwise from the top and each clockwise third of a turn, where the first slot's cells go."""

        def moved(point: Axial, slot: int, thirds: int) -> Axial:
            for _ in range(thirds):
                across, down = _turned(point, 2)
                point = across, down - self.size
            return _turned(point, slot)

        first = [cell for row in self.slot_rows for cell in row]
        return tuple(
            tuple(
                {self.cells[cell]: self.cells[frozenset(moved(c, slot, thirds) for c in cell)] for cell in first}
                for thirds in range(ORIENTATIONS)
            )
            for slot in range(len(SIDES))
        )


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


def drawing_words(block: Scalar, hexagon: Hexagon, legend: Legend) -> tuple[dict[int, Word], dict[int, Word]]:
    """The word that a drawing has for each point, and for each cell. A row of points may start with its letter."""
    report = legend.report
    rows, on_points, on_cells = rows_of(block, report), dict[int, Word](), dict[int, Word]()
    if len(rows) != 4 * hexagon.size + 1:
        message = f"The drawing has {len(rows)} rows, and {hexagon.size} cells a side need {4 * hexagon.size + 1}."
        hint = "Rows of points and rows of cells take turns, with points first and last."
        raise report.fatal(message, block.place, hint)
    for number, (row, points) in enumerate(zip(rows[::2], hexagon.point_rows, strict=True)):
        letter = letters(number)
        lettered = fold(row[0].text) == fold(letter) and (len(row) != len(points) or not legend.find(row[0].text))
        words = _fitted(row[lettered:] or row, len(points), f"Row {letter}", "points", report)
        on_points |= {hexagon.points[point]: word for word, point in zip(words, points, strict=False)}
    for number, (row, cells) in enumerate(zip(rows[1::2], hexagon.cell_rows, strict=True)):
        words = _fitted(row, len(cells), f"The row below {letters(number)}", "cells", report)
        on_cells |= {hexagon.cells[cell]: word for word, cell in zip(words, cells, strict=False)}
    return on_points, on_cells


def read_drawing(block: Scalar, hexagon: Hexagon, legend: Legend, symbols: Symbols, draft: BoardDraft) -> None:
    """Gives the points and cells the marks and symbols that the drawing shows."""
    on_points, on_cells = drawing_words(block, hexagon, legend)
    for point, word in on_points.items():
        if symbols.declared and word.text not in legend.names and symbols.find(word.text):
            draft.sites[point].symbol = symbols.read(word)
        elif name := legend.read(word):
            draft.mark(name, "points", 1 << point, word.place)
    for cell, word in on_cells.items():
        if name := legend.read(word):
            draft.mark(name, "cells", 1 << cell, word.place)


def read_tiles(section: Mapping, hexagon: Hexagon, legend: Legend, draft: BoardDraft) -> dict[str, dict[str, int]]:
    """Each tile's cell marks in the first slot. Every tile has every mark, and so has the board, if only empty."""
    report = draft.report
    report.limit_sets(len(section.entries), "tiles", section.place)
    if 0 < len(section.entries) < len(SIDES):
        report.add(f"There are {len(section.entries)} tiles for {len(SIDES)} slots.", section.place, "Add more.")
    slot = bitset(hexagon.cells[cell] for row in hexagon.slot_rows for cell in row)
    tiles: dict[str, dict[str, int]] = {}
    for tile, node in section.entries.items():
        report.check_identifier(key_word(section, tile), "a tile")
        tiles[tile] = {}
        for cell, word in tile_words(node, hexagon, report).items() if isinstance(node, Scalar) else ():
            if name := legend.read(word):
                tiles[tile][name] = tiles[tile].get(name, 0) | 1 << cell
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


def tile_words(block: Scalar, hexagon: Hexagon, report: Report) -> dict[int, Word]:
    """The word that a tile's drawing has for each cell of the first slot."""
    rows, size = rows_of(block, report), hexagon.size
    if len(rows) not in (size, 2 * size + 1):
        hint = f"Draw {size} rows of cells, alone or between {size + 1} rows of points, after `|`."
        report.add(f"This tile has {len(rows)} rows.", block.place, hint)
        return {}
    if _length(rows[0]) < _length(rows[-1]):  # drawn with its tip up: half a turn brings it to the first slot
        rows = [row[::-1] if len(row) > 1 else characters(row[0])[::-1] for row in reversed(rows)]
    if len(rows) > size:
        _check_plain_points(rows[::2], report)
        rows = rows[1::2]
    return {
        hexagon.cells[cell]: word
        for row, cells in zip(rows, hexagon.slot_rows, strict=True)
        for word, cell in zip(_fitted(row, len(cells), "This row", "cells", report), cells, strict=False)
    }


def _length(row: Sequence[Word]) -> int:
    return sum(len(word.text) for word in row)


def _check_plain_points(rows: Rows, report: Report) -> None:
    for number, row in enumerate(rows):
        for word in _fitted(row, len(rows) - number, "This row", "points", report):
            if word.text not in BLANK:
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
