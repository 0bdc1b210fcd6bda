"""The numbers that a text quotes from the rules, and the words that must agree with them.

`{6}` quotes a 6 in digits, and `{Six}` in words. `{two @ on_lines(2)}` also says which of the rules' numbers is meant.
`[{Six} sections|One section]` gives the plural and the singular, and the first curly brackets choose between them.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from collections.abc import Mapping as Values
from dataclasses import dataclass, replace
from functools import cache

from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.nodes import Mapping, Node, Rewritten, Scalar
from linework.engine.core.source.retelling import Retold
from linework.engine.core.source.schema_shape import Shape
from linework.engine.core.translation import ENGLISH, speaking, tr

_WORDS = r"[^\[\]|{}]"
_PLURAL = re.compile(
    rf"\[(?P<many>{_WORDS}*\{{(?P<number>[^{{}}]+)\}}(?:{_WORDS}|\{{[^{{}}]*\}})*)\|(?P<one>(?:{_WORDS}|\{{[^{{}}]*\}})*)\]"
)
_BRACKETS = re.compile(r"\{\{|\}\}|\{\s*(?P<word>\w+)\s*(?:@(?P<source>[^{}]*))?\}|\{[^{}]*\}")
_BRACKETS_OR_WORD = re.compile(_BRACKETS.pattern + r"|(?P<plain>\w+(?:[.,][0-9]+)*)")
_DIGITS = re.compile("[0-9]{1,16}")


@dataclass(frozen=True)
class Quote:
    """A number in a text. `start` and `end` take in its curly brackets, if it `is_marked` with them."""

    start: int
    end: int
    word: str
    value: int
    language: str
    """Empty for digits."""
    is_marked: bool
    source: str = ""
    """What stands after the @."""

    def spelt(self, value: int) -> str:
        """Another number, written as this one is. A large one is always in digits."""
        words = _number_words(self.language) if self.language else ()
        if not 0 <= value < len(words):
            return str(value)
        return words[value].capitalize() if self.word[0].isupper() else words[value]


@dataclass(frozen=True)
class Plural:
    """The offsets of `[MANY|ONE]` in a text, of its two forms, and of the formula that chooses between them."""

    whole: range
    many: range
    one: range
    number: range


@cache
def _number_words(language: str) -> tuple[str, ...]:
    with speaking(language):
        words = tr(
            "zero one two three four five six seven eight nine ten "
            "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
        )
    return tuple(words.split())


def plurals_in(text: str, within: range) -> Iterator[Plural]:
    for match in _PLURAL.finditer(text, within.start, within.stop):
        if re.search(r"[^\W\d]", _BRACKETS.sub("", match["many"])):  # without words, as in [{a}|{b}], it is no plural
            yield Plural(*(range(*match.span(group)) for group in (0, "many", "one", "number")))


def quotes_in(text: str, languages: Iterable[str], *, plain_too: bool = False) -> Iterator[Quote]:
    """The numbers in curly brackets, and with `plain_too` those that are simply written in the text."""
    for match in (_BRACKETS_OR_WORD if plain_too else _BRACKETS).finditer(text):
        word, source = match["word"] or match.groupdict().get("plain") or "", (match["source"] or "").strip()
        if _DIGITS.fullmatch(word):
            yield Quote(*match.span(), word, int(word), "", bool(match["word"]), source)
        elif language := next((each for each in languages if word.lower() in _number_words(each)), None):
            value = _number_words(language).index(word.lower())
            yield Quote(*match.span(), word, value, language, bool(match["word"]), source)


def stretches(text: str, number_at: Callable[[range], int | None]) -> Iterator[range]:
    """What is left of a text when each plural whose number is known has been settled."""
    start = 0
    for plural in plurals_in(text, range(len(text))):
        if (number := number_at(plural.number)) is not None:
            yield from (range(start, plural.whole.start), plural.one if abs(number) == 1 else plural.many)
            start = plural.whole.stop
    yield range(start, len(text))


def filled_in(text: Scalar, values: Values[Quote, int]) -> Scalar:
    """The text with these values for its numbers. Its places are still those of what the author wrote."""

    def number_at(formula: range) -> int | None:
        return next((value for quote, value in values.items() if quote.start < formula.start < quote.end), None)

    starting, words, origins = {quote.start: quote for quote in values}, list[str](), list[int]()
    for stretch in stretches(text.text, number_at):
        at = stretch.start
        while at < stretch.stop:
            quote = starting.get(at)
            words.append(quote.spelt(values[quote]) if quote else text.text[at])
            origins += [at] * len(words[-1])
            at = quote.end if quote else at + 1
    shown = "".join(words)
    return Shown(shown, shown, text.place, original=text, origins=(*origins, len(text.text)))


class Shown(Rewritten):
    """Its `original`, with the numbers filled in."""


class Replacement(Rewritten):
    """Other words, which stand in place of an `original` that is no longer true."""


class Quotes:
    """Finds the numbers in the texts of one game, whose files are written in these languages."""

    def __init__(self, rules: Mapping, languages: Iterable[str]) -> None:
        self._rules, self._languages = rules, tuple(dict.fromkeys((ENGLISH, *filter(None, languages))))
        self._names: set[str] | None = None

    def marked(self, text: Scalar) -> list[Quote]:
        """A word such as `one` is not a number where the author has made it a name."""
        quotes = list(quotes_in(text.text, self._languages))
        if text.place.source.bundled or not any(quote.language for quote in quotes):
            return quotes
        if self._names is None:
            self._names = set(re.findall(r"\w+", " ".join(_declarations(self._rules))))
        return [quote for quote in quotes if not quote.language or quote.source or quote.word not in self._names]

    def shown(self, instead: Retold) -> Mapping:
        """The rules with each text's numbers written out. Some texts have another `instead`.

        A `says` is left as it is, since the rulebook shows where each of its numbers comes from.
        """

        def changed(node: Node, path: KeyPath) -> Node | None:
            if path in instead:
                return instead[path]
            if isinstance(node, Mapping):
                inner = {key: changed(value, (*path, key)) for key, value in node.entries.items()}
                entries = {key: value for key, value in inner.items() if value is not None}
                return node if entries == node.entries else replace(node, entries=entries)
            if isinstance(node, Scalar) and "{" in node.text and "says" not in path:
                quotes = self.marked(node)
                if quotes and _is_text(path):
                    return filled_in(node, {quote: quote.value for quote in quotes})
            return node

        rules = changed(self._rules, ())
        assert isinstance(rules, Mapping)
        return rules


def _is_text(path: KeyPath) -> bool:
    shape = Shape.of("game")
    for key in path:
        shape = shape.child(key)
    return shape.syntax == "text" and path[-1] != "notation"


def _declarations(node: Mapping, *, is_top: bool = True) -> Iterator[str]:
    """All that may give a name: the keys, and the start of each `for`. The keys under `sentences` are only prose."""
    for key, value in node.entries.items():
        yield key
        if isinstance(value, Mapping) and not (is_top and key == "sentences"):
            yield from _declarations(value, is_top=False)
        elif key == "for" and isinstance(value, Scalar):
            yield from value.text.split()[:1]
