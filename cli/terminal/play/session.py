"""One sitting at a game: the seats, undo and redo, and saving. Both ways to play go through this."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from linework.engine.core.errors import InvalidMoveError, LineworkError, MoveError
from linework.engine.core.game.events import Event
from linework.engine.core.game.notation import Move
from linework.engine.core.game.scene import Scene
from linework.engine.core.game.state import State, View
from linework.engine.records import Record, Saver, Seat

if TYPE_CHECKING:
    from linework.engine.bots import Bot


class Session:
    """Every change is saved before the method that makes it returns. States are replaced, never changed."""

    def __init__(
        self,
        state: State,
        seats: Sequence[Seat],
        saver: Saver | None = None,
        *,
        manual: bool = False,
        challenge: str | None = None,
        earlier: Sequence[State] = (),
    ) -> None:
        self.state, self.game, self.seats = state, state.game, tuple(seats)
        self.manual, self.challenge = manual, challenge
        self.people = [number for number, seat in enumerate(seats) if not seat.bot]
        self.viewer = self.people[0] if self.people else 0
        """Whose side of the game is on show."""
        self.saved_to: Path | None = None
        self._saver = saver
        self.is_unsaved = False
        self._warnings: list[str] = []
        self._bots = {number: _bot(seat.bot, state.seed, number) for number, seat in enumerate(seats) if seat.bot}
        self._past = [before for before in earlier if before.to_act and before.to_act[0] in self.people]
        self._future: list[State] = []
        self._is_alone = False
        self._view: tuple[State, View] | None = None

    @property
    def actor(self) -> int | None:
        """Who moves next. A simultaneous turn is taken in seat order."""
        return next(iter(self.state.to_act), None)

    @property
    def bot_is_next(self) -> bool:
        return self.actor in self._bots

    @property
    def view(self) -> View:
        if self._view is None or self._view[0] is not self.state or self._view[1].player != self.viewer:
            self._view = self.state, self.state.view(self.viewer)
        return self._view[1]

    @property
    def needs_hand_over(self) -> bool:
        """Whether the keyboard goes to a person who will see or do something that the others may not."""
        if len(self.people) < 2 or self.actor not in self.people:
            return False
        if self.actor == self.viewer:
            return self._is_overlooked
        # At a real table the moves are on paper already, and one person may well type them all.
        return self._has_secrets or (self.state.is_simultaneous and not self.manual)

    @property
    def _has_secrets(self) -> bool:
        return self.state.has_secrets and not self.state.is_over

    @property
    def _is_overlooked(self) -> bool:
        """Secrets have been dealt, and the other people have not yet been asked to look away."""
        return len(self.people) > 1 and self._has_secrets and not self._is_alone

    def sit_down(self) -> None:
        """Shows the game to the person who must move. Call it after the hand-over, if one is needed."""
        if self.actor in self.people:
            self.viewer, self._is_alone = self.actor, self._has_secrets

    def scene(self, seat: int | None = None) -> Scene:
        """What the viewer may be shown: their own side, or the board alone as another seat has it."""
        if self._is_overlooked:
            return Scene(self.game.board)
        scene = self.view.scene(seat)
        return scene if seat in (None, self.viewer) else Scene(scene.board, scene.layers)

    def events(self, start: int = 0) -> list[Event]:
        """What the viewer has seen become final: their own moves of an unfinished simultaneous turn are left out."""
        return self.view.history(start)[: max(self.state.logged - start, 0)]

    def play(self, move: Move | str) -> Move:
        """Makes a person's move. Raises MoveError if it is refused."""
        after = self.state.copy()
        made = after.play(move, self.actor)
        self._step_to(after)
        return made

    def supply(self, outcome: str | None) -> None:
        """Gives the card that was really drawn; with None, the seed decides. Raises MoveError if it is refused."""
        after = self.state.copy()
        after.supply(outcome)
        self._step_to(after)

    def think(self, state: State) -> Move:
        """The move of the bot that is next. It changes nothing here, so it may run on another thread."""
        seat = state.to_act[0]
        chosen = self._bots[seat].choose(state.view(seat))
        try:
            return state.find_move(chosen, seat)
        except MoveError as error:
            name = self.seats[seat].bot
            raise LineworkError(f"The bot {name} chose {str(chosen)!r:.60}, which was refused: {error}") from error

    def play_for_bot(self, move: Move) -> None:
        after = self.state.copy()
        after.play(move, self.actor)
        self._go_to(after)

    def undo(self) -> None:
        """Takes back the last thing that a person entered, and the bots' answers. The cards stay as they were."""
        if not self._past:
            raise InvalidMoveError("There is nothing to undo.")
        self._future.append(self.state)
        self._go_to(self._past.pop())

    def redo(self) -> None:
        if not self._future:
            raise InvalidMoveError("There is nothing to redo.")
        self._past.append(self.state)
        self._go_to(self._future.pop())

    def save(self) -> None:
        """A failure is reported once, through `take_warnings`, and saving is tried again at the next change."""
        if self._saver is None:
            return
        warning = self._saver.save(Record.of(self.state, self.seats, manual=self.manual, challenge=self.challenge))
        if warning and not self.is_unsaved:
            self._warnings.append(warning)
        self.is_unsaved = bool(warning)
        self.saved_to = None if warning else self._saver.path

    def take_warnings(self) -> list[str]:
        warnings, self._warnings = self._warnings, []
        return warnings

    def _step_to(self, state: State) -> None:
        self._past.append(self.state)
        self._future.clear()
        self._go_to(state)

    def _go_to(self, state: State) -> None:
        self.state = state
        self.save()


def _bot(spec: str, seed: int, seat: int) -> "Bot":
    from hashlib import blake2b

    from linework.engine.bots import make_bot

    # Hashed, so that a bot's seed does not give away the seed of the cards.
    own_seed = int(blake2b(f"{seed} {seat}".encode(), digest_size=6).hexdigest(), 16)
    with redirect_stdout(sys.stderr):  # a user's module may print as it loads
        return make_bot(spec, own_seed)
