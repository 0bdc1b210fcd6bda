"""How long a search may go on."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from linework.engine.core.errors import UsageError

DEFAULT_ITERATIONS = 2000
MOST_ITERATIONS = 100_000_000
MOST_SECONDS = 3600


@dataclass(frozen=True)
class Budget:
    """`amount` is in seconds if `timed`, or else in iterations. An iteration is one move tried."""

    amount: float = DEFAULT_ITERATIONS
    timed: bool = False

    @staticmethod
    def read(text: str | None) -> "Budget":
        if text is None:
            return Budget()
        found = re.fullmatch(r"([0-9]{1,12})|([0-9]{0,12}\.?[0-9]{1,12}) ?s", str(text).strip())
        if found is None:
            raise UsageError(f"{text!r} is not a budget. Give iterations, as in 2000, or seconds, as in 0.5s.")
        budget = Budget(int(found[1])) if found[1] else Budget(float(found[2]), timed=True)
        if not 0 < budget.amount <= (MOST_SECONDS if budget.timed else MOST_ITERATIONS):
            limits = f"from 1 to {MOST_ITERATIONS:,} iterations, or above 0 and up to {MOST_SECONDS:,} seconds"
            raise UsageError(f"The budget {text!r} is out of range. Give {limits}.")
        return budget


class Allowance:
    """A budget that is being spent."""

    def __init__(self, budget: Budget, stop: Callable[[], bool] | None = None) -> None:
        self.budget, self._stop, self._started = budget, stop, monotonic()
        self.iterations = 0

    @property
    def used(self) -> float:
        """The share that has gone: 1 or more once it is spent, or the caller wants to stop."""
        if self._stop is not None and self._stop():
            return 1.0
        return (monotonic() - self._started if self.budget.timed else self.iterations) / self.budget.amount
