"""Gives each station a square: near its target, on its bank, and the right way round from its neighbours."""

import re
from collections.abc import Sequence
from math import exp
from random import Random

import numpy as np
from lap import lapjv

from linework.engine.core.board.lattices import SquareLattice
from linework.engine.mapmaking.city import Spots, Station
from linework.engine.mapmaking.dealing import neighbours_of, reach
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.geography import distances, spots_of
from linework.engine.mapmaking.mapfile import Progress

BARRED = 1e4
"""The cost of a square that a station may not have."""

_MOVES_A_STATION = 600
_FURTHEST_MOVE = 2.3
_BEARING, _OUT_OF_ORDER = 2.0, 0.8
_SIDE_BY_SIDE, _ONE_BELOW, _CORNER_TO_CORNER = 1.5, 1.3, 0.35  # names need room
_WIDEST_WORD = 10
_WALK, _FAIR_SHARE, _NEGLECT = 3, 0.45, 7.0


def place(
    grid: Grid,
    stations: Sequence[Station],
    targets: Spots,
    costs: Spots,
    strictness: float,
    chance: Random,
    progress: Progress,
) -> list[int]:
    """`costs` has the cost of each square for each station. The best assignment by those is then annealed.

    `strictness` weighs the stations' order against their spacing.
    """
    count = len(stations)
    squares = np.array(lapjv(costs, extend_cost=True)[1], dtype=np.int64)
    holder = dict(zip(squares.tolist(), range(count), strict=True))
    steps = grid.spots[None] - grid.spots[:, None]
    lengths = np.hypot(steps[..., 0], steps[..., 1])
    touching = [(np.abs(steps) == step).all(axis=2) for step in ((1, 0), (0, 1), (1, 1))]
    # The cost of two stations is the product of what their squares are to each other and what they should be.
    are = np.dstack([steps / np.maximum(lengths, 1)[..., None], steps > 0, steps < 0, *touching])
    should = _wishes(stations, targets, strictness)
    within = [np.flatnonzero((row > 0) & (row <= _FURTHEST_MOVE)).tolist() for row in lengths]

    def cost(station: int) -> float:
        return float(costs[station, squares[station]] + np.vdot(are[squares[station], squares], should[station]))

    def move(station: int, square: int) -> float:
        before = cost(station)
        squares[station] = square
        return cost(station) - before

    moves = _MOVES_A_STATION * count
    for number in range(moves):
        if not number % 2000:
            progress("Placing stations", number, moves)
        station = chance.randrange(count)
        start = int(squares[station])
        end = chance.choice(within[start])
        other = holder.get(end)
        if costs[station, end] >= BARRED or (other is not None and costs[other, start] >= BARRED):
            continue
        change = move(station, end) + (0 if other is None else move(other, start))
        if change <= 0 or chance.random() < exp(-change / (0.8 * (1 - number / moves) + 0.01)):
            del holder[start]
            holder |= {end: station} | ({} if other is None else {start: other})
        else:
            squares[station] = start
            if other is not None:
                squares[other] = end
    for station in [*range(count)] * 2:  # what the links will be shows only now
        start, neglect = int(squares[station]), _neglect(grid, squares.tolist())
        gains = {start: 0.0}
        for end in within[start] if neglect else ():
            if end not in squares and lengths[start, end] < 2 and costs[station, end] < BARRED:
                gains[end] = -move(station, end) + neglect - _neglect(grid, squares.tolist())
                squares[station] = start
        squares[station] = max(gains, key=gains.__getitem__)
    return [int(square) for square in squares]


def _wishes(stations: Sequence[Station], targets: Spots, strictness: float) -> Spots:
    """For each two stations, the cost of each thing that their squares can be to each other."""
    real = spots_of(stations)
    bearings = (real[None] - real[:, None]) / (distances(real, real)[..., None] + 1e-12)
    near = np.exp(-((distances(targets, targets) / 2.2) ** 2))[..., None]
    order = _OUT_OF_ORDER * strictness * (0.25 + 2 * near)
    wrong_way = [order * np.maximum(sign * bearings, 0) ** 0.5 for sign in (-1, 1)]
    widths = np.array([max(map(len, re.split(r"[\s-]", station.title))) for station in stations])
    others, too_wide = 1 - np.eye(len(real)), widths[None] + widths[:, None] > 2 * _WIDEST_WORD
    crowding = [
        others * cost / strictness for cost in (_SIDE_BY_SIDE * (1 + 2 * too_wide), _ONE_BELOW, _CORNER_TO_CORNER)
    ]
    return np.dstack([-_BEARING * near * bearings, *wrong_way, *crowding])


def _neglect(grid: Grid, squares: list[int]) -> float:
    """The cost of stations that short walks from the middle seldom reach, or that nothing links to the rest."""
    spots = grid.spots[squares]
    pairs = SquareLattice().neighbours([grid.at(square) for square in squares])
    linked = np.zeros((len(squares), len(squares)))
    linked[tuple(zip(*pairs, strict=True))] = 1
    linked += linked.T
    steps = linked / np.maximum(linked.sum(axis=1, keepdims=True), 1)
    here = np.exp(-((distances(spots, grid.spots.mean(axis=0, keepdims=True))[:, 0] / (0.28 * grid.width)) ** 2))
    visits = np.zeros(len(squares))
    for _ in range(_WALK):
        here = here @ steps
        visits += here
    shortfall = np.log(_FAIR_SHARE * visits.mean() / (visits + 1e-3) + 1e-9).clip(0)
    cut_off = len(squares) - len(reach(neighbours_of(len(squares), pairs)))
    return float(_NEGLECT * (shortfall**2).sum() + 100 * cut_off)


def rank_correlations(real: Spots, placed: Spots) -> tuple[float, float]:
    """Spearman's, from west to east and from north to south."""

    def ranks(values: Spots) -> Spots:
        return np.asarray(
            (values[None] < values[:, None]).sum(axis=1) + (values[None] == values[:, None]).sum(axis=1) / 2
        )

    def along(axis: int) -> float:
        both = ranks(real[:, axis]), ranks(placed[:, axis])
        return float(np.corrcoef(*both)[0, 1]) if all(np.ptp(each) for each in both) else 1.0

    return along(0), along(1)
