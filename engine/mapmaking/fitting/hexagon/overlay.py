"""Lays a hexagon over the heart of a city. Nothing is stretched, so that shores and rivers keep their shapes."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from linework.engine.core.board.hexagon import Axial, Hexagon
from linework.engine.mapmaking.city import Spots, Station
from linework.engine.mapmaking.geography import spots_of
from linework.engine.mapmaking.hexagons import from_middle

Shape = TypeVar("Shape", bound=BaseGeometry)

_HELD = 0.85  # the share of the well-known stations that lie inside the rim
_INSIDE_RIM = 0.6  # in steps, for a station that must be on the map
_ACROSS_SIDES = np.array([(0, 1), (3**0.5 / 2, 0.5), (3**0.5 / 2, -0.5)]) / (3**0.5 / 2)


def rings(spots: Spots) -> Spots:
    """For each spot, the size of the hexagon round 0, 0 whose rim it lies on."""
    return np.asarray(np.abs(spots @ _ACROSS_SIDES.T).max(axis=1))


def spots_at(points: Sequence[Axial]) -> Spots:
    return np.array([from_middle(point) for point in points]).reshape(-1, 2)


class Overlay:
    """Turns the city's positions into steps from the hexagon's middle."""

    def __init__(self, hexagon: Hexagon, well_known: Sequence[Station], needed: Sequence[Station]) -> None:
        spots, size = spots_of(well_known), hexagon.size
        self.hexagon, self.outline = hexagon, shapely.MultiPoint(spots_at(hexagon.rim)).convex_hull
        self._middle = np.quantile(spots, [(1 - _HELD) / 2, (1 + _HELD) / 2], axis=0).mean(axis=0)
        steps = [float(np.quantile(rings(spots - self._middle), _HELD)) / (size - _INSIDE_RIM / 2)]
        steps += (rings(spots_of(needed).reshape(-1, 2) - self._middle) / (size - _INSIDE_RIM)).tolist()
        self.step = max(steps) or 1.0
        """The length of a cell's side, in the city's units."""

    def spots(self, stations: Sequence[Station]) -> Spots:
        return np.asarray((spots_of(stations).reshape(-1, 2) - self._middle) / self.step)

    def holds(self, stations: Sequence[Station], margin: float = 0) -> NDArray[np.bool_]:
        return rings(self.spots(stations)) <= self.hexagon.size + margin

    def shape(self, geometry: Shape) -> Shape:
        return shapely.transform(geometry, lambda spots: (spots - self._middle) / self.step)
