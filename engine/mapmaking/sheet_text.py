"""Writes the changes to a sheet of cells into its map's plain data."""

from collections.abc import Collection
from typing import Any

from linework.engine.core.board.text_grids import BLANK, Legend, read_grid, rows_of, with_words
from linework.engine.core.board.words import Report, fold, square_name
from linework.engine.core.source.nodes import Mapping
from linework.engine.core.source.writing.dumper import Inline
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.mapmaking.plain_edits import differences, put, sign_of, updated
from linework.engine.mapmaking.point_sets import words_of
from linework.engine.mapmaking.sheet_sketch import SheetSketch, Square


def write_sheet(first: SheetSketch, now: SheetSketch, merged: Mapping, data: dict[str, Any]) -> None:
    if (first.cells, first.cell_marks) != (now.cells, now.cell_marks):
        data["sheet"] = _drawing(first, now, merged, data)
    for mark in differences(first.cell_marks, now.cell_marks).keys() & now.listed:
        _list_mark(mark, "cells", [square_name(*square) for square in now.cell_marks[mark]], data)
    for mark in differences(first.end_marks, now.end_marks):
        _list_mark(mark, "points", [f"{square_name(*square)}_{end}" for square, end in now.end_marks[mark]], data)
    if first.tiles != now.tiles:
        put(data, ("tiles",), {tile: _tile(tile, first, now, data) for tile in now.tiles} or ABSENT)


def sheet_text(signs: dict[Square, str]) -> str:
    """A new drawing of a sheet. A square that has no sign is a hole."""
    width, height = (max(values) + 1 for values in zip(*signs, strict=True))
    return "".join(" ".join(signs.get((x, y), ".") for x in range(width)) + "\n" for y in range(height))


def _drawn(sheet: SheetSketch) -> dict[Square, str]:
    drawn = {mark: squares for mark, squares in sheet.cell_marks.items() if mark not in sheet.listed}
    return dict.fromkeys(sheet.cells, "") | {square: mark for mark, squares in drawn.items() for square in squares}


def _drawing(first: SheetSketch, now: SheetSketch, merged: Mapping, data: dict[str, Any]) -> str:
    """The drawing is written afresh only if the changes do not fit in it."""
    block, legend = merged.scalar("sheet"), Legend(merged.mapping("legend"), Report())
    assert block is not None
    rows, (width, _) = read_grid(block, Report(), lambda text: text in BLANK or bool(legend.find(text)))
    words = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row)}
    before, after = _drawn(first), _drawn(now)
    signs = {square: words[square].text for square, mark in after.items() if before.get(square) == mark}
    for square, mark in after.items():
        if square not in signs or legend.find(signs[square]) in now.listed:
            keeps_listed = square in signs and square in now.cell_marks[legend.find(signs[square]) or ""]
            signs[square] = signs[square] if keeps_listed else sign_of(mark, data) if mark else "+"
    changes = {word: signs.get(square, ".") for square, word in words.items() if signs.get(square, ".") != word.text}
    has_spaces = len(rows_of(block, Report())[-1]) >= width
    if signs.keys() <= words.keys() and (has_spaces or all(len(sign) == 1 for sign in changes.values())):
        return with_words(block, changes)
    return sheet_text(signs)


def _list_mark(mark: str, on: str, names: Collection[str], data: dict[str, Any]) -> None:
    """The names that were there keep their order. An empty mark stays, so that the game can say what it lacks."""
    old = at(data, ("marks", mark))
    listed = old.get(on) if isinstance(old, dict) else None if old is ABSENT else old
    order = {fold(word): position for position, word in enumerate(words_of(listed, split=True))}
    words = sorted(names, key=lambda name: (order.get(fold(name), len(order)), name))
    written = words if isinstance(listed, list) or not words else " ".join(words)
    put(data, ("marks", mark), Inline({on: written}) if isinstance(old, dict) or not words else written)


def _tile(tile: str, first: SheetSketch, now: SheetSketch, data: dict[str, Any]) -> Any:
    clockwise = list(now.shape.ends)
    changes = {
        sort: " ".join("-".join(track) for track in sorted(tracks, key=lambda each: [*map(clockwise.index, each)]))
        if tracks is not ABSENT
        else ABSENT
        for sort, tracks in differences(first.tiles.get(tile, {}), now.tiles[tile]).items()
    }
    return updated(data["tiles"][tile], changes) if tile in first.tiles else Inline(changes)
