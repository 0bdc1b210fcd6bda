"""What a player could not learn from the rulebook, as warnings for its author."""

import re
from collections.abc import Iterator

from linework.engine.core.game.game import Game
from linework.engine.errors import Fault
from linework.engine.rulebook.contents import written_out
from linework.engine.rulebook.entries import Entries
from linework.engine.rulebook.model import Rulebook

_MOST_BRACKETS = 2
_IN_WORDS = dict(
    enumerate(
        ["two twice double half pair even odd", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2
    )
)
_GIVE_A_SENTENCE = "Give the rule a sentence under 'says'."


def rulebook_gaps(game: Game) -> list[Fault]:
    """With the sentences that cannot be filled in."""
    made = written_out(book := Entries(game, players_known=False))
    gaps = [*book.sentences.faults, *_left_out(book), *_unreadable(book, made), *_unstated_points(book, made)]
    return list(dict.fromkeys(gaps))


def _left_out(book: Entries) -> Iterator[Fault]:
    """An empty `says` suits a step that only keeps count, but a player must know what is forbidden and what pays."""
    for text in book.rules.values():
        is_needed = "require" in text.path or text.path[0] == "scoring"
        if "says" in text.path and is_needed and text.value == "" and text.path[-1] != "total":
            hint = "Write what the rule says, or take out 'says' to have it put into words."
            yield Fault("A player cannot learn this rule, as the rulebook leaves it out.", text.place, hint, True)


def _unreadable(book: Entries, made: Rulebook) -> Iterator[Fault]:
    for rule in book.phrases.unworded:
        message = "A player cannot learn this rule, as the rulebook has no words for its formula."
        yield Fault(message, rule.place, _GIVE_A_SENTENCE, warning=True)
    for entry in made.walk():
        if entry.formulas and _depth_of_brackets(entry.text) > _MOST_BRACKETS:
            hint = f"{_GIVE_A_SENTENCE} Or name its parts under 'define', and explain them under 'phrases'."
            message = "A player cannot learn this rule, as its formula is too tangled to follow in words."
            yield Fault(message, book.rules.at(entry.path).key_place, hint, warning=True)


def _depth_of_brackets(text: str) -> int:
    depth = deepest = 0
    for letter in text:
        depth += (letter == "(") - (letter == ")")
        deepest = max(deepest, depth)
    return deepest


def _unstated_points(book: Entries, made: Rulebook) -> Iterator[Fault]:
    """A number in a score row that the row's sentences do not give. A 1 goes without saying."""
    for entry in (entry for section in made.sections if section.name == "scoring" for entry in section.entries):
        row, said = book.rules.at(entry.path), " ".join(f"{each.label} {each.text}" for each in entry.walk())
        words = set(re.findall(r"\w+", said.casefold()))
        for formula in (rule for rule in (row["total"], *row.named) if rule.is_formula):
            for node in formula.expression.walk(into_texts=False):
                is_named = node.meaning == "helper" and type(book.outline.declaration(node, formula).value) is int
                number = abs(node.constant) if (is_named or node.form == "number") and type(node.constant) is int else 0
                if number > 1 and not words & {str(number), *_IN_WORDS.get(number, "").split()}:
                    message = f"A player cannot learn of the {number} in '{row.name}', as its sentence leaves it out."
                    hint = f"Write {{{node.word}}} in its 'says'."
                    yield Fault(message, formula.place, hint, warning=True)
