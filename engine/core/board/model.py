"""A built board. Elements are numbered by position, and sets of them are bitsets."""

from dataclasses import dataclass, field
from math import hypot

from linework.engine.core.bits import members
from linework.engine.core.board.lattices import Lattice, TileSheet
from linework.engine.core.source.nodes import Mapping
from linework.engine.errors import Fault, Place

Position = tuple[float, float]
Polyline = tuple[Position, ...]
Datum = int | bool | str | None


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
    covers: Polyline = ()
    """The squares of a point that covers several. `x` and `y` are then their middle."""
    drawn: bool = True
    """False on a sheet, whose points are only the places where tracks meet."""


@dataclass(frozen=True)
class Link:
    """A directed link between two points. Links 2k and 2k + 1 are each other's reverse."""

    start: int
    end: int
    lane: int = 1
    """Which it is of the links between these two points."""
    shift: float = 0
    """How many lanes to its right it is drawn, to stand apart from those that lie in the same place."""
    course: Polyline = ()
    """Where it starts and ends, if it joins one square of a large point."""


@dataclass(frozen=True)
class Cell:
    """Unless the map names it, `name` is the corners' names, sorted as text and joined by hyphens."""

    name: str
    corners: tuple[int, ...]
    outline: Polyline = ()
    middle: int = -1
    sides: tuple[int, ...] = ()
    """On a sheet a cell has no corner points, but one in its middle and its track ends, clockwise."""
    tracks: int = 0
    """The links between those points."""

    @property
    def centre(self) -> Position:
        return sum(x for x, _ in self.outline) / len(self.outline), sum(y for _, y in self.outline) / len(self.outline)


@dataclass(frozen=True)
class Flank:
    """A link with the cell on its left or right, as seen on the page when facing along it."""

    link: int
    cell: int
    left: bool


@dataclass(frozen=True)
class Crossing:
    """A place that the map marks, and the links that cross there, in both their directions."""

    at: Position
    links: int


@dataclass(frozen=True)
class PrintedRoute:
    """A route printed on the map: its points in order, and the link from each to the next."""

    name: str
    stops: tuple[int, ...]
    steps: tuple[int, ...]


@dataclass(frozen=True)
class TileLayout:
    """One way in which a tile can lie on a sheet: mirrored or not, then turned clockwise by so many sides."""

    name: str
    tile: str
    turns: int
    mirrored: bool
    glyph: str
    strokes: dict[str, tuple[Polyline, ...]]
    """For each sort of track, its straight pieces in a cell whose middle is at 0, 0."""
    links: dict[str, int]
    """For each sort of track, its links in every cell of the sheet at once."""


@dataclass(frozen=True)
class MapFileNotes:
    """What is needed only for messages about the map's file, and for editing it."""

    data: dict[tuple[str, str, Datum], Place] = field(default_factory=dict)
    """Where each value is first given, by kind and name. The value None stands for the name itself."""
    warnings: tuple[Fault, ...] = ()
    corner: Position = (0, 0)
    step: float = 1
    """In the file's coordinates, the place that is 0, 0 on the page, and the length of one step there."""


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    lattice: Lattice
    points: tuple[Point, ...]
    links: tuple[Link, ...]
    crossings: tuple[int, ...]
    """For each link, the links that cross or overlap it, in both their directions. Never itself or its reverse."""
    cells: tuple[Cell, ...] = ()
    flanks: tuple[Flank, ...] = ()
    symbols: dict[str, Symbol] = field(default_factory=dict)
    regions: dict[str, dict[str, int]] = field(default_factory=dict)
    """Families of named sets of points. A hexagon has `sides`, clockwise from the top."""
    point_marks: dict[str, int] = field(default_factory=dict)
    """A triangular board and a sheet have `rim`."""
    link_marks: dict[str, int] = field(default_factory=dict)
    """Both directions of each link. A border marks the links that cross it, under its own name."""
    cell_marks: dict[str, int] = field(default_factory=dict)
    marked_crossings: dict[str, tuple[Crossing, ...]] = field(default_factory=dict)
    """By family."""
    borders: dict[str, Polyline] = field(default_factory=dict)
    """For drawing. A border given by banks alone has no entry, and one without a `line` has no corners."""
    branches: dict[str, tuple[Polyline, ...]] = field(default_factory=dict)
    """For drawing: each of those borders' further lines."""
    waters: dict[str, tuple[Polyline, ...]] = field(default_factory=dict)
    """For drawing: the closed outlines of each of those borders' areas."""
    banks: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each border that is given by banks, the points of each bank that was named."""
    extents: dict[str, dict[str, tuple[tuple[Position, Position, bool], ...]]] = field(default_factory=dict)
    """For drawing: by family and region, the corners of the rectangles that were put in (True) or taken out."""
    tiles: dict[str, dict[str, int]] = field(default_factory=dict)
    """Each tile's cell marks, as it lies unturned in the first slot."""
    placements: tuple[tuple[dict[int, int], ...], ...] = ()
    """For each slot and orientation, where each cell of the first slot goes."""
    pieces: Mapping | None = None
    """The map's own `pieces` section, which joins the game's."""
    titles: dict[str, str] = field(default_factory=dict)
    """What the game calls some of the map's things, by KIND.NAME."""
    routes: tuple[PrintedRoute, ...] = ()
    layouts: tuple[TileLayout, ...] = ()
    data: dict[str, dict[str, tuple[Datum, ...]]] = field(default_factory=dict)
    """By kind (points, links, cells or routes) and name, a value for each element; None where the map gives none."""
    written: MapFileNotes | None = None
    credit: str = ""
    """What must be said wherever the map is shown, such as whose data it was made from. A bundled map has none."""

    @property
    def has_several_ends(self) -> bool:
        """Whether it is a sheet with more than one track end on each side of a cell."""
        return isinstance(self.lattice, TileSheet) and self.lattice.ends_a_side > 1

    def link_name(self, number: int) -> str:
        link = self.links[number]
        name = f"{self.points[link.start].name}-{self.points[link.end].name}"
        return name if link.lane == 1 else f"{name}/{link.lane}"

    def crossing_name(self, crossing: Crossing) -> str:
        return " x ".join(map(self.link_name, members(crossing.links)[::2]))

    def segment(self, number: int, gap: float = 0) -> tuple[Position, Position]:
        """Where a link starts and ends on the page, with parallel links `gap` apart."""
        link = self.links[number]
        (x, y), (to_x, to_y) = link.course or ((self.points[p].x, self.points[p].y) for p in (link.start, link.end))
        stretch = gap * link.shift and gap * link.shift / hypot(to_x - x, to_y - y)
        across, down = (y - to_y) * stretch, (to_x - x) * stretch
        return (x + across, y + down), (to_x + across, to_y + down)

    def title(self, kind: str, name: str) -> str:
        return self.titles.get(f"{kind}.{name}", name.replace("_", " "))
