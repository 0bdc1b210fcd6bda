"""What can be done to a game's printed sheet, `display: sheet`. Each public method is a change."""

from typing import Any, Literal

from linework.engine.core.board.words import as_identifier, free_name
from linework.engine.core.compiler.language.expressions import escaped
from linework.engine.core.source.writing.dumper import Inline
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.errors import UsageError

SHEET = ("display", "sheet")
PARTS = (*SHEET, "parts")
SIDES: tuple[Literal["above", "below", "left", "right"], ...] = ("above", "below", "left", "right")
PartForm = Literal["boxes", "track", "table", "arrows"]


def _as_text(words: str) -> str:
    return escaped(" ".join(words.split()))


def _as_formula(text: str) -> str | int:
    return int(text) if text.isascii() and text.isdecimal() else text


class SheetChanges:
    """`merged` is the rules as they now are."""

    def __init__(self, overlay: Overlay, merged: dict[str, Any]) -> None:
        self._overlay, self._merged = overlay, merged

    def _new_name(self, title: str, *paths: tuple[str, ...]) -> str:
        """A name that none of these groups has."""
        stem, groups = as_identifier(title).lower(), [at(self._merged, path) for path in paths]
        if not stem:
            raise UsageError("Give it a name first.")
        return free_name(stem, lambda name: any(isinstance(each, dict) and name in each for each in groups))

    def _part(self, name: str) -> tuple[str, ...]:
        if not isinstance(at(self._merged, (*PARTS, name)), dict):
            raise UsageError("That part is no longer on the sheet.")
        return *PARTS, name

    def sheet_setting(self, key: Literal["colour", "sideways", "shared"], value: str | bool) -> None:
        path = (*SHEET, key)
        is_usual = not value and at(self._overlay.inherited, path) is ABSENT
        self._overlay.unset(path) if is_usual else self._overlay.set(path, value)

    def add_sheet_part(self, label: str, form: PartForm, rows: str, formula: str) -> None:
        """`rows` is its `for`, if it has one. The formula is its size, its first column or its arrows."""
        name = self._new_name(label, PARTS, ("scoring",))
        name = f"{name}_part" if name in ("total", "rating") else name
        value = {_column_name(formula): f"{{{formula}}}"} if form == "table" else _as_formula(formula)
        entry = {"label": _as_text(label)} | ({"for": rows} if rows else {}) | {form: value}
        self._overlay.set((*PARTS, name), entry, names_from=len(PARTS))

    def sheet_part(self, name: str, key: Literal["label", "boxes", "track", "filled", "at"], text: str) -> None:
        """With no text, the key is taken out."""
        path, value = (*self._part(name), key), _as_text(text) if key == "label" else _as_formula(text.strip())
        self._overlay.set(path, value) if value != "" else self._overlay.remove(path)

    def sheet_column(self, name: str, formula: str, on: bool) -> None:
        """Gives a table a column that shows a formula, or takes that column out."""
        path = (*self._part(name), "table")
        table, text = at(self._merged, path), f"{{{formula}}}"
        if not isinstance(table, dict):
            raise UsageError("That part is not a table.")
        inherited = at(self._overlay.inherited, path)
        columns = (inherited if isinstance(inherited, dict) else {}) | table
        key = next((key for key, each in columns.items() if text in (each, at(each, ["text"]))), None)
        if on and key is None:
            self._overlay.set((*path, self._new_name(_column_name(formula), path)), text, names_from=len(path))
        elif on and key and key not in table:
            self._overlay.unset((*path, key))
        elif not on and key is not None:
            if len(table) == 1:
                raise UsageError("A table needs one column at the least.")
            self._overlay.remove((*path, key))

    def place_on_sheet(self, name: str, side: Literal["", "above", "below", "left", "right"]) -> None:
        """Puts a part or a score row last on one side of the map. With no side, it goes beside the total."""
        for each in SIDES:
            path = (*SHEET, "layout", each)
            before, usual = at(self._merged, path), at(self._overlay.inherited, path)
            before = before if isinstance(before, list) else []
            after = [other for other in before if other != name] + [name] * (each == side)
            if after != before:
                after = usual if isinstance(usual, list) and sorted(usual) == sorted(after) else after
                self._overlay.set(path, Inline(after)) if after or usual is not ABSENT else self._overlay.unset(path)

    def drop_sheet_part(self, name: str) -> None:
        path = self._part(name)
        self.place_on_sheet(name, "")
        self._overlay.remove((*SHEET, "icons", name))
        self._overlay.remove(path)

    def restore_sheet_part(self, name: str) -> None:
        """For a part of the game's own that the file has taken out."""
        inherited = self._overlay.inherited
        for group in ("parts", "icons"):
            self._overlay.unset((*SHEET, group, name))
        for side in SIDES:
            if isinstance(names := at(inherited, (*SHEET, "layout", side)), list) and name in names:
                self.place_on_sheet(name, side)


def _column_name(formula: str) -> str:
    """Such as `wagons` for `who.wagons`."""
    return as_identifier(formula.rpartition(".")[2].removeprefix("count(")) or "value"
