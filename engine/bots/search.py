"""Flat Monte Carlo search: every move is tried in the same sampled worlds, and the worse half is dropped in stages."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, log2
from random import Random
from statistics import fmean
from typing import NamedTuple

from linework.engine.bots.base import BuiltInBot
from linework.engine.bots.budget import Allowance, Budget
from linework.engine.bots.judge import Judge
from linework.engine.play.knowledge import Knowledge
from linework.engine.play.notation import Move
from linework.engine.play.position import Position
from linework.engine.play.state import View


class Ranked(NamedTuple):
    """`expected` is in points: the final score alone, or else the lead over the best rival."""

    move: Move
    expected: float
    visits: int


@dataclass
class _Candidate:
    code: int
    expected: float
    results: list[float] = field(default_factory=list)


def _rollout(judge: Judge, position: Position, player: int, allowance: Allowance) -> float:
    left = 3
    while left and not position.is_over:
        actor = position.actor
        legal = position.legal(actor)
        allowance.iterations += len(legal)
        position.push(actor, judge.best(position.sight(actor), actor, legal))
        left -= actor == player
    return judge.lead(position.sight(player), player, over=position.is_over)


def _search(knowledge: Knowledge, legal: list[int], allowance: Allowance, random: Random) -> list[_Candidate]:
    judge, player = Judge(knowledge.machine), knowledge.viewer
    assert player is not None
    alive, dropped = [], list[_Candidate]()
    for code in legal:
        after = knowledge.sight[:]
        knowledge.machine.apply(after, player, code)
        alive.append(_Candidate(code, judge.lead(after, player)))
    stages = max(ceil(log2(len(legal))), 1)
    for stage in range(1, stages + 1):
        while allowance.used < stage / stages:
            world = knowledge.sample(random)
            for candidate in alive:
                position = world.copy()
                position.push(player, candidate.code)
                allowance.iterations += 1
                candidate.results.append(_rollout(judge, position, player, allowance))
                candidate.expected = fmean(candidate.results)
        alive.sort(key=lambda candidate: -candidate.expected)
        kept = ceil(len(alive) / 2)
        alive, dropped = alive[:kept], alive[kept:] + dropped
    return alive + dropped


class SearchBot(BuiltInBot):
    def __init__(self, seed: int = 0, budget: str | None = None) -> None:
        super().__init__(seed)
        self.budget = Budget.read(budget)

    def decide(self, knowledge: Knowledge, legal: list[int]) -> int:
        return _search(knowledge, legal, Allowance(self.budget), self.random)[0].code


def rank_moves(
    view: View, budget: str | None = None, seed: int = 0, stop: Callable[[], bool] | None = None
) -> list[Ranked]:
    """Every legal move, best first. Once `stop` returns true, it gives what it has found so far."""
    allowance, legal = Allowance(Budget.read(budget), stop), sorted(move.code for move in view.legal_moves())
    found = _search(view.knowledge, legal, allowance, Random(seed)) if legal else []
    return [Ranked(view.game.notation.move(each.code), each.expected, len(each.results)) for each in found]
