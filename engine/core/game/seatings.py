"""The built-in bots of a series of games, as its routines take them."""

import re
from array import array
from collections.abc import Sequence
from itertools import chain

from linework.engine.core.backends.interface import Vectors
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.game.game import Game
from linework.engine.core.game.practice import practice_seed, practise
from linework.engine.core.runtime.bots.network import LANES, mind_of
from linework.engine.core.runtime.series import GREEDY, PRACTISED, RANDOM, SEARCHING

_LONGEST_SEARCH = 50_000
"""Iterations. A longer search loses no time by returning to Python, where it can be interrupted."""


def plays_in_series(spec: str) -> bool:
    """Whether a series can play whole games with this bot, without returning to Python for each move."""
    return spec in ("random", "greedy") or practice_seed(spec) is not None or _iterations(spec) is not None


def _iterations(spec: str) -> int | None:
    found = re.fullmatch(r"search: *([0-9]{1,12})", spec)
    return int(found[1]) if found and int(found[1]) <= _LONGEST_SEARCH else None


class Seatings:
    """Each seating names a bot for each seat. A bot that has yet to practise does so now."""

    def __init__(self, game: Game, seatings: Sequence[Sequence[str]], backend: str | None) -> None:
        self._game, self._backend = game, backend
        self.weights = Vectors(LANES, array("i"))
        self.choosers: dict[int, Function] = {}
        seats = {spec: self._seat(spec) for spec in dict.fromkeys(chain(*seatings))}
        self._seatings = [[number for spec in seating for number in seats[spec]] for seating in seatings]
        self.thinks = bool(self.choosers.keys() - {GREEDY})
        """Whether any of the bots looks ahead."""

    def _seat(self, spec: str) -> list[int]:
        bulk = self._game.bulk
        if (seed := practice_seed(spec)) is not None:
            practice, first = practise(self._game, seed, backend=self._backend), len(self.weights)
            self.weights.numbers += practice.weights
            self.choosers[PRACTISED] = bulk.lookahead.choose
            return [PRACTISED, *mind_of(first=first, unit=practice.unit, effort=practice.effort, trust=practice.trust)]
        if (iterations := _iterations(spec)) is not None:
            self.choosers[SEARCHING] = bulk.search.choose
            return [SEARCHING, *mind_of(effort=iterations)]
        if spec == "greedy":
            self.choosers[GREEDY] = bulk.series.greedy
        return [GREEDY if spec == "greedy" else RANDOM, *mind_of()]

    def starting_at(self, number: int) -> list[int]:
        """All the seatings, from that of the game with this number. Games count from 0."""
        first = number % len(self._seatings)
        return list(chain(*self._seatings[first:], *self._seatings[:first]))

    def choosers_from_python(self) -> dict[int, Function]:
        """For a game that Python runs. If it was only too long for one native call, its bots still think natively."""
        bulk = self._game.bulk
        if not self.thinks or bulk.backend(self._backend).name == "python":
            return self.choosers
        return {kind: bulk.bridge(chooser) for kind, chooser in self.choosers.items()}
