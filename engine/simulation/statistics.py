"""All the figures of one simulation."""

from dataclasses import dataclass

from linework.engine.simulation.balance import Gap
from linework.engine.simulation.figures import ActionUse, Distribution, RowFigures, Side
from linework.engine.simulation.usage import Use


@dataclass(frozen=True)
class Statistics:
    """What some games of one definition show. It is the same however the games were shared among workers."""

    scores: Distribution
    rows: list[RowFigures]
    seats: list[Side]
    by_bot: list[Side]
    ties: float
    balance: list[Gap]
    moves: Distribution
    forced_passes: float
    actions: list[ActionUse]
    usage: dict[str, list[Use]]
