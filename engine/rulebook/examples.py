"""A game played at random, from which a rulebook takes its examples. It is always the same game."""

import random
from contextlib import suppress
from functools import lru_cache

from linework.engine.core.game.game import Game, State
from linework.engine.errors import LineworkError

_MOST_MOVES = 400


@lru_cache(maxsize=4)
def _played(game: Game) -> tuple[tuple[str, ...], dict[str, str]]:
    """The moves made, and for each action one that was open. Nobody passes if they can help it."""
    chance, made, open_moves = random.Random(0), list[str](), dict[str, str]()
    with suppress(LineworkError):  # the rules of a game that fails in play are still worth reading
        state = game.start(0)
        while len(made) < _MOST_MOVES and (legal := state.legal_moves()):
            move = chance.choice([move for move in legal if not move.is_pass] or legal)
            open_moves = {each.action: each.text for each in (*legal, move) if not each.is_partial} | open_moves
            state.play(move)
            made.append(move.text)
    return tuple(made), open_moves


def example_move(game: Game, action: str) -> str:
    return _played(game)[1].get(action, "")


def example_state(game: Game, share: float) -> State | None:
    """The position after this share of the moves."""
    state, moves = game.start(0), _played(game)[0]
    for move in moves[: round(len(moves) * share)]:
        state.play(move)
    return state if moves else None
