"""One game and its seats. Every change goes through here, and is saved before the method that makes it returns."""

import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, Protocol

from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.core.translation import language, tr
from linework.engine.errors import IllegalMoveError, InvalidMoveError, LineworkError, MoveError, UsageError
from linework.engine.records.record import Record, Recorder, Seat
from linework.engine.table.seats import check_names_differ, clean_name, is_built_in, shown_names, with_rivals
from linework.engine.table.tellings import TableStep, Telling, as_spoken
from linework.engine.table.thinking import BotTurn, seated_bot

if TYPE_CHECKING:
    from linework.engine.records.opening import Opened


class StaleError(MoveError):
    """The submission answers a question that is no longer asked: it came late, or twice."""


class GameKeeper(Protocol):
    """Where a table keeps its game. `records.Saver` is one."""

    def save(self, record: Record) -> str | None:
        """Returns a warning if, and only if, the game could not be saved."""


def steps_of(opened: "Opened") -> list[TableStep]:
    return [TableStep(state, move.player, move.text) for state, move in zip(opened.states, opened.moves, strict=True)]


def told_as_spoken(opened: "Opened") -> "Opened":
    """A saved game in the language now spoken, to be looked at."""
    told = _telling(opened.game, opened.seats, opened.state, steps_of(opened))
    return replace(opened, state=told.state, states=[step.before for step in told.steps if step.seat is not None])


def _telling(game: Game, seats: Sequence[Seat], state: State, steps: Sequence[TableStep]) -> Telling:
    game = as_spoken(game)
    return Telling(game, [*shown_names(seats)[: game.players - len(game.rivals)], *game.rivals.values()], state, steps)


@dataclass(frozen=True)
class UndoRequest:
    """`seat` wants to take back the step numbered `step`, and the seats in `waiting` have yet to agree."""

    seat: int
    step: int
    waiting: frozenset[int]


@dataclass(frozen=True)
class UndoOutcome:
    """How a request to undo ended. `seat` refused it, or asked for it if it was allowed or lapsed."""

    kind: Literal["allowed", "refused", "lapsed"]
    seat: int


class Table:
    """It starts no thread, and takes no lock: call it from one. States are replaced, never changed."""

    def __init__(
        self,
        state: State,
        seats: Sequence[Seat],
        saver: GameKeeper | None = None,
        *,
        manual: bool = False,
        challenge: str | None = None,
        steps: Iterable[TableStep] = (),
        revision: int = 0,
    ) -> None:
        seats = with_rivals(seats, state.game)
        self.state, self.game, self.seats = state, state.game, tuple(seats)
        self.saver, self.manual, self.challenge = saver, manual, challenge
        self._recorder = Recorder()
        self.steps = list(steps)
        self.revision = revision
        self.undo_request: UndoRequest | None = None
        self.undo_outcome: UndoOutcome | None = None
        """It stays until a person next moves, or asks again."""
        self.is_saved = False
        """Whether the saver holds the game as it stands."""
        self.save_warning: str | None = None
        """Why the last save failed. Saving is tried again at the next change."""
        self._asked_at = [revision] * len(self.seats)
        """The revision at which each seat's question last changed."""
        self._public_at = revision
        self._undone: list[list[TableStep]] = []
        self._tellings: dict[tuple[str, tuple[Seat, ...]], Telling] = {}
        bots = ((at, seat.bot) for at, seat in enumerate(seats) if seat.bot and at not in self.game.rivals)
        self._bots = {at: seated_bot(bot, state.seed, at) for at, bot in bots}

    @staticmethod
    def start(
        game: Game,
        seats: Sequence[Seat],
        saver: GameKeeper | None = None,
        *,
        seed: int | None = None,
        manual: bool = False,
        challenge: str | None = None,
    ) -> "Table":
        """Nothing is saved until the first change, or `save`."""
        seats = with_rivals(seats, game)
        if len(seats) != game.players:
            raise UsageError(f"The game has {game.players} players, but {len(seats)} seats were given.")
        state = as_spoken(game).start(seed, manual=manual, names=shown_names(seats))
        return Table(state, seats, saver, manual=manual, challenge=challenge)

    @staticmethod
    def resume(opened: "Opened", saver: GameKeeper | None = None) -> "Table":
        """Its revisions start from the clock, so that none is mistaken for one of an earlier sitting."""
        table = Table(
            opened.state, opened.seats, saver, manual=opened.manual, challenge=opened.challenge,
            steps=steps_of(opened), revision=time.time_ns() // 10**6,
        )  # fmt: skip
        table._take_up(table.told)
        return table

    def rematch(self, saver: GameKeeper | None = None) -> "Table":
        """The same game and seats, with new cards. Its revisions go on from this table's."""
        state = self.game.start(manual=self.manual, names=self.names)
        return Table(state, self.seats, saver, manual=self.manual, revision=self.revision + 1)

    @property
    def told(self) -> Telling:
        """The game in the language now spoken. `state` and `steps` are in that of whoever opened the table."""
        if (key := (language(), self.seats)) not in self._tellings:
            self._tellings[key] = _telling(self.game, self.seats, self.state, self.steps)
        self._tellings[key].follow(self.state, self.steps)
        return self._tellings[key]

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.names

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.bot)

    def record(self) -> Record:
        return Record.of(self.state, self.seats, self.manual, self.challenge, self._recorder)

    def saved_text(self) -> str:
        """An ordinary saved game. It holds the seed and every secret."""
        from linework.engine.records.save_writer import record_text

        return record_text(self.record())

    def save(self) -> None:
        if self.saver is not None:
            self.save_warning = self.saver.save(self.record())
            self.is_saved = self.save_warning is None

    def is_current(self, seat: int, revision: int) -> bool:
        """Whether a seat that saw this revision is still asked the same. Others' simultaneous moves do not count."""
        return self._asked_at[seat] <= revision <= self.revision

    def changed_at(self, seat: int | None) -> int:
        """The revision at which the game last changed for a seat, or for a watcher."""
        return self._public_at if seat is None else self._asked_at[seat]

    def check_current(self, seat: int, revision: int | None) -> None:
        if revision is not None and not self.is_current(seat, revision):
            raise StaleError(tr("The game has moved on. Look again, then choose."))

    def play(self, seat: int, move: Move | str, revision: int | None = None) -> Move:
        """Raises MoveError if the move is refused, and then nothing has changed."""
        self.check_current(seat, revision)
        made = self._take(seat, move)
        if made.is_partial:
            self._announce([seat], save=False)
            return made
        if seat in self.people:
            self._undone.clear()
            self._let_request_lapse()
        self._announce([seat] if self._is_pending(self.steps[-1]) else None)
        return made

    def supply(self, outcome: str | None) -> None:
        """Gives the card that was really drawn. With None, the seed decides."""
        self._take_outcome(outcome)
        self._undone.clear()
        self._let_request_lapse()
        self._announce()

    def _take(self, seat: int, move: Move | str) -> Move:
        after = self.state.copy()
        made = after.play(move, seat)
        if not made.is_partial:
            before = self.state.copy() if self.state.begun else self.state
            before.begun = {}
            self.steps.append(TableStep(before, seat, made.text))
        self.state = after
        return made

    def _take_outcome(self, outcome: str | None) -> None:
        after = self.state.copy()
        after.supply(outcome)
        self.steps.append(TableStep(self.state, None, outcome or ""))
        self.state = after

    def _repeat(self, step: TableStep) -> None:
        if step.seat is None:
            self._take_outcome(step.text or None)
        else:
            self._take(step.seat, step.text)

    def _is_pending(self, step: TableStep) -> bool:
        """Whether the step is part of a simultaneous turn that is still open, so that nobody else has seen it."""
        return self.state.is_simultaneous and self.state.logged == step.before.logged

    def _announce(self, asked_anew: Iterable[int] | None = None, *, save: bool = True) -> None:
        self.revision += 1
        if asked_anew is None:
            self._public_at = self.revision
        for seat in range(len(self.seats)) if asked_anew is None else asked_anew:
            self._asked_at[seat] = self.revision
        if save:
            self.save()

    @property
    def waiting_bots(self) -> list[int]:
        return [seat for seat in self.state.to_act if seat in self._bots]

    def bot_turn(self, seat: int) -> BotTurn:
        """A built-in bot is made afresh for each move, so that it plays alike wherever it thinks."""
        spec = self.seats[seat].bot or ""
        made = sum(step.seat == seat for step in self.steps)
        if begun := self.state.begun.get(seat):
            made += len(begun.codes) << 32
        bot = seated_bot(spec, self.state.seed, seat, made) if is_built_in(spec) else self._bots[seat]
        return BotTurn(seat, self.revision, self.state.view(seat), bot)

    def play_for_bot(self, turn: BotTurn, move: str) -> bool:
        """False if the game has moved on meanwhile. Raises LineworkError if the bot chose an illegal move."""
        try:
            self.play(turn.seat, move, turn.revision)
        except StaleError:
            return False
        except MoveError as error:
            name = self.seats[turn.seat].bot
            raise LineworkError(f"The bot {name} chose {move!r:.60}, which was refused: {error}") from error
        return True

    def let_bots_play(self) -> None:
        """Thinks here and now, until a person is wanted or the game is over."""
        while seats := self.waiting_bots:
            turn = self.bot_turn(seats[0])
            self.play_for_bot(turn, turn.think())

    def last_step_of(self, seats: Collection[int]) -> int | None:
        """The number of the last thing that these people entered. Anyone may take back a supplied card."""
        numbers = range(len(self.steps) - 1, -1, -1) if seats else ()
        return next((at for at in numbers if self.steps[at].seat is None or self.steps[at].seat in seats), None)

    def can_undo(self, seats: Collection[int]) -> bool:
        return self.last_step_of(seats) is not None or any(seat in self.state.begun for seat in seats)

    def undo(self, seats: Collection[int]) -> bool:
        """Takes back the last thing that these people entered, and all that followed from it. The cards stay the same.

        Other people who have seen it must agree first: then this returns False, and `undo_request` is set. A partial
        move is taken back first, and nobody is asked.
        """
        if begun := [seat for seat in seats if seat in self.state.begun]:
            self.state = self.state.copy()
            self.state.drop_begun(begun[0])
            self._announce(begun[:1], save=False)
            return True
        number = self.last_step_of(seats)
        if number is None:
            raise InvalidMoveError(tr("There is nothing to undo."))
        step, others = self.steps[number], frozenset(self.people) - set(seats)
        if others and not self._is_pending(step):
            if self.undo_request:
                raise InvalidMoveError(tr("An undo has been asked for already."))
            self.undo_request = UndoRequest(min(seats) if step.seat is None else step.seat, number, others)
            self.undo_outcome = None
            self._announce((), save=False)
            return False
        self._take_back(number)
        return True

    def answer_undo(self, seats: Collection[int], agree: bool) -> None:
        """One refusal ends the request, and so does the asker's."""
        request = self.undo_request
        if request is None or not (request.waiting & set(seats) or (request.seat in seats and not agree)):
            raise IllegalMoveError(tr("Nobody is waiting for your answer."), "turn")
        waiting = request.waiting - set(seats)
        if agree and not waiting:
            self.undo_outcome = UndoOutcome("allowed", request.seat)
            self._take_back(request.step)
            return
        if not agree and request.seat not in seats:
            self.undo_outcome = UndoOutcome("refused", min(seats))
        self.undo_request = replace(request, waiting=waiting) if agree else None
        self._announce((), save=False)

    def _let_request_lapse(self) -> None:
        request, self.undo_request = self.undo_request, None
        self.undo_outcome = UndoOutcome("lapsed", request.seat) if request else None

    def steps_beside(self, number: int) -> list[TableStep]:
        """The other moves of a step's simultaneous turn. They owe nothing to it, so they outlast its undoing."""
        step = self.steps[number]
        same_turn = (each for each in self.steps if each.before.logged == step.before.logged)
        return [each for each in same_turn if each is not step] if step.before.is_simultaneous else []

    @property
    def pending_steps(self) -> list[TableStep]:
        """The moves that have been made in a simultaneous turn that is still open."""
        return [step for step in self.steps if self._is_pending(step)]

    def _take_back(self, number: int) -> None:
        first, *later = self.steps[number:]
        was_pending, dropped, beside = self._is_pending(first), [first], self.steps_beside(number)
        self.state, self.undo_request = first.before, None
        del self.steps[number:]
        for step in later:
            if step in beside:
                self._repeat(step)
            else:
                dropped.append(step)
        self._undone = [*self._undone, dropped] if was_pending or self._is_one_party(dropped) else []
        self._announce([first.seat] if was_pending and first.seat is not None else None)

    def _is_one_party(self, steps: Sequence[TableStep]) -> bool:
        return not any(step.seat in self.people for step in steps[1:])

    def can_redo(self, seats: Collection[int]) -> bool:
        return bool(seats and self._undone) and self._undone[-1][0].seat in (None, *seats)

    def redo(self, seats: Collection[int]) -> None:
        if not self.can_redo(seats):
            raise InvalidMoveError(tr("There is nothing to redo."))
        first, *answers = self._undone.pop()
        self._repeat(first)
        with suppress(MoveError):  # a bot that has moved meanwhile thinks again
            for step in answers:
                self._repeat(step)
        self._let_request_lapse()
        self._announce([first.seat] if first.seat is not None and self._is_pending(first) else None)

    def rename(self, seat: int, name: str) -> None:
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], name=clean_name(name))
        check_names_differ(seats)
        self._play_again(seats)
        self._announce(())

    def hand_to(self, seat: int, bot: str | None) -> None:
        """A bot plays on in this seat or, with None, a person. The seat keeps its name."""
        self.seats = (*self.seats[:seat], replace(self.seats[seat], bot=bot), *self.seats[seat + 1 :])
        self._bots.pop(seat, None)
        if bot:
            self._bots[seat] = seated_bot(bot, self.state.seed, seat)
        self._undone.clear()
        self._let_request_lapse()
        self._announce([seat])

    def _play_again(self, seats: Sequence[Seat]) -> None:
        """The game's own texts hold the names, so new names need a new start."""
        self.seats = tuple(seats)
        self._tellings.clear()
        self._take_up(self.told)
        self._let_request_lapse()
        self._undone.clear()

    def _take_up(self, told: Telling) -> None:
        self.game, self.state, self.steps = told.game, told.state, list(told.steps)

    @property
    def moves_made(self) -> int:
        return sum(step.seat is not None for step in self.steps)
