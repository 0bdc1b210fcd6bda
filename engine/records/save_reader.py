"""Reads a saved game's file as far as it is sound. No rule is loaded and no move is played here."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from linework.engine.core.errors import DefinitionError, Fault, Place, Source, fail
from linework.engine.core.source.archive import shown_path
from linework.engine.core.source.limits import FILE_BYTES
from linework.engine.core.source.nodes import Mapping, Node, Sequence, plain
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import check_schema, format_faults, kind_of
from linework.engine.core.source.text import decode, printable, read_bytes
from linework.engine.records.record import Entry, Result, Seat

_MOVES_KEY = re.compile(r"^moves *:", re.MULTILINE)
_MOST_CUTS = 12


@dataclass(frozen=True)
class SavedFile:
    """`places` has the place of each entry. `damage` is why the entries stop early, if they do."""

    content: bytes
    document: Mapping
    seats: tuple[Seat, ...]
    entries: tuple[Entry, ...]
    places: tuple[Place, ...]
    result: Result | None
    damage: Fault | None


def read_saved(path: Path) -> SavedFile:
    """Raises DefinitionError if the damage is not among the moves."""
    name = printable(shown_path(path))
    content = read_bytes(path, name)
    try:
        source = Source(name, decode(content, name), path)
    except DefinitionError as error:
        source = Source(name, decode(_readable_start(content).encode(), name), path)
        if len(content) > FILE_BYTES or not _MOVES_KEY.search(source.text):
            raise error from None
        document, _ = _sound_part(source)
        lines = source.text.split("\n")
        place = Place(source, len(lines), len(lines[-1]) + 1)
        damage: Fault | None = Fault("From here on, the file is not readable text.", place)
    else:
        document, damage = _sound_part(source)
    moves = items(document, "moves")
    entries = tuple(map(_entry, moves))
    length = plain(document.entries["length"])
    if damage is None and len(entries) < length:
        message = f"The file stops after {len(entries)} of its {length} moves and cards."
        damage = Fault(message, _end_of(source), "It was cut short, or lines were taken out.")
    seats = tuple(Seat(seat.text("name"), seat.text("bot") or None) for seat in items(document, "seats"))
    return SavedFile(content, document, seats, entries, tuple(move.place for move in moves), _result(document), damage)


def _sound_part(source: Source) -> tuple[Mapping, Fault | None]:
    """The document or, if there is a fault among its moves, the document without that line and those after it."""
    lines = source.text.split("\n")
    moves_key = _MOVES_KEY.search(source.text)
    head = source.text.count("\n", 0, moves_key.start()) + 1 if moves_key else len(lines)
    part, damage, first_error = source, None, None
    for _ in range(_MOST_CUTS):
        try:
            return _checked(part), damage
        except DefinitionError as error:
            first_error = first_error or error
            fault = min(error.faults, key=lambda fault: fault.place.line if fault.place else 0)
            if fault.place is None or fault.place.line <= head:
                break
            kept = min(fault.place.line, len(lines)) - 1
            damage = Fault("This line is damaged.", Place(source, kept + 1, fault.place.column), fault.message)
            lines = lines[:kept]
            part = Source(source.name, "\n".join(lines), source.path)
    assert first_error is not None
    raise first_error


def _checked(source: Source) -> Mapping:
    document = parse_document(source)
    format_faults(document)
    if not {"seats", "definition", "length"} & document.entries.keys() and "title" not in document:
        kind = kind_of(document)
        what = f"It looks like a {kind}." if len(document.entries) > 1 and kind != "save" else ""
        raise fail(f"{source.name} is not a saved game.", hint=f"{what} 'linework replay' lists them.".strip())
    if "moves" not in document:
        raise fail("The file stops here, before its moves.", _end_of(source), "It was cut short: look for a copy.")
    check_schema(document, "save")
    return document


def _readable_start(content: bytes) -> str:
    """The text before the first byte that is no text."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content[: FILE_BYTES // 2].decode("utf-16" if wide else "utf-8", "replace")
    return re.split("[\0\ufffd]", text, maxsplit=1)[0]


def _end_of(source: Source) -> Place:
    lines = source.text.rstrip("\n").split("\n")
    return Place(source, len(lines), len(lines[-1]) + 1)


def items(document: Mapping, key: str) -> list[Mapping]:
    node: Node = document.entries[key]
    return [item for item in node.items if isinstance(item, Mapping)] if isinstance(node, Sequence) else []


def _entry(move: Mapping) -> Entry:
    (who,) = move.entries
    return Entry(move.text(who), int(who) - 1) if re.fullmatch("[0-9]{1,9}", who) else Entry(move.text(who), pile=who)


def _result(document: Mapping) -> Result | None:
    if "result" not in document:
        return None
    result = plain(document.entries["result"])
    return Result(tuple(result["scores"]), tuple(seat - 1 for seat in result["winners"]))
