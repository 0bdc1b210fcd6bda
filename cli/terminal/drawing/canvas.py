"""A grid of styled characters, in which a wide character takes two places, and slanting lines in blocks or braille."""

import math
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.style import Style
from rich.text import Span, Text

Spot = tuple[int, int]
"""A column and a row."""

# Terminals disagree on the width of what these join or select.
_UNSTEADY = dict.fromkeys((0x200D, 0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400), ord("\n")))
_BLANK = 0x2800
_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


@lru_cache(maxsize=4096)
def places(text: str) -> tuple[str, ...]:
    """The text, a column at a time. The second column of a wide character is empty."""
    found: list[str] = []
    for character in text.translate(_UNSTEADY):
        if width := cell_len(character):
            found += [character, ""][:width]
        elif found:
            found[-1 if found[-1] else -2] += character
    return tuple(found)


def clipped(text: str, width: int) -> str:
    """As much of the text as fits in so many columns."""
    columns = places(text)
    return "".join(columns[: width - 1 if columns[width : width + 1] == ("",) else width])


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._characters = [[" "] * width for _ in range(height)]
        self._styles = [[""] * width for _ in range(height)]

    def copy(self) -> "Canvas":
        twin = Canvas(self.width, 0)
        twin.height = self.height
        twin._characters = [row.copy() for row in self._characters]
        twin._styles = [row.copy() for row in self._styles]
        return twin

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] < self.width and 0 <= spot[1] < self.height

    def at(self, spot: Spot) -> str:
        return self._characters[spot[1]][spot[0]] if self.holds(spot) else " "

    def write(self, spot: Spot, text: str, style: str = "") -> None:
        """Writes from the spot rightwards. Text that would leave the canvas is cut short."""
        if not self.holds(spot):
            return
        start, row = spot
        columns = places(text)
        if start + len(columns) > self.width:
            columns = places(clipped(text, self.width - start))
        if not columns:
            return
        end = start + len(columns)
        characters = self._characters[row]
        # Half a wide character cannot stay.
        if not characters[start]:
            characters[start - 1] = " "
        if end < self.width and not characters[end]:
            characters[end] = " "
        characters[start:end] = columns
        self._styles[row][start:end] = [style] * len(columns)

    def restyle(self, spot: Spot, extra: str) -> None:
        if self.holds(spot):
            self._styles[spot[1]][spot[0]] += " " + extra

    def lines(self) -> list[Text]:
        found = []
        for characters, styles in zip(self._characters, self._styles, strict=True):
            spans, column, offset = [], 0, 0
            for style, run in groupby(styles):
                end = column + len(list(run))
                length = len("".join(characters[column:end]))
                if style and length:
                    spans.append(Span(offset, offset + length, Style.parse(style)))
                column, offset = end, offset + length
            found.append(Text("".join(characters), spans=spans, no_wrap=True, overflow="crop"))
        return found


@lru_cache(maxsize=4096)
def _slant(across: int, down: int, solid: bool) -> dict[Spot, str]:
    """A character has two columns of dots or blocks, and two rows of blocks or four of dots."""
    found: dict[Spot, int] = {}
    rows = 2 if solid else 4
    steps = max(abs(across) * 2, abs(down) * rows)
    for step in range(steps):
        share = (step + 0.5) / steps
        column, row = math.floor(1.01 + 2 * across * share), math.floor(rows * (0.505 + down * share))
        spot = column // 2, row // rows
        found[spot] = found.get(spot, 0) | (1 << column % 2 + row % 2 * 2 if solid else _DOTS[column % 2][row % 4])
    return {spot: _BLOCKS[bits] if solid else chr(_BLANK + bits) for spot, bits in found.items()}


def slanting_line(start: Spot, end: Spot, *, solid: bool) -> dict[Spot, str]:
    """The characters of a line from the middle of one spot to the middle of another."""
    slant = _slant(end[0] - start[0], end[1] - start[1], solid) if start != end else {}
    return {(start[0] + column, start[1] + row): character for (column, row), character in slant.items()}


def is_braille(character: str) -> bool:
    return "\u2800" <= character <= "\u28ff"


def merged(character: str, beneath: str) -> str:
    """Both characters in one, if both are braille or both are blocks, and otherwise the upper one."""
    if beneath and character in _BLOCKS and beneath in _BLOCKS:
        return _BLOCKS[_BLOCKS.index(character) | _BLOCKS.index(beneath)]
    return chr(ord(character) | ord(beneath[0])) if is_braille(character) and is_braille(beneath) else character
