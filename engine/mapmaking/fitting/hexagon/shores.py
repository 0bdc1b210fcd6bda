"""A city's water on a hexagon."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from linework.engine.mapmaking.city import City, NamedShape, Spot, Spots
from linework.engine.mapmaking.fitting.hexagon.overlay import Overlay
from linework.engine.mapmaking.geography import drawn_water
from linework.engine.mapmaking.water import corners_of, outlines

_RIVER_WIDTH, _DETAIL = 0.2, 0.05  # in steps
_LEAST_SEA = 1.0  # in square steps
_BEYOND = 0.2  # the share of the stations that must lie outside the outlines, to show where the land goes on
_FAR_FROM_STATIONS = 0.5  # in steps


class Shores:
    """`lines` and `areas` are what is drawn, and `wet` is all the water, with its ponds. All are in steps."""

    def __init__(self, city: City, overlay: Overlay) -> None:
        outline, self.lines, self.areas = overlay.outline, list[list[Spot]](), list[list[Spot]]()
        waters = [NamedShape(water.name, overlay.shape(water.geometry)) for water in city.waters]
        self.names = [water.name for water in waters if water.geometry.intersects(outline)]
        self.is_guessed = not waters and not city.is_dry and bool(sea := _sea(city, overlay))
        waters = [NamedShape("", sea)] if self.is_guessed else waters
        inside = shapely.intersection([water.geometry for water in waters], outline)
        self.wet: BaseGeometry = shapely.union_all(shapely.buffer(inside, _RIVER_WIDTH / 4, quad_segs=1))
        self._bed = shapely.union_all(inside)
        shapely.prepare(self._bed)
        if self.wet.is_empty:
            return
        lines, areas = drawn_water(waters, shapely.get_coordinates(outline), margin=0.05)
        stretches = shapely.get_parts(shapely.MultiLineString(lines) & outline)
        self.lines = [corners_of(each, _DETAIL) for each in stretches if each.length > _RIVER_WIDTH]
        without_piers = shapely.union_all([shapely.Polygon(area).buffer(_DETAIL) for area in areas]).buffer(-_DETAIL)
        self.areas = outlines(without_piers & outline, _DETAIL)

    def lies_between(self, starts: Spots, ends: Spots) -> NDArray[np.bool_]:
        return np.asarray(shapely.intersects(self._bed, shapely.linestrings(np.stack([starts, ends], axis=1))))


def _sea(city: City, overlay: Overlay) -> BaseGeometry:
    """Where the stations go on beyond the districts, a wide gap with neither districts nor stations is the sea."""
    if not city.districts:
        return shapely.Polygon()
    land, spots = (
        shapely.union_all([overlay.shape(each.geometry) for each in city.districts]),
        overlay.spots(city.stations),
    )
    beyond = shapely.multipoints(spots[shapely.distance(land.simplify(0.02), shapely.points(spots)) > _RIVER_WIDTH])
    if shapely.get_num_geometries(beyond) < _BEYOND * len(spots):
        return shapely.Polygon()
    gaps = shapely.get_parts(overlay.outline.buffer(_FAR_FROM_STATIONS) - land)
    return shapely.union_all([gap for gap in gaps if gap.area > _LEAST_SEA and not gap.intersects(beyond)])
