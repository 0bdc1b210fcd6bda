"""What lies under a board's links and points: regions, borders, cells with their layers, and the headings."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise

from linework.engine.core.board.model import Board
from linework.engine.pictures.board_frames import BoardFrame
from linework.engine.pictures.board_plan import corner_regions, plan_of
from linework.engine.pictures.page import GREY, RULE, Box, Page, middle
from linework.engine.pictures.palette import BORDER, GROUND, WHITE, Ink, Rgb, mix, toned
from linework.engine.pictures.plane import Xy, clipped, hatching, nearest_area, towards, within
from linework.engine.pictures.signs import Heat, colour_of, draw_sign, draw_tag, glyph_of, heat_colour

BORDER_TINT = mix(BORDER, WHITE, 0.55)
_TINTS: tuple[Rgb, ...] = ((253, 248, 232), (235, 244, 235), (251, 238, 235), (240, 238, 249), (243, 243, 240))
_BOUNDARY: Rgb = (188, 164, 100)
Patch = tuple[int, list[tuple[Xy, int | None]]]
"""A region's number and a polygon of it. With each corner goes the region beyond the edge that starts there."""


def _edge(frame: BoardFrame) -> Box:
    return Box(0, 0, frame.plan.width, frame.plan.height).inset(-frame.ground_margin)


def draw_regions(page: Page, frame: BoardFrame, tinted: bool) -> None:
    """Draws the ground, the regions of the first family, and the borders that run through them."""
    outline = frame.boxed(_edge(frame))
    with page.drawing("ground"):
        page.box(outline, GROUND, round=0 if frame.plan.region_of else frame.step * 0.2)
    _draw_patches(page, frame, patches(frame.board, _edge(frame)), tinted)
    with page.drawing("boundary"):
        if frame.plan.region_of:
            page.box(outline, None, _BOUNDARY if tinted else RULE, max(frame.lane * 0.175, 0.4))


def draw_cell_ground(page: Page, frame: BoardFrame, tinted: bool) -> None:
    """The same, for a board that is made of cells."""
    with page.drawing("ground"):  # the stroke closes the seams between the cells
        page.polygons([frame.corners(cell) for cell in range(len(frame.board.cells))], GROUND, GROUND, 0.1)
    _draw_patches(page, frame, _corner_patches(frame), tinted)
    sides = Counter(frozenset(side) for cell in frame.board.cells for side in combinations(cell.corners, 2))
    rim = [[frame.spots[end] for end in sorted(side)] for side, cells in sides.items() if cells == 1]
    with page.drawing("grid"):
        page.lines(rim, RULE, frame.step * 0.025)


def _corner_patches(frame: BoardFrame) -> list[Patch]:
    """Each corner of a cell gives its share of the cell to its own region."""
    board, positions = frame.board, frame.plan.positions
    region_of = corner_regions(board)
    found: list[Patch] = []
    for cell in board.cells if region_of else ():
        centre = frame.plan.at(cell.centre)
        for corner in cell.corners:
            one, other = (point for point in cell.corners if point != corner)
            spot, beyond = positions[corner], [region_of.get(point, -1) for point in (one, other)]
            halfway = [towards(spot, positions[point], 0.5) for point in (one, other)]
            polygon = [(spot, None), (halfway[0], beyond[0]), (centre, beyond[1]), (halfway[1], None)]
            found.append((region_of.get(corner, -1), polygon))
    return found


def _draw_patches(page: Page, frame: BoardFrame, found: list[Patch], tinted: bool) -> None:
    edges = list(_boundaries(found))
    neighbours: dict[int, list[int]] = {}
    for region, neighbour, _ in edges:
        neighbours.setdefault(region, []).append(neighbour)
    polygons: dict[int, list[list[Xy]]] = {}
    for region, polygon in found:
        polygons.setdefault(region, []).append([frame.place(corner) for corner, _ in polygon])
    tints = {-1: WHITE}
    with page.drawing("region"):
        for region in sorted(polygons) if tinted else ():
            near = {tints[neighbour] for neighbour in neighbours.get(region, ()) if neighbour in tints}
            tint = tints.setdefault(region, next((tint for tint in _TINTS if tint not in near), GROUND))
            page.polygons(polygons[region], tint, tint, 0.1)
    _draw_borders(page, frame)  # a border often runs along a boundary, and must not hide it
    colour, width = _BOUNDARY if tinted else RULE, max(frame.lane * 0.175, 0.4)
    with page.drawing("boundary"):
        page.lines([list(map(frame.place, edge)) for _, _, edge in edges], colour, width)


def _draw_borders(page: Page, frame: BoardFrame) -> None:
    edge = _edge(frame).inset(frame.border_width / 2)
    with page.drawing("border"):
        for area in frame.plan.waters:
            if shore := clipped(area, edge[:2], (edge.right, edge.bottom)):
                page.polygon(list(map(frame.place, shore)), BORDER_TINT, BORDER_TINT, frame.step * frame.border_width)
        for line in frame.plan.borders.values():
            stretches = [
                list(map(frame.place, stretch)) for stretch in within(line, edge[:2], (edge.right, edge.bottom))
            ]
            page.lines(stretches, BORDER_TINT, frame.step * frame.border_width)


def draw_headings(page: Page, frame: BoardFrame) -> None:
    with page.drawing("heading"):
        for heading, position in frame.headings():
            with page.small_print(spot := frame.place(position), 2.6):
                page.text(spot, heading, min(frame.step * 0.36, 3.4), GREY, anchor="middle")


def patches(board: Board, frame: Box) -> list[Patch]:
    """Polygons that cover the frame, each in one region. Region -1 is for points that are in none."""
    plan = plan_of(board)
    if not plan.region_of:
        return []
    regions = [plan.region_of.get(point, -1) for point in range(len(board.points))]
    if not plan.areas:
        spots = dict(zip(plan.positions, regions, strict=True))
        corners = frame[:2], (frame.right, frame.top), (frame.right, frame.bottom), (frame.left, frame.bottom)
        return [(region, nearest_area(spot, spots, corners)) for spot, region in spots.items()]
    areas = plan.areas
    sides = ((-0.5, -0.5, 0, -1), (0.5, -0.5, 1, 0), (0.5, 0.5, 0, 1), (-0.5, 0.5, -1, 0))
    return [
        (region, [((x + dx, y + dy), areas.get((x + across, y + down))) for dx, dy, across, down in sides])
        for (x, y), region in areas.items()
    ]


def _boundaries(found: Sequence[Patch]) -> Iterator[tuple[int, int, tuple[Xy, Xy]]]:
    """Each edge between two regions, once, after the numbers of those regions."""
    for region, polygon in found:
        for (corner, neighbour), (after, _) in pairwise([*polygon, polygon[0]]):
            if neighbour is not None and neighbour < region:
                yield region, neighbour, (corner, after)


def draw_cells(page: Page, frame: BoardFrame, on: Mapping[int, list[Ink]], heat: Heat) -> None:
    """Colours the cells. Their signs are drawn later, over the lines."""
    outlines = [frame.corners(cell) for cell in range(len(frame.board.cells))]
    has_tracks = frame.board.lattice.has_tracks
    for cell, corners in enumerate(outlines):
        if ("cells", cell) in heat:
            with page.drawing("heat", ("cells", cell)):
                page.polygon(corners, heat_colour(heat["cells", cell]))
        if cell in on:
            page.stamp(_colour_cell, tuple(corners), tuple(on[cell]), frame.step, cell, has_tracks)
    if has_tracks:
        with page.drawing("grid"):
            page.polygons(outlines, None, page.grid_colour(RULE), frame.step * 0.014)


def draw_cell_signs(page: Page, frame: BoardFrame, on: Mapping[int, list[Ink]]) -> None:
    has_tracks = frame.board.lattice.has_tracks
    for cell in sorted(on):
        page.stamp(_sign_cell, tuple(frame.corners(cell)), tuple(on[cell]), frame.step, cell, has_tracks)


def draw_cell(page: Page, corners: Sequence[Xy], layers: Sequence[Ink], step: float) -> None:
    """A cell that is on no board."""
    _colour_cell(page, corners, layers, step, None, False)
    _sign_cell(page, corners, layers, step, None, False)


def _fill_and_others(layers: Sequence[Ink]) -> tuple[Ink | None, list[Ink]]:
    fill = next((ink for ink in reversed(layers) if ink.layer.style == "fill"), None)
    return fill, [ink for ink in layers if ink.layer.style != "fill"][-3:]


def _colour_cell(
    page: Page, corners: Sequence[Xy], layers: Sequence[Ink], step: float, cell: int | None, has_tracks: bool
) -> None:
    fill, others = _fill_and_others(layers)
    if ink := fill or next((ink for ink in others if ink.colour), None):
        role = "hatching" if ink.layer.pattern == "hatched" else "cell"
        with page.drawing(role, None if cell is None else ("cells", cell), ink.layer.name):
            draw_tint(page, corners, ink, step, pale=has_tracks)


def _sign_cell(
    page: Page, corners: Sequence[Xy], layers: Sequence[Ink], step: float, cell: int | None, has_tracks: bool
) -> None:
    """A sign lies on the cell's own colour, or on a tag if that colour is another layer's."""
    element, (fill, others) = None if cell is None else ("cells", cell), _fill_and_others(layers)
    has_sign = fill and fill.layer.pattern != "hatched" and (glyph_of(fill) or fill.layer.icon)
    shown = [*([fill] if fill and has_sign else []), *others][-3:]
    for ink, spot in zip(shown, _sign_spots(corners, len(shown), has_tracks), strict=False):
        glyph, icon, colour = glyph_of(ink), ink.layer.icon, colour_of(ink)
        radius = step * (0.165 if len(shown) == 1 or has_tracks else 0.11)
        is_tag = ink is not fill and (len(shown) > 1 or bool(ink.layer.texts or fill) or bool(glyph) == bool(icon))
        with page.drawing("tag" if is_tag else "glyph", element, ink.layer.name), page.small_print(spot, 2):
            if is_tag:
                draw_tag(page, glyph, spot, radius, colour, icon)
            else:
                draw_sign(page, glyph, icon, spot, radius * 0.9, toned(colour, 0, 0.16))


def _sign_spots(corners: Sequence[Xy], count: int, has_tracks: bool) -> list[Xy]:
    centre = middle(corners)
    if has_tracks:  # they run through the middle, so the signs take the corners
        return [towards(centre, corner, 0.58) for corner in corners]
    # The first sign goes towards the tip, and the others along the level side.
    tip = max(corners, key=lambda corner: abs(corner[1] - centre[1]))
    spots = [towards(centre, corner, 0.27) for corner in (tip, *sorted(c for c in corners if c != tip))]
    return {1: [centre], 2: [towards(centre, tip, -0.12), towards(centre, tip, 0.27)]}.get(count, spots)


def draw_tint(page: Page, corners: Sequence[Xy], ink: Ink, step: float, *, pale: bool = False) -> None:
    """A fill covers its cell, or hatches it. Any other layer lays a tile with round corners in it."""
    colour, centre = colour_of(ink), middle(corners)
    if ink.layer.style != "fill":
        tint = mix(colour, WHITE, 0.74)
        page.polygon([towards(corner, centre, 0.25) for corner in corners], tint, tint, step * 0.09)
    elif ink.layer.pattern == "hatched":
        inner = [towards(corner, centre, 0.1) for corner in corners]
        page.lines(hatching(inner, step * 0.085), mix(toned(colour, 0.15, 0.4), WHITE, 0.6), step * 0.018)
    else:
        page.polygon(corners, mix(colour, WHITE, 0.76 if pale else 0.5))
