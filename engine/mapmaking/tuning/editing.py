"""Writes a changed layout into a map's own text, in whichever form the author gave each part."""

from collections.abc import Sequence
from typing import Any

from linework.engine.core.board.grids import characters, read_grid, rows_of
from linework.engine.core.board.model import Board
from linework.engine.core.board.symbols import NO_SYMBOL, NOTHING, read_symbols
from linework.engine.core.board.triangular import Hexagon
from linework.engine.core.board.words import Report, Word, square_of
from linework.engine.core.source.nodes import Mapping, Scalar, plain
from linework.engine.core.source.writing.dumper import Inline, Noted
from linework.engine.core.source.writing.editor import Editor, Route
from linework.engine.mapmaking.tuning.layout import Layout


class MapEditor:
    """`merged` is the map with all that it extends. What is changed of that is written into `text`."""

    def __init__(self, text: str, merged: Mapping, board: Board, layout: Layout) -> None:
        self._text, self._merged, self._board, self._first = text, merged, board, layout
        self._data = plain(merged)
        self._grid = self._grid_words()
        listed = self._data.get("points", {})
        self._listed: list[str | int] = list(listed) if isinstance(listed, dict) else list(range(len(listed)))

    @property
    def has_symbol(self) -> set[int]:
        """The points whose symbols can be rewritten."""
        points = self._board.points
        written = self._grid or (range(len(points)) if len(self._listed) == len(points) else ())
        return {at for at in written if points[at].symbol and not points[at].covers}

    def text(self, layout: Layout, rating: dict[str, int] | None = None) -> str:
        editor, rating = Editor(self._text), rating or {}
        self._symbols(editor, layout.symbols)
        for (kind, name, field), at in layout.pieces.items():
            if at != self._first.pieces[kind, name, field]:
                self._set(editor, ("pieces", kind, name, field), self._board.points[at].name)
        self._marks(editor, layout)
        known = self._data.get("rating", {})
        starts = {
            f"new {band}" if editor.get(["extends"]) and band not in known else band: at for band, at in rating.items()
        }
        if starts and not known:
            editor.set(["rating"], Noted(Inline(starts), beside="where each band starts on this map", gap=True))
        for band, start in starts.items() if known else ():
            self._set(editor, ("rating", band), start)
        return editor.text

    def _set(self, editor: Editor, route: Route, value: Any) -> None:
        """A list is inherited whole, so it is restated before one of its items changes."""
        own: list[str | int] = []
        inherited = self._data
        for step in route:
            if isinstance(step, int) and editor.get(own) is None:
                editor.set(own, inherited)
            own.append(f"new {step}" if editor.get([*own, f"new {step}"]) is not None else step)
            inherited = (
                inherited[step]
                if isinstance(step, int)
                else inherited.get(step)
                if isinstance(inherited, dict)
                else None
            )
        editor.set(own, value)

    def _grid_words(self) -> dict[int, Word]:
        if not (grid := self._merged.scalar("grid")):
            return {}
        symbols = read_symbols(self._merged.entries.get("symbols"), Report())
        rows, _ = read_grid(grid, Report(), lambda text: text in (*NOTHING, NO_SYMBOL) or bool(symbols.find(text)))
        squares = {at: square_of(point.name) for at, point in enumerate(self._board.points) if not point.covers}
        return {at: rows[square[1]][square[0]] for at, square in squares.items() if square}

    def _symbols(self, editor: Editor, symbols: Sequence[str]) -> None:
        """Symbols only change places, so each is spelt as it was at a point that had it."""
        models = {self._first.symbols[at]: at for at in sorted(self.has_symbol)}
        changed = {at: models[now] for at, now in enumerate(symbols) if now != self._first.symbols[at]}
        if changed and self._grid:
            words = {self._grid[at]: self._grid[model].text for at, model in changed.items()}
            self._set(editor, ["grid"], _with_words(words))
            return
        for at, model in changed.items():
            entry, theirs = (self._data["points"][self._listed[each]] for each in (at, model))
            route = ["points", self._listed[at], *["symbol"] * isinstance(entry, dict)]
            self._set(editor, route, theirs["symbol"] if isinstance(theirs, dict) else theirs)

    def _marks(self, editor: Editor, layout: Layout) -> None:
        drawing = self._merged.scalar("drawing")
        signs = {mark: str(sign) for sign, mark in self._data.get("legend", {}).items()} if drawing else {}
        redrawn: dict[Word, str] = {}
        for mark, now in layout.marks.items():
            was, on_cells = self._first.marks[mark], mark in self._board.cell_marks
            if now == was:
                continue
            if drawing and mark in signs:
                words = _drawn_words(drawing)[on_cells]
                redrawn = {
                    words[at]: "." if on_cells else "+" for at in was - now if words[at].text == signs[mark]
                } | redrawn
                redrawn |= {words[at]: signs[mark] for at in now - was}
                elsewhere = {at for at in now if at not in was or words[at].text == signs[mark]}
            else:
                elsewhere = set() if on_cells else self._take_off_points(editor, mark, now)
            written = self._data.get("marks", {}).get(mark)
            if written or now - elsewhere:
                self._list_mark(editor, mark, sorted(now - elsewhere), written)
        if redrawn:
            self._set(editor, ["drawing"], _with_words(redrawn))

    def _take_off_points(self, editor: Editor, mark: str, staying: frozenset[int]) -> set[int]:
        """Returns the listed points that still name the mark."""
        naming = set()
        for at, key in enumerate(self._listed):
            entry = editor.get(["points", key], self._data["points"][key])
            given = entry.get("marks", []) if isinstance(entry, dict) else []
            given = str(given).replace(",", " ").split() if not isinstance(given, list) else given
            if mark in given and at in staying:
                naming.add(at)
            elif mark in given:
                self._set(editor, ["points", key, "marks"], [name for name in given if name != mark])
        return naming

    def _list_mark(self, editor: Editor, mark: str, members: list[int], written: Any) -> None:
        board = self._board
        if mark in board.cell_marks:
            names = [" ".join(board.points[corner].name for corner in board.cells[at].corners) for at in members]
        else:
            names = [board.points[at].name for at in members]
        as_one_text = names and mark not in board.cell_marks and not isinstance(written, list)
        route = ["marks", mark, *(list(written)[:1] if isinstance(written, dict) else ())]
        self._set(editor, route, " ".join(names) if as_one_text else names)


def _drawn_words(drawing: Scalar) -> tuple[list[Word], list[Word]]:
    """The letter of each point of a hexagon, and of each cell."""
    rows = rows_of(drawing, Report())
    hexagon = Hexagon((len(rows) - 1) // 4)

    def last(row: list[Word], count: int) -> list[Word]:
        return (row if len(row) >= count else characters(row[-1]))[-count:]

    points = [word for row, own in zip(rows[::2], hexagon.point_rows, strict=True) for word in last(row, len(own))]
    cells = [word for row, own in zip(rows[1::2], hexagon.cell_rows, strict=True) for word in last(row, len(own))]
    return points, cells


def _with_words(words: dict[Word, str]) -> str:
    """The text that holds these words, with others in their places."""
    text = next(iter(words)).scalar.text
    for word in sorted(words, key=lambda word: -word.offset):
        text = text[: word.offset] + words[word] + text[word.offset + len(word.text) :]
    return text
