"""Spreads a network's stations over a page, so that its links can be read and the city still known.

Lengths on the page are in steps: a step is about the distance from a station to its nearest neighbour.
"""

from collections.abc import Collection, Sequence
from math import sqrt
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from linework.engine.core.board.geometry import Pair
from linework.engine.mapmaking.city import Spots
from linework.engine.mapmaking.fitting.warp import Warp
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.water import Water

_ROOM = 1.3  # square steps for each station
_SHAPES = 1.15, 1.4  # the page's width for its height, at least and at most: paper and screens are both wide
_EVENNESS = 0.5
_SWEEPS, _TRIES, _FURTHEST_MOVE = 40, 24, 0.6
_APART, _CLEAR, _LONG = 1.08, 0.62, 1.5
_OFF_TARGET, _CROWDED, _BEARING, _GRAZING, _STRETCHED = 0.5, 40.0, 5.0, 30.0, 1.0
_FLOW_STEPS = 40
_MARGIN = 0.25  # the ground beyond the outermost stations is squeezed, so that a shore there still shows
_SHORE = 0.24  # how far the water keeps from a station


class Layout:
    """`spots` are where the stations lie on the page."""

    def __init__(self, real: Spots, water: Water | None, chance: Random) -> None:
        self._chance = np.random.default_rng(chance.randrange(2**32))
        span = np.ptp(real, axis=0) + 1e-9
        shape = float(np.clip(span[0] / span[1], *_SHAPES))
        self._size = np.maximum(sqrt(_ROOM * len(real)) * np.array([shape, 1]) / sqrt(shape) - 0.6, 1.2)
        warped = Warp(real, water, _EVENNESS).spots[: len(real)]
        self._targets = (warped - warped.min(axis=0)) / (np.ptp(warped, axis=0) + 1e-9) * self._size
        self._bearings = _units(real[None] - real[:, None])
        self._nearness = np.exp(-((distances(self._targets, self._targets) / 1.6) ** 2))
        self._real, self.spots = real, self._targets.copy()

    def settle(self, links: Collection[Pair], crossing: float) -> None:
        """Moves each station in turn to the best of some nearby spots. `crossing` is the cost of two links that do."""
        ends = np.array(list(links), dtype=np.int64).reshape(-1, 2)
        for sweep in range(_SWEEPS):
            reach = _FURTHEST_MOVE * (1 - sweep / _SWEEPS) ** 2 + 0.02
            for station in range(len(self.spots)):
                moves = self._chance.normal(0, reach / 2, (_TRIES, 2))
                tries = np.vstack([self.spots[station], (self.spots[station] + moves).clip(0, self._size)])
                costs = self._among_stations(station, tries) + self._among_links(station, tries, ends, crossing)
                self.spots[station] = tries[costs.argmin()]

    def _among_stations(self, station: int, tries: Spots) -> Spots:
        others = np.arange(len(self.spots)) != station
        steps = self.spots[others] - tries[:, None]
        crowding = (_APART - np.linalg.norm(steps, axis=2)).clip(0) ** 2
        turned = (1 - (_units(steps) * self._bearings[station, others]).sum(axis=2)) * self._nearness[station, others]
        off_target = ((tries - self._targets[station]) ** 2).sum(axis=1)
        return np.asarray(_OFF_TARGET * off_target + (_CROWDED * crowding + _BEARING * turned).sum(axis=1))

    def _among_links(self, station: int, tries: Spots, ends: NDArray[np.int64], crossing: float) -> Spots:
        spots, is_own = self.spots, (ends == station).any(axis=1)
        near = np.flatnonzero(distances(spots[[station]], spots)[0] < 3 * _LONG)
        neighbours, rest = ends[is_own].sum(axis=1) - station, ends[~is_own & np.isin(ends, near).any(axis=1)]
        here, there = tries[:, None, None], spots[neighbours][None, :, None]
        starts, stops, others = spots[rest[:, 0]], spots[rest[:, 1]], near[near != station]
        grazed = (_CLEAR - clearance(tries[:, None], starts, stops)).clip(0) ** 2
        grazing = (_CLEAR - clearance(spots[others], here, there)).clip(0) ** 2 * (neighbours[:, None] != others)
        stretched = (distances(tries, spots[neighbours]) - _LONG).clip(0) ** 2
        costs = _GRAZING * (grazed.sum(axis=1) + grazing.sum(axis=(1, 2))) + _STRETCHED * stretched.sum(axis=1)
        return np.asarray(costs + crossing * links_cross(here, there, starts, stops).sum(axis=(1, 2)))

    def carried(self, ground: Spots) -> Spots:
        """Where these places of the real city lie on the page.

        The ground flows with the stations as they go from their real places to the page, a little at a time, so it
        never folds and no station changes its bank.
        """
        middle, scale = self._real.mean(axis=0), self._size.max() / (np.ptp(self._real, axis=0).max() + 1e-9)
        first, ground = ((each - middle) * scale + self.spots.mean(axis=0) for each in (self._real, ground))
        # The first steps are the shortest, since that is when the stations lie closest together.
        shares = np.linspace(0, 1, _FLOW_STEPS + 1) ** 2
        for before, share in zip(shares, np.diff(shares), strict=False):
            stations = first + before * (self.spots - first)
            ground = ground + _spline(stations, share * (self.spots - first), ground)
        inside = ground.clip(self.spots.min(axis=0), self.spots.max(axis=0))
        ground = inside + np.sign(ground - inside) * _MARGIN * np.log1p(np.abs(ground - inside) / _MARGIN)
        for spot in self.spots:
            away = np.linalg.norm(ground - spot, axis=1, keepdims=True)
            ground = ground + _units(ground - spot) * _SHORE * (1 - away / (3 * _SHORE)).clip(0) ** 2
        return np.asarray(ground)

    def carried_shapes(self, shapes: Sequence[BaseGeometry]) -> list[BaseGeometry]:
        """Each is cut into short stretches first, so that it can bend."""
        gaps = distances(self._real, self._real)
        stretch = max(float(np.median(np.sort(gaps, axis=1)[:, 1])) / 12, float(gaps.max()) / 400, 1e-9)
        return list(shapely.transform(shapely.segmentize(shapes, stretch), self.carried))


def clearance(spots: Spots, starts: Spots, ends: Spots) -> Spots:
    """How far links keep from spots. Far from a link's ends it counts for less, as a narrow fork would be there."""
    along, offsets = ends - starts, spots - starts
    share = ((offsets * along).sum(axis=-1) / ((along**2).sum(axis=-1) + 1e-12)).clip(0, 1)
    gaps = np.linalg.norm(offsets - share[..., None] * along, axis=-1)
    to_an_end = np.minimum(np.linalg.norm(offsets, axis=-1), np.linalg.norm(spots - ends, axis=-1))
    return np.asarray(gaps / np.maximum(to_an_end, 1))


def links_cross(starts: Spots, ends: Spots, other_starts: Spots, other_ends: Spots) -> NDArray[np.bool_]:
    """Whether links cross. Two that share an end do not."""

    def parts(start: Spots, end: Spots, one: Spots, other: Spots) -> NDArray[np.bool_]:
        along = end - start
        left, right = (along[..., 0] * at[..., 1] - along[..., 1] * at[..., 0] for at in (one - start, other - start))
        return np.asarray(left * right < -1e-12)

    return parts(starts, ends, other_starts, other_ends) & parts(other_starts, other_ends, starts, ends)


def _units(steps: Spots) -> Spots:
    return np.asarray(steps / (np.linalg.norm(steps, axis=-1, keepdims=True) + 1e-12))


def _spline(stations: Spots, moves: Spots, ground: Spots) -> Spots:
    """How the ground moves when the stations do, if it bends as little as a thin plate would."""

    def terms(spots: Spots) -> Spots:
        apart = distances(spots, stations)
        return np.column_stack([apart**2 * np.log(apart + 1e-12), np.ones(len(spots)), spots])

    known = terms(stations)
    system = np.vstack([known, np.column_stack([known[:, -3:].T, np.zeros((3, 3))])])
    weights = np.linalg.lstsq(system, np.vstack([moves, np.zeros((3, 2))]), rcond=1e-10)[0]
    return np.asarray(terms(ground) @ weights)
