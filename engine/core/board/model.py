"""A built board. Elements are numbered by position, and sets of them are bitsets."""

from dataclasses import dataclass, field
from typing import Literal

from linework.engine.core.source.nodes import Mapping

Polyline = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Symbol:
    """`shape` is circle, triangle, square, pentagon, diamond, star, hexagon or cross; empty draws the glyph."""

    glyph: str
    ascii: str
    shape: str = ""


@dataclass(frozen=True)
class Point:
    """`name` is what moves call it (D3), `label` an optional proper name. y grows downward; a lattice step is 1."""

    name: str
    x: float
    y: float
    symbol: str | None = None
    label: str = ""


@dataclass(frozen=True)
class Link:
    """A directed link between two points. Links 2k and 2k + 1 are each other's reverse."""

    start: int
    end: int


@dataclass(frozen=True)
class Cell:
    """`name` is the corners' names, sorted as text and joined by hyphens."""

    name: str
    corners: tuple[int, ...]


@dataclass(frozen=True)
class Flank:
    """A link with the cell on its left or right, as seen on the page when facing along it."""

    link: int
    cell: int
    left: bool


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    lattice: Literal["square", "free", "triangular"]
    points: tuple[Point, ...]
    links: tuple[Link, ...]
    crossings: tuple[int, ...]
    """For each link, the links that cross or overlap it, in both their directions. Never itself or its reverse."""
    cells: tuple[Cell, ...] = ()
    flanks: tuple[Flank, ...] = ()
    symbols: dict[str, Symbol] = field(default_factory=dict)
    regions: dict[str, dict[str, int]] = field(default_factory=dict)
    """Families of named sets of points. A triangular board has `sides`, clockwise from the top."""
    point_marks: dict[str, int] = field(default_factory=dict)
    """A triangular board has `rim`."""
    link_marks: dict[str, int] = field(default_factory=dict)
    """Both directions of each link. A border marks the links that cross it, under its own name."""
    cell_marks: dict[str, int] = field(default_factory=dict)
    borders: dict[str, Polyline] = field(default_factory=dict)
    """For drawing. A border given by banks alone has no entry."""
    tiles: dict[str, dict[str, int]] = field(default_factory=dict)
    """Each tile's cell marks, as it lies unturned in the first slot."""
    placements: tuple[tuple[dict[int, int], ...], ...] = ()
    """For each slot and orientation, where each cell of the first slot goes."""
    pieces: Mapping | None = None
    """The map's own `pieces` section, which joins the game's."""
    titles: dict[str, str] = field(default_factory=dict)
    """What the game calls some of the map's things, by KIND.NAME."""

    def title(self, kind: str, name: str) -> str:
        return self.titles.get(f"{kind}.{name}", name.replace("_", " "))
