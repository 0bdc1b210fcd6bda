"""Plays numbered games, and keeps only what the statistics need. This is the inner loop: it interprets nothing."""

from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from traceback import extract_tb

from linework.engine.core.bits import NONE
from linework.engine.core.compiler.ir.layout import LOG, MOVED
from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.compiler.program import Row
from linework.engine.core.errors import DefinitionError, Fault, LineworkError
from linework.engine.core.game.game import Game
from linework.engine.core.game.position import Position
from linework.engine.core.game.state import State
from linework.engine.simulation.plan import Plan

Entry = tuple[int, str, int, tuple[int, ...], tuple[str, ...]]
"""A line of a score sheet: item, title, points, parts and notes."""

_points = itemgetter(2)


@dataclass(frozen=True)
class Failure:
    """A game that could not be finished. `version` says which of the compared games it was, from 0."""

    game: int
    seed: int
    version: int
    faults: tuple[Fault, ...]
    moves: tuple[str, ...]
    """The moves that were made before it failed."""


@dataclass
class Played:
    """Each list but `codes` has a value for each game. A sheet has each seat's rows, one seat after the other."""

    game: Game
    sheets: list[list[tuple[Entry, ...]]] = field(default_factory=list)
    winners: list[tuple[int, ...]] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    codes: list[int] = field(default_factory=list)
    """Every move of every game. Within a game, the last move comes first."""
    chosen_passes: list[int] = field(default_factory=list)
    """Passes made although there was another move."""


def scored_rows(game: Game) -> list[Row]:
    return [row for row in game.program.scoring.rows if row.available]


def play_games(plan: Plan, version: int, numbers: range) -> tuple[Played, Failure | None]:
    """Plays the games in order, up to the first that fails."""
    game = plan.versions[version]
    machine, played = game.machine, Played(game)
    scorers = [(machine.backend[row.entries], seat) for seat in range(game.players) for row in scored_rows(game)]
    codes, all_random, solo = played.codes, plan.all_random, game.players == 1
    for number in numbers:
        seed, position, chosen_passes = plan.seed_of(number), None, 0
        try:
            position = Position.start(machine, seed)
            if all_random:
                position.play_out(seed)
            else:
                seating = [plan.stand_ins.get(bot, bot) for bot in plan.seating(number, game.players)]
                chosen_passes = _play_with_bots(game, position, seating, seed)
            data = position.data
            sheet = [entries(data, seat) for entries, seat in scorers]
            winners = (0,) if solo else _winners(position, sheet)
        except (Exception, SystemExit) as error:  # a user's bot may raise anything
            return played, Failure(number, seed, version, _faults(error), _moves_so_far(game, position))
        log, before = data[LOG], len(codes)
        while log:
            log, tag, _, code, _ = log
            if tag == MOVED:
                codes.append(code)
        played.sheets.append(sheet)
        played.winners.append(winners)
        played.lengths.append(len(codes) - before)
        played.chosen_passes.append(chosen_passes)
    return played, None


def _play_with_bots(game: Game, position: Position, seating: list[str], seed: int) -> int:
    """Returns the number of passes that were not forced."""
    from linework.engine.bots import make_bot

    bots = [make_bot(spec, seed * len(seating) + seat) for seat, spec in enumerate(seating)]
    chosen_passes = 0
    for _ in range(MOST_MOVES):
        player = position.actor
        if player == NONE:
            return chosen_passes
        code = bots[player].choose_code(game, position, player)
        chosen_passes += bool(position.options and game.machine.action_of(code).passing)
        position.push(player, code)
    raise position.too_long()


def _winners(position: Position, sheet: list[tuple[Entry, ...]]) -> tuple[int, ...]:
    """Scores a second time only if there is a tie to break."""
    players = position.machine.players
    rows = len(sheet) // players
    points = [sum(map(_points, entries)) for entries in sheet]
    totals = [sum(points[seat * rows : (seat + 1) * rows]) for seat in range(players)]
    best = max(totals)
    return (totals.index(best),) if totals.count(best) == 1 else position.winners()


def _faults(error: BaseException) -> tuple[Fault, ...]:
    if isinstance(error, DefinitionError):
        return error.faults
    if isinstance(error, LineworkError):
        return (Fault(str(error)),)
    frame = extract_tb(error.__traceback__)[-1]
    return (Fault(f"{type(error).__name__}: {error} (in {Path(frame.filename).name}, line {frame.lineno})"),)


def _moves_so_far(game: Game, position: Position | None) -> tuple[str, ...]:
    return tuple(event.text for event in (State(game, position).history() if position else ()) if event.kind == "move")
