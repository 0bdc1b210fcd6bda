"""A real city's files, on their way to becoming a map. The libraries for that load only when a city is read."""

from collections.abc import Sequence
from typing import TypedDict

from linework.engine.core.source.definition import Definition
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import City
from linework.engine.mapmaking.mapfile import Heading, MadeMap
from linework.engine.mapmaking.recipe import recipe_of

_MOST_SHOWN = 4_000


class CityView(TypedDict):
    """Each station has its name, x, y and number of lines. `usual` is how many stations the game's maps have."""

    stations: list[tuple[str, float, float, float]]
    river: list[Sequence[float]]
    notes: list[str]
    usual: int


class CityImport:
    """A city that has been read, so that its stations can be looked at before a map is fitted to them."""

    def __init__(self, game: Definition, files: dict[str, bytes]) -> None:
        from linework.engine.mapmaking.reading.city_reader import read_city
        from linework.engine.mapmaking.reading.files import File

        self._recipe = recipe_of(game)
        self._city = read_city([File.of(name, data) for name, data in files.items()], self._recipe)

    def view(self) -> CityView:
        """Of a very large city, the busiest stations."""
        from linework.engine.mapmaking.geography import course, spots_of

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
        from linework.engine.mapmaking.fitting.fit import fitted_map
        from linework.engine.mapmaking.fitting.selection import Fitting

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
