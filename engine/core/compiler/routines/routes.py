"""`cheapest` in the IR. It agrees with intrinsics/routes.py in all but the legs, which are only for people.

A route is a list of numbers: whether it exists, its cost, its changes, how many lines it has, those, and its links.
"""

from collections.abc import Sequence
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
    """Each hop between two stops: where it starts and ends, its line, and the links that it runs along."""

    starts: Value
    ends: Value
    lines: Value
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
            made = self._cheapest(type) if name == "cheapest" else _part(name, args[0].type, type)
            self._functions[name, type] = made
        return terms.call(self._functions[name, type], *args)

    def _cheapest(self, type: Type) -> Function:
        """A price is a cost and a number of changes in one, so that of two equal costs the fewer changes win."""
        points, links, lines = self._network.points, self._network.links, type.of
        r = Routine(
            "cheapest", starts=points.set, goals=points.set, stops=points.set, lines=list_of(links.set, len(lines)),
            hop=NUMBER, change=NUMBER,
        )  # fmt: skip
        starts, goals = r.let(r["starts"] & r["stops"]), r.let(r["goals"] & r["stops"])
        with r.when(starts & goals):
            r.give(self.constant(Route(exists=True), type))
        with r.when(~starts | ~goals):
            r.give(self.constant(Route(), type))
        unit = len(points) + 1
        hop, change = (r.let((r[price] > 0).choose(r[price], 0) * unit) for price in ("hop", "change"))
        r.let((hop + change) * (4 * unit))  # traps on a price so high that a route's could be taken for _NEVER
        change.set(change + 1)
        hops = self._hops(r, len(lines))
        outward, best = self._prices(r, hops, len(lines), starts, hop, change)
        price = r.let(_NEVER)
        with r.each(goals) as goal, r.when(best[goal] < price):
            price.set(best[goal])
        with r.when(price.eq(_NEVER)):
            r.give(self.constant(Route(), type))
        homeward, _ = self._prices(r, hops, len(lines), goals, hop, change)
        ridden, travelled = r.let(0, lines.set), r.let(0, links.set)
        with r.counting(hops.starts.length) as n:
            before, after = r.let(outward[hops.starts[n]]), r.let(homeward[hops.ends[n]])
            with r.when((before < _NEVER) & ((before + hop) // unit + after // unit).eq(price // unit)):
                ridden.set(ridden + hops.lines[n].cast(lines.one))
                travelled.set(travelled + hops.paths[n])
        figures = (r.value(1), price // unit, price % unit, ridden.count)
        route = r.let(ops.ListOf(self.type(type), tuple(figure.term for figure in figures)))
        for part in (ridden, travelled):
            with r.each(part) as element:
                route.push(element)
        r.give(route)
        return r.finish()

    def _hops(self, r: Routine, lines: int) -> _Hops:
        """A hop starts and ends aboard, which is a stop's number times the number of lines, plus the line."""
        network, stops = self._network, r["stops"]
        room = (len(network.links) + 1) * lines * 4
        hops = _Hops(*(r.array(NUMBER, 0, room) for _ in range(3)), r.array(network.links.set, 0, room))
        reached = r.array(network.points.one, 0, len(network.points))
        paths = r.array(network.links.set, 0, len(network.points))
        with r.counting(r["lines"].length) as line:
            links = r.let(network.both_ways(r["lines"][line]))
            with r.each(network.starts(links) & stops) as stop:
                seen, position = r.let(0, network.points.set), r.let(0)
                seen.set(seen + stop)
                reached.empty()
                paths.empty()
                reached.push(stop)
                paths.push(0)
                with r.repeating(position < reached.length):
                    with r.each(network.leaving(reached[position]) & links) as link:
                        end = r.let(network.end(link))
                        with r.when(~seen.has(end)):
                            seen.set(seen + end)
                            with r.when(stops.has(end)):
                                hops.starts.push(stop.cast() * lines + line)
                                hops.ends.push(end.cast() * lines + line)
                                hops.lines.push(line)
                                hops.paths.push(paths[position] + link)
                            with r.otherwise():
                                reached.push(end)
                                paths.push(paths[position] + link)
                    position.set(position + 1)
        return hops

    def _prices(
        self, r: Routine, hops: _Hops, lines: int, starts: Value, hop: Value, change: Value
    ) -> tuple[Value, Value]:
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
                start, end = r.let(hops.starts[n]), r.let(hops.ends[n])
                with r.when(best[start // lines] + change < aboard[start]):
                    aboard[start].set(best[start // lines] + change)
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
