"""A grid of squares, numbered row by row."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linework.engine.mapmaking.city import Spots


@dataclass(frozen=True)
class Grid:
    width: int
    height: int

    @property
    def squares(self) -> range:
        return range(self.width * self.height)

    def at(self, square: int) -> tuple[int, int]:
        return square % self.width, square // self.width

    @cached_property
    def spots(self) -> Spots:
        return np.array([self.at(square) for square in self.squares], dtype=np.float64)

    @cached_property
    def beside(self) -> list[list[int]]:
        """For each square, those that share a side with it."""
        return [
            [
                (y + down) * self.width + x + across
                for across, down in ((0, -1), (-1, 0), (1, 0), (0, 1))
                if 0 <= x + across < self.width and 0 <= y + down < self.height
            ]
            for x, y in map(self.at, self.squares)
        ]

    def parts(self, squares: Iterable[int]) -> list[list[int]]:
        """The connected groups among these squares, the largest first."""
        unseen, found = dict.fromkeys(squares, True), []
        while unseen:
            part = [unseen.popitem()[0]]
            for square in part:
                part += [other for other in self.beside[square] if unseen.pop(other, False)]
            found.append(part)
        return sorted(found, key=len, reverse=True)

    def parts_of(self, paint: Sequence[int], colour: int) -> list[list[int]]:
        return self.parts(square for square in self.squares if paint[square] == colour)
