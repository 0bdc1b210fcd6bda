"""The parts of a game's `display` section that are plain data, and serve the table alone."""

from functools import lru_cache

from linework.engine.core.game.game import Game
from linework.engine.table.words import Glossary


@lru_cache(16)
def glossary_of(game: Game) -> Glossary:
    written = game.definition.rules.mapping("display").mapping("words")
    return Glossary({word: written.text(word) for word in written.entries})


def question_before(game: Game, action: str) -> str:
    """What to ask before a move of this action is made, if it spends something."""
    return game.definition.rules.mapping("display").mapping("moves").mapping(action).text("asks")


def tally_variant(game: Game) -> str:
    """The variant that scores a finished paper sheet, or nothing."""
    return game.definition.rules.mapping("display").mapping("sheet").text("tally")


def is_one_board(game: Game) -> bool:
    """Whether all play on one board, rather than on a sheet each."""
    shared = game.definition.rules.mapping("display").mapping("sheet").scalar("shared")
    return bool(shared and shared.value)
