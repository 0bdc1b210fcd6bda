"""What pictures and the terminal both need to know of a board: its extent, its headings and its regions' areas."""

import math
import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from linework.engine.core.bits import members
from linework.engine.core.board.lattices import FreeLattice
from linework.engine.core.board.model import Board
from linework.engine.pictures.plane import Xy, courses

Square = tuple[int, int]

_MOST_SQUARES = 500_000


@dataclass(frozen=True)
class BoardPlan:
    """Positions are in steps from the top left."""

    positions: tuple[tuple[float, float], ...]
    width: float
    height: float
    borders: dict[tuple[str, int], list[Xy]]
    """The lines of each border. One that has branches, or is given by its banks, may have several."""
    waters: list[list[Xy]]
    """The closed outlines of the borders' areas."""
    columns: dict[int, str]
    rows: dict[int, str]
    """The headings along the edges. Without them each point needs its name beside it."""
    region_of: dict[int, int]
    """Each point's region in the board's first family, by number."""
    areas: dict[Square, int]
    """On a square lattice, the region of each square, whether or not it has a point."""
    origin: Xy
    step: float

    def at(self, spot: Xy) -> Xy:
        """The position of a place that the board gives."""
        return (spot[0] - self.origin[0]) / self.step, (spot[1] - self.origin[1]) / self.step


@lru_cache(maxsize=16)
def plan_of(board: Board) -> BoardPlan:
    spots = [spot for point in board.points for spot in point.covers or [(point.x, point.y)]]
    left, top = (min((spot[axis] for spot in spots), default=0) for axis in (0, 1))
    step = _step_of(board)

    def at(spot: Xy) -> Xy:
        return (spot[0] - left) / step, (spot[1] - top) / step

    positions = tuple(at((point.x, point.y)) for point in board.points)
    width, height = (max((at(spot)[axis] for spot in spots), default=0) for axis in (0, 1))
    name, family = ("", {}) if board.lattice.has_own_cells else next(iter(board.regions.items()), ("", {}))
    region_of = {point: number for number, points in enumerate(family.values()) for point in members(points)}
    areas = {}
    if region_of and board.lattice.is_square:
        sites = _written_squares([board.extents.get(name, {}).get(each, ()) for each in family], at, (width, height))
        for number, point in enumerate(board.points):
            for x, y in map(at, point.covers or [(point.x, point.y)]):
                sites[round(x), round(y)] = region_of.get(number, -1)
        areas = region_areas(sites, boxed=True)
    borders = {
        (name, number): list(map(at, line))
        for name, main in board.borders.items()
        for number, line in enumerate((main, *board.branches.get(name, ())))
    }
    waters = [list(map(at, area)) for each in board.waters.values() for area in each]
    corners = [(-1.0, -1.0), (width + 1, -1.0), (width + 1, height + 1), (-1.0, height + 1)]
    for name, banks in board.banks.items():
        bank_of = {point: number for number, bank in enumerate(banks) for point in members(bank)}
        lines = courses(positions, [bank_of.get(point, -1) for point in range(len(positions))], corners)
        borders |= {(name, number): line for number, line in enumerate(lines)}
    return BoardPlan(
        positions, width, height, borders, waters, *_headings(board, positions), region_of, areas, (left, top), step
    )


def corner_regions(board: Board) -> dict[int, int]:
    """On a board of triangles, each point's region in the first family. A hexagon's own `sides` are not drawn."""
    family = next((regions for name, regions in board.regions.items() if name != "sides"), {})
    return {point: number for number, points in enumerate(family.values()) for point in members(points)}


def _written_squares(
    regions: list[Sequence[tuple[Xy, Xy, bool]]], at: Callable[[Xy], Xy], size: Xy
) -> dict[Square, int]:
    """The region of each square that just one region was written to cover."""
    claims: dict[Square, list[int]] = {}
    work = 0
    for region, rectangles in enumerate(regions):
        squares: set[Square] = set()
        for one, other, kept in rectangles:
            ends = (sorted(pair) for pair in zip(at(one), at(other), strict=True))
            xs, ys = (range(round(max(a, 0)), round(min(b, most)) + 1) for (a, b), most in zip(ends, size, strict=True))
            if (work := work + len(xs) * len(ys)) > _MOST_SQUARES:
                return {}
            (squares.update if kept else squares.difference_update)(product(xs, ys))
        for square in squares:
            claims.setdefault(square, []).append(region)
    return {square: claimed[0] for square, claimed in claims.items() if len(claimed) == 1}


def _step_of(board: Board) -> float:
    """One step, unless free points are so spread out that the picture would be nearly all emptiness."""
    if not isinstance(board.lattice, FreeLattice):
        return 1
    xs, ys = [point.x for point in board.points], [point.y for point in board.points]
    return max(1, max(max(xs) - min(xs), max(ys) - min(ys)) / (4 * math.sqrt(len(xs))))


def _headings(board: Board, positions: tuple[tuple[float, float], ...]) -> tuple[dict[int, str], dict[int, str]]:
    """Column letters and row numbers, if every point's name is just those two."""
    columns: dict[int, str] = {}
    rows: dict[int, str] = {}
    if not board.lattice.is_square:
        return {}, {}
    for point, (x, y) in zip(board.points, positions, strict=True):
        if point.covers:
            continue
        name = re.fullmatch(r"([A-Za-z]{1,3})([0-9]{1,3})", point.name)
        if (
            not name
            or columns.setdefault(round(x), name[1]) != name[1]
            or rows.setdefault(round(y), name[2]) != name[2]
        ):
            return {}, {}
    return columns, rows


def region_areas(sites: dict[Square, int], boxed: bool) -> dict[Square, int]:
    """Spreads regions from the sites of their points over the whole rectangle of the grid.

    A board knows only which points a region holds. With `boxed`, an empty site inside just one region's bounding box
    joins it, which gives rectangles back their straight edges. Any other site joins the nearest.
    """
    if not sites:
        return {}
    width, height = max(x for x, _ in sites), max(y for _, y in sites)
    areas = dict(sites)
    if boxed:
        held: dict[int, list[Square]] = {}
        for site, region in sites.items():
            held.setdefault(region, []).append(site)
        claims: dict[Square, list[int]] = {}
        for region, own in held.items():
            xs, ys = [x for x, _ in own], [y for _, y in own]
            for x in range(min(xs), max(xs) + 1):
                for y in range(min(ys), max(ys) + 1):
                    claims.setdefault((x, y), []).append(region)
        areas = {site: regions[0] for site, regions in claims.items() if len(regions) == 1} | sites
    frontier = deque(areas)
    while frontier:
        x, y = site = frontier.popleft()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near not in areas and 0 <= near[0] <= width and 0 <= near[1] <= height:
                areas[near] = areas[site]
                frontier.append(near)
    return areas
