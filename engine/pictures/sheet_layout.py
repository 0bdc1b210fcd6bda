"""Where the blocks of a printed sheet go: side by side in bands, with short ones stacked beside tall ones."""

import math
from collections.abc import Mapping, Sequence
from typing import Protocol

from linework.engine.pictures.page import Box, Page

GAP = 2.2
_MOST_IN_A_BAND, _TALLEST_STACK = 7, 110.0
_LEAST_FOR_THE_MAP = 0.52


class Block(Protocol):
    """Something to print beside the map. It may be given more room than it needs."""

    @property
    def least_width(self) -> float: ...

    def height(self, width: float) -> float: ...

    def draw(self, page: Page, box: Box) -> None: ...


class Band:
    """Stacks of blocks that fill a width, and all end at the same height."""

    def __init__(self, stacks: list[list[Block]], width: float) -> None:
        self._stacks = stacks
        needs = [min(max(block.least_width for block in stack), width) for stack in stacks]
        room = width - GAP * (len(stacks) - 1)
        self.fits = sum(needs) <= room
        self._widths = [need * room / sum(needs) for need in needs]
        heights = list(map(_height, stacks, self._widths))
        self.height, self.stretch = max(heights), max(heights) - min(heights)

    def draw(self, page: Page, left: float, top: float) -> None:
        for stack, width in zip(self._stacks, self._widths, strict=True):
            y, spare = top, (self.height - _height(stack, width)) / len(stack)
            for block in stack:
                block.draw(page, box := Box(left, y, width, block.height(width) + spare))
                y = box.bottom + GAP
            left += width + GAP


def _height(stack: Sequence[Block], width: float) -> float:
    return sum(block.height(width) + GAP for block in stack) - GAP


def in_bands(blocks: Sequence[Block], width: float) -> list[Band]:
    """The blocks in their order, taking as little height as they can, without much empty room in any."""
    best: list[list[Band]] = [[]]
    for end in range(1, len(blocks) + 1):
        starts = range(max(end - _MOST_IN_A_BAND, 0), end)
        ways = ([*best[start], band] for start in starts for band in _bands_of(blocks[start:end], width))
        best.append(min(ways, key=lambda bands: _height_of(bands) + sum(band.stretch for band in bands) / 4))
    return best[-1]


def _bands_of(blocks: Sequence[Block], width: float) -> list[Band]:
    """Every way to cut these blocks into stacks that fit side by side."""
    ways = [[[blocks[0]]]]
    for block in blocks[1:]:
        ways = [way for stacks in ways for way in ([*stacks, [block]], [*stacks[:-1], [*stacks[-1], block]])]
    bands = (Band(stacks, width) for stacks in ways)
    return [band for band in bands if len(blocks) == 1 or (band.fits and band.height <= _TALLEST_STACK)]


def _height_of(bands: Sequence[Band]) -> float:
    """With a gap for each band."""
    return sum(band.height + GAP for band in bands)


def draw_sides(page: Page, sides: Mapping[str, Sequence[Block]], room: Box) -> tuple[Box, list[Band]]:
    """Draws the blocks `above`, `below`, `left` and `right` of the map.

    Returns the room that the map has left, and the bands that must go on further pages so that it has enough.
    """
    whole, left_over = room, list[Block]()
    for side in ("above", "below"):
        bands = in_bands(sides.get(side, ()), room.width)
        if room.height - (height := _height_of(bands)) < _LEAST_FOR_THE_MAP * whole.height:
            left_over += sides[side]
            continue
        top = room.top if side == "above" else room.bottom - height + GAP
        for band in bands:
            band.draw(page, room.left, top)
            top += band.height + GAP
        room = room._replace(top=room.top + height * (side == "above"), height=room.height - height)
    for side in ("left", "right"):
        stack = list(sides.get(side, ()))
        widest = room.width - _LEAST_FOR_THE_MAP * whole.width
        needs = max((block.least_width for block in stack), default=0)
        widths = [width for width in range(math.ceil(needs), int(widest), 4) if _height(stack, width) <= room.height]
        if stack and widths:
            Band([stack], widths[0]).draw(page, room.left if side == "left" else room.right - widths[0], room.top)
            room = room._replace(
                left=room.left + (widths[0] + GAP) * (side == "left"), width=room.width - widths[0] - GAP
            )
        else:
            left_over += stack
    return room, in_bands(left_over, whole.width)
