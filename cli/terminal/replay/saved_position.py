"""One position of a saved game: the board, the panels, the scores and how it came about."""

from dataclasses import dataclass

from rich.text import Text

from linework.cli.terminal.drawing import Look
from linework.cli.terminal.play.dialogue import Lines
from linework.cli.terminal.replay.log import event_line, line
from linework.cli.terminal.score_sheets import sheet_table
from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import tr, tr_later
from linework.engine.records.watching import Watching
from linework.engine.table.wording import standing

_EVENTS_BEFORE, _MOST_EVENTS = 2, 10


@dataclass(frozen=True)
class Frame:
    title: Text
    scene: Scene
    scores: Text
    events: list[Text]


def frame(watching: Watching, moves: int, look: Look, player: int | None = None) -> Frame:
    player = watching.player_at(moves) if player is None else player
    position = watching.position(moves)
    scene, names = position.scene(player), position.names
    where = tr("Before the first of {all} moves", all=watching.length)
    if moves:
        where = tr("After move {number} of {all}", number=moves, all=watching.length)
    if len(names) > 1:
        where = tr("{where}, on the side of {name}", where=where, name=names[player])
    heading = tr_later("Final scores: {scores}") if position.is_over else tr_later("Scores: {scores}")
    title, scores = line(where, "bold", look), line(tr(heading, scores=standing(names, position.scores)), look=look)
    log = watching.log(moves)
    last = max((at for at, (number, _) in enumerate(log) if number), default=0)
    recent = log[max(last - _EVENTS_BEFORE, 0) :][:_MOST_EVENTS] if moves else log[-_MOST_EVENTS:]
    events = [event_line(number, event, position, look) for number, event in recent]
    for (number, _), text in zip(recent, events, strict=True):
        if number == moves:
            text.stylize("bold")
    return Frame(title, scene, scores, events)


def show_position(watching: Watching, moves: int, io: Lines, with_sheets: bool = True) -> None:
    shown = frame(watching, moves, io.look)
    io.show([shown.title])
    io.board(shown.scene)
    io.show([shown.scores, Text(), *shown.events])
    if with_sheets:
        position = watching.position(moves)
        sheets = [position.score_sheet(seat) for seat in range(len(position.names))]
        io.console.print(Text(), sheet_table(sheets, position.names, io.look))
