"""All the words of one game, and which of them fit each gap."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from importlib.resources import files

import yaml

from linework.engine.core.compiler.ir.types import NUMBER, TRUTH, Type
from linework.engine.core.game.game import Game
from linework.engine.core.game.probing import Checked, LooseFormulas
from linework.engine.core.source.nodes import plain
from linework.engine.errors import DefinitionError, Fault, LineworkError
from linework.engine.rulebook.glossary import bare
from linework.engine.studio.sentences.derived import DerivedWords, kind_name
from linework.engine.studio.sentences.formulas import Tree, parsed
from linework.engine.studio.sentences.words import Entries, Gap, Setting, Word, denied_verb, in_number, words_in

_TYPES = {"IS": TRUTH, "FACT": TRUTH, "AMOUNT": NUMBER}


@cache
def _common_words() -> list[Word]:
    section = yaml.safe_load(files("linework.grammar").joinpath("sentences.yaml").read_text(encoding="utf-8"))
    return list(words_in(section))


@lru_cache(4)
def grammar_of(game: Game) -> "Grammar":
    return Grammar(game)


class Grammar:
    """The game's own words come first, then those made from its names, and then those that every game has."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.own: Entries = plain(game.definition.rules.mapping("sentences"))
        self._derived = DerivedWords(game, self.own)
        left_out = set(self.own.get("leave_out", ()))
        self._words: dict[str, list[Word]] = {}
        left_out |= {denied_verb(text) for text in left_out}
        for word in (*words_in(self.own), *words_in(self._derived.section), *_common_words()):
            if word.text not in left_out:
                self._words.setdefault(word.sort, []).append(word)
        self.all_sorts = [sort for sort in self._words if sort.islower()]  # those of words are in capitals
        self.gap_sorts = ["N", "NAMED", "THINGS", "FREEDOM", *(sort for sort in self._words if sort.isupper())]
        self.choices, self.candidates = cache(self._choices), cache(self._candidates)
        self.formulas, self._fits = cache(lambda move: LooseFormulas(game, move)), cache(self._checked)

    @property
    def sorts(self) -> list[str]:
        """The sorts of rule that can be made, such as `score`."""
        return [sort for sort in self.all_sorts if self.choices(Gap("", sort), Setting())]

    def _candidates(self, gap: Gap, setting: Setting) -> list[Word]:
        """The words that may fit. Most have not been tried on this game yet."""
        if gap.sort == "NAMED":
            return list(_distinct(list(self._derived.named(gap.kind)), gap.kind))
        words = [word for word in self._words.get(gap.sort, ()) if is_for(word, setting)]
        if gap.sort == "THINGS":
            typed = ((word, self._fits(word, "", setting)) for word in words)
            words = [replace(word, kind=kind_name(type)) for word, type in typed if type]
        words = [word for word in words if not (gap.kind and word.kind) or word.kind == gap.kind]
        return list(_distinct(words, gap.kind))

    def _choices(self, gap: Gap, setting: Setting) -> dict[str, Word]:
        found = (word for word in self.candidates(gap, setting) if self.is_usable(word, gap, setting))
        return {word.text: word for word in found}

    def is_usable(self, word: Word, gap: Gap, setting: Setting) -> bool:
        """Whether the word means something in this game, and there are words for its gaps."""
        setting = word.setting if word.sort.islower() else setting
        if setting.move and not self.game.outline["actions"][setting.move]:
            return False
        for inner in word.gaps.values():
            inner = replace(inner, kind=gap.kind) if inner.kind == "same" else inner
            if inner.sort not in ("N", "IS") and not self.candidates(inner, setting):
                return False
            needs_qualities = inner.sort in ("IS", "BAN") and inner.kind and word.sort != "IS"
            if needs_qualities and not self.choices(Gap("", "IS", inner.kind), setting):
                return False
        is_tried = gap.sort != "THINGS" and self.can_be_tried(word)  # things were tried to find their kind
        return not is_tried or self._fits(word, gap.kind, setting) is not None

    @staticmethod
    def can_be_tried(word: Word) -> bool:
        """Whether its formula means something by itself, whatever fills its gaps."""
        return word.sort in (*_TYPES, "EFFECT", "THINGS") and not word.writes and "THINGS" not in word.gaps

    def _checked(self, word: Word, kind: str, setting: Setting) -> Type | None:
        """The type of a word's formula. None if it is faulty, stands for nothing, or would betray a secret."""
        try:
            found = self.tried(word, kind, setting)
        except DefinitionError:
            return None
        betrays = found.is_secret and word.formula and not self._may_be_secret(word.formula, setting)
        return None if found.is_always_empty or betrays else found.type

    def tried(self, word: Word, kind: str, setting: Setting) -> Checked:
        """Checks a word's formula, with stand-ins in its gaps."""
        kinds, given = self.game.program.kinds, dict[str, Type]()
        for gap in (Gap("it", "NAMED", kind), *word.gaps.values()):
            if about := kinds.get(kind if gap.kind == "same" else gap.kind):
                given[gap.name] = about.set if gap.sort == "THINGS" else about.one
            elif gap.name != "it":
                given[gap.name] = _TYPES.get(gap.sort, NUMBER)

        def without_gaps(node: Tree) -> Tree:
            if node.form == "name" and node.word in word.gaps and word.gaps[node.word].sort == "N":
                return Tree("number", str(word.gaps[node.word].usual))
            is_applied = node.form == "call" and node.word in word.gaps
            return Tree("compare", "==", node.parts * 2) if is_applied else node

        if word.formula is None or word.formula.form == "unreadable":
            raise DefinitionError(Fault("It has no formula."))
        text, formulas = str(word.formula.changed(without_gaps)), self.formulas(setting.move)
        found = formulas.checked(text, given, is_effect=word.sort == "EFFECT")
        is_a_set = found.type.form in ("set", "list")
        if not (is_a_set if word.sort == "THINGS" else found.type == _TYPES.get(word.sort, found.type)):
            wanted = {"THINGS": "a set", "AMOUNT": "a number"}.get(word.sort, "true or false")
            raise DefinitionError(Fault(f"Its formula must give {wanted}."))
        return found

    def _may_be_secret(self, formula: Tree, setting: Setting) -> bool:
        """A score may rest on any secret, and a requirement on those of the player who is moving."""
        outline = self.game.outline
        shared = {"players", *outline["state"]["game"].entries, *outline["define"].entries}
        is_own = shared.isdisjoint(node.word for node in formula.walk() if node.form == "name")
        return setting.moment == "scores" or (setting.moment == "before" and is_own)

    def is_the_same_for_all(self, formula: Tree) -> bool:
        found = self._in_company and self._in_company.check(str(formula))
        return bool(found and not found.is_personal)

    @cached_property
    def _in_company(self) -> LooseFormulas | None:
        """The formulas of a game with several players, since for one alone the compiler takes `player` as fixed."""
        game = self.game
        try:
            return LooseFormulas(game if game.players > 1 else Game(game.definition, 2, game.options))
        except LineworkError:
            return None

    def noun(self, kind: str, *, is_one: bool) -> str:
        glossary, found = self._derived.glossary, self.game.program.kinds.get(kind)
        return bare((glossary.one if is_one else glossary.many)(found)) if found else in_number("thing(s)", is_one)

    def parts_of(self, kind: str) -> list[Tree]:
        """The formulas that give what a thing has on the board."""
        usual = ["it.points"] if kind in self.game.board.regions else ["it.cell"] if kind == "flanks" else []
        return [parsed(formula) for formula in self.own.get("parts", {}).get(kind, usual)]


def is_for(word: Word, setting: Setting) -> bool:
    if word.sort.islower():
        return True
    is_its_moment = word.only in ("", setting.moment) or (word.only == "moves" and setting.moment != "scores")
    return is_its_moment and word.setting.move in ("", setting.move)


def _distinct(words: list[Word], kind: str) -> Iterator[Word]:
    """Of two words that read alike or mean the same, the first."""
    seen: set[object] = set()
    for word in words:
        text = re.sub(r"=\d+", "", in_number(word.text, is_one=False)).replace("SAME", kind.upper())
        meaning = word.formula, word.is_denial, *word.gaps.values()
        marks = {text} if word.writes or word.formula is None else {text, meaning}
        if seen.isdisjoint(marks):
            yield word
        seen |= marks
