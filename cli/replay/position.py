"""One position of a saved game: the board, the panels, the scores and how it came about."""

from dataclasses import dataclass

from rich.text import Text

from linework.cli import common
from linework.cli.drawing import Look, draw_board, legend
from linework.cli.replay.log import event_line, line, say, standing
from linework.cli.sheets import sheet_table
from linework.engine.records.watching import Watching
from linework.engine.scene import Scene

_EVENTS_BEFORE, _MOST_EVENTS = 2, 10


@dataclass(frozen=True)
class Frame:
    title: Text
    scene: Scene
    facts: list[Text]
    events: list[Text]


def frame(watching: Watching, moves: int, look: Look, player: int | None = None) -> Frame:
    player = watching.player_at(moves) if player is None else player
    position = watching.position(moves)
    scene, names = position.scene(player), position.names
    where = f"After move {moves} of {watching.length}" if moves else f"Before the first of {watching.length} moves"
    title = line(f"{where}, on the side of {names[player]}" if len(names) > 1 else where, "bold", look)
    facts = [(panel.label, panel.text) for panel in scene.panels]
    facts.append(("Final scores" if position.is_over else "Scores", standing(position)))
    log = watching.log(moves)
    last = max((at for at, (number, _) in enumerate(log) if number), default=0)
    recent = log[max(last - _EVENTS_BEFORE, 0) :][:_MOST_EVENTS] if moves else log[-_MOST_EVENTS:]
    events = [event_line(number, event, names, look) for number, event in recent]
    for (number, _), text in zip(recent, events, strict=True):
        if number == moves:
            text.stylize("bold")
    return Frame(title, scene, [line(f"{k}: ", "dim", look) + line(v, "not dim", look) for k, v in facts], events)


def show_position(watching: Watching, moves: int, with_sheets: bool = True) -> None:
    out, look = common.out, Look.detect(common.out)
    shown = frame(watching, moves, look)
    out.print(shown.title, soft_wrap=True)
    out.print(draw_board(shown.scene, look, width=out.width), soft_wrap=True)
    out.print(Text("   ").join(legend(shown.scene, look)))
    for text in (Text(), *shown.events, Text(), *shown.facts):
        out.print(text, soft_wrap=True)
    if with_sheets:
        position = watching.position(moves)
        say()
        out.print(
            sheet_table([position.score_sheet(seat) for seat in range(len(position.names))], position.names, look)
        )
