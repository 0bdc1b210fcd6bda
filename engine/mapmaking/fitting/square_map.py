"""Fits a city to a square grid, with all that the game's recipe asks for."""

import re
from collections import Counter
from math import ceil, dist, sqrt

from linework.engine.core.board.lattices import SquareLattice
from linework.engine.core.board.words import listing, square_name
from linework.engine.core.translation import counted
from linework.engine.mapmaking import dealing
from linework.engine.mapmaking.city import Station
from linework.engine.mapmaking.fitting.choosing import without_shared_words
from linework.engine.mapmaking.fitting.districts import Districts
from linework.engine.mapmaking.fitting.fitted_file import FittedCity, file_entries
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.fitting.laying_out import CityOnGrid, lay_out
from linework.engine.mapmaking.fitting.selection import Selection
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.mapfile import Heading, MadeMap, Progress, finished
from linework.engine.mapmaking.notes import likeness_note

_DENSITY = 0.53  # stations a square
_LARGEST_DISTRICT = 1.15  # times the most that the recipe asks for
_CODE = re.compile(r"[A-Za-z]{1,3}|[A-Za-z]{0,3}[-_ ]?\d{3,}")  # a small number may be what locals call a district


def square_map(selection: Selection, heading: Heading, progress: Progress) -> MadeMap:
    return _SquareFitter(selection, progress).made(heading)


class _SquareFitter:
    def __init__(self, selection: Selection, progress: Progress) -> None:
        self.city, self.recipe, self.progress, self.notes = selection.city, selection.recipe, progress, selection.notes
        self.chance, self.terrain, self.fame = selection.chance, selection.terrain, selection.fame
        count = min(selection.wanted, len(selection.in_town))
        self.scale = sqrt(count / self.recipe.usual_stations())  # regions grow in both number and size
        self.most = max(2, self.recipe.regions.most_points * self.scale)
        self.stations = selection.pick(self.most)
        height = max(3, round(sqrt(len(self.stations) / _DENSITY)))
        self.grid = Grid(max(3, ceil(len(self.stations) / _DENSITY / height - 0.3)), height)
        self.kept: list[str] = []

    def made(self, heading: Heading) -> MadeMap:
        layout = lay_out(self.grid, self.stations, self.terrain, bool(self.recipe.border), self.chance, self.progress)
        grid = self.grid = layout.grid
        self._tell_layout(layout)
        placed, paint, banks = dict(sorted(zip(layout.squares, self.stations, strict=True))), layout.paint, layout.banks
        districts = self._districts(placed, paint, banks) if self.recipe.regions.name else None
        self._deal(placed, districts)
        waters = listing(water.name for water in self.city.waters)
        sheet = FittedCity(grid, placed, districts, layout.rivers, layout.open_water, waters, self.kept)
        names = {station: square_name(*grid.at(square)) for square, station in placed.items()}
        starts = {piece: names[at] for piece, at in dealing.name_starts(list(names), self.recipe.starts).items()}
        about = f"{len(placed)} stations" + (f" in {counted(len(districts.names), 'district')}" if districts else "")
        about += (
            f", on {len(set(banks))} banks of the water."
            if len(set(banks)) > 2
            else ", on both banks of the river."
            if any(banks)
            else "."
        )
        document = heading.entries(about, self.city.credit) | file_entries(sheet, self.recipe)
        return finished(document, starts, self.recipe, self.notes, self.stations)

    def _tell_layout(self, layout: CityOnGrid) -> None:
        self.notes.append(likeness_note(f"On a grid of {self.grid.width} by {self.grid.height}", *layout.correlations))
        border, sizes = self.recipe.border, Counter(layout.banks[square] for square in layout.squares)
        *larger, smallest = sorted(sizes.values(), reverse=True)
        if len(larger) > 1:
            self.notes.append(
                f"The {border} has {len(sizes)} banks, with {', '.join(map(str, larger))} and {smallest} stations."
            )
        elif larger:
            self.notes.append(
                f"The {border} has {counted(larger[0], 'station')} on one bank and {smallest} on the other."
            )
        elif border and not layout.open_water:
            why = f"{self.city.river.name} parts no stations" if self.city.river else "the files have none"
            self.notes.append(f"The map has no {border}: {why}.")

    def _districts(self, placed: dict[int, Station], paint: list[int], banks: list[int]) -> Districts:
        family, count = self.recipe.regions.name, max(2, round(self.recipe.regions.count * self.scale))
        if len({paint[square] for square in placed}) > 1:
            names = {number: [name] for number, name in enumerate(without_shared_words(self.terrain.names))}
            districts = Districts(self.grid, paint, names, placed, banks)
            self._make_playable(districts, count)
            if all(map(_CODE.fullmatch, self.terrain.names)) and districts.name_after_hubs(self.fame):
                self.notes.append(
                    f"The {family} have only codes ({listing(self.terrain.names)}), so each is named after its "
                    "best-known station. To rename one, change its line under `legend` in the map."
                )
        else:
            districts = Districts.one_for_each(self.grid, placed, banks)
            districts.make_whole()
            districts.merge_down_to(count - 1, self.most)
            districts.name_by_compass()
            lack = "Fare zones are no" if self.city.regions_are_zones else "The stations lie in no real"
            self.notes.append(f"{lack} {family}, so {len(districts.names)} are made up.")
        districts.straighten()
        return districts

    def _make_playable(self, districts: Districts, count: int) -> None:
        sizes = {names[0]: len(districts.members(number)) for number, names in districts.names.items()}
        if empty := [name for name, size in sizes.items() if not size]:
            self.notes.append(f"Left out, with none of the stations: {listing(empty, most=12)}.")
        homes = {station: districts.title(districts.paint[square]) for square, station in districts.stations.items()}
        moved, largest = districts.make_whole(), _LARGEST_DISTRICT * self.most
        districts.merge_down_to(count - sum(size > largest for size in sizes.values()), self.most)
        if merged := districts.merged():
            self.notes.append(f"Merged, for a playable number: {merged}.")
        now = {station: districts.names[districts.paint[square]] for square, station in districts.stations.items()}
        if strays := [station.title for station in moved if homes[station] not in now[station]]:
            self.notes.append(f"Put in a neighbouring district, to keep each in one piece: {listing(strays)}.")
        if split := districts.split_above(largest, self.fame):
            self.notes.append(f"Divided, as too large to play: {listing(split)}.")
            districts.make_whole()

    def _deal(self, placed: dict[int, Station], districts: Districts | None) -> None:
        """Deals the symbols, marks and starts that the files do not give. Tuning will keep those that they do."""
        stations, spots, recipe = list(placed.values()), [self.grid.at(square) for square in placed], self.recipe
        neighbours = dealing.neighbours_of(len(spots), SquareLattice().neighbours(spots))
        fame = [self.fame[station] for station in stations]
        middle = (self.grid.width - 1) / 2, (self.grid.height - 1) / 2
        central = max(
            range(len(spots)), key=lambda at: fame[at] * len(neighbours[at]) / (2 + dist(spots[at], middle) ** 2)
        )
        dealt = []
        if any(station.symbol for station in stations):
            self.kept.append("symbols")
        elif recipe.symbols:
            free = [at for at in range(len(spots)) if at != central or not recipe.central_station]
            dealing.deal_symbols(stations, free, recipe.symbols, neighbours, self.chance)
            dealt.append("symbols")
        given = [name for name in recipe.marks if any(name in station.marks for station in stations)]
        self.kept += given
        for name, mark in recipe.marks.items():
            if mark.spread and name not in given:
                others = dealing.deal_marks(spots, fame, max(1, round(mark.spread * self.scale) - 1), {central})
                for at in (central, *others):
                    stations[at].marks += (name,)
                dealt.append(name)
        if any(station.starts for station in stations):
            self.kept.append(recipe.starts.kind)
        elif recipe.starts.count:
            dealing.deal_starts(stations, spots, neighbours, recipe.starts.count, self.chance)
            dealt.append(f"{recipe.starts.field}s")
        for name, mark in recipe.marks.items():
            if mark.middle_region and name not in given and districts:
                district = self._middle_region(districts, mark.middle_region * self.scale)
                districts.mark(district, name)
                for square in districts.members(district):
                    placed[square].marks += (name,)
                dealt.append(name)
        self.notes += [f"Made up: {', '.join(dealt).replace('_', ' ')}."] if dealt else []

    def _middle_region(self, districts: Districts, size: float) -> int:
        middle = self.grid.spots.mean(axis=0, keepdims=True)

        def unfitness(district: int) -> float:
            squares = districts.members(district)
            too_many, too_few = max(0, len(squares) - size), max(0, size - 2 - len(squares))
            return float(distances(self.grid.spots[squares], middle).mean()) + 0.5 * too_many + 0.3 * too_few

        return min(districts.names, key=unfitness)
