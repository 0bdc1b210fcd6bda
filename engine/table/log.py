"""The log as people tell it: a whole turn is one entry."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Game
from linework.engine.core.game.notation import Move
from linework.engine.core.translation import tr
from linework.engine.table.choices import Element, picks_of
from linework.engine.table.wording import standing


@dataclass
class Entry:
    """A turn, with the game's remarks on it, or one other event. `end` is the number of the event after it."""

    first: Event
    end: int
    moves: list[Move] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return "turn" if self.first.kind == "move" else self.first.kind

    @property
    def seat(self) -> int | None:
        return self.first.player

    def elements(self, game: Game) -> list[Element]:
        return [element for move in self.moves for pick in picks_of(game, move) for element in pick.targets]

    def text(self, game: Game, names: Sequence[str]) -> str:
        """Declining the rest of a turn is not worth telling."""
        if self.seat is None or self.kind != "turn":
            return told(self.first, game, names)
        moves = [move for move in self.moves if not move.is_pass] or self.moves[:1]
        return f"{names[self.seat]}: {', '.join(move.text for move in moves)}"


def entries(game: Game, events: Sequence[Event], start: int = 0) -> list[Entry]:
    """From the event numbered `start`. The board and the panels show the set-up better, so its chance is left out."""
    found: list[Entry] = []
    first_move = next((number for number, event in enumerate(events) if event.kind == "move"), len(events))
    for number, event in enumerate(events[start:], start):
        turn = found[-1] if found and found[-1].kind == "turn" else None
        if event.kind == "chance" and number < first_move:
            continue
        if turn and event.kind == "say":
            turn.remarks.append(event.text)
        elif turn and event.kind == "move" and event.player == turn.seat:
            turn.moves.append(_move_of(game, event.name, event.text))
        else:
            found.append(Entry(event, 0, [_move_of(game, event.name, event.text)] if event.kind == "move" else []))
        found[-1].end = number + 1
    return found


def last_turns(log: Sequence[Entry]) -> dict[int, Entry]:
    """Each seat's latest turn."""
    return {entry.seat: entry for entry in log if entry.kind == "turn" and entry.seat is not None}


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
    line = f"{names[event.player]}: {event.text}"
    if event.kind == "dropped":
        return tr("{move} was dropped, because an earlier seat's move ruled it out", move=line)
    return line
