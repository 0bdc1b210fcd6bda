"""One screen at a table: a watcher's, one person's, or one that several people pass round."""

from collections.abc import Iterable, Sequence

from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.core.translation import all_of, language, tr, tr_count
from linework.engine.errors import IllegalMoveError, InvalidMoveError, MoveError, UsageError
from linework.engine.records import secrecy
from linework.engine.table import wording
from linework.engine.table.choices import Element, ListedChoice, numbered, spelt_out, why_not, written_outcome
from linework.engine.table.guide import GuidedTable
from linework.engine.table.replay import Replay
from linework.engine.table.seat_position import SeatPosition
from linework.engine.table.table import Table
from linework.engine.table.thinking import HintJob


class Device:
    """`seats` are the people who use it: all of them unless told, and none for a watcher."""

    def __init__(self, table: Table, seats: Iterable[int] | None = None) -> None:
        self.table = table
        self.seats = table.people if seats is None else tuple(sorted(set(seats)))
        if not set(self.seats) <= set(table.people):
            raise UsageError("A device can hold only the seats of people.")
        self._viewer = self.seats[0] if self.seats else None
        self._is_alone = False
        """Whether the others have looked away since secrets were dealt."""
        self._position: tuple[object, SeatPosition] | None = None

    @property
    def game(self) -> Game:
        """In the language now spoken, as is all that a device shows."""
        return self.table.told.game

    @property
    def guided(self) -> GuidedTable | None:
        """The table, if it is a guided first game."""
        return self.table if isinstance(self.table, GuidedTable) else None

    @property
    def actor(self) -> int | None:
        """Who moves next here. People who share a device take a simultaneous turn in seat order."""
        return next((seat for seat in self.table.state.to_act if seat in self.seats), None)

    @property
    def needs_hand_over(self) -> bool:
        """Whether the device goes to a person who will see or do something that the others may not."""
        state, actor = self.table.state, self.actor
        if len(self.seats) < 2 or actor is None:
            return False
        if actor == self._viewer:
            return self._is_overlooked
        # At a real table the moves are on paper already, and one person may well type them all.
        return self._has_secrets or (state.is_simultaneous and not self.table.manual)

    @property
    def _has_secrets(self) -> bool:
        return self.table.state.has_secrets and not self.table.state.is_over

    @property
    def _is_overlooked(self) -> bool:
        return len(self.seats) > 1 and self._has_secrets and not self._is_alone

    def sit_down(self) -> None:
        """Ends a hand-over: the person who must move is now alone with the device."""
        if self.actor is not None:
            self._viewer, self._is_alone = self.actor, self._has_secrets

    @property
    def viewer(self) -> int | None:
        """Whose side of the game is on show. During a hand-over it is nobody's."""
        if self.needs_hand_over or self._is_overlooked:
            return None
        if self.actor is not None:
            self._viewer = self.actor
        return self._viewer

    @property
    def position(self) -> SeatPosition:
        """Another seat's move of a simultaneous turn changes nothing that is on show here, so it is kept."""
        table, viewer = self.table, self.viewer
        key = viewer, table.changed_at(viewer), table.seats, language()
        if self._position is None or self._position[0] != key:
            self._position = key, SeatPosition(table.told.state, viewer)
        return self._position[1]

    @property
    def replay(self) -> Replay:
        return Replay(self.table.told.state, self.table.told.steps, self.table.seats, self.viewer, self.seats)

    @property
    def may_know_seed(self) -> bool:
        is_over, keeps_secrets = self.table.state.is_over, self.game.keeps_secrets
        return secrecy.may_know_seed(self.table.seats, is_over=is_over, keeps_secrets=keeps_secrets, held=self.seats)

    @property
    def challenge(self) -> str | None:
        """The table's code, if it may be shown here."""
        return self.table.challenge if self.may_know_seed else None

    @property
    def choices(self) -> list[ListedChoice]:
        if not self.seats or (self.guided and not self.guided.step.move):
            return []
        return [choice for choice in self.position.choices if not choice.is_hidden]

    def question(self) -> str:
        """What is wanted now, or who is waited for."""
        state, names, viewer = self.table.told.state, self.table.told.names, self.viewer
        if state.is_over:
            return tr("The game is over.")
        if chance := state.chance:
            return wording.chance_question(self.game, chance)
        if self.needs_hand_over and self.actor is not None:
            return tr("It is the turn of {name}.", name=names[self.actor])
        if viewer in state.to_act:
            prompt = state.prompt(viewer)
            if begun := state.begun.get(viewer):
                prompt = tr("So far: {move} Pick the next, or undo.", move=self.position.words.shown(begun.text))
            return f"{names[viewer]}: {prompt}" if len(names) > 1 else prompt
        who = all_of(names[seat] for seat in state.to_act)
        if len(self.table.waiting_bots) == len(state.to_act):
            return tr_count("{who} is thinking...", "{who} are thinking...", len(state.to_act), who=who)
        return tr("Waiting for {who}.", who=who)

    def _mover(self) -> int:
        if not self.seats:
            raise IllegalMoveError(tr("You are watching this game."), "turn")
        if self.needs_hand_over or (viewer := self.viewer) is None:
            raise IllegalMoveError(tr("It is not your turn yet."), "turn")
        return viewer

    def check_current(self, revision: int | None) -> None:
        if not self.seats:
            self._mover()
        for seat in self.seats:
            self.table.check_current(seat, revision)

    def play(self, move: Move | str, revision: int | None = None) -> list[Move]:
        """Makes a move, or all the moves of a typed line. Raises MoveError if one is refused, and then makes none."""
        self.check_current(revision)
        seat = self._mover()
        moves = self._legal_line(move, seat) if isinstance(move, str) else [move]
        return [self.table.play(seat, each) for each in moves]

    def _split(self, typed: str) -> list[str]:
        """The moves on a line, which may be in the notation or in the words that are shown."""
        split = self.game.notation.split
        return (
            [typed] if self.spelt_out(typed) else max(split(typed), split(self.position.words.written(typed)), key=len)
        )

    def _legal_line(self, typed: str, seat: int) -> list[Move]:
        """Tries the moves on a copy. They must belong to one turn, and nothing new may come up between them."""
        state, texts, moves = self.table.told.state, self._split(typed), list[Move]()
        if len(texts) == 1:
            return [self._legal(texts[0], seat, state)]
        later, none_made = state.copy(), tr("None of the moves was made.")
        for text in texts:
            shown = self.position.words.shown(text[:80])
            has_news = any(event.kind in ("chance", "scores") for event in later.history()[state.logged :])
            if moves and (later.to_act != state.to_act or has_news):
                raise IllegalMoveError(tr("Your turn ends before {move}.", move=shown) + " " + none_made, "turn")
            try:
                moves.append(later.play(self._legal(text, seat, later), seat))
            except MoveError as error:
                error.args = (f"{shown}: {error} {none_made}",)
                raise
        return moves

    def supply(self, outcome: str | None, revision: int | None = None) -> None:
        """Gives the card that was really drawn. With None, the seed decides."""
        self.check_current(revision)
        outcome = outcome and self._outcome(outcome)
        self.table.told.state.copy().supply(outcome)  # a refusal is in this device's language
        self.table.supply(outcome)

    def undo(self, revision: int | None = None) -> bool:
        """False if people at other devices have yet to agree."""
        self.check_current(revision)
        return self.table.undo(self.seats)

    def redo(self, revision: int | None = None) -> None:
        self.check_current(revision)
        self.table.redo(self.seats)

    def answer_undo(self, agree: bool, revision: int | None = None) -> None:
        self.check_current(revision)
        self.table.answer_undo(self.seats, agree)

    def go_on(self, revision: int | None = None) -> None:
        """Goes to the next step of a guided first game."""
        self.check_current(revision)
        if not self.guided:
            raise InvalidMoveError(tr("This game has no guide."))
        self.guided.go_on()

    def hint_job(self) -> HintJob:
        if self.guided:
            raise InvalidMoveError(self.guided.instruction())
        if (viewer := self.viewer) is None or viewer not in self.table.state.to_act:
            raise InvalidMoveError(tr("A hint is for when it is your move."))
        return HintJob(viewer, self.table.revision, self.position.view)

    def spelt_out(self, typed: str) -> ListedChoice | None:
        return spelt_out(self.position.choices, typed)

    def listed(self, typed: str) -> ListedChoice | None:
        """The choice with this text or number. Raises InvalidMoveError for a number that is not in the list."""
        return self.spelt_out(typed) or numbered(self.position.choices, typed)

    def _written(self, typed: str) -> str:
        """In the notation, if it was typed in the words that are shown."""
        if choice := self.spelt_out(typed):
            return choice.text
        return typed if self.game.read_move(typed) else self.position.words.written(typed)

    def is_well_formed(self, typed: str) -> bool:
        """Whether the text is a whole move or outcome, legal or not."""
        if not self.table.state.chance:
            return len(self._split(typed)) > 1 or bool(self.game.read_move(self._written(typed)))
        try:
            self.table.state.copy().supply(self._outcome(typed))
        except MoveError as error:
            return isinstance(error, IllegalMoveError)
        return True

    def _outcome(self, typed: str) -> str:
        """In the notation, if it was typed by its printed names."""
        if choice := self.spelt_out(typed):
            return choice.text
        chance, view = self.table.state.chance, self.position.view
        return typed if chance is None else written_outcome(view, chance, typed)

    def find(self, typed: str) -> Move:
        """The legal move with this text or number. Raises MoveError, in the words of the rule that refuses it."""
        choice = self.listed(typed)
        return self._legal(choice.text if choice else typed, self._mover(), self.table.told.state)

    def _legal(self, typed: str, seat: int, state: State) -> Move:
        try:
            return state.find_move(self._written(typed), seat)
        except InvalidMoveError:  # its message quotes moves in the notation, and not in the words that are shown
            raise state.refusal(self._written(typed), seat, shown=self.position.words.to_type) from None

    def why(self, typed: str) -> str:
        """Why a move is refused, or what it would score."""
        try:
            choice = self.listed(typed)
            move, *more = self._legal_line(choice.text if choice else typed, self._mover())
        except MoveError as error:
            return str(error)
        return tr("That is legal.") + ("" if more else " " + self.position.gains.sentence(move))

    def why_not(self, touched: Sequence[Element]) -> str:
        """Why no legal move goes where the board was touched: at one element, or from one point to another."""
        return why_not(self.table.told.state, self._mover(), self.choices, touched)
