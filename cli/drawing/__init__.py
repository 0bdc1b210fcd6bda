"""Draws a scene as text, for the line-by-line mode and the full screen alike."""

from linework.cli.drawing.board import draw_board
from linework.cli.drawing.drawing import Drawing, Element
from linework.cli.drawing.legend import legend
from linework.cli.drawing.look import Look
from linework.cli.drawing.text import safe

__all__ = ["Drawing", "Element", "Look", "draw_board", "legend", "safe"]
