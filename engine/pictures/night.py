"""A board's colours on a dark screen. It is drawn for white paper, and a shape's role says how its colour changes."""

from colorsys import hls_to_rgb, rgb_to_hls

from linework.engine.pictures.palette import GROUND, Rgb, luminance, mix

NIGHT: Rgb = (27, 34, 48)
_REVERSED = {"ground", "region", "cell", "grid", "boundary", "border", "casing", "label-ground"}
_REVERSED |= {"label", "halo", "heading", "region-name", "point-name"}
_LIGHTENED = {"line": 0.24, "dashed": 0.2, "glyph": 0.42, "bead": 0.24}
"""The least luminance of each role that keeps its own colour."""


def by_night(role: str, colour: Rgb) -> Rgb:
    if role in _REVERSED or (role in _LIGHTENED and max(colour) < 90):
        return _reversed(colour)
    if role in _LIGHTENED:
        return _lightened(colour, _LIGHTENED[role])
    if role == "hatching":
        return mix(_reversed(colour), NIGHT, 0.1)
    return mix(colour, NIGHT, 0.18) if role == "spaces" else colour


def _lightened(colour: Rgb, least: float) -> Rgb:
    """The colour with at least this luminance. Mixing it with white would dull it."""
    hue, level, saturation = rgb_to_hls(*(part / 255 for part in colour))
    while luminance(colour) < least:
        level += 0.02
        red, green, blue = (round(255 * part) for part in hls_to_rgb(hue, level, saturation))
        colour = red, green, blue
    return colour


def _reversed(colour: Rgb) -> Rgb:
    """As much lighter than the night as the colour is darker than the paper, and of the same hue."""
    lacks = [paper - part for paper, part in zip(GROUND, colour, strict=True)]
    darkness = sum(lacks) / 3
    parts = (night + darkness * 0.95 + (darkness - lack) * 1.2 for night, lack in zip(NIGHT, lacks, strict=True))
    red, green, blue = (max(0, min(round(part), 255)) for part in parts)
    return red, green, blue
