"""Stepping through a saved game, line by line."""

import re
import sys

from linework.cli import common
from linework.cli.replay.log import say
from linework.cli.replay.position import show_position
from linework.engine.records.watching import Watching

_HELP = "Enter goes forward, 'b' back, a number to that move, 'end' to the last; 'q' quits."


def step_by_lines(watching: Watching, moves: int) -> None:
    show_position(watching, moves, with_sheets=False)
    say(_HELP)
    while (typed := _next_line()) not in ("q", "quit"):
        targets = dict.fromkeys(("", "n", "next", "f", "forward"), moves + 1)
        targets |= dict.fromkeys(("b", "back"), moves - 1) | {"start": 0, "end": watching.length}
        number = re.fullmatch(r"(?:g|go|go ?to)? *([0-9]{1,9})", typed)
        target = int(number[1]) if number else targets.get(typed)
        if target is None:
            say(_HELP)
        elif not 0 <= target <= watching.length:
            say(f"The positions go from 0 to {watching.length}.")
        else:
            moves = target
            show_position(watching, moves, with_sheets=False)


def _next_line() -> str:
    if sys.stdin.isatty():
        common.out.print("> ", end="")
    typed = sys.stdin.readline()
    return typed.strip().lower() if typed else "quit"
