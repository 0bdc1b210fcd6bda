"""A saved game as someone may see it. While it is unfinished, its secrets stay secret."""

from dataclasses import replace
from random import Random

from linework.engine.core.backends.python.runtime import Data
from linework.engine.core.compiler.language.vocabulary import DEALS
from linework.engine.core.errors import UsageError
from linework.engine.core.game.events import Event, as_seen, event
from linework.engine.core.game.reading import Readable
from linework.engine.core.game.scene import Scene
from linework.engine.core.game.state import State
from linework.engine.records.opening import Opened

_GUESSES = 12
_NOBODY = -1


class Watching:
    """`seat` asks for one player's view, with their secrets; `reveal` asks for everyone's."""

    def __init__(self, opened: Opened, seat: int | None = None, reveal: bool = False) -> None:
        if seat is not None and seat not in range(opened.game.players):
            raise UsageError(f"There is no player {seat + 1}: this game has {opened.game.players}.")
        self.opened, self.seat = opened, seat
        self.sees_all = reveal or opened.state.is_over
        self.length = len(opened.moves)
        forks = opened.state.position.forks or {}
        self._public_moves = self.length - sum(len(fork.played) for fork in forks.values())

    @property
    def misses_something(self) -> bool:
        """Whether the game has any secret that is being kept."""
        has_secrets = bool(self.opened.state.position.data[DEALS]) or self._public_moves < self.length
        return has_secrets and not self.sees_all

    def player_at(self, moves: int) -> int:
        """Whose side of the table to show: the seat that was asked for, or the one that has just moved."""
        self.opened.after(moves)
        if self.seat is not None:
            return self.seat
        return (self.opened.moves[moves - 1].player or 0) if moves else 0

    def position(self, moves: int) -> Readable:
        state = self.opened.after(moves)
        if self.sees_all:
            return state
        return _Onlooker(self._without_secret_moves(state, moves), self.seat)

    def log(self, moves: int | None = None) -> list[tuple[int | None, Event]]:
        """The events up to a position, each move with its number. A move that is still secret has the text '?'."""
        moves = self.length if moves is None else moves
        state = self.opened.after(moves)
        events = state.history()
        if not self.sees_all:
            machine, viewer = state.game.machine, _NOBODY if self.seat is None else self.seat
            seen = [event(machine, state.game.notation, as_seen(machine, e, viewer)) for e in state.position.log()]
            secret = moves > self._public_moves
            pending = (
                replace(e, text="?", name="") if secret and e.player != viewer else e for e in events[len(seen) :]
            )
            events = [*seen, *pending]
        numbers = iter(range(1, moves + 1))
        return [(next(numbers) if each.kind in ("move", "dropped") else None, each) for each in events]

    def _without_secret_moves(self, state: State, moves: int) -> State:
        position = state.position
        if moves > self._public_moves and position.forks:
            position.forks = {seat: fork for seat, fork in position.forks.items() if seat == self.seat}
        return state


class _Onlooker(Readable):
    """Sees no hand but that of `viewer`, if there is one."""

    def __init__(self, state: State, viewer: int | None) -> None:
        self.game, self._state, self._viewer = state.game, state, viewer

    @property
    def is_over(self) -> bool:
        return False

    def _usual_player(self) -> int:
        return self._viewer or 0

    def _slots(self, player: int) -> Data:
        return self.game.machine.dealer.hidden(self._state.position.sight(player), self._viewer)

    def scene(self, player: int | None = None) -> Scene:
        """Leaves out what would look different with other hands, so that no stand-in is taken for a real card."""
        seat, scene, chance = self._seat(player), super().scene(player), Random(0)
        position = self._state.position
        for _ in range(_GUESSES if position.data[DEALS] else 0):
            guess = position.copy()
            guess.forks = None
            guess.data = self.game.machine.dealer.guessed(
                position.sight(seat), self._viewer, lambda cards: chance.sample(cards, len(cards))
            )
            other = State(self.game, guess).scene(seat)
            layers = tuple(layer for layer in scene.layers if layer in other.layers)
            scene = Scene(scene.board, layers, tuple(panel for panel in scene.panels if panel in other.panels))
        return scene
