"""The part of a drawing that no move changes: headings, regions, borders, undrawn links and names."""

import math
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from linework.cli.terminal.drawing.canvas import Canvas, Spot, merged, places
from linework.cli.terminal.drawing.pens import Pens
from linework.cli.terminal.drawing.text_layouts import DOWN, UP, TextLayout, joined
from linework.engine.core.board.model import Board
from linework.engine.pictures.board_plan import corner_regions, region_areas
from linework.engine.pictures.palette import BORDER
from linework.engine.pictures.plane import spans_across

_THIN = {"-": "─", "/": "╱", "\\": "╲"}
_DASHED = {"-": "┄", "|": "┆"}
_BESIDE_RIM = 2
_JOINS = " │││─╯╮┤─╰╭├─┴┬┼"


@lru_cache(maxsize=16)
def backdrop(layout: TextLayout) -> Canvas:
    """The canvas is shared between drawings, so copy it before writing on it."""
    canvas, pens = Canvas(layout.width, layout.height), Pens(layout.look)
    if layout.roomy:
        for link in range(0, len(layout.board.links), 2):
            for spot, character in undrawn(layout, link).items():
                canvas.write(spot, merged(character, canvas.at(spot)), pens.fainter)
    if layout.staggered:
        _rim_and_regions(canvas, layout, pens)
    for spot, joins in _boundaries(layout).items():
        plain = ":" if joins & (UP | DOWN) else "." if spot[0] % 2 == layout.left % 2 else " "
        canvas.write(spot, layout.look.pick(_JOINS[joins], plain), pens.boundary)
    for line in (*layout.plan.borders.values(), *_ripples(layout)):
        for spot in _border_spots(layout, line):
            canvas.write(spot, pens.wave, pens.colour(BORDER))
    for x, heading in layout.plan.columns.items():
        canvas.write((layout.spot(x, 0)[0] - (len(heading) - 1) // 2, 0), heading, pens.faint)
    for y, heading in layout.plan.rows.items():
        canvas.write((layout.left - 3 - len(heading), layout.spot(0, y)[1]), heading, pens.faint)
    return canvas


def _rim_and_regions(canvas: Canvas, layout: TextLayout, pens: Pens) -> None:
    """On a triangular board, a boundary passes through the middle of each link that joins two regions."""
    board, region_of = layout.board, corner_regions(layout.board)
    beside: dict[int, set[int]] = {}
    for flank in board.flanks:
        beside.setdefault(flank.link & ~1, set()).add(flank.cell)
    for link in range(0, len(board.links), 2):
        if len(beside.get(link, ())) < 2:
            for spot, character in undrawn(layout, link).items():
                canvas.write(spot, character, pens.fainter)
        if region_of.get(board.links[link].start) != region_of.get(board.links[link].end):
            spots = [layout.middle("links", link), *(layout.middle("cells", cell) for cell in beside.get(link, ()))]
            for spot in spots:
                canvas.write(spot, layout.look.pick("∷", ":"), pens.boundary)


class Gap(NamedTuple):
    """Some empty columns at the left or right end of a row."""

    row: int
    is_left: bool
    width: int


@lru_cache(maxsize=16)
def corner_gaps(layout: TextLayout) -> list[Gap]:
    """The room outside a triangular board's rim: corner by corner, and row by row from the top or the bottom."""
    if not layout.staggered or layout.board.lattice.has_tracks:
        return []
    spots = [*layout.points, *(spot for link in range(0, len(layout.board.links), 2) for spot, _ in layout.path(link))]
    first, last = dict[int, int](), dict[int, int]()
    for column, row in sorted(spots):
        first.setdefault(row, column)
        last[row] = column
    depth = layout.height // 5
    return [
        Gap(row, is_left, (first[row] if is_left else layout.width - 2 - last[row]) - _BESIDE_RIM)
        for corner in (range(depth), range(layout.height - 1, layout.height - depth - 1, -1))
        for is_left in (True, False)
        for row in corner
        if row in first
    ]


@lru_cache(maxsize=16)
def links_at(board: Board) -> dict[int, list[int]]:
    """The links at each point, by their even numbers."""
    found: dict[int, list[int]] = {}
    for number, link in enumerate(board.links):
        found.setdefault(link.start, []).append(number & ~1)
    return found


@lru_cache(maxsize=16)
def shared_spots(layout: TextLayout) -> set[Spot]:
    """Where a tag would not show which link it belongs to, on a board whose links may all have one."""
    if not layout.named_in_place:
        return set()
    uses = Counter(spot for link in range(0, len(layout.board.links), 2) for spot, _ in layout.path(link))
    return {spot for spot, count in uses.items() if count > 1}


def undrawn(layout: TextLayout, link: int) -> dict[Spot, str]:
    """A link in characters that cannot be taken for a drawn line."""
    look = layout.look
    if layout.staggered and not look.ascii:
        return {spot: _THIN[way] for spot, way in layout.path(link)}
    if look.ascii and layout.named_in_place:
        return {spot: "." for spot, _ in layout.path(link)}
    if look.ascii and layout.plan.region_of:  # the dots are needed for the regions' boundaries
        ways = dict(layout.path(link))
        return {spot: "-" if ways[spot] == "-" else "'" for spot in dotted(layout, link)}
    if look.ascii or not (look.colour or layout.named_in_place):
        return dict.fromkeys(dotted(layout, link), look.pick("·", "."))
    return layout.smooth(link, thick=False) or {spot: _DASHED[way] for spot, way in layout.path(link)}


def dotted(layout: TextLayout, link: int) -> list[Spot]:
    """A link's spots, thinned out where it runs level, so that dots are evenly spaced whichever way it runs."""
    path = layout.path(link)
    if layout.staggered and path[0][1] == "-":
        return [spot for spot, _ in path[2:-2:2]]
    return [spot for step, (spot, way) in enumerate(path) if way != "-" or step % 2]


def _boundaries(layout: TextLayout) -> dict[Spot, int]:
    """The spots between regions, each with the directions in which the boundary goes on."""
    if not layout.plan.region_of:
        return {}
    across, down = (layout.across, layout.down) if layout.plan.areas else (4, 2)
    sites = {
        (round((column - layout.left) / across), round((row - layout.top) / down)): layout.plan.region_of.get(point, -1)
        for point, (column, row) in enumerate(layout.points)
    }
    areas = layout.plan.areas or region_areas(sites, boxed=False)
    edges = []
    for (x, y), region in areas.items():
        right, bottom = layout.left + x * across + across // 2, layout.top + y * down + down // 2
        if areas.get((x + 1, y), region) != region:
            edges.append(((right, bottom - down), (right, bottom)))
        if areas.get((x, y + 1), region) != region:
            edges.append(((right - across, bottom), (right, bottom)))
    return {spot: ways for spot, ways in joined(edges).items() if spot[0] >= layout.left - 1 and spot[1] >= layout.top}


def _ripples(layout: TextLayout) -> list[list[tuple[float, float]]]:
    """Level lines that fill the borders' areas, one for each row of text."""
    plan = layout.plan
    levels = [row / layout.rows_a_step for row in range(round(plan.height * layout.rows_a_step) + 1)]
    spans = ((y, *span) for area in plan.waters for y in levels for span in spans_across(area, y))
    inside = ((y, max(left, -0.5), min(right, plan.width + 0.5)) for y, left, right in spans)
    return [[(left, y), (right, y)] for y, left, right in inside if left < right]


def _border_spots(layout: TextLayout, line: list[tuple[float, float]]) -> list[Spot]:
    found: list[Spot] = []
    for (x, y), (next_x, next_y) in pairwise(line):
        across, down = abs(next_x - x) * layout.columns_a_step, abs(next_y - y) * layout.rows_a_step
        steps = min(5000, math.ceil(max(across, down))) or 1
        found += (
            layout.spot(x + (next_x - x) * step / steps, y + (next_y - y) * step / steps) for step in range(steps + 1)
        )
    return [(column, row) for column, row in found if column >= layout.left - 2 and row >= layout.top]


@lru_cache(maxsize=16)
def name_spots(layout: TextLayout) -> list[Spot]:
    """Where each name starts, on a board without headings: beside its point, over as little as can be."""
    paths = [layout.path(link) for link in range(0, len(layout.board.links), 2)]
    costs = {spot: 1 + 8 // len(path) ** 2 for path in paths for spot, _ in path}  # a short link has none to spare
    costs |= {spot: costs.get(spot, 0) + 1 for spot in _boundaries(layout)}
    costs |= {(column + shift, row): 100 for column, row in layout.points for shift in (-1, 0, 1)}
    found = []
    for (column, row), name in zip(layout.points, layout.names, strict=True):
        length = len(places(name))
        middle, before = column - (length - 1) // 2, column - length
        starts = [(middle, row + 1), (middle, row - 1), (column + 2, row), (before - 1, row)]
        starts[1:1] = [(middle - 1, row + 1), (middle + 1, row + 1)]
        starts += [(column + 1, row - 1), (column + 1, row + 1), (before, row - 1), (before, row + 1)]
        choices = [
            [(left + shift, top) for shift in range(length)]
            for left, top in starts
            if 0 <= left <= layout.width - length and 0 <= top < layout.height
        ]
        # Names that all lie the same way are easier to pair with their points, so the earlier places are favoured.
        ranked = [(2 * rank + sum(costs.get(spot, 0) for spot in spots), spots) for rank, spots in enumerate(choices)]
        best = min(ranked, default=(0, []))[1] or [(column, row)]
        found.append(best[0])
        costs |= {(best[0][0] + shift, best[0][1]): 30 for shift in (-1, length)} | dict.fromkeys(best, 100)
    return found
