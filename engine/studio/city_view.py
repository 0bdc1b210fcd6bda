"""A city's real places, as the studio's page draws them. Positions are in the city's own units."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict

from linework.engine.core.board.words import listing
from linework.engine.mapmaking.city import City, NamedShape, Spot, Station

if TYPE_CHECKING:
    from linework.engine.mapmaking.towns import Town

_MOST_LINES = 400
_LONGEST_LINE = 1000  # stations: any more, and a column of something else was taken for the lines
_DETAIL = 1 / 4000  # of the city's width


class RealStation(TypedDict):
    """`merged` has the names of the rows that it was made of, if they can be kept apart."""

    key: str
    name: str
    spot: Spot
    lines: str
    is_interchange: bool
    merged: list[str]


class RealShape(TypedDict):
    """A district or a body of water. An outline inside another is a hole."""

    name: str
    outlines: list[list[Spot]]
    lines: list[list[Spot]]


class CityView(TypedDict):
    """The best-known stations come first. A line is pairs of their numbers. `usual` is how many the game's maps have.

    Each mode has its number of stops, and each town its key, its name and its number of stations.
    """

    stations: list[RealStation]
    lines: list[list[tuple[int, int]]]
    waters: list[RealShape]
    districts: list[RealShape]
    modes: list[tuple[str, int]]
    towns: list[tuple[str, str, int]]
    languages: list[str]
    notes: list[str]
    usual: int


def key_of(station: Station) -> str:
    """Tells it from others of its name, and stays the same when the files are read again in another language."""
    return " ".join(map(str, (*station.spot, *station.ids[:1], station.place.line if station.place else "")))


def city_view(city: City, towns: Mapping[Station, "Town"], usual: int) -> CityView:
    """`towns` are by their best-known stations."""
    import numpy as np

    from linework.engine.mapmaking.fitting.real_lines import tracks_of_lines
    from linework.engine.mapmaking.geography import spots_of
    from linework.engine.mapmaking.importance import is_interchange

    numbers = {station: number for number, station in enumerate(city.stations)}
    sizes = Counter(line for station in city.stations for line in sorted(station.lines))
    lines = [line for line, size in sizes.items() if size <= _LONGEST_LINE][:_MOST_LINES]
    detail = _DETAIL * float(np.ptp(spots_of(city.stations), axis=0).max())
    return {
        "stations": [
            {
                "key": key_of(each),
                "name": each.title or "No name",
                "spot": each.spot,
                "lines": listing(sorted(each.lines), 8),
                "is_interchange": is_interchange(each),
                "merged": list(each.merged),
            }
            for each in city.stations
        ],
        "lines": [[(numbers[a], numbers[b]) for a, b in tracks] for tracks in tracks_of_lines(city, set(lines))],
        "waters": _shapes(city.waters, detail),
        "districts": _shapes(city.districts, detail),
        "modes": Counter(mode for station in city.stations for mode in station.modes).most_common(),
        "towns": [(key_of(hub), town.name(hub), len(town.stations)) for hub, town in towns.items()],
        "languages": city.languages,
        "notes": city.notes,
        "usual": usual,
    }


def _shapes(shapes: Sequence[NamedShape], detail: float) -> list[RealShape]:
    import shapely

    def corners(lines: Sequence[shapely.Geometry]) -> list[list[Spot]]:
        return [[(x, y) for x, y in shapely.get_coordinates(line).round(4).tolist()] for line in lines]

    found: list[RealShape] = []
    for shape in shapes:
        parts = shapely.get_parts(shapely.get_parts(shape.geometry.simplify(detail)))
        lines = parts[shapely.get_dimensions(parts) == 1].tolist()
        found.append(
            {"name": shape.name, "outlines": corners(shapely.get_rings(parts).tolist()), "lines": corners(lines)}
        )
    return found
