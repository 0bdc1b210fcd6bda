"""What the built-in bots ask of a game: a greedy move, and a search that goes on a little at a time."""

from array import array
from collections.abc import Iterator, Sequence
from random import Random
from time import perf_counter
from typing import NamedTuple

from linework.engine.core.compiler.passes.caching import always_searches, work_of
from linework.engine.core.game.bulk import asked_for
from linework.engine.core.game.game import View
from linework.engine.core.game.notation import Move
from linework.engine.core.game.position import generator
from linework.engine.core.runtime.bots.tree import FIGURES, MOVE_FIGURES, POINT

_WORTH_COMPILING = 1000
"""Iterations."""
_LONG_FORMULA = 5000


class Ranked(NamedTuple):
    """`expected` is in points: the final score alone, or else the lead over the best rival."""

    move: Move
    expected: float
    visits: int


def greedy_move(view: View, moves: Sequence[Move], random: Random) -> Move:
    """The move after which the player's own heuristic, or else their score, is highest."""
    game, by_code = view.game, {move.code: move for move in moves}
    luck = generator(random.getrandbits(60))
    return by_code[game.machine.call(game.bulk.judge.greedy, view.slots_for_bots, view.player, sorted(by_code), luck)]


class Search:
    """A search among some of a player's legal moves. An iteration is one move tried.

    What it finds depends on the view, the generator and the budget, and not on the back end or the size of the steps.
    """

    def __init__(self, view: View, moves: Sequence[Move], random: Random, backend: str | None = None) -> None:
        self._view, self._backend, bulk = view, asked_for(backend), view.game.bulk
        self._by_code, self._slots = {move.code: move for move in moves}, view.slots_for_bots
        self._notes = array("q", [0]) * (len(FIGURES) + 2 * view.game.players)
        self._notes[FIGURES.index("seed")] = random.getrandbits(58)
        self._moves = array("q") if max(move.code for move in moves) < 2**63 else list[int]()
        for link, code in enumerate(random.sample(sorted(move.code for move in moves), len(moves)), 1):
            self._moves.extend({"code": code, "link": link}.get(name, 0) for name in MOVE_FIGURES)
        self._tree = array("q", [0]) * (len(moves) + 1)
        self._likings = array("q", [0]) * bulk.search.playouts.policy.size

    @property
    def iterations(self) -> int:
        return self._notes[FIGURES.index("work")]

    @property
    def costliness(self) -> int:
        """Roughly how many plain iterations one of this game's takes, by the formula that judges a move."""
        game = self._view.game
        formula = game.bulk.judge.estimate.body
        if always_searches(formula):
            return 50
        return 3 if game.program.scoring.heuristic or work_of(formula) > _LONG_FORMULA else 1

    def compile(self) -> bool:
        """Gets native code ready, and says whether there is any."""
        bulk = self._view.game.bulk
        return bulk.native(bulk.search.go_on, self._backend) is not None

    def go_on(self, until: int, budget: int) -> None:
        """Searches until `until` iterations of the whole `budget` are done, and then finishes the current playout."""
        view, bulk = self._view, self._view.game.bulk
        arrays = self._moves, self._notes, self._tree, self._likings
        arguments = self._slots[:], view.player, until, budget, *arrays
        if budget > _WORTH_COMPILING or bulk.is_worth_compiling(self._backend):
            bulk.call(bulk.search.go_on, self._backend, *arguments)
        else:
            began = perf_counter()
            bulk.machine.call(bulk.search.go_on, *arguments)
            bulk.seconds_in_python += perf_counter() - began

    def _figures(self) -> Iterator[dict[str, int]]:
        for start in range(0, len(self._moves), len(MOVE_FIGURES)):
            yield dict(zip(MOVE_FIGURES, self._moves[start : start + len(MOVE_FIGURES)], strict=True))

    def ranking(self) -> list[Ranked]:
        """The moves, best first.

        Each is measured against the best one, in the sampled games in which both were played.
        """
        game, player, best = self._view.game, self._view.player, next(self._figures())
        if best["visits"]:
            top = best["leads"] / best["visits"] / POINT
        else:
            judge, sight = game.bulk.judge, self._view.knowledge.sight
            others = (game.machine.call(judge.estimate, sight, team[0]) for team in game.teams if player not in team)
            top = best["gain"] / POINT - max(others, default=0) / judge.parts
        ranked, behind = [], 0
        for move in self._figures():
            behind = max(behind, move["behind"])
            ranked.append(Ranked(self._by_code[move["code"]], top - behind / POINT, move["visits"]))
        return ranked
