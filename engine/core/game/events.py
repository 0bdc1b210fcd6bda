"""The log of a game, as text."""

from dataclasses import dataclass
from typing import Any, Literal

from linework.engine.core.backends.python import runtime
from linework.engine.core.bits import members
from linework.engine.core.game.knowledge import concealed
from linework.engine.core.game.machine import Machine
from linework.engine.core.game.notation import Notation
from linework.engine.core.game.sheets import ScoreSheet, score_sheet


@dataclass(frozen=True)
class Event:
    """Something that happened.

    A "move" has a `player`. So has "dropped": a move of a simultaneous turn that an earlier seat made illegal.
    For "chance", `name` is the pile and `text` the outcome. "say" is the game's own remark, and "scores" has `sheets`.
    """

    kind: Literal["move", "dropped", "chance", "say", "scores"]
    text: str = ""
    player: int | None = None
    name: str = ""
    sheets: tuple[ScoreSheet, ...] = ()


def as_seen(machine: Machine, entry: tuple[int, Any, Any], viewer: int) -> tuple[int, Any, Any]:
    """An entry of the log without what the viewer may not know."""
    tag, who, what = entry
    if tag == runtime.DEALT:
        return tag, who, tuple(hand if player == viewer else 0 for player, hand in enumerate(what))
    return (tag, who, concealed(machine, list(what), viewer)) if tag == runtime.SCORES_SHOWN else entry


def event(machine: Machine, notation: Notation, entry: tuple[int, Any, Any]) -> Event:
    tag, who, what = entry
    if tag in (runtime.MOVED, runtime.DROPPED):
        move = notation.move(what)
        return Event("move" if tag == runtime.MOVED else "dropped", move.text, who, move.action)
    if tag == runtime.PICKED_ONE:
        return Event("chance", who.kind.spelling(what), name=who.name)
    if tag == runtime.DEALT:
        hands = (" ".join(map(who.kind.spelling, members(hand))) if hand else "?" for hand in what)
        return Event("chance", " / ".join(hands), name=who.name)
    if tag == runtime.SAID:
        return Event("say", what)
    sheets = tuple(score_sheet(machine, list(what), player, rated=False) for player in range(machine.players))
    return Event("scores", sheets=sheets)
