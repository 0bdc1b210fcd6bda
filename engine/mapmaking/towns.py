"""Finds the towns among stations that may cover a whole country. Distances are in kilometres."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, dist

import numpy as np

from linework.engine.core.board.words import listing
from linework.engine.mapmaking.city import Spots, Station
from linework.engine.mapmaking.geography import distances, nearest_spot, spots_of
from linework.engine.mapmaking.notes import CommandNote
from linework.engine.mapmaking.reading.station_links import StationFinder

_CELL, _BLUR = 2, 4
_BUILT_UP, _OUTSKIRTS = 12, 30  # from a town's middle
_COUNTRYSIDE = 0.25  # between two towns, stations thin out to this share of the smaller one's density
_FEWEST_STATIONS = 5
_MOST_CELLS, _MOST_TOWNS = 2000, 40
_MOST_NAMED = 5


@dataclass(frozen=True)
class Town:
    """`core` has the stations of its built-up part, and `stations` those of its outskirts too."""

    core: list[Station]
    stations: list[Station]

    def hub(self, fame: Mapping[Station, float], finder: StationFinder) -> Station:
        """Its best-known station, of those that a name is enough to find."""
        middle = spots_of(self.core).mean(axis=0)
        return max(self.core, key=lambda each: (finder.get(each.title) is each, fame[each], -dist(each.spot, middle)))

    def name(self, hub: Station) -> str:
        """The word that many of its stations' names start with, or else its hub's name."""
        starts = Counter(station.title.replace(",", " ").replace("-", " ").partition(" ")[0] for station in self.core)
        word, count = starts.most_common(1)[0]
        return word if len(word) > 3 and count > 0.4 * len(self.core) else f"the town round {hub.title}"


def towns_of(stations: Sequence[Station]) -> list[Town]:
    """The largest comes first. A station in open country belongs to none."""
    spots = spots_of(stations)
    middles = _middles(spots)
    nearest = nearest_spot(spots, middles)
    gaps = np.hypot(*(spots - middles[nearest]).T)

    def within(town: int, reach: float) -> list[Station]:
        return [stations[number] for number in np.flatnonzero((nearest == town) & (gaps <= reach)).tolist()]

    towns = [Town(within(town, _BUILT_UP), within(town, _OUTSKIRTS)) for town in range(len(middles))]
    return sorted((town for town in towns if len(town.core) >= _FEWEST_STATIONS), key=lambda town: -len(town.core))


def _middles(spots: Spots) -> Spots:
    """The places where stations lie thickest, with countryside between each two."""
    cells, counts = np.unique(np.round(spots / _CELL) * _CELL, axis=0, return_counts=True)
    fullest = np.argsort(-counts, kind="stable")[:_MOST_CELLS]
    cells, counts = cells[fullest], counts[fullest]

    def density(places: Spots) -> Spots:
        return np.asarray(np.exp(-((distances(places, cells) / _BLUR) ** 2)) @ counts)

    middles: list[Spots] = []
    for peak, cell in sorted(zip(density(cells), range(len(cells)), strict=True), reverse=True):
        other = min(middles, key=lambda middle: dist(middle, cells[cell]), default=None)
        if other is None or (
            dist(other, cells[cell]) > _BUILT_UP
            and density(np.linspace(other, cells[cell], 12)).min() < _COUNTRYSIDE * peak
        ):
            middles.append(cells[cell])
        if len(middles) == _MOST_TOWNS:
            break
    return np.array(middles)


def largest_town(stations: Sequence[Station], fame: Mapping[Station, float], notes: list[str]) -> list[Station]:
    """All the stations, unless they make several towns. Then the notes say how to get each of the others."""
    towns = towns_of(stations)
    if len(towns) < 2:
        return list(stations)
    finder = StationFinder(stations)

    def name(town: Town) -> str:
        return town.name(town.hub(fame, finder))

    def way_to(town: Town) -> str:
        hub = town.hub(fame, finder)
        reach = ceil(max(dist(hub.spot, station.spot) for station in town.core) + 0.01)
        return f'{town.name(hub)} (--area "{hub.title}:{reach}km")'

    largest, *others = towns
    took = f"The files hold several towns. Took the largest, {name(largest)}, with {len(largest.stations):,} stations."
    ways, names = (listing(map(told, others), _MOST_NAMED) for told in (way_to, name))
    notes.append(CommandNote(f"{took} The others are: {ways}.", f"{took} The others are: {names}."))
    return largest.stations
