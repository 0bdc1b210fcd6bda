"""A guess at what a piece would score from each point, out of what pieces have scored from a few."""

import numpy as np

from linework.engine.mapmaking.dealing import Neighbours
from linework.engine.mapmaking.geography import Spots, distances

_OWN_LUCK = 0.25  # the variance that nothing about a point's place explains, where all of it is about 1
_NOISE = 0.05


class Promise:
    """A Gaussian process: points are alike if they lie close, have as many links, or are as far from the middle."""

    def __init__(self, spots: Spots, neighbours: Neighbours) -> None:
        away = distances(spots, spots.mean(axis=0, keepdims=True))[:, 0]
        traits = np.column_stack([[len(near) for near in neighbours], -away])
        traits = (traits - traits.mean(axis=0)) / (traits.std(axis=0) + 1e-9)
        self._prior = 0.3 * traits.sum(axis=1)
        nearness = np.exp(-((distances(spots, spots) / (0.6 * away.mean() + 1e-9)) ** 2))
        self._likeness = 1 + 0.15 * traits @ traits.T + 0.5 * nearness + _OWN_LUCK * np.eye(len(spots))
        self._seen: list[tuple[int, float]] = []

    def see(self, point: int, points: float) -> None:
        self._seen.append((point, points))

    def forget(self) -> None:
        self._seen.clear()

    def guess(self) -> tuple[Spots, Spots]:
        """For each point, the likeliest score and how far off that may be. It must have seen some."""
        at, scores = [point for point, _ in self._seen], np.array([score for _, score in self._seen])
        mean, scale = scores.mean(), max(scores.std(), 0.05 * abs(scores.mean()), 1e-6)
        prior = self._prior - self._prior[at].mean()
        weights = np.linalg.solve(self._likeness[np.ix_(at, at)] + _NOISE * np.eye(len(at)), self._likeness[at]).T
        doubt = self._likeness.diagonal() - (weights * self._likeness[:, at]).sum(axis=1)
        return mean + scale * (prior + weights @ ((scores - mean) / scale - prior[at])), scale * np.sqrt(doubt.clip(0))
