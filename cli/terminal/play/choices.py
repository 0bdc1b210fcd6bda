"""What a person may enter next, and how typed words and clicks on the board narrow that down."""

from collections.abc import Sequence
from dataclasses import dataclass

from linework.cli.terminal.drawing import Element
from linework.cli.terminal.play.session import Session
from linework.engine.core.board.model import Board
from linework.engine.core.compiler.language.types import words
from linework.engine.core.errors import InvalidMoveError
from linework.engine.core.game.notation import Move


@dataclass(frozen=True)
class Choice:
    """An entry of the numbered list: a move, or without one an outcome of chance."""

    number: int
    text: str
    move: Move | None = None
    targets: tuple[Element, ...] = ()
    """What the move takes on the board. A link is given by its even number, and brings the point that it leads to."""
    origins: tuple[Element, ...] = ()
    """The points that its links start from."""


def choices_of(session: Session) -> list[Choice]:
    if chance := session.state.chance:
        return [Choice(*entry) for entry in enumerate(chance.options, 1)] if chance.hand_size is None else []
    moves = session.view.legal_moves() if session.actor == session.viewer and not session.bot_is_next else []
    return [_choice(number, move, session.game.board) for number, move in enumerate(moves, 1)]


def _choice(number: int, move: Move, board: Board) -> Choice:
    targets, origins = list[Element](), list[Element]()
    for on, index in move.touches:
        if on == "links":
            targets += [(on, index & ~1), ("points", board.links[index].end)]
            origins.append(("points", board.links[index].start))
        else:
            targets.append((on, index))
    return Choice(number, move.text, move, tuple(targets), tuple(origins))


def marks(choices: Sequence[Choice]) -> list[Element]:
    """What to mark on the board. Where a move takes a cell, its link would only crowd the picture."""
    return [
        (on, index)
        for choice in choices
        for on, index in choice.targets
        if on != "links" or all(other != "cells" for other, _ in choice.targets)
    ]


def spelt_out(choices: Sequence[Choice], typed: str) -> Choice | None:
    """The choice that is written exactly like this."""
    wanted = words(typed)
    return next((choice for choice in choices if words(choice.text) == wanted), None)


def numbered(choices: Sequence[Choice], typed: str) -> Choice | None:
    """The choice with this number, or None if the text is no number. Raises InvalidMoveError if there is none."""
    if not (choices and typed.isascii() and typed.isdigit()):
        return None
    if len(typed) > 9 or not 1 <= int(typed) <= len(choices):
        raise InvalidMoveError(f"There is no number {typed[:20]}: the list goes from 1 to {len(choices)}.")
    return choices[int(typed) - 1]


def with_words(choices: Sequence[Choice], typed: str) -> list[Choice]:
    """The choices that have the typed words in that order. The last word may be unfinished or, failing that, any."""
    wanted = words(typed)

    def fits(choice: Choice, whole: int) -> bool:
        rest = iter(words(choice.text))
        return all(
            any(word == each if place < whole else word.startswith(each) for word in rest)
            for place, each in enumerate(wanted)
        )

    whole = len(wanted) - typed[-1:].isalnum()
    return [choice for choice in choices if fits(choice, whole)] or [choice for choice in choices if fits(choice, 0)]


def touching(choices: Sequence[Choice], element: Element) -> list[Choice]:
    """The choices that take an element, then those that start from it."""
    on, index = element
    wanted = (on, index & ~1) if on == "links" else element
    taking = [choice for choice in choices if wanted in choice.targets]
    return taking + [choice for choice in choices if wanted in choice.origins and wanted not in choice.targets]
