"""The characters and styles that boards and their legends are drawn with."""

from linework.cli.terminal.drawing.canvas import clipped
from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.drawing.text import safe
from linework.engine.core.board.model import Board
from linework.engine.pictures.palette import Ink, Rgb, contrasting, hex_of, toned

# Between these luminances a colour has a contrast of about 3 or more with both black and white.
_DARKEST, _LIGHTEST = 0.13, 0.32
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

    def stroke(self, way: str, steep: bool = False) -> str:
        """One character of a drawn line. X and + are crossings; = and H are lines side by side."""
        if self.look.ascii:
            return _ASCII_STROKES.get(way, way)
        return _STEEP_STROKES[way] if steep and way in _STEEP_STROKES else _STROKES[way]

    def track(self, way: str, rail: bool) -> str:
        """One character of a road, or of a rail, which is a double line."""
        return self.stroke({"-": "=", "|": "H"}.get(way, way) if rail else way)

    def glyph(self, ink: Ink, width: int = 2) -> str:
        """A layer's glyph, or the default for its style."""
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

    def _fitted(self, glyph: str, fallback: str, width: int) -> str:
        return clipped(safe(self.look.pick(glyph or fallback, fallback), self.look).strip(), width)
