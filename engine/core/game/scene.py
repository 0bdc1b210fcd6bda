"""What there is to draw: a board and the layers and panels that a game's `display` section puts on it."""

from dataclasses import dataclass
from typing import Literal

from linework.engine.core.board.model import Board


@dataclass(frozen=True)
class Layer:
    """Some points, links or cells in one look. Later layers lie on top. Every text is an author's: escape it.

    `style` is free of any medium. Points: `glyph` (stands in for the point), `ring` (surrounds it), `badge` (beside
    it). Links: `line`, `dashed`. Cells: `fill`, `glyph`. An empty colour, glyph or label means the default.
    """

    name: str
    on: Literal["points", "links", "cells"]
    members: tuple[int, ...]
    style: str
    colour: str = ""
    glyph: str = ""
    ascii: str = ""
    label: str = ""


@dataclass(frozen=True)
class Panel:
    name: str
    label: str
    items: tuple[str, ...]

    @property
    def text(self) -> str:
        return (" " if all(len(item) <= 2 for item in self.items) else "; ").join(self.items)


@dataclass(frozen=True)
class Scene:
    board: Board
    layers: tuple[Layer, ...] = ()
    panels: tuple[Panel, ...] = ()
