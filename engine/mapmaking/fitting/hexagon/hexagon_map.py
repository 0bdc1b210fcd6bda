"""Makes the map of a real city on a hexagon: its gates, its marked cells, its water, and the names of its places."""

from collections.abc import Sequence
from math import inf

import numpy as np

from linework.engine.core.board.hexagon import Axial
from linework.engine.core.board.words import listing
from linework.engine.core.source.writing.dumper import Inline, Noted
from linework.engine.mapmaking.city import Spot, Station
from linework.engine.mapmaking.fitting.choosing import choose, shorten
from linework.engine.mapmaking.fitting.hexagon.gates import Gates
from linework.engine.mapmaking.fitting.hexagon.land_use import LandUses
from linework.engine.mapmaking.fitting.hexagon.overlay import Overlay, spots_at
from linework.engine.mapmaking.fitting.hexagon.shores import Shores
from linework.engine.mapmaking.fitting.selection import Selection
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.hexagons import HexagonRecipe, from_middle
from linework.engine.mapmaking.mapfile import Document, Heading, MadeMap, Progress, finished, water_entry
from linework.engine.mapmaking.notes import advising

_WELL_KNOWN = 0.6  # the stations that decide the area, for each point of the hexagon
_CORNERS = 6  # so many of the nearest points may lie across water from a station, and are looked at
_LONG_NAME = 18
_NAME_ROOM = 1.5  # in steps: a name that is nearer than this to another is worth less


def hexagon_map(selection: Selection, heading: Heading, progress: Progress) -> MadeMap:
    return _HexagonFitter(selection).made(heading)


class _HexagonFitter:
    def __init__(self, selection: Selection) -> None:
        self.selection, self.city, self.notes, self.fame = selection, selection.city, selection.notes, selection.fame
        self.worth = {each: (fame / max(1, len(each.title) / _LONG_NAME)) ** 1.5 for each, fame in self.fame.items()}
        """How well each station would do for naming a place."""
        self.candidates = [each for each in self.city.stations if each not in selection.dropped]
        self.recipe = HexagonRecipe.of(selection.recipe.definition)
        self.hexagon = hexagon = self.recipe.hexagon
        count = max(round(_WELL_KNOWN * len(hexagon.points)), len(selection.named))
        well_known = choose(selection.in_town, selection.terrain, self.fame, selection.named, count, inf)
        self.overlay = Overlay(hexagon, well_known, selection.certain)
        self.shores, self.gates = Shores(self.city, self.overlay), Gates(self.recipe, self.city, self.overlay)
        self.land = LandUses(self.recipe, self.city, self.overlay, self.shores, self.fame)
        self.land.place(selection.recipe.land, selection.chance)

    def made(self, heading: Heading) -> MadeMap:
        landmarks, gates = self._landmarks(), self.gates.marks()
        places = self._places(landmarks)
        self._tell_area(places)
        at_gates = self.gates.names(self.candidates, self.worth, places.values())
        stations = places | at_gates
        if stations:
            shorten(list(stations.values()), self.notes)
        self._tell_gates(gates, at_gates)
        self._tell_water()
        self.notes += self.land.notes(self.selection.recipe.land)
        labels = {point: station.title for point, station in stations.items()} | landmarks
        document = heading.entries(f"A real city, on a hexagon of {self.hexagon.size} cells a side.", self.city.credit)
        document |= self.recipe.entries(gates, self.land.marked)
        if by_name := {self.hexagon.name(point): labels[point] for point in self.hexagon.points if point in labels}:
            document["labels"] = Noted(by_name, gap=True)
        document |= self._water() | self._kept(gates)
        return finished(document, {}, self.selection.recipe, self.notes, list(stations.values()))

    def _landmarks(self) -> dict[Axial, str]:
        """A cell that is the only one with its mark is a landmark, and gives the name of its outline to a corner."""
        names = {outline.name for outlines in self.city.land.values() for outline in outlines} - {""}
        return {
            max(cell.difference(self.hexagon.rim), key=lambda at: at[::-1]): self.land.name_of(cell)
            for cell, mark in self.land.marked.items()
            if self.recipe.cells[mark] == 1 and self.land.name_of(cell) in names
        }

    def _places(self, landmarks: dict[Axial, str]) -> dict[Axial, Station]:
        """The best-known stations, spread out, each at the nearest point on its own side of the water."""
        points = [point for point in self.hexagon.points if point not in self.hexagon.rim and point not in landmarks]
        inside = self.overlay.holds(self.candidates, -0.5)
        stations = [each for each, is_inside in zip(self.candidates, inside, strict=True) if is_inside and each.title]
        places: dict[Axial, Station] = {}
        for station in self.selection.certain[: len(points)]:
            free = [point for point in points if point not in places]
            places[free[int(distances(self.overlay.spots([station]), spots_at(free)).argmin())]] = station
        if not points or not stations:
            return places
        spots = self.overlay.spots(stations)
        away = distances(spots, spots_at(points))
        for near in away.argsort(axis=1, kind="stable")[:, :_CORNERS].T:
            away[np.arange(len(spots)), near] += self.shores.lies_between(spots, spots_at(points)[near])
        nearest, titles = away.argmin(axis=1), np.array([station.title for station in stations])
        worth = np.array([self.worth[each] for each in stations]) * (away.min(axis=1) < 1) / (1 + away.min(axis=1))
        while len(places) < self.selection.wanted:
            room = distances(spots_at(points), spots_at([*places, *landmarks])).min(axis=1, initial=_NAME_ROOM)
            gains = worth * (room[nearest] / _NAME_ROOM) ** 2.5
            gains[np.isin(titles, [*(station.title for station in places.values()), *landmarks.values()])] = 0
            if not gains.any():
                break
            places[points[nearest[gains.argmax()]]] = stations[int(gains.argmax())]
        return places

    def _tell_area(self, places: dict[Axial, Station]) -> None:
        held, step = int(self.overlay.holds(self.city.stations).sum()), self.overlay.step
        width = f" is {2 * self.hexagon.size * step:.1f} km across, and" * (self.city.frame in ("degrees", "metres"))
        self.notes.append(f"The hexagon{width} holds {held:,} of {len(self.city.stations):,} stations.")
        if places:
            named = listing(station.title for station in places.values())
            self.notes.append(
                advising("include", "To have another, give --include NAME.", after=f"Places named on it: {named}.")
            )

    def _tell_gates(self, gates: dict[Axial, str], names: dict[Axial, Station]) -> None:
        for mark in self.recipe.gates[:1]:
            points = [point for point in gates if gates[point] == mark]
            served = [point for point in points if point in self.gates.served]
            titles = listing((names[point].title for point in served if point in names), len(points))
            self.notes.append(
                f"Real lines come in at {len(served)} of the {len(points)} {mark}{f': {titles}' if titles else ''}."
                if served
                else f"No real line is known to cross the rim, so the {mark} are spread evenly."
            )

    def _tell_water(self) -> None:
        if self.shores.is_guessed:
            guess = "The files have no water, so the gap with neither districts nor stations is taken for the sea."
            self.notes.append(advising("river", "If it is not, give --river none.", after=guess))
        elif self.shores.wet.is_empty:
            self.notes.append(
                f"The map has no water: {'none lies in it' if self.city.waters else 'the files have none'}."
            )

    def _water(self) -> Document:
        left, top = from_middle((self.hexagon.size / 2, self.hexagon.size))

        def on_page(shapes: Sequence[Sequence[Spot]]) -> list[list[Spot]]:
            return [[(round(x + left, 2), round(y + top, 2)) for x, y in corners] for corners in shapes]

        lines, areas = on_page(self.shores.lines), on_page(self.shores.areas)
        water = water_entry([each for each in lines if len(set(each)) > 1], [a for a in areas if len(set(a)) > 2])
        if not (water and (border := self.selection.recipe.border)):
            return {}
        return {"borders": Noted({border: Noted(water, beside=listing(self.shores.names))}, gap=True)}

    def _kept(self, gates: dict[Axial, str]) -> Document:
        """Tuning leaves alone the landmarks and what the files place, and moves no gate to where no line comes in."""
        facts = {cell for cell, reason in self.land.reasons.items() if reason.is_fact}
        guessed = {mark for cell, mark in self.land.marked.items() if cell not in facts}
        marks = [mark for mark, count in self.recipe.cells.items() if count == 1 or (count and mark not in guessed)]
        points = [self.hexagon.name(at) for at in gates if self.gates.served and at not in self.gates.served]
        if not (kept := marks + points):
            return {}
        return {
            "tuning": Noted(
                Inline({"keep": kept}), above="Tuning leaves these where the city's files put them.", gap=True
            )
        }
