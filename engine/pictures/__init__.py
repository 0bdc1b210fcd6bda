"""Pictures of boards and positions, and sheets to print."""

from linework.engine.pictures.diagram import board_svg

__all__ = ["board_svg"]
