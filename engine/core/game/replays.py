"""What can be learned by playing finished games again: an author's measures, and what happened in each position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from time import perf_counter
from typing import NamedTuple

from linework.engine.core.backends.interface import TrapError
from linework.engine.core.compiler.ir import terms
from linework.engine.core.compiler.ir.ops import Function, Var
from linework.engine.core.compiler.ir.traps import Span, typed_in
from linework.engine.core.compiler.ir.types import TRUTH
from linework.engine.core.compiler.language import showing
from linework.engine.core.compiler.sections.measures import Measure, measuring
from linework.engine.core.game.game import Game
from linework.engine.core.runtime import replays
from linework.engine.core.runtime.replays import COUNTS, QUARTERS, STAGES, StudyWriter
from linework.engine.errors import DefinitionError

_WORTH_COMPILING = 0.2
"""Seconds that the games would take in Python."""
_GAMES_A_CALL = 100


@dataclass(frozen=True)
class FinishedGame:
    """The seed and the codes are all that a replay needs."""

    seed: int
    codes: Sequence[int]
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def _replayed(
    game: Game, routine: Function, games: Sequence[FinishedGame], backend: str | None, *more: list[int]
) -> Iterator[list[int]]:
    """What the routine finds in each game. If a rule fails, the fault is raised when that game's turn comes."""

    def arguments(some: Sequence[FinishedGame], found: list[int]) -> tuple[list[int], ...]:
        headers = [figure for each in some for figure in (each.seed, len(each.codes))]
        return game.machine.blank[:], headers, [code for each in some for code in each.codes], found, *more

    done, native, pace = 0, None, 0.0
    while done < len(games):
        if done > 1 and not native and pace * (len(games) - done) > _WORTH_COMPILING:  # the first game also translates
            native = game.bulk.native(routine, backend)
        some, found = games[done : done + (_GAMES_A_CALL if native else 1)], list[int]()
        if native:
            with suppress(TrapError):
                native(*arguments(some, found))
        if found:
            yield from _in_parts(found, len(some))
        else:
            for each in some:
                began, found = perf_counter(), []
                game.machine.call(routine, *arguments([each], found))
                pace = perf_counter() - began
                yield found
        done += len(some)


def _in_parts(figures: list[int], parts: int) -> list[list[int]]:
    size = len(figures) // max(parts, 1)
    return [figures[part * size : (part + 1) * size] for part in range(parts)]


class Measured(NamedTuple):
    """One game. `values` has each measure's value for each seat or, if it is of the moves, its sum for each stage."""

    moves_by_stage: list[int]
    values: dict[str, list[int]]


def is_share(game: Game, measure: Measure) -> bool:
    """Whether the measure is true or false, and not a number. Raises DefinitionError if it does not fit the game."""
    return measuring(game.compilation.reader(), measure).result == TRUTH


@lru_cache(64)
def _measuring(game: Game, measures: tuple[Measure, ...]) -> tuple[Game, Function]:
    if game.program is not game.compilation.program:  # a stored Program cannot be linked with a new formula
        game = Game(game.definition, game.players, game.options)
    functions = {each: measuring(game.compilation.reader(), each) for each in measures}
    at_the_end, after_moves = ([functions[m] for m in measures if m.each_move == wanted] for wanted in (False, True))
    return game, replays.measuring(game.bulk.judge, at_the_end, after_moves)


def measured(
    game: Game, measures: tuple[Measure, ...], games: Sequence[FinishedGame], backend: str | None
) -> Iterator[Measured]:
    """Raises DefinitionError at the first game in which a formula fails."""
    of_moves, of_the_end = ([m.name for m in measures if m.each_move == wanted] for wanted in (True, False))
    for found in _replayed(*_measuring(game, measures), games, backend):
        cut = STAGES * (1 + len(of_moves))
        moves, *sums = _in_parts(found[:cut], 1 + len(of_moves))
        values = sums + _in_parts(found[cut:], len(of_the_end))
        yield Measured(moves, dict(zip(of_moves + of_the_end, values, strict=True)))


class Chances(NamedTuple):
    """How often, in one game, some moves were open, were open beside others, and were then chosen."""

    open: int
    optional: int
    chosen: int


@dataclass(frozen=True)
class Holdings:
    """For one piece, whether each seat of each game had it, and whether chance alone had given it."""

    kind: str
    title: str
    had: list[list[bool]]
    dealt: list[list[bool]]


@dataclass(frozen=True)
class Observations:
    """`chances` are by watched range and game. `standings` are by game, quarter and seat, or empty if unknown."""

    chances: list[list[Chances]]
    changes: Counter[tuple[str, int]]
    """For each point, link and cell, the moves that changed it."""
    standings: list[list[list[int]]]
    holdings: list[Holdings]


def observed(game: Game, games: Sequence[FinishedGame], watched: Sequence[range], backend: str | None) -> Observations:
    """`watched` are ranges of move codes."""
    writer = StudyWriter(game.bulk.judge, game.compilation.influence.steered)
    ends = [end for each in watched for end in (each.start, each.stop)]

    def replay(*, with_scores: bool) -> tuple[list[list[int]], list[int], bool]:
        changes, routine = [0] * writer.place_count, writer.routine(with_scores=with_scores)
        return list(_replayed(game, routine, games, backend, ends, changes)), changes, with_scores

    try:
        found, changes, has_scores = replay(with_scores=True)
    except DefinitionError:  # a score may be meant only for the end
        found, changes, has_scores = replay(with_scores=False)
    scores_at = len(watched) * COUNTS
    marks_at = scores_at + (QUARTERS - 1) * game.players
    holdings = []
    for kind, start in zip(writer.pieces, writer.piece_starts, strict=True):
        for piece, title in enumerate(_titles(game, kind.name)):
            marks = [each[marks_at + start + piece :: writer.piece_count] for each in found]
            had, dealt = ([[mark >= least for mark in seats] for seats in marks] for least in (1, 2))
            holdings.append(Holdings(kind.name, title, had, dealt))
    places = ((kind.name, number) for kind in writer.places for number in range(len(kind)))
    return Observations(
        [[Chances(*each[at : at + COUNTS]) for each in found] for at in range(0, scores_at, COUNTS)],
        +Counter(dict(zip(places, changes, strict=True))),
        [_in_parts(each[scores_at:marks_at], QUARTERS - 1) for each in found if has_scores],
        holdings,
    )


def _titles(game: Game, kind: str) -> list[str]:
    """The names that the pieces of a kind have before the game begins."""
    reader = game.compilation.reader()
    pieces = reader.vocabulary.kinds[kind]
    piece = Var("piece", pieces.one)
    title = Function((piece,), showing.in_full(reader.checker, terms.var(piece), Span(typed_in(kind))))
    return list(map(partial(game.machine.backend.once(title), game.machine.blank), range(len(pieces))))
