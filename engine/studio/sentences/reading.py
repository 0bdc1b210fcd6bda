"""How a sentence reads, with its verbs and nouns made to agree."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from linework.engine.studio.sentences.sentence import ENDING, ROOT, Sentence
from linework.engine.studio.sentences.words import GAP, Gap, Word, article_for, conjugated, in_number

_PLACEHOLDERS = {
    "IS": "is or does something",
    "FACT": "something is so",
    "AMOUNT": "a number in the game",
    "TEST": "so many",
    "EFFECT": "something happens",
    "FREEDOM": "break a rule",
    "BAN": "may not or must",
    "SCORE": "Score or lose",
}
_EXAMPLES = 2
_ABOUT = ", about the "


@dataclass(frozen=True)
class Stretch:
    """Some of a sentence's text. `role` is `gap` for a slot that is still empty, and `more` for a possible ending."""

    text: str
    slot: str
    role: Literal["word", "number", "gap", "more"]


def stretches(sentence: Sentence, slot: str = ROOT, form: str = "") -> list[Stretch]:
    """Any space between two stretches is part of one of them."""
    reader = _Reader(sentence)
    reader.read(slot, form)
    return reader.found


def text_of(found: list[Stretch]) -> str:
    return "".join(each.text for each in found if each.role != "more")


def on_offer(sentence: Sentence, slot: str, words: Iterable[Word]) -> Iterator[str]:
    """Words as they would read in this slot. What stands between ‹ and › tells of a gap."""
    (reader := _Reader(sentence)).read(ROOT, "")
    form = reader.forms.get(slot, "")
    for word in words:
        text = conjugated(word.text, form) if word.sort == "IS" else word.text
        for found in GAP.finditer(text):
            gap = sentence.with_word(slot, word).gap(f"{slot}/{found['name']}")
            told = _placeholder(sentence, gap, gap.form or (form if slot.endswith(ENDING) else ""))
            article = f"{article_for(told)} " * (gap.form == "a")
            text = text.replace(found[0], str(gap.usual) if gap.sort == "N" else f"{article}‹{told}›")
        yield in_number(text, form in ("one", "a") if word.sort == "THINGS" else " 1 " in text).strip(" ,")


def fillers(sentence: Sentence, slot: str, word: Word) -> str:
    """The nouns and names that fit a word's gaps, so that a search for "red" finds the word that leads to it."""
    begun = sentence.with_word(slot, word)
    gaps = (begun.gap(f"{slot}/{name}") for name, gap in word.gaps.items() if gap.sort in ("THINGS", "NAMED"))
    texts = (each.text for gap in gaps for each in sentence.grammar.candidates(gap, begun.setting))
    return " ".join(dict.fromkeys(in_number(GAP.sub("", " ".join(texts)), is_one=False).split()))


def _placeholder(sentence: Sentence, gap: Gap, form: str) -> str:
    if gap.sort == "NAMED":
        names = [word.text for word in sentence.grammar.candidates(gap, sentence.setting)]
        return " / ".join(names if len(names) <= _EXAMPLES else [*names[:_EXAMPLES], "…"])
    if gap.sort == "THINGS":
        return "kind of " * (gap.name == "SAME") + sentence.grammar.noun(gap.kind, is_one=form != "many")
    if gap.sort == "IS" and form in ("many", "be"):
        return "are or do something" if form == "many" else "be or do something"
    return _PLACEHOLDERS.get(gap.sort, "Pick how it begins" if gap.name == ROOT else "…")


class _Reader:
    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self.found: list[Stretch] = []
        self.forms: dict[str, str] = {}

    def _follows_a_one(self) -> bool:
        last = next((each for each in reversed(self.found) if each.text.strip() and each.role != "more"), None)
        return last is not None and (last.role, last.text) == ("number", "1")

    def read(self, slot: str, form: str) -> None:
        sentence, start = self._sentence, len(self.found)
        self.forms[slot] = form = "one" if form == "many" and self._is_counted_once(slot) else form
        if slot in sentence.numbers:
            self.found.append(Stretch(str(sentence.numbers[slot]), slot, "number"))
        elif slot not in sentence.words:
            self.found.append(Stretch(_placeholder(sentence, sentence.gap(slot), form), slot, "gap"))
        else:
            self._read_word(slot, form)
            self._read_ending(f"{slot}/{ENDING}", form)
        if form == "a":
            first = self.found[start]
            article = Stretch(f"{article_for(first.text)} ", slot.rpartition("/")[0], "word")
            self.found.insert(start, article)

    def _is_counted_once(self, slot: str) -> bool:
        return self._sentence.gap(slot).sort == "THINGS" and self._follows_a_one()

    def _read_word(self, slot: str, form: str) -> None:
        word, at = self._sentence.words[slot], 0
        text = conjugated(word.text, form) if word.sort == "IS" else word.text
        for gap in (*(GAP.finditer(text) if word.sort != "NAMED" else ()), None):
            is_one = form in ("one", "a") if word.sort == "THINGS" else self._follows_a_one()
            if words := in_number(text[at : gap.start() if gap else None], is_one):
                self.found.append(Stretch(words, slot, "word"))
            if gap:
                self.read(f"{slot}/{gap['name']}", self._form_of(word.gaps[gap["name"]], slot, form))
                at = gap.end()

    def _form_of(self, gap: Gap, slot: str, form: str) -> str:
        """A quality agrees with the things beside it, or else with those that it is said of."""
        if gap.sort != "IS" or gap.form:
            return gap.form
        agreed = self.forms.get(f"{slot}/THINGS", form if slot.endswith(ENDING) else "")
        return agreed if agreed in ("many", "be") else ""

    def _read_ending(self, slot: str, form: str) -> None:
        sentence, start = self._sentence, len(self.found)
        self.forms[slot] = form
        if slot in sentence.words:
            self.found += [] if sentence.words[slot].text.startswith(",") else [Stretch(" ", slot, "word")]
            self._read_word(slot, form)
            if self._needs_brackets(slot):
                self.found[start] = replace(self.found[start], text=" (")
                self.found.append(Stretch(")", slot, "word"))
        elif choices := sentence.choices(slot):
            openers = " / ".join(GAP.sub("", text).strip(", ") for text in choices)
            more = Stretch("another condition" if sentence.gap(slot).sort == "+FACT" else openers, slot, "more")
            if self.found[-1].role == "more" and self.found[-1].text.partition(_ABOUT)[0] == more.text:
                self.found[-1], more = self._told_apart(self.found[-1]), self._told_apart(more)
            self.found.append(more)

    def _told_apart(self, more: Stretch) -> Stretch:
        """Two like endings side by side say what each is about."""
        kind = self._sentence.gap(more.slot).kind
        noun = f"{_ABOUT}{self._sentence.grammar.noun(kind, is_one=True)}" if kind else ""
        return replace(more, text=more.text.partition(_ABOUT)[0] + noun)

    def _needs_brackets(self, slot: str) -> bool:
        """Whether an "and" or an "or" that comes after this clause could be read as a part of it."""
        sentence = self._sentence
        around = (slot[: found.start()] for found in re.finditer("/", slot))
        goes_on = any(
            sentence.gap(each).sort == "IS" and f"{each}/{ENDING}" in sentence.words and f"{each}/{ENDING}/" not in slot
            for each in around
        )
        return goes_on and sentence.gap(slot).sort == "+THINGS"
