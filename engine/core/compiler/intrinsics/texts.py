"""Values as text."""

from collections import Counter

from linework.engine.core.bits import NONE
from linework.engine.core.compiler.intrinsics.routes import Route
from linework.engine.core.compiler.limits import LONGEST_TEXT
from linework.engine.core.translation import tr


def player_name(names: tuple[str, ...], player: int) -> str:
    return "" if player == NONE else names[player] if player < len(names) else f"Player {player + 1}"


def joined(*parts: str) -> str:
    return "".join(parts)[:LONGEST_TEXT]


def listed(names: tuple[str, ...]) -> str:
    return ", ".join(names)[:LONGEST_TEXT] if names else "none"


def counted(names: tuple[str, ...]) -> str:
    return listed(tuple(name if count == 1 else f"{count} × {name}" for name, count in Counter(names).items()))


def unknown() -> str:
    return tr("unknown")


def so_many(count: int, things: str) -> str:
    return f"{count} {things.removesuffix('s') if count == 1 else things}"


def plain(value: object) -> str:
    return str(value).lower()


def each_link_once(links: int) -> int:
    forward = ((4 << (links.bit_length() & ~1)) - 1) // 3  # every even bit
    return links & ~((links & forward) << 1)


def itinerary(route: Route, points: tuple[str, ...], lines: tuple[str, ...]) -> str:
    legs = (f"{'-'.join(points[stop] for stop in stops)} ({lines[line]})" for line, stops in route.legs)
    return ", ".join(legs) or "none"
