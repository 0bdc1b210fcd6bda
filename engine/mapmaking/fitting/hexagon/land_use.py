"""Gives a hexagon's cells their marks, by what the city's files say of the land there."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray

from linework.engine.core.board.hexagon import Triangle
from linework.engine.core.board.words import listing
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import City, Spots, Station
from linework.engine.mapmaking.fitting.hexagon.overlay import Overlay, spots_at
from linework.engine.mapmaking.fitting.hexagon.shores import Shores
from linework.engine.mapmaking.geography import distances
from linework.engine.mapmaking.hexagons import TOO_SMALL, HexagonRecipe, middle_of
from linework.engine.mapmaking.reading.known_words import plain_word, words_in
from linework.engine.mapmaking.recipe import LandUse

_SAYS_SO = 0.1  # the least evidence that counts, where a cell that is wholly of one use has 1
_WALK = 0.6  # in steps: how far a station tells of the land round it
_OPEN = 0.3  # in steps: ground counts as open when it is so far from any station
_CHANCE, _FACT = 0.15, 2.5
# What speaks against a cell, where the best guess is worth 1.
_SHARED_CORNER, _SHARED_SIDE, _NEAR_ITS_LIKE, _AT_THE_RIM, _IN_WATER, _FIRSTS_TOUCH = 0.7, 3, 0.7, 0.7, 6, 20
_IN_THE_MARGIN = 4  # for each step
_GUESSES = {
    "busy": "where the stations are busiest",
    "quiet": "round the quieter stations",
    "open": "in a gap among the stations",
    "": "by chance",
}


@dataclass(frozen=True)
class Evidence:
    """How strongly something in the files puts a mark on each cell, from 0 to 1, and what it is called there."""

    source: str
    strengths: Spots
    names: list[str]
    is_fact: bool = True


class LandUses:
    """`marked` has each cell's mark, and `reasons` the evidence for those that have some."""

    def __init__(
        self, recipe: HexagonRecipe, city: City, overlay: Overlay, shores: Shores, fame: Mapping[Station, float]
    ) -> None:
        rim = set(recipe.hexagon.rim)
        self._recipe, self._city, self._overlay, self._fame = recipe, city, overlay, fame
        self._cells = [cell for cell in recipe.hexagon.cells if len(cell & rim) < 2]
        self._at_rim = np.array([bool(cell & rim) for cell in self._cells])
        self._in_margin = np.array([recipe.steps_into_margin(cell) for cell in self._cells])
        self._middles = np.array([middle_of(cell) for cell in self._cells])
        self._triangles = np.array([shapely.Polygon(spots_at(sorted(cell))) for cell in self._cells])
        self._wet = self._covered(shapely.intersection(self._triangles, shores.wet))
        self._stations = [city.stations[at] for at in np.flatnonzero(overlay.holds(city.stations, 1)).tolist()]
        self._away = distances(self._middles, overlay.spots(self._stations))
        self.marked: dict[Triangle, str] = {}
        self.reasons: dict[Triangle, Evidence] = {}

    def _covered(self, parts: NDArray[np.object_]) -> Spots:
        return np.asarray(shapely.area(parts) / self._triangles[0].area)

    def place(self, uses: Mapping[str, LandUse], chance: Random) -> None:
        """Each mark in turn takes its best cell. The first cells of the marks never touch, if that can be helped."""
        uses = {mark: uses.get(mark, LandUse()) for mark in self._recipe.cells}
        evidence = {mark: self._evidence(mark, use) for mark, use in uses.items()}
        merits = {mark: self._merits(use, evidence[mark], chance) for mark, use in uses.items()}
        facts = {mark: sum(each.strengths for each in evidence[mark] if each.is_fact) for mark in uses}
        for mark in uses:  # a mark leaves to others the land that the files give to them alone
            merits[mark] -= np.clip(sum(facts.values()) - 2 * facts[mark], 0, 1) * (self._recipe.cells[mark] > 1)
        for mark in self._recipe.marks_in_turn():
            if len(self.marked) == len(self._cells):
                raise UsageError(TOO_SMALL)
            best = int((merits[mark] - self._crowding(mark)).argmax())
            self.marked[self._cells[best]] = mark
            if reason := next((each for each in evidence[mark] if each.strengths[best] >= _SAYS_SO), None):
                self.reasons[self._cells[best]] = reason

    def _merits(self, use: LandUse, evidence: list[Evidence], chance: Random) -> Spots:
        guess = self._guess(use.otherwise)
        merits = guess + [_CHANCE * chance.random() for _ in self._cells]
        for each in evidence:  # a name counts as far as the ground bears it out: Garden Road may be only a street
            merits += (
                (each.strengths >= _SAYS_SO) * (1 + each.strengths) * (_FACT if each.is_fact else 0.1 + 0.7 * guess)
            )
        is_known = np.any([each.strengths >= _SAYS_SO for each in evidence if each.is_fact], axis=0)
        merits -= _IN_THE_MARGIN * self._in_margin * ~is_known
        return np.asarray(merits - _AT_THE_RIM * self._at_rim - (0 if use.water else _IN_WATER * self._wet**1.5))

    def _crowding(self, mark: str) -> Spots:
        shared = np.array([[len(cell & other) for other in self.marked] for cell in self._cells], dtype=np.int64)
        corner = _SHARED_CORNER if mark in self.marked.values() else _FIRSTS_TOUCH
        own = np.array([middle_of(cell) for cell, other in self.marked.items() if other == mark]).reshape(-1, 2)
        near = np.exp(-((distances(self._middles, own) / 1.6) ** 2)).sum(axis=1)
        return np.asarray(
            np.array([0, corner, corner + _SHARED_SIDE, np.inf])[shared].sum(axis=1) + _NEAR_ITS_LIKE * near
        )

    def _guess(self, kind: str) -> Spots:
        """From 0 to 1 for each cell. Open ground is a gap among busy stations, as great gardens leave."""
        fame = np.array([self._fame[station] for station in self._stations])
        bustle = _percentiles(np.exp(-((self._away / _WALK) ** 2)) @ fame)
        gap = self._away.min(axis=1, initial=2 * _WALK)
        open_ground = (
            np.minimum(gap, _OPEN) ** 4 * (np.exp(-((self._away / (3 * _WALK)) ** 2)) @ fame) * (1 - self._wet)
        )
        guesses = {"busy": bustle, "quiet": 1 - bustle, "open": _percentiles(open_ground) ** 2}
        return np.asarray(guesses.get(kind, 0.5) * (gap < 2 * _WALK))

    def _evidence(self, mark: str, use: LandUse) -> list[Evidence]:
        """The surest first."""
        found = [Evidence("in the water", self._wet * ~self._at_rim, [""] * len(self._cells))] if use.water else []
        if outlines := self._city.land.get(mark):
            shapes = np.array([self._overlay.shape(each.geometry) for each in outlines])
            cells, near = shapely.STRtree(shapes).query(self._triangles, "intersects")
            shares = self._covered(shapely.intersection(self._triangles[cells], shapes[near]))
            largest = {cells[at]: outlines[near[at]].name for at in shares.argsort(kind="stable")}
            strengths = np.bincount(cells, shares, len(self._cells)).clip(0, 1)
            found.append(
                Evidence("from the outlines", strengths, [largest.get(at, "") for at in range(len(strengths))])
            )
        marked = {each: each.title for each in self._stations if mark in each.marks}
        telling = set(map(plain_word, use.named))
        named = {
            each: name
            for each in self._stations
            for name in (*each.aliases, each.title)
            if not telling.isdisjoint(map(plain_word, words_in(name)))
        }
        found.append(self._of_stations("at the stations marked so", marked))
        return [*found, self._of_stations("guessed from the names of stations", named, is_fact=False)]

    def _of_stations(self, source: str, names: Mapping[Station, str], *, is_fact: bool = True) -> Evidence:
        """Several stations that say the same count for more than one."""
        near = np.exp(-((self._away / _WALK) ** 2)) * (self._away < _WALK) * [each in names for each in self._stations]
        nearest = [names[self._stations[int(row.argmax())]] if row.any() else "" for row in near]
        return Evidence(source, 1 - np.exp(-near.sum(axis=1)), nearest, is_fact)

    def name_of(self, cell: Triangle) -> str:
        """What the evidence for the cell's mark is called, if anything."""
        return self.reasons[cell].names[self._cells.index(cell)] if cell in self.reasons else ""

    def notes(self, uses: Mapping[str, LandUse]) -> list[str]:
        """For each mark, what its cells were chosen by."""
        notes = []
        for mark in dict.fromkeys(self.marked.values()):
            made_up = f"made up, {_GUESSES[uses.get(mark, LandUse()).otherwise]}"
            by_source: dict[str, list[str]] = defaultdict(list)
            for cell in (cell for cell, other in self.marked.items() if other == mark):
                by_source[self.reasons[cell].source if cell in self.reasons else made_up].append(self.name_of(cell))
            parts = [
                f"{len(names)} {source}" + (f" ({listing(dict.fromkeys(filter(None, names)))})" if any(names) else "")
                for source, names in by_source.items()
            ]
            notes.append(f"Cells for {mark.replace('_', ' ')}: {'; '.join(parts)}.")
        return notes


def _percentiles(values: Spots) -> Spots:
    """From 0 for the least to nearly 1 for the greatest."""
    return np.asarray(values.argsort(kind="stable").argsort() / len(values))
