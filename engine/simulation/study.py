"""What a replay of a run's first games shows: which moves were chosen, who led when, and what pieces were worth."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from math import atanh, sqrt, tanh
from statistics import StatisticsError, correlation, fmean

from linework.engine.core.game.game import Game
from linework.engine.core.game.replays import Chances, FinishedGame, Holdings, observed
from linework.engine.simulation.intervals import Estimate, critical_t, share_of
from linework.engine.simulation.statistics import FEWEST_BEYOND_NOISE, action_label

_FAVOURITES = 6
"""How many of the most played single moves are watched."""
_MOST_PIECES_TO_CHOOSE = 12


@dataclass(frozen=True)
class MoveUse:
    """All the moves of an action or, if `code` is given, just one of them. It is optional when another is open too.

    The first three numbers count games. `rate` is the share of the times that it was optional in which it was chosen.
    """

    action: str
    code: int | None
    label: str
    is_pass: bool
    is_for_a_piece: bool = False
    games_open: int = 0
    games_optional: int = 0
    games_chosen: int = 0
    rate: Estimate | None = None


@dataclass(frozen=True)
class Standing:
    """How well the scores tell the result after a `share` of the moves.

    With rivals, `foretold` is the share of all games that the sole leader went on to win, and `leads` the share that
    had one. Alone, `foretold` is the share of the final score's variance that the score so far accounts for.
    """

    share: float
    foretold: Estimate
    leads: float | None


@dataclass(frozen=True)
class PieceWorth:
    """The score and the wins of players who had a piece, less those of players who did not.

    The piece is the cause only if it was `dealt`, since a piece that is won in play may just go to those who do well.
    """

    kind: str
    title: str
    dealt: bool
    had: float
    points: Estimate
    wins: Estimate | None
    beyond_noise: bool


@dataclass(frozen=True)
class Study:
    """`changes` has, for each point, link and cell, the moves a game that changed it."""

    games: int
    moves: list[MoveUse]
    standings: list[Standing]
    pieces: list[PieceWorth]
    changes: dict[tuple[str, int], float]


def study_of(game: Game, games: Sequence[FinishedGame], backend: str | None) -> Study:
    watched = dict(_moves_to_watch(game, games))
    seen = observed(game, games, list(watched.values()), backend)
    return Study(
        len(games),
        [_counted(move, chances) for move, chances in zip(watched, seen.chances, strict=True)],
        list(_standings(game, games, seen.standings)),
        _pieces(game, games, seen.holdings),
        {place: count / len(games) for place, count in seen.changes.items()},
    )


def _moves_to_watch(game: Game, games: Sequence[FinishedGame]) -> Iterator[tuple[MoveUse, range]]:
    """Every action, the most played single moves, and each move that picks one of a few pieces."""
    played = Counter(chain.from_iterable(each.codes for each in games))
    favourites = [code for code, _ in played.most_common(_FAVOURITES)]
    for action in (each for each in game.program.actions if each.available):
        codes, is_pass = range(action.first_code, action.first_code + action.size), bool(action.passing)
        yield MoveUse(action.name, None, action_label(game, action.name), is_pass), codes
        if action.size > 1 and not action.picking:
            kinds = [choice.kind.name for choice in action.choices]
            of_pieces = len(kinds) == 1 and kinds[0] in game.program.pieces and action.size <= _MOST_PIECES_TO_CHOOSE
            for code in codes if of_pieces else sorted(code for code in favourites if code in codes):
                yield MoveUse(action.name, code, f"'{game.move(code).text}'", is_pass, of_pieces), range(code, code + 1)


def _counted(move: MoveUse, games: list[Chances]) -> MoveUse:
    opened, optional, chosen = (sum(map(bool, counts)) for counts in zip(*games, strict=True))
    times = sum(each.optional for each in games)
    rate = share_of(sum(each.chosen for each in games) / times, optional) if times else None
    return replace(move, games_open=opened, games_optional=optional, games_chosen=chosen, rate=rate)


def win_of(game: Game, played: FinishedGame, seat: int) -> float:
    """A seat's share of the win."""
    return 1 / sum(team[0] in played.winners for team in game.teams) if seat in played.winners else 0.0


def _standings(game: Game, games: Sequence[FinishedGame], scores: list[list[list[int]]]) -> Iterator[Standing]:
    quarters = list(zip(*scores, strict=True))
    for number, so_far in enumerate(quarters if len(games) >= FEWEST_BEYOND_NOISE else (), 1):
        share = number / (len(quarters) + 1)
        if len(game.teams) > 1:
            leaders = [_sole_leader(game, each) for each in so_far]
            wins = [win_of(game, each, seat) for each, seat in zip(games, leaders, strict=True) if seat is not None]
            yield Standing(share, share_of(sum(wins) / len(games), len(games)), len(wins) / len(games))
        elif len({each.scores[0] for each in games}) > 1:
            yield Standing(share, _explained([each[0] for each in so_far], [each.scores[0] for each in games]), None)


def _sole_leader(game: Game, scores: list[int]) -> int | None:
    leaders = [team[0] for team in game.teams if scores[team[0]] == max(scores)]
    return leaders[0] if len(leaders) == 1 else None


def _explained(early: list[int], final: list[int]) -> Estimate:
    """The square of the correlation, with Fisher's interval."""
    try:
        found = abs(correlation(early, final))
    except StatisticsError:  # every game had the same score so far
        return Estimate(0.0, 0.0, 0.0)
    centre, margin = atanh(min(found, 1 - 1e-12)), critical_t(len(final) - 3) / sqrt(len(final) - 3)
    return Estimate(found**2, tanh(max(centre - margin, 0)) ** 2, max(tanh(centre + margin), found) ** 2)


def _pieces(game: Game, games: Sequence[FinishedGame], holdings: list[Holdings]) -> list[PieceWorth]:
    """A kind of piece is judged by who was dealt it if that varies, and otherwise by who came to have it."""
    dealt_kinds = {each.kind for each in holdings if _varies(each.dealt)}
    holders = [(each, each.dealt if each.kind in dealt_kinds else each.had) for each in holdings]
    holders = [(each, had) for each, had in holders if _varies(had)]
    outcomes: list[list[Sequence[float]]] = [[each.scores for each in games]]
    if len(game.teams) > 1:
        outcomes.append([[win_of(game, each, seat) for seat in range(game.players)] for each in games])
    found = []
    for piece, had in holders:
        points, *wins = (_contrast(had, each) for each in outcomes)
        real = any(_contrast(had, each, len(holders) * len(outcomes)).excludes(0) for each in outcomes)
        share = fmean(chain.from_iterable(had))
        is_dealt = piece.kind in dealt_kinds
        found.append(PieceWorth(piece.kind, piece.title, is_dealt, share, points, next(iter(wins), None), real))
    return sorted(found, key=lambda piece: -piece.points.value)


def _varies(had: list[list[bool]]) -> bool:
    """Whether some one seat both had the piece and lacked it often enough to compare."""
    return any(min(sum(seat), len(seat) - sum(seat)) >= FEWEST_BEYOND_NOISE for seat in zip(*had, strict=True))


def _contrast(had: list[list[bool]], outcomes: list[Sequence[float]], tests: int = 1) -> Estimate:
    """The mean outcome with a piece less that without it, seat for seat, so that a good seat is not taken for it.

    This is a regression with a term for each seat. Its error is summed by game, since seats are not independent.
    """
    shares, means = ([fmean(seat) for seat in zip(*each, strict=True)] for each in (had, outcomes))
    games = [
        [(has - share, outcome - mean) for has, share, outcome, mean in zip(seats, shares, results, means, strict=True)]
        for seats, results in zip(had, outcomes, strict=True)
    ]
    spread = sum(x * x for game in games for x, _ in game)
    slope = sum(x * y for game in games for x, y in game) / spread
    error = sqrt(sum(sum(x * (y - slope * x) for x, y in game) ** 2 for game in games)) / spread
    rarer = min(sum(map(any, had)), sum(not all(seats) for seats in had))
    margin = critical_t(rarer - 1, tests) * error * sqrt(rarer / (rarer - 1)) + 1e-9  # rounding is no evidence
    return Estimate(slope, slope - margin, slope + margin)
