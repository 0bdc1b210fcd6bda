"""Writes a sketch into the text that it began from, in the forms that the author chose.

The studio and tuning both edit a map through this module. Only what differs from the text is touched, so one change is
one line, and a change that is taken back leaves no trace.
"""

import copy
from itertools import chain
from string import ascii_letters
from typing import Any

from linework.engine.core.board.build import build_board
from linework.engine.core.board.hexagon import Hexagon, drawing_words, tile_words
from linework.engine.core.board.regions import BY_POINT
from linework.engine.core.board.symbols import NO_SYMBOL, read_symbols
from linework.engine.core.board.text_grids import Legend, grid_text, read_grid, rows_of, with_words
from linework.engine.core.board.words import Report, Word, fold, square_name, square_of
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import Mapping, Scalar, plain
from linework.engine.core.source.writing.dumper import Inline, Noted, Rows
from linework.engine.core.source.writing.editor import ABSENT, Editor, at
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.mapmaking.link_text import LinkWriter
from linework.engine.mapmaking.mapfile import tidy_number
from linework.engine.mapmaking.plain_edits import differences, put, sign_of, updated
from linework.engine.mapmaking.point_sets import SetWriter, words_of
from linework.engine.mapmaking.sheet_sketch import Square
from linework.engine.mapmaking.sheet_text import write_sheet
from linework.engine.mapmaking.sketch import MARKS, Family, Line, Sketch, SketchPoint, listed_entries, sketch_of


class MapText:
    """`merged` is the map with all that it extends, and `inherited` is the latter alone."""

    def __init__(self, content: str | bytes, name: str, merged: Mapping, inherited: dict[str, Any] | None) -> None:
        self._content, self._name, self.merged, self.inherited = content, name, merged, inherited
        self.data, self.board = plain(merged), build_board(merged)
        self.first = sketch_of(self.data, self.board)
        self.symbols = read_symbols(merged.entries.get("symbols"), Report())
        grid = merged.scalar("grid")
        self.rows, self.size = read_grid(grid, Report(), self.symbols.is_entry) if grid else ([], (0, 0))

    @property
    def with_own_symbols(self) -> set[int]:
        """The points whose symbols can be rewritten."""
        points = self.board.points
        is_written = self.rows or len(listed_entries(self.data)) == len(points)
        return {number for number, point in enumerate(points) if is_written and point.symbol and not point.covers}

    def size_of(self, sketch: Sketch) -> Square:
        stations, is_grid = sketch.stations.values(), sketch.form == "grid"
        squares = (squares_of(each) if is_grid else [(int(each.x), int(each.y))] for each in stations)
        spots = [(x + 1, y + 1) for x, y in chain(*squares)]
        width, height = (max(values) for values in zip(self.size, *spots, strict=True))
        return width, height

    def edited(self, sketch: Sketch) -> Editor:
        """The file with the sketch written into it. Raises UsageError if that cannot be done."""
        data, editor = copy.deepcopy(self.data), Editor(self._content, self._name)
        _SketchWriter(self, sketch, data).write()
        Overlay(editor, self.inherited).write(self.data, data)
        return editor

    def grid_with(self, block: Scalar, changes: dict[Square, str], size: Square) -> str:
        """The text of a grid with some squares changed. It is written afresh only if they do not fit in it."""
        rows = self.rows if block is self.merged.scalar("grid") else read_grid(block, Report(), bool, self.size)[0]
        words = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row)}
        texts = {square: word.text for square, word in words.items()}
        changes = {square: text for square, text in changes.items() if texts.get(square, ".") != text}
        has_spaces = len(rows_of(block, Report())[-1]) >= size[0]
        if size == self.size and (has_spaces or all(len(text) == 1 for text in changes.values())):
            return with_words(block, {words[square]: text for square, text in changes.items()})
        texts |= changes
        return grid_text([[texts.get((x, y), ".") for x in range(size[0])] for y in range(size[1])])


def map_text_of(definition: Definition) -> MapText:
    """The text of the map that a game is played on."""
    source, parents = definition.map_sources[-1], definition.map_chain[:-1]
    return MapText(source.text, source.name, definition.map, plain(definition.on_map(parents).map) if parents else None)


def squares_of(station: SketchPoint) -> tuple[Square, ...]:
    """The squares of a grid that a station stands on."""
    return station.covers or tuple(filter(None, [square_of(station.name)]))


def _corners(line: Line) -> Inline:
    return Inline([[tidy_number(value) for value in spot] for spot in line])


class _SketchWriter:
    """Changes a map's plain data until it says what the sketch does."""

    def __init__(self, text: MapText, sketch: Sketch, data: dict[str, Any]) -> None:
        self._text, self._first, self._now, self._data = text, text.first, sketch, data
        before, after = (
            {n: (s.name, s.x, s.y, s.label) for n, s in each.stations.items()} for each in (text.first, sketch)
        )
        self._stations_changed = before != after
        """If so, a set may have to be written differently even though it has the same members."""
        spots, labels = {name: (x, y) for name, x, y, _ in after.values()}, {s[0]: s[3] for s in after.values() if s[3]}
        self._sets = SetWriter(spots, labels, text.board.lattice.is_square)
        self._entries = dict(enumerate(listed_entries(data)))

    def write(self) -> None:
        first, now = self._first, self._now
        for key, text in now.heading.items():
            if text != first.heading[key]:
                put(self._data, (key,), text or ABSENT)
        if "grid" in self._data:
            self._grid()
        elif "points" in self._data:
            self._listed()
        self._labels()
        for tile in now.cell_marks:
            if redrawn := ({} if tile else self._marks("", "points")) | self._marks(tile, "cells"):
                drawing = with_words(next(iter(redrawn)).scalar, redrawn)
                put(self._data, ("tiles", tile) if tile else ("drawing",), drawing)
        for family in first.families | now.families:
            if family != MARKS and (self._stations_changed or first.families.get(family) != now.families.get(family)):
                self._family(family)
        for border in differences(first.courses, now.courses) | differences(first.waters, now.waters):
            self._border(border)
        LinkWriter(first, now, self._data).write()
        self._values()
        if first.sheet and now.sheet:
            write_sheet(first.sheet, now.sheet, self._text.merged, self._data)
        self._pieces()
        if "points" in self._data:
            self._store_entries()
        if now.rating != first.rating:
            new = "" if self._text.inherited is None else "new "
            bands = Inline({new + band: start for band, start in now.rating.items()})
            noted = Noted(bands, beside="where each band starts on this map", gap=True)
            self._data["rating"] = now.rating if first.rating else noted

    def _grid(self) -> None:
        """A symbol is spelt as the grid already spells it, or else by its letter."""
        text, block = self._text, self._text.merged.scalar("grid")
        assert block is not None
        signs = {name: letter for letter, name in reversed(text.symbols.by_letter.items())}
        signs |= {name: word.text for row in text.rows for word in row if (name := text.symbols.find(word.text))}
        before, after = (
            {square: s.symbol for s in each.stations.values() for square in squares_of(s)}
            for each in (self._first, self._now)
        )
        changes = dict.fromkeys(before.keys() - after.keys(), ".")
        changes |= {at: signs.get(symbol, NO_SYMBOL) for at, symbol in after.items() if before.get(at) != symbol}
        self._data["grid"] = text.grid_with(block, changes, text.size_of(self._now))
        was, now = (
            {s.name: f"{square_name(*s.covers[0])}:{square_name(*s.covers[-1])}" for s in stations if s.covers}
            for stations in (self._first.stations.values(), self._now.stations.values())
        )
        for name, rectangle in differences(was, now).items():
            put(self._data, ("large", name), rectangle)

    def _border(self, border: str) -> None:
        """A border that was given by its banks gives way to its first line."""
        first, now, written = self._first, self._now, at(self._data, ("borders", border))
        parts = written if isinstance(written, dict) else {"line": written} if border in first.courses else {}
        changes: dict[str, Any] = {"banks": ABSENT}
        if (line := now.courses.get(border)) != first.courses.get(border):
            changes |= {"line": _corners(line)} if line else {"line": ABSENT, "branches": ABSENT}
        if (areas := now.waters.get(border, [])) != (was := first.waters.get(border, [])):
            kept = [parts["areas"][was.index(area)] if area in was else _corners(area) for area in areas]
            changes["areas"] = Rows(kept) if kept else ABSENT
        put(self._data, ("borders", border), updated(parts, changes) or ABSENT)

    def _values(self) -> None:
        """A station's data goes beside it in a list, and under `data` on a grid."""
        for number, station in self._now.stations.items():
            was = self._first.stations[number].values if number in self._first.stations else {}
            for name, value in differences(was, station.values).items():
                path = "data", "points", name
                sets = at(self._data, path)
                if not isinstance(sets, dict) and (sets is ABSENT or self._now.form != "list"):
                    put(self._data, path, {} if sets is ABSENT else {"others": sets})
                if self._now.form == "list":
                    put(self._entry(number), (name,), value)
                else:
                    put(self._data, (*path, station.name), value)

    def _entry(self, number: int) -> dict[str, Any]:
        """A listed point in its long form, for changing."""
        entry = self._entries.get(number)
        if not isinstance(entry, dict):
            entry = self._entries[number] = {"symbol": entry} if entry else {}
        return entry

    def _listed(self) -> None:
        for number in self._first.stations.keys() - self._now.stations.keys():
            del self._entries[number]
        is_named_by_key = isinstance(self._data.get("points"), dict)
        for number, station in self._now.stations.items():
            old = self._first.stations.get(number, SketchPoint("", -1e9, -1e9))
            if (old.x, old.y) != (station.x, station.y):
                self._entry(number).pop("at", None)
                name = {} if is_named_by_key else {"name": station.name}
                self._entry(number).update(name | {"x": tidy_number(station.x), "y": tidy_number(station.y)})
            if old.name not in ("", station.name) and not is_named_by_key:
                self._entry(number)["name"] = station.name
            if old.symbol != station.symbol and station.symbol and isinstance(self._entries.get(number), str):
                self._entries[number] = station.symbol
            elif old.symbol != station.symbol:
                put(self._entry(number), ("symbol",), station.symbol or ABSENT)

    def _store_entries(self) -> None:
        listed = len(self._data["points"])
        entries = {n: entry if n < listed else Inline(entry) for n, entry in self._entries.items()}
        if isinstance(self._data.get("points"), dict):
            names = {number: station.name for number, station in self._now.stations.items()}
            written = enumerate(self._data["points"])
            keys = names | {n: key for n, key in written if names.get(n) == self._first.stations[n].name}
            self._data["points"] = {keys[n]: entry for n, entry in entries.items()}
        else:
            self._data["points"] = list(entries.values())

    def _labels(self) -> None:
        before, after = ({s.name: s.label for s in each.stations.values()} for each in (self._first, self._now))
        apart = {fold(key): key for key in self._data.get("labels", {})}
        for name in (name for name in before | after if before.get(name, "") != after.get(name, "")):
            if self._now.form == "grid" or fold(name) in apart:
                put(self._data, ("labels", apart.get(fold(name), name)), after.get(name) or ABSENT)
        for number, station in self._now.stations.items() if self._now.form != "grid" else ():
            was, entry = self._first.stations.get(number), self._entries.get(number)
            has_changed = (was.name, was.label) != (station.name, station.label) if was else True
            has_any = station.label or (isinstance(entry, dict) and "label" in entry)
            if has_changed and has_any and fold(station.name) not in apart:
                put(self._entry(number), ("label",), station.label or ABSENT)

    def _family(self, family: Family) -> None:
        groups, written = self._now.families.get(family, {}), at(self._data, family[:2])
        if written == BY_POINT:
            self._by_point(family, groups)
            return
        written = at(self._data, family)
        if isinstance(written, str) or (isinstance(written, dict) and "painted" in written):
            self._painted(family, groups, written)
            return
        for name in self._first.families.get(family, {}) | groups:
            path, numbers = (*family, name), groups.get(name)
            put(self._data, path, self._point_set(path, numbers) if numbers else ABSENT)

    def _point_set(self, path: Family, numbers: set[int]) -> Any:
        old = at(self._data, path)
        return self._sets.written(None if old is ABSENT else old, {self._now.stations[n].name for n in numbers})

    def _marks(self, tile: str, on: str) -> dict[Word, str]:
        """Writes the marks that the file lists. The others belong in the drawing, whose changed words are returned."""
        before, after = self._first.surfaces[tile, on], self._now.surfaces[tile, on]
        words, redrawn = self._drawn_words(tile, on), dict[Word, str]()
        for mark in before | after:
            was, now = before.get(mark, set()), after.get(mark, set())
            if was == now and not (on == "points" and self._stations_changed):
                continue
            is_listed = not words or (not tile and mark in self._data.get("marks", {}))
            for number in was - now if words else ():
                if self._legend().find(words[number].text) == mark:
                    redrawn.setdefault(words[number], "+" if on == "points" else ".")
            if is_listed:
                self._list_mark(("tiles", tile, mark) if tile else (*MARKS, mark), on, now)
            else:
                redrawn |= {words[number]: sign_of(mark, self._data) for number in now - was}
        return redrawn

    def _legend(self) -> Legend:
        return Legend(self._text.merged.mapping("legend"), Report())

    def _drawn_words(self, tile: str, on: str) -> dict[int, Word]:
        merged, hexagon = self._text.merged, self._text.board.lattice
        block = merged.mapping("tiles").scalar(tile) if tile else merged.scalar("drawing")
        if not block or not isinstance(hexagon, Hexagon):
            return {}
        return (
            tile_words(block, hexagon, Report())
            if tile
            else drawing_words(block, hexagon, self._legend())[on == "cells"]
        )

    def _list_mark(self, path: Family, on: str, numbers: set[int]) -> None:
        board, old = self._text.board, at(self._data, path)
        if on == "cells":
            between = " " if board.lattice.has_triangles else "-"
            listed = [board.cells[number].name.replace("-", between) for number in sorted(numbers)]
        else:
            listed = self._point_set(path, numbers - self._carriers(path[-1], numbers))
        if not numbers and (old is ABSENT or on == "cells" or words_of(old)):
            if path[0] == "tiles":  # a tile stays when its last mark goes
                at(self._data, path[:2]).pop(path[2], None)
            else:
                put(self._data, path, ABSENT)
            return
        reads_as_cell = on == "points" and any(set(cell.corners) == numbers for cell in board.cells)
        says_kind = not isinstance(listed, dict) and (isinstance(old, dict) or reads_as_cell)
        put(self._data, path, {on: listed} if says_kind else listed)

    def _carriers(self, mark: str, numbers: set[int]) -> set[int]:
        """Takes the mark off the listed points that have lost it, and returns those that still name it themselves."""
        carriers = {
            n for n, each in self._entries.items() if isinstance(each, dict) and mark in words_of(each.get("marks"))
        }
        for number in carriers - numbers:
            others = [each for each in words_of(self._entry(number)["marks"]) if each != mark]
            put(self._entry(number), ("marks",), others or ABSENT)
        return carriers

    def _by_point(self, family: Family, groups: dict[str, set[int]]) -> None:
        before, after = (
            {number: name for name, numbers in each.items() for number in numbers}
            for each in (self._first.families[family], groups)
        )
        for number in self._now.stations:
            if before.get(number) != after.get(number):
                put(self._entry(number), (family[1],), after.get(number, ABSENT))
        if not after:
            put(self._data, family[:2], ABSENT)

    def _painted(self, family: Family, groups: dict[str, set[int]], written: Any) -> None:
        node: Any = self._text.merged
        for step in family:
            node = node.entries[step]
        block = node if isinstance(node, Scalar) else node.scalar("painted")
        legend = dict(written.get("legend", {})) if isinstance(written, dict) else {}
        signs = {name: name for name in self._first.families[family]} | {name: key for key, name in legend.items()}
        for name in (name for name in groups if name not in signs and groups[name]):
            signs[name] = next(
                sign for sign in chain(name.lower(), ascii_letters) if sign.isalpha() and sign not in signs.values()
            )
            legend = {sign: each for each, sign in signs.items()}
        squares = {number: (int(each.x), int(each.y)) for number, each in self._now.stations.items()}
        changes = dict.fromkeys(squares.values(), ".")
        changes |= {squares[number]: signs[name] for name, numbers in groups.items() for number in numbers}
        text = self._text.grid_with(block, changes, self._text.size_of(self._now))
        is_bare = isinstance(written, str) and not legend
        put(self._data, family, text if is_bare else {"painted": text} | ({"legend": legend} if legend else {}))

    def _pieces(self) -> None:
        first, now = self._first, self._now
        formulas: dict[tuple[str, str], tuple[dict[str, str], dict[str, str]]] = {}
        for version, sketch in enumerate((first, now)):
            names = {place: sketch.stations[number].name for place, number in sketch.placed.items()}
            sets = {place: f"set(tiles.{', tiles.'.join(tiles)})" for place, tiles in sketch.tile_sets.items()}
            for (kind, piece, field), formula in (names | sets).items():
                formulas.setdefault((kind, piece), ({}, {}))[version][field] = formula
        for kind in first.pieces | now.pieces:
            before, pieces = first.pieces.get(kind, {}), dict[str, Any]()
            for piece, fields in now.pieces.get(kind, {}).items():
                changes = differences(*formulas.get((kind, piece), ({}, {})))
                if piece not in before:
                    pieces[piece] = Inline(updated(changes | fields, changes))
                else:
                    pieces[piece] = updated(fields or {}, changes) if changes else fields
            if pieces != before:
                put(self._data, ("pieces", kind), pieces or ABSENT)
