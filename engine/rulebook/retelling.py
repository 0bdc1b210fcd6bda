"""Keeps every text that a player can see true, when a variant changes the rule that the text speaks of.

A text's numbers follow its rule. A text that can no longer be shown to be true gives way to words made from the rule,
or is left out. This is done once, as the game is loaded, so no face has to know of it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property

from linework.engine.core.compiler.ir.types import TRUTH
from linework.engine.core.compiler.language.quotes import Quote, Replacement, filled_in
from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import Scalar, is_ours
from linework.engine.core.source.retelling import Retold
from linework.engine.core.translation import ENGLISH, speaking, tr
from linework.engine.errors import Fault, did_you_mean
from linework.engine.rulebook.entries import Entries, under
from linework.engine.rulebook.glossary import capitalised
from linework.engine.rulebook.model import text_of
from linework.engine.rulebook.sentences import Followed, Pairs, plain_numbers, rule_named

_SEEN_KEYS = ("name", "text", "about", "else", "label", "heading", "asks")
_SEEN_SECTIONS = ("labels", "prompts", "texts")
_RULES_OF_PLAY = ("flow", "actions", "triggers", "scoring", "result", "define", "state", "pieces", "rivals")


class Claim(Enum):
    """How much a text says of its formulas, and so which changes to them make it untrue."""

    WHOLE = auto()
    """It explains them, with their helpers. It survives only a change of a number that it quotes."""
    NAME = auto()
    """It names them. It also survives a change inside a helper."""
    SUMMARY = auto()
    """It sums them up. It also survives a change of a number that it leaves unsaid."""
    NUMBERS = auto()
    """It is true while its numbers are."""
    PERHAPS = auto()
    """Nothing says what it speaks of, so a plain number in it is doubted, but never changed."""


@dataclass(frozen=True)
class Subject:
    """`formulas` are as the author of the text knew them."""

    claim: Claim
    formulas: list[Rule]


class Retelling:
    """Takes a game whose texts are as they were written."""

    def __init__(self, game: Game) -> None:
        self._game, self._outline, self._rules = game, game.outline, game.outline.rules
        self._book = Entries(game, players_known=False)
        self._sentences = self._book.sentences
        self._is_outdated = cache(self._differs)

    def retold(self) -> Retold:
        retold: Retold = {}
        if not any(map(self._is_outdated, self._outline.versions[:-1])):
            return retold
        with speaking(self._game.language or ENGLISH):
            for text in self._texts():  # a guide asks `still_true` for its own, and only when it is wanted
                if text.path[0] == "guide" or not self._is_outdated(self._outline.as_known_to(text)):
                    continue
                if (shown := self._true(text)) is None:
                    retold |= self._given_way(text)
                elif shown.text != text.text:
                    retold[text.path] = shown
        return retold

    def still_true(self, text: Rule) -> Scalar | None:
        """One text with its numbers as they now are, or None if a variant has made it untrue."""
        assert isinstance(text.node, Scalar)
        with speaking(self._game.language or ENGLISH):
            return self._true(text) if self._is_outdated(self._outline.as_known_to(text)) else text.node

    def faults(self) -> Iterator[Fault]:
        """Warnings about an author's own texts that speak of a number or a rule which is not there."""
        for text in (text for text in self._texts() if not is_ours(text.origin)):
            then = self._outline.as_known_to(text)
            if text.as_written is not text and (followed := self._followed(text.as_written, then)):
                has_rule = self._subject(text, then).claim is not Claim.PERHAPS
                for quote in (quote for quote in followed.unfound if has_rule or quote.source):
                    message = f"This text quotes a {quote.value} that its rule does not have."
                    hint = "Write the rule's own number. A number that is not the rule's needs no curly brackets."
                    yield Fault(message, text.place, hint, warning=True)
        for name in (value for value in self._rules.values() if "speaks_of" in value.path[-2:]):
            if not is_ours(name.origin) and not rule_named(self._outline.as_known_to(name), name.text):
                known = [".".join(value.path) for value in _formulas(self._rules)]
                hint = did_you_mean(name.text, known) or "Write its keys with dots between, as in scoring.ROW.total."
                yield Fault(f"There is no rule '{name.text}'.", name.place, hint, warning=True)

    def _differs(self, then: Rule) -> bool:
        """Whether a later file has changed or removed any formula of these rules."""
        return any(self._rules.at(was.path).text != was.text for was in _formulas(then))

    def _texts(self) -> Iterator[Rule]:
        for section in self._rules:
            for value in section.values() if section.name not in ("map", "mapmaking", "advice") else ():
                is_seen = value.name in _SEEN_KEYS or section.name in _SEEN_SECTIONS
                if is_seen and value.syntax == "text" and value.text and "says" not in value.path:
                    yield value

    def _true(self, text: Rule) -> Scalar | None:
        """The text with its numbers as they now are, unless it can no longer be shown to be true."""
        written = text.as_written
        assert isinstance(written.node, Scalar)
        if (followed := self._followed(written, self._outline.as_known_to(text))) is None:
            return None
        values = {quote: quote.value for quote in self._game.compilation.quotes.marked(written.node)}
        return filled_in(written.node, values | {quote: int(now.text) for quote, now in followed.numbers.items()})

    def _followed(self, text: Rule, then: Rule) -> Followed | None:
        """What has become of the text's numbers. None if it can no longer be shown to be true."""
        assert isinstance(text.node, Scalar)
        subject, sentences = self._subject(text, then), self._sentences
        quotes = [*self._game.compilation.quotes.marked(text.node), *sentences.plain_quotes(text, then)]
        numbers, binding = Pairs(), Pairs()
        for was in subject.formulas:
            bound = self._binding(text, was, subject.claim, then)
            quotable = self._quotable(was, then, quotes) if quotes else []
            if bound is None or quotable is None:
                return None
            numbers, binding = numbers + quotable, binding + bound
        followed = sentences.follow(text, list(dict.fromkeys(numbers)), then)
        if followed is None or any(was.text != now.text and now not in followed.stated for was, now in binding):
            return None
        is_guess = subject.claim is Claim.PERHAPS and not all(quote.is_marked for quote in followed.numbers)
        return None if is_guess else followed

    def _binding(self, text: Rule, was: Rule, claim: Claim, then: Rule) -> Pairs | None:
        """The numbers of a formula that a text must quote if they have changed. None if it cannot survive at all."""
        if claim in (Claim.NUMBERS, Claim.PERHAPS):
            return []
        now, paired = self._rules.at(was.path), self._sentences.paired_numbers
        if claim is Claim.WHOLE:  # a named number may change, since words that do not give it hold for any value
            named = {helper.path for helper in then["define"] if plain_numbers(helper)}
            return paired(now, was, then, named | self._sentences.worked_out_by(text))
        own = paired(now, was, then, None)
        return [] if own and claim is Claim.SUMMARY else own

    def _quotable(self, was: Rule, then: Rule, quotes: list[Quote]) -> Pairs | None:
        """The numbers of a formula and its helpers. None if a quoted one is lost in a part that has been rewritten."""
        now = self._rules.at(was.path)
        helpers = self._outline.helpers_of([value.expression for value in now.values()], now)
        numbers, lost = Pairs(), set[str]()
        for part in (was, *filter(None, (self._outline.basis(name, now, then) for name in helpers.values()))):
            pairs = self._sentences.paired_numbers(self._rules.at(part.path), part, then, None)
            numbers += pairs or []
            lost |= {node.word for node in part.expressions() if pairs is None and node.form == "number"}
        lost -= {old.text for old, _ in numbers}
        unsure = (quote for quote in quotes if not (quote.source and quote.source in now.text))
        return None if any(str(quote.value) in lost for quote in unsure) else numbers

    def _subject(self, text: Rule, then: Rule) -> Subject:
        owner = then.at(text.path[:-1])
        named = [rule_named(then, name.text) for name in owner["speaks_of"].values()] if owner.path[1:] else []
        far = [formula for rule in named if rule for formula in _formulas(rule)]
        match text.path:
            case ("pieces", _, _, "name"):
                conditions = [each for each in self._fields(owner) if self._is_condition(each)]
                return (
                    Subject(Claim.NAME, conditions) if conditions else Subject(Claim.NUMBERS, self._fields(owner) + far)
                )
            case ("pieces", _, _, "text"):
                read = {node.word for node in text.expressions()}
                fields = [each for each in self._fields(owner) if each.name not in read]
                is_explained = far or any(each.expression.parts for each in fields)
                return Subject(Claim.WHOLE if is_explained else Claim.NUMBERS, fields + far)
            case (*_, "text") if far:
                return Subject(Claim.WHOLE, far)
            case (*_, "require" | "warn" | "choose", _, "else"):
                return Subject(Claim.WHOLE, _formulas(owner))
            case ("actions", _, "about"):
                return Subject(Claim.SUMMARY, _formulas(owner["effect"]))
            case ("labels", name):
                rows = [row[name] for row in then["scoring"] if not row.is_single] + [then["scoring"][name]]
                return Subject(Claim.NUMBERS, [formula for rule in rows for formula in _formulas(rule)])
            case ("scoring", row, "notes", *_):
                return Subject(Claim.NUMBERS, _formulas(then["scoring"][row]))
        if far:
            return Subject(Claim.NUMBERS, far)
        if text.path == ("name",) or (text.origin.bundled and then is self._outline.versions[0]):
            return Subject(Claim.PERHAPS, [])  # a bundled game marks every number that it takes from a rule
        return Subject(Claim.PERHAPS, self._written_with(text, then))

    def _written_with(self, text: Rule, then: Rule) -> list[Rule]:
        """The formulas that the author of a text wrote, and that have since changed."""
        versions = self._outline.versions
        before = versions[versions.index(then) - 1] if then in versions[1:] else None
        own = (each for each in _formulas(then) if before is None or before.at(each.path).place != each.place)
        return [each for each in own if self._rules.at(each.path).text != each.text]

    def _fields(self, piece: Rule) -> list[Rule]:
        """The fields of a piece that a rule reads. The others only show it, or check a map."""
        return [field for field in piece.named if field.is_formula and field.name in self._read_in_play]

    @cached_property
    def _read_in_play(self) -> set[str]:
        formulas = (each.text for name in _RULES_OF_PLAY for each in _formulas(self._rules[name]))
        return set(re.findall(r"\w+", " ".join(formulas)))

    def _is_condition(self, field: Rule) -> bool:
        return (
            bool(field.expression.parts)
            and (now := self._rules.at(field.path)).is_single
            and now.expression.type == TRUTH
        )

    def _given_way(self, text: Rule) -> Retold:
        """What stands in place of a text that is no longer true."""
        owner, book = self._rules.at(text.path[:-1]), self._book
        known = self._subject(text.as_written, self._outline.as_known_to(text)).formulas
        formulas = [now for was in known if (now := self._rules.at(was.path))]
        match text.path:
            case ("display", "tips" | "panels", _, "text") | ("scoring", _, "notes", _, "text"):
                return {owner.path: None}
            case (*_, "about") | ("display", *_):
                words = ""
            case ("prompts", _):
                words = tr("Choose a move.")
            case ("pieces", _, _, "name") if owner["text"].text and (sentence := self._true(owner["text"])):
                return {text.path: _shown_as(text, sentence.text.removesuffix("."))}
            case ("pieces", _, _, "text"):
                words = self._in_words(formulas) + "." if formulas else ""
            case ("actions", _, "require" | "choose", _, "else"):
                words = book.entry(owner, under("rule", "from", "path_from", "at_least", "at_most")).text
            case _:
                words = self._in_words(formulas) or book.word(owner.name if owner.path[1:] else text.name)
        is_filled_in = text.path[0] != "labels" and text.name != "about"
        return {text.path: _shown_as(text, re.sub("[{}]", r"\g<0>\g<0>", words) if is_filled_in else words)}

    def _in_words(self, formulas: list[Rule]) -> str:
        phrases = self._book.phrases
        return capitalised(text_of(phrases.parts("; ".join(map(phrases.value, formulas)))))


def _shown_as(text: Rule, words: str) -> Scalar:
    written = text.as_written.node
    assert isinstance(written, Scalar)
    return Replacement(words, words, written.place, original=written, origins=(0,) * (len(words) + 1))


def _formulas(rule: Rule) -> list[Rule]:
    """All in a rule that bears on play."""
    if rule.shape.is_look and rule.path[:2] != ("board", "warn"):
        return []
    if rule.is_single and not rule.entries:
        return [rule] if rule.is_formula or type(rule.value) is int else []
    return [formula for part in rule for formula in _formulas(part)]
