"""Cheapest routes over a network of lines, with a price for each hop and for each change of line."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush

from linework.engine.core.bits import members
from linework.engine.core.compiler.intrinsics.graphs import Graph

Aboard = tuple[int, int]
"""A stop, and the line that the passenger is on."""
Hops = dict[Aboard, list[tuple[int, int]]]
"""The next stops of that line, each with the links that lead there."""


@dataclass(frozen=True)
class Route:
    """`lines` and `links` cover all the tied routes. `legs` and `changes` describe one with the fewest changes."""

    exists: bool = False
    cost: int = 0
    lines: int = 0
    links: int = 0
    legs: tuple[tuple[int, tuple[int, ...]], ...] = ()

    @property
    def changes(self) -> int:
        return max(len(self.legs) - 1, 0)


NO_ROUTE = Route()


def cheapest(graph: Graph, starts: int, goals: int, stops: int, lines: tuple[int, ...], hop: int, change: int) -> Route:
    starts, goals, hop, change = starts & stops, goals & stops, max(hop, 0), max(change, 0)
    if starts & goals or not starts or not goals:
        return Route(exists=bool(starts & goals))
    hops = _hops(graph, stops, lines)
    outward, came_from = _costs(hops, starts, len(lines), hop, change)
    arrivals = [at for at in outward if goals >> at[0] & 1]
    if not arrivals:
        return NO_ROUTE
    arrival = min(arrivals, key=outward.__getitem__)
    cost = outward[arrival][0]
    homeward, _ = _costs(hops, goals, len(lines), hop, change)
    ridden = travelled = 0
    for (stop, line), (spent, _) in outward.items():
        for onward, links in hops[stop, line]:
            if (onward, line) in homeward and spent + hop + homeward[onward, line][0] == cost:
                ridden |= 1 << line
                travelled |= links
    return Route(True, cost, ridden, travelled, _legs(arrival, came_from))


def _hops(graph: Graph, stops: int, lines: tuple[int, ...]) -> Hops:
    hops: Hops = {}
    for line, drawn in enumerate(lines):
        links = graph.both_ways(drawn)
        for stop in members(stops):
            if graph.leaving[stop] & links:
                hops[stop, line] = list(_next_stops(graph, stop, stops, links))
    return hops


def _next_stops(graph: Graph, stop: int, stops: int, links: int) -> Iterator[tuple[int, int]]:
    seen, paths = 1 << stop, [(stop, 0)]
    for point, path in paths:
        for link in members(graph.leaving[point] & links):
            end = graph.board.links[link].end
            if not seen >> end & 1:
                seen |= 1 << end
                if stops >> end & 1:
                    yield end, path | 1 << link
                else:
                    paths.append((end, path | 1 << link))


def _costs(
    hops: Hops, starts: int, lines: int, hop: int, change: int
) -> tuple[dict[Aboard, tuple[int, int]], dict[Aboard, Aboard]]:
    """The least (cost, changes) to each stop and line, and the step before it."""
    best: dict[Aboard, tuple[int, int]] = {}
    came_from: dict[Aboard, Aboard] = {}
    queue = sorted((0, 0, at, at) for at in hops if starts >> at[0] & 1)
    while queue:
        cost, changes, at, before = heappop(queue)
        if at in best:
            continue
        best[at], came_from[at] = (cost, changes), before
        stop, line = at
        for onward, _ in hops[at]:
            if (onward, line) in hops and (onward, line) not in best:
                heappush(queue, (cost + hop, changes, (onward, line), at))
        for other in range(lines):
            if (stop, other) in hops and (stop, other) not in best:
                heappush(queue, (cost + change, changes + 1, (stop, other), at))
    return best, came_from


def _legs(arrival: Aboard, came_from: dict[Aboard, Aboard]) -> tuple[tuple[int, tuple[int, ...]], ...]:
    path = [arrival]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    legs: list[tuple[int, tuple[int, ...]]] = []
    for stop, line in reversed(path):
        stops = legs.pop()[1] if legs and legs[-1][0] == line else ()
        legs.append((line, (*stops, stop)))
    return tuple(leg for leg in legs if len(leg[1]) > 1)
