"""Every intrinsic, by the name that the IR calls it."""

from collections.abc import Callable
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

from linework.engine.core.compiler.intrinsics import graphs, routes, texts

Meanings = dict[str, Callable[..., Any]]
_SEARCHES = ("ends", "networks", "reach", "distance", "placed")


def _entry(table: tuple[int, ...], position: int) -> int:
    return table[max(0, min(position, len(table) - 1))] if table else 0


BOARDLESS: Meanings = {
    "min": min,
    "max": max,
    "abs": abs,
    "entry": _entry,
    "following": graphs.following,
    "overlap": graphs.overlap,
    **{f"route_{part}": attrgetter(part) for part in ("exists", "cost", "changes", "lines", "links")},
    "player_name": texts.player_name,
    "joined": texts.joined,
    "listed": texts.listed,
    "counted": texts.counted,
    "unknown": texts.unknown,
    "so_many": texts.so_many,
    "plain": texts.plain,
    "each_link_once": texts.each_link_once,
    "itinerary": texts.itinerary,
}


def on_board(graph: graphs.Graph) -> Meanings:
    """All of them, for one board. Searches are remembered, since a score sheet asks for the same one many times."""
    return {
        **BOARDLESS,
        **{name: lru_cache(4096)(getattr(graph, name)) for name in _SEARCHES},
        "angle": lru_cache(16384)(graph.angle),
        "cheapest": lru_cache(256)(partial(routes.cheapest, graph)),
        "priced_route": lru_cache(256)(partial(routes.priced_route, graph)),
    }
