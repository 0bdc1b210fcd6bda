"""Lays a city on the grid: its stations, and under them its banks, water and districts."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from linework.engine.core.board.lattices import SquareLattice
from linework.engine.mapmaking.city import Spot, Spots, Station
from linework.engine.mapmaking.fitting import placing
from linework.engine.mapmaking.fitting.banks import open_water, paint_banks, rivers, smooth_banks
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.fitting.warp import Warp
from linework.engine.mapmaking.geography import Terrain, distances, spots_of
from linework.engine.mapmaking.mapfile import Progress
from linework.engine.mapmaking.water import Water

_TRUE_ENOUGH = 0.92
_STRICTNESS = (1, 3, 12)
_OFF_TARGET, _WRONG_DISTRICT, _IN_THE_WATER = 0.6, 3.0, 12.0
_WET = 0.2  # a square with more open water than this is drawn as water, if no station needs it
_ON_THE_EDGE = 0.7  # or stations would flee there from each other
_SAMPLES = [(across, down) for across in (-0.33, 0, 0.33) for down in (-0.33, 0, 0.33)]


@dataclass(frozen=True)
class CityOnGrid:
    """Each station's square; and each square's bank and real district, which is -1 where that is in doubt."""

    grid: Grid
    squares: list[int]
    banks: list[int]
    paint: list[int]
    correlations: tuple[float, float]
    rivers: list[list[Spot]]
    open_water: list[list[Spot]]


def lay_out(
    grid: Grid, stations: Sequence[Station], terrain: Terrain, with_river: bool, chance: Random, progress: Progress
) -> CityOnGrid:
    """Tries ever stricter layouts until the stations keep their real order, even if parts of the grid stay empty."""
    terrain.look_at(spots_of(stations))
    tried = []
    for strictness in _STRICTNESS:
        tried.append(_attempt(grid, stations, terrain, with_river, strictness, chance, progress))
        if min(tried[-1].correlations) >= _TRUE_ENOUGH:
            break
    return _trimmed(max(tried, key=lambda layout: min(layout.correlations)))


def _trimmed(layout: CityOnGrid) -> CityOnGrid:
    """Without the outer rows and columns that have no station, since a sheet does not show those."""
    spots = layout.grid.spots
    low, high = spots[layout.squares].min(axis=0), spots[layout.squares].max(axis=0)
    kept = np.flatnonzero(((spots >= low) & (spots <= high)).all(axis=1)).tolist()
    left, top = low.tolist()

    def moved(lines: list[list[Spot]]) -> list[list[Spot]]:
        return [[(round(x - left, 2), round(y - top, 2)) for x, y in line] for line in lines]

    return CityOnGrid(
        Grid(*(high - low + 1).astype(int).tolist()),
        [kept.index(square) for square in layout.squares],
        [layout.banks[square] for square in kept],
        [layout.paint[square] for square in kept],
        layout.correlations,
        moved(layout.rivers),
        moved(layout.open_water),
    )


def _attempt(
    grid: Grid,
    stations: Sequence[Station],
    terrain: Terrain,
    with_river: bool,
    strictness: float,
    chance: Random,
    progress: Progress,
) -> CityOnGrid:
    real, inside = spots_of(stations), np.array([grid.width, grid.height]) - 0.7
    water = terrain.water if with_river else None
    warp = Warp(real, water, 1 / strictness)
    low, span = warp.spots.min(axis=0), np.ptp(warp.spots, axis=0) + 1e-9
    targets = (warp.spots[: len(real)] - low) / span * inside - 0.15
    samples = (grid.spots[:, None] + np.array(_SAMPLES)).reshape(-1, 2)
    ground = warp.real((samples + 0.15) / inside * span + low)
    homes, under = terrain.districts(real), terrain.districts(ground).reshape(len(grid.squares), -1)
    costs = _OFF_TARGET * distances(targets, grid.spots) ** 2
    costs += _ON_THE_EDGE * np.array([4 - len(beside) for beside in grid.beside]) / strictness
    costs += _WRONG_DISTRICT * (under[None] != homes[:, None, None]).mean(axis=2) ** 2
    wetness = (water.is_open(ground) if water else np.zeros(len(ground))).reshape(len(grid.squares), -1).mean(axis=1)
    costs += _IN_THE_WATER * wetness * (wetness > _WET)
    own = terrain.banks(real) if with_river else np.zeros(len(real), dtype=np.int64)
    present, own = np.unique(own, return_inverse=True)
    shares = (terrain.banks(ground).reshape(len(grid.squares), -1, 1) == present).mean(axis=1)
    banks = paint_banks(grid, shares, targets, own)
    costs += placing.BARRED * (own[:, None] != np.array(banks)[None])
    squares = placing.place(grid, stations, targets, costs, strictness, chance, progress)
    for square, bank in zip(squares, own.tolist(), strict=True):
        banks[square] = bank
    smooth_banks(grid, banks, shares, squares)

    def parted(one: int, other: int) -> bool:
        """Two banks may also meet on land, beyond the head of a creek. The stations nearest to that place tell."""
        if banks[one] == banks[other] or not water:
            return banks[one] != banks[other]
        away = distances(grid.spots[[one, other]], grid.spots[squares]).sum(axis=0)
        ends = [real[[np.where(own == banks[square], away, np.inf).argmin()]] for square in (one, other)]
        return bool(water.lies_between(*ends)[0])

    wet = set(np.flatnonzero(wetness > _WET).tolist()) - _dry_land(grid, squares, real, water) if water else set()
    placed = dict(zip(squares, homes.tolist(), strict=True))
    shores = {(home, banks[square]) for square, home in placed.items()}
    likeliest = [int(np.bincount(row).argmax()) for row in under]
    paint = [placed.get(at, home if (home, banks[at]) in shores else -1) for at, home in enumerate(likeliest)]
    correlations = placing.rank_correlations(real, grid.spots[squares])
    return CityOnGrid(grid, squares, banks, paint, correlations, rivers(grid, parted), open_water(grid, wet))


def _dry_land(grid: Grid, squares: list[int], real: Spots, water: Water) -> set[int]:
    """The stations' squares, and those under a link between two stations that really have no water between them."""
    links = np.array(list(SquareLattice().neighbours([grid.at(square) for square in squares])))
    land = set(squares)
    for one, other in links[~water.lies_between(real[links[:, 0]], real[links[:, 1]])].tolist():
        first, last = sorted((squares[one], squares[other]))
        steps = int(np.abs(grid.spots[first] - grid.spots[last]).max())
        land.update(range(first, last, (last - first) // steps))
    return land
