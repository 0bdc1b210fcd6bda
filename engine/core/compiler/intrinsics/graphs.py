"""Geometry and graph work on a board, over bitsets. The language's built-ins call these."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import atan2, degrees

from linework.engine.core.bits import NONE, bitset, members
from linework.engine.core.board.model import Board


class Graph:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._forward = ((1 << len(board.links)) - 1) // 3  # every even bit

    @cached_property
    def leaving(self) -> list[int]:
        leaving = [0] * len(self.board.points)
        for number, link in enumerate(self.board.links):
            leaving[link.start] |= 1 << number
        return leaving

    @cached_property
    def _steps(self) -> list[list[tuple[int, int]]]:
        """For each point, the bit of each link that leaves it and the bit of that link's end."""
        return [[(1 << link, 1 << self.board.links[link].end) for link in members(out)] for out in self.leaving]

    @cached_property
    def bearings(self) -> list[float]:
        """Each link's direction in degrees, clockwise from the top of the page."""
        ends = map(self.board.segment, range(len(self.board.links)))
        return [degrees(atan2(end[0] - start[0], start[1] - end[1])) % 360 for start, end in ends]

    def both_ways(self, links: int) -> int:
        return links | (links & self._forward) << 1 | (links >> 1) & self._forward

    def angle(self, arriving: int, leaving: int) -> int:
        if NONE in (arriving, leaving):
            return 180
        return round(abs((self.bearings[leaving] - self.bearings[arriving]) % 360 - 180))

    def _waves(self, points: int, links: int) -> Iterator[int]:
        """The points that are 0, 1, 2... links away."""
        steps, seen = self._steps, points
        while points:
            yield points
            onward = 0
            for point in members(points):
                for link, end in steps[point]:
                    if links & link:
                        onward |= end
            points = onward & ~seen
            seen |= points

    def reach(self, points: int, links: int) -> int:
        return sum(self._waves(points, links))

    def distance(self, starts: int, goals: int, links: int) -> int:
        waves = enumerate(self._waves(starts, links))
        return next((steps for steps, wave in waves if wave & goals), len(self.board.points))

    def ends(self, links: int) -> int:
        links = self.both_ways(links)
        starts = (self.board.links[link].start for link in members(links))
        return bitset(point for point in starts if (self.leaving[point] & links).bit_count() == 1)

    def networks(self, links: int) -> int:
        links = self.both_ways(links)
        points, found = bitset(self.board.links[link].start for link in members(links)), 0
        while points:
            points &= ~self.reach(points & -points, links)
            found += 1
        return found

    def placed(self, cells: int, slot: int, orientation: int) -> int:
        if NONE in (slot, orientation):
            return 0
        moved = self.board.placements[slot][orientation]
        return bitset(moved[cell] for cell in members(cells) if cell in moved)


def overlap(sets: tuple[int, ...], times: int) -> int:
    """The elements that are in at least `times` of the sets."""
    return _overlaps(sets)[max(times, 1) - 1] if times <= len(sets) and sets else 0


@lru_cache(256)
def _overlaps(sets: tuple[int, ...]) -> list[int]:
    """What is in at least one of the sets, in at least two, and so on."""
    levels: list[int] = []
    for carried in sets:
        for level, bits in enumerate(levels):
            levels[level], carried = bits | carried, bits & carried
        levels.append(carried)
    return levels


def following(size: int, element: int) -> int:
    return (element + 1) % size if size else NONE
