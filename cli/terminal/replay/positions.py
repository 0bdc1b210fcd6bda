"""The positions of a saved game as text, and stepping through them line by line."""

import re
from dataclasses import dataclass

from rich.text import Text

from linework.cli.terminal.dialogue import Dialogue
from linework.cli.terminal.drawing import Look
from linework.cli.terminal.replay.printouts import event_line, line
from linework.cli.terminal.score_sheets import sheet_table
from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import tr, tr_later
from linework.engine.table.replay import Replay
from linework.engine.table.wording import known_standing

_EVENTS_BEFORE, _MOST_EVENTS = 2, 10
_HELP = tr_later("Enter goes forward, 'b' back, a number to that move, 'end' to the last; 'q' quits.")


@dataclass(frozen=True)
class PositionText:
    title: Text
    scene: Scene
    scores: Text
    events: list[Text]


def position_text(replay: Replay, moves: int, player: int | None, look: Look) -> PositionText:
    player = replay.mover(moves) if player is None else player
    position = replay.known_after(moves)
    scene, names = position.scene(player), position.names
    where = tr("Before the first of {all} moves", all=replay.length)
    if moves:
        where = tr("After move {number} of {all}", number=moves, all=replay.length)
    if len(names) > 1:
        where = tr("{where}, on the side of {name}", where=where, name=names[player])
    heading = tr_later("Final scores: {scores}") if position.is_over else tr_later("Scores: {scores}")
    title, scores = line(where, "bold", look), line(tr(heading, scores=known_standing(position)), look=look)
    log = replay.log(moves)
    last = max((at for at, (number, _) in enumerate(log) if number), default=0)
    recent = log[max(last - _EVENTS_BEFORE, 0) :][:_MOST_EVENTS] if moves else log[-_MOST_EVENTS:]
    events = [event_line(number, event, position, look) for number, event in recent]
    for (number, _), text in zip(recent, events, strict=True):
        if number == moves:
            text.stylize("bold")
    return PositionText(title, scene, scores, events)


def show_position(replay: Replay, moves: int, player: int | None, io: Dialogue, with_sheets: bool = True) -> None:
    shown = position_text(replay, moves, player, io.look)
    io.show([shown.title])
    io.board(shown.scene)
    io.show([shown.scores, Text(), *shown.events])
    if with_sheets:
        position = replay.known_after(moves)
        sheets = [position.score_sheet(seat) for seat in range(len(position.names))]
        io.console.print(Text(), sheet_table(sheets, position.names, io.look))


def step_by_lines(replay: Replay, moves: int, player: int | None, io: Dialogue) -> None:
    show_position(replay, moves, player, io, with_sheets=False)
    io.say(tr(_HELP))
    while (read := io.read()) is not None and (typed := read.lower()) not in ("q", "quit"):
        targets = dict.fromkeys(("", "n", "next", "f", "forward"), moves + 1)
        targets |= dict.fromkeys(("b", "back"), moves - 1) | {"start": 0, "end": replay.length}
        number = re.fullmatch(r"(?:g|go|go ?to)? *([0-9]{1,9})", typed)
        target = int(number[1]) if number else targets.get(typed)
        if target is None:
            io.say(tr(_HELP))
        elif not 0 <= target <= replay.length:
            io.say(tr("The positions go from 0 to {last}.", last=replay.length))
        else:
            moves = target
            show_position(replay, moves, player, io, with_sheets=False)
