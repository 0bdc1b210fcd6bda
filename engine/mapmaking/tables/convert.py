"""From a table's file to the text of a map."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from string import ascii_lowercase, digits

from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.words import listing
from linework.engine.core.source.text import read_source
from linework.engine.mapmaking.tables.columns import Ask, assign_columns
from linework.engine.mapmaking.tables.defaults import complete
from linework.engine.mapmaking.tables.delimited import read_delimited
from linework.engine.mapmaking.tables.model import Vocabulary, plain_word
from linework.engine.mapmaking.tables.nested import looks_like_json, read_nested
from linework.engine.mapmaking.tables.records import Record, read_records

_PLAIN = re.compile(r"[^\W\d_](?:[\w .'-]*\w)?")
_YAML_WORDS = ("true", "false", "null", "yes", "no", "on", "off", "remove")


@dataclass(frozen=True)
class ImportedMap:
    """`columns` is the header that filled each role. `notes` tell what was left out or made up."""

    text: str
    columns: dict[str, str]
    notes: list[str]


def import_table(
    path: Path, name: str, words: Vocabulary, told: Mapping[str, str] | None = None, ask: Ask | None = None
) -> ImportedMap:
    """A playable map from a CSV or JSON table of points. `told` gives the headers of some roles.

    Raises DefinitionError for a faulty table, and UsageError if its columns are unclear and there is no one to `ask`.
    """
    source, told = read_source(path), told or {}
    expected = {plain_word(header) for header in told.values() if header and not header.isdecimal()}

    @cache
    def is_header(text: str) -> bool:
        return bool(words.roles(text)) or plain_word(text[:100]) in expected

    table = (read_nested if looks_like_json(source) else read_delimited)(source, is_header)
    columns = assign_columns(table, words, told, ask)
    unused = [header for column, header in enumerate(table.headers) if column not in columns.values()]
    notes = [f"Columns not used: {', '.join(unused)}."] if unused else []
    records, square = read_records(table, columns, words, notes)
    notes += _tallies(records)
    starts = complete(records, words, notes)
    lines = ["format: 1", f"name: {quoted(name)}", f"for: {quoted(words.game)}", "", *_body(records, square, words)]
    lines += ["", "pieces:", f"  {words.kind}:", *_piece_lines(starts, words)]
    return ImportedMap("\n".join(lines) + "\n", {role: table.headers[at] for role, at in columns.items()}, notes)


def _tallies(records: list[Record]) -> list[str]:
    """How often each symbol, region and bank occurs, the rarest first, so that a misspelt one stands out."""
    tallies = {
        "Symbols": Counter(record.symbol for record in records if record.symbol),
        "Regions": Counter(record.region for record in records if record.region),
        "Banks": Counter(record.bank for record in records if record.bank),
    }
    return [
        f"{title}: {listing((f'{name} ({tally[name]})' for name in sorted(tally, key=tally.__getitem__)), most=12)}."
        for title, tally in tallies.items()
        if tally
    ]


def quoted(text: str) -> str:
    """A text as YAML, in quotes only if it needs them."""
    if _PLAIN.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    return json.dumps(text, ensure_ascii=False)


def _body(records: list[Record], square: bool, words: Vocabulary) -> Iterator[str]:
    symbols = {record.symbol for record in records if record.symbol}
    in_order = [*(shape for shape in SHAPES if shape in symbols), *sorted(symbols - SHAPES.keys())]
    yield f"symbols: [{', '.join(map(quoted, in_order))}]"
    yield f"regions: {{{words.family}: by point}}"
    if any(record.bank for record in records):
        yield f"borders: {{{words.border}: by point}}"
    yield "marks: # list points here, or name the mark on a point below"
    for mark in dict.fromkeys([*words.marks, *(mark for record in records for mark in record.marks)]):
        yield f"  {quoted(mark)}: []"
    yield ""
    if square:
        yield "lattice: square # links run along rows, columns and diagonals"
    else:
        yield "lattice: free # links join near neighbours"
    yield "points: # y grows downward"
    for record in records:
        x, y = (f"{value.normalize():f}" for value in record.position)
        texts = {"symbol": record.symbol, words.family: record.region, words.border: record.bank, "label": record.label}
        fields = [f"x: {x}", f"y: {y}", *(f"{key}: {quoted(text)}" for key, text in texts.items() if text)]
        if record.marks:
            fields.append(f"marks: [{', '.join(map(quoted, dict.fromkeys(record.marks)))}]")
        yield f"  {quoted(record.name)}: {{{', '.join(fields)}}}"
    if any(record.linked for record in records):
        yield ""
        yield "links: # all of them, as the table lists them"
        yield from (f"  - {' '.join(f'{r.name}-{other}' for other in r.linked)}" for r in records if r.linked)


def _piece_lines(starts: dict[str, str], words: Vocabulary) -> Iterator[str]:
    """A piece that is not named for a colour takes a spare one, and a letter that no other has."""
    colours = words.colours
    spare = cycle([look for name, look in colours.items() if name not in starts] or colours.values())
    taken = {colours[piece]["glyph"] for piece in starts if piece in colours}
    for piece, point in starts.items():
        if piece in colours:
            colour, glyph = colours[piece]["colour"], colours[piece]["glyph"]
        else:
            letters = (c for c in piece + ascii_lowercase + digits if c.isascii() and c.isalnum() and c not in taken)
            colour, glyph = next(spare)["colour"], next(letters, "+")
            taken.add(glyph)
        yield f'    {quoted(piece)}: {{{words.start}: {quoted(point)}, colour: "{colour}", glyph: {quoted(glyph)}}}'
