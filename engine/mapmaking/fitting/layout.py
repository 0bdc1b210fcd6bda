"""Lays a city on the grid: its stations, and under them its banks and districts."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from linework.engine.mapmaking.city import Station
from linework.engine.mapmaking.fitting import placing, river
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.fitting.terrain import Terrain
from linework.engine.mapmaking.fitting.warp import Warp
from linework.engine.mapmaking.geography import distances, spots_of
from linework.engine.mapmaking.progress import Progress

_TRUE_ENOUGH = 0.92
_STRICTNESS = (1, 3, 12)
_OFF_TARGET, _WRONG_DISTRICT = 0.6, 3.0
_ON_THE_EDGE = 0.7  # or stations would flee there from each other
_SAMPLES = [(across, down) for across in (-0.33, 0, 0.33) for down in (-0.33, 0, 0.33)]


@dataclass(frozen=True)
class Layout:
    """Each station's square; and each square's bank and real district, which is -1 where that is in doubt."""

    squares: list[int]
    banks: list[int]
    paint: list[int]
    correlations: tuple[float, float]


def lay_out(
    grid: Grid, stations: Sequence[Station], terrain: Terrain, with_river: bool, chance: Random, progress: Progress
) -> Layout:
    """A city that cannot fill the grid and keep its order, such as one along a coast, keeps its order."""
    terrain.look_at(spots_of(stations))
    tried = []
    for strictness in _STRICTNESS:
        tried.append(_attempt(grid, stations, terrain, with_river, strictness, chance, progress))
        if min(tried[-1].correlations) >= _TRUE_ENOUGH:
            break
    return max(tried, key=lambda layout: min(layout.correlations))


def _attempt(
    grid: Grid,
    stations: Sequence[Station],
    terrain: Terrain,
    with_river: bool,
    strictness: float,
    chance: Random,
    progress: Progress,
) -> Layout:
    real, inside = spots_of(stations), np.array([grid.width, grid.height]) - 0.7
    warp = Warp(real, 1 / strictness)
    low, span = warp.spots.min(axis=0), np.ptp(warp.spots, axis=0) + 1e-9
    targets = (warp.spots - low) / span * inside - 0.15
    samples = (grid.spots[:, None] + np.array(_SAMPLES)).reshape(-1, 2)
    ground = warp.real((samples + 0.15) / inside * span + low)
    homes, under = terrain.districts(real), terrain.districts(ground).reshape(len(grid.squares), -1)
    costs = _OFF_TARGET * distances(targets, grid.spots) ** 2
    costs += _ON_THE_EDGE * np.array([4 - len(beside) for beside in grid.beside]) / strictness
    costs += _WRONG_DISTRICT * (under[None] != homes[:, None, None]).mean(axis=2) ** 2
    own, shares = terrain.banks(real), terrain.banks(ground).reshape(len(grid.squares), -1).mean(axis=1)
    banks = [0] * len(grid.squares)
    if with_river and own.min() != own.max():
        banks = river.paint_banks(grid, shares, targets, own)
        costs += placing.BARRED * (own[:, None] != np.array(banks)[None])
    squares = placing.place(grid, stations, targets, costs, strictness, chance, progress)
    if any(banks):
        river.smooth_banks(grid, banks, shares, squares)
    placed = dict(zip(squares, homes.tolist(), strict=True))
    shores = {(home, banks[square]) for square, home in placed.items()}
    likeliest = [int(np.bincount(row).argmax()) for row in under]
    paint = [placed.get(at, home if (home, banks[at]) in shores else -1) for at, home in enumerate(likeliest)]
    return Layout(squares, banks, paint, placing.rank_correlations(real, grid.spots[squares]))
