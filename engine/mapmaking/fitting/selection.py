"""The first steps of fitting a city, for any kind of map: the town, the stations that matter, and their water."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from linework.engine.core.board.words import listing
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import City, Station
from linework.engine.mapmaking.fitting.choosing import choose, interchanges_among, shorten, stations_in_town
from linework.engine.mapmaking.geography import Terrain
from linework.engine.mapmaking.importance import fame_of, network_notes
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.station_links import StationFinder
from linework.engine.mapmaking.recipe import FEWEST_STATIONS, MOST_STATIONS, CityRecipe


@dataclass(frozen=True)
class Fitting:
    """`stations` is how many to pick, if not the game's usual number; `include` names some of them.

    With `one_town`, files that hold several towns give the largest. `kept` and `dropped` are stations of the city
    that correct the picks, and as many of the other picks stay as can.
    """

    stations: int | None = None
    include: Sequence[str] = ()
    seed: int = 0
    one_town: bool = True
    kept: Sequence[Station] = ()
    dropped: Sequence[Station] = ()


def check_count(stations: int) -> int:
    if not FEWEST_STATIONS <= stations <= MOST_STATIONS:
        raise UsageError(f"A fitted map has from {FEWEST_STATIONS} to {MOST_STATIONS} stations, not {stations}.")
    return stations


class Selection:
    """A city's stations to choose from, in a copy of the city that a fitter may change and add notes to."""

    def __init__(self, city: City, recipe: CityRecipe, fitting: Fitting) -> None:
        self.city, self.recipe, self.chance = city.copy(), recipe, Random(fitting.seed)
        self.notes = self.city.notes
        self.wanted = check_count(recipe.usual_stations() if fitting.stations is None else fitting.stations)
        if len(city.stations) < FEWEST_STATIONS:
            raise UsageError(f"--fit needs at least {FEWEST_STATIONS} stations, and there are {len(city.stations)}.")
        self.terrain, self.fame = Terrain(self.city), fame_of(self.city)
        self.notes += network_notes(self.city.stations)
        self.named = self._named(fitting.include)
        self.in_town = stations_in_town(self.city, self.fame, self.named, self.wanted, fitting.one_town)
        copies = dict(zip(city.stations, self.city.stations, strict=True))
        self.dropped = {copies[station] for station in fitting.dropped}
        certain = dict.fromkeys([*self.named, *(copies[station] for station in fitting.kept)])
        self.certain = [station for station in certain if station not in self.dropped]
        """Those that must be on the map."""
        if len(self.certain) > self.wanted:
            too_many = f"{len(self.certain)} stations are named or marked, and the map has {self.wanted}."
            raise UsageError(advising("stations", "Raise --stations.", after=too_many))

    def _named(self, names: Sequence[str]) -> list[Station]:
        """Those that the user names, or that the files mark."""
        directory, named = StationFinder(self.city.stations), []
        for name in names:
            if not (station := directory.get(name)):
                raise UsageError(f"There is no station '{name}' to include. {directory.hint(name)}".strip())
            named.append(station)
        spread = {name for name, mark in self.recipe.marks.items() if mark.spread}
        marked = [station for station in self.city.stations if station.starts or spread.intersection(station.marks)]
        return list(dict.fromkeys(named + marked))

    def pick(self, most_in_a_district: float = inf, breadth: int = 1) -> list[Station]:
        """The wanted number of stations, well known and spread out, told in the notes and with short labels."""

        def chosen(among: Sequence[Station], first: Sequence[Station]) -> list[Station]:
            return choose(
                among, self.terrain, self.fame, first[: self.wanted], self.wanted, most_in_a_district, breadth
            )

        def corrected(stations: Sequence[Station]) -> list[Station]:
            return [each for each in dict.fromkeys([*self.certain, *stations]) if each not in self.dropped]

        stations = chosen(self.in_town, self.named)
        if self.dropped or self.certain != self.named:
            stations = chosen(corrected(self.in_town), corrected(stations))
            if len(stations) < FEWEST_STATIONS:
                raise UsageError(f"A map needs at least {FEWEST_STATIONS} stations. Drop fewer of them.")
        self._tell_choice(stations)
        shorten(stations, self.notes)
        return stations

    def _tell_choice(self, stations: list[Station]) -> None:
        chosen, total = set(stations), len(self.city.stations)
        picked = f"Picked {len(chosen)} of {total:,} stations."
        titles = {station.title for station in chosen} - {""}  # a namesake would seem to be the one on the map
        left_out = (station for station in self.in_town if station not in chosen and station.title not in titles)
        if others := sorted(left_out, key=lambda s: (-self.fame[s], s.title, s.spot)):
            busiest = listing(station.title or "no name" for station in others[:6])
            picked += f" The busiest of those left out: {busiest}."
            picked = advising("include", "To have one, give --include NAME.", after=picked)
        self.notes.append(picked if len(chosen) < total else f"All {total} stations are on the map.")
        if there := interchanges_among(stations, self.city.stations):
            kept = len(chosen.intersection(there))
            self.notes.append(f"Interchanges in the area that the map covers: {len(there)}, of which it keeps {kept}.")
