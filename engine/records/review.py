"""Finds the turns where the search bot would have done clearly better."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from linework.engine.bots import rank_moves
from linework.engine.play.notation import Move
from linework.engine.play.state import State, View
from linework.engine.records.opening import Opened

LEAST_GAIN = 1.0
_TRIALS = 8
_TRIAL_BUDGET = "600"
_STUDENT_T = 3.0  # one-sided 99% for the mean of 8 trials


@dataclass(frozen=True)
class Lapse:
    """At move `number` (from 1), `better` was worth `gain` points more than `played`, give or take `margin`."""

    number: int
    player: int
    played: str
    better: str
    gain: float
    margin: float


class _Duel(View):
    """A view with only two moves to choose from."""

    def __init__(self, state: State, player: int, moves: list[Move]) -> None:
        super().__init__(state, player)
        self._moves = moves

    def legal_moves(self) -> list[Move]:
        return list(self._moves)


def review(opened: Opened, players: Collection[int], budget: str | None = None) -> Iterator[Lapse | None]:
    """One answer for each of these players' moves, judged by what the player could know at the time."""
    for number, (state, move) in enumerate(zip(opened.states, opened.moves, strict=True), 1):
        if move.player is not None and move.player in players:
            yield _lapse(number, state, move.player, state.find_move(move.text, move.player), budget)


def _lapse(number: int, state: State, player: int, played: Move, budget: str | None) -> Lapse | None:
    view = state.view(player)
    if len(view.legal_moves()) < 2:
        return None
    best = rank_moves(view, budget, seed=number)[0].move
    if best == played:
        return None
    # The best of many noisy estimates is too high, so the gain is measured anew, on cards that the search has not seen.
    duel, gains = _Duel(state, player, [best, played]), []
    for trial in range(1, _TRIALS + 1):
        expected = {each.move: each.expected for each in rank_moves(duel, _TRIAL_BUDGET, seed=trial << 32 | number)}
        gains.append(expected[best] - expected[played])
    gain, margin = fmean(gains), _STUDENT_T * stdev(gains) / sqrt(_TRIALS)
    return Lapse(number, player, played.text, best.text, gain, margin) if gain - margin >= LEAST_GAIN else None
