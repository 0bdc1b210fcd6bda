"""The colour and tag of each layer, with the defaults that pictures and the terminal share."""

import json
import re
from collections.abc import Sequence
from colorsys import hls_to_rgb, hsv_to_rgb
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle
from pathlib import Path

from linework.engine.core.board.model import Board, Symbol
from linework.engine.core.game.scene import Layer, Scene

Rgb = tuple[int, int, int]

WHITE: Rgb = (255, 255, 255)
BLACK: Rgb = (0, 0, 0)
GROUND: Rgb = (251, 250, 246)
BORDER: Rgb = (74, 163, 223)
CROSSING: Rgb = (176, 112, 48)
DEFAULT_COLOURS: tuple[Rgb, ...] = (
    (229, 72, 77),  # red
    (62, 142, 247),  # blue
    (48, 164, 108),  # green
    (217, 164, 0),  # gold
    (157, 91, 210),  # violet
    (18, 165, 176),  # teal
    (239, 108, 26),  # orange
    (229, 96, 168),  # pink
    (141, 110, 99),  # brown
)
_CROSSING_SIGNS = (
    Symbol("◇", "%", "diamond"),
    Symbol("□", "#", "square"),
    Symbol("⬡", "&", "hexagon"),
    Symbol("△", "^", "triangle"),
)


@dataclass(frozen=True)
class Ink:
    """A layer with the defaults of its look filled in.

    Without a `colour` it is drawn like ordinary text. `tag` is a letter that tells lines apart where colour cannot.
    """

    layer: Layer
    colour: Rgb | None
    tag: str
    border: str
    """The layer's border, if the map draws it."""
    pattern: int = 0
    """Which of the dashed layers it is, to tell them apart without colour."""


@lru_cache(maxsize=512)
def parse_colour(text: str) -> Rgb | None:
    """Reads #rgb, #rrggbb or a CSS colour such as `teal`. Anything else gives None."""
    text = re.sub(r"[\s_-]", "", text).lower()
    parts: Sequence[float] | None
    if re.fullmatch(r"#([0-9a-f]{6}|[0-9a-f]{8})", text):
        parts = bytes.fromhex(text[1:7])
    elif re.fullmatch(r"#[0-9a-f]{3,4}", text):
        parts = [17 * int(digit, 16) for digit in text[1:4]]
    elif call := re.fullmatch(r"(rgb|hsl|hsv|hsb)a?\(((?:\d{1,9}(?:\.\d*)?%?[,)]){3,4})", text):
        parts = _from_function(call[1], re.split("[,)]", call[2])[:3])
    else:
        parts = json.loads(Path(__file__).with_name("css_colours.json").read_bytes()).get(text) if text else None
    if parts is None:
        return None
    red, green, blue = (max(0, min(round(part), 255)) for part in parts)
    return red, green, blue


def _from_function(name: str, values: list[str]) -> list[float]:
    numbers = [float(value.rstrip("%")) for value in values]
    if name == "rgb":
        return [number * 2.55 if "%" in value else number for number, value in zip(numbers, values, strict=True)]
    hue, saturation, level = numbers[0] / 360, numbers[1] / 100, numbers[2] / 100
    shares = hls_to_rgb(hue, level, saturation) if name == "hsl" else hsv_to_rgb(hue, saturation, level)
    return [255 * share for share in shares]


def hex_of(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mix(colour: Rgb, other: Rgb, share: float) -> Rgb:
    """The colour moved a share of the way towards the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def luminance(colour: Rgb) -> float:
    red, green, blue = (float((part / 255) ** 2.2) for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=512)
def toned(colour: Rgb, darkest: float, lightest: float) -> Rgb:
    """The colour, lightened or darkened until its luminance lies between the two bounds."""
    towards = WHITE if luminance(colour) < darkest else BLACK
    shades = (mix(colour, towards, step / 50) for step in range(51))
    return next((shade for shade in shades if darkest <= luminance(shade) <= lightest), colour)


def contrasting(colour: Rgb) -> Rgb:
    """Black or white, for text on this colour."""
    return BLACK if luminance(colour) > 0.2 else WHITE


def is_line(layer: Layer) -> bool:
    return layer.on == "links" and layer.style not in ("dashed", "spaces", "badge", "glyph")


def is_badge(layer: Layer) -> bool:
    """Whether it puts one sign on the middle of a link."""
    return layer.on == "links" and layer.style in ("badge", "glyph")


def inks(scene: Scene) -> list[Ink]:
    """Each layer with its defaults filled in. They depend on the order of the layers, never on their members."""
    given = [parse_colour(each.colour) for each in scene.layers]
    spare = cycle([colour for colour in DEFAULT_COLOURS if colour not in given] or DEFAULT_COLOURS)
    needs_tags = sum(is_line(layer) and layer.style != "rail" for layer in scene.layers) > 1
    taken = {layer.glyph for layer in scene.layers if is_line(layer)}
    found: list[Ink] = []
    for layer, colour in zip(scene.layers, given, strict=True):
        tag, border = layer.glyph, layer.border if layer.border in scene.board.borders | scene.board.banks else ""
        if is_line(layer) and needs_tags and not tag and not layer.beside and not layer.icon:
            choices = (layer.label or layer.name).lower() + "123456789abcdefghijklmnopqrstuvwxyz"
            tag = next((letter for letter in choices if letter.isalnum() and letter not in taken), "?")
            taken.add(tag)
        if layer.style == "token" and not tag:
            tag = str(1 + sum(ink.layer.style == "token" for ink in found))
        if colour is None and (layer.on == "links" or layer.style in ("fill", "token")):
            colour = BORDER if border else next(spare)
        pattern = sum(ink.layer.style == "dashed" for ink in found) if layer.style == "dashed" else 0
        found.append(Ink(layer, colour, tag, border, pattern))
    return found


def crossing_signs(board: Board) -> list[tuple[str, Symbol]]:
    """Each family of the map's crossings that has any, with its sign."""
    families = [family for family, crossings in board.marked_crossings.items() if crossings]
    return list(zip(families, _CROSSING_SIGNS, strict=False))


def labelled(scene: Scene) -> list[Ink]:
    """The layers for a legend: those with a label and something to show. Of two alike, the upper one."""
    shown = (_by_member(ink)[0][1] for ink in inks(scene) if ink.layer.label and ink.layer.members)
    return list({(ink.layer.label, ink.colour, ink.tag): ink for ink in shown}.values())


def stacked(layers: list[Ink]) -> dict[str, dict[int, list[Ink]]]:
    """The layers on each point, link and cell, lowest first. A link is filed under its even direction."""
    on: dict[str, dict[int, list[Ink]]] = {"points": {}, "links": {}, "cells": {}}
    for ink in layers:
        kind = ink.layer.on
        once = {(member & ~1 if kind == "links" else member, own.tag): own for member, own in _by_member(ink)}
        for (member, _), own in once.items():
            on[kind].setdefault(member, []).append(own)
    return on


def _by_member(ink: Ink) -> list[tuple[int, Ink]]:
    """Each member of a layer with its ink. If the layer has texts, the ink's tag is that member's text."""
    own = [replace(ink, tag=text) for text in ink.layer.texts] or [ink]
    return list(zip(ink.layer.members, cycle(own)))
