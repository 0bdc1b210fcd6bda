"""What lies under a board: regions, borders, and the headings along its edges."""

from linework.engine.pictures import areas
from linework.engine.pictures.frame import Frame, is_measured
from linework.engine.pictures.nearest import Xy
from linework.engine.pictures.page import GREY, RULE, Box, Page
from linework.engine.pictures.palette import BORDER, WHITE, Rgb, mix

BORDER_TINT = mix(BORDER, WHITE, 0.55)
GROUND: Rgb = (251, 250, 246)
_TINTS: tuple[Rgb, ...] = ((253, 248, 232), (235, 244, 235), (251, 238, 235), (240, 238, 249), (243, 243, 240))
_BOUNDARY: Rgb = (188, 164, 100)


def _edge(frame: Frame) -> Box:
    spare = 0.5 if frame.board.lattice == "square" else 0.38 if is_measured(frame.board) else 0.6
    return Box(0, 0, frame.plan.width, frame.plan.height).inset(-spare)


def draw_regions(page: Page, frame: Frame, tinted: bool) -> None:
    """With the borders that run through them."""
    outline = frame.boxed(_edge(frame))
    with page.drawing("ground"):
        page.box(outline, GROUND)
    patches = areas.patches(frame.board, _edge(frame))
    edges = list(areas.boundaries(patches))
    neighbours: dict[int, list[int]] = {}
    for region, neighbour, _ in edges:
        neighbours.setdefault(region, []).append(neighbour)
    polygons: dict[int, list[list[Xy]]] = {}
    for region, polygon in patches:
        polygons.setdefault(region, []).append([frame.place(corner) for corner, _ in polygon])
    tints = {-1: WHITE}
    with page.drawing("region"):
        for region in sorted(polygons) if tinted else ():
            near = {tints[neighbour] for neighbour in neighbours.get(region, ()) if neighbour in tints}
            tint = tints.setdefault(region, next((tint for tint in _TINTS if tint not in near), GROUND))
            page.polygons(polygons[region], tint, tint, 0.1)
    draw_borders(page, frame)  # a border often runs along a boundary, and must not hide it
    colour, width = _BOUNDARY if tinted else RULE, max(frame.lane * 0.175, 0.4)
    with page.drawing("boundary"):
        page.lines([list(map(frame.place, edge)) for _, _, edge in edges], colour, width)
        page.box(outline, None, colour, width)


def draw_borders(page: Page, frame: Frame) -> None:
    with page.drawing("border"):
        for line in frame.plan.borders.values():
            stretches = [list(map(frame.place, stretch)) for stretch in areas.within(line, _edge(frame).inset(0.11))]
            page.lines(stretches, BORDER_TINT, frame.step * 0.22)


def _draw_sheet_headings(page: Page, frame: Frame, size: float) -> None:
    """A cell is named by its column's letters and its row's number. Staggered rows take the first row's columns."""
    columns: dict[str, float] = {}
    rows: dict[str, float] = {}
    for cell in frame.board.cells:
        x, y = frame.plan.at(cell.centre)
        columns.setdefault(letters := cell.name.rstrip("0123456789"), x)
        rows[cell.name.removeprefix(letters)] = y
    for heading, x in columns.items():
        page.text(frame.place((x, -0.34)), heading, size, GREY, anchor="middle")
    for heading, y in rows.items():
        page.text(frame.place((-0.34, y)), heading, size, GREY, anchor="middle")


def draw_headings(page: Page, frame: Frame) -> None:
    size = min(frame.step * 0.36, 3.4)
    with page.drawing("heading"):
        if frame.sheet:
            _draw_sheet_headings(page, frame, size)
        for x, heading in frame.plan.columns.items():
            page.text(frame.place((x, -0.73)), heading, size, GREY, anchor="middle")
        for y, heading in frame.plan.rows.items():
            page.text(frame.place((-0.75, y)), heading, size, GREY, anchor="middle")
