"""Draws a scene as text, for the line-by-line mode and the full screen alike."""

from linework.cli.drawing.look import Look
from linework.cli.drawing.text import safe

__all__ = ["Look", "safe"]
