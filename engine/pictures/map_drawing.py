"""Draws a scene's board and layers on a page, from the ground up to the points and their badges."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from linework.engine.core.game.scene import Scene
from linework.engine.pictures.board_frames import BoardFrame, frame_of
from linework.engine.pictures.captions import Captions, Taken
from linework.engine.pictures.ground import draw_cell_ground, draw_cell_signs, draw_cells, draw_headings, draw_regions
from linework.engine.pictures.link_layers import draw_guides, draw_link_tags, draw_links
from linework.engine.pictures.page import GREY, Box, Page, around, polar
from linework.engine.pictures.palette import WHITE, Ink, Rgb, crossing_signs, inks, mix, stacked
from linework.engine.pictures.place_names import PlaceNames
from linework.engine.pictures.plane import towards
from linework.engine.pictures.sheet_marks import draw_arrows, draw_board_boxes
from linework.engine.pictures.signs import (
    ANY_SYMBOL,
    Heat,
    colour_of,
    draw_crossing,
    draw_icon,
    draw_sign,
    draw_symbol,
    draw_tag,
    glyph_of,
    heat_colour,
    tag_box,
    text_on,
)


@lru_cache(16)
def _captions(frame: BoardFrame) -> Captions:
    return PlaceNames(frame) if _has_bare_points(frame) else Captions(frame)


def _has_bare_points(frame: BoardFrame) -> bool:
    return not frame.marks_every_point and not frame.board.symbols


def draw_map(page: Page, scene: Scene, box: Box, heat: Heat | None = None) -> BoardFrame:
    """Draws the scene as large as the box allows, in its middle."""
    frame, on, heat = frame_of(scene.board, box), stacked(inks(scene)), heat or {}
    # Names take their places first, whatever is played, and letters then keep clear of them.
    captions = _captions(frame)
    taken = captions.taken.copy()
    page.stamp(draw_cell_ground if frame.board.lattice.has_own_cells else draw_regions, frame, not heat)
    draw_cells(page, frame, on["cells"], heat)
    _draw_crossings(page, frame, taken)
    draw_guides(page, frame, on["links"])
    if names_lie_under := isinstance(captions, PlaceNames):  # or they would hide the lines that are played
        page.stamp(captions.draw)
    tags = draw_links(page, frame, on["links"], heat)
    sheet_rows = [layer.sheet_row for layer in scene.layers if layer.sheet_row]
    draw_arrows(page, frame, sheet_rows, taken)
    for point in range(len(frame.spots)):
        if _is_marked(frame, point, on["points"].get(point, ())) or ("points", point) in heat:
            page.stamp(_draw_point, frame, point, tuple(on["points"].get(point, ())), heat.get(("points", point)))
    draw_cell_signs(page, frame, on["cells"])
    if not names_lie_under:
        page.stamp(captions.draw)
    draw_board_boxes(page, frame, sheet_rows, taken)
    _draw_badges(page, frame, on["points"], taken)
    draw_link_tags(page, frame, tags, taken)
    page.stamp(draw_headings, frame)
    _draw_tokens(page, frame, on["points"])
    if heat:  # a report on a heat map speaks of points by name
        draw_point_names(page, frame)
    return frame


def draw_point_names(page: Page, frame: BoardFrame) -> None:
    """Names the points of a board that leaves them bare. A screen shows type so small only on zooming."""
    size = frame.step * 0.125
    for point, (x, y) in enumerate(frame.spots) if _has_bare_points(frame) else ():
        with page.drawing("point-name", ("points", point)), page.small_print(at := (x, y + frame.step * 0.31), 1):
            page.text(at, frame.board.points[point].name, size, GREY, anchor="middle")


def _is_marked(frame: BoardFrame, point: int, layers: Sequence[Ink]) -> bool:
    details, styles = frame.board.points[point], {ink.layer.style for ink in layers}
    if frame.marks_every_point:
        return details.drawn or bool(styles - {"token"})
    return bool(styles - {"token", "badge"} or frame.board.symbols)


def _draw_crossings(page: Page, frame: BoardFrame, taken: Taken) -> None:
    radius = frame.line_width * 1.5
    for family, sign in crossing_signs(frame.board):
        for spot in (frame.on_page(crossing.at) for crossing in frame.board.marked_crossings[family]):
            taken.add(around(spot, radius / 2))
            with page.drawing("crossing"):
                draw_crossing(page, sign, spot, radius)


def _draw_body(page: Page, frame: BoardFrame, point: int, scale: float, fill: Rgb, rim: Rgb | None = None) -> None:
    weight = frame.step * frame.rim[1]
    if frame.board.points[point].covers:
        page.box(frame.body(point).inset(frame.radius * (1 - scale)), fill, rim, weight, frame.radius * scale)
    else:
        page.disc(frame.spots[point], frame.radius * scale, fill, rim, weight)


def _draw_point(page: Page, frame: BoardFrame, point: int, layers: Sequence[Ink], heat: float | None) -> None:
    board, spot, radius, element = frame.board, frame.spots[point], frame.radius, ("points", point)
    stand_in = next((ink for ink in reversed(layers) if ink.layer.style not in ("ring", "badge", "token")), None)
    ground = heat_colour(heat) if heat is not None else colour_of(stand_in) if stand_in else WHITE
    rings = [ink for ink in layers if ink.layer.style == "ring"]
    for number, ink in reversed(list(enumerate(rings))):
        with page.drawing("ring", element, ink.layer.name):
            _draw_body(page, frame, point, 1 + frame.ring * (number + 1), colour_of(ink))
    layer = stand_in.layer.name if stand_in else ""
    with page.drawing("point", element, layer):
        _draw_body(page, frame, point, 1, ground, frame.rim[0])
    colour, symbol = text_on(ground), board.points[point].symbol
    with page.drawing("symbol", element, layer):
        if stand_in and (glyph_of(stand_in) or stand_in.layer.icon):
            glyph, icon = glyph_of(stand_in), stand_in.layer.icon
            size = radius * (0.45 if glyph and icon else 0.62 if icon else 0.66)
            draw_sign(page, glyph, icon, spot, size, colour, _turn(frame, point, stand_in))
        elif symbol is not None or board.symbols:
            draw_symbol(page, ANY_SYMBOL if symbol is None else board.symbols[symbol], spot, radius * 0.56, colour)


def _turn(frame: BoardFrame, point: int, ink: Ink) -> float:
    """How many degrees clockwise a layer's icon is turned at this point."""
    outward = frame.outward(point) if ink.layer.turned else None
    return 0 if outward is None else outward + (90 if ink.layer.turned == "outward" else -90)


def _draw_tokens(page: Page, frame: BoardFrame, on: Mapping[int, list[Ink]]) -> None:
    """Tokens that share a point stand in a circle. One alone stands in the point, unless that would hide a sign."""
    for point, layers in on.items():
        if not (tokens := [ink for ink in layers if ink.layer.style == "token"]):
            continue
        is_marked = _is_marked(frame, point, layers)
        has_sign = frame.board.symbols or any(ink.layer.style == "glyph" for ink in layers)
        stands_aside = len(tokens) > 1 or (is_marked and bool(has_sign))
        rings = [colour_of(ink) for ink in layers if ink.layer.style == "ring"]
        size, covers = frame.radius * (0.85 if stands_aside else 1.2), is_marked and not stands_aside
        for number, ink in enumerate(tokens):
            reach = size * (1.75 if is_marked else 1.1) * stands_aside
            spot = polar(frame.spots[point], reach, 225 + 360 * number / len(tokens))
            with page.small_print(spot, 2.8):
                with page.drawing("halo", ("points", point), ink.layer.name):
                    page.disc(
                        spot,
                        size * (1.52 if covers else 1.15 if stands_aside else 1.35),
                        mix(colour_of(ink), WHITE, 0.5),
                    )
                if covers:  # the point shows as a rim round the token
                    with page.drawing("ring", ("points", point)):
                        page.disc(spot, size * 1.32, rings[-1] if rings else frame.rim[0])
                with page.drawing("tag", ("points", point), ink.layer.name):
                    draw_tag(page, glyph_of(ink), spot, size, colour_of(ink), ink.layer.icon)


def _draw_badges(page: Page, frame: BoardFrame, on: Mapping[int, list[Ink]], taken: Taken) -> None:
    """Puts each badge at the first place round its point where it covers no name."""
    for point, layers in on.items():
        for ink in (ink for ink in layers if ink.layer.style == "badge"):
            glyph, icon, colour = glyph_of(ink), ink.layer.icon, colour_of(ink)
            reach = frame.radius * (1 + frame.ring * sum(ink.layer.style == "ring" for ink in layers))
            angle, size = -45.0, frame.radius * (0.56 if frame.marks_every_point else 1.1)
            if frame.badges_outward and (outward := frame.outward(point)) is not None:
                angle, size = outward, frame.radius * (1.2 if glyph else 1.1)
                reach += size * 0.3 + abs(math.cos(math.radians(angle))) * size * 0.7 * bool(glyph and icon)
            turns = (0, 90, 270, 180, 45, 315, 135, 225)
            spots = (polar(frame.spots[point], reach + size * 0.45, angle - turn) for turn in turns)
            spot = taken.take((tag_box(glyph, icon, at, size) for at in spots), but=frame.body(point)).centre
            is_bare = icon and not glyph
            with page.drawing("glyph" if is_bare else "tag", ("points", point), ink.layer.name):
                if is_bare:
                    if not _is_marked(frame, point, layers):
                        page.disc(frame.spots[point], frame.radius * 0.3, colour)
                    draw_icon(page, icon, spot, size, colour, _turn(frame, point, ink))
                else:
                    with page.small_print(towards(spot, frame.spots[point], 0.5), 2.6):
                        draw_tag(page, glyph, spot, size, colour, icon)
