"""How long a search may go on."""

import re
from dataclasses import dataclass
from typing import Literal

from linework.engine.core.errors import UsageError
from linework.engine.core.game.search import Search

DEFAULT_ITERATIONS = 600_000
ITERATIONS_IN_PYTHON = 5_000
MOST_ITERATIONS = 100_000_000
MOST_SECONDS = 3600


@dataclass(frozen=True)
class Budget:
    """An iteration is one move tried. The default is smaller on the Python back end, and with a heuristic."""

    amount: float = 1
    unit: Literal["iterations", "s", "default"] = "default"

    @staticmethod
    def read(text: str | None) -> "Budget":
        if text is None:
            return Budget()
        found = re.fullmatch(r"([0-9]{1,12})|([0-9]{0,12}\.?[0-9]{1,12}) ?s", str(text).strip())
        if found is None:
            raise UsageError(f"{text!r} is not a budget. Give iterations, as in 2000, or seconds, as in 0.5s.")
        budget = Budget(int(found[1]), "iterations") if found[1] else Budget(float(found[2]), "s")
        if not 0 < budget.amount <= (MOST_ITERATIONS if found[1] else MOST_SECONDS):
            limits = f"from 1 to {MOST_ITERATIONS:,} iterations, or above 0 and up to {MOST_SECONDS:,} seconds"
            raise UsageError(f"The budget {text!r} is out of range. Give {limits}.")
        return budget

    def iterations(self, search: Search) -> int:
        """For seconds, a first guess."""
        if self.unit == "iterations":
            return int(self.amount)
        usual = (DEFAULT_ITERATIONS if search.compile() else ITERATIONS_IN_PYTHON) // search.costliness
        if self.unit == "default":
            return usual
        return int(usual * self.amount * 5) or 1
