"""Where a spot of a city lies: in which district, and on which bank of the water."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import dist

import numpy as np
import shapely

from linework.engine.core.board.limits import MOST_BORDER_CORNERS
from linework.engine.mapmaking.city import City, NamedShape, Numbers, Spot, Spots, Station
from linework.engine.mapmaking.water import Water, corners_of

_SAMPLES_ACROSS = 400
_WIDEST_GAP = 12  # in samples: a river's outlines break at bridges and locks


def spots_of(stations: Sequence[Station]) -> Spots:
    return np.array([station.spot for station in stations], dtype=np.float64)


def distances(these: Spots, those: Spots) -> Spots:
    across, down = (np.subtract.outer(these[:, axis], those[:, axis], dtype=np.float64) for axis in (0, 1))
    return np.asarray(np.hypot(across, down, out=across))


def nearest_spot(spots: Spots, known: Spots) -> Numbers:
    """For each spot, the number of the nearest known one. It takes a few at a time, to spare memory."""
    return np.concatenate([distances(spots[at : at + 100], known).argmin(axis=1) for at in range(0, len(spots), 100)])


def nearest_outline(spots: Spots, outlines: Sequence[NamedShape]) -> tuple[Numbers, Spots]:
    """For each spot, the outline that holds it or else lies nearest, and how far off that is."""
    tree = shapely.STRtree([outline.geometry for outline in outlines])
    pairs, gaps = tree.query_nearest(shapely.points(spots), return_distance=True, all_matches=False)
    return np.asarray(pairs[1], dtype=np.int64), np.asarray(gaps)


def drawn_water(
    waters: Sequence[NamedShape], spots: Spots, margin: float = 1 / 3
) -> tuple[list[list[Spot]], list[list[Spot]]]:
    """The lines and areas of the water round these spots. A lone river becomes one line, whatever pieces it is in.

    They reach beyond the spots by a `margin`, which is a share of the spots' width.
    """
    width, water = float(np.ptp(spots, axis=0).max()), Water(waters, spots)
    frame = shapely.box(*(spots.min(axis=0) - width * margin), *(spots.max(axis=0) + width * margin))
    if len(waters) > 1 or water.is_open_anywhere:
        return water.drawn(frame, MOST_BORDER_CORNERS)
    line = course(waters[0], spots)
    return [corners_of(shapely.LineString(line) & frame, width / 300)] if line else [], []


def course(river: NamedShape, spots: Spots) -> list[Spot]:
    """The river as one line that runs right through these spots' surroundings; or nothing, if it passes them by.

    It may come as lines or as outlines, in many pieces, with islands and side arms.
    """
    low, high = spots.min(axis=0), spots.max(axis=0)
    width = float((high - low).max()) or 1.0
    window = shapely.box(*(low - width / 4), *(high + width / 4))
    step = width / _SAMPLES_ACROSS
    edges = shapely.segmentize(shapely.intersection(river.geometry, window), step)
    corners = shapely.get_coordinates(edges)
    corners = corners[~shapely.intersects_xy(window.exterior.buffer(step / 2), corners[:, 0], corners[:, 1])]
    samples = corners[np.sort(np.unique(np.round(corners / step), axis=0, return_index=True)[1])]
    path = _longest_way(samples, _WIDEST_GAP * step)
    if len(path) < 2 or dist(path[0], path[-1]) < width / 8:
        return []
    line = [(float(x), float(y)) for x, y in shapely.LineString(path).simplify(step).coords]
    return [_way_out(line[0], line[-1], window.bounds), *line, _way_out(line[-1], line[0], window.bounds)]


def _longest_way(samples: Spots, widest_gap: float) -> list[Spot]:
    """From end to end of the largest connected stretch, by short steps, so that it cuts no bend."""
    neighbours: dict[Spot, list[Spot]] = {(x, y): [] for x, y in samples.tolist()}
    if len(samples) > 2:
        sides = shapely.delaunay_triangles(shapely.multipoints(samples), only_edges=True)
        pairs = [((x, y), (u, v)) for x, y, u, v in shapely.get_coordinates(sides).reshape(-1, 4).tolist()]
        in_line = sorted(neighbours)  # samples on one straight line have no triangles
        for one, other in pairs or pairwise(in_line):
            if dist(one, other) <= widest_gap:
                neighbours[one].append(other)
                neighbours[other].append(one)
    longest: list[Spot] = []
    unseen = dict.fromkeys(neighbours)
    while unseen:
        reached = _ways_from(next(iter(unseen)), neighbours)
        for spot in reached:
            del unseen[spot]
        before = _ways_from(next(reversed(reached)), neighbours)
        path = [next(reversed(before))]
        while before[path[-1]] != path[-1]:
            path.append(before[path[-1]])
        longest = max(longest, path, key=len)
    return longest


def _ways_from(start: Spot, neighbours: dict[Spot, list[Spot]]) -> dict[Spot, Spot]:
    """The spot before each on the best way from `start`, the furthest last."""
    before: dict[Spot, Spot] = {}
    waiting = [(0.0, start, start)]
    while waiting:
        cost, spot, previous = heappop(waiting)
        if spot not in before:
            before[spot] = previous
            for other in neighbours[spot]:
                heappush(waiting, (cost + dist(spot, other) ** 1.5, other, spot))
    return before


def _way_out(end: Spot, other_end: Spot, window: tuple[float, float, float, float]) -> Spot:
    """A spot far beyond the nearest side of the window that leads away from the river's other end."""
    far = 1000 * (window[2] - window[0])
    sides = [
        (abs(window[axis + 2 * (sign > 0)] - end[axis]), axis, sign)
        for axis in (0, 1)
        for sign in (-1, 1)
        if sign * (end[axis] - other_end[axis]) >= 0.3 * dist(end, other_end)
    ]
    _, axis, sign = min(sides)
    return (end[0] + sign * far, end[1]) if axis == 0 else (end[0], end[1] + sign * far)


class Terrain:
    """A city's districts and banks, whether its files give them as shapes or as columns.

    Without districts or water, every spot is in district 0 and on bank 0.
    """

    def __init__(self, city: City) -> None:
        self._city = city
        self._in_regions = [] if city.regions_are_zones else [s for s in city.stations if s.region]
        self._on_banks = [station for station in city.stations if station.bank]
        self.water: Water | None = None
        self.names = [d.name for d in city.districts] or list(dict.fromkeys(s.region for s in self._in_regions))

    def look_at(self, spots: Spots) -> None:
        """Finds the water round these stations, and the banks that it parts them into."""
        self.water = Water(self._city.waters, spots) if self._city.waters else None

    def districts(self, spots: Spots) -> Numbers:
        if self._city.districts:
            return nearest_outline(spots, self._city.districts)[0]
        return _as_the_nearest(spots, self._in_regions, [self.names.index(s.region) for s in self._in_regions])

    def banks(self, spots: Spots) -> Numbers:
        if self.water:
            return self.water.banks(spots)
        names = list(dict.fromkeys(station.bank for station in self._on_banks))
        return _as_the_nearest(spots, self._on_banks, [names.index(station.bank) for station in self._on_banks])


def _as_the_nearest(spots: Spots, stations: Sequence[Station], values: Sequence[int]) -> Numbers:
    if not stations:
        return np.zeros(len(spots), dtype=np.int64)
    return np.array(values, dtype=np.int64)[nearest_spot(spots, spots_of(stations))]
