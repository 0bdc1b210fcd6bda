"""Stepping through a saved game, line by line."""

import re

from linework.cli.terminal.play.dialogue import Lines
from linework.cli.terminal.replay.saved_position import show_position
from linework.engine.core.translation import tr, tr_later
from linework.engine.records.watching import Watching

_HELP = tr_later("Enter goes forward, 'b' back, a number to that move, 'end' to the last; 'q' quits.")


def step_by_lines(watching: Watching, moves: int, io: Lines) -> None:
    show_position(watching, moves, io, with_sheets=False)
    io.say(tr(_HELP))
    while (read := io.read()) is not None and (typed := read.lower()) not in ("q", "quit"):
        targets = dict.fromkeys(("", "n", "next", "f", "forward"), moves + 1)
        targets |= dict.fromkeys(("b", "back"), moves - 1) | {"start": 0, "end": watching.length}
        number = re.fullmatch(r"(?:g|go|go ?to)? *([0-9]{1,9})", typed)
        target = int(number[1]) if number else targets.get(typed)
        if target is None:
            io.say(tr(_HELP))
        elif not 0 <= target <= watching.length:
            io.say(tr("The positions go from 0 to {last}.", last=watching.length))
        else:
            moves = target
            show_position(watching, moves, io, with_sheets=False)
