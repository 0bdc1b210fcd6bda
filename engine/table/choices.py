"""What a person may enter next, and how typed words and touches on the board narrow that down."""

from collections.abc import Sequence
from dataclasses import dataclass

from linework.engine.core.board.model import Board
from linework.engine.core.errors import InvalidMoveError
from linework.engine.core.game import notation
from linework.engine.core.game.notation import Move
from linework.engine.core.game.scene import Face
from linework.engine.core.game.state import Chance, View
from linework.engine.core.translation import tr
from linework.engine.table.words import glossary_of, words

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
    face: Face | None = None
    """How it looks, unless it is on the board."""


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
    is_hidden: bool = False
    """It may be typed, but is not offered: another entry does the same, and spends nothing."""

    @property
    def targets(self) -> tuple[Element, ...]:
        return tuple(element for pick in self.picks for element in pick.targets)

    @property
    def origins(self) -> tuple[Element, ...]:
        return tuple(element for pick in self.picks for element in pick.origins)


def move_choices(view: View) -> list[Choice]:
    game, moves = view.game, view.legal_moves()
    asks, shown = game.manners.asks, glossary_of(game).shown
    free = {move.picks for move in moves if move.picks and not asks.get(move.action)}
    picks = {pick: _pick(view, pick) for pick in {pick for move in moves for pick in move.picks}}
    return [
        Choice(number, move.text, shown(move.text), move, own, question, bool(question) and move.picks in free)
        for number, move in enumerate(moves, 1)
        for own, question in [(tuple(picks[pick] for pick in move.picks), asks.get(move.action, ""))]
    ]


def chance_choices(view: View, chance: Chance) -> list[Choice]:
    """By their printed names. Of several that are alike, one is offered. A deal has too many outcomes to list."""
    choices, names, kind = [], set[str](), view.game.program.kinds[chance.kind]
    for number, option in enumerate(chance.options if chance.hand_size is None else (), 1):
        pick = _pick(view, notation.Pick(chance.name, chance.kind, kind.find(option), option))
        choices.append(Choice(number, option, pick.shown, None, (pick,), is_hidden=pick.shown in names))
        names.add(pick.shown)
    return choices


def _pick(view: View, pick: notation.Pick) -> Pick:
    glossary = glossary_of(view.game)
    label = view.game.label(glossary.shown(pick.name))
    if pick.index is None:
        return Pick(pick.name, label, None, "")
    value = view.game.program.kinds[pick.kind].names[pick.index]
    targets, origins = on_board(view.game.board, pick)
    if targets:
        return Pick(pick.name, label, value, glossary.shown(pick.spelt), targets, origins)
    face = view.face(pick.kind, pick.index)
    return Pick(pick.name, label, value, face.name, face=face)


def on_board(board: Board, pick: notation.Pick) -> tuple[tuple[Element, ...], tuple[Element, ...]]:
    """A pick's targets and origins."""
    if pick.index is None or pick.kind not in ("points", "links", "cells", "flanks"):
        return (), ()
    if pick.kind in ("points", "cells"):
        return ((pick.kind, pick.index),), ()
    link = board.flanks[pick.index].link if pick.kind == "flanks" else pick.index
    cells = [("cells", board.flanks[pick.index].cell)] if pick.kind == "flanks" else []
    return (("links", link & ~1), ("points", board.links[link].end), *cells), (("points", board.links[link].start),)


def element_name(board: Board, element: Element) -> str:
    on, index = element
    if on == "links":
        return board.link_name(index)
    return board.points[index].name if on == "points" else board.cells[index].name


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
