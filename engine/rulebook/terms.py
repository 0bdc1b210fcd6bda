"""The section "Terms": each name that a rule in words has used, explained once."""

from collections.abc import Iterator
from contextlib import suppress

from linework.engine.core.bits import members
from linework.engine.core.compiler.outline import Rule, lineage
from linework.engine.core.translation import tr, tr_later
from linework.engine.errors import LineworkError
from linework.engine.rulebook.entries import Entries
from linework.engine.rulebook.formula_words import Term
from linework.engine.rulebook.glossary import bare, capitalised, contracted, filled, quoted
from linework.engine.rulebook.model import RuleEntry, text_of
from linework.engine.rulebook.tables import field_table, shown

_ZONES = {
    "pile": tr_later("A face-down pile."),
    "hand": tr_later("Only its owner sees what it holds."),
    "row": tr_later("It lies face up."),
    "bag": tr_later("What is drawn from it comes at random."),
}
_MOST_LISTED = 40


def terms(book: Entries) -> list[RuleEntry]:
    """In alphabetical order. Explaining one term may bring in others."""
    entries: list[RuleEntry] = []
    done = set(book.explained)
    while waiting := [(path, term) for path, term in book.phrases.terms.items() if path not in done]:
        for path, term in waiting:
            done.add(path)
            if term.name.meaning == "helper":
                entry = _helper(book, book.rules.at(path), term)
            elif term.name.meaning == "field" and not term.phrase["means"]:
                entry = _field(book, path[1], path[-1])
            else:
                entry = _other(book, path, term)
            entry.label = capitalised(contracted(entry.label))
            entries += [entry] if entry.parts or entry.table else []
    return sorted(entries, key=lambda entry: entry.label.casefold())


def _helper(book: Entries, helper: Rule, term: Term) -> RuleEntry:
    phrases, means = book.phrases, term.phrase["means"]
    label = phrases.helper_name(helper, term.phrase)
    if not helper.is_single:  # a table is given with the others
        return RuleEntry(helper.path)
    basis = [helper, *book.outline.helpers_of([helper.expression], helper)]
    if means and not any(phrases.glossary.is_newer(each, means) for each in basis):
        return RuleEntry(helper.path, label, (means.text,))
    words = phrases.value(helper)
    if helper.expression.type and helper.expression.type.form == "truth":
        words = tr("this is so if {condition}", condition=words)
    return RuleEntry(helper.path, label, phrases.parts(capitalised(words) + "."), formulas=(helper.text,))


def _other(book: Entries, path: tuple[str, ...], term: Term) -> RuleEntry:
    """A part of the state or of the map, or a field that its phrase explains."""
    owner = book.game.program.kinds.get(path[1]) if path[0] != "map" else None
    whose = book.phrases.glossary.one(owner) if owner else ""
    name = book.word(path[-1])
    if whose:
        name = tr("your {name}", name=name) if path[1] == "players" else tr("the {name} of {a}", name=name, a=whose)
    entry = RuleEntry(path, term.phrase["yours"].text or filled(term.phrase["words"].text, {"it": whose}) or name)
    sentences = [term.phrase["means"].text]
    if path[0] == "state":
        sentences += _state(book, book.rules.at(path))
        sentences += () if term.phrase["means"] else _changes(book, path)
    elif path[0] == "map" and not term.phrase["means"]:
        sentences.append(_on_the_map(book, path[1]))
    entry.parts = book.phrases.parts(" ".join(filter(None, sentences)))
    return entry


def _field(book: Entries, kind: str, field: str) -> RuleEntry:
    """Its value for each piece. What the map gives is under Tables, and who owns a player's piece is plain."""
    entry, pieces = RuleEntry(("pieces", kind, "each", field)), book.rules["pieces"][kind]
    is_made_for_players = kind not in book.game.program.pieces and any(piece["per"][field] for piece in pieces)
    if not is_made_for_players and not any(piece[field] for piece in book.outline.map_pieces[kind]):
        entry.label = f"{book.title(field)} ({bare(book.phrases.glossary.many(book.game.program.kinds[kind]))})"
        with suppress(LineworkError):  # these rules may fail to start a game
            phrases = book.phrases
            entry.table = field_table(book, kind, [field], lambda rule: text_of(phrases.parts(phrases.value(rule))))
    return entry


def _on_the_map(book: Entries, mark: str) -> str:
    board = book.game.board
    if mark in board.link_marks:
        places = [board.link_name(link) for link in members(board.link_marks[mark])[::2]]
    elif mark in board.cell_marks:
        places = [board.cells[cell].name for cell in members(board.cell_marks[mark])]
    elif mark in board.point_marks and mark != "rim":
        places = [board.points[point].name for point in members(board.point_marks[mark])]
    else:
        return ""
    return tr("See the map.") if len(places) > _MOST_LISTED else shown(book, places) + "."


def _changes(book: Entries, state: tuple[str, ...]) -> Iterator[str]:
    """How a part of the state changes, where a sentence has stood in for the effects that change it."""
    for rule in (rule for section in ("flow", "actions", "triggers") for rule in book.rules[section]):
        for effects in () if book.is_off(rule) else rule.values():
            is_untold = effects.syntax == "statements" and effects not in book.phrases.worded
            if is_untold and (words := book.phrases.changes_to(state, effects)):
                move = [each.name for each in lineage(book.rules, rule.path)][:1]
                when = tr("With the move {move}", move=quoted(book.title(move[0]))) if move else tr("Between moves")
                yield f"{when}: {words}."


def _state(book: Entries, declared: Rule) -> Iterator[str]:
    """How a part of the state starts, unless that is empty or 0, and what sort of zone it is."""
    phrases = book.phrases
    yield from (tr(_ZONES[sort]) for key in declared.entries if (sort := key.split()[0].split("_")[0]) in _ZONES)
    start = declared if declared.is_single else declared["starts_with"]
    if start and start.expression.form != "empty" and start.value not in (0, False):
        yield tr("It holds at the start.") if start.value is True else tr("At the start: {a}.", a=phrases.value(start))
    if declared["size"]:
        yield tr("It has room for {a}.", a=phrases.value(declared["size"]))
    if source := declared["refills_from"].text:
        name = phrases.glossary.phrase(source)["words"].text or tr("the {name}", name=book.word(source))
        yield tr("It is refilled from {a}.", a=name)
