"""How good a position is for a player: by the game's heuristic, or else by the score as it stands."""

from functools import lru_cache

from linework.engine.backend.runtime import Data
from linework.engine.language.terms import Function
from linework.engine.play.machine import Machine


class Judge:
    def __init__(self, machine: Machine) -> None:
        self.machine, scoring = machine, machine.rules.scoring
        self.has_heuristic = scoring.heuristic is not None
        formula, self._parts_of_a_point = _unrounded(scoring.heuristic or scoring.total, self.has_heuristic)
        self._estimate = machine.function(formula)
        self._score = machine.function(scoring.total)

    def own(self, data: Data, player: int, *, over: bool = False) -> float:
        """A player's likely final score, in points."""
        points: float = self._score(data, player) if over else self._estimate(data, player) / self._parts_of_a_point
        return points

    def lead(self, data: Data, player: int, *, over: bool = False) -> float:
        """A player's likely lead over their best rival or, alone, their score."""
        rivals = (self.own(data, rival, over=over) for rival in range(self.machine.players) if rival != player)
        return self.own(data, player, over=over) - max(rivals, default=0)

    def best(self, data: Data, player: int, legal: list[int]) -> int:
        """The first of the moves that leave the player's own standing highest. The flow is not run on."""
        apply, estimate = self.machine.apply, self._estimate
        best, most = legal[0], None
        for code in legal:
            after = data[:]
            apply(after, player, code)
            value = estimate(after, player)
            if most is None or value > most:
                best, most = code, value
        return best


@lru_cache(8)
def _unrounded(formula: Function, is_heuristic: bool) -> tuple[Function, int]:
    return formula, 1
