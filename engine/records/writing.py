"""A record as YAML. The moves come last, one to a line, so that damage costs only the moves after it."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from linework.engine.core.source.definition import Definition
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.text import printable
from linework.engine.records.record import Entry, Record, Seat

_HEADING = "# A saved game. 'linework replay FILE' shows it, and 'linework play --resume FILE' goes on with it."
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def record_text(record: Record) -> str:
    return head_text(record) + length_text(len(record.entries)) + entries_text(record.entries)


def head_text(record: Record) -> str:
    """All that stands above the length."""
    return "\n".join(_head_lines(record)) + "\n"


def length_text(length: int) -> str:
    return f"length: {length}\nmoves:{'' if length else ' []'}\n"


def entries_text(entries: Iterable[Entry]) -> str:
    return "".join(f"{_entry(entry)}\n" for entry in entries)


def _head_lines(record: Record) -> Iterator[str]:
    game = record.game
    options = ", ".join(f"{_key(name)}: {str(value).lower()}" for name, value in game.options.items())
    yield _HEADING
    yield f"format: {FORMAT}"
    yield f"title: {_quoted(_title(record))}"
    yield f"players: {game.players}"
    yield f"options: {{{options}}}"
    yield "seats:"
    yield from map(_seat, record.seats)
    yield f"seed: {record.seed}"
    yield f"manual: {str(record.manual).lower()}"
    if record.challenge:
        yield f"challenge: {_quoted(record.challenge)}"
    if result := record.result:
        yield f"result: {{scores: {list(result.scores)}, winners: {[seat + 1 for seat in result.winners]}}}"
    yield _definition(game.definition)


def _title(record: Record) -> str:
    name, board = record.game.name, record.game.board.name
    return name if board in name else f"{name} on {board}"


def _seat(seat: Seat) -> str:
    bot = "" if seat.bot is None else f", bot: {_quoted(seat.bot)}"
    return f"  - {{name: {_quoted(seat.name)}{bot}}}"


def _entry(entry: Entry) -> str:
    # Always in quotes: without them, a line that is cut short could read as another legal move.
    who = entry.player + 1 if entry.player is not None else entry.pile if entry.pile.isidentifier() else "chance"
    return f"  - {who}: {_quoted(entry.text)}"


@lru_cache(maxsize=2)
def _definition(definition: Definition) -> str:
    data = definition.to_data()
    lines = ["definition:", *(f"  {key}: {data[key]}" for key in ("format", "rules", "map")), "  files:"]
    for file in data["files"]:
        text = file["text"]
        lines += [f"    - name: {_quoted(file['name'])}", "      text: |2" + ("+" if text.endswith("\n") else "-")]
        lines += [f"        {line}" if line else "" for line in text.removesuffix("\n").split("\n")]
    return "\n".join(lines)


def _key(name: str) -> str:
    return name if name.isascii() and name.isidentifier() else _quoted(name)


def _quoted(text: str) -> str:
    """Escapes whatever an editor or the reader might change, and leaves other scripts readable."""
    text = printable(text)
    composed = unicodedata.is_normalized("NFC", text)

    def written(char: str) -> str:
        is_mark = unicodedata.category(char).startswith("M")
        if char.isascii() or (composed and char.isprintable() and not (is_mark and len(text) > 31)):
            return _ESCAPES.get(char, char)
        return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"

    return f'"{"".join(map(written, text))}"'
