"""Unbroken lines at any slope, from the eight dots of braille characters."""

import math
from functools import lru_cache

from linework.cli.terminal.drawing.canvas import Spot

_BLANK = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


@lru_cache(maxsize=4096)
def _dots(across: int, down: int, thick: bool) -> dict[Spot, int]:
    found: dict[Spot, int] = {}
    steep = abs(down) * 2 > abs(across)
    steps = max(abs(across) * 2, abs(down) * 4)
    for step in range(steps):
        share = (step + 0.5) / steps
        x, y = 1 + 2 * across * share, 2 + 4 * down * share
        for shift in (-0.45, 0.55) if thick else (0.05,):
            column, row = math.floor(x + shift * steep), math.floor(y + shift * (not steep))
            spot = column // 2, row // 4
            found[spot] = found.get(spot, 0) | _DOTS[column % 2][row % 4]
    return found


def braille_line(start: Spot, end: Spot, *, thick: bool) -> dict[Spot, str]:
    """The characters of a line from the middle of one spot to the middle of another."""
    dots = _dots(end[0] - start[0], end[1] - start[1], thick) if start != end else {}
    return {(start[0] + column, start[1] + row): chr(_BLANK + bits) for (column, row), bits in dots.items()}


def is_braille(character: str) -> bool:
    return "\u2800" <= character <= "\u28ff"


def merged(character: str, beneath: str) -> str:
    """The dots of both characters, if both are braille, and otherwise the upper one."""
    return chr(ord(character) | ord(beneath[0])) if is_braille(character) and is_braille(beneath) else character
