"""How one version of a game differs from another."""

from dataclasses import dataclass

from linework.engine.simulation.intervals import Estimate


@dataclass(frozen=True)
class Change:
    """One figure, game by game. `same` is true if it did not differ in any game."""

    name: str
    label: str
    before: float
    after: float
    difference: Estimate
    beyond_noise: bool
    same: bool


@dataclass(frozen=True)
class Difference:
    """`wins` is by seat, and empty unless both versions have the same number of players, two or more."""

    total: Change
    rows: list[Change]
    moves: Change
    wins: list[Change]
    sentence: str
