"""Stretches a city like a rubber sheet until its stations fill a square evenly. Nothing tears or folds."""

import numpy as np

from linework.engine.mapmaking.geography import Spots

# Each pass evens out one axis within strips of this width, by this much. The first ones only rank the stations.
_PASSES = ((0, 1e3, 1.0), (1, 1e3, 1.0), *((axis, strip, 0.5) for strip in (0.3, 0.2, 0.15) for axis in (0, 1)))
_LINEAR_SHARE = 0.1


class Warp:
    def __init__(self, spots: Spots, evenness: float) -> None:
        """With less `evenness` than 1, corners stay emptier and the order truer."""
        self._evenness = evenness
        self._low = spots.min(axis=0)
        self._size = np.maximum(np.ptp(spots, axis=0), np.ptp(spots, axis=0).max() / 100 + 1e-9)
        self._stages: list[Spots] = []
        self.spots = (spots - self._low) / self._size
        """Where the stations end up, from 0 to 1."""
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
