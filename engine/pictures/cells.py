"""A board's cells, and the layers on them."""

from collections.abc import Mapping, Sequence

from linework.engine.pictures.frame import Frame
from linework.engine.pictures.ground import GROUND
from linework.engine.pictures.nearest import Xy, towards
from linework.engine.pictures.page import GREY, INK, Page, middle
from linework.engine.pictures.palette import WHITE, Ink, mix, toned
from linework.engine.pictures.signs import Heat, colour_of, draw_glyph, draw_tag, glyph_of, heat_colour


def draw_cells(page: Page, frame: Frame, on: Mapping[int, list[Ink]], heat: Heat) -> None:
    outlines = [frame.corners(cell) for cell in range(len(frame.board.cells))]
    if frame.triangular:
        with page.drawing("ground"):
            page.polygons(outlines, GROUND, GROUND, 0.1)
    elif frame.sheet:
        with page.drawing("ground"):
            page.polygons(outlines, GROUND)
    for cell, corners in enumerate(outlines):
        if ("cells", cell) in heat:
            with page.drawing("heat", ("cells", cell)):
                page.polygon(corners, heat_colour(heat["cells", cell]))
        if cell in on:
            draw_cell(page, corners, on[cell], frame.step, cell, tracks=frame.sheet)
    if frame.sheet:
        with page.drawing("grid"):
            page.polygons(outlines, None, GREY, frame.step * 0.012)


def draw_cell(
    page: Page,
    corners: Sequence[Xy],
    layers: Sequence[Ink],
    step: float,
    cell: int | None = None,
    *,
    tracks: bool = False,
) -> None:
    """A fill colours the cell. Other layers tint an unfilled cell, and put their glyphs beside the fill's."""
    element = None if cell is None else ("cells", cell)
    fill = next((ink for ink in reversed(layers) if ink.layer.style == "fill"), None)
    others = [ink for ink in layers if ink.layer.style != "fill"][-3:]
    if ground := fill or next((ink for ink in others if ink.colour), None):
        with page.drawing("cell", element, ground.layer.name):
            page.polygon(corners, mix(colour_of(ground), WHITE, 0.5 if fill and not tracks else 0.72))
    shown = [ink for ink in ([fill] if fill else []) + others if glyph_of(ink) or ink is not fill][-3:]
    centre = middle(corners)
    # The first glyph goes towards the tip, and the others along the level side.
    tip = max(corners, key=lambda corner: abs(corner[1] - centre[1]))
    spots = [towards(centre, corner, 0.27) for corner in (tip, *sorted(c for c in corners if c != tip))]
    spots = {1: [centre], 2: [towards(centre, tip, -0.12), towards(centre, tip, 0.27)]}.get(len(shown), spots)
    if tracks:  # they run through the middle, so the glyphs take the corners
        spots = [towards(centre, corner, 0.58) for corner in corners]
    for ink, spot in zip(shown, spots, strict=False):
        radius = step * (0.15 if (len(shown) == 1 and not fill) or tracks else 0.1)
        is_tag = ink is not fill and (len(shown) > 1 or not glyph_of(ink))
        with page.drawing("tag" if is_tag else "glyph", element, ink.layer.name):
            if is_tag:
                draw_tag(page, glyph_of(ink), spot, radius * 1.1, colour_of(ink))
            elif ink is fill:
                draw_glyph(page, glyph_of(ink), spot, radius * 0.95, INK)
            else:
                draw_glyph(page, glyph_of(ink), spot, radius, toned(colour_of(ink), 0, 0.16))
