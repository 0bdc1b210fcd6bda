"""Cheapest routes over a network of lines, with a price for each hop and for each change of line."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from linework.engine.core.bits import members
from linework.engine.core.compiler.intrinsics.graphs import Graph

Aboard = tuple[int, int]
"""A stop, and the line that the passenger is on."""
Hops = dict[Aboard, list[tuple[int, int, int]]]
"""The next stops of that line, each with the links that lead there and the price of the hop."""
Prices = tuple[int, ...]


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
    board = graph.board
    prices = (hop,) * len(lines), (0,) * len(board.links), (change,) * len(board.points)
    return priced_route(graph, starts, goals, stops, lines, *prices)


def priced_route(
    graph: Graph, starts: int, goals: int, stops: int, lines: tuple[int, ...], hop: Prices, toll: Prices, change: Prices
) -> Route:
    """A hop costs its line's `hop` and the `toll` of its links, and a change costs that of its stop.

    A link costs the more of its two directions, and no price is below 0.
    """
    starts, goals = starts & stops, goals & stops
    if starts & goals or not starts or not goals:
        return Route(exists=bool(starts & goals))
    hops = _hops(graph, stops, lines, hop, toll)
    outward, came_from = _costs(hops, starts, len(lines), change)
    arrivals = [at for at in outward if goals >> at[0] & 1]
    if not arrivals:
        return NO_ROUTE
    arrival = min(arrivals, key=outward.__getitem__)
    cost = outward[arrival][0]
    homeward, _ = _costs(hops, goals, len(lines), change)
    ridden = travelled = 0
    for (stop, line), (spent, _) in outward.items():
        for onward, links, price in hops[stop, line]:
            if (onward, line) in homeward and spent + price + homeward[onward, line][0] == cost:
                ridden |= 1 << line
                travelled |= links
    return Route(True, cost, ridden, travelled, _legs(arrival, came_from))


def _hops(graph: Graph, stops: int, lines: tuple[int, ...], hop: Prices, toll: Prices) -> Hops:
    hops: Hops = {}
    for line, drawn in enumerate(lines):
        links = graph.both_ways(drawn)
        for stop in members(stops):
            if graph.leaving[stop] & links:
                hops[stop, line] = list(_next_stops(graph, stop, stops, links, max(hop[line], 0), toll))
    return hops


def _next_stops(
    graph: Graph, stop: int, stops: int, links: int, hop: int, toll: Prices
) -> Iterator[tuple[int, int, int]]:
    """Of ways that cost the same, the first that is found counts, which has the fewest links."""
    seen, found, queue = 0, count(1), [(hop, 0, stop, 0)]
    while queue:
        price, _, point, path = heappop(queue)
        if seen >> point & 1:
            continue
        seen |= 1 << point
        if path and stops >> point & 1:
            yield point, path, price
            continue
        for link in members(graph.leaving[point] & links):
            onward = price + max(toll[link], toll[link ^ 1], 0)
            heappush(queue, (onward, next(found), graph.board.links[link].end, path | 1 << link))


def _costs(
    hops: Hops, starts: int, lines: int, change: Prices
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
        for onward, _, price in hops[at]:
            if (onward, line) in hops and (onward, line) not in best:
                heappush(queue, (cost + price, changes, (onward, line), at))
        for other in range(lines):
            if (stop, other) in hops and (stop, other) not in best:
                heappush(queue, (cost + max(change[stop], 0), changes + 1, (stop, other), at))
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
