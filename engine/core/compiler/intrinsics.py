"""What each `Intrinsic` means in Python: simple arithmetic, the parts of a route, and values as text.

The compiler folds constants with these, and the Python back end calls them. Searches are routines, and are not here.
"""

from collections import Counter
from collections.abc import Callable
from itertools import groupby
from typing import Any, NamedTuple

from linework.engine.core.bits import NONE, bitset
from linework.engine.core.compiler.limits import LONGEST_TEXT
from linework.engine.core.translation import tr, tr_as


class RouteHeader(NamedTuple):
    """A route is a list of numbers that starts with these. The lines and the links of all the tied routes follow.

    Then come the stops of the one route that is measured here, from the last to the first. Each is written as the
    stop's number times the number of lines, plus the line that the passenger is on. The last line is going on foot.
    """

    exists: int = 0
    cost: int = 0
    walking: int = 0
    changes: int = 0
    rides: int = 0
    lines: int = 0
    links: int = 0
    """`lines` and `links` say how many of each follow."""


MEASURES = ("cost", "walking", "changes", "rides")
"""What routes can be ranked by, in the order of the header."""
NO_ROUTE = tuple(RouteHeader())
Route = tuple[int, ...]


def read_route(route: Route) -> tuple[RouteHeader, Route, Route, Route]:
    """The route's header, its lines, its links and its stops."""
    header, rest = RouteHeader._make(route[: len(NO_ROUTE)]), route[len(NO_ROUTE) :]
    stops = header.lines + header.links
    return header, rest[: header.lines], rest[header.lines : stops], rest[stops:]


def stops_of(route: Route, lines: int) -> list[int]:
    """In the order of travel. `lines` is the number of lines in the network."""
    return [stop for stop, _ in groupby(aboard // (lines + 1) for aboard in reversed(read_route(route)[-1]))]


def _none() -> str:
    return tr_as("in place of an empty list", "none")


def _itinerary(route: Route, points: tuple[str, ...], lines: tuple[str, ...]) -> str:
    lines = (*lines, tr("on foot"))
    legs = groupby(reversed(read_route(route)[-1]), lambda aboard: aboard % len(lines))
    texts = (f"{'-'.join(points[aboard // len(lines)] for aboard in leg)} ({lines[line]})" for line, leg in legs)
    return ", ".join(texts) or _none()


def player_name(names: tuple[str, ...], player: int) -> str:
    return "" if player == NONE else names[player] if player < len(names) else f"Player {player + 1}"


def _so_many(count: int, things: str) -> str:
    """A zone that the reader cannot see into. Its size is public."""
    things = things.removesuffix("s") if count == 1 else things
    return tr("{count} unknown {things}", count=count, things=things) if count else _none()


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(names)[:LONGEST_TEXT] if names else _none()


def _counted(names: tuple[str, ...]) -> str:
    return _listed(tuple(name if count == 1 else f"{count} × {name}" for name, count in Counter(names).items()))


def _each_link_once(links: int) -> int:
    forward = ((4 << (links.bit_length() & ~1)) - 1) // 3  # every even bit
    return links & ~((links & forward) << 1)


MEANINGS: dict[str, Callable[..., Any]] = {
    "min": min,
    "max": max,
    "abs": abs,
    "entry": lambda table, position: table[max(0, min(position, len(table) - 1))] if table else 0,
    "route_exists": lambda route: bool(route[0]),
    "route_cost": lambda route: route[1],
    "route_walking": lambda route: route[2],
    "route_changes": lambda route: route[3],
    "route_rides": lambda route: route[4],
    "route_lines": lambda route: bitset(read_route(route)[1]),
    "route_links": lambda route: bitset(read_route(route)[2]),
    # The rest are for people, so native code does without them.
    "player_name": player_name,
    "joined": lambda *parts: "".join(parts)[:LONGEST_TEXT],
    "listed": _listed,
    "counted": _counted,
    "unknown": lambda: tr("unknown"),
    "none": _none,
    "so_many": _so_many,
    "plain": lambda value: str(value).lower(),
    "each_link_once": _each_link_once,
    "itinerary": _itinerary,
}
