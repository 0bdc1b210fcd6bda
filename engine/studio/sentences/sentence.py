"""A sentence, whole or begun: the word in each of its gaps, and the formulas that they make."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from linework.engine.core.board.words import free_name
from linework.engine.studio.sentences.formulas import Tree
from linework.engine.studio.sentences.grammar import Grammar
from linework.engine.studio.sentences.words import Gap, Setting, Word

ROOT = "rule"
ENDING = "+"
LARGEST = 999
_DEEPEST = 13
_MOST_CLAUSES = 3
"""How many times "that" may stand inside another "that"."""


@dataclass(frozen=True)
class Sentence:
    """A slot names a gap by the way to it, as `rule/SCORE/N` does. The slot `+` of a word has its optional ending.

    `name` is the key under which the rule is written.
    """

    grammar: Grammar
    sort: str
    name: str = "rule"
    words: Mapping[str, Word] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)

    @property
    def picks(self) -> dict[str, str]:
        """What the page keeps of it."""
        numbers = {slot: str(number) for slot, number in self.numbers.items()}
        return {slot: word.text for slot, word in self.words.items()} | numbers

    def with_picks(self, picks: Mapping[str, str], slot: str = ROOT) -> "Sentence":
        """Takes those picks that fit. A gap that only one word fits is given that word."""
        gap, picked = self.gap(slot), picks.get(slot, "")
        if gap.sort == "N":
            number = int(picked) if picked.isdecimal() and len(picked) < 20 else gap.usual
            return self.with_number(slot, min(max(number, self.least(slot)), LARGEST))
        choices = self.choices(slot)
        only = next(iter(choices.values())) if len(choices) == 1 and not slot.endswith(ENDING) else None
        if (word := choices.get(picked, only)) is None:
            return self
        sentence = self.with_word(slot, word)
        for inner in sentence.inside(slot):
            sentence = sentence.with_picks(picks, inner)
        return sentence

    def with_word(self, slot: str, word: Word) -> "Sentence":
        return replace(self, words={**self.words, slot: word})

    def with_number(self, slot: str, number: int) -> "Sentence":
        return replace(self, numbers={**self.numbers, slot: number})

    def least(self, slot: str) -> int:
        """A formula may divide by an M."""
        return int(self.gap(slot).name.startswith("M"))

    @property
    def setting(self) -> Setting:
        return self.words[ROOT].setting if ROOT in self.words else Setting()

    def gap(self, slot: str) -> Gap:
        """With the kind that its words must be about, which may depend on the words around it."""
        owner, _, name = slot.rpartition("/")
        if not owner:
            return Gap(name, self.sort)
        outer, word = self.gap(owner), self.words.get(owner)
        kind = (word.kind if word else "") or outer.kind
        if name == ENDING:
            return Gap(name, ENDING + outer.sort, kind)
        assert word is not None
        gap = word.gaps[name]
        if gap.sort == "IS" and not gap.kind and (things := self.words.get(f"{owner}/THINGS")):
            return replace(gap, kind=things.kind)
        return replace(gap, kind=kind) if gap.kind == "same" or (gap.sort == "IS" and not gap.kind) else gap

    def choices(self, slot: str) -> dict[str, Word]:
        choices = self.grammar.choices(self.gap(slot), self.setting)
        return {text: word for text, word in choices.items() if self.allows(slot, word)}

    def allows(self, slot: str, word: Word) -> bool:
        """What keeps a sentence readable, and its rule from being about itself."""
        gap, owner = self.gap(slot), slot.rpartition("/")[0]
        if gap.name == ENDING:
            before = owner.rpartition("/")[0]
            is_in_a_chain = before.endswith(ENDING) and self.gap(before).sort == gap.sort
            clauses = sum(self.gap(each).sort == "+THINGS" for each in self.words if slot.startswith(f"{each}/"))
            is_too_deep = slot.count("/") > _DEEPEST or (gap.sort == "+THINGS" and clauses >= _MOST_CLAUSES)
            return not is_too_deep and (not is_in_a_chain or word is self.words[before])
        if gap.sort == "IS" and (not gap.kind or (word.is_denial and gap.form == "be")):
            return False
        if gap.sort == "IS" and word.only == "before" and self._is_about_earlier_choices(slot):
            return False
        if slot.count("/") > _DEEPEST + 2 and any(inner.sort in ("IS", "FACT") for inner in word.gaps.values()):
            return False
        names = (node.word for node in word.formula.walk()) if word.formula else ()
        return not any(f"{name}_".startswith(f"{self.name}_") for name in names)

    def _is_about_earlier_choices(self, slot: str) -> bool:
        """Whether this quality is asked of many things of the kind that the move chooses, and not of its own choice."""
        if self.gap(slot).kind not in self.grammar.formulas(self.setting.move).choices.values():
            return False
        return any(
            node.form == "call" and f"{slot}/".startswith(f"{owner}/{node.word}/")
            for owner, word in self.words.items()
            for template in filter(None, (word.formula, *word.written_formulas.values()))
            for loop in template.walk()
            if loop.form == "generator"
            for node in loop.walk()
        )

    def inside(self, slot: str) -> list[str]:
        """The slots of a word's gaps, and then that of its ending."""
        return [f"{slot}/{name}" for name in (*self.words[slot].gaps, *[ENDING] * (not slot.endswith(ENDING)))]

    def slots(self, slot: str = ROOT) -> Iterator[str]:
        """In the order in which they are read."""
        yield slot
        for inner in self.inside(slot) if slot in self.words else ():
            yield from self.slots(inner)

    def empty(self, slot: str = ROOT) -> list[str]:
        """The slots that must still be filled."""
        filled = {*self.words, *self.numbers}
        return [each for each in self.slots(slot) if each not in filled and not each.endswith(ENDING)]

    def is_ready(self, slot: str) -> bool:
        """Whether it has a formula, if its unfinished endings are left out."""
        return all(f"/{ENDING}/" in each.removeprefix(slot) for each in self.empty(slot))

    def pattern(self, template: Tree, slot: str, it: Tree | None = None) -> Tree:
        """A formula of the word in this slot, with a node for each gap. Its loops get names that no other word has."""
        gaps, items = self.words[slot].gaps, {node.word for node in template.walk() if node.form == "loop"}

        def placed(node: Tree) -> Tree:
            if node.form in ("name", "call") and node.word in gaps:
                return Tree("gap", f"{slot}/{node.word}", node.parts)
            if node.form in ("name", "call") and node.word == "SELF":
                return Tree("bare", slot.removesuffix(f"/{ENDING}"), (it,) if it else ())
            if node.form in ("name", "loop") and node.word in items:
                return node._replace(word=f"{node.word}@{slot}")
            return it if it and node == Tree("name", "it") else node._replace(word=node.word.replace("NAME", self.name))

        return template.changed(placed)

    def formula(self, pattern: Tree) -> Tree:
        """With its gaps filled, which they must be. An ending that is unfinished is left out."""
        return self._with_plain_names(self._filled(pattern), {})

    def _filled(self, pattern: Tree) -> Tree:
        def filled(node: Tree) -> Tree:
            if node.form not in ("gap", "bare"):
                return node
            if node.word in self.numbers:
                return Tree("number", str(self.numbers[node.word]))
            ending = f"{node.word}/{ENDING}"
            slot = ending if node.form == "gap" and ending in self.words and self.is_ready(ending) else node.word
            template = self.words[slot].formula or Tree("name", "true")
            return self._filled(self.pattern(template, slot, *node.parts[:1]))

        return pattern.changed(filled)

    def _with_plain_names(self, tree: Tree, names: dict[str, str]) -> Tree:
        """A loop's item is named by the initial of its kind."""
        if tree.form in ("generator", "each"):
            loop = next(part for part in tree.parts if part.form == "loop")
            source = self._with_plain_names(loop.parts[0], names)
            item, _, slot = loop.word.partition("@")
            around = (slot.removesuffix(f"/{ENDING}"), *self.inside(slot))
            kinds = [self.words[each].kind for each in around if each in self.words and self.gap(each).sort == "THINGS"]
            stem = kinds[-1][0] if kinds and item == "x" else item
            taken = {*names.values(), *(node.word for node in tree.walk() if node.form == "name")}
            free = free_name(stem, lambda name: name in taken, joiner="")
            inner = names | {loop.word: free}
            renamed = Tree("loop", free, (source, *(self._with_plain_names(test, inner) for test in loop.parts[1:])))
            parts = tuple(renamed if part is loop else self._with_plain_names(part, inner) for part in tree.parts)
            return tree._replace(parts=parts)
        word = names.get(tree.word, tree.word) if tree.form == "name" else tree.word
        return Tree(tree.form, word, tuple(self._with_plain_names(part, names) for part in tree.parts))
