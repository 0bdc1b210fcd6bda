"""The search bot: it spends a budget on the game's search, in steps that are short enough to be stopped."""

from collections.abc import Callable, Sequence
from random import Random
from time import monotonic

from linework.engine.bots.base import BuiltInBot
from linework.engine.bots.budget import Budget
from linework.engine.core.game.notation import Move
from linework.engine.core.game.search import Ranked, Search
from linework.engine.core.game.state import View

_STEP_SECONDS = 0.03
_FIRST_STEP = 200


class SearchBot(BuiltInBot):
    def __init__(self, seed: int, budget: Budget, backend: str | None = None) -> None:
        super().__init__(seed)
        self.budget, self._backend = budget, backend

    def decide(self, view: View, legal: list[Move]) -> Move:
        return _ranking(view, legal, self.budget, self.random, self._backend)[0].move


def rank_moves(
    view: View,
    budget: str | None = None,
    seed: int = 0,
    stop: Callable[[], bool] | None = None,
    *,
    backend: str | None = None,
) -> list[Ranked]:
    """Every legal move, best first. Once `stop` returns true, it gives what it has found so far."""
    amount, legal = Budget.read(budget), view.legal_moves()
    return _ranking(view, legal, amount, Random(seed), backend, stop) if legal else []


def _ranking(
    view: View,
    legal: Sequence[Move],
    budget: Budget,
    random: Random,
    backend: str | None,
    stop: Callable[[], bool] | None = None,
) -> list[Ranked]:
    search = Search(view, legal, random, backend)
    total = budget.iterations(search)
    search.go_on(0, total)
    began = now = monotonic()
    step = _FIRST_STEP
    while (now - began < budget.amount if budget.unit == "s" else search.iterations < total) and not (stop and stop()):
        search.go_on(search.iterations + step if budget.unit == "s" else min(search.iterations + step, total), total)
        now = monotonic()
        pace = search.iterations / max(now - began, 1e-4)
        seconds = min(_STEP_SECONDS, budget.amount / 20) if budget.unit == "s" else _STEP_SECONDS
        step = max(min(int(pace * seconds), 10 * search.iterations), 1)
        total = int(pace * budget.amount) + 1 if budget.unit == "s" else total
    return search.ranking()
