"""Experiments on a run: its first games are played again, with one player held to a rule.

That player does without a move, or is made to play it, or moves at random. The cards are the same as before, so the
change in the player's result is what the move, or their skill, is worth.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pvariance

from linework.engine.core.game.game import Game
from linework.engine.core.game.replays import FinishedGame
from linework.engine.simulation.intervals import Estimate, mean_of_values
from linework.engine.simulation.plan import Restraint, restrained_seat
from linework.engine.simulation.study import MoveUse, Study, win_of

FEWEST_GAMES = 30
MOST_TRIALS = 12
_HARDLY_EVER, _NEARLY_ALWAYS = 0.05, 0.95
_MOST_HABITS = 2


@dataclass(frozen=True)
class Trial:
    """What the restrained player gained. `points` are their score if they play alone, and otherwise their lead."""

    restraint: Restraint
    move: MoveUse | None
    games: int
    points: Estimate
    wins: Estimate | None
    effect: int
    """1 for a gain that is more than noise, -1 for such a loss, and otherwise 0."""


@dataclass(frozen=True)
class Skill:
    """`gain` is what good play gains over random play, and `luck` the standard deviation of a good player's result.

    If half of all players played well and half at random, skill would account for `share` of the variance.
    """

    gain: Estimate
    wins: Estimate | None
    luck: float
    share: Estimate
    beyond_noise: bool


def is_shunned(move: MoveUse) -> bool:
    return move.games_optional >= FEWEST_GAMES and move.games_chosen < _HARDLY_EVER * move.games_optional


def is_habit(game: Game, move: MoveUse, games: int) -> bool:
    """Whether one single move is chosen nearly whenever it is open, and is open in most games."""
    is_single = move.code is not None or next(a.size for a in game.program.actions if a.name == move.action) == 1
    is_common = 2 * move.games_optional >= games
    return is_single and is_common and not move.is_pass and bool(move.rate and move.rate.value >= _NEARLY_ALWAYS)


def worth_trying(game: Game, study: Study, *, only_for_advice: bool) -> dict[Restraint, MoveUse | None]:
    """The trials that a study calls for, the most telling first."""
    moves = [move for move in study.moves if not move.is_pass and move.games_optional >= FEWEST_GAMES]
    whole = [move for move in moves if move.code is None or move.is_for_a_piece]
    habits = [move for move in moves if is_habit(game, move, study.games)][:_MOST_HABITS]
    chosen = [*filter(is_shunned, whole), *habits]
    if not only_for_advice:
        chosen += [move for move in whole if not _is_main(game, move, whole)]
    trials = {Restraint("once" if is_shunned(move) else "never", move.action, move.code): move for move in chosen}
    return {**({} if only_for_advice else {Restraint("random"): None}), **trials}


def _is_main(game: Game, move: MoveUse, moves: list[MoveUse]) -> bool:
    """Whether it is the move that the game consists of, so that nobody would ask what it is worth."""
    sizes = {action.name: action.size for action in game.program.actions}
    is_usual = bool(move.rate and move.rate.value > 0.5)
    return move.code is None and is_usual and 1 < sizes[move.action] == max(sizes[each.action] for each in moves)


def judged(
    game: Game, tried: dict[Restraint, MoveUse | None], free: Sequence[FinishedGame], held: list[list[FinishedGame]]
) -> list[Trial]:
    """`free` are the run's own games, and `held` has the same games under each restraint."""
    trials = []
    for (restraint, move), games in zip(tried.items(), held, strict=True):
        seats = [restrained_seat(game, each.seed) for each in games]
        pairs = list(zip(free, games, seats, strict=False))
        gains = [[float(_lead(game, now, seat) - _lead(game, was, seat)) for was, now, seat in pairs]]
        if len(game.teams) > 1:
            gains.append([win_of(game, now, seat) - win_of(game, was, seat) for was, now, seat in pairs])
        sure = [found for each in gains if (found := mean_of_values(each, len(tried) * len(gains))).excludes(0)]
        effect = (1 if sure[-1].value > 0 else -1) if sure else 0  # wins count for more than points
        points, *wins = map(mean_of_values, gains)
        trials.append(Trial(restraint, move, len(pairs), points, next(iter(wins), None), effect))
    return trials


def _lead(game: Game, played: FinishedGame, seat: int) -> int:
    return played.scores[seat] - max((played.scores[team[0]] for team in game.teams if seat not in team), default=0)


def skill_in(game: Game, trials: list[Trial], games: Sequence[FinishedGame]) -> Skill | None:
    """None if random play was not tried."""
    trial = next((each for each in trials if each.move is None), None)
    if trial is None or trial.points.low is None or trial.points.high is None:
        return None
    people = range(game.players - len(game.rivals))
    variance = fmean(pvariance([_lead(game, each, seat) for each in games]) for seat in people)
    variance = variance if game.program.sites else 0.0  # without chance, only the bots' own whims vary

    def share(gain: float) -> float:
        return gain**2 / (gain**2 + 4 * variance) if gain > 0 else 0.0

    gain = -trial.points
    shares = Estimate(share(gain.value), share(-trial.points.high), share(-trial.points.low))
    return Skill(gain, trial.wins and -trial.wins, variance**0.5, shares, trial.effect < 0)
