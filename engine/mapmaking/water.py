"""A city's water as an area, and the banks into which it parts the stations."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from math import dist

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from linework.engine.mapmaking.city import NamedShape, Numbers, Spot, Spots
from linework.engine.mapmaking.ways import shortest_ways

# These five are shares of the width of the part of the city that is looked at.
_MARGIN = 1 / 300  # gives a line some width, and closes the gaps that outlines have at bridges
_WIDEST_GAP = 1 / 70
_SHORTEST = 1 / 6  # any water that is shorter is a pond
_OPEN = 1 / 22  # open water is at least this wide
_LONG_WAY_ROUND = 1 / 4  # a creek that lengthens a journey by less than this parts no banks
_DETOUR = 0.25  # how far aside a walk may go to get round the water, as a share of the straight way
_NEIGHBOURS = 6


class Water:
    """The water that lies among and around some stations. Their banks are numbered from the largest."""

    def __init__(self, shapes: Sequence[NamedShape], stations: Spots) -> None:
        low, high = stations.min(axis=0), stations.max(axis=0)
        self._width = width = float((high - low).max()) or 1.0
        window = shapely.box(*(low - width / 2), *(high + width / 2))
        near = shapely.simplify(shapely.intersection([shape.geometry for shape in shapes], window), width * _MARGIN / 3)
        whole = shapely.union_all(shapely.buffer(near, width * _MARGIN, quad_segs=2))
        bodies = shapely.get_parts(whole.buffer(width * _WIDEST_GAP, quad_segs=2))
        large = bodies[2 * shapely.minimum_bounding_radius(bodies) > width * _SHORTEST]
        self._area = _without_empty_islands(whole.intersection(shapely.union_all(large)), stations)
        self._open = self._area.buffer(-width * _OPEN / 2).buffer(width * _OPEN / 2)
        shapely.prepare([self._area, self._open])
        self._shapes, self._stations = near, self._ashore(stations)

    @property
    def is_open_anywhere(self) -> bool:
        return not self._open.is_empty

    def is_open(self, spots: Spots) -> NDArray[np.bool_]:
        """Whether each spot lies in wide water, such as a harbour."""
        return np.asarray(shapely.intersects_xy(self._open, spots[:, 0], spots[:, 1]))

    def drawn(self, frame: BaseGeometry, most_corners: int) -> tuple[list[list[Spot]], list[list[Spot]]]:
        """Its lines and the outlines of its areas within the frame, as they really run, but without ponds."""
        parts = shapely.get_parts(shapely.union_all(shapely.intersection(self._shapes, frame)))
        parts = parts[shapely.intersects(self._area, parts)]
        lines = shapely.line_merge(shapely.MultiLineString(parts[shapely.get_dimensions(parts) == 1].tolist()))
        areas = _without_empty_islands(shapely.union_all(parts[shapely.get_dimensions(parts) == 2]), self._stations)
        tolerance = self._width * _MARGIN
        while True:
            found = [corners_of(line, tolerance) for line in shapely.get_parts(lines) if line.length > tolerance]
            shores = outlines(areas, tolerance)
            if sum(len(corners) + 1 for corners in found + shores) <= most_corners:
                return found, shores
            tolerance *= 2

    def lies_between(self, starts: Spots, ends: Spots) -> NDArray[np.bool_]:
        return np.asarray(shapely.intersects(self._area, shapely.linestrings(np.stack([starts, ends], axis=1))))

    def banks(self, spots: Spots) -> Numbers:
        """Each spot is on the bank of the nearest station that it can walk straight to, or else of the nearest."""
        spots = self._ashore(spots)
        nearest = np.linalg.norm(spots[:, None] - self._stations[None], axis=2).argsort(axis=1)[:, :_NEIGHBOURS]
        cut_off = np.array([self.lies_between(spots, self._stations[column]) for column in nearest.T])
        return np.asarray(self._banks[nearest[np.arange(len(spots)), cut_off.argmin(axis=0)]])

    def _ashore(self, spots: Spots) -> Spots:
        """Moves whatever stands on a bridge or a pier to the nearest shore."""
        moved, wet = spots.copy(), shapely.intersects_xy(self._area, spots[:, 0], spots[:, 1])
        if wet.any():
            shore = self._area.buffer(self._width * _MARGIN / 10, quad_segs=1).boundary
            moved[wet] = shapely.get_coordinates(shapely.shortest_line(shapely.points(spots[wet]), shore))[1::2]
        return moved

    @cached_property
    def _banks(self) -> Numbers:
        """Joins neighbours, the nearest first, unless that would put two that face each other on one bank."""
        spots = self._stations
        crossings = {pair: self._crossings(pair) for pair in _neighbours(spots)}
        dry = ((*pair, dist(*spots[list(pair)])) for pair, count in crossings.items() if not count)
        by_land = shortest_ways(len(spots), dry)
        across = [pair for pair, count in crossings.items() if count % 2]
        far = [pair for pair in across if by_land[pair] > dist(*spots[list(pair)]) + self._width * _LONG_WAY_ROUND]
        facing = np.array([pair for pair in far if self._no_way_round(pair)])
        bank = np.arange(len(spots))

        def doubt(pair: tuple[int, int]) -> tuple[int, bool, float]:
            """A way that crosses twice, as under a meander, is likely to come back to its own bank."""
            return crossings[pair] % 2, crossings[pair] > 0, dist(*spots[list(pair)])

        for one, other in sorted(crossings, key=doubt):
            joined = np.where(bank == bank[one], bank[other], bank)
            if not len(facing) or (joined[facing[:, 0]] != joined[facing[:, 1]]).all():
                bank = joined
        by_size = [each for each, _ in Counter(bank.tolist()).most_common()]
        return np.array([by_size.index(each) for each in bank.tolist()], dtype=np.int64)

    def _crossings(self, pair: tuple[int, int]) -> int:
        way = shapely.LineString(self._stations[list(pair)])
        return int(shapely.get_num_geometries(way & self._area)) if self._area.intersects(way) else 0

    def _no_way_round(self, pair: tuple[int, int]) -> bool:
        ends = self._stations[list(pair)]
        way = shapely.LineString(ends)
        land = shapely.get_parts(way.buffer(_DETOUR * way.length) - self._area)
        return not any(shapely.intersects_xy(part, ends[:, 0], ends[:, 1]).all() for part in land)


def corners_of(line: BaseGeometry, tolerance: float = 1e-6) -> list[Spot]:
    return [(x, y) for x, y in shapely.get_coordinates(line.simplify(tolerance)).tolist()]


def outlines(areas: BaseGeometry, tolerance: float = 1e-6) -> list[list[Spot]]:
    """The corners of each area. An outline can have no holes, so water round an island is cut in two."""
    found = []
    for area in shapely.get_parts(areas.simplify(tolerance)):
        if area.area > tolerance**2:
            left, top, right, bottom = area.bounds
            cuts = [left, *sorted({(hole.bounds[0] + hole.bounds[2]) / 2 for hole in area.interiors}), right]
            pieces = shapely.get_parts([area & shapely.box(start, top, end, bottom) for start, end in pairwise(cuts)])
            found += [corners_of(piece.exterior)[:-1] for piece in pieces if piece.area > tolerance**2]
    return found


def _without_empty_islands(water: BaseGeometry, stations: Spots) -> BaseGeometry:
    islands = [shapely.Polygon(hole) for part in shapely.get_parts(water) if part.area for hole in part.interiors]
    empty = [each for each in islands if not shapely.intersects_xy(each, stations[:, 0], stations[:, 1]).any()]
    return shapely.union_all([water, *empty])


def _neighbours(spots: Spots) -> list[tuple[int, int]]:
    """The sides of the triangles between the spots; and the pairs that those miss, in one line or in one place."""
    numbers = {(x, y): number for number, (x, y) in enumerate(spots.tolist())}
    sides = shapely.get_coordinates(shapely.delaunay_triangles(shapely.multipoints(spots), only_edges=True))
    pairs = [(numbers[x, y], numbers[u, v]) for x, y, u, v in sides.reshape(-1, 4).tolist()]
    twins = [(number, numbers[x, y]) for number, (x, y) in enumerate(spots.tolist()) if number != numbers[x, y]]
    return (pairs or list(pairwise(numbers[spot] for spot in sorted(numbers)))) + twins
