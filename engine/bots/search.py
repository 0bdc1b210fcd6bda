"""The search: plans for this turn are played on in the same sampled worlds, and the worse half dropped in stages."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, log2
from random import Random
from statistics import fmean
from typing import NamedTuple

from linework.engine.bots.base import BuiltInBot
from linework.engine.bots.budget import Allowance, Budget
from linework.engine.bots.judge import Judge
from linework.engine.bots.plans import Plan, Planner
from linework.engine.bots.worlds import World
from linework.engine.core.game.knowledge import Knowledge
from linework.engine.core.game.notation import Move
from linework.engine.core.game.state import View

_TURNS_AHEAD = 4
_PLANS_A_MOVE = 3
_TRUST = 2
"""How many worlds a plan's own standing counts for."""
_PLANNING = 0.4
"""The share of the budget that may go on finding whole turns."""
_FIRST_WORLD = 0.5
"""The share of the rest that may go on giving each plan its first world. Plans that it does not reach are dropped."""


class Ranked(NamedTuple):
    """`expected` is in points: the final score alone, or else the lead over the best rival."""

    move: Move
    expected: float
    visits: int


@dataclass
class _Trial:
    """A plan, and its outcome in each world that it has been played in."""

    plan: Plan
    outcomes: list[float] = field(default_factory=list)


class _Search:
    def __init__(self, knowledge: Knowledge, legal: list[int], allowance: Allowance, random: Random) -> None:
        assert knowledge.viewer is not None
        self._knowledge, self._player, self._allowance, self._random = knowledge, knowledge.viewer, allowance, random
        self._judge = judge = Judge(knowledge.machine)
        planner = Planner(judge, self._player, allowance)
        # Ties keep this order, which is by chance but for the passes.
        moves = sorted(random.sample(legal, len(legal)), key=lambda code: bool(judge.machine.action_of(code).passing))
        self._first_steps = planner.first_steps(knowledge.sight, moves)
        self._trials = self._race([_Trial(plan) for plan in _varied(planner.whole_turns(self._first_steps, _PLANNING))])

    @property
    def best(self) -> int:
        return self._trials[0].plan.codes[0]

    def _race(self, trials: list[_Trial]) -> list[_Trial]:
        """Successive halving. Returns the trials, best first."""
        allowance, begun = self._allowance, self._allowance.used
        entered = self._play(trials, until=begun + (1 - begun) * _FIRST_WORLD)
        alive, dropped = trials[:entered], trials[entered:]
        while len(alive) > 1 or (alive and not dropped and allowance.used < 1):
            used, stages = allowance.used, max(ceil(log2(len(alive))), 1)
            while allowance.used < min(used + (1 - used) / stages, 1):
                worlds = len(alive[0].outcomes)
                if self._play(alive, until=1) < len(alive):
                    for trial in alive:
                        del trial.outcomes[worlds:]
            alive.sort(key=lambda trial: -self._merit(trial))
            kept = ceil(len(alive) / 2)
            alive, dropped = alive[:kept], alive[kept:] + dropped
        return alive + dropped

    def _play(self, trials: list[_Trial], until: float) -> int:
        """Plays the trials in one new world, while the budget lasts. Returns how many it has played."""
        world = World(self._judge, self._knowledge, self._allowance, self._random)
        for played, trial in enumerate(trials):
            if self._allowance.used >= min(until, 1):
                return played
            trial.outcomes.append(world.outcome(trial.plan.codes, _TURNS_AHEAD))
        return len(trials)

    def _merit(self, trial: _Trial) -> float:
        """The mean outcome, steadied by the plan's own standing while the worlds are few."""
        return (sum(trial.outcomes) + _TRUST * trial.plan.standing) / (len(trial.outcomes) + _TRUST)

    def ranking(self) -> list[tuple[int, float, int]]:
        """Each move with its expected points and visits. A move is measured against the best, in the same worlds."""
        best, visits = self._trials[0], Counter[int]()
        gaps: dict[int, float] = {}
        for trial in self._trials:
            code, shared = trial.plan.codes[0], _Trial(best.plan, best.outcomes[: len(trial.outcomes)])
            visits[code] += len(trial.outcomes)
            gaps.setdefault(code, self._merit(shared) - self._merit(trial))
        standings = {plan.codes[0]: plan.standing for plan in self._first_steps}
        widest = max(gaps.values())
        for code, standing in standings.items():
            gaps.setdefault(code, max(standings[self.best] - standing, widest))
        top = fmean(best.outcomes) if best.outcomes else self._judge.lead(best.plan.data, self._player)
        ranked = [(code, top - max(gap, 0), visits[code]) for code, gap in gaps.items()]
        return sorted(ranked, key=lambda entry: -entry[1])


def _varied(plans: list[Plan]) -> list[Plan]:
    """Keeps only the best few plans that begin with each move."""
    kept, begun = [], Counter[int]()
    for plan in plans:
        begun[plan.codes[0]] += 1
        if begun[plan.codes[0]] <= _PLANS_A_MOVE:
            kept.append(plan)
    return kept


class SearchBot(BuiltInBot):
    def __init__(self, seed: int = 0, budget: str | None = None) -> None:
        super().__init__(seed)
        self.budget = Budget.read(budget)

    def decide(self, knowledge: Knowledge, legal: list[int]) -> int:
        return _Search(knowledge, legal, Allowance(self.budget), self.random).best


def rank_moves(
    view: View, budget: str | None = None, seed: int = 0, stop: Callable[[], bool] | None = None
) -> list[Ranked]:
    """Every legal move, best first. Once `stop` returns true, it gives what it has found so far."""
    allowance, legal = Allowance(Budget.read(budget), stop), sorted(move.code for move in view.legal_moves())
    found = _Search(view.knowledge, legal, allowance, Random(seed)).ranking() if legal else []
    return [Ranked(view.game.move(code), expected, visits) for code, expected, visits in found]
