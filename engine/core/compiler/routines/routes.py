"""`cheapest` in the IR. It agrees with intrinsics/routes.py in all but the legs, which are only for people.

A route is a list of numbers: whether it exists, its cost, its changes, how many lines it has, those, and its links.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from linework.engine.core.bits import members
from linework.engine.core.compiler.intrinsics.routes import Route
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.types import NUMBER, Kind, Type, list_of
from linework.engine.core.compiler.routines.network import Network

_FIGURES = ("exists", "cost", "changes")
_LINES = len(_FIGURES)
_NEVER = 1 << 60


class _Hops(NamedTuple):
    """Each hop between two stops: where it starts and ends, its line, its price, and the links that it runs along."""

    starts: Value
    ends: Value
    lines: Value
    prices: Value
    paths: Value


class Routes:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._functions: dict[tuple[str, Type], Function] = {}

    def type(self, route: Type) -> Type:
        return list_of(NUMBER, _LINES + 1 + len(route.of) + len(self._network.links))

    def constant(self, route: Route, type: Type) -> Term:
        figures = (int(route.exists), route.cost, route.changes, route.lines.bit_count())
        return terms.const((*figures, *members(route.lines), *members(route.links)), self.type(type))

    def term(self, name: str, type: Type, args: Sequence[Term]) -> Term:
        if name in _FIGURES:
            return ops.Item(type, (args[0], terms.number(_FIGURES.index(name))))
        if (name, type) not in self._functions:
            is_part = name in ("lines", "links")
            made = _part(name, args[0].type, type) if is_part else self._cheapest(type, priced=name != "cheapest")
            self._functions[name, type] = made
        return terms.call(self._functions[name, type], *args)

    def _cheapest(self, type: Type, *, priced: bool) -> Function:
        """A price is a cost and a number of changes in one, so that of two equal costs the fewer changes win.

        If `priced`, it takes lists: the cost of a hop by line, of a toll by link, and of a change by point.
        """
        points, links, lines = self._network.points, self._network.links, type.of
        costs = {"hop": NUMBER, "change": NUMBER}
        if priced:
            costs = {
                name: list_of(NUMBER, len(of)) for name, of in (("hop", lines), ("toll", links), ("change", points))
            }
        network = list_of(links.set, len(lines))
        r = Routine("cheapest", starts=points.set, goals=points.set, stops=points.set, lines=network, **costs)
        starts, goals = r.let(r["starts"] & r["stops"]), r.let(r["goals"] & r["stops"])
        with r.when(starts & goals):
            r.give(self.constant(Route(exists=True), type))
        with r.when(~starts | ~goals):
            r.give(self.constant(Route(), type))
        unit = len(points) + 1

        def cost(name: str, of: Value) -> Value:
            if name not in costs:
                return r.value(0)
            written = r.let(r[name][of] if priced else r[name])
            r.let(written * (16 * unit**3))  # traps on a cost so high that a route's could be taken for _NEVER
            return (written > 0).choose(written * unit, 0)

        hops = self._hops(r, len(lines), cost, priced=priced)
        change = r.array(NUMBER, len(points))
        with r.each(r["stops"]) as stop:
            change[stop].set(cost("change", stop) + 1)
        outward, best = self._prices(r, hops, len(lines), starts, change)
        price = r.let(_NEVER)
        with r.each(goals) as goal, r.when(best[goal] < price):
            price.set(best[goal])
        with r.when(price.eq(_NEVER)):
            r.give(self.constant(Route(), type))
        homeward, _ = self._prices(r, hops, len(lines), goals, change)
        ridden, travelled = r.let(0, lines.set), r.let(0, links.set)
        with r.counting(hops.starts.length) as n:
            before, after = r.let(outward[hops.starts[n]]), r.let(homeward[hops.ends[n]])
            with r.when((before < _NEVER) & ((before + hops.prices[n]) // unit + after // unit).eq(price // unit)):
                ridden.set(ridden + hops.lines[n].cast(lines.one))
                travelled.set(travelled + hops.paths[n])
        figures = (r.value(1), price // unit, price % unit, ridden.count)
        route = r.let(ops.ListOf(self.type(type), tuple(figure.term for figure in figures)))
        for part in (ridden, travelled):
            with r.each(part) as element:
                route.push(element)
        r.give(route)
        return r.finish()

    def _hops(self, r: Routine, lines: int, cost: Callable[[str, Value], Value], *, priced: bool) -> _Hops:
        """A hop starts and ends aboard, which is a stop's number times the number of lines, plus the line."""
        network, stops = self._network, r["stops"]
        links, room = network.links, (len(network.links) + 1) * lines * 4
        hops = _Hops._make(r.array(type, 0, room) for type in (NUMBER, NUMBER, NUMBER, NUMBER, links.set))
        queue = [r.array(type, 0, len(links) + 1) for type in (network.points.one, NUMBER, links.set)]
        reached, prices, paths = queue
        with r.counting(r["lines"].length) as line:
            track, hop = r.let(network.both_ways(r["lines"][line])), r.let(cost("hop", line))
            with r.each(network.starts(track) & stops) as stop:
                for part, first in zip(queue, (stop, hop, r.value(0, links.set)), strict=True):
                    part.empty()
                    part.push(first)
                seen, done = r.let(0, network.points.set), r.let(0)
                with r.repeating(done < reached.length):
                    at = self._cheapest_waiting(r, prices) if priced else r.let(done)
                    point, price = r.let(reached[at]), r.let(prices[at])
                    prices[at].set(_NEVER)
                    done.set(done + 1)
                    with r.when(~seen.has(point)):
                        seen.set(seen + point)
                        with r.when(stops.has(point) & point.ne(stop)):
                            ends = (each.cast() * lines + line for each in (stop, point))
                            for part, value in zip(hops, (*ends, line, price, paths[at]), strict=True):
                                part.push(value)
                        with r.otherwise(), r.each(network.leaving(point) & track) as link:
                            there, back = cost("toll", link), cost("toll", link.cast() + 1 - link.cast() % 2 * 2)
                            with r.when(~seen.has(network.end(link))):
                                reached.push(network.end(link))
                                prices.push(price + (there > back).choose(there, back))
                                paths.push(paths[at] + link)
        return hops

    def _cheapest_waiting(self, r: Routine, prices: Value) -> Value:
        least = r.let(0)
        with r.counting(prices.length) as n, r.when(prices[n] < prices[least]):
            least.set(n)
        return least

    def _prices(self, r: Routine, hops: _Hops, lines: int, starts: Value, change: Value) -> tuple[Value, Value]:
        """The least price of being aboard each line at each stop, and of getting to each stop."""
        points = self._network.points
        aboard, best = r.array(NUMBER, len(points) * lines), r.array(NUMBER, len(points))
        with r.each(r["stops"]) as stop:
            best[stop].set(starts.has(stop).choose(0, _NEVER))
        with r.counting(hops.starts.length) as n:
            for at in (hops.starts[n], hops.ends[n]):
                aboard[at].set(best[at // lines])
        is_changing = r.let(True)
        with r.repeating(is_changing):
            is_changing.set(False)
            with r.counting(hops.starts.length) as n:
                start, end, hop = r.let(hops.starts[n]), r.let(hops.ends[n]), hops.prices[n]
                changed = r.let(best[start // lines] + change[start // lines])
                with r.when(changed < aboard[start]):
                    aboard[start].set(changed)
                with r.when(aboard[start] + hop < aboard[end]):
                    aboard[end].set(aboard[start] + hop)
                    is_changing.set(True)
                    with r.when(aboard[end] < best[end // lines]):
                        best[end // lines].set(aboard[end])
        return aboard, best


def _part(name: str, route: Type, result: Type) -> Function:
    kind: Kind = result.of
    r = Routine(f"route's {name}", route=route)
    links = r["route"][_LINES] + (_LINES + 1)
    first, end = (r.value(_LINES + 1), links) if name == "lines" else (links, r["route"].length)
    found = r.let(0, result)
    with r.counting(end - first) as n:
        found.set(found + r["route"][first + n].cast(kind.one))
    r.give(found)
    return r.finish()
