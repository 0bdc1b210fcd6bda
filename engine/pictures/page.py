"""A page as a list of shapes, which each file format then writes in its own way. Lengths are in millimetres."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from linework.engine.errors import UsageError, did_you_mean
from linework.engine.pictures.fonts import one_line, shortened, text_width
from linework.engine.pictures.palette import Rgb, toned
from linework.engine.pictures.plane import Xy

Anchor = Literal["start", "middle", "end"]

INK: Rgb = (32, 38, 52)
GREY: Rgb = (112, 120, 134)
RULE: Rgb = (186, 192, 202)
WASH: Rgb = (243, 245, 248)
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 12.0
MAKER = "Linework"
"""What a saved picture names as its maker, so that Linework can tell it from anyone else's."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Xy:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.left, other.left)
        return max(across, 0) * max(min(self.bottom, other.bottom) - max(self.top, other.top), 0)


class SmallPrint(NamedTuple):
    """Text and the shapes round it. A small screen enlarges them about the centre, by up to `growth`, or hides them."""

    centre: Xy
    growth: float


class ShapeOrigin(NamedTuple):
    """What a shape is a part of: its role in the picture, the board's element, such as ("links", 4), and the layer."""

    role: str = ""
    element: tuple[str, int] | None = None
    layer: str = ""
    small_print: SmallPrint | None = None


NO_ORIGIN = ShapeOrigin()


@dataclass(frozen=True)
class Strands:
    """Some polylines, or polygons if closed, in one look. Ends and corners are round."""

    strands: tuple[tuple[Xy, ...], ...]
    closed: bool = False
    fill: Rgb | None = None
    stroke: Rgb | None = None
    width: float = 0
    dashes: tuple[float, float] | None = None
    origin: ShapeOrigin = NO_ORIGIN


@dataclass(frozen=True)
class Disc:
    centre: Xy
    radius: float
    fill: Rgb | None = None
    stroke: Rgb | None = None
    width: float = 0
    origin: ShapeOrigin = NO_ORIGIN


@dataclass(frozen=True)
class TextLine:
    """One line of text. `at` is on its baseline."""

    at: Xy
    text: str
    size: float
    colour: Rgb
    bold: bool
    anchor: Anchor
    origin: ShapeOrigin = NO_ORIGIN


Shape = Strands | Disc | TextLine


@dataclass
class Page:
    """Shapes on a sheet of paper. In a format that holds a single page, `kind` goes into the name of its file."""

    width: float
    height: float
    title: str = ""
    kind: str = ""
    shapes: list[Shape] = field(default_factory=list)
    language: str = ""
    _origin: ShapeOrigin = NO_ORIGIN

    def grid_colour(self, colour: Rgb) -> Rgb:
        """A grid may be faint on a screen, but on a sheet it must come out of the printer and be drawn on."""
        return toned(colour, 0, 0.25) if self.kind in ("sheet", "tiles") else colour

    @contextmanager
    def drawing(self, role: str, element: tuple[str, int] | None = None, layer: str = "") -> Iterator[None]:
        """Gives the shapes of a block their origin."""
        outer, self._origin = self._origin, ShapeOrigin(role, element, layer, self._origin.small_print)
        yield
        self._origin = outer

    @contextmanager
    def small_print(self, centre: Xy, growth: float) -> Iterator[None]:
        outer, self._origin = self._origin, self._origin._replace(small_print=SmallPrint(centre, growth))
        yield
        self._origin = outer

    def stamp(self, draw: Callable[..., None], *given: Hashable) -> None:
        """Adds the shapes of `draw(page, *given)`. They are cached, since most of a board stays the same in a move."""
        self.shapes += _shapes_of(draw, given, self._origin)

    @property
    def inside(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN)

    def lines(
        self, strands: Sequence[Sequence[Xy]], colour: Rgb, width: float, dashes: tuple[float, float] | None = None
    ) -> None:
        if strands:
            self.shapes.append(Strands(_frozen(strands), False, None, colour, width, dashes, self._origin))

    def polygon(self, corners: Sequence[Xy], fill: Rgb | None, stroke: Rgb | None = None, width: float = 0) -> None:
        self.polygons([corners], fill, stroke, width)

    def polygons(
        self, outlines: Sequence[Sequence[Xy]], fill: Rgb | None, stroke: Rgb | None = None, width: float = 0
    ) -> None:
        self.shapes.append(Strands(_frozen(outlines), True, fill, stroke, width, origin=self._origin))

    def disc(self, centre: Xy, radius: float, fill: Rgb | None, stroke: Rgb | None = None, width: float = 0) -> None:
        self.shapes.append(Disc(centre, radius, fill, stroke, width, self._origin))

    def box(self, box: Box, fill: Rgb | None, stroke: Rgb | None = None, width: float = 0.25, round: float = 0) -> None:
        inner = box.inset(round)
        centres = (inner.right, inner.bottom), (inner.left, inner.bottom), inner[:2], (inner.right, inner.top)
        corners = [
            polar(centre, round, 90 * quarter + degrees)
            for quarter, centre in enumerate(centres)
            for degrees in (range(0, 91, 15) if round else (0,))
        ]
        self.polygon(corners, fill, stroke, width)

    def text(
        self,
        at: Xy,
        text: str,
        size: float,
        colour: Rgb = INK,
        *,
        bold: bool = False,
        anchor: Anchor = "start",
        room: float = math.inf,
    ) -> float:
        """Writes a line whose capitals are centred on the height of `at`, and returns its width.

        Text wider than `room` is set smaller, and shortened if that is not enough.
        """
        if not (text := one_line(text)):
            return 0
        if (width := text_width(text, size, bold)) > room:
            size *= max(room / width, 0.6)
            text = shortened(text, size, room, bold)
        self.shapes.append(TextLine((at[0], at[1] + 0.36 * size), text, size, colour, bold, anchor, self._origin))
        return text_width(text, size, bold)


@lru_cache(4096)
def _shapes_of(draw: Callable[..., None], given: tuple[Hashable, ...], origin: ShapeOrigin) -> list[Shape]:
    draw(page := Page(0, 0, _origin=origin), *given)
    return page.shapes


def _frozen(strands: Sequence[Sequence[Xy]]) -> tuple[tuple[Xy, ...], ...]:
    return tuple(map(tuple, strands))


def polar(centre: Xy, radius: float, degrees: float) -> Xy:
    """The spot at this distance from the centre, clockwise from the right."""
    return centre[0] + radius * math.cos(math.radians(degrees)), centre[1] + radius * math.sin(math.radians(degrees))


def around(centre: Xy, radius: float) -> Box:
    return Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)


def middle(spots: Sequence[Xy]) -> Xy:
    return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)


def paper_size(name: str) -> tuple[float, float]:
    if (size := PAPERS.get(name.lower())) is None:
        raise UsageError(f"There is no paper size '{name}'. {did_you_mean(name, PAPERS)}")
    return size
