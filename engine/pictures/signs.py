"""The small things that maps, legends and cards share: symbols, icons, tags and the colours of a heat map."""

import math
from collections.abc import Mapping

from linework.engine.core.board.icons import icon_outlines
from linework.engine.core.board.model import Symbol
from linework.engine.pictures.fonts import printable, text_width
from linework.engine.pictures.page import INK, Box, Page, polar
from linework.engine.pictures.palette import CROSSING, GROUND, WHITE, Ink, Rgb, contrasting, mix, toned
from linework.engine.pictures.plane import Xy

Heat = Mapping[tuple[str, int], float]
ANY_SYMBOL = Symbol("?", "?")

# Corners, the angle of the first, and the radius that makes each shape look as large as the others.
_POLYGONS = {
    "triangle": (3, -90, 1.2),
    "square": (4, 45, 1.16),
    "pentagon": (5, -90, 1.1),
    "diamond": (4, 0, 1.2),
    "hexagon": (6, 0, 1.06),
}
_IN_A_TAG = 0.8
_HEAT: tuple[Rgb, ...] = ((255, 247, 214), (254, 204, 102), (244, 122, 60), (200, 40, 55), (104, 14, 66))


def draw_symbol(page: Page, symbol: Symbol, centre: Xy, radius: float, colour: Rgb) -> None:
    if symbol.shape == "circle":
        page.disc(centre, radius * 0.92, colour)
    elif symbol.shape in _POLYGONS:
        corners, first, scale = _POLYGONS[symbol.shape]
        page.polygon([polar(centre, radius * scale, first + 360 * k / corners) for k in range(corners)], colour)
    elif symbol.shape == "star":
        page.polygon([polar(centre, radius * (0.55 if k % 2 else 1.25), 36 * k - 90) for k in range(10)], colour)
    elif symbol.shape == "cross":
        arm = ((1.1, -20), (1.1, 20), (0.53, 45))
        page.polygon([polar(centre, radius * r, 90 * k + angle) for k in range(4) for r, angle in arm], colour)
    else:
        draw_glyph(page, printable(symbol.glyph, symbol.ascii), centre, radius * 1.15, colour)


def draw_crossing(page: Page, sign: Symbol, centre: Xy, radius: float) -> None:
    """A plate for lines to pass over. It has no disc round it, so that it is not taken for a point."""
    draw_symbol(page, sign, centre, radius, CROSSING)
    draw_symbol(page, sign, centre, radius * 0.78, mix(CROSSING, WHITE, 0.75))


def draw_glyph(page: Page, glyph: str, centre: Xy, radius: float, colour: Rgb) -> None:
    # Small letters and signs sit lower than capitals.
    rise = 0.14 * radius if glyph and all(letter in "acegmnopqrsuvwxyz" for letter in glyph) else 0
    page.text((centre[0], centre[1] - rise), glyph, radius * 1.7, colour, bold=True, anchor="middle", room=radius * 2.2)


def draw_icon(page: Page, icon: str, centre: Xy, radius: float, colour: Rgb, degrees: float = 0) -> None:
    """The icon in a square that reaches `radius` from the centre, turned clockwise."""
    cos, sin = polar((0, 0), radius, degrees)

    def placed(x: float, y: float) -> Xy:
        return centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos

    page.polygons([[placed(*corner) for corner in outline] for outline in icon_outlines(icon)], colour)


def draw_sign(page: Page, glyph: str, icon: str, centre: Xy, radius: float, colour: Rgb, degrees: float = 0) -> None:
    """A glyph, an icon, or the two side by side."""
    if icon and glyph:
        shift = _extra_width(glyph, radius) / 2
        draw_icon(page, icon, (centre[0] - shift, centre[1]), radius * 0.72, colour)
        draw_glyph(page, glyph, (centre[0] + radius * 0.84, centre[1]), radius, colour)
    elif icon:
        draw_icon(page, icon, centre, radius, colour, degrees)
    else:
        draw_glyph(page, glyph, centre, radius, colour)


def _extra_width(glyph: str, radius: float) -> float:
    """What a glyph adds to the width of an icon."""
    return min(text_width(glyph, radius * 1.7, bold=True), radius * 2.2) + radius * 0.24


def tag_box(glyph: str, icon: str, centre: Xy, radius: float) -> Box:
    width = 2 * radius + (_extra_width(glyph, radius * _IN_A_TAG) if glyph and icon else 0)
    return Box(centre[0] - width / 2, centre[1] - radius, width, 2 * radius)


def draw_tag(page: Page, glyph: str, centre: Xy, radius: float, colour: Rgb, icon: str = "") -> None:
    """A sign on a coloured disc, which is drawn out sideways if it holds both an icon and a glyph."""
    if glyph and icon:
        page.box(tag_box(glyph, icon, centre, radius), colour, GROUND, radius * 0.16, radius)
    else:
        page.disc(centre, radius, colour, GROUND, radius * 0.16)
    draw_sign(page, glyph, icon, centre, radius * (_IN_A_TAG if glyph else 0.6), text_on(colour))


def text_on(colour: Rgb) -> Rgb:
    return WHITE if contrasting(mix(colour, INK, 0.25)) == WHITE else INK


def colour_of(ink: Ink) -> Rgb:
    """The layer's colour, dark enough to show on paper."""
    return toned(ink.colour, 0, 0.55) if ink.colour else INK


def glyph_of(ink: Ink) -> str:
    """Empty if the layer's icon takes its place."""
    layer = ink.layer
    return "" if layer.icon and not (layer.keeps_glyph or layer.texts) else printable(ink.tag, layer.ascii)


def heat_colour(heat: float) -> Rgb:
    place = (0 if math.isnan(heat) else max(0, min(heat, 1))) * (len(_HEAT) - 1)
    step = min(int(place), len(_HEAT) - 2)
    return mix(_HEAT[step], _HEAT[step + 1], place - step)
