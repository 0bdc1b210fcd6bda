"""A city's districts and banks, whether its files give them as shapes or as columns."""

from collections.abc import Sequence

import numpy as np

from linework.engine.mapmaking.city import City, Spot, Station
from linework.engine.mapmaking.geography import Numbers, Spots, banks, course, distances, nearest_outline, spots_of


class Terrain:
    """Without districts or a river, every spot is in district 0 and on bank 0."""

    def __init__(self, city: City) -> None:
        self._city = city
        self._in_regions = [] if city.regions_are_zones else [s for s in city.stations if s.region]
        self._on_banks = [station for station in city.stations if station.bank]
        self._course: list[Spot] = []
        self.names = [d.name for d in city.districts] or list(dict.fromkeys(s.region for s in self._in_regions))

    def look_at(self, spots: Spots) -> None:
        """Traces the river where it passes these spots."""
        self._course = course(self._city.river, spots) if self._city.river else []

    def districts(self, spots: Spots) -> Numbers:
        if self._city.districts:
            return nearest_outline(spots, self._city.districts)[0]
        return _as_the_nearest(spots, self._in_regions, [self.names.index(s.region) for s in self._in_regions])

    def banks(self, spots: Spots) -> Numbers:
        if self._course:
            return banks(spots, self._course)
        return _as_the_nearest(spots, self._on_banks, [s.bank != self._on_banks[0].bank for s in self._on_banks])


def _as_the_nearest(spots: Spots, stations: Sequence[Station], values: Sequence[int]) -> Numbers:
    if not stations:
        return np.zeros(len(spots), dtype=np.int64)
    known = spots_of(stations)
    nearest = [distances(spots[at : at + 100], known).argmin(axis=1) for at in range(0, len(spots), 100)]
    return np.asarray(np.array(values)[np.concatenate(nearest)], dtype=np.int64)
