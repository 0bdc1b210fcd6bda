"""What a person may enter next, and how typed words and touches on the board narrow that down."""

from collections.abc import Sequence
from dataclasses import dataclass

from linework.engine.core.board.model import Board
from linework.engine.core.errors import InvalidMoveError
from linework.engine.core.game.game import Game
from linework.engine.core.game.notation import Move
from linework.engine.core.game.state import Chance
from linework.engine.core.translation import tr
from linework.engine.table.look import glossary_of, question_before
from linework.engine.table.words import words

Element = tuple[str, int]
"""One of the board's "points", "links" or "cells", by its number."""


@dataclass(frozen=True)
class Pick:
    """One of the things that a move chooses. `value` is None for an optional one that is left out."""

    name: str
    label: str
    value: str | None
    shown: str
    targets: tuple[Element, ...] = ()
    """What it takes on the board. A link is given by its even number, and brings the point that it leads to."""
    origins: tuple[Element, ...] = ()
    """The point that its link starts from."""


@dataclass(frozen=True)
class Choice:
    """An entry of the numbered list: a move, or without one an outcome of chance. `shown` is in the game's words."""

    number: int
    text: str
    shown: str
    move: Move | None = None
    picks: tuple[Pick, ...] = ()
    asks: str = ""
    """A question to put before the move is made, because it spends something."""
    is_wasteful: bool = False
    """Whether another move makes the same picks, and spends nothing. It is legal, but is not offered."""

    @property
    def targets(self) -> tuple[Element, ...]:
        return tuple(element for pick in self.picks for element in pick.targets)

    @property
    def origins(self) -> tuple[Element, ...]:
        return tuple(element for pick in self.picks for element in pick.origins)


def move_choices(game: Game, moves: Sequence[Move]) -> list[Choice]:
    shown = glossary_of(game).shown
    questions = {action: question_before(game, action) for action in {move.action for move in moves}}
    free = {tuple(move.choices.items()) for move in moves if move.choices and not questions[move.action]}
    choices = []
    for number, move in enumerate(moves, 1):
        asks = questions[move.action]
        is_wasteful = bool(asks) and tuple(move.choices.items()) in free
        choices.append(Choice(number, move.text, shown(move.text), move, picks_of(game, move), asks, is_wasteful))
    return choices


def chance_choices(chance: Chance) -> list[Choice]:
    """A deal has too many outcomes to list."""
    options = chance.options if chance.hand_size is None else ()
    return [Choice(number, option, option) for number, option in enumerate(options, 1)]


def picks_of(game: Game, move: Move) -> tuple[Pick, ...]:
    board, touches, picks = game.board, list(move.touches), []
    for name, value in move.choices.items():
        taken = 0
        if value and touches and value.startswith(element_name(board, touches[0])):
            taken = 1 if value == element_name(board, touches[0]) else 2
        picks.append(Pick(name, game.label(name), value, value or "", *_on_board(board, touches[:taken])))
        del touches[:taken]
    return tuple(picks)


def element_name(board: Board, element: Element) -> str:
    on, index = element
    if on == "links":
        return f"{board.points[board.links[index].start].name}-{board.points[board.links[index].end].name}"
    return board.points[index].name if on == "points" else board.cells[index].name


def _on_board(board: Board, touches: Sequence[Element]) -> tuple[tuple[Element, ...], tuple[Element, ...]]:
    targets, origins = list[Element](), list[Element]()
    for on, index in touches:
        if on == "links":
            targets += [(on, index & ~1), ("points", board.links[index].end)]
            origins.append(("points", board.links[index].start))
        else:
            targets.append((on, index))
    return tuple(targets), tuple(origins)


def marks(choices: Sequence[Choice]) -> list[Element]:
    """What to mark on the board. Where a move takes a cell, its link would only crowd the picture."""
    return [
        (on, index)
        for choice in choices
        for on, index in choice.targets
        if on != "links" or all(other != "cells" for other, _ in choice.targets)
    ]


def spelt_out(choices: Sequence[Choice], typed: str) -> Choice | None:
    """The choice that is written, or shown, exactly like this."""
    wanted = words(typed)
    return next((choice for choice in choices if wanted in (words(choice.text), words(choice.shown))), None)


def numbered(choices: Sequence[Choice], typed: str) -> Choice | None:
    """The choice with this number, or None if the text is no number. Raises InvalidMoveError if there is none."""
    if not (choices and typed.isascii() and typed.isdigit()):
        return None
    if len(typed) > 9 or not 1 <= int(typed) <= len(choices):
        raise InvalidMoveError(
            tr("There is no number {number}: the list goes from 1 to {last}.", number=typed[:20], last=len(choices))
        )
    return choices[int(typed) - 1]


def with_words(choices: Sequence[Choice], typed: str) -> list[Choice]:
    """The choices that have the typed words in that order. The last word may be unfinished or, failing that, any."""
    wanted = words(typed)

    def fits(text: str, whole: int) -> bool:
        rest = iter(words(text))
        return all(
            any(word == each if place < whole else word.startswith(each) for word in rest)
            for place, each in enumerate(wanted)
        )

    def fitting(whole: int) -> list[Choice]:
        return [choice for choice in choices if fits(choice.shown, whole) or fits(choice.text, whole)]

    return fitting(len(wanted) - typed[-1:].isalnum()) or fitting(0)


def touching(choices: Sequence[Choice], element: Element) -> list[Choice]:
    """The choices that take an element, then those that start from it."""
    on, index = element
    wanted = (on, index & ~1) if on == "links" else element
    taking = [choice for choice in choices if wanted in choice.targets]
    return taking + [choice for choice in choices if wanted in choice.origins and wanted not in choice.targets]
