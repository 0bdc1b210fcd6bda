"""The characters and styles that boards are drawn with, and the legend that explains them."""

from dataclasses import replace

from rich.text import Text

from linework.cli.terminal.drawing.canvas import clipped
from linework.cli.terminal.drawing.look import Look, safe
from linework.engine.core.board.lattices import TriangularLattice
from linework.engine.core.board.model import Board
from linework.engine.core.game.scene import Scene
from linework.engine.pictures.palette import (
    BORDER,
    CROSSING,
    Ink,
    Rgb,
    contrasting,
    crossing_signs,
    hex_of,
    is_badge,
    is_line,
    labelled,
    luminance,
    toned,
)

# Between these luminances a colour has a contrast of about 3 or more with both black and white.
_DARKEST, _LIGHTEST = 0.13, 0.32
_DARK_INK, _MOST_TINT_OF_INK = 0.08, 32
_WIDEST_TEXT = 3
_STROKES = {"-": "━", "|": "┃", "/": "╱", "\\": "╲", "X": "╳", "+": "╋", "=": "═", "H": "║"}
_STEEP_STROKES = {"/": "▞", "\\": "▚"}
_ASCII_STROKES = {"-": "=", "=": "#", "H": "#"}


class Pens:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.faint = "#808080" if look.colour else "dim"
        self.fainter = "dim #808080" if look.colour else "dim"
        self.boundary = self.colour((150, 128, 84)) or "dim"
        self.shade = look.pick("░", " ")
        self.wave = look.pick("≈", "~")
        self.offer = look.pick("•", "*")
        self.offered = self.strong((0, 170, 170))
        self.chosen = self.strong((255, 110, 0))
        self.choice = look.pick("◈", "@")
        self.hub = look.pick("●", "O")
        self.token_rim = "▐▌" if look.colour and not look.ascii else "<>"
        self.target = look.pick("»«", "><")

    def colour(self, colour: Rgb | None) -> str:
        return hex_of(toned(colour, _DARKEST, _LIGHTEST)) if colour and self.look.colour else ""

    def strong(self, colour: Rgb | None) -> str:
        return f"bold {self.colour(colour)}"

    def filled(self, colour: Rgb | None) -> str:
        if not (colour and self.look.colour):
            return "bold"
        ground = toned(colour, _DARKEST, _LIGHTEST)
        return f"{hex_of(contrasting(ground))} on {hex_of(ground)}"

    def sign(self, text: str, colour: Rgb | None) -> str:
        """A letter gets a ground, so as not to be taken for a line's tag. A sign in dark ink takes the terminal's."""
        if colour and luminance(colour) < _DARK_INK and max(colour) - min(colour) < _MOST_TINT_OF_INK:
            colour = None
        return self.filled(colour) if text.isalnum() else self.strong(colour)

    def stroke(self, way: str, steep: bool = False) -> str:
        """One character of a drawn line. X and + are crossings; = and H are lines side by side."""
        if self.look.ascii:
            return _ASCII_STROKES.get(way, way)
        return _STEEP_STROKES[way] if steep and way in _STEEP_STROKES else _STROKES[way]

    def arrowhead(self, across: float, down: float) -> str:
        """The one that points most nearly this way, given in columns and rows."""
        way = (across > 0) if abs(across) > 2 * abs(down) else 2 + (down > 0)
        return self.look.pick("◀▶▲▼", "<>^v")[way]

    def track(self, way: str, rail: bool) -> str:
        """One character of a road, or of a rail, which is a double line."""
        return self.stroke({"-": "=", "|": "H"}.get(way, way) if rail else way)

    def glyph(self, ink: Ink, width: int = 2) -> str:
        """A layer's text or glyph, or the default for its style."""
        if ink.layer.texts:
            return self._written(ink.tag)
        if text := self._fitted(ink.tag, ink.layer.ascii, width):
            return text
        if ink.layer.style == "badge":
            return "*"
        if ink.layer.on == "cells" and (ink.layer.style != "fill" or self.look.ascii or not self.look.colour):
            return self._fitted(ink.layer.label or ink.layer.name, "", 2)[:1]
        return ""

    def dash(self, ink: Ink) -> str:
        """The character that a dashed link is made of."""
        return self.glyph(ink, 1) or self.look.pick("∘", ",")

    def symbol(self, board: Board, name: str | None) -> str:
        """The character of a point's symbol."""
        if name is None:
            return self.look.pick("◎", "?") if board.symbols else self.look.pick("○", "o")
        symbol = board.symbols[name]
        return self._fitted(symbol.glyph, symbol.ascii, 2) or "?"

    def _written(self, text: str) -> str:
        """A text that is cut short says so, or else 1234 would be read as 123."""
        text = " ".join(safe(text, self.look).split())
        return (
            text if clipped(text, _WIDEST_TEXT) == text else clipped(text, _WIDEST_TEXT - 1) + self.look.pick("…", "~")
        )

    def _fitted(self, glyph: str, fallback: str, width: int) -> str:
        return clipped(safe(self.look.pick(glyph or fallback, fallback), self.look).strip(), width)


def with_icons_spelt(layers: list[Ink]) -> list[Ink]:
    """Where a picture has an icon beside a glyph, text has the glyph that the same icon replaces in another layer."""
    replaced = {ink.layer.icon: ink.layer for ink in layers if ink.layer.icon and not ink.layer.keeps_glyph}

    def spelt(ink: Ink) -> Ink:
        if not (ink.layer.keeps_glyph and (other := replaced.get(ink.layer.icon))):
            return ink
        plain = (other.ascii or other.glyph) + (ink.layer.ascii or ink.tag)
        return replace(ink, tag=other.glyph + ink.tag, layer=replace(ink.layer, ascii=plain))

    return list(map(spelt, layers))


def legend(scene: Scene, look: Look) -> list[Text]:
    """One short entry for each symbol, border and family of crossings, and each labelled layer that has members."""
    board, pens = scene.board, Pens(look)
    shown, is_plain = labelled(scene), isinstance(board.lattice, TriangularLattice) and not board.symbols
    entries = [(pens.symbol(board, name), "", board.title("symbols", name)) for name in board.symbols]
    if board.symbols and any(point.symbol is None for point in board.points):
        entries.append((pens.symbol(board, None), "", "= " + " ".join(glyph for glyph, _, _ in entries)))
    explained = {ink.border for ink in shown}
    entries += [
        (pens.wave * 2, pens.colour(BORDER), board.title("borders", name))
        for name in board.borders | board.banks
        if name not in explained
    ]
    entries += [
        (look.pick(sign.glyph, sign.ascii), pens.strong(CROSSING), board.title("crossings", name))
        for name, sign in crossing_signs(board)
    ]
    entries += [(*_sample(ink, pens, is_plain), ink.layer.label) for ink in shown]
    return [
        Text.assemble((sample, style), " ", " ".join(safe(label, look).split()))
        for sample, style, label in dict.fromkeys(entries)
    ]


def _sample(ink: Ink, pens: Pens, is_plain: bool) -> tuple[str, str]:
    """`is_plain` says that the points have no symbols or names for a ring to surround."""
    layer, glyph = ink.layer, pens.glyph(ink, 3 if ink.layer.on == "cells" else 2)
    if ink.border:
        return pens.wave * 2, pens.colour(BORDER)
    if is_line(layer):
        stroke = pens.track("-", layer.style == "rail" or layer.pattern == "hollow")
        return stroke + (glyph or stroke) + stroke, pens.strong(ink.colour)
    if layer.style == "spaces":
        return pens.look.pick("┄", ".") + glyph + pens.look.pick("┄", "."), pens.colour(ink.colour)
    if is_badge(layer):
        return glyph or "*", pens.strong(ink.colour)
    if layer.on == "links":
        return " ".join(pens.dash(ink) * 2), pens.colour(ink.colour)
    if layer.style == "fill":
        return glyph or pens.shade, pens.strong(ink.colour)
    if layer.on == "cells":
        return glyph, pens.strong(ink.colour)
    if layer.turned:
        glyph = pens.arrowhead(1, 0)
    if layer.style == "ring":
        return f"({pens.hub if is_plain else ' '})", pens.strong(ink.colour)
    if layer.style in ("badge", "token") and glyph:
        return glyph, pens.sign(glyph, ink.colour)
    return glyph or pens.look.pick("●", "O"), pens.strong(ink.colour)
