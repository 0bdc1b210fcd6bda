"""What one seat, or a watcher, may be shown of a state."""

from dataclasses import replace
from functools import cached_property

from linework.engine.core.game.events import Event
from linework.engine.core.game.scene import Scene
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.game.state import State, View


class Sight:
    """`seat` is None for a watcher. `settled` is the state without the moves of an open simultaneous turn."""

    def __init__(self, state: State, seat: int | None, settled: State) -> None:
        self.state, self.seat = state, seat
        self._settled = settled
        self.view: View = settled.view(0) if seat is None else state.view(seat)

    @property
    def has_secrets(self) -> bool:
        return self.state.has_secrets and not self.state.is_over

    def scene(self, seat: int | None = None) -> Scene:
        """The viewer's own side of the game, or another seat's as far as it is public."""
        seat = (self.seat or 0) if seat is None else seat
        scene = self.view.scene(seat)
        if seat == self.seat or not self.has_secrets:
            return scene
        # What every seat is shown can be nobody's secret.
        scenes = [self._settled.view(each).scene() for each in range(self.state.game.players)]
        return replace(
            scene,
            layers=tuple(layer for layer in scene.layers if all(layer in each.layers for each in scenes)),
            panels=tuple(panel for panel in scene.panels if all(panel in each.panels for each in scenes)),
        )

    @cached_property
    def sheets(self) -> list[ScoreSheet]:
        return [self.view.score_sheet(seat) for seat in range(self.state.game.players)]

    @cached_property
    def events(self) -> list[Event]:
        """All that the viewer has seen, ending with their own moves of an open simultaneous turn."""
        events = self.view.history()
        if self.seat is None and self.has_secrets:
            others = self._settled.view(self.state.game.players - 1).history()
            return [own if own == other else replace(own, text="?") for own, other in zip(events, others, strict=True)]
        return events
