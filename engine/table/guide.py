"""A guided first game: a table on a fixed seed, at which one person is led from step to step. It is never saved."""

from collections.abc import Collection
from dataclasses import dataclass

from linework.engine.core.game.game import Game, State
from linework.engine.core.game.notation import Move
from linework.engine.core.translation import tr
from linework.engine.errors import IllegalMoveError, InvalidMoveError
from linework.engine.records.record import Seat
from linework.engine.table.glossary import glossary_of
from linework.engine.table.seats import shown_names, usual_name, with_rivals
from linework.engine.table.table import Table

LEARNER = 0


@dataclass(frozen=True)
class GuideStep:
    """The moves that are `played` come before the text. Without a `move` to make, the learner only reads."""

    played: tuple[str, ...]
    text: str
    lights: tuple[tuple[str, int], ...]
    move: str


@dataclass(frozen=True)
class Guide:
    """Plain data, with every text filled in. `guide_rehearsal.py` makes it from the game's `guide` section."""

    seed: int
    steps: tuple[GuideStep, ...]


def guided_seats(game: Game) -> list[Seat]:
    """The other seats count as bots, so that nobody is asked to take them. The guide makes their moves."""
    return with_rivals([Seat(usual_name(at), None if at == LEARNER else "random") for at in range(game.players)], game)


def first_state(game: Game, seed: int) -> State:
    return game.start(seed, names=shown_names(guided_seats(game)))


class GuidedTable(Table):
    """`at` is the number of the step on show, from 0. Undo goes back by a step."""

    def __init__(self, game: Game, guide: Guide) -> None:
        super().__init__(first_state(game, guide.seed), guided_seats(game))
        self.guide, self.at = guide, 0
        self._starts: list[tuple[State, int]] = []
        """For each step so far, its position and how many moves led there."""
        self._begin_step()

    @property
    def step(self) -> GuideStep:
        return self.guide.steps[self.at]

    @property
    def is_at_the_end(self) -> bool:
        return self.at == len(self.guide.steps) - 1

    @property
    def waiting_bots(self) -> list[int]:
        return []

    def instruction(self) -> str:
        """What a learner who types has to do now."""
        if not self.step.move:
            return tr("There is no move to make yet. Read the step, then go on.")
        return tr("The move to make is {move}.", move=glossary_of(self.game).to_type(self.step.move))

    def play(self, seat: int, move: Move | str, revision: int | None = None) -> Move:
        """Any other move than the step's is turned back, but the rules speak first if it is not even legal."""
        self.check_current(seat, revision)
        if not self.step.move:
            raise IllegalMoveError(self.instruction(), "guide")
        found = self.state.find_move(move, seat)
        if found.is_partial:
            return super().play(seat, found)
        if found.text != self.step.move:
            raise IllegalMoveError(tr("That is allowed, but the guide has another plan."), "guide")
        self._take(seat, found)
        self._next_step()
        return found

    def go_on(self) -> None:
        """Leaves a step that is only to be read."""
        if self.step.move or self.is_at_the_end:
            raise InvalidMoveError(self.instruction() if self.step.move else tr("That was the guide's last step."))
        self._next_step()

    def _next_step(self) -> None:
        self.at += 1
        self._begin_step()
        self._announce()

    def _begin_step(self) -> None:
        for move in self.step.played:
            self._take(self.state.to_act[0], move)
        self._starts.append((self.state, len(self.steps)))

    def can_undo(self, seats: Collection[int]) -> bool:
        return LEARNER in seats and (self.at > 0 or LEARNER in self.state.begun)

    def undo(self, seats: Collection[int]) -> bool:
        if not self.can_undo(seats):
            raise InvalidMoveError(tr("There is nothing to undo."))
        if LEARNER not in self.state.begun:
            self.at -= 1
            self._starts.pop()
        self.state, moves = self._starts[-1]
        del self.steps[moves:]
        self._announce()
        return True
