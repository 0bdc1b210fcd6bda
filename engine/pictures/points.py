"""A board's points, and the layers on them."""

import math
from collections.abc import Mapping, Sequence

from linework.engine.core.board.model import Symbol
from linework.engine.pictures.captions import Taken
from linework.engine.pictures.frame import Frame
from linework.engine.pictures.page import INK, RULE, Page, around, polar
from linework.engine.pictures.palette import WHITE, Ink, Rgb
from linework.engine.pictures.signs import (
    Heat,
    colour_of,
    draw_glyph,
    draw_symbol,
    draw_tag,
    glyph_of,
    heat_colour,
    text_on,
)

ANY_SYMBOL = Symbol("?", "?")


def draw_points(page: Page, frame: Frame, on: Mapping[int, list[Ink]], heat: Heat) -> None:
    for point, details in enumerate(frame.board.points):
        if details.drawn or point in on:
            page.stamp(_draw_point, frame, point, tuple(on.get(point, ())), heat.get(("points", point)))


def _draw_body(page: Page, frame: Frame, point: int, scale: float, fill: Rgb, rim: Rgb | None = None) -> None:
    weight = frame.step * (0.012 if frame.triangular else 0.024)
    if frame.board.points[point].covers:
        page.box(frame.body(point).inset(frame.radius * (1 - scale)), fill, rim, weight, frame.radius * scale)
    else:
        page.disc(frame.spots[point], frame.radius * scale, fill, rim, weight)


def _draw_point(page: Page, frame: Frame, point: int, layers: Sequence[Ink], heat: float | None) -> None:
    board, spot, radius, element = frame.board, frame.spots[point], frame.radius, ("points", point)
    stand_in = next((ink for ink in reversed(layers) if ink.layer.style not in ("ring", "badge")), None)
    ground = heat_colour(heat) if heat is not None else colour_of(stand_in) if stand_in else WHITE
    rings = [ink for ink in layers if ink.layer.style == "ring"]
    for number, ink in reversed(list(enumerate(rings))):
        with page.drawing("ring", element, ink.layer.name):
            _draw_body(page, frame, point, 1.3 + 0.3 * number, colour_of(ink))
    layer = stand_in.layer.name if stand_in else ""
    with page.drawing("point", element, layer):
        _draw_body(page, frame, point, 1, ground, RULE if frame.triangular else INK)
    colour, symbol = text_on(ground), board.points[point].symbol
    with page.drawing("symbol", element, layer):
        if stand_in and glyph_of(stand_in):
            draw_glyph(page, glyph_of(stand_in), spot, radius * 0.66, colour)
        elif symbol is not None or board.symbols:
            draw_symbol(page, ANY_SYMBOL if symbol is None else board.symbols[symbol], spot, radius * 0.56, colour)
        elif frame.triangular:
            name = board.points[point].name
            page.text(spot, name, radius * 0.92, colour, bold=bool(rings), anchor="middle", room=radius * 1.75)


def draw_badges(page: Page, frame: Frame, on: Mapping[int, list[Ink]], taken: Taken) -> None:
    """Each goes round its point until it covers no name."""
    for point, layers in on.items():
        spot = frame.spots[point]
        reach = frame.radius * (1 + 0.3 * sum(ink.layer.style == "ring" for ink in layers))
        angle, size = -45.0, frame.radius * 0.56
        if frame.triangular:
            centre = frame.room.centre
            angle, size = math.degrees(math.atan2(spot[1] - centre[1], spot[0] - centre[0])), frame.radius * 0.8
            reach += size * 0.7
        for ink in (ink for ink in layers if ink.layer.style == "badge"):
            spots = (polar(spot, reach + size * 0.45, angle - turn) for turn in (0, 90, 270, 180, 45, 315, 135, 225))
            box = taken.take((around(at, size) for at in spots), but=frame.body(point))
            with page.drawing("tag", ("points", point), ink.layer.name):
                draw_tag(page, glyph_of(ink), box.centre, size, colour_of(ink))
