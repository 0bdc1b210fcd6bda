"""Bot games in bulk: playing them on many cores, and saying what they show."""

from linework.engine.simulation.comparison import Comparison, compare
from linework.engine.simulation.summary import Summary, simulate

__all__ = ["Comparison", "Summary", "compare", "simulate"]
