"""Searches over links with weights, written in the IR so that every back end has them. Their work is metered."""

from functools import cache, cached_property

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.ir import lists, ops, terms
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.traps import Cause, Trap
from linework.engine.core.compiler.ir.types import NONE, NUMBER, Kind, list_of
from linework.engine.core.compiler.limits import LARGEST_COST

NO_WAY = 10**10
"""More than any way can cost."""
STEP = 16
"""What one step along a link takes from the allowance of work."""


class Searches:
    """Each routine takes a set of links, and a list with a weight for each of them in order. A weight below 0 is 0."""

    def __init__(self, board: Board, points: Kind, links: Kind) -> None:
        self._board, self.points, self.links = board, points, links
        self.weights = list_of(NUMBER, len(links))
        self.walk = lists.type_for(links)
        self.cheapest_way = cache(self._cheapest_way)

    @cached_property
    def _leaving(self) -> tuple[int, ...]:
        leaving = [0] * (len(self.points) + 1)
        for number, link in enumerate(self._board.links):
            leaving[link.start] |= 1 << number
        return tuple(leaving)

    @cached_property
    def _ends(self) -> tuple[int, ...]:
        return (*(link.end for link in self._board.links), NONE)

    @cached_property
    def _reverses(self) -> tuple[int, ...]:
        return (*(link ^ 1 for link in range(len(self.links))), NONE)

    def leaving(self, point: Value) -> Value:
        return point.lookup(self._leaving, self.links.set)

    def end(self, link: Value) -> Value:
        return link.lookup(self._ends, self.points.one)

    def reverse(self, link: Value) -> Value:
        return link.lookup(self._reverses, self.links.one)

    def weighed(self, r: Routine, trap: Trap, *, both_ways: bool) -> Value:
        """The weights by the number of the link. Of two that a link and its reverse are given, both get the larger."""
        weights, position = r.array(NUMBER, len(self.links)), r.let(0)
        r.spend(r["links"].count + len(self.links) // 50, trap)
        with r.each(r["links"]) as link:
            with r.when(r["weights"][position] > LARGEST_COST):
                r.fail(Trap(Cause.TOO_COSTLY, trap.span))
            with r.when(r["weights"][position] > weights[link]):
                weights[link].set(r["weights"][position])
                if both_ways:
                    weights[self.reverse(link)].set(weights[link])
            position.set(position + 1)
        return weights

    def _cheapest_way(self, trap: Trap, as_list: bool) -> Function:
        """Dijkstra's search, along the links in their direction. Gives the cost, or the links in order."""
        points = self.points.set
        r = Routine("cheapest way", links=self.links.set, weights=self.weights, starts=points, goals=points)
        weights = self.weighed(r, trap, both_ways=False)
        costs, came_by = r.array(NUMBER, len(self.points)), r.array(self.links.one, len(self.points))
        seen, waiting = r.let(r["starts"]), r.let(r["starts"])
        with r.repeating(waiting):
            nearest = r.let(waiting.first)
            with r.each(waiting) as point, r.when(costs[point] < costs[nearest]):
                nearest.set(point)
            with r.when(r["goals"].has(nearest)):
                r.give(self._traced(r, nearest, came_by) if as_list else costs[nearest])
            waiting.set(waiting - nearest)
            onward = r.let(self.leaving(nearest) & r["links"])
            r.spend(waiting.count + onward.count * STEP, trap)
            with r.each(onward) as link:
                end, cost = r.let(self.end(link)), r.let(costs[nearest] + weights[link])
                with r.when(~seen.has(end) | (cost < costs[end])):
                    seen.set(seen + end)
                    waiting.set(waiting + end)
                    costs[end].set(cost)
                    came_by[end].set(link)
        r.give(terms.blank(self.walk) if as_list else NO_WAY)
        return r.finish()

    def _traced(self, r: Routine, point: Value, came_by: Value) -> Value:
        walk = r.let(terms.blank(self.walk))
        with r.repeating(came_by[point]):
            walk.set(r.value(ops.ListOf(self.walk, (came_by[point].term,))) + walk)
            point.set(self.end(self.reverse(came_by[point])))
        return walk
