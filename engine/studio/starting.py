"""The first text of a new map or variant: blank, copied, or fitted to the files of a real city."""

from collections.abc import Sequence
from typing import Any, TypedDict

from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.text_grids import grid_text
from linework.engine.core.board.words import square_name
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.writing.dumper import Inline, Noted, dump
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import City
from linework.engine.mapmaking.fitting.fit import fitted_map
from linework.engine.mapmaking.fitting.selection import Fitting
from linework.engine.mapmaking.geography import course, spots_of
from linework.engine.mapmaking.inventing import hexagon_entries
from linework.engine.mapmaking.mapfile import Heading, MadeMap
from linework.engine.mapmaking.reading.city_reader import read_city
from linework.engine.mapmaking.reading.files import File
from linework.engine.mapmaking.recipe import recipe_of, section

_MOST_SHOWN = 4_000
_SIDE = 10
_FIRST_STATIONS = ((3, 3), (6, 3), (3, 6), (6, 6), (4, 1), (8, 4), (5, 8), (1, 5))


def can_start_blank(game: Definition) -> bool:
    return bool(section(game, "hexagon") or section(game, "city"))


def new_variant(title: str, game: str) -> str:
    return dump({"format": FORMAT, "extends": game, "name": title})


def blank_map(game: Definition, heading: Heading) -> str:
    """The least that plays."""
    if hexagon := section(game, "hexagon"):
        return dump(heading.entries("", "") | hexagon_entries(hexagon))
    if not can_start_blank(game):
        raise UsageError("This game does not say what a new map needs. Start from a copy of its own.")
    recipe, starts = recipe_of(game), recipe_of(game).starts
    spots = _FIRST_STATIONS[: max(starts.count, len(recipe.symbols), 2)]
    signs = {name: SHAPES[name].ascii if name in SHAPES else name[0].upper() for name in recipe.symbols}
    placed = dict(zip(spots, [*signs.values()] * len(spots), strict=False))
    rows = [[placed.get((x, y), ".") for x in range(_SIDE)] for y in range(_SIDE)]
    entries: dict[str, Any] = {"symbols": Inline(signs), "grid": grid_text(rows)}
    if recipe.regions.name:
        half, last = _SIDE // 2, _SIDE - 1
        corners = {"North-west": (0, 0), "North-east": (half, 0), "South-west": (0, half), "South-east": (half, half)}
        quarters = {
            name: f"{square_name(x, y)}:{square_name(min(x + half - 1, last), min(y + half - 1, last))}"
            for name, (x, y) in corners.items()
        }
        entries["regions"] = {recipe.regions.name: quarters}
    if starts.kind:
        pieces = zip(list((starts.pieces or {}).items())[: starts.count], spots, strict=False)
        entries["pieces"] = {
            starts.kind: {name: Inline({starts.field: square_name(*at)} | looks) for (name, looks), at in pieces}
        }
    return dump(heading.entries("", "") | {key: Noted(value, gap=True) for key, value in entries.items()})


class CityView(TypedDict):
    """Each station has its name, x, y and number of lines. `usual` is how many stations the game's maps have."""

    stations: list[tuple[str, float, float, float]]
    river: list[Sequence[float]]
    notes: list[str]
    usual: int


class CityImport:
    """A city that has been read, so that its stations can be looked at before a map is fitted to them."""

    def __init__(self, game: Definition, files: dict[str, bytes]) -> None:
        self._recipe = recipe_of(game)
        self._city = read_city([File.of(name, data) for name, data in files.items()], self._recipe)

    def view(self) -> CityView:
        """Of a very large city, the busiest stations."""
        city = self._city
        shown = sorted(city.stations, key=lambda each: -max(len(each.lines), each.line_count))[:_MOST_SHOWN]
        return {
            "stations": [(each.title, *each.spot, max(len(each.lines), each.line_count)) for each in shown],
            "river": [list(spot) for spot in course(city.river, spots_of(city.stations))] if city.river else [],
            "notes": city.notes,
            "usual": min(self._recipe.usual_stations(), len(city.stations)),
        }

    def fitted(self, heading: Heading, area: Sequence[float], stations: int, include: Sequence[str]) -> MadeMap:
        """`area` is left, top, right and bottom, or nothing for the whole city."""
        city = self._within(area, include) if area else self._city.copy()
        city.notes.clear()
        return fitted_map(city, self._recipe, heading, Fitting(min(stations, len(city.stations)), include))

    def _within(self, area: Sequence[float], include: Sequence[str]) -> City:
        (left, top, right, bottom), city = area, self._city.copy()
        city.stations = [
            each
            for each in city.stations
            if each.title in include or (left <= each.spot[0] <= right and top <= each.spot[1] <= bottom)
        ]
        if not city.stations:
            raise UsageError("There are no stations in that area.")
        kept = set(map(id, city.stations))
        city.links = [link for link in city.links if all(id(end) in kept for end in link.ends)]
        return city
