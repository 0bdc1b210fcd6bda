"""Spreads out a city's crowded centre, and draws in its outskirts."""

import numpy as np
import shapely

from linework.engine.mapmaking.city import Spots
from linework.engine.mapmaking.water import Water

_WATER_ROOM = 0.2  # the most room that open water gets, as a share of the stations'
# Each pass evens out one axis within strips of this width, by this much. The first ones only rank the stations.
_PASSES = ((0, 1e3, 1.0), (1, 1e3, 1.0), *((axis, strip, 0.5) for strip in (0.3, 0.2, 0.15) for axis in (0, 1)))
_LINEAR_SHARE = 0.1


class Warp:
    """Stretches a city like a rubber sheet until its stations fill a square evenly. Nothing tears or folds."""

    def __init__(self, stations: Spots, water: Water | None, evenness: float) -> None:
        """With less `evenness` than 1, corners stay emptier and the order truer."""
        spots = np.vstack([stations, _buoys(stations, water)]) if water else stations
        self._evenness = evenness
        self._low = spots.min(axis=0)
        self._size = np.maximum(np.ptp(spots, axis=0), np.ptp(spots, axis=0).max() / 100 + 1e-9)
        self._stages: list[Spots] = []
        self.spots = (spots - self._low) / self._size
        """Where the stations end up, from 0 to 1. After them come the spots that keep room for the open water."""
        for number in range(len(_PASSES)):
            self._stages.append(self.spots)
            self.spots = self._forward(number, self.spots)

    def real(self, spots: Spots) -> Spots:
        """Where in the city these spots of the square come from."""
        spots = spots.copy()
        for number in reversed(range(len(_PASSES))):
            axis = _PASSES[number][0]
            aim, low, high = spots[:, axis].copy(), np.full(len(spots), -0.05), np.full(len(spots), 1.05)
            for _ in range(20):
                spots[:, axis] = (low + high) / 2
                beyond = self._forward(number, spots)[:, axis] > aim
                low, high = np.where(beyond, low, spots[:, axis]), np.where(beyond, spots[:, axis], high)
        return np.asarray(spots * self._size + self._low)

    def _forward(self, number: int, spots: Spots) -> Spots:
        axis, strip, share = _PASSES[number]
        stations = self._stages[number]
        weights = np.exp(-(((spots[:, None, 1 - axis] - stations[None, :, 1 - axis]) / strip) ** 2)) + 1e-9
        gaps = np.sort(np.abs(stations[:, None, axis] - stations[None, :, axis]), axis=1)
        softness = gaps[:, min(len(stations) - 1, max(1, len(stations) // 8))] + 1e-6
        passed = (1 + np.tanh((spots[:, None, axis] - stations[None, :, axis]) / softness)) / 2
        share *= (1 - _LINEAR_SHARE) * (self._evenness if strip < 1 else 1)
        moved = spots.copy()
        moved[:, axis] = (1 - share) * spots[:, axis] + share * (weights * passed).sum(axis=1) / weights.sum(axis=1)
        return moved


def _buoys(stations: Spots, water: Water) -> Spots:
    """Spots in the open water near the stations. They claim room as stations do, or it would be squeezed to nothing."""
    low, high = stations.min(axis=0), stations.max(axis=0)
    margin = float((high - low).max()) / 8
    xs, ys = np.meshgrid(*np.linspace(low - margin, high + margin, 40).T)
    spots = np.column_stack([xs.ravel(), ys.ravel()])
    near = shapely.intersects_xy(shapely.MultiPoint(stations).convex_hull.buffer(margin), xs.ravel(), ys.ravel())
    found = spots[near & water.is_open(spots)]
    count = round(len(stations) * min(_WATER_ROOM, 2 * len(found) / max(1, near.sum())))
    return np.asarray(found[np.linspace(0, len(found) - 1, min(count, len(found))).astype(int)])
