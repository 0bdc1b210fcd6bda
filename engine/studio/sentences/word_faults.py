"""Why the studio leaves out a word that an author has given under `sentences`."""

from collections.abc import Iterator

from linework.engine.core.game.game import Game
from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.nodes import Mapping
from linework.engine.errors import DefinitionError, Fault, Place, did_you_mean
from linework.engine.studio.sentences.grammar import Grammar, is_for
from linework.engine.studio.sentences.words import Setting, Word, words_in


def word_faults(game: Game) -> Iterator[Fault]:
    """They are warnings, since the words have no bearing on play."""
    section = game.definition.rules.mapping("sentences")
    if all(place.source.bundled for place in _places(section)):
        return
    grammar = Grammar(game)
    own = (word for word in words_in(grammar.own) if not (word.is_denial or _place(section, word.path).source.bundled))
    found = [(word.path, fault) for word in own if (fault := _of_a_word(grammar, word))]
    for path, fault in (*found, *_of_the_parts(grammar), *_of_the_moves(grammar)):
        if not (place := _place(section, path)).source.bundled:
            yield Fault(f"The studio cannot offer '{path[-1]}'. {fault.message}", place, fault.hint, warning=True)


def _places(group: Mapping) -> Iterator[Place]:
    for key, node in group.entries.items():
        yield from _places(node) if isinstance(node, Mapping) else [group.key_place(key), node.place]


def _place(group: Mapping, path: KeyPath) -> Place:
    """That of the entry's key, unless it is a bundled one to which the author has given another value."""
    for key in path[:-1]:
        group = group.mapping(key)
    value = group.entries[path[-1]]
    places = [group.key_place(path[-1]), *(_places(value) if isinstance(value, Mapping) else [value.place])]
    return next((place for place in places if not place.source.bundled), places[0])


def _unknown(noun: str, name: str, known: list[str]) -> Fault | None:
    return None if name in known else Fault(f"There is no {noun} '{name}'.", hint=did_you_mean(name, known))


def _of_a_word(grammar: Grammar, word: Word) -> Fault | None:
    kinds, actions = list(grammar.game.program.kinds), list(grammar.game.outline["actions"].entries)
    unknown = [_unknown("action", word.setting.move, actions)] if word.setting.move else []
    unknown += [_unknown("sort of gap", gap.sort, grammar.gap_sorts) for gap in word.gaps.values()]
    about = (word.kind, *(gap.kind for gap in word.gaps.values()))
    unknown += [_unknown("kind", kind, kinds) for kind in about if kind not in ("", "same")]
    if fault := next(filter(None, unknown), None):
        return fault
    if any(tree and tree.form == "unreadable" for tree in (word.formula, *word.written_formulas.values())):
        return Fault("Its formula cannot be read.", hint="Look for a missing bracket or a stray word.")
    if not grammar.can_be_tried(word):
        return None
    settings = [Setting(), *(Setting(moment, move) for move in actions for moment in ("before", "after"))]
    cases = (
        (kind, setting)
        for setting in settings
        if is_for(word, setting)
        for kind in (kinds if word.sort == "IS" and not word.kind else [word.kind])
    )
    for kind, setting in cases:
        try:
            grammar.tried(word, kind, setting)
        except DefinitionError as error:
            fault = fault or error.faults[0]
        else:
            return None
    return fault


def _of_the_parts(grammar: Grammar) -> Iterator[tuple[KeyPath, Fault]]:
    kinds = grammar.game.program.kinds
    for name, formulas in grammar.own.get("parts", {}).items():
        if fault := _unknown("kind", name, list(kinds)):
            yield ("parts", name), fault
        for formula in () if fault else formulas:
            try:
                if grammar.formulas("").checked(formula, {"it": kinds[name].one}).type.form != "set":
                    yield ("parts", name), Fault(f"'{formula}' must give a set.")
            except DefinitionError as error:
                yield ("parts", name), error.faults[0]


def _of_the_moves(grammar: Grammar) -> Iterator[tuple[KeyPath, Fault]]:
    actions = grammar.game.outline["actions"]
    for move, entry in grammar.own.get("moves", {}).items():
        if fault := _unknown("action", move, list(actions.entries)):
            yield ("moves", move), fault
            continue
        for key, noun, known in (
            ("choices", "choice of one thing called", grammar.formulas(move).choices),
            ("may", "requirement", actions[move]["require"].entries),
        ):
            for name in entry.get(key, ()):
                if fault := _unknown(noun, name, list(known)):
                    yield ("moves", move, key, name), fault
