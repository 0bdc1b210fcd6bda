"""Advice for a first game, a piece at a time."""

from collections.abc import Iterable

from linework.engine.core.game.scene import Tip
from linework.engine.table.position import Position


class Tips:
    """`seen` are the names of the tips that have been given, in this game or an earlier one."""

    def __init__(self, seen: Iterable[str] = ()) -> None:
        self.seen = set(seen)

    def take(self, position: Position) -> Tip | None:
        """The first tip that matters now and is new."""
        tip = next((tip for tip in position.tips() if tip.name not in self.seen), None)
        if tip:
            self.seen.add(tip.name)
        return tip
