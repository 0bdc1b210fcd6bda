"""What a player could not learn from the rulebook, as warnings for its author."""

from collections.abc import Iterator

from linework.engine.core.game.game import Game
from linework.engine.errors import Fault
from linework.engine.rulebook.contents import written_out
from linework.engine.rulebook.entries import Entries
from linework.engine.rulebook.model import Rulebook

_MOST_BRACKETS = 2
_GIVE_A_SENTENCE = "Give the rule a sentence under 'says'."


def rulebook_gaps(game: Game) -> list[Fault]:
    """With the sentences that cannot be filled in."""
    made = written_out(book := Entries(game, players_known=False))
    gaps = [*book.sentences.faults, *_left_out(book), *_unreadable(book, made), *_unexplained(book)]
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


def _unexplained(book: Entries) -> Iterator[Fault]:
    """A part of the state that some words speak of, while nothing says how it changes."""
    sentences = " ".join(text.text for text in book.rules.values() if {"says", "about"} & {*text.path}).casefold()
    for path, term in book.phrases.terms.items():
        declared = book.rules.at(path)
        is_told = term.phrase or path in book.phrases.changed or declared.entries
        if path[0] == "state" and not is_told and book.word(path[-1]).casefold().removesuffix("s") not in sentences:
            key = path[-1] if path[1] == "game" else f"{path[1]}.{path[-1]}"
            message = (
                f"A player cannot learn what '{path[-1]}' is: this rule speaks of it, but no rule says how it changes."
            )
            hint = f"{_GIVE_A_SENTENCE} Or explain it under 'phrases', as in '{key}: {{means: ...}}'."
            yield Fault(message, term.within.place, hint, warning=True)
