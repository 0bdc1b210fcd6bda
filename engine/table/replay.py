"""Going back over a game, for the terminal and the browser alike: its positions, its log and the review of its moves.

While the game is unfinished its secrets stay secret, by the rule in `records/secrecy.py`.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Readable, State, View
from linework.engine.core.translation import tr
from linework.engine.errors import UsageError
from linework.engine.records.record import Seat
from linework.engine.records.secrecy import may_know_all, may_know_seed, people_of
from linework.engine.table.choices import caption_of
from linework.engine.table.glossary import glossary_of
from linework.engine.table.seat_position import SeatPosition
from linework.engine.table.table import steps_of
from linework.engine.table.tellings import TableStep

if TYPE_CHECKING:
    from linework.engine.records.opening import Opened
    from linework.engine.records.review import Lapse


class Replay:
    """A game up to `state`, as the seat `viewer` may see it. Without a viewer it shows only what is public.

    A finished game has no secrets left, and `reveal` treats an unfinished one in the same way. `held` is the seats of
    the viewer's device, as `may_know_seed` takes them.
    """

    def __init__(
        self,
        state: State,
        steps: Sequence[TableStep],
        seats: Sequence[Seat],
        viewer: int | None,
        held: Collection[int] | None = None,
        *,
        reveal: bool = False,
    ) -> None:
        self.state, self.game, self.seats, self.viewer, self._held = state, state.game, seats, viewer, held
        self._moves = [step for step in steps if step.seat is not None]
        self.sees_all = reveal or state.is_over
        self.length = len(self._moves)
        self._public_moves = self.length - len(state.history(state.logged))

    @staticmethod
    def of_saved(opened: "Opened", seat: int | None = None, reveal: bool = False) -> "Replay":
        """If no `seat` is asked for and only one person plays, that person is the viewer."""
        if seat is not None and seat not in range(opened.game.players):
            raise UsageError(f"There is no player {seat + 1}: this game has {opened.game.players}.")
        people = people_of(opened.seats)
        viewer = people[0] if seat is None and len(people) == 1 else seat
        return Replay(opened.state, steps_of(opened), opened.seats, viewer, reveal=reveal)

    @property
    def misses_something(self) -> bool:
        """Whether the game has any secret that is being kept."""
        return (self.state.has_secrets or self._public_moves < self.length) and not self.sees_all

    @property
    def may_know_seed(self) -> bool:
        return may_know_seed(self.seats, is_over=self.sees_all, keeps_secrets=self.game.keeps_secrets, held=self._held)

    def check_may_know_all(self, moves: int, what: str) -> None:
        """Raises UsageError unless the viewer may have something that is made from the seed and this many moves."""
        is_open = moves > self._public_moves and not self.sees_all
        if not (may_know_all(self.state, self.seats, self._held) if is_open else self.may_know_seed):
            raise UsageError(f"{what} would give away this unfinished game's secrets. Add --reveal.")

    def after(self, moves: int) -> State:
        """The whole state after this many moves, secrets and all. Raises UsageError if the game has fewer."""
        if not 0 <= moves <= self.length:
            raise UsageError(tr("The positions go from 0 to {last}.", last=self.length))
        return self._moves[moves].before if moves < self.length else self.state

    def mover(self, moves: int) -> int:
        """The seat that made the last of this many moves, or the first seat at the start."""
        self.after(moves)
        return (self._moves[moves - 1].seat or 0) if moves else 0

    def known_after(self, moves: int) -> Readable:
        """All that the viewer may know after this many moves. A simultaneous turn is no secret once it has ended."""
        state = self.after(moves)
        return state if moves <= self._public_moves and not state.has_secrets else self.seen(state)

    def seen(self, state: State) -> Readable:
        """A state of this game, as far as the viewer may know it."""
        return state if self.sees_all else self._own_view(state)

    def position(self, moves: int, side: int | None = None) -> SeatPosition:
        """For showing one seat's side of the table. If there are no secrets left, it is as that seat saw it."""
        seat = side if self.sees_all and side is not None else self.viewer
        return SeatPosition(self.after(moves), seat, is_borrowed=seat != self.viewer)

    def reviews(self, seats: Collection[int], budget: str | None = None) -> dict[int, Callable[[], "Lapse | None"]]:
        """The slow work of judging each move of these seats, by the move's number. It can be done in any process."""
        from linework.engine.records.review import lapse_at  # it brings the bots, for which a first page need not wait

        return {
            number: partial(lapse_at, number, step.before, step.seat, step.text, budget)
            for number, step in enumerate(self._moves, 1)
            if step.seat is not None and step.seat in seats
        }

    def worded(self, lapse: "Lapse") -> "Lapse":
        """The lapse with its moves in the game's own words, and not in the notation."""
        shown = glossary_of(self.game).shown
        return replace(lapse, played=shown(lapse.played), better=shown(lapse.better))

    def captioned(self, lapse: "Lapse") -> "Lapse":
        """The same, for someone who sees both moves marked on the board."""
        before, seat = self.after(lapse.number - 1), lapse.player
        view = before.view(seat)
        played, better = (caption_of(view, before.find_move(move, seat)) for move in (lapse.played, lapse.better))
        return replace(lapse, played=played, better=better)

    def log(self, moves: int | None = None) -> list[tuple[int | None, Event]]:
        """The events up to a position, each move with its number. A move that is still secret has the text '?'."""
        moves = self.length if moves is None else moves
        state = self.after(moves)
        events = state.history()
        if not self.sees_all:
            view, viewer = self._own_view(state), self.viewer
            seen = view.history()[: view.seen_of(state.logged)]
            secret = moves > self._public_moves
            pending = (
                replace(e, text="?", name="") if secret and e.player != viewer else e for e in events[state.logged :]
            )
            events = [*seen, *pending]
        numbers = iter(range(1, moves + 1))
        entered = (each.kind in ("move", "dropped") and each.player not in state.game.rivals for each in events)
        return [(next(numbers) if counts else None, each) for counts, each in zip(entered, events, strict=True)]

    def _own_view(self, state: State) -> View:
        return state.public_view() if self.viewer is None else state.view(self.viewer)
