"""Finds where a city's real lines cross the rim of a hexagon, and names the gates there."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress

import numpy as np
import shapely

from linework.engine.core.board.hexagon import Axial
from linework.engine.mapmaking.city import City, Station
from linework.engine.mapmaking.fitting.hexagon.overlay import Overlay, spots_at
from linework.engine.mapmaking.fitting.real_lines import Track, likely_tracks, stations_by_line
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.hexagons import HexagonRecipe
from linework.engine.mapmaking.importance import rank_of

_REACH = 1.3  # in steps, from a gate to the place where a line comes in, and to the station that names it
_NEARBY = 0.8  # the same for a station that is on no such line


class Gates:
    """`served` has the gates at which real lines come in, each with the stations either side of the rim."""

    def __init__(self, recipe: HexagonRecipe, city: City, overlay: Overlay) -> None:
        self._recipe, self._overlay = recipe, overlay
        self._points = recipe.gate_points() if recipe.gates else []
        self.served: dict[Axial, list[Station]] = defaultdict(list)
        for track in _tracks_near(city, overlay) if self._points else ():
            crossings = shapely.LineString(overlay.spots(track)) & overlay.outline.boundary
            for away in distances(shapely.get_coordinates(crossings), spots_at(self._points)):
                self.served[self._points[int(away.argmin())]] += track

    def marks(self) -> dict[Axial, str]:
        """Each side has as many of each mark as if they took turns. The first goes where the most lines come in."""
        in_turn, order, marks = self._recipe.gates_in_turn(), self._recipe.gates, dict[Axial, str]()
        sides: dict[tuple[bool, ...], list[Axial]] = defaultdict(list)
        for point in in_turn:
            sides[tuple(each > 0 for each in (*point, sum(point)))].append(point)
        for side in sides.values():
            busiest = sorted(
                side, key=lambda at: (-sum(map(rank_of, self.served.get(at, ()))), order.index(in_turn[at]))
            )
            marks |= zip(busiest, sorted((in_turn[point] for point in side), key=order.index), strict=True)
        return marks

    def names(
        self, stations: Sequence[Station], worth: Mapping[Station, float], taken: Collection[Station]
    ) -> dict[Axial, Station]:
        """A gate is named after a well-known station of the lines that come in there, or else after one nearby."""
        offers = []
        for point, away in zip(
            self._points, distances(spots_at(self._points), self._overlay.spots(stations)), strict=True
        ):
            for number in np.flatnonzero(away < _REACH).tolist():
                station = stations[number]
                on_line = station in self.served.get(point, ())
                if on_line or away[number] < _NEARBY:
                    offers.append((on_line, worth[station] / (0.5 + away[number] ** 2), point, station))
        names: dict[Axial, Station] = {}
        used = Counter(station.title for station in taken)
        for _, _, point, station in sorted(offers, key=lambda offer: offer[:2], reverse=True):
            if point not in names and station.title and not used[station.title]:
                names[point] = station
                used[station.title] += 1
        return names


def _tracks_near(city: City, overlay: Overlay) -> Iterator[Track]:
    """The real lines from stop to stop."""
    if city.links:
        yield from (link.ends for link in city.links)
        return
    near = compress(city.stations, overlay.holds(city.stations, overlay.hexagon.size))
    for stations in stations_by_line(near).values():
        yield from likely_tracks(stations)
