"""The rows of a table as stations: their names, lines, symbols and marks."""

import re
from collections.abc import Collection
from unicodedata import normalize

from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.words import Report, as_identifier, fold, listing
from linework.engine.core.errors import fail
from linework.engine.mapmaking.city import Station, counted
from linework.engine.mapmaking.reading.columns import name_columns, position_roles
from linework.engine.mapmaking.reading.numbers import amount
from linework.engine.mapmaking.reading.positions import Positions, read_positions
from linework.engine.mapmaking.reading.table import Entry, Row, Table
from linework.engine.mapmaking.reading.words import Words, plain_word

_UNIT = re.compile(r"[(\[]?(?:-|[kcm]?m|px|°|deg|degrees)[)\]]?")
_LIST_ITEM = re.compile(r"[^,;|]+")
_SHAPE_SPELLINGS = {fold(sign): name for name, look in SHAPES.items() for sign in (look.ascii, look.glyph)}
_STOP_OR_STATION = ("", "0", "1")  # GTFS numbers entrances and passages from 2


def items(text: str) -> list[str]:
    """The parts of an entry that lists several things."""
    return [item for part in _LIST_ITEM.findall(text) if (item := part.strip())]


def read_stations(
    table: Table, columns: dict[str, int], words: Words, told: Collection[str], notes: list[str]
) -> tuple[list[Station], Positions]:
    """A station for each row, at its position as the file has it. Raises DefinitionError."""
    report = Report()
    placing = {role: columns[role] for role in position_roles(columns) or ("name",)}
    rows = _without_foot(table.rows, words, notes)
    if len(rows) > 1 and all(_UNIT.fullmatch(rows[0].texts[column]) for column in placing.values()):
        notes.append(f"Line {rows.pop(0).place.line} gives units, and is left out.")
    rows = _placed(rows, columns, placing, words, notes)
    if not rows:
        raise fail(f"No row of {table.name} has a position.", table.rows[0].place)
    headers = {role: table.headers[column] for role, column in placing.items()}
    entries = [[row.entry(column) for row in rows] for column in placing.values()]
    positions = read_positions(headers, entries, table.decimal, "y" in told, report)
    translations = list(name_columns(table, words).values())
    spellings: dict[str, str] = {}
    stations = []
    for row, spot in zip(rows, positions.values, strict=True):
        names = [row.texts[column] for column in (columns.get("name"), *translations) if column is not None]
        station = Station(next(filter(None, names), ""), spot, row.place, aliases=list(filter(None, names)))
        _describe(station, {role: row.entry(column) for role, column in columns.items()}, words, spellings, report)
        stations.append(station)
    report.stop_if_faulty()
    return stations, positions


def _describe(station: Station, row: dict[str, Entry], words: Words, spellings: dict[str, str], report: Report) -> None:
    text = {role: entry.text for role, entry in row.items() if entry.text and not words.says(entry.text, "blank")}
    station.label, station.parent = text.get("label", ""), text.get("parent", "")
    station.ids = [text["id"]] if "id" in text else []
    station.line_count, station.traffic = amount(text.get("lines", "")), amount(text.get("traffic", ""))
    lines = text.get("line") or ("" if station.line_count else text.get("lines", ""))
    station.lines = {plain_word(line) or line for line in items(lines) if not words.says(line, "a_station")}
    station.interchange = words.says(text.get("interchange", ""), "yes")
    station.symbol = _symbol(text.get("symbol", ""), words)
    station.region, station.bank = (_as_first_spelt(role, text.get(role, ""), spellings) for role in ("region", "bank"))
    station.marks = [mark for mark in words.recipe.marks if mark in row and _is_yes(row[mark], words, report)]
    station.marks += [_mark(item, words) for item in _names(text.get("marks", ""), words)]
    starts = text.get(words.recipe.starts.field, "")
    station.starts = [""] if words.says(starts, "yes") else _names(starts, words)
    station.neighbours = [(item, row["links"].row) for item in items(text.get("links", ""))]


def _without_foot(every: list[Row], words: Words, notes: list[str]) -> list[Row]:
    """The rows without the totals and remarks at the foot of the table."""
    rows = list(every)
    while len(rows) > 1:
        filled = list(filter(None, rows[-1].texts))
        remark = len(filled) == 1 < sum(map(bool, rows[0].texts))
        if filled and not remark and not words.says(filled[0], "totals"):
            break
        line = rows.pop().place.line
        notes += [f"Line {line} is not a station, and is left out: {text}" for text in filled[:1]]
    return rows


def _placed(rows: list[Row], columns: dict[str, int], at: dict[str, int], words: Words, notes: list[str]) -> list[Row]:
    """The rows that have a position, and are not entrances. On the globe, 0, 0 is how programs write none."""

    def is_placed(row: Row) -> bool:
        texts = [row.texts[column] for column in at.values()]
        return not all(not t or words.says(t, "blank") or ("latitude" in at and not t.strip("0.,")) for t in texts)

    if "location_type" in columns:
        stops = [row for row in rows if row.texts[columns["location_type"]] in _STOP_OR_STATION]
        if stops and len(stops) < len(rows):
            notes.append(
                f"Entrances and passages count as part of their station: {counted(len(rows) - len(stops), 'row')}."
            )
            rows = stops
    if lost := [row for row in rows if not is_placed(row)]:
        names = listing(("name" in columns and row.texts[columns["name"]]) or f"line {row.place.line}" for row in lost)
        notes.append(f"Left out, with no position: {names}.")
    return list(filter(is_placed, rows)) if lost else rows


def _as_first_spelt(role: str, text: str, spellings: dict[str, str]) -> str:
    """One spelling for labels that differ only in capitals, quotes, a full stop, or a spreadsheet's 1.0 for 1."""
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", text)
    same = fold(normalize("NFKC", text)).replace("’", "'").rstrip(".")
    return spellings.setdefault(f"{role} {same}", text)


def _symbol(text: str, words: Words) -> str:
    if not text or words.says(text, "no_symbol"):
        return ""
    text = normalize("NFKC", text).removesuffix(".0")
    return _SHAPE_SPELLINGS.get(fold(text)) or as_identifier(text.lower()) or "_".join(f"u{ord(c):x}" for c in text)


def _is_yes(entry: Entry, words: Words, report: Report) -> bool:
    if entry.text and not words.says(entry.text, "yes", "no", "blank"):
        report.add(f"'{entry.text}' is neither yes nor no.", entry.place, "Write yes, or leave it empty.")
    return words.says(entry.text, "yes")


def _names(text: str, words: Words) -> list[str]:
    return [name for item in ([] if words.says(text, "no") else items(text)) if (name := as_identifier(item.lower()))]


def _mark(name: str, words: Words) -> str:
    recipe = words.recipe
    known = next((mark for mark in recipe.marks if mark in words.roles(name)), name)
    return f"{known}_mark" if known in (recipe.regions.name, recipe.border) else known
