"""The practised bot, which learns a game by playing against itself before it makes its first move."""

from linework.engine.bots.base import BuiltInBot
from linework.engine.core.game.game import View
from linework.engine.core.game.notation import Move
from linework.engine.core.game.practice import practise, practised_move


class PractisedBot(BuiltInBot):
    """`seed` decides the worlds that it guesses at in play, and `practice_seed` the games that it learns from."""

    def __init__(self, seed: int, practice_seed: int, backend: str | None = None) -> None:
        super().__init__(seed)
        self._practice_seed, self._backend = practice_seed, backend

    def decide(self, view: View, legal: list[Move]) -> Move:
        practice = practise(view.game, self._practice_seed, backend=self._backend)
        return practised_move(view, legal, practice, self.random, self._backend)
