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
_STEP = 16
"""What one step along a link takes from the allowance of work."""
_UNPRUNED_STEPS = 3_000
"""A small search ends sooner than it can be pruned."""


class Searches:
    """Each routine takes a set of links, and a list with a weight for each of them in order. A weight below 0 is 0."""

    def __init__(self, board: Board, points: Kind, links: Kind) -> None:
        self._board, self._points, self._links = board, points, links
        self.weights = list_of(NUMBER, len(links))
        self.walk = lists.type_for(links)
        self.cheapest_way, self.longest_trail = cache(self._cheapest_way), cache(self._longest_trail)

    @cached_property
    def _leaving(self) -> tuple[int, ...]:
        leaving = [0] * (len(self._points) + 1)
        for number, link in enumerate(self._board.links):
            leaving[link.start] |= 1 << number
        return tuple(leaving)

    @cached_property
    def _ends(self) -> tuple[int, ...]:
        return (*(link.end for link in self._board.links), NONE)

    @cached_property
    def _reverses(self) -> tuple[int, ...]:
        return (*(link ^ 1 for link in range(len(self._links))), NONE)

    def _from(self, point: Value) -> Value:
        return point.lookup(self._leaving, self._links.set)

    def _end(self, link: Value) -> Value:
        return link.lookup(self._ends, self._points.one)

    def _reverse(self, link: Value) -> Value:
        return link.lookup(self._reverses, self._links.one)

    def _weighed(self, r: Routine, trap: Trap, *, both_ways: bool) -> Value:
        """The weights by the number of the link. Of two that a link and its reverse are given, both get the larger."""
        weights, position = r.array(NUMBER, len(self._links)), r.let(0)
        r.spend(r["links"].count + len(self._links) // 50, trap)
        with r.each(r["links"]) as link:
            with r.when(r["weights"][position] > LARGEST_COST):
                r.fail(Trap(Cause.TOO_COSTLY, trap.span))
            with r.when(r["weights"][position] > weights[link]):
                weights[link].set(r["weights"][position])
                if both_ways:
                    weights[self._reverse(link)].set(weights[link])
            position.set(position + 1)
        return weights

    def _cheapest_way(self, trap: Trap, as_list: bool) -> Function:
        """Dijkstra's search, along the links in their direction. Gives the cost, or the links in order."""
        points = self._points.set
        r = Routine("cheapest way", links=self._links.set, weights=self.weights, starts=points, goals=points)
        weights = self._weighed(r, trap, both_ways=False)
        costs, came_by = r.array(NUMBER, len(self._points)), r.array(self._links.one, len(self._points))
        seen, waiting = r.let(r["starts"]), r.let(r["starts"])
        with r.repeating(waiting):
            nearest = r.let(waiting.first)
            with r.each(waiting) as point, r.when(costs[point] < costs[nearest]):
                nearest.set(point)
            with r.when(r["goals"].has(nearest)):
                r.give(self._traced(r, nearest, came_by) if as_list else costs[nearest])
            waiting.set(waiting - nearest)
            onward = r.let(self._from(nearest) & r["links"])
            r.spend(waiting.count + onward.count * _STEP, trap)
            with r.each(onward) as link:
                end, cost = r.let(self._end(link)), r.let(costs[nearest] + weights[link])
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
            point.set(self._end(self._reverse(came_by[point])))
        return walk

    def _longest_trail(self, trap: Trap, as_list: bool) -> Function:
        """Branch and bound. Gives the weight of the trail, or its links in order.

        A longest trail starts where an odd number of links meet, or anywhere in a network that has no such point.
        """
        r = Routine("longest trail", links=self._links.set, weights=self.weights)
        weights, links = self._weighed(r, trap, both_ways=True), r.let(r["links"])
        unreached, odd = r.let(0, self._points.set), r.let(0, self._points.set)
        with r.each(r["links"]) as link:
            links.set(links + self._reverse(link))
            unreached.set(unreached + self._end(link) + self._end(self._reverse(link)))
        with r.each(unreached) as point, r.when(((self._from(point) & links).count % 2).eq(1)):
            odd.set(odd + point)
        taken, options = r.array(self._links.one, links.count), r.array(self._links.set, links.count + 1)
        best, steps, walk = r.let(0), r.let(0), r.let(terms.blank(self.walk))
        with r.repeating(odd.some | unreached.some):
            start, unused = r.let(odd.choose(odd.first, unreached.first)), r.let(links)
            ceiling, network = self._most_from(r, start, unused, weights, trap)
            odd.set(odd - start)
            unreached.set(unreached - network)
            depth, length = r.let(0), r.let(0)
            options[0].set(self._from(start) & unused)
            with r.repeating((depth >= 0) & (best < ceiling)):
                link = r.let(options[depth].first)
                with r.when(link):
                    r.spend(_STEP, trap)
                    options[depth].set(options[depth] - link)
                    taken[depth].set(link)
                    unused.set(unused - link - self._reverse(link))
                    for count, more in ((length, weights[link]), (depth, 1), (steps, 1)):
                        count.set(count + more)
                    onward = r.let(self._from(self._end(link)) & unused)
                    with r.when(~onward & (length > best)):
                        best.set(length)
                        if as_list:
                            with r.when(depth > self.walk.most):
                                r.fail(Trap(Cause.LIST_FULL, trap.span, f"{self.walk.most:,}"))
                            r.spend(depth, trap)
                            walk.empty()
                            with r.counting(depth) as position:
                                walk.push(taken[position])
                    with r.when((steps > _UNPRUNED_STEPS) & (onward.count > 1)):
                        most, _ = self._most_from(r, r.let(self._end(link)), unused, weights, trap)
                        with r.when(length + most <= best):
                            onward.empty()
                    options[depth].set(onward)
                with r.otherwise():
                    depth.set(depth - 1)
                    with r.when(depth >= 0):
                        unused.set(unused + taken[depth] + self._reverse(taken[depth]))
                        length.set(length - weights[taken[depth]])
        r.give(walk if as_list else best)
        return r.finish()

    def _most_from(self, r: Routine, start: Value, links: Value, weights: Value, trap: Trap) -> tuple[Value, Value]:
        """The most that a trail from `start` can weigh, and the points within its reach.

        At each point with a link to spare, but for the one where the trail ends, a link stays unused.
        """
        seen, waiting = r.let(start, self._points.set), r.let(start, self._points.set)
        twice, forgiven = r.let(0), r.let(0)
        with r.repeating(waiting):
            point = r.let(waiting.first)
            onward = r.let(self._from(point) & links)
            lightest = r.let(weights[onward.first])
            r.spend(onward.count * 4 + _STEP, trap)
            with r.each(onward) as link:
                twice.set(twice + weights[link])
                with r.when(weights[link] < lightest):
                    lightest.set(weights[link])
                with r.when(~seen.has(self._end(link))):
                    seen.set(seen + self._end(link))
                    waiting.set(waiting + self._end(link))
            waiting.set(waiting - point)
            with r.when((onward.count % 2).eq(1).ne(point.eq(start))):
                twice.set(twice - lightest)
                with r.when(lightest > forgiven):
                    forgiven.set(lightest)
        return r.let((twice + forgiven) // 2), seen
