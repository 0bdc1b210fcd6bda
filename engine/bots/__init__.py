"""Bots that play any definition from one player's view. `make_bot` finds one by its name."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from linework.engine.bots.base import Bot, BotError, GreedyBot, RandomBot
from linework.engine.bots.practised_bot import PractisedBot
from linework.engine.bots.search_bot import Budget, SearchBot, rank_moves
from linework.engine.bots.user_bots import UserBot
from linework.engine.core.game.game import Game, load
from linework.engine.core.game.practice import practice_seed, practise
from linework.engine.core.game.practice_files import Practice
from linework.engine.core.game.search import Ranked
from linework.engine.errors import UsageError, did_you_mean

if TYPE_CHECKING:
    from linework.engine.bots.pettingzoo_environment import Environment

__all__ = [
    "BUILT_IN",
    "LEVELS",
    "Bot",
    "BotError",
    "Practice",
    "Ranked",
    "env",
    "make_bot",
    "practice_seed",
    "practise",
    "rank_moves",
]

BUILT_IN = ("random", "greedy", "practised", "search")
LEVELS = {"easy": "greedy", "middling": "search:2000", "strong": "search"}
"""Rivals by their strength, and the bot that each stands for."""


def make_bot(spec: str, seed: int = 0, *, backend: str | None = None, may_wait: bool = True) -> Bot:
    """The bot for `easy`, `middling`, `strong`, `random`, `greedy`, `practised`, `practised:seed=3`, `search`,
    `search:2000`, `search:0.5s`, `module:Class` or `file.py:Class`.

    Without `may_wait`, no bot keeps a person waiting while it practises. Raises UsageError if there is no such bot.
    """
    if (practice := practice_seed(spec)) is not None:
        return PractisedBot(seed, practice, backend, may_wait=may_wait)
    name, colon, detail = LEVELS.get(spec.strip(), spec.strip()).rpartition(":")
    if not colon:
        name, detail = detail, ""
    if name == "search":
        return SearchBot(seed, Budget.read(detail if colon else None), backend)
    if name in BUILT_IN or (name in LEVELS and not detail.isidentifier()):
        if colon:
            raise UsageError(f"The {name} bot takes no budget. Write {name}, or search:{detail}.")
        return RandomBot(seed) if name == "random" else GreedyBot(seed)
    if not (name and detail):
        hint = "" if colon or name.endswith(".py") else did_you_mean(name, [*LEVELS, *BUILT_IN]) + " "
        raise UsageError(f"There is no bot {spec!r}. {hint}A bot of your own is written module:Class or file.py:Class.")
    return UserBot(name, detail, seed)


def env(game: Game | str | Path, render_mode: str | None = None) -> "Environment":
    """A PettingZoo AEC environment with action masks, for a game, or a name or path that `load` accepts.

    Raises UsageError if PettingZoo is not installed.
    """
    if find_spec("pettingzoo") is None:
        raise UsageError("This needs PettingZoo, which is not installed. Run: pip install pettingzoo")
    from linework.engine.bots.pettingzoo_environment import Environment

    return Environment(game if isinstance(game, Game) else load(game), render_mode)
