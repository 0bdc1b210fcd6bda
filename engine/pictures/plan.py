"""What can be worked out about a board's appearance in any medium: its extent, its axes and its regions' areas."""

import math
import re
from collections import deque
from dataclasses import dataclass
from functools import lru_cache

from linework.engine.core.bits import members
from linework.engine.core.board.model import Board

Site = tuple[int, int]


@dataclass(frozen=True)
class Plan:
    """Positions are in steps from the top left."""

    positions: tuple[tuple[float, float], ...]
    width: float
    height: float
    borders: dict[str, list[tuple[float, float]]]
    columns: dict[int, str]
    rows: dict[int, str]
    """The headings along the edges. Without them each point needs its name beside it."""
    region_of: dict[int, int]
    """Each point's region in the board's first family, by number."""
    areas: dict[Site, int]
    """On a square lattice, the region of each square, whether or not it has a point."""


@lru_cache(maxsize=16)
def plan_of(board: Board) -> Plan:
    left = min((point.x for point in board.points), default=0)
    top = min((point.y for point in board.points), default=0)
    step = _free_step(board) if board.lattice == "free" else 1
    positions = tuple(((point.x - left) / step, (point.y - top) / step) for point in board.points)
    borders = {name: [((x - left) / step, (y - top) / step) for x, y in line] for name, line in board.borders.items()}
    family = {} if board.cells else next(iter(board.regions.values()), {})
    region_of = {point: number for number, points in enumerate(family.values()) for point in members(points)}
    sites = {(round(x), round(y)): region_of.get(point, -1) for point, (x, y) in enumerate(positions)}
    return Plan(
        positions,
        max((x for x, _ in positions), default=0),
        max((y for _, y in positions), default=0),
        borders,
        *_headings(board, positions),
        region_of,
        region_areas(sites, boxed=True) if region_of and board.lattice == "square" else {},
    )


def _free_step(board: Board) -> float:
    """1, unless the points are so spread out that the picture would be nearly all emptiness."""
    xs, ys = [point.x for point in board.points], [point.y for point in board.points]
    return max(1, max(max(xs) - min(xs), max(ys) - min(ys)) / (4 * math.sqrt(len(xs))))


def _headings(board: Board, positions: tuple[tuple[float, float], ...]) -> tuple[dict[int, str], dict[int, str]]:
    """Column letters and row numbers, if every point's name is just those two."""
    columns: dict[int, str] = {}
    rows: dict[int, str] = {}
    if board.lattice != "square":
        return {}, {}
    for point, (x, y) in zip(board.points, positions, strict=True):
        name = re.fullmatch(r"([A-Za-z]{1,3})([0-9]{1,3})", point.name)
        if (
            not name
            or columns.setdefault(round(x), name[1]) != name[1]
            or rows.setdefault(round(y), name[2]) != name[2]
        ):
            return {}, {}
    return columns, rows


def region_areas(sites: dict[Site, int], boxed: bool) -> dict[Site, int]:
    """Spreads regions from the sites of their points over the whole rectangle of the grid.

    A board knows only which points a region holds. With `boxed`, an empty site inside just one region's bounding box
    joins it, which gives rectangles back their straight edges. Any other site joins the nearest.
    """
    if not sites:
        return {}
    width, height = max(x for x, _ in sites), max(y for _, y in sites)
    areas = dict(sites)
    if boxed:
        held: dict[int, list[Site]] = {}
        for site, region in sites.items():
            held.setdefault(region, []).append(site)
        claims: dict[Site, list[int]] = {}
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
