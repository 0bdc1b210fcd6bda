"""All that is kept of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Game, State
from linework.engine.errors import IllegalMoveError, UsageError


@dataclass(frozen=True)
class Seat:
    """`bot` is None for a person. It is only a name here: nothing in this package loads a bot."""

    name: str
    bot: str | None = None


@dataclass(frozen=True)
class RecordEntry:
    """A player's move or, if `player` is None, a chance outcome from `pile`."""

    text: str
    player: int | None = None
    pile: str = ""


@dataclass(frozen=True)
class FinalResult:
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @staticmethod
    def of(state: State) -> "FinalResult | None":
        return FinalResult(state.scores, state.winners) if state.is_over else None


@dataclass(frozen=True)
class Record:
    game: Game
    seats: tuple[Seat, ...]
    seed: int
    manual: bool
    challenge: str | None
    entries: tuple[RecordEntry, ...]
    result: FinalResult | None

    @staticmethod
    def of(
        state: State,
        seats: Sequence[Seat],
        manual: bool = False,
        challenge: str | None = None,
        recorder: "Recorder | None" = None,
    ) -> "Record":
        """The game as it stands. Later moves do not change the record. With a `recorder`, only they cost time."""
        if len(seats) != state.game.players:
            raise UsageError(f"The game has {state.game.players} players, but {len(seats)} seats were given.")
        entries = (recorder or Recorder()).entries(state)
        return Record(state.game.original, tuple(seats), state.seed, manual, challenge, entries, FinalResult.of(state))


class Recorder:
    """Remembers the entries of the last state that it was asked about."""

    def __init__(self) -> None:
        self._last: State | None = None
        self._settled: tuple[RecordEntry, ...] = ()

    def entries(self, state: State) -> tuple[RecordEntry, ...]:
        start = self._last.logged if self._last and state.follows(self._last) else 0
        events, final = state.history(start), state.logged - start
        self._settled = (self._settled if start else ()) + _entries(events[:final], state.game)
        self._last = state.copy()
        return self._settled + _entries(events[final:], state.game)


def play_entry(entry: RecordEntry, state: State) -> None:
    if entry.player is None:
        state.supply(entry.text)
    elif entry.player in range(state.game.players):
        state.play(entry.text, entry.player)
    else:
        raise IllegalMoveError(f"There is no seat {entry.player + 1}.", "turn")


def entries_of(state: State) -> tuple[RecordEntry, ...]:
    return _entries(state.history(), state.game)


def _entries(events: list[Event], game: Game) -> tuple[RecordEntry, ...]:
    """A dropped move is kept too: played again, it is dropped again."""
    return tuple(
        RecordEntry(event.text, pile=event.name) if event.kind == "chance" else RecordEntry(event.text, event.player)
        for event in events
        if event.kind in ("move", "dropped", "chance") and event.player not in game.rivals
    )
