"""An author's sentence for a rule, with its numbers taken from the rule as it now stands.

`{2}` or `{two}` is the 2 of the rule, or of a helper that it uses; where there are several, they are taken in order.
Any other formula in curly brackets is worked out for a new game. A sentence stops being true, and is dropped, when a
later file changes its rule in any way that it does not follow.
"""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.language.expressions import Expression, text_parts
from linework.engine.core.compiler.language.quotes import Quote, plurals_in, quotes_in, stretches
from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game, State
from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.nodes import Scalar, Translated
from linework.engine.core.translation import ENGLISH
from linework.engine.errors import DefinitionError, Fault, LineworkError
from linework.engine.rulebook.model import Parts, RuleNumber, text_of

Formulas = dict[str, Rule]
"""The formulas that one sentence speaks for, by the keys under which they are written."""
FindFormulas = Callable[[Rule], Formulas]
"""Finds them in any version of the rule."""
Pairs = list[tuple[RuleNumber, RuleNumber]]
"""Numbers as the author of a text knew them, each with what it has become."""


@dataclass(frozen=True)
class Followed:
    """What the numbers in a text have become. `unfound` are marked as numbers of the rules, which never had them."""

    numbers: dict[Quote, RuleNumber]
    stated: set[RuleNumber]
    unfound: list[Quote]


@dataclass(frozen=True)
class Told:
    """`parts` is None without a true sentence. `unsaid` are the keys of the formulas that it does not speak for."""

    parts: Parts | None
    unsaid: tuple[str, ...]


class Sentences:
    def __init__(self, game: Game) -> None:
        self._game, self._outline = game, game.outline
        self.faults: list[Fault] = []

    @cached_property
    def quoted(self) -> set[KeyPath]:
        """The named numbers and tables that some sentence gives. The other sentences that rest on one stay true."""
        sentences = (text for text in self._outline.rules.values() if "says" in text.path and "{" in text.text)
        formulas = (formula for text in sentences for formula in text.expression.parts)
        names = (formula.parts[0] if formula.form == "entry" else formula for formula in formulas)
        return {
            name.declared_at for name in names if name.meaning == "helper" and self.value(name, self._outline.rules)
        }

    @cached_property
    def start(self) -> State:
        return self._game.start(0)

    def tell(self, sentence: Rule, rule: Rule, find: FindFormulas) -> Told:
        """Fills in a sentence about a rule, if it is still true."""
        formulas = find(rule)
        if not sentence.is_single:
            return Told(None, tuple(formulas))
        sentence, then = sentence.as_written, self._outline.as_known_to(sentence)
        before = find(then.at(rule.path))
        skipped = self.quoted | self.worked_out_by(sentence)
        paired = [self.paired_numbers(formulas.get(key), before[key], then, skipped) for key in before]
        if None not in paired:
            numbers = list(dict.fromkeys(pair for pairs in paired for pair in pairs or ()))
            if (followed := self.follow(sentence, numbers, then)) is None:
                return Told(None, tuple(formulas))
            try:
                parts = self._filled(sentence, followed)
            except LineworkError as error:
                why = replace(error.faults[0], place=None) if isinstance(error, DefinitionError) else error
                self._report(sentence, then, str(why))
            else:
                if all(was.text == now.text or now in followed.stated for was, now in numbers):
                    return Told(parts, tuple(key for key in formulas if key not in before))
        return Told(None, tuple(formulas))

    def as_it_stood(self, sentence: Rule) -> str:
        """The sentence of a rule that has been taken out. It is empty if it rests on something else that has gone."""
        try:
            return text_of(self._filled(sentence.as_written, Followed({}, set(), []))) if sentence.text else ""
        except LineworkError:
            return ""

    def worked_out_by(self, text: Rule) -> set[KeyPath]:
        """The helpers that a text's own formulas rest on. It shows them as they are, however they have changed."""
        formulas = [text.expression] if "{" in text.text else []
        return {helper.path for helper in self._outline.helpers_of(formulas, text)}

    def follow(self, text: Rule, numbers: Pairs, then: Rule) -> Followed | None:
        """Finds each number of a text among those of its rule. None if it is not certain what one has become."""
        assert isinstance(text.node, Scalar)
        marked, followed = self._game.compilation.quotes.marked(text.node), Followed({}, set(), [])
        singular = [plural.one for plural in plurals_in(text.text, range(len(text.text)))]
        seen = Counter[tuple[int, str]]()
        for quote in marked:
            if (alike := self._meant_by(quote, numbers, then)) is None:
                return None
            is_repeat = any(quote.start in form for form in singular) and seen[quote.value, quote.source] > 0
            seen[quote.value, quote.source] += not is_repeat
            if alike:
                followed.numbers[quote] = alike[min(seen[quote.value, quote.source], len(alike)) - 1][1]
            elif quote.value != 1:  # a rule that only counts pays 1 apiece, without saying so
                followed.unfound.append(quote)
        followed.stated.update(followed.numbers.values())
        plain = [quote for quote in self.plain_quotes(text, then) if not any(quote.start in form for form in singular)]
        unstated = [pair for pair in numbers if pair[1] not in followed.stated]
        for quote in plain:
            alike = self._meant_by(quote, unstated, then) or []
            if (values := {now.text for _, now in alike}) - {str(quote.value)}:
                # Without brackets, nothing says which of two numbers is meant, or how the singular goes.
                if len(values) > 1 or "1" in (*values, quote.word) or [q.value for q in plain].count(quote.value) > 1:
                    return None
                followed.numbers[quote] = alike[0][1]
                followed.stated.update(now for _, now in alike)
        return followed

    def plain_quotes(self, text: Rule, then: Rule) -> list[Quote]:
        """The numbers that stand in a text without brackets. The word "one" is seldom a rule's number.

        A translation's number has the source that the same number has in the text that it translates.
        """
        language = text.node.language if isinstance(text.node, Translated) else then["language"].text or ENGLISH
        found = quotes_in(text.text, [language], plain_too=True)
        first = self._outline.versions[0].at(text.path).as_written
        sources = {quote.value: quote.source for quote in quotes_in(first.text, [ENGLISH, language])}
        plain = (quote for quote in found if not quote.is_marked and not (quote.language and quote.value == 1))
        return [replace(quote, source=sources.get(quote.value, "")) for quote in plain]

    def _meant_by(self, quote: Quote, numbers: Pairs, then: Rule) -> Pairs | None:
        """The numbers that a quote may stand for. None if it names a rule that has changed in more than numbers."""
        if far := rule_named(then, quote.source):
            formulas = [value for value in far.values() if value.is_formula or type(value.value) is int]
            paired = [self.paired_numbers(self._outline.rules.at(was.path), was, then, None) for was in formulas]
            if None in paired:
                return None
            numbers = [pair for pairs in paired for pair in pairs or ()]
        elif quote.source:
            numbers = [pair for pair in numbers if _stands_in(pair[0], quote.source, then)]
        return [pair for pair in numbers if pair[0].text == str(quote.value)]

    def paired_numbers(
        self, now: Rule | None, was: Rule | None, then: Rule, skipped: Container[KeyPath] | None
    ) -> Pairs | None:
        """Each number that a formula and its helpers had in the rules `then`, with what it has become.

        Returns None if more than numbers have changed. The `skipped` helpers may have changed in any way, and if
        that is None, they all may.
        """
        if not now or not was:
            return None
        formulas = [value.expression for value in now.values()]
        helpers = {} if skipped is None else self._outline.helpers_of(formulas, now)
        earlier = [
            (self._outline.basis(name, now, then), each)
            for each, name in helpers.items()
            if each.path not in (skipped or ())
        ]
        pairs = []
        for old, new in (map(_nodes, versions) for versions in [(was, now), *earlier]):
            if [_without_value(node) for node in old] != [_without_value(node) for node in new]:
                return None
            pairs += [(number_at(a), number_at(b)) for a, b in zip(old, new, strict=True) if a.form == "number"]
        return pairs

    def _report(self, sentence: Rule, then: Rule, why: str) -> None:
        """A sentence of an earlier file may name what a variant has since taken out."""
        if then is self._outline.versions[-1]:
            hint = "Until it is mended, the rulebook puts the rule itself into words."
            self.faults.append(Fault(f"This sentence cannot be filled in. {why}", sentence.place, hint, warning=True))

    def _filled(self, sentence: Rule, followed: Followed) -> Parts:
        assert isinstance(sentence.node, Scalar)
        if followed.unfound:
            raise LineworkError(f"Its rule has no number {followed.unfound[0].value}.")
        quotes = {
            quote.start: quote for quote in (*self._game.compilation.quotes.marked(sentence.node), *followed.numbers)
        }
        formulas = {part.span.start: part for part in sentence.expression.parts if part.form != "words"}

        def filled(brackets: Span) -> Parts:
            if quote := quotes.get(brackets.start):
                return (followed.numbers.get(quote) or str(quote.value),)
            formula = next(part for at, part in formulas.items() if at > brackets.start)
            return self.value(formula, sentence) or (self._shown(formula.span.text),)

        def number_at(formula: range) -> int | None:
            assert isinstance(sentence.node, Scalar)
            number = text_of(filled(Span(sentence.node, formula.start - 1)))
            return int(number) if number.isdecimal() else None

        parts: list[str | RuleNumber] = []
        for stretch in stretches(sentence.text, number_at):
            for span, part in _split(Span(sentence.node, stretch.start, len(stretch)), quotes.values()):
                if quote := quotes.get(span.start):
                    spelt = quote.spelt(int(text_of(filled(span))))
                    parts += filled(span) if spelt.isdecimal() else (spelt,)
                else:
                    parts += (part,) if isinstance(part, str) else filled(span)
        return _tidied(parts)

    def _shown(self, formula: str) -> str:
        """A formula's value in a new game, as a player would see it in a text."""
        quote = '"' if "'" in formula else "'"
        return str(self.start.evaluate(f"{quote}{{{formula}}}{quote}", 0))

    def value(self, formula: Expression, within: Rule) -> Parts:
        """The numbers that a formula stands for, if it only names an option, a number, a table or an entry."""
        match formula:
            case Expression(meaning="option", constant=value) if type(value) is int:
                return (RuleNumber(str(value), self._outline.declaration(formula, within)["default"].path),)
            case Expression("entry", _, (table, Expression("number", constant=int(position)))):
                entries = self.value(table, within)[::2]
                return entries[position:][:1] or entries[-1:]
            case Expression("name", meaning="helper"):
                return plain_numbers(self._outline.declaration(formula, within))
        return ()


def rule_named(rules: Rule, dotted: str) -> Rule | None:
    """The rule at a path such as `scoring.bonus.total`. A helper is named without its parameters."""
    if "." not in dotted:
        return None
    found = rules
    for key in dotted.split("."):
        found = next(
            (part for name, part in found.entries.items() if name.partition("(")[0].strip() == key), found[key]
        )
    return found or None


def _stands_in(number: RuleNumber, stretch: str, rules: Rule) -> bool:
    """Whether a number of these rules is part of a stretch of its formula that is written like this."""
    places = re.finditer(re.escape(stretch), rules.at(number.path).text)
    return any(place.start() <= number.offset < place.end() for place in places)


def _split(text: Span, quotes: Iterable[Quote]) -> Iterator[tuple[Span, str | Span]]:
    """The words and formulas of a text, with each plain number as a part of its own."""
    start, end = text.start, text.start + text.length
    for quote in sorted((each for each in quotes if not each.is_marked), key=lambda each: each.start):
        if start <= quote.start < end:
            yield from text_parts(Span(text.scalar, start, quote.start - start))
            yield Span(text.scalar, quote.start), quote.word
            start = quote.end
    yield from text_parts(Span(text.scalar, start, end - start))


def _tidied(parts: list[str | RuleNumber]) -> Parts:
    """With single spaces, and none at either end."""
    tidy = [re.sub(r"\s+", " ", part) if isinstance(part, str) else part for part in parts]
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)) if tidy else ():
        tidy[end] = strip(words) if isinstance(words := tidy[end], str) else words
    return tuple(tidy)


def plain_numbers(helper: Rule) -> Parts:
    """A helper that is just a number or a table, as numbers that say where they stand."""
    values = helper.values() if helper.is_table or type(helper.value) is int else ()
    return tuple(part for each in values for part in (", ", RuleNumber(each.text, each.path)))[1:]


def number_at(digits: Expression) -> RuleNumber:
    return RuleNumber(digits.word, digits.path, digits.span.start)


def _nodes(rule: Rule) -> list[Expression]:
    return [node for value in rule.values() for node in value.expression.walk(into_texts=False)]


def _without_value(node: Expression) -> tuple[str, str, int]:
    return node.form, "" if node.form == "number" else node.word, len(node.parts)
