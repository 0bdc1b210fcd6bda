"""The practised bot, which learns a game by playing against itself before it makes its first move."""

from linework.engine.bots.base import BuiltInBot
from linework.engine.bots.search_bot import Budget, SearchBot
from linework.engine.core.game.game import View
from linework.engine.core.game.notation import Move
from linework.engine.core.game.practice import practice_if_done, practise, practised_move


class PractisedBot(BuiltInBot):
    """`seed` decides the worlds that it guesses at in play, and `practice_seed` the games that it learns from.

    One that may not wait uses practice that has been done already. If there is none, it plays as the search does.
    """

    def __init__(self, seed: int, practice_seed: int, backend: str | None, *, may_wait: bool) -> None:
        super().__init__(seed)
        self._practice_seed, self._backend, self._may_wait = practice_seed, backend, may_wait

    def decide(self, view: View, legal: list[Move]) -> Move:
        if not self._may_wait and practice_if_done(view.game, self._practice_seed, self._backend) is None:
            return SearchBot(self.random.getrandbits(60), Budget(), self._backend).decide(view, legal)
        practice = practise(view.game, self._practice_seed, backend=self._backend)
        return practised_move(view, legal, practice, self.random, self._backend)
