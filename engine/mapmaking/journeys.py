"""Journeys: pieces that name two points, and are worth the length of the shortest way between them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Any

import numpy as np

from linework.engine.core.board.geometry import Pair
from linework.engine.core.board.model import Board
from linework.engine.core.board.words import fold, free_name
from linework.engine.core.source.definition import Definition
from linework.engine.mapmaking.recipe import section
from linework.engine.mapmaking.ways import shortest_ways

_SAME_POINT, _ALIKE, _NEXT_DOOR, _AGAIN = 1.0, 3.0, 8.0, 100.0  # each as bad as a worth that is so far off
_CORNERED, _LUCK = 2.0, 1.5  # a rival can easily cut off a point with two links


@dataclass(frozen=True)
class JourneyRecipe:
    """`ends` and `worth` name the pieces' fields. `count` is for a map of the game's usual size."""

    kind: str
    ends: Sequence[str]
    worth: str
    count: int
    shortest: int
    longest: int
    fewest: int = 1


def journey_recipe_of(definition: Definition) -> JourneyRecipe | None:
    written = (section(definition, "network") or {}).get("journeys")
    return JourneyRecipe(**written) if written else None


class Journeys:
    """Chooses journeys on one network, whose points have these `names`. A link is its two ends and its length."""

    def __init__(self, recipe: JourneyRecipe, names: Sequence[str], links: Iterable[tuple[int, int, float]]) -> None:
        self.recipe, self._names = recipe, names
        self._linked = np.zeros((len(names), len(names)), dtype=bool)
        for one, other, _ in (links := list(links)):
            self._linked[one, other] = self._linked[other, one] = True
        self._ways = shortest_ways(len(names), links)
        self._pairs = np.array([pair for pair in combinations(range(len(names)), 2) if self._ways[pair] < np.inf])

    def worth(self, journey: Pair) -> int:
        return round(float(np.nan_to_num(self._ways[journey], posinf=0)))

    def deal(self, wanted: int, chance: Random) -> list[Pair]:
        """Journeys of every worth, the shortest first. The long ones have the fewest to choose from, so they lead."""
        longest = min(self.recipe.longest, max(self.worth((one, other)) for one, other in self._pairs))
        dealt: list[Pair] = []
        for worth in np.linspace(longest, min(self.recipe.shortest, longest), wanted):
            dealt.append(self.another(dealt, worth, chance))
        return sorted(dealt, key=self.worth)

    def another(
        self, others: Sequence[Pair], worth: float, chance: Random, at: int | None = None, barred: Collection[int] = ()
    ) -> Pair:
        """One of about this worth that is unlike the others, between points that few of them name.

        If it can, it ends `at` that point, and at none that is `barred`.
        """
        ones, twos = self._pairs.T
        uses = Counter(end for journey in others for end in journey)
        used = np.array([uses[point] for point in range(len(self._names))])
        costs = np.abs(self._ways[ones, twos] - worth) + _SAME_POINT * (used[ones] ** 1.5 + used[twos] ** 1.5)
        costs += _NEXT_DOOR * self._linked[ones, twos] + [_LUCK * chance.random() for _ in ones]
        costs += _AGAIN * (self._ways[ones, twos] > self.recipe.longest)
        costs += _CORNERED * (self._linked.sum(axis=1)[self._pairs] < 3).sum(axis=1)
        for start, end in (*others, *(journey[::-1] for journey in others)):
            costs += _AGAIN * ((ones == start) & (twos == end))
            costs += _ALIKE * ((ones == start) & self._linked[end, twos] | (twos == start) & self._linked[end, ones])
        costs += _AGAIN / 2 * np.isin(self._pairs, list(barred)).any(axis=1)
        if at is not None:
            costs += _AGAIN / 2 * ((ones != at) & (twos != at))
        one, other = self._pairs[costs.argmin()].tolist()
        return one, other

    def name(self, journey: Pair, taken: Iterable[str]) -> str:
        """A name for its piece."""
        name, folded = "_".join(self._names[end] for end in journey), set(map(fold, taken))
        return free_name(name, lambda each: fold(each) in folded)

    def fields(self, journey: Pair) -> dict[str, Any]:
        ends = dict(zip(self.recipe.ends, (self._names[end] for end in journey), strict=True))
        return ends | {self.recipe.worth: self.worth(journey)}


def journeys_on(board: Board, recipe: JourneyRecipe) -> tuple[Journeys, dict[str, Pair]]:
    """The board's network, and the ends of the journeys that its map lists, by their names."""
    names, lengths = [point.name for point in board.points], board.data.get("links", {}).get("length", ())
    whole = {at: length for at, length in enumerate(lengths) if isinstance(length, int)}
    links = ((link.start, link.end, whole.get(at, 1)) for at, link in enumerate(board.links))
    numbers, found = {fold(name): number for number, name in enumerate(names)}, {}
    pieces = board.pieces.mapping(recipe.kind) if board.pieces else None
    for name in pieces.entries if pieces else ():
        one, other = (numbers.get(fold(pieces.mapping(name).text(end))) if pieces else None for end in recipe.ends)
        if name != "each" and one is not None and other is not None:
            found[name] = one, other
    return Journeys(recipe, names, links), found
