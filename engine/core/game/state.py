"""A game in progress, and one player's view of it."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from linework.engine.core.backends.python.runtime import AWAITING_CHANCE, MOVED, OVER, Data
from linework.engine.core.bits import members
from linework.engine.core.compiler.language.statements import Pick
from linework.engine.core.compiler.language.vocabulary import CHANCE, DEALS, PROMPT, SEED
from linework.engine.core.errors import IllegalMoveError
from linework.engine.core.game import refusals
from linework.engine.core.game.events import Event, as_seen, event
from linework.engine.core.game.knowledge import Knowledge
from linework.engine.core.game.notation import Move
from linework.engine.core.game.position import Position
from linework.engine.core.game.reading import Readable
from linework.engine.core.game.sheets import ScoreSheet, score_sheet

if TYPE_CHECKING:
    from linework.engine.core.game.game import Game


@dataclass(frozen=True)
class Chance:
    """An awaited outcome: one of `options` or, if `hand_size` is set, a hand of that many for every player."""

    name: str
    options: tuple[str, ...]
    hand_size: int | None = None


class State(Readable):
    """The whole truth about a game in progress. Where `player` may be left out, it is the first who must act."""

    __slots__ = ("game", "position")

    def __init__(self, game: "Game", position: Position) -> None:
        self.game, self.position = game, position

    def _slots(self, player: int) -> Data:
        return self.position.sight(player)

    def _usual_player(self) -> int:
        return max(self.position.actor, 0)

    @property
    def seed(self) -> int:
        return int(self.position.data[SEED])

    @property
    def to_act(self) -> tuple[int, ...]:
        """The players who must move: several in a simultaneous turn, none if chance is awaited or the game is over."""
        return self.position.to_act

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def chance(self) -> Chance | None:
        """The outcome that is awaited. Only a game started with `manual=True` ever waits for one."""
        if self.position.status != AWAITING_CHANCE:
            return None
        site, pool, size = self.position.data[CHANCE]
        return Chance(
            site.name, tuple(map(site.kind.spelling, members(pool))), None if isinstance(site, Pick) else size
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody, until the game is over."""
        return self.position.winners() if self.is_over else ()

    @property
    def is_simultaneous(self) -> bool:
        """Whether several players are moving at once, each unseen by the others."""
        return self.position.forks is not None

    @property
    def has_secrets(self) -> bool:
        """Whether some piece's place is known to one player and not to another."""
        return bool(self.position.data[DEALS])

    @property
    def logged(self) -> int:
        """How many events are final. The moves of an unfinished simultaneous turn are not."""
        return len(self.position.log())

    def tie_breaks(self, player: int) -> tuple[int, ...]:
        return tuple(self.game.machine.call(self.game.machine.rules.scoring.tie_breaks, self.position.data, player))

    def estimate(self, player: int) -> int:
        """The game's heuristic for a player, or else their score."""
        scoring = self.game.machine.rules.scoring
        return int(self.game.machine.call(scoring.heuristic or scoring.total, self._slots(player), player))

    def too_long(self) -> Exception:
        """The fault to raise when a game does not end."""
        return self.position.too_long()

    def prompt(self, player: int | None = None) -> str:
        """What the player is being asked, or nothing."""
        seat, machine = self._seat(player), self.game.machine
        data = self._slots(seat)
        return machine.call(machine.rules.prompts[data[PROMPT]].text, data, seat) if seat in self.to_act else ""

    def legal_moves(self, player: int | None = None) -> list[Move]:
        """In a fixed order, with the passes last. Empty unless the player must act."""
        moves = map(self.game.notation.move, sorted(self.position.legal(self._seat(player))))
        return sorted(moves, key=lambda move: move.is_pass)

    def find_move(self, move: Move | str, player: int | None = None) -> Move:
        """The legal move that is written like this. Raises InvalidMoveError or IllegalMoveError if there is none."""
        seat, notation = self._seat(player), self.game.notation
        if seat not in self.to_act:
            waiting = "Chance comes next." if self.chance else f"It is not the turn of {self.names[seat]}."
            raise IllegalMoveError("The game is over." if self.is_over else waiting, "turn")
        legal = self.position.legal(seat)
        if isinstance(move, Move) and move.code in legal and notation.move(move.code) == move:
            return move
        for code in notation.read(str(move)):
            if code in legal:
                return notation.move(code)
        raise refusals.refusal(self.game.machine, notation, self._slots(seat), seat, str(move))

    def play(self, move: Move | str, player: int | None = None) -> Move:
        """Makes a move, and returns it. If it is refused (MoveError) or a rule fails, the state is unchanged."""
        seat = self._seat(player)
        found, after = self.find_move(move, seat), self.position.copy()
        after.push(seat, found.code)
        self.position = after
        return found

    def supply(self, outcome: str | None = None) -> None:
        """Gives the awaited outcome: a name, or hands of names with '/' between them. Without one, the seed decides."""
        if self.position.status != AWAITING_CHANCE:
            raise IllegalMoveError("No chance outcome is awaited.", "turn")
        after = self.position.copy()
        after.resolve(None if outcome is None else refusals.outcome_of(self.game.machine, after.data, outcome))
        self.position = after

    def copy(self) -> "State":
        return State(self.game, self.position.copy())

    def history(self) -> list[Event]:
        """Everything that has happened, secrets included. Its moves and chance outcomes replay the game."""
        game, position = self.game, self.position
        pending = [(MOVED, player, code) for player, fork in (position.forks or {}).items() for code in fork.played]
        return [event(game.machine, game.notation, entry) for entry in (*position.log(), *pending)]

    def view(self, player: int | None = None) -> "View":
        return View(self, self._seat(player))


class View(Readable):
    """What one player may know. Cards that they cannot see are replaced by stand-ins of the same public class."""

    def __init__(self, state: State, player: int) -> None:
        self.game, self.player = state.game, player
        self.knowledge = Knowledge(state.position, player)
        self._legal = dict.fromkeys(state.legal_moves(player))
        self._log = state.position.log(player)
        if not state.is_over:
            self._log = [as_seen(self.game.machine, entry, player) for entry in self._log]

    def _slots(self, player: int) -> Data:
        return self.knowledge.sight

    def _usual_player(self) -> int:
        return self.player

    @property
    def is_over(self) -> bool:
        return self.knowledge.status == OVER

    def legal_moves(self) -> list[Move]:
        return list(self._legal)

    def history(self, start: int = 0) -> list[Event]:
        """What the player has seen happen, from the event numbered `start`."""
        return [event(self.game.machine, self.game.notation, entry) for entry in self._log[start:]]

    def preview(self, move: Move | str) -> ScoreSheet:
        """The player's score sheet after the effects of a legal move. The game does not go on, so no card is seen."""
        machine, data = self.game.machine, self.knowledge.sight[:]
        meant = [move] if isinstance(move, Move) else map(self.game.notation.move, self.game.notation.read(move))
        found = next((each for each in meant if each in self._legal), None)
        if found is None:
            raise IllegalMoveError(f"'{str(move)[:80]}' is not one of the legal moves.")
        machine.apply(data, self.player, found.code)
        return score_sheet(machine, data, self.player, rated=False)

    def sample(self, seed: int | Random | None = None) -> State:
        """A whole state that fits all that the player has seen. Its history starts here."""
        return State(self.game, self.knowledge.sample(seed if isinstance(seed, Random) else Random(seed)))
