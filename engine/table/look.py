"""The parts of a game's `display` section that are plain data, and serve the table alone."""

from functools import lru_cache

from linework.engine.core.game.game import Game
from linework.engine.table.words import Glossary


@lru_cache(16)
def glossary_of(game: Game) -> Glossary:
    return Glossary({word: str(shown) for word, shown in game.program.look["words"].items()})


def question_before(game: Game, action: str) -> str:
    """What to ask before a move of this action is made, if it spends something."""
    return str(game.program.look["moves"].get(action, {}).get("asks", ""))


def tally_variant(game: Game) -> str:
    """The variant that scores a finished paper sheet, or nothing."""
    return str(game.program.look["sheet"].get("tally", ""))


def is_one_board(game: Game) -> bool:
    """Whether all play on one board, rather than on a sheet each."""
    return bool(game.program.look["sheet"].get("shared"))
