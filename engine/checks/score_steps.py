"""Expectations about scores: totals, rows, items, parts, notes and the rating."""

from collections.abc import Iterator

from linework.engine.checks.move_steps import contains, shown
from linework.engine.checks.playthrough import Table
from linework.engine.checks.results import Failure
from linework.engine.checks.script import Step, number, pairs, scalars
from linework.engine.core.compiler.program import Row
from linework.engine.core.errors import Place, did_you_mean, fail
from linework.engine.core.game.names import words
from linework.engine.core.game.sheets import ScoreRow
from linework.engine.core.source.nodes import Mapping, Node, Scalar
from linework.engine.core.source.reader import parse_document

Mismatch = tuple[str, Place, str, str]
"""What is compared, where, and the expected and actual values."""


def score(table: Table, step: Step) -> Iterator[Failure]:
    state, seat = table.look(), table.seat(step.player)
    sheet, rows = state.score_sheet(seat), {row.name: row for row in table.game.program.scoring.rows}
    for key, wanted in _entries(step.value):
        if key.text == "total":
            found = _figure("total", wanted, sheet.total, shown(f"{row.heading} {row.points}" for row in sheet.rows))
        elif key.text in rows:
            found = _row(table, key.text, rows[key.text], [row for row in sheet.rows if row.name == key.text], wanted)
        else:
            raise fail(f"There is no score row '{key.text}'.", key.place, did_you_mean(key.text, ["total", *rows]))
        for path, place, expected, actual in found:
            yield Failure(f"The score of player {seat + 1}, {path}", place, expected, actual, state, seat)


def _entries(wanted: Node) -> list[tuple[Scalar, Node]]:
    """A bare number is the total."""
    return pairs(wanted if isinstance(wanted, Mapping) else Mapping({"total": wanted}, wanted.place))


def _figure(path: str, wanted: Node, actual: int, made_of: str = "") -> Iterator[Mismatch]:
    if number(wanted) != actual:
        yield path, wanted.place, str(number(wanted)), f"{actual} ({made_of})" if made_of else str(actual)


def _row(table: Table, path: str, row: Row, entries: list[ScoreRow], wanted: Node) -> Iterator[Mismatch]:
    """`entries` are all the row's items, or one of them."""
    parts = [name for name, _ in row.parts]
    for key, value in _entries(wanted):
        inner = f"{path}, {key.text}"
        if key.text == "total":
            made_of = [f"{entry.title} {entry.points}" for entry in entries]
            if len(entries) == 1:
                made_of = [f"{part.name} {part.value}" for part in entries[0].parts]
            yield from _figure(path, value, sum(entry.points for entry in entries), shown(made_of, ""))
        elif key.text == "notes":
            yield from _notes(inner, [note for entry in entries for note in entry.notes], value)
        elif key.text in parts:
            yield from _figure(inner, value, sum(entry[key.text] for entry in entries))
        elif items := _items_called(key.text, entries, table):
            yield from _row(table, inner, row, items, value)
        elif _could_be_item(row, key.text):
            yield inner, key.place, "on the sheet", f"the sheet has {shown(entry.title for entry in entries)}"
        else:
            known = ["total", "notes", *parts, *(entry.title for entry in entries if entry.title)]
            raise fail(
                f"The row '{row.name}' has no part or item '{key.text}'.", key.place, did_you_mean(key.text, known)
            )


def _items_called(text: str, entries: list[ScoreRow], table: Table) -> list[ScoreRow]:
    """By name or title, or else by what a translation leaves alone: a part of the name, or an earlier file's title."""
    typed = words(text)
    if exact := [entry for entry in entries if typed in (words(entry.item), words(entry.title))]:
        return exact
    if by_part := [entry for entry in entries if typed and set(typed) <= set(words(entry.item))]:
        return by_part
    kinds = (parse_document(source).mapping("pieces") for source in table.game.definition.sources)
    pieces = [section.mapping(kind) for section in kinds for kind in section.entries]
    names = {words(key) for kind in pieces for key in kind.entries if words(kind.mapping(key).text("name")) == typed}
    return [entry for entry in entries if words(entry.item) in names or ("new", *words(entry.item)) in names]


def _could_be_item(row: Row, text: str) -> bool:
    typed = set(words(text))
    return row.kind is not None and any(typed <= set(words(name)) for name in row.kind.names)


def _notes(path: str, notes: list[str], wanted: Node) -> Iterator[Mismatch]:
    texts = scalars(wanted)
    if notes and not texts:
        yield path, wanted.place, "none", " ".join(notes)
    for text in texts:
        if not any(contains(note, text.text) for note in notes):
            yield path, text.place, text.text, " ".join(notes) or "none"


def scores(table: Table, step: Step) -> Iterator[Failure]:
    state, wanted = table.look(), tuple(map(number, scalars(step.value)))
    if len(wanted) != table.game.players:
        raise fail(f"Give one total for each player: this check has {table.game.players}.", step.value.place)
    if wanted != state.scores:
        yield Failure("The totals", step.place, shown(wanted), shown(state.scores), state, table.seat(step.player))


def rating(table: Table, step: Step) -> Iterator[Failure]:
    state, seat = table.look(), table.seat(step.player)
    rated = state.score_sheet(seat).rating
    wanted = step.value if isinstance(step.value, Mapping) else Mapping({"band": step.value}, step.place)
    bands = [*table.game.definition.rules.mapping("result").mapping("rating").mapping("bands").entries, "none"]
    if (band := wanted.scalar("band")) and band.text not in bands:
        raise fail(f"There is no band '{band.text}'.", band.place, did_you_mean(band.text, bands))
    actual = {"value": str(rated.value), "band": rated.band, "text": rated.text} if rated else {}
    subject = "The rating" if state.is_over else "The rating (the game is not over)"
    for key in wanted.entries:
        expected, found = wanted.text(key), actual.get(key, "none")
        if not (contains(found, expected) if key == "text" else found == expected):
            yield Failure(f"{subject}, {key}", wanted.key_place(key), expected, found, state, seat)
