"""Deals what a city's files do not give: symbols, places to start, and marks."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, count
from math import cos, dist, exp, sin, sqrt, tau
from random import Random
from statistics import fmean

from linework.engine.errors import fail
from linework.engine.mapmaking.city import Spot, Station
from linework.engine.mapmaking.recipe import Starts

Neighbours = list[list[int]]

_SWAPS_A_POINT = 400
_MOST_SWAPS = 60_000
_START_RING, _MARK_RING = 0.75, 1.15  # how far out, where the mean point is at 1


def neighbours_of(points: int, links: Iterable[tuple[int, int]]) -> Neighbours:
    found: list[set[int]] = [set() for _ in range(points)]
    for one, other in links:
        found[one].add(other)
        found[other].add(one)
    return [sorted(each) for each in found]


def reach(neighbours: Neighbours) -> set[int]:
    """The points that links join to the first."""
    found, waiting = {0}, [0]
    while waiting:
        fresh = set(neighbours[waiting.pop()]) - found
        found |= fresh
        waiting += fresh
    return found


def spread_symbols(symbols: Sequence[str], free: Sequence[int], neighbours: Neighbours, chance: Random) -> list[str]:
    """Swaps the symbols of the free points until each point has as even a mix among its neighbours as can be."""
    dealt = list(symbols)
    seen = [dict.fromkeys(dealt, 0) for _ in dealt]
    for point, near in enumerate(neighbours):
        for other in near:
            seen[other][dealt[point]] += 1

    def change(point: int, symbol: str) -> float:
        """Returns how much that adds to the sum of the squares of what each point sees."""
        was, dealt[point] = dealt[point], symbol
        cost = float(seen[point][symbol] - seen[point][was])
        for other in neighbours[point]:
            counts = seen[other]
            cost += 2 * (counts[symbol] - counts[was] + 1) + 2 * ((counts[was] == 1) - (counts[symbol] == 0))
            counts[was] -= 1
            counts[symbol] += 1
        return cost

    swaps = min(_SWAPS_A_POINT * len(free), _MOST_SWAPS) if len(free) > 1 else 0
    for swap in range(swaps):
        one, other = chance.choice(free), chance.choice(free)
        first, second = dealt[one], dealt[other]
        if first != second:
            cost = change(one, second) + change(other, first)
            if cost > 0 and chance.random() > exp(-cost / (3 * (1 - swap / swaps) + 0.01)):
                change(one, first)
                change(other, second)
    return dealt


def deal_symbols(
    stations: Sequence[Station], free: Sequence[int], symbols: list[str], neighbours: Neighbours, chance: Random
) -> None:
    """The free stations get the symbols in equal numbers."""
    dealt = [station.symbol for station in stations]
    for turn, point in enumerate(free):
        dealt[point] = symbols[turn % len(symbols)]
    for station, symbol in zip(stations, spread_symbols(dealt, free, neighbours, chance), strict=True):
        station.symbol = symbol


def round_the_middle(
    spots: Sequence[Spot], merits: Sequence[float], wanted: int, ring: float, barred: Collection[int], turn: float
) -> list[int]:
    """Points of high merit, evenly round a ring."""
    middle = fmean(x for x, _ in spots), fmean(y for _, y in spots)
    radius = fmean(dist(spot, middle) for spot in spots) or 1
    chosen: list[int] = []
    for number in range(wanted):
        angle = turn + tau * number / wanted
        aim = middle[0] + ring * radius * cos(angle), middle[1] + ring * radius * sin(angle)
        free = [point for point in range(len(spots)) if point not in chosen]
        free = [point for point in free if point not in barred] or free
        chosen += sorted(free, key=lambda point: (dist(spots[point], aim) / radius) ** 2 - merits[point])[:1]
    return chosen


def deal_marks(spots: Sequence[Spot], fame: Sequence[float], wanted: int, barred: Collection[int]) -> list[int]:
    """The best-known points that lie well apart."""
    merits = [0.6 * value / (max(fame) or 1) for value in fame]
    tries = [round_the_middle(spots, merits, wanted, _MARK_RING, barred, tau * step / 24) for step in range(24)]

    def worth(points: list[int]) -> float:
        gaps = [dist(spots[one], spots[other]) for one in points for other in points if one < other]
        return sum(fame[point] for point in points) * sqrt(min(gaps, default=1))

    return max(tries, key=worth)


def deal_starts(
    stations: Sequence[Station], spots: Sequence[Spot], neighbours: Neighbours, wanted: int, chance: Random
) -> None:
    """At well-linked stations round the middle, which have a symbol and no mark of their own."""
    merits = [len(near) / 16 for near in neighbours]
    barred = {point for point, station in enumerate(stations) if not station.symbol or station.marks}
    for point in round_the_middle(spots, merits, wanted, _START_RING, barred, chance.uniform(0, tau)):
        stations[point].starts += ("",)


def name_starts(stations: Sequence[Station], starts: Starts) -> dict[str, Station]:
    """Where each piece starts. Those that the files do not name take the game's names."""
    named = {piece for station in stations for piece in station.starts}
    spare = (name for name in chain(starts.pieces or (), (f"extra{n}" for n in count(1))) if name not in named)
    found: dict[str, Station] = {}
    for station in stations:
        for piece in station.starts:
            if piece in found:
                message = f"The {starts.field} of {piece} is already {found[piece].title}."
                raise fail(message, station.place, "Keep one of them.")
            found[piece or next(spare)] = station
    return found
