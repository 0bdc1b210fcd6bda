"""How good a position is for a player: by the game's heuristic, or else by the score as it stands."""

from functools import lru_cache
from random import Random

from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.layout import Data
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.game.machine import Machine
from linework.engine.core.game.position import after


class Judge:
    def __init__(self, machine: Machine) -> None:
        self.machine, scoring = machine, machine.program.scoring
        self.has_heuristic = scoring.heuristic is not None
        formula, self._parts_of_a_point = _unrounded(scoring.heuristic) if scoring.heuristic else (scoring.total, 1)
        self._estimate = machine.backend[formula]
        teams = [team.seats for team in machine.program.teams] or [(seat,) for seat in range(machine.players)]
        self._opponents = {seat: [other[0] for other in teams if other != team] for team in teams for seat in team}
        self._score = machine.backend[scoring.total]

    def own(self, data: Data, player: int, *, over: bool = False) -> float:
        """A player's likely final score, in points."""
        points: float = self._score(data, player) if over else self._estimate(data, player) / self._parts_of_a_point
        return points

    def lead(self, data: Data, player: int, *, over: bool = False) -> float:
        """A player's likely lead over the best of the other teams or, with none, their score."""
        rivals = (self.own(data, rival, over=over) for rival in self._opponents[player])
        return self.own(data, player, over=over) - max(rivals, default=0)

    def best(self, data: Data, player: int, legal: list[int], random: Random) -> int:
        """A move that leaves the player's own standing highest, and not a pass if another is as good.

        The flow is not run on, so the next card or round plays no part.
        """
        if len(legal) == 1:
            return legal[0]
        machine, estimate, values = self.machine, self._estimate, []
        for code in legal:
            values.append(estimate(after(machine, data, player, code)[0], player))
        most = max(values)
        if values.count(most) == 1:
            return legal[values.index(most)]
        return random.choice(without_passes(machine, [c for c, v in zip(legal, values, strict=True) if v == most]))


def without_passes(machine: Machine, codes: list[int]) -> list[int]:
    """The moves that are not passes, or all of them if there is no other."""
    return [code for code in codes if not machine.action_of(code).passing] or codes


@lru_cache(8)
def _unrounded(heuristic: Function) -> tuple[Function, int]:
    """Formulas have whole numbers only, so a last division by a constant is left to the bots, which keep fractions."""
    body = heuristic.body
    if type(body) is ops.Divide and body.args[1].is_const and body.args[1].value > 0:
        return Function(heuristic.parameters, body.args[0]), body.args[1].value
    return heuristic, 1
