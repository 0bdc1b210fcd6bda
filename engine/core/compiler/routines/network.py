"""A board's points and links, as tables for routines."""

from functools import cached_property

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.intrinsics.graphs import Graph
from linework.engine.core.compiler.ir.builder import Value
from linework.engine.core.compiler.ir.types import NONE, numbered


class Network:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.points, self.links = numbered("points", len(board.points)), numbered("links", len(board.links))

    @cached_property
    def _leaving(self) -> tuple[int, ...]:
        return (*Graph(self._board).leaving, 0)

    @cached_property
    def _ends(self) -> tuple[int, ...]:
        return (*(link.end for link in self._board.links), NONE)

    @cached_property
    def _end_sets(self) -> tuple[int, ...]:
        return (*(1 << link.end for link in self._board.links), 0)

    @cached_property
    def _start_sets(self) -> tuple[int, ...]:
        return (*(1 << link.start for link in self._board.links), 0)

    @cached_property
    def _both_ways(self) -> tuple[int, ...]:
        return (*(3 << (link & ~1) for link in range(len(self.links))), 0)

    def leaving(self, point: Value) -> Value:
        return point.lookup(self._leaving, self.links.set)

    def all_leaving(self, points: Value) -> Value:
        return points.spread(self._leaving, self.links.set)

    def end(self, link: Value) -> Value:
        return link.lookup(self._ends, self.points.one)

    def starts(self, links: Value) -> Value:
        return links.spread(self._start_sets, self.points.set)

    def arrivals(self, links: Value) -> Value:
        return links.spread(self._end_sets, self.points.set)

    def both_ways(self, links: Value) -> Value:
        return links.spread(self._both_ways, self.links.set)
