"""What one seat or a watcher may be shown of a state, including what each move would score and the tips."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, TypeVar

from linework.engine.core.game.game import State, View
from linework.engine.core.game.notation import Move
from linework.engine.core.game.scene import Layer, Scene, Tip
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.translation import tr
from linework.engine.errors import DefinitionError
from linework.engine.table import highlights, log
from linework.engine.table.choices import ListedChoice, chance_choices, move_choices
from linework.engine.table.glossary import glossary_of

T = TypeVar("T")
_LATEST_EVENTS, _EVENTS_A_SEAT = 8, 6
_PICKED_STYLES: dict[Literal["points", "links", "cells"], str] = {"points": "ring", "links": "line", "cells": "fill"}


class SeatPosition:
    """`seat` is None for a watcher. Each part is worked out when it is first wanted.

    The position `is_borrowed` if it is shown to somebody other than that seat's player, as in a replay.
    """

    def __init__(self, state: State, seat: int | None, *, is_borrowed: bool = False) -> None:
        self._is_borrowed = is_borrowed
        self.state, self.seat, self.game, self.words = state, seat, state.game, glossary_of(state.game)
        self.view = state.public_view() if seat is None else state.view(seat)
        self._kept: dict[Hashable, Any] = {}

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that follows from this position, made only once."""
        if key not in self._kept:
            self._kept[key] = make()
        made: T = self._kept[key]
        return made

    def scene(self, seat: int | None = None) -> Scene:
        """The viewer's own side of the game, or another seat's as far as the viewer knows it."""
        shown = (self.seat or 0) if seat is None else seat
        return self.kept(("scene", shown), lambda: self._scene_of(shown))

    def _scene_of(self, seat: int) -> Scene:
        scene = self.view.scene(seat)
        if seat != self.seat or self._is_borrowed:
            panels = tuple(replace(panel, label=panel.their_label or panel.label) for panel in scene.panels)
            scene = replace(scene, panels=panels)
        if seat == self.seat and self.view.begun:
            scene = replace(scene, layers=(*scene.layers, *_picked_layers(self.view.begun)))
        return scene if seat == self.seat and seat in self.state.to_act else replace(scene, tips=())

    def marked_scene(self, seat: int | None = None) -> Scene:
        """With a layer for the others' latest moves on it, for a face that does not mark them in its own way."""
        scene, shared = self.scene(seat), self.game.display_settings.shares_board
        turns = [turn for turn in self.last_turns if turn.seat != self.seat and (shared or turn.seat == seat)]
        touched = [element for turn in turns for element in turn.elements]
        on: Literal["cells", "points"] = "cells" if any(on == "cells" for on, _ in touched) else "points"
        members, style = tuple(index for kind, index in touched if kind == on), "glyph" if on == "cells" else "badge"
        mark = Layer("last_moves", on, members, style, glyph="!", label=tr("Last moves"))
        return replace(scene, layers=(*scene.layers, mark)) if members and not self.state.is_over else scene

    def boards(self) -> list[tuple[str, Scene]]:
        """Each seat's name and scene or, if all have the same board, one without a name."""
        seats = range(self.game.players)
        if self.game.display_settings.shares_board or len({self.scene(seat).layers for seat in seats}) == 1:
            return [("", self.marked_scene())]
        return [(name, self.marked_scene(seat)) for seat, name in enumerate(self.state.names)]

    def tips(self) -> tuple[Tip, ...]:
        """The game's tips that matter now. They are for a player who has a move to make."""
        return self.scene().tips

    def highlights(self) -> list[highlights.Highlight]:
        """All that can be lit on the viewer's board."""
        rows = (highlights.of_row(self.scene(), row) for row in (self.forecasts or self.sheets)[self.seat or 0].rows)
        return [*highlights.of_panels(self.scene()), *(row for row in rows if row.elements)]

    @cached_property
    def sheets(self) -> list[ScoreSheet]:
        return [self.view.score_sheet(seat) for seat in range(self.game.players)]

    @cached_property
    def forecasts(self) -> list[ScoreSheet]:
        """Each seat's sheet if the game ended now. There are none if that would change nothing."""
        sheets = [] if self.state.is_over else list(self.view.forecast())
        return [] if sheets == self.sheets else sheets

    @cached_property
    def recent_log(self) -> list[log.LogEntry]:
        """It ends with the viewer's own moves of an open simultaneous turn."""
        final = self.view.seen_of(self.state.logged)
        start = max(final - _LATEST_EVENTS - _EVENTS_A_SEAT * self.game.players, 0)
        return log.running_entries(self.view, start, self.scene())

    def whole_log(self) -> list[log.LogEntry]:
        return log.entries(self.view, set_up=True)

    def news(self, start: int) -> list[log.LogEntry]:
        """What has become final, from the state's event numbered `start`."""
        return log.entries(self.view, self.view.seen_of(start), self.view.seen_of(self.state.logged))

    @property
    def last_turns(self) -> list[log.LogEntry]:
        """Each seat's latest turn."""
        return list({entry.seat: entry for entry in self.recent_log if entry.kind == "turn"}.values())

    @cached_property
    def choices(self) -> list[ListedChoice]:
        chance = self.state.chance
        return chance_choices(self.view, chance) if chance else move_choices(self.view)

    def forms(self) -> list[tuple[str, str]]:
        """How each kind of move that is legal now is typed, and what it does."""
        legal = {choice.move.action for choice in self.choices if choice.move}
        return [(self.words.to_type(each.pattern), each.about) for each in self.game.actions if each.name in legal]

    @cached_property
    def gains(self) -> "Gains":
        return Gains(self.view)


def _picked_layers(begun: Move) -> Iterator[Layer]:
    """What a partial move has picked on the board."""
    for on, style in _PICKED_STYLES.items():
        if members := tuple(index & ~1 if on == "links" else index for kind, index in begun.touches if kind == on):
            yield Layer(f"picked_{on}", on, members, style, "orange", glyph="+", label=tr("Picked so far"))


class Gains:
    """What each move would score for a view's player, worked out when first asked."""

    def __init__(self, view: View) -> None:
        self._view, self._now = view, view.score_sheet()
        self._sheets: dict[Move, ScoreSheet | None] = {}
        self._layers: dict[Move, tuple[Layer, ...]] = {}

    def _after(self, move: Move) -> ScoreSheet | None:
        if move not in self._sheets:
            try:
                self._sheets[move] = self._view.preview(move)
            except DefinitionError:  # reported if the move is really made
                self._sheets[move] = None
        return self._sheets[move]

    def layers(self, move: Move) -> tuple[Layer, ...]:
        """The board as the move would leave it."""
        if move not in self._layers:
            scene = self._view.scene() if self._after(move) is None else self._view.scene_after(move)
            self._layers[move] = scene.layers
        return self._layers[move]

    def total(self, move: Move) -> int | None:
        """None if the move cannot be scored."""
        after = self._after(move)
        return None if after is None else after.total - self._now.total

    def brief(self, move: Move | None) -> str:
        """Such as +3, or nothing."""
        gain = self.total(move) if move else None
        return f"{gain:+}" if gain else ""

    def rows(self, move: Move) -> dict[str, int]:
        """The change to each row that changes, by its heading."""
        changes: dict[str, int] = {}
        for sheet, sign in ((self._after(move) or self._now, 1), (self._now, -1)):
            for row in sheet.rows:
                changes[row.heading] = changes.get(row.heading, 0) + sign * row.points
        return {heading: change for heading, change in changes.items() if change}

    def sentence(self, move: Move) -> str:
        shown = glossary_of(self._view.game).shown(move.text)
        if (gain := self.total(move)) is None:
            return tr("{move} cannot be scored.", move=shown)
        if rows := ", ".join(f"{heading} {change:+}" for heading, change in self.rows(move).items()):
            return tr("{move} scores {gain} ({rows}).", move=shown, gain=format(gain, "+"), rows=rows)
        return tr("{move} scores nothing now.", move=shown)


class Tips:
    """`seen` are the names of the tips that have been given, in this game or an earlier one."""

    def __init__(self, seen: Iterable[str] = ()) -> None:
        self.seen = set(seen)

    def take(self, position: SeatPosition) -> Tip | None:
        """The first tip that matters now and is new."""
        tip = next((tip for tip in position.tips() if tip.name not in self.seen), None)
        if tip:
            self.seen.add(tip.name)
        return tip
