"""The log as people tell it: a whole turn is one entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Game
from linework.engine.core.game.notation import Move
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.translation import tr
from linework.engine.table.choices import Element, picks_of
from linework.engine.table.look import glossary_of
from linework.engine.table.wording import standing


@dataclass(frozen=True)
class Entry:
    """A "turn", with the game's remarks on it, or one event of another kind. `end` numbers the event after it."""

    kind: str
    end: int
    seat: int | None
    text: str
    remarks: tuple[str, ...] = ()
    elements: tuple[Element, ...] = ()
    sheets: tuple[ScoreSheet, ...] = ()


def runs(events: Sequence[Event], start: int = 0, *, set_up: bool = False) -> list[range]:
    """The numbers of each entry's events. The board and the panels show the set-up's chance better than a log can."""
    found: list[range] = []
    first_move = next((number for number, event in enumerate(events) if event.kind == "move"), len(events))
    for number, event in enumerate(events[start:], start):
        opening = events[found[-1].start] if found else event
        goes_on = event.kind == "say" or (event.kind == "move" and event.player == opening.player)
        if found and opening.kind == "move" and goes_on:
            found[-1] = range(found[-1].start, number + 1)
        elif set_up or event.kind != "chance" or number > first_move:
            found.append(range(number, number + 1))
    return found


def entry(game: Game, names: Sequence[str], events: Sequence[Event], run: range) -> Entry:
    first, own = events[run.start], events[run.start : run.stop]
    if first.kind != "move" or first.player is None:
        return Entry(first.kind, run.stop, first.player, told(first, game, names), sheets=first.sheets)
    moves = [_move_of(game, event.name, event.text) for event in own if event.kind == "move"]
    moves = [move for move in moves if not move.is_pass] or moves[:1]  # to decline the rest of a turn is no news
    return Entry(
        "turn",
        run.stop,
        first.player,
        f"{names[first.player]}: {', '.join(glossary_of(game).shown(move.text) for move in moves)}",
        tuple(event.text for event in own if event.kind == "say"),
        tuple(element for move in moves for pick in picks_of(game, move) for element in pick.targets),
    )


@lru_cache(4096)
def _move_of(game: Game, action: str, text: str) -> Move:
    return next((move for move in game.read_move(text) if move.action == action), Move(text, action, False, -1, ()))


def told(event: Event, game: Game, names: Sequence[str]) -> str:
    if event.kind == "chance":
        return f"{game.label(event.name)}: {event.text}"
    if event.kind == "scores":
        return tr("Scores: {scores}", scores=standing(names, [sheet.total for sheet in event.sheets]))
    if event.player is None:
        return event.text
    line = f"{names[event.player]}: {glossary_of(game).shown(event.text)}"
    if event.kind == "dropped":
        return tr("{move} was dropped, because an earlier seat's move ruled it out", move=line)
    return line
