"""The rulebook's list of pieces."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game
from linework.engine.core.translation import tr
from linework.engine.errors import LineworkError
from linework.engine.rulebook.entries import Entries
from linework.engine.rulebook.model import RuleEntry
from linework.engine.rulebook.sentences import Formulas

_MOST_LISTED, _MOST_ALIKE, _EXAMPLES = 60, 12, 1


def pieces(book: Entries) -> Iterator[RuleEntry]:
    """An entry for each kind of piece.

    Those that are made for each player, such as lines, are left to the other rules.
    """
    decks = list(book.rules["display"]["cards"].expressions())
    optional = {name.word for name in decks if name.meaning == "kind" and any(e.meaning == "option" for e in decks)}
    out_of_play = optional - {card.kind for card in book.game.cards()}
    for kind in book.rules["pieces"]:
        if kind.name in book.game.program.pieces and kind.name not in out_of_play:
            with suppress(LineworkError):  # a piece is shown as in a new game, and these rules may fail to start one
                yield from _kind(book, kind)


def copies_of_pieces(game: Game, kind: str) -> Counter[str]:
    """How many there are of each piece, by its key. In a zone the copies are one member of the kind, and else many."""
    own, maps, copies = game.outline["pieces"][kind], game.outline.map_pieces[kind], Counter[str]()
    for key in game.program.kinds[kind].names:
        stem, _, number = key.rpartition("_")
        if not (number.isdigit() and (own[stem]["copies"] or maps[stem]["copies"])):
            copies[key] = int((own[key]["copies"] or maps[key]["copies"]).value or 1)
    return copies


def _kind(book: Entries, kind: Rule) -> Iterator[RuleEntry]:
    copies, numbers = copies_of_pieces(book.game, kind.name), book.game.program.kinds[kind.name].index
    names, entries = Counter[str](), {}
    for key in list(copies)[:_MOST_LISTED]:
        entry = piece_entry(book, kind[key], numbers[key])
        names[entry.label] += copies[key]
        entries[entry.label] = entry
    for name, entry in entries.items():
        entry.label += f" ×{names[name]}" * (names[name] > 1)
    alike = [entry for entry in entries.values() if not entry.change and not book.rules.at(entry.path)["text"]]
    alike = alike if len(entries) > _MOST_ALIKE else []  # where one text serves them all, a few stand for the rest
    for entry in alike[_EXAMPLES:]:
        entry.parts = ()
    listed = [entry.label for entry in entries.values() if not entry.parts or len(entries) > _MOST_ALIKE]
    for entry in alike[:_EXAMPLES]:
        entry.label = tr("For example, {name}", name=entry.label)
    if more := copies.total() - names.total():
        listed.append(tr("{count} more", count=more))
    told = [entry for entry in entries.values() if entry.parts or entry.change]
    if copies:
        parts = (", ".join(listed) + ".",) if listed else ()
        yield RuleEntry(kind.path, f"{book.title(kind.name)} ({copies.total()})", parts, told)


def depends_on_play(field: Rule) -> bool:
    formulas = [field, *field.outline.helpers_of([field.expression], field)] if field.is_formula else []
    return any(node.meaning == "state" for formula in formulas for node in formula.expressions())


def is_a_goal(field: Rule) -> bool:
    """Whether a piece's field is a condition that play may bring about."""
    return depends_on_play(field) and (type := field.expression.type) is not None and type.form == "truth"


def _fields(piece: Rule) -> Formulas:
    return {f"field.{field.name}": field for field in piece.named}


def piece_entry(book: Entries, piece: Rule, number: int) -> RuleEntry:
    """The entry for one piece. `piece` is empty for a member of a family or a piece of the map, which has no rule."""
    face, text = book.sentences.start.face(piece.path[1], number), piece["text"]
    entry, unsaid = RuleEntry(piece.path, face.name), []
    if text.text:
        faults = len(book.sentences.faults)
        told = book.sentences.tell(text, piece, _fields)
        changed = book.differing(piece, _fields, book.outline.as_known_to(text))
        del book.sentences.faults[faults:]  # a piece's text may use its own fields, which only the game can fill in
        if text.has_given_way and changed:
            unsaid = [key for key in changed if key in _fields(piece)]
        else:
            entry.parts = told.parts or (face.text,)
    elif face.text:
        entry.parts = (face.text,)
    if not entry.parts and not unsaid and book.original is not book.rules:
        unsaid = [key for key in book.differing(piece, _fields, book.original) if key in _fields(piece)]
    if not entry.parts and not unsaid:  # a condition that the piece sets, such as an objective's
        unsaid = [key for key, field in _fields(piece).items() if is_a_goal(field)]
    entry = book.completed(entry, _fields, unsaid)
    if not piece:
        entry.change = ""
    elif not entry.change and piece["copies"].text != book.original.at(piece.path)["copies"].text:
        entry.change = "changed"
    return entry
