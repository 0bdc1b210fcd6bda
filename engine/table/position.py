"""What one seat, or a watcher, may be shown of a state, and what that seat may enter."""

from dataclasses import replace
from functools import cached_property
from typing import Literal

from linework.engine.core.game.events import Event
from linework.engine.core.game.scene import Layer, Scene, Tip
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.game.state import State, View
from linework.engine.core.translation import tr
from linework.engine.table import highlights, log
from linework.engine.table.choices import Choice, chance_choices, move_choices
from linework.engine.table.look import glossary_of, is_one_board
from linework.engine.table.previews import Gains

_LATEST_ENTRIES = 20


class Position:
    """`seat` is None for a watcher. `settled` is the state without the moves of an open simultaneous turn."""

    def __init__(self, state: State, seat: int | None, settled: State) -> None:
        self.state, self.seat, self.game, self.words = state, seat, state.game, glossary_of(state.game)
        self._settled = settled
        self._scenes: dict[int, Scene] = {}
        self.view: View = settled.view(0) if seat is None else state.view(seat)

    @property
    def has_secrets(self) -> bool:
        return self.state.has_secrets and not self.state.is_over

    def scene(self, seat: int | None = None) -> Scene:
        """The viewer's own side of the game, or another seat's as far as it is public."""
        seat = (self.seat or 0) if seat is None else seat
        if seat not in self._scenes:
            self._scenes[seat] = self._scene_of(seat)
        return self._scenes[seat]

    def _scene_of(self, seat: int) -> Scene:
        scene = self.view.scene(seat)
        if seat == self.seat or not self.has_secrets:
            return scene
        # What every seat is shown can be nobody's secret.
        scenes = [self._settled.view(each).scene() for each in range(self.game.players)]
        return replace(
            scene,
            tips=(),
            counted=tuple(row for row in scene.counted if all(row in each.counted for each in scenes)),
            layers=tuple(layer for layer in scene.layers if all(layer in each.layers for each in scenes)),
            panels=tuple(panel for panel in scene.panels if all(panel in each.panels for each in scenes)),
        )

    def marked_scene(self, seat: int | None = None) -> Scene:
        """With a layer for the others' latest moves on it, for a face that does not mark them in its own way."""
        scene, shared = self.scene(seat), is_one_board(self.game)
        turns = [turn for turn in self.last_turns if turn.seat != self.seat and (shared or turn.seat == seat)]
        touched = [element for turn in turns for element in turn.elements]
        on: Literal["cells", "points"] = "cells" if any(on == "cells" for on, _ in touched) else "points"
        members = tuple(index for kind, index in touched if kind == on)
        mark = Layer(
            "last_moves", on, members, "glyph" if on == "cells" else "badge", glyph="!", label=tr("Last moves")
        )
        return replace(scene, layers=(*scene.layers, mark)) if members and not self.state.is_over else scene

    def highlights(self) -> list[highlights.Highlight]:
        """All that can be lit on the viewer's board."""
        rows = (highlights.of_row(self.scene(), row) for row in self.sheets[self.seat or 0].rows)
        return [*highlights.of_panels(self.scene()), *(row for row in rows if row.elements)]

    def boards(self) -> list[tuple[str, Scene]]:
        """Each seat's name and scene or, if all have the same board, one without a name."""
        scenes = [self.scene(seat) for seat in range(self.game.players)]
        if is_one_board(self.game) or all(scene.layers == scenes[0].layers for scene in scenes):
            return [("", self.marked_scene())]
        return [(name, self.marked_scene(seat)) for seat, name in enumerate(self.state.names)]

    @cached_property
    def sheets(self) -> list[ScoreSheet]:
        return [self.view.score_sheet(seat) for seat in range(self.game.players)]

    @cached_property
    def events(self) -> list[Event]:
        """All that the viewer has seen, ending with their own moves of an open simultaneous turn."""
        events = self.view.history()
        if self.seat is None and self.has_secrets:
            others = self._settled.view(self.game.players - 1).history()
            return [own if own == other else replace(own, text="?") for own, other in zip(events, others, strict=True)]
        return events

    @cached_property
    def _runs(self) -> list[range]:
        return log.runs(self.events)

    def _entries(self, runs: list[range]) -> list[log.Entry]:
        names = self.state.names
        return [log.entry(self.game, names, self.events, run) for run in runs]

    @cached_property
    def recent_log(self) -> list[log.Entry]:
        return self._entries(self._runs[-_LATEST_ENTRIES:])

    def whole_log(self) -> list[log.Entry]:
        return self._entries(log.runs(self.events, set_up=True))

    def news(self, start: int) -> list[log.Entry]:
        """What has become final, from the event numbered `start`."""
        return self._entries(log.runs(self.events[: self.state.logged], start, set_up=start > 0))

    @cached_property
    def last_turns(self) -> list[log.Entry]:
        """Each seat's latest turn."""
        turns = (run for run in self._runs if self.events[run.start].kind == "move")
        return self._entries(list({self.events[run.start].player: run for run in turns}.values()))

    @cached_property
    def choices(self) -> list[Choice]:
        if chance := self.state.chance:
            return chance_choices(chance)
        return [] if self.seat is None else move_choices(self.game, self.view.legal_moves())

    def forms(self) -> list[tuple[str, str]]:
        """How each kind of move that is legal now is typed, and what it does."""
        legal = {choice.move.action for choice in self.choices if choice.move}
        return [(self.words.shown(each.pattern), each.about) for each in self.game.actions if each.name in legal]

    def tips(self) -> tuple[Tip, ...]:
        """The game's tips that matter now. They are for a player who has a move to make."""
        return self.scene().tips if self.seat in self.state.to_act else ()

    @cached_property
    def gains(self) -> Gains:
        return Gains(self.view)
