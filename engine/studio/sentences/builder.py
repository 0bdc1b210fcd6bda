"""The builder of sentences, as the studio's page uses it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict

from linework.engine.core.board.words import as_identifier, free_name
from linework.engine.core.compiler.language.builtins import BUILT_INS
from linework.engine.core.compiler.language.syntax import keywords
from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import plain
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.core.source.writing.overlay import Overlay, name_of
from linework.engine.errors import UsageError
from linework.engine.rulebook.glossary import capitalised
from linework.engine.studio.sentences.formulas import Tree
from linework.engine.studio.sentences.grammar import grammar_of
from linework.engine.studio.sentences.opening import Opened, opened, readings
from linework.engine.studio.sentences.reading import Stretch, fillers, on_offer, stretches, text_of
from linework.engine.studio.sentences.sentence import ENDING, ROOT, Sentence
from linework.engine.studio.sentences.writing import (
    entries_of,
    formulas_of,
    keys_for,
    needs_a_title,
    tells_the_rule,
    values_of,
    write,
)

_SPECIAL_NAMES = {"true", "false", "none", "player", "this", "it", "at", "map", "turn", "total", "score", "winner"}
_SPECIAL_NAMES |= {"move", "draw", "pass", "chance", "remove", "new", "when", "each", "notation"}
"""These are not keywords, but each has a meaning of its own somewhere in a formula, a move or a file."""
_WORDS_IN_A_NAME = 4
_NO_FORMULAS = str.maketrans("{}", "()")
_IMPERSONAL = (
    "This comes to the same for every player, because it looks at the whole game and not at what is yours. "
    "To tell the players apart, pick words with “you” or “your” in them, or add some with “+ that”."
)
_USUAL_SORTS = {
    "score": ("Way to score", "A bonus or a cost on the score sheet."),
    "restriction": ("Restriction", "Something that a move must or may not do."),
    "event": ("Event", "Something that happens after a move, or as the game goes on."),
    "tie_break": ("Tie-break", "Who wins if the scores are equal."),
    "power": ("Exception", "A power that lets every player break a rule now and then."),
}


class WordOnOffer(TypedDict):
    """`pick` is what to send back for it, and `leads_to` has further words by which a search finds it."""

    pick: str
    text: str
    leads_to: str
    is_denial: bool


class SentenceView(TypedDict):
    """`offered` are the words for the slot `at`, which is empty if no word is being chosen."""

    sort: str
    picks: dict[str, str]
    title: str
    stretches: list[Stretch]
    at: str
    offered: list[WordOnOffer]
    can_be_left_out: bool
    is_whole: bool
    needs_title: bool
    note: str
    formulas: list[str]


class SortOfRule(TypedDict):
    name: str
    title: str
    about: str


def sorts_of_rule(game: Game) -> list[SortOfRule]:
    """Those that can be added to this game. Any but the usual ones is named after the kind of piece that it makes."""
    grammar, found = grammar_of(game), list[SortOfRule]()
    for name in sorted(grammar.sorts, key=lambda name: [*_USUAL_SORTS, name].index(name)):
        title, about = _USUAL_SORTS.get(name) or (
            capitalised(grammar.noun(name, is_one=True) if name in game.program.kinds else name.replace("_", " ")),
            f"One more among the {name.replace('_', ' ')}.",
        )
        found.append({"name": name, "title": title, "about": about})
    return found


def sentence_around(game: Game, path: Sequence[str], overlay: Overlay) -> Opened | None:
    """The sentence of the rule that a path leads into, if the open file has added that rule."""
    for depth in range(len(path), 1, -1):
        keys = tuple(path[:depth])
        is_added = at(overlay.inherited, keys) is ABSENT and overlay.own(keys) is not ABSENT
        if is_added and (found := opened(grammar_of(game), keys)):
            return found
    return None


def reword(before: Opened, game: Game | None, overlay: Overlay) -> None:
    """After a change to a rule's formulas, makes its texts say so. If no sentence can, they are taken out.

    Texts that an author has written by hand are theirs to change.
    """
    if not before.is_as_built:
        return
    found = list(readings(grammar_of(game), before.path)) if game else []
    after = max(found, key=lambda each: len(each.sentence.picks.items() & before.sentence.picks.items()), default=None)
    values = values_of(after.sentence, after.title) if after else {}
    for slot, word in before.sentence.words.items():
        for path, template in word.writes.items():
            if path not in word.written_formulas and tells_the_rule(before.sentence, slot, template):
                keys = keys_for(before.sentence, path)
                overlay.set(keys, values[keys]) if keys in values else overlay.unset(keys)


class SentenceBuilder:
    """Makes a new rule of one `sort`, or changes the one that has an entry at `path`."""

    def __init__(self, game: Game, sort: str, path: Sequence[str] = ()) -> None:
        self._game, self._grammar = game, grammar_of(game)
        self._before: Opened | None = opened(self._grammar, tuple(path)) if path else None
        if path and not self._before:
            raise UsageError("That rule no longer reads as a sentence. Change its formulas instead.")
        if not path and sort not in self._grammar.sorts:
            raise UsageError("This game has no sentences for that sort of rule.")
        self._sort, self._name = (self._before.sentence.sort, path[-1]) if self._before else (sort, "new_rule")

    def sentence(self, picks: Mapping[str, str]) -> Sentence:
        """With no picks, a rule that is being changed is as it stands."""
        picks = self._before.sentence.picks if self._before and not picks else picks
        return Sentence(self._grammar, self._sort, self._name).with_picks(picks)

    def view(self, picks: Mapping[str, str], at: str = "") -> SentenceView:
        """Without a slot `at` which to choose, it goes on to the first that is empty."""
        sentence = self.sentence(picks)
        if at in sentence.slots() and at not in sentence.picks and len(only := sentence.choices(at)) == 1:
            sentence, at = self.sentence(sentence.picks | {at: next(iter(only))}), ""
        empty = sentence.empty()
        at = at if at in sentence.slots() and at not in sentence.numbers else next(iter(empty), "")
        offered = sentence.choices(at).values() if at else ()
        main = [] if empty else [(keys, tree) for keys, tree in formulas_of(sentence).items() if tree.parts]
        return {
            "sort": self._sort,
            "picks": sentence.picks,
            "title": self._before.title if self._before else "",
            "stretches": stretches(sentence),
            "at": at,
            "offered": [
                {"pick": word.text, "text": text, "leads_to": fillers(sentence, at, word), "is_denial": word.is_denial}
                for word, text in zip(offered, on_offer(sentence, at, offered), strict=True)
            ],
            "can_be_left_out": at.endswith(ENDING) and at in sentence.words,
            "is_whole": not empty,
            "needs_title": needs_a_title(sentence),
            "note": " ".join(dict.fromkeys(_notes(sentence))),
            "formulas": [str(tree) for _, tree in main],
        }

    def keep(self, overlay: Overlay, picks: Mapping[str, str], title: str) -> None:
        sentence, title = self.sentence(picks), " ".join(title.translate(_NO_FORMULAS).split())
        if sentence.empty():
            raise UsageError("Finish the sentence first.")
        if needs_a_title(sentence) and not title:
            raise UsageError("Give it a name first.")
        if not self._before:
            sentence = replace(
                sentence, name=self._new_name(title if needs_a_title(sentence) else _gist(sentence), overlay)
            )
        write(overlay, sentence, title)
        self.take_out(overlay, but=sentence)

    def take_out(self, overlay: Overlay, but: Sentence | None = None) -> None:
        for entry in entries_of(self._before.sentence) if self._before else ():
            if but is None or entry not in entries_of(but):
                overlay.remove(entry)

    def _new_name(self, title: str, overlay: Overlay) -> str:
        """One that the rules have nowhere, so that it cannot change what any of their formulas means."""
        definition, stem = self._game.definition, as_identifier(title).lower()[:40].strip("_") or self._sort
        taken = {name for rules in (definition.rules, definition.map) for name in _keys(plain(rules))}
        taken |= {name.lower() for kind in self._game.program.kinds.values() for name in (kind.name, *kind.names)}
        taken |= {*keywords(), *_SPECIAL_NAMES, *BUILT_INS, *_keys(overlay.editor.get([]))}
        return free_name(stem, lambda name: any(each == name or each.startswith(f"{name}_") for each in taken))


def _notes(sentence: Sentence) -> Iterator[str]:
    yield from (word.note for word in sentence.words.values() if word.note)
    if sentence.sort in ("score", "tie_break") and not sentence.empty():
        measures = [slot for slot in sentence.words if sentence.gap(slot).sort in ("THINGS", "AMOUNT", "FACT")]
        outermost = [slot for slot in measures if not slot.startswith(tuple(f"{each}/" for each in measures))]
        formulas = [sentence.formula(Tree("gap", slot)) for slot in outermost]
        if formulas and all(map(sentence.grammar.is_the_same_for_all, formulas)):
            yield _IMPERSONAL


def _gist(sentence: Sentence) -> str:
    """The last words of a rule that has no title tell it best from others."""
    words = re.findall(r"[^\W\d]{3,}", text_of(stretches(sentence, ROOT)))
    return " ".join([word for word in words if word not in ("the", "that", "you", "may", "and")][-_WORDS_IN_A_NAME:])


def _keys(data: Any) -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else ():
        yield name_of(str(key)).partition("(")[0]
        yield from _keys(value)
