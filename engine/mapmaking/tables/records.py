"""The rows of a table as points: their names, symbols, labels and marks."""

import re
from dataclasses import dataclass, field
from unicodedata import normalize

from linework.engine.core.board.limits import MOST_POINTS
from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.words import Report, as_identifier, fold, square_name, square_of
from linework.engine.core.errors import Place, did_you_mean, fail
from linework.engine.mapmaking.tables.columns import position_roles
from linework.engine.mapmaking.tables.model import Entry, Table, Vocabulary, plain_word
from linework.engine.mapmaking.tables.positions import Position, read_positions

_UNIT = re.compile(r"[(\[]?(?:-|[kcm]?m|px|°|deg|degrees)[)\]]?")
_LIST_ITEM = re.compile(r"[^,;|]+")
_SHAPE_SPELLINGS = {fold(sign): name for name, look in SHAPES.items() for sign in (look.ascii, look.glyph)}


@dataclass
class Record:
    name: str
    position: Position
    place: Place
    label: str = ""
    symbol: str = ""
    region: str = ""
    bank: str = ""
    marks: list[str] = field(default_factory=list)
    starts: list[str] = field(default_factory=list)
    """The pieces that start here. An empty name stands for any piece."""
    linked: list[str] = field(default_factory=list)


def read_records(
    table: Table, columns: dict[str, int], words: Vocabulary, notes: list[str]
) -> tuple[list[Record], bool]:
    """A record for each point, and whether they lie on a square lattice. Raises DefinitionError."""
    report = Report()
    roles = position_roles(columns) or ("name",)
    rows = [{role: row[column] for role, column in columns.items()} for row in _points_only(table, words, notes)]
    rows = _without_repeats(rows, notes)
    if len(rows) > 1 and all(_UNIT.fullmatch(rows[0][role].text) for role in roles):
        notes.append(f"Line {rows.pop(0)[roles[0]].place.line} gives units, and is left out.")
    if len(rows) > MOST_POINTS:
        raise fail(f"The table has {len(rows):,} points, and the limit is {MOST_POINTS:,}.", table.place)
    positions, square = read_positions(roles, [[row[role] for row in rows] for role in roles], table.decimal, report)
    records = []
    spellings: dict[str, str] = {}
    for number, (row, position) in enumerate(zip(rows, positions, strict=True), 1):
        text = {role: "" if _says(entry.text, words.blank) else entry.text for role, entry in row.items()}
        default = square_name(int(position[0]), int(position[1])) if square else f"P{number}"
        name, label = _name_and_label(row["name"].text if "name" in row else "", default)
        record = Record(name, position, row.get("name", row[roles[0]]).place, text.get("label") or label)
        record.symbol = _symbol(text.get("symbol", ""), words)
        record.region, record.bank = (
            _as_first_spelt(role, text.get(role, ""), spellings) for role in ("region", "bank")
        )
        record.marks = [mark for mark in words.marks if mark in row and _is_yes(row[mark], words, report)]
        record.marks += [_mark(item, words) for item in _names(text.get("marks", ""), words)]
        starts = text.get(words.start, "")
        record.starts = [""] if _says(starts, words.yes) else _names(starts, words)
        records.append(record)
    _check_distinct(records, report)
    if "links" in columns:
        _read_links(records, rows, report)
    if len({record.bank for record in records if record.bank}) > 1:
        for record, row in zip(records, rows, strict=True):
            if not record.bank:
                report.add(f"{record.name} has no bank.", row["bank"].place, "Put it on one side or the other.")
    report.stop_if_faulty()
    return records, square


def _points_only(table: Table, words: Vocabulary, notes: list[str]) -> list[list[Entry]]:
    """The rows without the totals and remarks at the foot of the table."""
    rows = list(table.rows)
    while len(rows) > 1:
        filled = [entry for entry in rows[-1] if entry.text]
        remark = len(filled) == 1 < sum(bool(entry.text) for entry in rows[0])
        if filled and not remark and plain_word(filled[0].text) not in words.totals:
            break
        rows.pop()
        notes += [f"Line {entry.place.line} is not a point, and is left out: {entry.text}" for entry in filled[:1]]
    return rows


def _without_repeats(rows: list[dict[str, Entry]], notes: list[str]) -> list[dict[str, Entry]]:
    distinct: dict[tuple[str, ...], dict[str, Entry]] = {}
    for row in rows:
        distinct.setdefault(tuple(fold(entry.text) for entry in row.values()), row)
    if len(distinct) < len(rows):
        notes.append(f"Rows that repeat an earlier one are left out: {len(rows) - len(distinct)}.")
    return list(distinct.values())


def _name_and_label(text: str, default: str) -> tuple[str, str]:
    """A name that a move can use. It starts with a capital, which keeps it apart from the words of the rules."""
    if square_of(text):
        return text.upper(), ""
    name = as_identifier(text, joiner="")
    name = "" if fold(name) == "except" else name
    return name or default, "" if fold(name) == fold(text) or text.isdecimal() else text


def _as_first_spelt(role: str, text: str, spellings: dict[str, str]) -> str:
    """One spelling for labels that differ only in capitals, quotes, a full stop, or a spreadsheet's 1.0 for 1."""
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", text)
    same = fold(normalize("NFKC", text)).replace("’", "'").rstrip(".")
    return spellings.setdefault(f"{role} {same}", text)


def _says(text: str, answers: list[str]) -> bool:
    return (plain_word(text.removesuffix(".0")) or text) in answers


def _symbol(text: str, words: Vocabulary) -> str:
    if _says(text, words.no_symbol):
        return ""
    text = normalize("NFKC", text).removesuffix(".0")
    return _SHAPE_SPELLINGS.get(fold(text)) or as_identifier(text.lower()) or "_".join(f"u{ord(c):x}" for c in text)


def _is_yes(entry: Entry, words: Vocabulary, report: Report) -> bool:
    if not _says(entry.text, [*words.yes, *words.no, *words.blank, ""]):
        report.add(f"'{entry.text}' is neither yes nor no.", entry.place, "Write yes, or leave it empty.")
    return _says(entry.text, words.yes)


def _names(text: str, words: Vocabulary) -> list[str]:
    items = [] if _says(text, words.no) else _LIST_ITEM.findall(text)
    return [name for item in items if (name := as_identifier(item.lower()))]


def _mark(name: str, words: Vocabulary) -> str:
    known = next((mark for mark in words.marks if mark in words.roles(name)), name)
    return f"{known}_mark" if known in (words.family, words.border) else known


def _check_distinct(records: list[Record], report: Report) -> None:
    by_name: dict[str, Record] = {}
    by_position: dict[Position, Record] = {}
    for record in records:
        if (other := by_name.setdefault(fold(record.name), record)) is not record:
            message = f"Line {other.place.line} already has a point called {other.label or other.name}."
            report.add(message, record.place, "Rename or remove one of them.")
        elif (other := by_position.setdefault(record.position, record)) is not record:
            message = f"{record.name} is in the same place as {other.name}, on line {other.place.line}."
            report.add(message, record.place, "Move or remove one of them.")


def _read_links(records: list[Record], rows: list[dict[str, Entry]], report: Report) -> None:
    names = {fold(text): record.name for record in records for text in (record.label, record.name) if text}
    names |= {fold(row["name"].text): record.name for record, row in zip(records, rows, strict=True) if "name" in row}
    for record, row in zip(records, rows, strict=True):
        for item in filter(None, map(str.strip, _LIST_ITEM.findall(row["links"].text))):
            for text in [item] if fold(item) in names or fold(item.split()[0]) not in names else item.split():
                if fold(text) not in names:
                    report.add(
                        f"The table has no point '{text}'.", row["links"].place, did_you_mean(text, names.values())
                    )
                elif names[fold(text)] != record.name:
                    record.linked.append(names[fold(text)])
