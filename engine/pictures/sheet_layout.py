"""Where the blocks of a printed sheet go: side by side in bands, with short ones stacked beside tall ones."""

from collections.abc import Sequence
from typing import Protocol

from linework.engine.pictures.page import Box, Page

GAP = 2.5


class Block(Protocol):
    """Something to print beside the map. It may be given more room than it needs."""

    @property
    def least_width(self) -> float: ...

    def height(self, width: float) -> float: ...

    def draw(self, page: Page, box: Box) -> None: ...


class Band:
    """Stacks of blocks that fill a width, and all end at the same height."""

    def __init__(self, stacks: list[list[Block]], width: float) -> None:
        self.stacks = stacks
        needs = [min(max(block.least_width for block in stack), width) for stack in stacks]
        room = width - GAP * (len(stacks) - 1)
        self.fits = sum(needs) <= room
        self._widths = [need * room / sum(needs) for need in needs]
        self.height = max(map(_height, stacks, self._widths))

    def draw(self, page: Page, left: float, top: float) -> None:
        for stack, width in zip(self.stacks, self._widths, strict=True):
            y, spare = top, (self.height - _height(stack, width)) / len(stack)
            for block in stack:
                block.draw(page, box := Box(left, y, width, block.height(width) + spare))
                y = box.bottom + GAP
            left += width + GAP


def _height(stack: Sequence[Block], width: float) -> float:
    return sum(block.height(width) + GAP for block in stack) - GAP


def in_bands(blocks: Sequence[Block], width: float) -> list[Band]:
    """The blocks in their order, taking as little height as they can."""
    best: list[list[Band]] = [[]]
    for end in range(1, len(blocks) + 1):
        starts = range(max(end - _MOST_IN_A_BAND, 0), end)
        ways = ([*best[start], band] for start in starts for band in _bands_of(blocks[start:end], width))
        best.append(min(ways, key=lambda bands: round(height_of(bands))))
    return best[-1]


_MOST_IN_A_BAND, _TALLEST_STACK = 6, 110.0


def _bands_of(blocks: Sequence[Block], width: float) -> list[Band]:
    """Every way to cut these blocks into stacks that fit side by side."""
    ways = [[[blocks[0]]]]
    for block in blocks[1:]:
        ways = [way for stacks in ways for way in ([*stacks, [block]], [*stacks[:-1], [*stacks[-1], block]])]
    bands = (Band(stacks, width) for stacks in ways)
    return [band for band in bands if len(blocks) == 1 or (band.fits and band.height <= _TALLEST_STACK)]


def height_of(bands: Sequence[Band]) -> float:
    """With a gap for each band."""
    return sum(band.height + GAP for band in bands)


def draw_bands(page: Page, bands: Sequence[Band], left: float, top: float) -> None:
    for band in bands:
        band.draw(page, left, top)
        top += band.height + GAP
