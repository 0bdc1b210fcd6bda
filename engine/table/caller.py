"""Turns the cards for a table that plays on paper. Behind the scenes, everyone passes."""

from collections.abc import Sequence
from dataclasses import dataclass

from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.errors import InvalidMoveError, UsageError
from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Panel, Scene
from linework.engine.core.game.state import State
from linework.engine.core.translation import tr


@dataclass(frozen=True)
class Call:
    """What comes up at one press, and the state in which the players then move."""

    drawn: tuple[Event, ...]
    state: State


class Caller:
    """All the calls are known from the seed, so `Caller(game, seed, at)` goes on where an earlier one stopped."""

    def __init__(self, game: Game, seed: int | None = None, at: int = 0, names: Sequence[str] = ()) -> None:
        state = game.start(seed, names=names)
        self.game, self.seed, self.calls = game, state.seed, _calls(state)
        self.at = max(0, min(at, len(self.calls) - 1))

    @property
    def call(self) -> Call:
        return self.calls[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.calls) - 1

    def next(self) -> None:
        if self.is_last:
            raise InvalidMoveError(tr("That was the last card."))
        self.at += 1

    def undo(self) -> None:
        if not self.at:
            raise InvalidMoveError(tr("There is nothing to undo."))
        self.at -= 1

    def scene(self) -> Scene:
        """A panel that is the same for all is shown once, and any other for each player."""
        state = self.call.state
        scenes = [state.view(0).scene(seat) for seat in range(self.game.players)]
        panels = [
            panel
            if all(panel in others.panels for others in scenes)
            else Panel(panel.name, f"{panel.label}, {name}", panel.items)
            for name, own in zip(state.names, scenes, strict=True)
            for panel in own.panels
        ]
        order = list(dict.fromkeys(panel.name for panel in panels))
        ordered = sorted(dict.fromkeys(panels), key=lambda panel: order.index(panel.name))
        return Scene(self.game.board, scenes[0].layers, tuple(ordered))


def _calls(state: State) -> list[Call]:
    calls, told = [], 0
    for _ in range(MOST_MOVES):
        if state.logged > told:
            if drawn := tuple(event for event in state.view(0).history(told) if event.kind == "chance"):
                calls.append(Call(drawn, state.copy()))
            told = state.logged
        if state.is_over:
            if not calls:
                raise UsageError(tr("{game} has no cards to call.", game=state.game.name))
            return calls
        move = state.legal_moves()[-1]
        if not move.is_pass:
            raise UsageError(
                tr("{game} cannot be called, because its cards depend on the players' moves.", game=state.game.name)
            )
        state.play(move)
    raise state.too_long()
