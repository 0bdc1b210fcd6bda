"""Fits a city to a network: stations that lie anywhere, joined by links with lengths and colours."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist
from typing import Any

import numpy as np
import shapely

from linework.engine.core.board.geometry import Pair
from linework.engine.core.board.limits import MOST_BORDER_CORNERS
from linework.engine.core.board.words import listing
from linework.engine.core.source.writing.dumper import Inline, Noted
from linework.engine.core.translation import counted
from linework.engine.mapmaking.city import Spot
from linework.engine.mapmaking.fitting.network.layout import Layout
from linework.engine.mapmaking.fitting.network.links import LONGEST, Link, choose_links, colour_in, measured, with_twins
from linework.engine.mapmaking.fitting.placing import rank_correlations
from linework.engine.mapmaking.fitting.real_lines import real_links
from linework.engine.mapmaking.fitting.selection import Selection
from linework.engine.mapmaking.geography import drawn_water, spots_of
from linework.engine.mapmaking.journeys import Journeys, journey_recipe_of
from linework.engine.mapmaking.mapfile import (
    Document,
    Heading,
    MadeMap,
    Progress,
    finished,
    point_names,
    tidy_number,
    water_entry,
)
from linework.engine.mapmaking.notes import CommandNote, likeness_note
from linework.engine.mapmaking.recipe import section
from linework.engine.mapmaking.water import corners_of, outlines

_TANGLED, _BARRED = 1.0, 1e4  # the cost of a crossing: while the real lines are laid out, and once links are chosen
_BEYOND = 0.7  # steps of water beyond the outermost stations
_FINEST, _SMOOTH, _PUDDLE = 0.008, 0.05, 0.12
_BREADTH = 3  # a network has few stations, and should still reach across the city


def network_map(selection: Selection, heading: Heading, progress: Progress) -> MadeMap:
    return _Network(selection, progress).made(heading)


class _Network:
    def __init__(self, selection: Selection, progress: Progress) -> None:
        self.city, self.recipe, self.notes = selection.city, selection.recipe, selection.notes
        self.chance, self.progress = selection.chance, progress
        self.needs: dict[str, Any] = section(self.recipe.definition, "network")
        self.stations = sorted(selection.pick(breadth=_BREADTH), key=lambda station: (station.title, station.spot))
        self.names = list(point_names([station.title for station in self.stations]))
        self.scale = len(self.stations) / self.recipe.usual_stations()
        self.real, self.lines = spots_of(self.stations), real_links(self.city, self.stations)
        selection.terrain.look_at(self.real)
        self.water = selection.terrain.water
        self.layout = Layout(self.real, self.water, self.chance)

    def made(self, heading: Heading) -> MadeMap:
        links = self._links()
        water = self._water() if self.recipe.border else {}
        self._tell(links, bool(water))
        about = f"{len(self.stations)} stations, joined by {counted(len(links), 'route')}."
        document = heading.entries(about, self.city.credit) | self._entries(links) | water
        if pieces := self._pieces(links):
            document["pieces"] = Noted(pieces, gap=True)
        return finished(document, {}, self.recipe, self.notes, self.stations)

    def _links(self) -> list[Link]:
        layout, lines = self.layout, self.lines
        lengths = {int(length): count for length, count in self.needs["lengths"].items()}
        wanted, over_water = self._scaled(sum(lengths.values())), self._over_water()
        self.progress("Placing stations", 0, 3)
        layout.settle([pair for pair in lines.direct if dist(*layout.spots[list(pair)]) < LONGEST], _TANGLED)
        for done in (1, 2):  # the links that are chosen first make room for more of the real ones
            self.progress("Placing stations", done, 3)
            pairs = choose_links(layout.spots, lines, over_water, wanted)
            layout.settle(pairs, _BARRED)
        links = measured(pairs, layout.spots, lengths)
        links = with_twins(links, layout.spots, lines, self._scaled(self.needs.get("doubles", 0)))
        if colours := self.needs.get("colours"):
            colour_in(links, list(colours["pieces"]), self._scaled(colours.get("without", 0)), lines, self.chance)
        return links

    def _scaled(self, count: int) -> int:
        return round(count * self.scale)

    def _over_water(self) -> set[Pair]:
        pairs = np.array(list(combinations(range(len(self.real)), 2)))
        wet = pairs[self.water.lies_between(*self.real[pairs.T])].tolist() if self.water else []
        return {(one, other) for one, other in wet}

    def _water(self) -> Document:
        if not self.city.waters:
            return {}
        lines, areas = drawn_water(self.city.waters, self.real, margin=1 / 2)
        shapes = self.layout.carried_shapes([*map(shapely.LineString, lines), *map(shapely.Polygon, areas)])
        page = shapely.box(*(self.layout.spots.min(axis=0) - _BEYOND), *(self.layout.spots.max(axis=0) + _BEYOND))
        rivers = [part for line in shapes[: len(lines)] for part in shapely.get_parts(line & page) if part.length]
        wide = shapely.union_all([area.buffer(_SMOOTH) for area in shapes[len(lines) :]]).buffer(-_SMOOTH) & page
        wide = shapely.union_all([part for part in shapely.get_parts(wide) if part.area > _PUDDLE])
        tolerance = _FINEST
        while True:
            drawn = [corners_of(river, tolerance) for river in rivers], outlines(wide, tolerance)
            if sum(len(corners) + 1 for each in drawn for corners in each) <= MOST_BORDER_CORNERS:
                break
            tolerance *= 2
        entry = water_entry(*([_rounded(corners) for corners in each] for each in drawn))
        names = listing(water.name for water in self.city.waters)
        return {"borders": Noted({self.recipe.border: Noted(entry, beside=names)}, gap=True)} if entry else {}

    def _tell(self, links: Sequence[Link], has_water: bool) -> None:
        self.notes.append(likeness_note("Spread over the page", *rank_correlations(self.real, self.layout.spots)))
        pairs = {link.ends for link in links}
        real, routes = len(pairs.intersection(self.lines.direct)), counted(len(pairs), "route")
        if not real:
            self.notes.append(f"No line is known to join two of the stations, so all {routes} join near neighbours.")
        else:
            others = f", and the other {len(pairs) - real} join near neighbours" if real < len(pairs) else ""
            self.notes.append(f"Of the {routes}, {real} follow real lines{others}.")
        lost = sorted(self.lines.direct.keys() - pairs, key=lambda pair: (-self.lines.direct[pair], pair))
        if lost:
            titles = (" to ".join(self.stations[end].title or self.names[end] for end in pair) for pair in lost)
            self.notes.append(f"Real stretches with no route of their own: {listing(titles, 4)}.")
        if any(link.length or link.colour for link in self.city.links):
            unused = "The lengths and colours in the files are not used, since"
            self.notes.append(CommandNote(f"{unused} --fit deals its own.", f"{unused} the map has its own."))
        if self.recipe.border and not has_water:
            why = f"{self.city.river.name} is not near the stations" if self.city.river else "the files have none"
            self.notes.append(f"The map has no {self.recipe.border}: {why}.")

    def _entries(self, links: Sequence[Link]) -> Document:
        spots = _rounded(self.layout.spots.tolist())
        points = {
            name: Inline({"x": x, "y": y} | ({"label": station.title} if station.title not in ("", name) else {}))
            for name, station, (x, y) in zip(self.names, self.stations, spots, strict=True)
        }
        data: dict[str, list[Document]] = defaultdict(list)
        for link in links:
            colour = {self.needs["colours"]["field"]: link.colour} if link.colour else {}
            data["-".join(self.names[end] for end in link.ends)].append({"length": link.length} | colour)
        written = {path: Inline(each if len(each) > 1 else each[0]) for path, each in data.items()}
        return {
            "lattice": Noted("free", gap=True),
            "points": Noted(points, beside="y grows downward"),
            "links": Noted(written, beside="a list is a double route", gap=True),
        }

    def _pieces(self, links: Sequence[Link]) -> Document:
        pieces: Document = {}
        if colours := self.needs.get("colours"):
            pieces[colours["kind"]] = {name: Inline(fields) for name, fields in colours["pieces"].items()}
        if recipe := journey_recipe_of(self.recipe.definition):
            journeys = Journeys(recipe, self.names, ((*link.ends, link.length) for link in links))
            dealt = pieces.setdefault(recipe.kind, {})
            for journey in journeys.deal(max(recipe.fewest, self._scaled(recipe.count)), self.chance):
                dealt[journeys.name(journey, dealt)] = Inline(journeys.fields(journey))
        return pieces


def _rounded(spots: Iterable[Sequence[float]]) -> list[Spot]:
    return [(tidy_number(round(x, 2)), tidy_number(round(y, 2))) for x, y in spots]
