"""What a game calls its things inside a sentence: its own `phrases`, or else words made from their names."""

import re
from collections.abc import Callable, Mapping

from linework.engine.core.compiler.ir.types import Kind
from linework.engine.core.compiler.outline import Outline, Rule, lineage
from linework.engine.core.translation import tr, tr_as, tr_later

_BOARD_NOUNS = {
    "points": (tr_later("the point"), tr_later("the points")),
    "links": (tr_later("the link"), tr_later("the links")),
    "cells": (tr_later("the cell"), tr_later("the cells")),
    "symbols": (tr_later("the symbol"), tr_later("the symbols")),
    "tiles": (tr_later("the tile"), tr_later("the tiles")),
    "players": (tr_later("the player"), tr_later("the players")),
}
_SINGULARS = (("ies$", "y"), ("(ch|sh|ss|x|^bus)es$", r"\1"), ("(?<!s)s$", ""))


class Glossary:
    """`word` gives the game's word for a name."""

    def __init__(self, outline: Outline, word: Callable[[str], str]) -> None:
        self._outline, self.word = outline, word
        self._rules = outline.rules

    def phrase(self, *keys: str, helper: Rule | None = None) -> Rule:
        """The first of these entries of `phrases`. One for a helper lapses when a later file rewrites the helper."""
        for key in keys:
            if (phrase := self._rules["phrases"][key]) and not (
                helper and self.is_newer(helper, phrase["words"], numbers_count=False)
            ):
                return phrase
        return self._rules["phrases"][""]

    def is_newer(self, helper: Rule, text: Rule, *, numbers_count: bool = True) -> bool:
        """Whether a helper has been rewritten since a text was written."""

        def shape(rule: Rule) -> list[tuple[str, str]]:
            nodes = (node for value in rule.values() for node in value.expression.walk())
            return [(node.form, node.word if numbers_count or node.form != "number" else "") for node in nodes]

        known = self._outline.as_known_to(text)
        return known is not self._rules and shape(known.at(helper.path)) != shape(helper)

    def many(self, kind: Kind) -> str:
        """As in "the towns"."""
        name = (kind.copies_of or kind).name
        usual = tr(_BOARD_NOUNS[name][1]) if name in _BOARD_NOUNS else tr("the {name}", name=self.word(name))
        return self.phrase(name)["words"].text or usual

    def one(self, kind: Kind) -> str:
        """As in "the town"."""
        name = (kind.copies_of or kind).name
        usual = tr(_BOARD_NOUNS[name][0]) if name in _BOARD_NOUNS else tr("the {name}", name=singular(self.word(name)))
        return self.phrase(name)["one"].text or usual

    def title(self, name: str) -> str:
        """What a move, an option or a part of the score is called."""
        return self._rules["labels"][name].text or capitalised(self.word(name))

    def moves_at(self, prompt: str) -> list[Rule]:
        return [action for action in self._rules["actions"] if prompt in self.prompts_of(action)]

    def prompts_of(self, action: Rule) -> list[str]:
        at = next((each["at"] for each in lineage(self._rules, action.path) if each["at"]), action["at"])
        return [prompt.text for prompt in at.values()]


def filled(phrase: str, values: Mapping[str, str]) -> str:
    """A phrase with words in place of each {name} that it has."""
    return re.sub(r"\{(\w+)\}", lambda gap: values.get(gap[1], gap[0]), phrase)


def quoted(words: str) -> str:
    return tr("“{words}”", words=words)


def bare(noun: str) -> str:
    """Without its article, as in "towns" for "the towns"."""
    articles = tr_as("every definite article, with | between them", "the")
    return re.sub(rf"^(?:{articles})(?: |(?<='))", "", noun)


def contracted(text: str) -> str:
    """Some languages join a preposition to the article after it, as Spanish makes "del" of "de el"."""
    for pair in tr_as("every pair of words that is joined, with | between the pairs", "can not=cannot").split("|"):
        apart, _, together = pair.partition("=")
        text = re.sub(rf"\b{apart}(?:(?= )|(?<='))", together, text)
    return text


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def singular(plural: str) -> str:
    return next((re.sub(ending, new, plural) for ending, new in _SINGULARS if re.search(ending, plural)), plural)
