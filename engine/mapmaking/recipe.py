"""What a game's `mapmaking` section says that a new map needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from linework.engine.core.board.build import build_board
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import Scalar, plain
from linework.engine.errors import UsageError

LAYOUTS = ("city", "hexagon", "network")
"""The sections of `mapmaking` that each describe a kind of map. If a game has several, the first counts."""
FEWEST_STATIONS, MOST_STATIONS = 4, 200


@dataclass(frozen=True)
class Regions:
    """A family of about `count` regions, each with at most `most_points` on a map of the game's usual size."""

    name: str = ""
    count: int = 10
    most_points: int = 9


@dataclass(frozen=True)
class Starts:
    """Pieces of a `kind` whose `field` is a point. `pieces` has their looks, in the order of their use."""

    kind: str = ""
    field: str = ""
    count: int = 0
    pieces: dict[str, dict[str, str]] | None = None


@dataclass(frozen=True)
class Mark:
    """A mark goes on `spread` well-known points, or on a region in the middle with about `middle_region` points."""

    spread: int = 0
    middle_region: int = 0


@dataclass(frozen=True)
class LandUse:
    """What puts a mark on a cell: `water`, an outline that is `tagged` with a word, or a station `named` with one.

    `otherwise` is where to guess that it lies: among `busy` or `quiet` stations, or on `open` ground.
    """

    water: bool = False
    tagged: Sequence[str] = ()
    named: Sequence[str] = ()
    otherwise: str = ""


@dataclass(frozen=True)
class CityRecipe:
    """What a map of a city's stations needs, as the section of `mapmaking` that `layout` names says.

    `drop` has a formula for each kind of piece, which gives the pieces that a new map must do without.
    """

    definition: Definition
    layout: str = "city"
    symbols: list[str] = field(default_factory=list)
    central_station: bool = False
    regions: Regions = field(default_factory=Regions)
    border: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    starts: Starts = field(default_factory=Starts)
    headers: dict[str, list[str]] = field(default_factory=dict)
    drop: dict[str, Scalar] = field(default_factory=dict)
    land: dict[str, LandUse] = field(default_factory=dict)

    def usual_stations(self) -> int:
        """How many stations to pick, unless the user says."""
        stated = section(self.definition, self.layout).get("places")
        return int(stated or min(MOST_STATIONS, len(build_board(self.definition.map).points)))


def section(definition: Definition, key: str) -> Any:
    """A part of `mapmaking` as plain data, which has passed the schema; or None."""
    node = definition.rules.mapping("mapmaking").entries.get(key)
    return None if node is None else plain(node)


def layout_of(definition: Definition) -> str | None:
    """The kind of map that the game asks for, if it says."""
    return next((key for key in LAYOUTS if section(definition, key) is not None), None)


def recipe_of(definition: Definition) -> CityRecipe:
    """Raises UsageError if the game does not say what its maps need."""
    if (layout := layout_of(definition)) is None:
        name = definition.rules.text("name")
        raise UsageError(f"{name} does not say how a city's stations make a map (`mapmaking`). Leave out --from.")
    city = section(definition, layout)
    marks = {name: Mark(**mark) for name, mark in city.get("marks", {}).items()}
    land = {name: LandUse(**use) for name, use in city.get("land", {}).items()}
    marks |= dict.fromkeys(land, Mark())
    starts = Starts(**city.get("starts", {}))
    roles = dict.fromkeys(filter(None, (*marks, starts.field)), ()) | city.get("headers", {})
    drop = definition.rules.mapping("mapmaking").mapping(layout).mapping("drop")
    return CityRecipe(
        definition,
        layout,
        list(map(str, city.get("symbols", []))),
        city.get("central_station", False),
        Regions(**city.get("regions", {})),
        city.get("border", ""),
        marks,
        starts,
        {role: list(map(str, headers)) for role, headers in roles.items()},
        {kind: formula for kind in drop.entries if (formula := drop.scalar(kind))},
        land,
    )
