"""The boxes, tracks, tables and arrows of a game's sheet, filled in as the state stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from linework.engine.core.bits import members
from linework.engine.core.compiler.ir.terms import record_fields
from linework.engine.core.compiler.limits import MOST_BOXES
from linework.engine.core.game.sheets import with_minus


@dataclass(frozen=True)
class SheetCell:
    """A box. It comes with its `printed` text and the `caption` under it, and a player adds the rest."""

    printed: str = ""
    caption: str = ""
    written: str = ""
    ticked: bool = False


@dataclass(frozen=True)
class SheetRow:
    heading: str
    colour: str
    cells: tuple[SheetCell, ...] = ()
    holds_text: bool = False
    """Whether its boxes are to be written in, and so need more room than boxes to tick."""
    at: tuple[str, int] | None = None
    """Where on the board its boxes stand, such as ("points", 4)."""
    arrows: tuple[int, ...] = ()
    """Links, each in the direction of its arrow."""

    def blank(self) -> "SheetRow":
        return replace(self, cells=tuple(SheetCell(cell.printed, cell.caption) for cell in self.cells))


@dataclass(frozen=True)
class SheetPart:
    """It has a row for each item of its `for`. Only a table has `columns`."""

    name: str
    label: str
    form: Literal["boxes", "track", "table", "arrows"]
    columns: tuple[str, ...]
    rows: tuple[SheetRow, ...]


def table_cells(table: Sequence[int]) -> list[SheetCell]:
    """A table as a track. It counts from 0, and its last entry holds from there on."""
    last = len(table) - 1
    return [SheetCell(with_minus(worth), f"{count}{'+' * (count == last)}") for count, worth in enumerate(table)]


def part_of(record: Sequence[Any]) -> SheetPart:
    fields = record_fields(record)
    rows = tuple(_row(fields["form"], record_fields(row)) for row in fields.pop("rows"))
    return SheetPart(rows=rows, **fields)


def _row(form: str, fields: dict[str, Any]) -> SheetRow:
    cells = tuple(_cell(form, fields, place) for place in range(min(fields.get("size", 0), MOST_BOXES)))
    at = (fields["on"], fields["at"]) if fields.get("at", -1) >= 0 else None
    arrows = tuple(members(fields.get("arrows", 0)))
    return SheetRow(fields["heading"], fields["colour"], cells, "texts" in fields, at, arrows)


def _cell(form: str, fields: dict[str, Any], place: int) -> SheetCell:
    ticks, texts = fields.get("ticks", 0), fields.get("texts", ())
    if worths := fields.get("worths"):
        return replace(table_cells(worths)[place], ticked=0 < place <= ticks)
    text = texts[place] if place < len(texts) else ""
    if form == "table" and fields["printed"][place]:
        return SheetCell(text)
    return SheetCell(str(place + 1) if form == "track" else "", written=text, ticked=place < ticks)
