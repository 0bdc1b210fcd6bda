"""Turns the cards for a table that plays on paper. Behind the scenes, stand-ins make the players' moves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.game.events import Event
from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.core.game.scene import Detail, Face, Panel, Scene
from linework.engine.core.translation import language, tr
from linework.engine.errors import InvalidMoveError, LineworkError, UsageError
from linework.engine.records.record import Record, Seat
from linework.engine.table.log import faces_in
from linework.engine.table.seats import shown_names
from linework.engine.table.tellings import as_spoken

_GAMES_KEPT = 32


@dataclass(frozen=True)
class Drawn:
    """What came up from one pile. `text` is in the notation."""

    pile: str
    label: str
    text: str
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class CardCall:
    """What comes up at one press. A `private` one is for that seat's eyes, and follows a call that says so."""

    state: State
    drawn: tuple[Drawn, ...] = ()
    notice: str = ""
    private: int | None = None
    lays_board: bool = False


class Caller:
    """All the calls follow from the seed, so `Caller(game, seed, at)` goes on where an earlier one stopped.

    Raises UsageError for a game whose cards depend on the moves.
    """

    def __init__(self, game: Game, seed: int | None = None, at: int = 0, names: Sequence[str] = ()) -> None:
        state = game.original.start(seed, names=names)
        self._game, self.seed = game, state.seed
        self._seats = [Seat(name) for name in state.names]
        stops, random = _stops(state.copy(), _idle_move), Random(0)
        if _outcomes(stops) != _outcomes(_stops(state.copy(), random.choice)):
            message = tr("{game} cannot be called, because its cards depend on the players' moves.", game=game.name)
            raise UsageError(message + " " + tr("To referee it at the table, use --manual."))
        self._stops_by_telling = {(state.game, state.names): stops}
        self._calls: dict[str, list[CardCall]] = {}
        self.at = max(0, min(at, len(self.calls) - 1))

    @staticmethod
    def resume(state: State) -> "Caller":
        """From the state of a caller's `record`."""
        caller = Caller(state.game, state.seed, names=state.names)
        caller.at = next((at for at, call in enumerate(caller.calls) if call.state.logged >= state.logged), 0)
        return caller

    def record(self) -> Record:
        return Record.of(self.call.state, self._seats)

    @property
    def game(self) -> Game:
        """In the language now spoken, as is all that a caller shows."""
        return as_spoken(self._game)

    @property
    def _stops(self) -> list["Stop"]:
        game, names = self.game, tuple(shown_names(self._seats))
        if (game, names) not in self._stops_by_telling:
            self._stops_by_telling[game, names] = _stops(game.start(self.seed, names=names), _idle_move)
        return self._stops_by_telling[game, names]

    @property
    def calls(self) -> list[CardCall]:
        """In the language now spoken."""
        if language() not in self._calls:
            self._calls[language()] = [call for at in range(len(self._stops) - 1) for call in self._calls_at(at)]
        if not (calls := self._calls[language()]):
            raise UsageError(tr("{game} has no cards to call.", game=self.game.name))
        return calls

    @property
    def call(self) -> CardCall:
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

    def _calls_at(self, at: int) -> Iterator[CardCall]:
        (state, events), (_, following) = self._stops[at : at + 2]
        view, notice = state.public_view(), ""
        chance = [event for event in events if event.kind == "chance"]
        lays_board = not at and view.scene().layers != self.game.start(self.seed + 1).public_view().scene().layers
        if any(event.kind == "scores" for event in following):
            notice = tr("This is the last card of the round. Play it, then score the round.")
        if drawn := tuple(_drawn(state, event) for event in chance if None not in event.elements):
            is_last = at + 2 == len(self._stops) and len(drawn) == len(chance) and at
            notice = tr("This is the last card of the game. Play it, then add up the scores.") if is_last else notice
            yield CardCall(state, drawn, notice, lays_board=lays_board)
        if len(drawn) < len(chance):
            for seat, name in enumerate(state.names):
                own = [event for event in state.view(seat).history() if event.kind == "chance"][-len(chance) :]
                secret = (event for event, seen in zip(own, chance, strict=True) if None in seen.elements)
                yield CardCall(state, notice=tr("The next is for {name} alone. Everyone else, look away.", name=name))
                yield CardCall(state, tuple(_drawn(state, event) for event in secret), private=seat)
            yield CardCall(state, notice=tr("Everyone may look again."))

    def scene(self) -> Scene:
        """A panel that is the same for all is shown once, and any other for each player."""
        call = self.call
        view, seats = call.state.public_view(), range(self.game.players)
        shown = [[panel for panel in view.scene(seat).panels if panel.caller] for seat in seats]
        panels: dict[str, dict[Panel, None]] = {}
        for name, own in zip(call.state.names, shown if call.drawn and call.private is None else (), strict=False):
            for panel in own:
                named = (
                    panel if all(panel in each for each in shown) else replace(panel, label=f"{panel.label}, {name}")
                )
                panels.setdefault(panel.name, {})[named] = None
        layers = self._stops[0][0].public_view().scene().layers  # as they lie before any stand-in has moved
        own_panels = [panel for alike in panels.values() for panel in alike]
        return Scene(self.game.board, layers, (*own_panels, *self._set_up_panels(shown[0])))

    def _set_up_panels(self, others: Sequence[Panel]) -> Iterator[Panel]:
        """Cards that are drawn only at the set-up lie on the table all game, unless another panel shows their kind."""
        first, *later = self.calls
        if first.lays_board or not later:
            return
        drawn_again = {drawn.pile for call in later for drawn in call.drawn}
        shown = {face.kind for panel in others for detail in panel.details for face in detail.faces}
        piles: dict[str, list[Face]] = {}
        for drawn in first.drawn:
            if drawn.pile not in drawn_again and not any(face.kind in shown for face in drawn.faces):
                piles.setdefault(drawn.pile, []).extend(drawn.faces)
        for pile, faces in piles.items():
            names, details = tuple(face.name for face in faces), tuple(Detail((face,)) for face in faces)
            yield Panel(pile, self.game.label(pile), names, details)


@lru_cache(_GAMES_KEPT)
def can_be_called(game: Game) -> bool:
    """False for a game that has no cards, whose cards depend on the moves, or whose rules fail."""
    try:
        Caller(game, seed=0)
    except LineworkError:
        return False
    return True


Stop = tuple[State, list[Event]]
"""A state just after chance, and the public events that have led to it from the one before."""


def _idle_move(moves: list[Move]) -> Move:
    return moves[-1] if moves[-1].is_pass else moves[0]


def _stops(state: State, choose: Callable[[list[Move]], Move]) -> list[Stop]:
    """The last is the end of the game."""
    stops: list[Stop] = []
    told = seen = 0
    for _ in range(MOST_MOVES):
        if state.logged > seen and any(event.kind == "chance" for event in state.history(seen)):
            view = state.public_view()
            stops.append((state.copy(), view.history(view.seen_of(told))))
            told = state.logged
        seen = state.logged
        if state.is_over:
            return [*stops, (state, [])]
        state.play(choose(state.legal_moves()))
    raise state.too_long()


def _outcomes(stops: list[Stop]) -> list[tuple[str, str]]:
    return [(event.name, event.text) for event in stops[-1][0].history() if event.kind == "chance"]


def _drawn(state: State, event: Event) -> Drawn:
    faces = tuple(face for hand in faces_in(state, event) for face in hand or ())
    return Drawn(event.name, state.game.label(event.name), event.text, faces)
