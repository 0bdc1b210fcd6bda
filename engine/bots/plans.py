"""Whole turns. A move may offer follow-ups, and no chance or rival comes between them, so they are searched exactly."""

from typing import NamedTuple

from linework.engine.bots.budget import Allowance
from linework.engine.bots.judge import Judge
from linework.engine.core.compiler.ir.layout import Data
from linework.engine.core.game.position import after

_MOST_STEPS = 8


class Plan(NamedTuple):
    """Some moves in a row, the player's standing after them, and the follow-ups that are then open."""

    codes: tuple[int, ...]
    standing: float
    data: Data
    follow_ups: list[int]


class Planner:
    def __init__(self, judge: Judge, player: int, allowance: Allowance) -> None:
        self._judge, self._player, self._allowance = judge, player, allowance

    def first_steps(self, data: Data, legal: list[int]) -> list[Plan]:
        """A plan of one move for each legal move, best first."""
        return _best_first(self._extended(Plan((), 0, data, legal)))

    def whole_turns(self, first_steps: list[Plan], share: float) -> list[Plan]:
        """A beam search that ends once `share` of the budget has gone. Best first."""
        allowance, plans, finished = self._allowance, first_steps, []
        while plans:
            finished += [plan for plan in plans if not plan.follow_ups]
            unfinished, plans = [plan for plan in plans if plan.follow_ups], []
            # The length of a turn is not known, so each step may take half of what is left.
            limit = (allowance.used + share) / 2
            for plan in unfinished:
                plans += self._extended(plan)
                if allowance.used >= limit:
                    break
            plans = _best_first(plans)
        return _best_first(finished)

    def _extended(self, plan: Plan) -> list[Plan]:
        machine, player, longer = self._judge.machine, self._player, []
        self._allowance.iterations += len(plan.follow_ups)
        for code in plan.follow_ups:
            codes, (data, offered) = (*plan.codes, code), after(machine, plan.data, player, code)
            follow_ups = offered if len(codes) < _MOST_STEPS else []
            longer.append(Plan(codes, self._judge.own(data, player), data, follow_ups))
        return longer


def _best_first(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.standing)
