"""A board under construction, and the look-up of its elements by name."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from functools import cached_property
from typing import Literal

from linework.engine.core.bits import members
from linework.engine.core.board.geometry import UNIT, Pair, Segment, Spot, running_sets
from linework.engine.core.board.lattices import Lattice
from linework.engine.core.board.limits import LARGEST_COORDINATE, MOST_SUGGESTIONS
from linework.engine.core.board.words import Report, Word, fold, listing, square_of
from linework.engine.core.source.nodes import Mapping
from linework.engine.errors import Place, did_you_mean

ElementKind = Literal["points", "links", "cells"]
ELEMENT_KINDS: tuple[ElementKind, ...] = ("points", "links", "cells")


@dataclass
class DraftPoint:
    """A point as it was read. `fields` is its entry in a list of points."""

    name: str
    spot: Spot
    symbol: str | None = None
    label: str = ""
    fields: Mapping | None = None
    square: Spot | None = None
    """Where it lies in the rows and columns of a grid, if that is not its spot."""
    covers: tuple[Spot, ...] = ()
    aliases: dict[str, Spot] = field(default_factory=dict)
    """Its other names, each with the spot that it stands for, such as one square of a large point."""

    def spots_named(self, text: str) -> tuple[Spot, ...]:
        """The one square of a large point that has this name, or else all the spots of the point."""
        named = tuple(spot for alias, spot in self.aliases.items() if fold(alias) == fold(text) != fold(self.name))
        return named[:1] or self.covers or (self.spot,)

    @property
    def in_grid(self) -> Spot:
        return self.square or self.spot


@dataclass
class DraftLink:
    """A link and its reverse. `fields` is the data written beside it."""

    pair: Pair
    segment: Segment
    fields: Mapping | None = None


@dataclass(frozen=True)
class DraftCell:
    """A cell. `ring` is its corner points in the order of its outline."""

    name: str
    outline: tuple[Spot, ...]
    ring: tuple[int, ...] = ()
    middle: int = -1
    sides: tuple[int, ...] = ()
    tracks: int = 0


@dataclass
class BoardDraft:
    report: Report
    lattice: Lattice
    sites: list[DraftPoint]
    size: tuple[int, int] | None = None
    """The columns and rows of a text grid."""
    origin: Spot = (0, 0)
    """Where the square A1 lies."""
    joins: list[DraftLink] = field(default_factory=list)
    links: dict[Pair, list[int]] = field(default_factory=dict)
    """The numbers of the links from one point to another."""
    areas: list[DraftCell] = field(default_factory=list)
    cells_by_name: dict[str, int] = field(default_factory=dict)
    cells: dict[tuple[int, ...], int] = field(default_factory=dict)
    """The number of each cell, by its corners in rising order."""
    regions: dict[str, dict[str, int]] = field(default_factory=dict)
    extents: dict[str, dict[str, list[tuple[Spot, Spot, bool]]]] = field(default_factory=dict)
    """By family and region, the rectangles that were written, each put in or taken out."""
    banks: dict[str, tuple[int, ...]] = field(default_factory=dict)
    marks: dict[ElementKind, dict[str, int]] = field(default_factory=lambda: {"points": {}, "links": {}, "cells": {}})

    def add_join(self, join: DraftLink) -> None:
        self.links.setdefault(join.pair, []).append(2 * len(self.joins))
        self.links.setdefault((join.pair[1], join.pair[0]), []).append(2 * len(self.joins) + 1)
        self.joins.append(join)

    def add_cell(self, area: DraftCell) -> None:
        self.cells_by_name[fold(area.name)] = len(self.areas)
        if area.ring:
            self.cells[tuple(sorted({*area.ring}))] = len(self.areas)
        self.areas.append(area)

    def add_polygon(self, ring: tuple[int, ...], name: str = "") -> None:
        name = name or "-".join(sorted({self.sites[corner].name for corner in ring}))
        self.add_cell(DraftCell(name, tuple(self.sites[corner].spot for corner in ring), ring))

    @cached_property
    def _by_name(self) -> dict[str, int]:
        aliases = {fold(alias): number for number, site in enumerate(self.sites) for alias in site.aliases}
        return aliases | {fold(site.name): number for number, site in enumerate(self.sites)}

    @cached_property
    def _by_label(self) -> dict[str, int]:
        found: dict[str, list[int]] = {}
        for number, site in enumerate(self.sites):
            found.setdefault(fold(site.label), []).append(number)
        return {label: numbers[0] for label, numbers in found.items() if label and len(numbers) == 1}

    @cached_property
    def _sorted_axes(self) -> list[tuple[list[int], list[int]]]:
        """For x and y, the points' coordinates in order, and the set of the first so many points."""
        return [running_sets(site.in_grid[axis] for site in self.sites) for axis in (0, 1)]

    def find(self, text: str) -> int | None:
        """The point with this name, or else the only one with this label."""
        number = self._by_name.get(fold(text))
        return self._by_label.get(fold(text)) if number is None else number

    def point(self, word: Word) -> int | None:
        """The point that a word names. If there is none, a fault says so."""
        number = self.find(word.text)
        if number is None:
            self.report.add(f"The map has no point '{word.text}'.", word.place, self._suggestion(word.text))
        return number

    def _suggestion(self, text: str) -> str:
        if len(self.report.faults) >= MOST_SUGGESTIONS:
            return ""
        names = [site.name for site in self.sites]
        if self.lattice.has_tracks:
            return did_you_mean(text, [*names, *(alias for site in self.sites for alias in site.aliases)])
        if (square := square_of(text)) and (named := [(at, name) for name in names if (at := square_of(name))]):
            named.sort(key=lambda entry: (entry[0][0] - square[0]) ** 2 + (entry[0][1] - square[1]) ** 2)
            return f"Did you mean {' or '.join(repr(name) for _, name in named[:3])}?"
        return did_you_mean(text, [*names, *(site.label for site in self.sites if site.label)])

    def corner(self, word: Word) -> Spot | None:
        """Where a point lies, or a square of the lattice that may be empty."""
        square = square_of(word.text)
        found = self.find(word.text)
        if not self.lattice.has_squares or not square or (found is not None and not self.sites[found].covers):
            number = self.point(word)
            return None if number is None else self.sites[number].in_grid
        if self.size and (square[0] >= self.size[0] or square[1] >= self.size[1]):
            message = f"{word.text} is outside the grid, which has {self.size[0]} columns and {self.size[1]} rows."
            self.report.add(message, word.place)
            return None
        return self.origin[0] + square[0] * UNIT, self.origin[1] + square[1] * UNIT

    def within(self, one: Spot, other: Spot) -> int:
        """The points of the rectangle with these opposite corners."""
        inside = -1
        for axis, (values, firsts) in enumerate(self._sorted_axes):
            low, high = sorted((one[axis], other[axis]))
            inside &= firsts[bisect_right(values, high)] ^ firsts[bisect_left(values, low)]
        return inside

    def names(self, points: int) -> str:
        return listing(self.sites[number].name for number in members(points))

    def mark(self, name: str, kind: ElementKind, elements: int, place: Place) -> None:
        """Adds to a mark. All its elements must be of one kind."""
        for other, marks in self.marks.items():
            if other != kind and name in marks:
                self.report.add(f"'{name}' marks {other} elsewhere, so it cannot mark {kind} here.", place)
                return
        self.marks[kind][name] = self.marks[kind].get(name, 0) | elements


def coordinate(word: Word, report: Report) -> int | None:
    """A number as written, exact to nine decimal places."""
    try:
        value = Decimal(word.text.replace("−", "-"))
        if value.is_finite() and value.copy_abs() <= LARGEST_COORDINATE:
            return int(round(value, 9) * UNIT)
        report.add(f"A coordinate must lie within {LARGEST_COORDINATE:,} of 0.", word.place)
    except InvalidOperation:
        hint = "Write decimals with a dot, as in 3.5." if "," in word.text else ""
        report.add(f"'{word.text}' is not a number.", word.place, hint)
    return None
