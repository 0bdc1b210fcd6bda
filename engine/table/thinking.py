"""The slow work of a table, as jobs that hold one seat's view alone. They may run on any thread, or in any process."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING

from linework.engine.core.game.game import View

if TYPE_CHECKING:
    from linework.engine.bots import Bot

_HINTS = 3


def seated_bot(spec: str, seed: int, seat: int, moves_made: int = 0) -> "Bot":
    from linework.engine.bots import make_bot

    # Hashed, so that a bot's seed does not give away the seed of the cards.
    own_seed = int(blake2b(f"{seed} {seat} {moves_made}".encode(), digest_size=6).hexdigest(), 16)
    return make_bot(spec, own_seed, may_wait=False)


@dataclass(frozen=True)
class BotTurn:
    """Give what `think` returns to `Table.play_for_bot`."""

    seat: int
    revision: int
    view: View
    bot: "Bot"

    def think(self) -> str:
        return str(self.bot.choose(self.view))


@dataclass(frozen=True)
class Hint:
    """`expected` is the final score of a player alone, or else the lead over the best rival."""

    move: str
    expected: float


@dataclass(frozen=True)
class HintJob:
    seat: int
    revision: int
    view: View

    def think(self, budget: str | None = None, stop: Callable[[], bool] | None = None) -> list[Hint]:
        """The best few moves, best first. Once `stop` returns true, it gives what it has found so far."""
        from linework.engine.bots import rank_moves

        return [Hint(each.move.text, each.expected) for each in rank_moves(self.view, budget, stop=stop)[:_HINTS]]
