"""The gestures that draw between stations: links with their data, marked links, crossings and printed routes."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from linework.engine.core.bits import members
from linework.engine.core.board.geometry import Pair
from linework.engine.core.board.limits import MOST_LANES
from linework.engine.core.board.model import Board, Position
from linework.engine.errors import UsageError
from linework.engine.mapmaking.sketch import SketchRoute, Values, in_file, lower_first
from linework.engine.studio.maps.sketching import Sketching, checked, new_name

_REACH = 0.4
"""How near to a crossing a tap must be, in steps."""


class LinkGestures(Sketching):
    def _pair(self, station: int, other: int) -> Pair:
        if self._station(station) is self._station(other):
            raise UsageError("A link joins two different stations.")
        return lower_first(station, other)

    def _linked(self, station: int, other: int) -> Pair:
        pair, links = self._pair(station, other), self._sketch.links
        if pair not in {
            *self._built_links,
            *(lower_first(*each) for each in links.get("add", []) + links.get("only", [])),
        }:
            raise UsageError("Those stations are not linked.")
        return pair

    def link(self, station: int, other: int) -> None:
        """Adds the link if there is none, and otherwise takes it away."""
        sketch, first, pair = self._sketch, self._text.first, self._pair(station, other)
        if route := next((name for name, each in sketch.routes.items() if pair in each.links), None):
            raise UsageError(f"That link is part of the printed route '{route}'. Change the route first.")
        if exists := pair in self._built_links:
            sketch.lanes.pop(pair, None)
            sketch.link_marks = {mark: pairs - {pair} for mark, pairs in sketch.link_marks.items()}
        elif lanes := first.lanes.get(pair) or self._usual_lanes(pair):
            sketch.lanes[pair] = [dict(lane) for lane in lanes]
        was_listed = [self._unlink(key, {pair}) for key in (("add", "only") if exists else ("remove",))]
        if not any(was_listed):
            key = "remove" if exists else "only" if "only" in sketch.links else "add"
            sketch.links[key] = [*sketch.links.get(key, []), (station, other)]
        elif exists and "only" not in sketch.links:
            # If the lattice gives the link too, it must be removed as well. If not, this is forgotten again.
            sketch.links["remove"] = [*sketch.links.get("remove", []), (station, other)]

    def _usual_lanes(self, pair: Pair) -> list[Values]:
        """A new link takes the numbers of the link that is most like it in span, with its `length` in proportion."""
        sketch, span = self._sketch, self._span(pair)
        laden = (other for other, lanes in sketch.lanes.items() if lanes[0])
        if (alike := min(laden, key=lambda other: abs(self._span(other) - span), default=None)) is None:
            return []
        numbers = {name: each for name, each in sketch.lanes[alike][0].items() if type(each) is int}
        if "length" in numbers:
            known = (
                lane.get("length")
                for each in (sketch, self._needs.own or sketch)
                for lanes in each.lanes.values()
                for lane in lanes
            )
            longest = max(each for each in known if isinstance(each, int))
            numbers["length"] = min(max(round(numbers["length"] * span / self._span(alike)), 1), longest)
        return [dict(numbers)] if numbers else []

    def lanes(self, station: int, other: int, lanes: list[Values]) -> None:
        """Gives the data of each of the links that lie side by side between two stations."""
        if not 1 <= len(lanes) <= MOST_LANES:
            raise UsageError(f"From 1 to {MOST_LANES} links may join the same two stations.")
        fields = self._needs.fields(self._sketch, "links")
        self._sketch.lanes[self._linked(station, other)] = [checked(lane, fields) for lane in lanes]

    def mark_link(self, station: int, other: int, name: str, on: bool) -> None:
        pairs, pair = self._sketch.link_marks.setdefault(name, set()), self._linked(station, other)
        pairs.add(pair) if on else pairs.discard(pair)

    def crossing(self, family: str, x: float, y: float) -> None:
        """Marks the nearest place where links cross, or clears it if it is marked."""
        self._require_stations()
        board, crossings, spot = self._board, self._sketch.crossings, self._rounded(x, y)
        assert board.written is not None
        places = {(one, other): in_file(board, at) for one, other, at in _meetings(board)}
        nearest = min(places.values(), key=lambda at: dist(at, spot), default=None)
        if nearest is None or dist(nearest, spot) > _REACH * board.written.step:
            raise UsageError("Tap a place where two links cross.")
        there = {link for links, at in places.items() if dist(at, nearest) < 1e-6 for link in links}
        links = list(dict.fromkeys(self._built_links[link] for link in sorted(there)))
        for name, marked in crossings.items():
            for position, others in marked.items():
                if {lower_first(*each) for each in others} <= {lower_first(*each) for each in links}:
                    del marked[position]
                    if name == family:
                        return
                    break
        family = family if family in crossings else new_name(family, crossings)
        first, marked = self._text.first.crossings.get(family, {}), crossings.setdefault(family, {})
        was = (position for position, each in first.items() if each == links)
        marked[next(was, max([-1, *first, *marked]) + 1)] = links

    def route(self, name: str, stops: list[int]) -> None:
        """Lays a printed route along these stations. With fewer than two, it is taken away."""
        routes = self._sketch.routes
        if len(stops) < 2:
            routes.pop(name, None)
            return
        for station, other in pairwise(stops):
            self._pair(station, other)
        name = name if name in routes else new_name(name, routes)
        like = routes.get(name) or next(reversed(routes.values()), None)
        routes[name] = SketchRoute(list(stops), dict(like.values) if like else {})

    def _route(self, name: str) -> SketchRoute:
        if name not in self._sketch.routes:
            raise UsageError("That route is no longer there.")
        return self._sketch.routes[name]

    def route_values(self, name: str, values: Values) -> None:
        self._route(name).values = checked(values, self._needs.fields(self._sketch, "routes"))

    def rename_route(self, name: str, to: str) -> None:
        self._route(name)
        routes = self._sketch.routes
        to = new_name(to, routes.keys() - {name})
        self._sketch.routes = {to if key == name else key: each for key, each in routes.items()}


def _meetings(board: Board) -> Iterator[tuple[int, int, Position]]:
    """Each two links that pass right across each other, with the place."""
    for one in range(0, len(board.links), 2):
        (x, y), (to_x, to_y) = board.segment(one)
        for other in members(board.crossings[one] >> one << one)[::2]:
            (a, b), (to_a, to_b) = board.segment(other)
            if abs(area := (to_x - x) * (to_b - b) - (to_y - y) * (to_a - a)) > 1e-9:
                along = ((a - x) * (to_b - b) - (b - y) * (to_a - a)) / area
                across = ((a - x) * (to_y - y) - (b - y) * (to_x - x)) / area
                if min(along, across) > 1e-9 and max(along, across) < 1 - 1e-9:
                    yield one, other, (x + (to_x - x) * along, y + (to_y - y) * along)
