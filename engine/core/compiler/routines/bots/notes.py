"""The search's units, and the figures that it keeps from one call to the next."""

from linework.engine.core.compiler.ir.builder import Routine, Value
from linework.engine.core.compiler.routines.bots.judge import larger, smaller

POINT, NAT, SHARE = 1 << 8, 1 << 12, 1 << 14
"""What stands for one point of a score, for odds that are e times as long, and for certainty."""
_MOST_POINTS = 10**8
"""Larger scores count as this, so that no sum leaves 64 bits."""

FIGURES = (
    "work", "seed", "worlds", "turn", "alive", "entered", "stage", "horizon", "gaps", "gap_sum", "nats", "playouts",
    "spread",
)  # fmt: skip
SEATS = len(FIGURES)
"""Then each seat has two: its usual result, and the sum of what this world has added to that."""
MOVE_FIGURES = ("code", "gain", "visits", "weight", "results", "leads", "last", "gap", "behind", "link")


class Notes:
    """Named items of an array of numbers."""

    def __init__(self, array: Value, names: tuple[str, ...] = FIGURES, start: Value | None = None) -> None:
        self._array, self._names, self._start = array, names, start

    def __getattr__(self, name: str) -> Value:
        position = self._names.index(name)
        return self._array[position if self._start is None else self._start + position]


def in_points(r: Routine, estimate: Value, parts: int = 1) -> Value:
    held = r.let(estimate)
    return r.let(larger(smaller(held, _MOST_POINTS * parts), -_MOST_POINTS * parts) * POINT // parts)
