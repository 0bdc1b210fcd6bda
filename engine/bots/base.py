"""What every bot can do, and the two that do not look ahead."""

from abc import ABC, abstractmethod
from random import Random

from linework.engine.bots.judge import Judge, without_passes
from linework.engine.core.errors import LineworkError, UsageError
from linework.engine.core.game.game import Game
from linework.engine.core.game.knowledge import Knowledge
from linework.engine.core.game.notation import Move
from linework.engine.core.game.position import Position
from linework.engine.core.game.state import View


class BotError(LineworkError):
    """A user's bot failed, or chose a move that is not legal."""


class Bot(ABC):
    @abstractmethod
    def choose(self, view: View) -> Move | str:
        """A move for the player whose view this is."""

    @abstractmethod
    def choose_code(self, game: Game, position: Position, player: int) -> int:
        """The code of the move that `choose` would make, for a simulation that keeps no State."""


class BuiltInBot(Bot):
    """Decides from a player's knowledge and legal moves alone, whichever way it is asked."""

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(seed)

    def choose(self, view: View) -> Move:
        return view.game.move(self._choice(view.knowledge, [move.code for move in view.legal_moves()]))

    def choose_code(self, game: Game, position: Position, player: int) -> int:
        legal = position.legal(player)
        return legal[0] if len(legal) == 1 else self._choice(Knowledge.of(position, player), legal)

    def _choice(self, knowledge: Knowledge, legal: list[int]) -> int:
        if not legal:
            raise UsageError("The bot was asked for a move, but its player has none to make.")
        return legal[0] if len(legal) == 1 else self.decide(knowledge, sorted(legal))

    @abstractmethod
    def decide(self, knowledge: Knowledge, legal: list[int]) -> int:
        """One of two or more legal moves."""


class RandomBot(BuiltInBot):
    """Picks evenly among the legal moves, and passes only when it has no other."""

    def decide(self, knowledge: Knowledge, legal: list[int]) -> int:
        return self.random.choice(without_passes(knowledge.machine, legal))


class GreedyBot(BuiltInBot):
    """Makes the move after which its own standing is highest."""

    def decide(self, knowledge: Knowledge, legal: list[int]) -> int:
        assert knowledge.viewer is not None
        return Judge(knowledge.machine).best(knowledge.sight, knowledge.viewer, legal, self.random)
