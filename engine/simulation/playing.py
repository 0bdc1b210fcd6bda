"""Plays numbered games: those of quick bots all at once, and any others move by move."""

from dataclasses import dataclass
from pathlib import Path
from traceback import extract_tb

from linework.engine.bots import make_bot
from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.errors import DefinitionError, Fault, LineworkError
from linework.engine.core.game.notation import Move
from linework.engine.core.game.series import Series
from linework.engine.core.game.state import State
from linework.engine.simulation.plan import Plan


@dataclass(frozen=True)
class Failure:
    """A game that could not be finished. `version` says which of the compared games it was, from 0."""

    game: int
    seed: int
    version: int
    faults: tuple[Fault, ...]
    moves: tuple[str, ...]
    """The moves that were made before it failed."""


def play_games(plan: Plan, version: int, numbers: range) -> tuple[Series, Failure | None]:
    """Plays the games in order, up to the first that fails."""
    game, state = plan.versions[version], None
    series = Series(game, plan.backend, keep_moves=plan.records)
    try:
        while left := numbers[len(series) :]:
            if plan.all_quick:
                seatings = (plan.seating(number, game.players) for number in left[: game.players])
                series.play(plan.seeds_from(left), [list(map(plan.plain, seating)) for seating in seatings])
            else:
                state = None
                state = game.start(plan.seed_of(left.start))
                series.add(state, *_play_with_bots(plan, state, left.start))
    except (Exception, SystemExit) as error:  # a user's bot may raise anything
        number, state = numbers[len(series)], series.failed or state
        moves = tuple(event.text for event in (state.history() if state else ()) if event.kind == "move")
        return series, Failure(number, plan.seed_of(number), version, _faults(error), moves)
    return series, None


def _play_with_bots(plan: Plan, state: State, number: int) -> tuple[list[Move], int]:
    """Gives the moves, and the number of passes that were not forced."""
    seating, moves, chosen_passes = plan.seating(number, state.game.players), list[Move](), 0
    bots = [
        make_bot(plan.stand_ins.get(spec, spec), state.seed * len(seating) + seat, backend=plan.backend)
        for seat, spec in enumerate(seating)
    ]
    for _ in range(MOST_MOVES):
        if state.is_over:
            return moves, chosen_passes
        player = state.to_act[0]
        move = bots[player].move_in(state, player)
        chosen_passes += move.is_pass and not state.legal_moves(player)[0].is_pass
        moves.append(state.play(move, player))
    raise state.too_long()


def _faults(error: BaseException) -> tuple[Fault, ...]:
    if isinstance(error, DefinitionError):
        return error.faults
    if isinstance(error, LineworkError):
        return (Fault(str(error)),)
    frame = extract_tb(error.__traceback__)[-1]
    return (Fault(f"{type(error).__name__}: {error} (in {Path(frame.filename).name}, line {frame.lineno})"),)
