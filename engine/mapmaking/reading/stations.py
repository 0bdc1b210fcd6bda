"""Reads the rows of a table as stations, and merges the rows that are platforms or lines of one station."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from math import dist, floor
from statistics import fmean
from typing import NamedTuple
from unicodedata import normalize

from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.words import Report, as_identifier, fold, listing
from linework.engine.core.translation import counted
from linework.engine.errors import UsageError, did_you_mean, fail
from linework.engine.mapmaking.city import Frame, Station
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.columns import name_columns, position_roles
from linework.engine.mapmaking.reading.coordinates import Positions, amount, read_positions
from linework.engine.mapmaking.reading.file_contents import DataRow, DataTable, Several, TableEntry, items
from linework.engine.mapmaking.reading.known_words import OTHER_MODE, KnownWords, mode_of, plain_word

_UNIT = re.compile(r"[(\[]?(?:-|[kcm]?m|px|°|deg|degrees)[)\]]?")
_COUNT = re.compile(r"\d{1,2}(?:[.,]0+)?")
_SHORT_CODES = re.compile(r"\w{1,3}(?: \w{1,3})*")
_SHAPE_SPELLINGS = {fold(sign): name for name, look in SHAPES.items() for sign in (look.ascii, look.glyph)}
_STOP_OR_STATION = ("", "0", "1")  # GTFS numbers entrances and passages from 2
_WALK = 0.7  # kilometres: rows with one name that are further apart are different stations
_WALK_SHARE = 0.03  # the same, as a share of the map's width, where there is no scale


class _Calling(NamedTuple):
    lines: str
    number: float


def read_stations(
    table: DataTable, columns: dict[str, int], words: KnownWords, told: Collection[str], notes: list[str]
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
    lines = _lines_of(rows, columns, words)
    for row, spot, calling in zip(rows, positions.values, lines, strict=True):
        names = [row.texts[column] for column in (columns.get("name"), *translations) if column is not None]
        station = Station(next(filter(None, names), ""), spot, row.place, aliases=tuple(filter(None, names)))
        _describe(station, {role: row.entry(column) for role, column in columns.items()}, words, spellings, report)
        _give_lines(station, calling, row.texts[columns["mode"]] if "mode" in columns else "", words, spellings)
        stations.append(station)
    report.stop_if_faulty()
    return stations, positions


def _lines_of(rows: list[DataRow], columns: dict[str, int], words: KnownWords) -> list[_Calling]:
    """The column `lines` holds either lists or counts throughout. Its lists count for more than the column `line`."""
    line, lines = (
        ["" if role not in columns or words.says(text := row.texts[columns[role]], "blank") else text for row in rows]
        for role in ("line", "lines")
    )
    if all(_COUNT.fullmatch(text) and not isinstance(text, Several) for text in filter(None, lines)):
        return [_Calling(named, amount(count)) for named, count in zip(line, lines, strict=True)]
    if all(_SHORT_CODES.fullmatch(text) and not isinstance(text, Several) for text in filter(None, lines)):
        lines = [Several(text.split()) for text in lines]  # such as "N Q R"
    return [_Calling(listed or named, 0) for named, listed in zip(line, lines, strict=True)]


def _give_lines(station: Station, calling: _Calling, modes: str, words: KnownWords, spellings: dict[str, str]) -> None:
    def spelt(line: str) -> set[str]:
        line = line.removesuffix(".0")
        is_one = line and not words.says(line, "a_station")
        return {spellings.setdefault(f"line {plain_word(line) or line}", line)} if is_one else set()

    lines, station.line_count = calling
    station.lines = {name for line in items(lines) for name in spelt(line)}
    if isinstance(lines, Several) and isinstance(modes, Several) and len(lines.parts) == len(modes.parts):
        calls = [(mode, spelt(line)) for mode, line in zip(modes.parts, lines.parts, strict=True)]
    else:
        calls = [(mode, station.lines if len(items(modes)) == 1 else set()) for mode in items(modes)]
    known = ((mode_of(mode) or OTHER_MODE, names) for mode, names in calls if mode and not words.says(mode, "blank"))
    station.modes = _by_mode(known)


def _by_mode(calls: Iterable[tuple[str, set[str]]]) -> dict[str, set[str]]:
    modes: dict[str, set[str]] = {}
    for mode, lines in calls:
        modes.setdefault(mode, set()).update(lines)
    return modes


def _describe(
    station: Station, row: dict[str, TableEntry], words: KnownWords, spellings: dict[str, str], report: Report
) -> None:
    text = {role: entry.text for role, entry in row.items() if entry.text and not words.says(entry.text, "blank")}
    station.label, station.parent = text.get("label", ""), text.get("parent", "")
    station.ids = (text["id"],) if "id" in text else ()
    traffic = text.get("traffic", "")
    station.traffic = sum(map(amount, traffic.parts if isinstance(traffic, Several) else [traffic]))
    station.interchange = words.says(text.get("interchange", ""), "yes")
    station.symbol = _symbol(text.get("symbol", ""), words)
    station.region, station.bank = (_as_first_spelt(role, text.get(role, ""), spellings) for role in ("region", "bank"))
    marks = [mark for mark in words.recipe.marks if mark in row and _is_yes(row[mark], words, report)]
    station.marks = (*marks, *(_mark(item, words) for item in _names(text.get("marks", ""), words)))
    starts = text.get(words.recipe.starts.field, "")
    station.starts = ("",) if words.says(starts, "yes") else tuple(_names(starts, words))
    station.neighbours = tuple((item, row["links"].row) for item in items(text.get("links", "")))


def _without_foot(every: list[DataRow], words: KnownWords, notes: list[str]) -> list[DataRow]:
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


def _placed(
    rows: list[DataRow], columns: dict[str, int], at: dict[str, int], words: KnownWords, notes: list[str]
) -> list[DataRow]:
    """The rows that have a position, and are not entrances. On the globe, 0, 0 is how programs write none."""

    def is_placed(row: DataRow) -> bool:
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


def _symbol(text: str, words: KnownWords) -> str:
    if not text or words.says(text, "no_symbol"):
        return ""
    text = normalize("NFKC", text).removesuffix(".0")
    return _SHAPE_SPELLINGS.get(fold(text)) or as_identifier(text.lower()) or "_".join(f"u{ord(c):x}" for c in text)


def _is_yes(entry: TableEntry, words: KnownWords, report: Report) -> bool:
    if entry.text and not words.says(entry.text, "yes", "no", "blank"):
        report.add(f"'{entry.text}' is neither yes nor no.", entry.place, "Write yes, or leave it empty.")
    return words.says(entry.text, "yes")


def _names(text: str, words: KnownWords) -> list[str]:
    return [name for item in ([] if words.says(text, "no") else items(text)) if (name := as_identifier(item.lower()))]


def _mark(name: str, words: KnownWords) -> str:
    recipe = words.recipe
    known = next((mark for mark in recipe.marks if mark in words.roles(name)), name)
    return f"{known}_mark" if known in (recipe.regions.name, recipe.border) else known


def merge_rows(
    rows: list[Station], frame: Frame, words: KnownWords, apart: Sequence[str], notes: list[str]
) -> list[Station]:
    """Rows are one station if one is the other's parent, if they share a parent or a nearby name, or coincide.

    `apart` names stations that must not be merged with others. Raises UsageError if there is no such name.
    """
    ending = _ending(words)
    stems = [ending.sub("", row.name[:300]) or row.name for row in rows]
    groups = _groups(rows, stems, frame, words)
    for text in apart:
        named = {at for at, row in enumerate(rows) if plain_word(text) in map(plain_word, (stems[at], *row.aliases))}
        if not named:
            raise UsageError(f"There is no station '{text}' to keep apart. {did_you_mean(text, stems[:5000])}".strip())
        groups = [part for group in groups for part in _parted(group, named, rows)]
    clashes: list[str] = []
    stations = [_joined([rows[n] for n in group], [stems[n] for n in group], clashes) for group in groups]
    _note_merges(stations, ([rows[n] for n in group] for group in groups), clashes, notes)
    return stations


def _groups(rows: list[Station], stems: list[str], frame: Frame, words: KnownWords) -> list[list[int]]:
    """The numbers of the rows that make each station. `stems` are their names without platform or direction."""
    leaders = list(range(len(rows)))

    def leader(row: int) -> int:
        while leaders[row] != row:
            leaders[row] = row = leaders[leaders[row]]
        return row

    by_id = {key: number for number, row in enumerate(rows) for key in row.ids}
    families = {(_file(row), row.parent): number for number, row in enumerate(rows) if row.parent not in by_id}
    families |= {(_file(row), key): number for number, row in enumerate(rows) for key in row.ids}
    width = max(max(axis) - min(axis) for axis in zip(*(row.spot for row in rows), strict=True))
    walk = _WALK if frame in ("degrees", "metres") else _WALK_SHARE * width or 1
    ungrouped = {_file(row) for row in rows if not row.parent or words.says(row.parent, "no")}
    seen: dict[object, list[int]] = defaultdict(list)
    first_at: dict[object, int] = {}
    for number, row in enumerate(rows):
        name, (x, y) = plain_word(stems[number]), (floor(value / walk) for value in row.spot)
        exact = tuple(round(value, 3 if walk == _WALK else 9) for value in row.spot)
        nearby = [
            other for dx in (-1, 0, 1) for dy in (-1, 0, 1) for other in seen.get((name, x + dx, y + dy), [])[:20]
        ]
        if _file(row) not in ungrouped:  # a table that gives every row a parent has said which of its rows are one
            nearby = [other for other in nearby if _file(rows[other]) != _file(row)]
        same = [other for other in nearby if name and dist(row.spot, rows[other].spot) <= walk]
        same.append(first_at.setdefault(exact, number))
        # Two feeds may use the same ids, so a parent is looked for in the row's own file first.
        if row.parent and not words.says(row.parent, "no"):
            same.append(families.get((_file(row), row.parent), by_id.get(row.parent, number)))
        for other in same:
            leaders[leader(number)] = leader(other)
        seen[name, x, y].append(number)
    merged: dict[int, list[int]] = defaultdict(list)
    for number in range(len(rows)):
        merged[leader(number)].append(number)
    return list(merged.values())


def _parted(group: list[int], named: set[int], rows: list[Station]) -> list[list[int]]:
    """Takes the named rows out of a group. If they are all of it, they part by their parents, or else their places."""
    if not named.issuperset(group):
        return [part for wanted in (False, True) if (part := [at for at in group if (at in named) == wanted])]
    parents = {rows[at].parent for at in group}
    parts: dict[object, list[int]] = defaultdict(list)
    for at in group:
        row = rows[at]
        parts[row.parent or next((key for key in row.ids if key in parents), row.spot)].append(at)
    return list(parts.values())


def _file(row: Station) -> str:
    return row.place.source.name if row.place else ""


def _ending(words: KnownWords) -> re.Pattern[str]:
    """A platform or a direction at the end of a name."""
    platform, direction = ("|".join(words.lists[name]) for name in ("platform", "direction"))
    return re.compile(rf"[ ,(/-]{{1,4}}(?:(?:{platform})\.? ?(?:\d{{1,3}}[a-z]?|(?<= )[a-z]\d?)|{direction})\)?$", re.I)


def _joined(rows: list[Station], stems: list[str], clashes: list[str]) -> Station:
    if len(rows) == 1:
        return rows[0]
    parents = {row.parent for row in rows}
    heads = [at for at, row in enumerate(rows) if parents.intersection(row.ids) and not row.parent]
    heads = heads or list(range(len(rows)))
    names = Counter(stems[at] for at in heads if stems[at])
    usual = max(names, key=names.__getitem__, default="")
    name = min((name for name in names if usual.startswith(name)), key=len, default="")
    spots = {rows[at].spot: None for at in heads}
    joined = Station(name, (fmean(x for x, _ in spots), fmean(y for _, y in spots)), rows[0].place)
    for field in ("label", "symbol", "region", "bank"):
        values = list(dict.fromkeys(filter(None, (getattr(row, field) for row in rows))))
        setattr(joined, field, values[0] if values else "")
        clashes += [f"{joined.name} ({field} {values[0]})"] if len(values) > 1 else []
    for field in ("aliases", "ids", "marks", "starts", "neighbours"):
        setattr(joined, field, tuple(dict.fromkeys(item for row in rows for item in getattr(row, field))))
    if len(spots) > 1 or len(names) > 1:
        joined.merged = tuple(names)
    joined.lines = {line for row in rows for line in row.lines}
    joined.modes = _by_mode(each for row in rows for each in row.modes.items())
    joined.line_count = max(row.line_count for row in rows) or (0 if joined.lines else len(rows))
    joined.interchange = any(row.interchange for row in rows)
    joined.traffic = sum(traffic for _, traffic in dict.fromkeys((row.spot, row.traffic) for row in rows))
    return joined


def _note_merges(
    stations: list[Station], groups: Iterable[list[Station]], clashes: list[str], notes: list[str]
) -> None:
    merged = [(station, rows) for station, rows in zip(stations, groups, strict=True) if len(rows) > 1]
    if merged:
        merged.sort(key=lambda pair: -len(pair[1]))
        names = listing(f"{station.title or 'no name'} ({len(rows)})" for station, rows in merged)
        total = sum(len(rows) for _, rows in merged)
        told = f"Merged {total:,} rows into {counted(len(merged), 'station')}: {names}."
        notes.append(advising("apart", "To undo one, give --apart NAME.", after=told))
    renamed = [
        f"{row.name} into {station.name}"
        for station, rows in merged
        for row in rows
        if not plain_word(row.name).startswith(plain_word(station.name)) and not row.parent
    ]
    if renamed:
        notes.append(f"Merged despite their names, since they are in one place: {listing(dict.fromkeys(renamed))}.")
    if clashes:
        notes.append(f"Where merged rows disagree, the first counts: {listing(clashes)}.")
    names_met = Counter(plain_word(station.name) for station in stations)
    if twins := dict.fromkeys(s.name for s in stations if s.name and names_met[plain_word(s.name)] > 1):
        notes.append(f"Kept apart, since they share a name but not a place: {listing(twins)}.")
