"""Paints the grid with districts that are each in one piece, and of a number and size fit to play."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

import numpy as np
from lap import lapjv

from linework.engine.core.board.words import listing
from linework.engine.mapmaking.city import COMPASS, Station
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.geography import distances, spots_of

_FEWEST_STATIONS = 2
_LONGEST_JOINED_NAME = 26
_COMPASS_WORD = re.compile(r"(?i)\b(north|south|east|west|central)(ern)?\b")
_SIDES = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0), "central": (0, 0)}
_COMPASS = {
    name: (0.5 + reach * across, 0.5 + reach * down)
    for down, row in enumerate(COMPASS, -1)
    for across, point in enumerate(row, -1)
    for name, reach in ((point, 0.33), (f"Inner {point.lower()}", 0.1))[: 1 + bool(across or down)]
}


@dataclass
class Districts:
    """`paint` has a district's number for each square; until it is made whole, that may be -1."""

    grid: Grid
    paint: list[int]
    names: dict[int, list[str]]
    stations: dict[int, Station]
    """By their squares."""
    banks: Sequence[int]
    made_up: bool = False

    @staticmethod
    def one_for_each(grid: Grid, stations: dict[int, Station], banks: Sequence[int]) -> "Districts":
        """A nameless district round each station, to be merged."""
        squares = list(stations)
        across = np.array(banks)[:, None] != np.array(banks)[squares]
        nearest = (distances(grid.spots, grid.spots[squares]) + grid.width * across).argmin(axis=1)
        return Districts(grid, nearest.tolist(), {number: [] for number in range(len(squares))}, stations, banks, True)

    def members(self, district: int) -> list[int]:
        return [square for square in self.stations if self.paint[square] == district]

    def title(self, district: int) -> str:
        """The names of all that were merged into it, if they fit, or else that of the largest."""
        joined = " & ".join(self.names[district])
        return joined if len(joined) <= _LONGEST_JOINED_NAME else self.names[district][0]

    def mark(self, district: int, name: str) -> None:
        """Puts a mark's name in its title, so that the sheet shows which it is."""
        name = name.replace("_", " ")
        title = "" if self.made_up else self.title(district).removesuffix(" central")
        self.names[district] = [f"{title} ({name})" if title else name.capitalize()]

    def make_whole(self) -> list[Station]:
        """Joins up each district through empty squares. Returns the stations that had to go to a neighbour instead."""
        self.names = {district: names for district, names in self.names.items() if self.members(district)}
        for district in [*self.names] * 2:
            for part in self._parts(district)[1:]:
                if self.stations.keys() & part:
                    self._bridge(district, part)
        whole = {square for district in self.names for square in self._parts(district)[0]}
        moved = [station for square, station in self.stations.items() if square not in whole]
        while len(whole) < len(self.paint):
            sides = [(s, o) for s in self.grid.squares if s not in whole for o in self.grid.beside[s] if o in whole]
            sides = [(square, other) for square, other in sides if self.banks[square] == self.banks[other]] or sides
            for (square, district), _ in Counter((square, self.paint[other]) for square, other in sides).most_common():
                if square not in whole:
                    self.paint[square] = district
                    whole.add(square)
        return moved

    def _parts(self, district: int) -> list[list[int]]:
        """The separate parts of a district, beginning with the one that has the most stations."""
        return sorted(self.grid.parts_of(self.paint, district), key=lambda part: -len(self.stations.keys() & part))

    def _pieces(self, district: int) -> int:
        return sum(bool(self.stations.keys() & part) for part in self.grid.parts_of(self.paint, district))

    def _bridge(self, district: int, part: list[int]) -> None:
        """Paints the shortest way from this part to the main one that cuts no other district in two."""
        goal = set(self._parts(district)[0]) - set(part)
        waiting: list[tuple[int, int, list[int]]] = [(0, square, []) for square in sorted(part)]
        seen = set()
        while waiting and goal:
            cost, square, way = heappop(waiting)
            if square in goal:
                before = {each: self.paint[each] for each in way}
                pieces = {other: self._pieces(other) for other in set(before.values()) - {-1}}
                for each in way:
                    self.paint[each] = district
                if all(self._pieces(other) <= count for other, count in pieces.items()):
                    return
                for each, other in before.items():
                    self.paint[each] = other
            elif square not in seen and cost <= 3:
                seen.add(square)
                for other in self.grid.beside[square]:
                    if self.paint[other] == district or other not in self.stations:
                        heappush(waiting, (cost + (self.paint[other] != district), other, [*way, other]))

    def merge_down_to(self, count: int, most: float) -> None:
        """Merges the smallest districts first, each into a small neighbour that is near in reality and on its bank."""
        while len(self.names) > 1:
            sizes = {district: len(self.members(district)) for district in self.names}
            smallest = min(sizes.values())
            if len(sizes) <= count and (smallest >= _FEWEST_STATIONS or len(self.stations) < 3 * count):
                return
            touching = Counter(
                (self.paint[square], self.paint[other])
                for square in self.grid.squares
                for other in self.grid.beside[square]
                if self.paint[square] != self.paint[other]
                and sizes[self.paint[square]] <= smallest + (len(sizes) > count)
            )
            gone, kept = min(touching, key=lambda pair: self._merging_cost(pair, most) / touching[pair] ** 0.5)
            gone, kept = (gone, kept) if sizes[gone] <= sizes[kept] else (kept, gone)
            self.names[kept] += self.names.pop(gone)
            self.paint = [kept if district == gone else district for district in self.paint]

    def _merging_cost(self, pair: tuple[int, int], most: float) -> float:
        groups = self.members(pair[0]), self.members(pair[1])
        real = [spots_of([self.stations[square] for square in group]) for group in groups]
        gap = float(distances(*real).mean()) + 1e-9
        placed = float(distances(*(self.grid.spots[group] for group in groups)).mean())
        size = len(groups[0]) + len(groups[1])
        across = self.banks[groups[0][0]] != self.banks[groups[1][0]]
        return float(gap**0.5 * placed * size * (1 + 3 * across) * (1 + 10 * max(0, size - most)))

    def split_above(self, most: float, fame: Mapping[Station, float]) -> list[str]:
        """Halves each district that has too many stations, across its length, until none has. Returns their names."""
        wholes = {district: district for district in self.names}
        while len(members := max(map(self.members, self.names), key=len)) > most:
            district, fresh = self.paint[members[0]], max(self.names) + 1
            axis = int(np.std(self.grid.spots[members], axis=0).argmax())
            in_order = sorted(members, key=lambda square: self.grid.at(square)[:: 1 - 2 * axis])
            squares = [square for square in self.grid.squares if self.paint[square] == district]
            nearest = distances(self.grid.spots[squares], self.grid.spots[in_order]).argmin(axis=1)
            for square, rank in zip(squares, nearest, strict=True):
                self.paint[square] = fresh if 2 * rank >= len(members) else district
            self.names[fresh], wholes[fresh] = self.names[district], wholes[district]
        divided = {whole: self.title(whole) for part, whole in wholes.items() if part != whole}
        for whole, title in divided.items():
            self._name_parts([part for part in wholes if wholes[part] == whole], title, fame)
        return list(divided.values())

    def _name_parts(self, parts: list[int], title: str, fame: Mapping[Station, float]) -> None:
        """Adds a compass word to the title; or each part's best-known station, where compass words would confuse."""
        middles = np.array([spots_of([self.stations[at] for at in self.members(part)]).mean(axis=0) for part in parts])
        middles -= middles.mean(axis=0)
        lengthwise = ["west", "east"] if np.ptp(middles, axis=0).argmax() == 0 else ["north", "south"]
        sides = {2: lengthwise, 3: [*lengthwise, "central"]}.get(len(parts), list(_SIDES)[: len(parts)])
        misfit = distances(middles / (np.abs(middles).max() + 1e-9), np.array([_SIDES[side] for side in sides])) ** 2
        names = [f"{title} {sides[side]}" for side in lapjv(misfit, extend_cost=True)[1]]
        taken = {self.title(other).casefold() for other in self.names}
        if len(parts) > len(sides) or _COMPASS_WORD.search(title) or taken.intersection(map(str.casefold, names)):
            hubs = [self._hub(part, fame) for part in parts]
            distinct = all(hubs) and len(set(hubs)) == len(hubs)
            names = [f"{title}: {hub}" if distinct else f"{title} {number}" for number, hub in enumerate(hubs, 1)]
        self.names |= {part: [name] for part, name in zip(parts, names, strict=True)}

    def _hub(self, district: int, fame: Mapping[Station, float]) -> str:
        """The name of its best-known station. Of a double name such as "14 St-Union Sq", the half that is a place."""
        title = max((self.stations[at] for at in self.members(district)), key=fame.__getitem__).title
        halves = [half.strip() for half in re.split("[-/–]", title)]
        if not all(" " in half for half in halves):  # as in Saint-Lazare
            return title
        return next((half for half in halves if not half[0].isdigit()), title)

    def name_after_hubs(self, fame: Mapping[Station, float]) -> bool:
        """Returns False, and changes nothing, if that would not tell them apart."""
        hubs = {district: self._hub(district, fame) for district in self.names}
        if distinct := len(set(filter(None, hubs.values()))) == len(hubs):
            self.names = {district: [hub] for district, hub in hubs.items()}
        return distinct

    def straighten(self) -> None:
        """Hands empty squares to the neighbour that surrounds them, which shortens the borders."""
        for square in [square for square in self.grid.squares if square not in self.stations] * 3:
            was = self.paint[square]
            votes = Counter(self.paint[o] for o in self.grid.beside[square] if self.banks[o] == self.banks[square])
            for district, count in votes.most_common(1):
                if count > votes[was]:
                    self.paint[square] = district
                    if len(self.grid.parts_of(self.paint, was)) > 1:
                        self.paint[square] = was

    def name_by_compass(self) -> None:
        size = np.array([self.grid.width, self.grid.height])
        middles = np.array([(self.grid.spots[self.members(each)].mean(axis=0) + 0.5) / size for each in self.names])
        free = dict(zip(self.names, distances(middles, np.array(list(_COMPASS.values()))), strict=True))
        taken: set[str] = set()
        while free:
            ranked = (
                (away, district, name) for district in free for away, name in zip(free[district], _COMPASS, strict=True)
            )
            _, district, name = min(
                (each for each in ranked if each[2] not in taken),
                default=(0, next(iter(free)), f"Part {len(taken) + 1}"),
            )
            self.names[district] = [name]
            taken.add(name)
            del free[district]

    def merged(self) -> str:
        return listing((" + ".join(names) for names in self.names.values() if len(names) > 1), most=12)
