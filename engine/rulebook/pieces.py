"""The rulebook's list of pieces."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from linework.engine.core.errors import LineworkError
from linework.engine.core.translation import tr
from linework.engine.rulebook.entries import Entries
from linework.engine.rulebook.formulas import Written, tokens, values_under
from linework.engine.rulebook.model import Entry, KeyPath
from linework.engine.rulebook.sentences import Covered

_NOT_RULES = ("name", "text", "colour", "glyph", "ascii", "per", "copies")
_MOST_LISTED, _MOST_ALIKE, _EXAMPLES = 60, 12, 1


def pieces(book: Entries) -> Iterator[Entry]:
    """Pieces that each player has one of, such as lines, are left to the rules that use them."""
    written, printed = book.written, {card.kind for card in book.game.cards()}
    decks = {word for _, deck in values_under(written.at(("display", "cards")), ()) for word, _ in tokens(deck.text)}
    for kind in written.group("pieces"):
        if kind in decks - printed and "options" in decks:  # a deck that is not printed is out of play
            continue
        families = (written.group("pieces", kind, name, "per") for name in written.group("pieces", kind))
        if not any(getattr(node, "text", "") == "players" for family in families for node in family.values()):
            try:
                yield from _kind(book, kind)
            except LineworkError:  # a name of the game's own may hide the kind
                continue


def _kind(book: Entries, kind: str) -> Iterator[Entry]:
    keys = cast(list[str], book.sentences.evaluate(kind))
    names, entries = Counter[str](), {}
    originals = Counter(_original(book.written, kind, key) for key in keys)
    if len(originals) == len(keys):  # in a zone, the copies of a piece are one member of the kind
        maps = Written(book.game.definition.map)
        for key in keys:
            given = book.written.text("pieces", kind, key, "copies") or maps.text("pieces", kind, key, "copies")
            originals[key] = int(given) if given.isdigit() else 1
    for key, copies in list(originals.items())[:_MOST_LISTED]:
        names[name := book.sentences.shown(_formula_for(kind, keys.index(key)))] += copies
        entries[name] = piece_entry(book, ("pieces", kind, key), name, keys.index(key))
    for name, entry in entries.items():
        entry.label += f" ×{names[name]}" * (names[name] > 1)
    if len(entries) > _MOST_ALIKE:  # where one text serves them all, a few stand for the rest
        alike = [entry for entry in entries.values() if not entry.change and not book.written.at((*entry.path, "text"))]
        for entry in alike[_EXAMPLES:]:
            entry.parts = ()
    listed = [entry.label for entry in entries.values() if not entry.parts or len(entries) > _MOST_ALIKE]
    if more := originals.total() - names.total():
        listed.append(tr("{count} more", count=more))
    told = [entry for entry in entries.values() if entry.parts or entry.change]
    if keys:
        parts = (", ".join(listed) + ".",) if listed else ()
        yield Entry(("pieces", kind), f"{book.title(kind)} ({originals.total()})", parts, told)


def _original(written: Written, kind: str, key: str) -> str:
    """The piece that this one is a copy of."""
    stem, _, number = key.rpartition("_")
    return stem if number.isdigit() and written.at(("pieces", kind, stem, "copies")) else key


def _formula_for(kind: str, number: int) -> str:
    """A piece's key may be hidden by another name, and its `number` by a field, but its place cannot."""
    return f"list({kind})[{number}]"


def piece_entry(book: Entries, path: KeyPath, name: str, number: int) -> Entry:
    this = _formula_for(path[1], number)

    def fields(written: Written) -> Covered:
        return {f"field.{key}": (*path, key) for key in written.group(*path) if key not in _NOT_RULES}

    entry, unsaid = Entry(path, name), []
    if text := book.written.text(*path, "text"):
        faults = len(book.sentences.faults)
        told = book.sentences.tell((*path, "text"), fields)
        changed = book.differing(fields, book.sentences.as_written((*path, "text")))
        del book.sentences.faults[faults:]  # a piece's text may use its own fields, which only the game can fill in
        if told.parts is None and changed:
            unsaid = [key for key in changed if key in told.unsaid]
        else:
            entry.parts = told.parts or (book.sentences.shown(f"{this}.text") if "{" in text else text,)
    elif book.written.text(*path[:2], "each", "text") or book.written.at(path) is None:
        entry.parts = tuple(filter(None, [book.sentences.shown(f"{this}.text")]))
    if not entry.parts and not unsaid and book.original is not book.written:
        unsaid = [key for key in book.differing(fields, book.original) if key in fields(book.written)]
    entry = book.completed(entry, fields, unsaid)
    if book.written.at(path) is None:  # one of a family, or the map's
        entry.change = ""
    elif not entry.change and book.written.text(*path, "copies") != book.original.text(*path, "copies"):
        entry.change = "changed"
    return entry
