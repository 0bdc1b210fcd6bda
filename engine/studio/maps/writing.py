"""Writes a sketch into the text that it began from, in the forms that the author chose.

Only what differs from that text is touched. So one change is one line, and a change that is taken back leaves no trace.
"""

import copy
import re
from itertools import chain
from string import ascii_letters
from typing import Any

from linework.engine.core.board.build import build_board
from linework.engine.core.board.grids import read_grid
from linework.engine.core.board.symbols import NO_SYMBOL, read_symbols
from linework.engine.core.board.words import Report, fold, letters
from linework.engine.core.source.nodes import Mapping, Scalar, plain
from linework.engine.core.source.writing.dumper import Inline
from linework.engine.core.source.writing.editor import Editor
from linework.engine.core.source.writing.grids import grid_text, with_cell
from linework.engine.mapmaking.mapfile import tidy_number
from linework.engine.studio.maps.hexagons import write_paint
from linework.engine.studio.maps.sets import SetWriter, words_of
from linework.engine.studio.maps.sketch import MARKS, Family, Sketch, Station, sketch_of
from linework.engine.studio.overlay import ABSENT, Overlay, at

BY_POINT = "by point"
Square = tuple[int, int]


class MapText:
    """`merged` is the map with all that it extends, and `inherited` is the latter alone."""

    def __init__(self, content: bytes, name: str, merged: Mapping, inherited: dict[str, Any] | None) -> None:
        self._content, self._name, self.merged, self._inherited = content, name, merged, inherited
        self.data, self.board = plain(merged), build_board(merged)
        self.first = sketch_of(self.data, self.board)
        self.symbols = read_symbols(merged.entries.get("symbols"), Report())
        grid = merged.scalar("grid")
        self.size = read_grid(grid, Report(), self._is_entry)[1] if grid else (0, 0)

    def _is_entry(self, word: str) -> bool:
        return word in (".", NO_SYMBOL) or self.symbols.find(word) is not None

    def size_of(self, sketch: Sketch) -> Square:
        spots = [(int(each.x) + 1, int(each.y) + 1) for each in sketch.stations.values()]
        width, height = (max(values) for values in zip(self.size, *spots, strict=True))
        return width, height

    def content(self, sketch: Sketch) -> bytes:
        data = copy.deepcopy(self.data)
        for key, text in sketch.heading.items():
            if text != self.first.heading[key]:
                _put(data, (key,), text or ABSENT)
        if sketch.form == "hexagon":
            write_paint(data, self.board, self.first, sketch)
        elif sketch.form != "other":
            _Stations(self, sketch, data).write()
        editor = Editor(self._content, self._name)
        Overlay(editor, self._inherited).write(self.data, data)
        return editor.content

    def grid_with(self, block: Scalar, changes: dict[Square, str], size: Square) -> str:
        rows, _ = read_grid(block, Report(), lambda _: True, self.size)
        words = {(x, y): word.text for y, row in enumerate(rows) for x, word in enumerate(row)}
        lines, text = [line.split() for line in block.text.split("\n") if line.strip()], block.text
        changes = {square: word for square, word in changes.items() if words.get(square, ".") != word}
        if size == self.size and (len(lines[-1]) >= size[0] or not changes):
            down, across = len(lines) - size[1], len(lines[-1]) - size[0]
            for (x, y), word in changes.items():
                text = with_cell(text, y + down, x + across, word)
            return text
        words |= changes
        body = ([str(y + 1), *(words.get((x, y), ".") for x in range(size[0]))] for y in range(size[1]))
        return grid_text([["+", *map(letters, range(size[0]))], *body])


def _put(data: dict[str, Any], path: Family, value: Any) -> None:
    """ABSENT takes the entry out, and its group too if that is then empty."""
    if len(path) > 1:
        if not isinstance(data.get(path[0]), dict):
            if value is ABSENT:
                return
            data[path[0]] = {}
        had_any = bool(data[path[0]])
        _put(data[path[0]], path[1:], value)
        value = ABSENT if had_any and not data[path[0]] else data[path[0]]
    if value is ABSENT:
        data.pop(path[0], None)
    else:
        data[path[0]] = value


class _Stations:
    def __init__(self, text: MapText, sketch: Sketch, data: dict[str, Any]) -> None:
        self._text, self._first, self._now, self._data = text, text.first, sketch, data
        stations = sketch.stations.values()
        self._sets = SetWriter({s.name: (s.x, s.y) for s in stations}, {s.name: s.label for s in stations if s.label})
        listed = data.get("points", [])
        keyed = listed.items() if isinstance(listed, dict) else enumerate(listed)
        self._entries: dict[int, Any] = {number: entry for number, (_, entry) in enumerate(keyed)}

    def write(self) -> None:
        self._grid() if self._now.form == "grid" else self._listed()
        self._labels()
        for family in self._first.families | self._now.families:
            self._family(family)
        for border in self._first.courses | self._now.courses:
            if (course := self._now.courses.get(border)) != self._first.courses.get(border):
                line = [[tidy_number(value) for value in spot] for spot in course or ()]
                _put(self._data, ("borders", border), {"line": Inline(line)} if line else ABSENT)
        self._links()
        self._pieces()
        if self._now.form == "list":
            self._store_entries()

    def _grid(self) -> None:
        letter = {name: letter for letter, name in reversed(self._text.symbols.by_letter.items())}
        before, after = (
            {(int(s.x), int(s.y)): s.symbol for s in each.stations.values()} for each in (self._first, self._now)
        )
        changes = dict.fromkeys(before.keys() - after.keys(), ".")
        changes |= {at: letter.get(symbol, NO_SYMBOL) for at, symbol in after.items() if before.get(at) != symbol}
        block = self._text.merged.scalar("grid")
        assert block is not None
        self._data["grid"] = self._text.grid_with(block, changes, self._text.size_of(self._now))

    def _entry(self, number: int) -> dict[str, Any]:
        """A listed point in its long form, for changing."""
        entry = self._entries.get(number)
        if not isinstance(entry, dict):
            entry = self._entries[number] = {"symbol": entry} if entry else {}
        return entry

    def _listed(self) -> None:
        self._entries = {number: entry for number, entry in self._entries.items() if number in self._now.stations}
        is_named_by_key = isinstance(self._data.get("points"), dict)
        for number, station in self._now.stations.items():
            old = self._first.stations.get(number, Station("", -1e9, -1e9))
            if (old.x, old.y) != (station.x, station.y):
                self._entry(number).pop("at", None)
                name = {} if is_named_by_key else {"name": station.name}
                self._entry(number).update(name | {"x": tidy_number(station.x), "y": tidy_number(station.y)})
            if old.symbol != station.symbol:
                _put(self._entry(number), ("symbol",), station.symbol or ABSENT)

    def _store_entries(self) -> None:
        entries = {n: entry if n in self._first.stations else Inline(entry) for n, entry in self._entries.items()}
        if isinstance(self._data.get("points"), dict):
            keys = dict(enumerate(self._data["points"]))
            self._data["points"] = {keys.get(n, self._now.stations[n].name): entry for n, entry in entries.items()}
        else:
            self._data["points"] = list(entries.values())

    def _labels(self) -> None:
        before, after = ({s.name: s.label for s in each.stations.values()} for each in (self._first, self._now))
        apart = {fold(key): key for key in self._data.get("labels", {})}
        numbers = {station.name: number for number, station in self._now.stations.items()}
        for name in (name for name in before | after if before.get(name, "") != after.get(name, "")):
            if self._now.form == "grid" or fold(name) in apart:
                _put(self._data, ("labels", apart.get(fold(name), name)), after.get(name) or ABSENT)
            elif name in numbers:
                _put(self._entry(numbers[name]), ("label",), after[name] or ABSENT)

    def _names(self, sketch: Sketch, numbers: set[int]) -> set[str]:
        return {sketch.stations[number].name for number in numbers}

    def _family(self, family: Family) -> None:
        groups, written = self._now.families.get(family, {}), at(self._data, family[:2])
        if written == BY_POINT:
            self._by_point(family, groups)
            return
        written = at(self._data, family)
        if isinstance(written, str) or (isinstance(written, dict) and "painted" in written and family != MARKS):
            self._painted(family, groups, written)
            return
        for name in self._first.families.get(family, {}) | groups:
            old, members = at(self._data, (*family, name)), groups.get(name, set())
            if family == MARKS and self._marked_by_point(name, members):
                continue
            stays = members or (family == MARKS and old is not ABSENT and not words_of(old))
            names = self._names(self._now, members)
            _put(
                self._data,
                (*family, name),
                self._sets.written(None if old is ABSENT else old, names) if stays else ABSENT,
            )

    def _marked_by_point(self, mark: str, members: set[int]) -> bool:
        """Whether some points carry the mark themselves, and may go on doing so."""
        carriers = [
            n for n, entry in self._entries.items() if isinstance(entry, dict) and mark in words_of(entry.get("marks"))
        ]
        if carriers and members == self._first.families[MARKS][mark]:
            return True
        for number in carriers:
            others = [each for each in words_of(self._entry(number)["marks"]) if each != mark]
            _put(self._entry(number), ("marks",), others or ABSENT)
        return False

    def _by_point(self, family: Family, groups: dict[str, set[int]]) -> None:
        before, after = (
            {number: name for name, numbers in each.items() for number in numbers}
            for each in (self._first.families[family], groups)
        )
        for number in self._now.stations:
            if before.get(number) != after.get(number):
                _put(self._entry(number), (family[1],), after.get(number, ABSENT))
        if not after:
            _put(self._data, family[:2], ABSENT)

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
        _put(self._data, family, text if is_bare else {"painted": text} | ({"legend": legend} if legend else {}))

    def _links(self) -> None:
        def paths(sketch: Sketch, key: str) -> list[str]:
            return [f"{sketch.stations[a].name}-{sketch.stations[b].name}" for a, b in sketch.links.get(key, ())]

        for key in self._first.links | self._now.links:
            if (after := paths(self._now, key)) != paths(self._first, key):
                is_bare = key == "only" and not isinstance(self._data["links"], dict)
                _put(self._data, ("links",) if is_bare else ("links", key), " ".join(after) or ABSENT)
        moved = {
            old.name: self._now.stations[n].name for n, old in self._first.stations.items() if n in self._now.stations
        }
        for mark in self._text.board.link_marks:
            if isinstance(path := at(self._data, ("marks", mark)), str):
                self._data["marks"][mark] = re.sub(r"\w+", lambda name: moved.get(name[0], name[0]), path)

    def _pieces(self) -> None:
        for kind in self._first.pieces | self._now.pieces:
            before, after = (each.pieces.get(kind, {}) for each in (self._first, self._now))
            for piece in before | after:
                if (piece in before) != (piece in after):
                    _put(self._data, ("pieces", kind, piece), dict(after[piece]) if piece in after else ABSENT)
        for place in self._first.placed | self._now.placed:
            old, new = (
                {k: each.stations[n].name for k, n in each.placed.items()}.get(place)
                for each in (self._first, self._now)
            )
            if old != new and place[1] in self._now.pieces[place[0]]:
                fields = self._data["pieces"][place[0]][place[1]]
                _put(fields, place[2:], new or ABSENT)
                if place[1] not in self._first.pieces.get(place[0], {}):
                    self._data["pieces"][place[0]][place[1]] = Inline({place[2]: new} | fields)
