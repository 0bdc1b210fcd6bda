"""A city as its files describe it, before it is a map."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from linework.engine.errors import Place

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from shapely.geometry.base import BaseGeometry

Spot = tuple[float, float]
"""x grows to the east and y to the south."""
Spots: TypeAlias = "NDArray[np.float64]"
Numbers: TypeAlias = "NDArray[np.int64]"

COMPASS = [["North-west", "North", "North-east"], ["West", "Middle", "East"], ["South-west", "South", "South-east"]]

Frame = Literal["degrees", "metres", "plain", "squares"]
"""The units of a file's positions. Degrees and metres are turned into kilometres, and the others are kept."""


@dataclass(eq=False, slots=True)
class Station:
    name: str
    spot: Spot
    place: Place | None = None
    label: str = ""
    aliases: tuple[str, ...] = ()
    """Its names in other languages, and those of the rows that were merged into it."""
    merged: tuple[str, ...] = ()
    """The names of the rows that were merged into it, if they differ in name or place and so could be kept apart."""
    ids: tuple[str, ...] = ()
    parent: str = ""
    lines: set[str] = field(default_factory=set)
    modes: Mapping[str, set[str]] = field(default_factory=dict)
    """What calls here, such as rail, metro, tram, bus or ferry, each with the lines that are known to be of it."""
    line_count: float = 0
    """How many lines call, where a file gives only their number."""
    interchange: bool = False
    """Whether it meets another network."""
    traffic: float = 0
    symbol: str = ""
    region: str = ""
    bank: str = ""
    marks: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    """The pieces that start here. An empty name stands for any piece."""
    neighbours: tuple[tuple[str, Place], ...] = ()

    @property
    def title(self) -> str:
        return self.label or self.name


@dataclass(frozen=True)
class CityLink:
    ends: tuple[Station, Station]
    length: str = ""
    colour: str = ""


@dataclass(frozen=True)
class NamedShape:
    """The outline of a district, or the lines and outlines of a body of water."""

    name: str
    geometry: "BaseGeometry"


@dataclass
class City:
    """`notes` tell, in order, what was used, merged, made up and left out."""

    stations: list[Station]
    frame: Frame
    links: list[CityLink] = field(default_factory=list)
    districts: list[NamedShape] = field(default_factory=list)
    waters: list[NamedShape] = field(default_factory=list)
    """The longest comes first."""
    is_dry: bool = False
    """Whether the user wants no water."""
    land: dict[str, list[NamedShape]] = field(default_factory=dict)
    """Outlines of gardens, housing and the like, by the mark that the game gives to such land."""
    regions_are_zones: bool = False
    """Whether the stations' regions are fare zones, which are rings and not districts."""
    languages: list[str] = field(default_factory=list)
    """Those in which the files name the stations."""
    credit: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def river(self) -> NamedShape | None:
        return self.waters[0] if self.waters else None

    def copy(self) -> "City":
        """A copy whose stations can be given symbols and marks without changing this city's."""
        copies = {each: replace(each) for each in self.stations}
        links = [replace(link, ends=(copies[link.ends[0]], copies[link.ends[1]])) for link in self.links]
        return replace(self, stations=list(copies.values()), links=links, notes=list(self.notes))
