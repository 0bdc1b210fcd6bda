"""One game told in several languages, so that each seat at a table can read its own.

A game's remarks are worded as they are made, with the players' names in them. So each language has a state of its own,
which makes the same moves as the table's.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import eq

from linework.engine.core.game.game import Game, State
from linework.engine.core.translation import language
from linework.engine.errors import DefinitionError
from linework.engine.records.record import RecordEntry, Recorder, play_entry


@dataclass(frozen=True, eq=False)
class TableStep:
    """A seat's move or, without a seat, an outcome of chance that a person supplied."""

    before: State
    seat: int | None
    text: str


def as_spoken(game: Game) -> Game:
    """The game in the language now spoken. A faulty translation must not stop a table: `validate` reports it."""
    try:
        return game.in_language(language())
    except DefinitionError:
        return game.original


class Telling:
    """A table's `state` and `steps`, in the words of `game` and with these `names`."""

    def __init__(self, game: Game, names: Sequence[str], state: State, steps: Sequence[TableStep]) -> None:
        self.game, self.names = game, tuple(names)
        self._recorder, self._entries = Recorder(), list[RecordEntry]()
        self._reached: list[State] = []
        """The state before each entry, and the one after the last. They wait for every outcome of chance."""
        self._followed: State | None = None
        self._own_steps: list[TableStep] | None = None
        self.follow(state, steps)

    def follow(self, state: State, steps: Sequence[TableStep]) -> None:
        """Takes back what the table has taken back, and plays what is new."""
        if state is self._followed:
            return
        self._followed, self._own_steps = state, None
        if state.game is self.game and state.names == self.names:
            self.state, self._own_steps = state, list(steps)
            return
        entries = self._recorder.entries(state)
        shared = len(list(takewhile(bool, map(eq, self._entries, entries))))
        self._reached = self._reached[: shared + 1] or [self.game.start(state.seed, manual=True, names=self.names)]
        for entry in entries[shared:]:
            self._reached.append(self._reached[-1].copy())
            play_entry(entry, self._reached[-1])
        self._entries, self._is_manual = list(entries), state.is_manual
        self.state = self._as_at_the_table(self._reached[-1])
        for seat, begun in state.begun.items():
            self.state.play(begun.text, seat)

    @property
    def steps(self) -> list[TableStep]:
        """Those of a simultaneous turn may be in another order than the table's."""
        if self._own_steps is None:
            self._own_steps = [
                TableStep(self._as_at_the_table(before), entry.player, entry.text)
                for before, entry in zip(self._reached, self._entries, strict=False)
                if self._is_manual or entry.player is not None
            ]
        return self._own_steps

    def _as_at_the_table(self, reached: State) -> State:
        state = reached.copy()
        if not self._is_manual:
            state.return_to_seed()
        return state
