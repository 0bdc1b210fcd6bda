"""Which of a map's stations follow one another on the city's real lines."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from math import dist

import numpy as np

from linework.engine.core.board.geometry import Pair
from linework.engine.mapmaking.city import City, Station
from linework.engine.mapmaking.geography import distances, spots_of

Track = tuple[Station, Station]

_WIDEST_GAP = 1.3  # two loose ends of a line that are closer than this many of its longer hops make a ring
_ROUND_THE_RING = 4  # if the other way between them is so many times as long


@dataclass(frozen=True)
class RealLinks:
    """Pairs of stations by their numbers, the lower first."""

    direct: dict[Pair, int]
    """How many lines run from one to the other, past none of the map's other stations."""
    by_changing: set[Pair]
    """Those that tracks join in that way, even if no one line does."""


def real_links(city: City, chosen: Sequence[Station]) -> RealLinks:
    given = [link.ends for link in city.links]
    lines = tracks_of_lines(city, {line for station in chosen for line in station.lines})
    direct: dict[Pair, int] = defaultdict(int)
    for tracks in lines:
        for pair in _next_stops(tracks, chosen):
            direct[pair] += 1
    return RealLinks(dict(sorted(direct.items())), _next_stops(given or (t for line in lines for t in line), chosen))


def tracks_of_lines(city: City, wanted: Container[str]) -> list[list[Track]]:
    """Files that list their links but name no lines are taken to describe one line with many branches."""
    given = [link.ends for link in city.links]
    return [
        [(one, other) for one, other in given if line in one.lines & other.lines] if given else likely_tracks(stations)
        for line, stations in stations_by_line(city.stations).items()
        if line in wanted
    ] or [given]


def stations_by_line(stations: Iterable[Station]) -> dict[str, list[Station]]:
    members: dict[str, list[Station]] = defaultdict(list)
    for station in stations:
        for line in sorted(station.lines):
            members[line].append(station)
    return members


def likely_tracks(stations: Sequence[Station]) -> list[Track]:
    """The likely course of a line whose stations are in no order: the shortest tree through them, or a ring."""
    apart = distances(spots_of(stations), spots_of(stations))
    nearest, gaps, along = np.zeros(len(stations), dtype=np.int64), apart[0].copy(), np.zeros_like(apart)
    joined, pairs = np.arange(len(stations)) == 0, []
    while not joined.all():
        new = int(np.where(joined, np.inf, gaps).argmin())
        pairs.append((int(nearest[new]), new))
        along[new, joined] = along[joined, new] = along[nearest[new], joined] + gaps[new]
        joined[new] = True
        nearest, gaps = np.where(apart[new] < gaps, new, nearest), np.minimum(gaps, apart[new])
    return [(stations[one], stations[other]) for one, other in (*pairs, *_closing(pairs, apart, along))]


def _closing(tree: list[Pair], apart: np.ndarray, along: np.ndarray) -> Iterator[Pair]:
    """A tree leaves one hop of a ring out. Its loose end then lies close to a station that is far off by the line."""
    if tree:
        widest = _WIDEST_GAP * max(apart[pair] for pair in tree)
        for end in np.flatnonzero(np.bincount(np.ravel(tree)) == 1).tolist():
            gaps = np.where(along[end] > _ROUND_THE_RING * apart[end], apart[end], np.inf)
            if gaps.min() < widest:
                yield end, int(gaps.argmin())


def _next_stops(tracks: Iterable[Track], chosen: Sequence[Station]) -> set[Pair]:
    """Every station goes to the chosen one that is nearest by these tracks. Two follow each other where theirs meet."""
    neighbours: dict[Station, list[Station]] = defaultdict(list)
    for one, other in tracks:
        neighbours[one].append(other)
        neighbours[other].append(one)
    stations = list(neighbours)
    numbers, owners = {station: number for number, station in enumerate(stations)}, dict[Station, int]()
    waiting = [(0.0, owner, numbers[station]) for owner, station in enumerate(chosen) if station in numbers]
    while waiting:
        way, owner, number = heappop(waiting)
        if (station := stations[number]) not in owners:
            owners[station] = owner
            for other in neighbours[station]:
                heappush(waiting, (way + dist(station.spot, other.spot) + 1e-9, owner, numbers[other]))
    pairs = ((owner, owners[other]) for station, owner in owners.items() for other in neighbours[station])
    return {(one, other) for one, other in pairs if one < other}
