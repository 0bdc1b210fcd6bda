"""A board's points and links as tables, and the searches that are written over them.

Each search is a function that writes a routine for one network. Ask for it with `Network.routine`.
"""

from collections.abc import Callable, Hashable
from functools import cached_property
from math import atan2, degrees

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.ir import lists, ops, terms
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.traps import Cause, Trap
from linework.engine.core.compiler.ir.types import NONE, NUMBER, Kind, list_of
from linework.engine.core.compiler.limits import LARGEST_COST

NO_WAY = 10**10
"""More than any way can cost."""
STEP = 16
"""What one step along a link takes from the allowance of work."""
_DEGREE = 10**12


class Network:
    def __init__(self, board: Board, kinds: dict[str, Kind]) -> None:
        self.board, self.kinds = board, kinds
        self.points, self.links = kinds["points"], kinds["links"]
        self.weights = list_of(NUMBER, len(self.links))
        """The type of a list that has a weight for each member of a set of links, in order."""
        self.walk = lists.type_for(self.links)
        self.search_cost = 5 * (len(self.links) or len(self.points))
        """Roughly how many operations it takes to go over the whole board once."""
        self.searches: dict[Term, tuple[Term, tuple[str, ...]]] = {}
        """For each result of `cheapest`, the call that gives it and its ranks, so that its ties can be chosen from."""
        self._routines: dict[Hashable, Function] = {}

    def routine(self, writer: Callable[..., Function], *details: Hashable) -> Function:
        """The result of `writer(network, *details)`, which is written only once for a game."""
        if (writer, details) not in self._routines:
            self._routines[writer, details] = writer(self, *details)
        return self._routines[writer, details]

    @cached_property
    def bearings(self) -> list[float]:
        """Each link's direction in degrees, clockwise from the top of the page."""
        ends = map(self.board.segment, range(len(self.links)))
        return [degrees(atan2(end[0] - start[0], start[1] - end[1])) % 360 for start, end in ends]

    @cached_property
    def links_by_start(self) -> tuple[int, ...]:
        leaving = [0] * (len(self.points) + 1)
        for number, link in enumerate(self.board.links):
            leaving[link.start] |= 1 << number
        return tuple(leaving)

    @cached_property
    def _touching(self) -> tuple[int, ...]:
        forward = self.links.everything // 3  # every even bit
        return tuple(links | (links & forward) << 1 | links >> 1 & forward for links in self.links_by_start)

    @cached_property
    def _both_ends(self) -> tuple[int, ...]:
        return (*(1 << link.start | 1 << link.end for link in self.board.links), 0)

    @cached_property
    def _ends(self) -> tuple[int, ...]:
        return (*(link.end for link in self.board.links), NONE)

    @cached_property
    def _reverses(self) -> tuple[int, ...]:
        return (*(link ^ 1 for link in range(len(self.links))), NONE)

    @cached_property
    def _end_sets(self) -> tuple[int, ...]:
        return (*(1 << link.end for link in self.board.links), 0)

    @cached_property
    def _both_ways(self) -> tuple[int, ...]:
        return (*(3 << (link & ~1) for link in range(len(self.links))), 0)

    def leaving(self, point: Value) -> Value:
        return point.lookup(self.links_by_start, self.links.set)

    def all_leaving(self, points: Value) -> Value:
        return points.spread(self.links_by_start, self.links.set)

    def all_touching(self, points: Value) -> Value:
        return points.spread(self._touching, self.links.set)

    def points_of(self, link: Value) -> Value:
        return link.lookup(self._both_ends, self.points.set)

    def all_points_of(self, links: Value) -> Value:
        return links.spread(self._both_ends, self.points.set)

    def end(self, link: Value) -> Value:
        return link.lookup(self._ends, self.points.one)

    def all_ends(self, links: Value) -> Value:
        return links.spread(self._end_sets, self.points.set)

    def reverse(self, link: Value) -> Value:
        return link.lookup(self._reverses, self.links.one)

    def with_reverse(self, link: Value) -> Value:
        return link.lookup(self._both_ways, self.links.set)

    def both_ways(self, links: Value) -> Value:
        return links.spread(self._both_ways, self.links.set)

    def weighed(self, r: Routine, trap: Trap, *, both_ways: bool) -> Value:
        """Turns the routine's `links` and `weights` into an array by the link's number. A weight below 0 becomes 0.

        With `both_ways`, a link and its reverse both get the larger of their weights.
        """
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


def angle(network: Network) -> Function:
    r = Routine("angle", arriving=network.links.one, leaving=network.links.one)
    bearings = (*(round(bearing * _DEGREE) for bearing in network.bearings), 0)
    with r.when(~r["arriving"] | ~r["leaving"]):
        r.give(180)
    turn = r.let(r["leaving"].lookup(bearings, NUMBER) - r["arriving"].lookup(bearings, NUMBER))
    inner = r.let(turn + (turn < 0).choose(180 * _DEGREE, -180 * _DEGREE))
    r.give(((inner < 0).choose(r.value(0) - inner, inner) + _DEGREE // 2) // _DEGREE)
    return r.finish(cost=1)


def placed(network: Network) -> Function:
    cells, slots, orientations = (network.kinds[name] for name in ("cells", "slots", "orientations"))
    r = Routine("placed", cells=cells.set, slot=slots.one, orientation=orientations.one)
    moves = [moved for turned in network.board.placements for moved in turned]
    movable = {cell: position for position, cell in enumerate(sorted(set[int]().union(*moves)))}
    positions = tuple(movable.get(cell, NONE) for cell in range(len(cells) + 1))
    targets = (*(moved.get(cell, NONE) for moved in moves for cell in movable), NONE)
    found, first = r.let(0, cells.set), (r["slot"].cast() * len(orientations) + r["orientation"]) * len(movable)
    with r.when(r["slot"].some & r["orientation"]), r.each(r["cells"] & sum(1 << cell for cell in movable)) as cell:
        found.set(found + (first + cell.lookup(positions, NUMBER)).lookup(targets, cells.one))
    r.give(found)
    return r.finish(cost=network.search_cost)


def ends(network: Network) -> Function:
    r = Routine("ends", links=network.links.set)
    rest, once, twice = r.let(r["links"]), r.let(0, network.points.set), r.let(0, network.points.set)
    with r.repeating(rest):
        link = r.let(rest.first)
        rest.set(rest - network.with_reverse(link))
        twice.set(twice + (once & network.points_of(link)))
        once.set(once + network.points_of(link))
    r.give(once - twice)
    return r.finish(cost=network.search_cost)


def edges_touched(network: Network) -> Function:
    r = Routine("edges touched", points=network.points.set)
    found, points = r.let(0), network.board.points
    for places in ([round(point.x) for point in points], [round(point.y) for point in points]):
        for furthest in (min(places, default=0), max(places, default=0)):
            with r.when(r["points"] & sum(1 << number for number, place in enumerate(places) if place == furthest)):
                found.set(found + 1)
    r.give(found)
    return r.finish(cost=4)


def _next_wave(network: Network, links: Value, wave: Value, seen: Value) -> None:
    """Moves the wave on to the points that are one link further away."""
    wave.set(network.all_ends(network.all_leaving(wave) & links) - seen)
    seen.set(seen + wave)


def reach(network: Network) -> Function:
    r = Routine("reach", points=network.points.set, links=network.links.set)
    wave, seen = r.let(r["points"]), r.let(r["points"])
    with r.repeating(wave):
        _next_wave(network, r["links"], wave, seen)
    r.give(seen)
    return r.finish(cost=network.search_cost)


def distance(network: Network) -> Function:
    r = Routine("distance", starts=network.points.set, goals=network.points.set, links=network.links.set)
    wave, seen, steps = r.let(r["starts"]), r.let(r["starts"]), r.let(0)
    with r.repeating(wave):
        with r.when(wave & r["goals"]):
            r.give(steps)
        _next_wave(network, r["links"], wave, seen)
        steps.set(steps + 1)
    r.give(len(network.points))
    return r.finish(cost=network.search_cost)


def networks(network: Network) -> Function:
    r = Routine("networks", links=network.links.set)
    rest, found = r.let(r["links"]), r.let(0)
    with r.repeating(rest):
        wave = r.let(network.end(rest.first), network.points.set)
        with r.repeating(wave):
            joined = r.let(network.all_touching(wave) & rest)
            rest.set(rest - joined)
            wave.set(network.all_points_of(joined) - wave)
        found.set(found + 1)
    r.give(found)
    return r.finish(cost=network.search_cost)


def cheapest_way(network: Network, trap: Trap, as_list: bool) -> Function:
    """Dijkstra's search, along the links in their direction. The routine gives the cost, or the links in order."""
    points = network.points
    r = Routine("cheapest way", links=network.links.set, weights=network.weights, starts=points.set, goals=points.set)
    weights = network.weighed(r, trap, both_ways=False)
    costs, came_by = r.array(NUMBER, len(points)), r.array(network.links.one, len(points))
    seen, waiting = r.let(r["starts"]), r.let(r["starts"])
    with r.repeating(waiting):
        nearest = r.let(waiting.first)
        with r.each(waiting) as point, r.when(costs[point] < costs[nearest]):
            nearest.set(point)
        with r.when(r["goals"].has(nearest)):
            r.give(_traced(network, r, nearest, came_by) if as_list else costs[nearest])
        waiting.set(waiting - nearest)
        onward = r.let(network.leaving(nearest) & r["links"])
        r.spend(waiting.count + onward.count * STEP, trap)
        with r.each(onward) as link:
            end, cost = r.let(network.end(link)), r.let(costs[nearest] + weights[link])
            with r.when(~seen.has(end) | (cost < costs[end])):
                seen.set(seen + end)
                waiting.set(waiting + end)
                costs[end].set(cost)
                came_by[end].set(link)
    r.give(terms.blank(network.walk) if as_list else NO_WAY)
    return r.finish()


def _traced(network: Network, r: Routine, point: Value, came_by: Value) -> Value:
    walk = r.let(terms.blank(network.walk))
    with r.repeating(came_by[point]):
        walk.set(r.value(ops.ListOf(network.walk, (came_by[point].term,))) + walk)
        point.set(network.end(network.reverse(came_by[point])))
    return walk
