"""The work that a worker is given: it plays some games of a plan, and sums them up."""

from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from time import perf_counter
from traceback import extract_tb

from linework.engine.bots import Bot, make_bot
from linework.engine.bots.base import BuiltInBot
from linework.engine.core.compiler.limits import MOST_MOVES
from linework.engine.core.game.bulk import Backend
from linework.engine.core.game.game import State, View
from linework.engine.core.game.notation import Move
from linework.engine.core.game.replays import FinishedGame, measured
from linework.engine.core.game.series import Series
from linework.engine.errors import DefinitionError, Fault, LineworkError
from linework.engine.simulation.intervals import Moments, add_each
from linework.engine.simulation.measures import scale_of
from linework.engine.simulation.plan import LEARNERS, Plan, Restraint, restrained_seat
from linework.engine.simulation.tally import Column, Columns, PlayedGame, Tally, tally_of

Figure = tuple[str, str | int]
"""("total", ""), ("moves", ""), ("row", name), ("measure", name) or ("wins", seat)."""


@dataclass(frozen=True)
class FailedGame:
    """A game that could not be finished. `version` says which of the compared games it was, from 0."""

    game: int
    seed: int
    version: int
    faults: tuple[Fault, ...]
    moves: tuple[str, ...]
    """The moves that were made before it failed."""
    bots: tuple[str, ...]
    """The bots with which a simulation repeats it."""

    @staticmethod
    def of(plan: Plan, version: int, number: int, error: BaseException, moves: tuple[str, ...] = ()) -> "FailedGame":
        bots = tuple(map(plan.bots_of(version, plan.learner_of(number)).__getitem__, plan.bots))
        if plan.learners > 1:  # one learner played, where the plain name might stand for a panel
            bots = tuple("practised:seed=0" if spec == "practised" else spec for spec in bots)
        return FailedGame(number, plan.seed_of(number), version, _faults(error), moves, bots)


def _play_games(plan: Plan, version: int, numbers: range) -> tuple[Series, FailedGame | None]:
    """Plays the games in order, up to the first that fails."""
    game, state = plan.versions[version], None
    series = Series(
        game, plan.backend, keep_moves=plan.records or version in plan.measures or numbers.start in plan.kept
    )
    try:
        while left := numbers[len(series) :]:
            if plan.all_quick and not plan.restraints:
                series.play(plan.seeds_from(left), plan.seatings_from(left, version))
            else:
                state = None
                state = game.start(plan.seed_of(left.start))
                series.add(state, *_play_with_bots(plan, state, left.start, version))
    except (Exception, SystemExit) as error:  # a user's bot may raise anything
        number, state = numbers[len(series)], series.failed or state
        moves = tuple(event.text for event in (state.history() if state else ()) if event.kind == "move")
        return series, FailedGame.of(plan, version, number, error, moves)
    return series, None


def _play_with_bots(plan: Plan, state: State, number: int, version: int) -> tuple[list[Move], int]:
    """Gives the moves, and the number of passes that were not forced."""
    specs, moves, chosen_passes = plan.players_of(number, version), list[Move](), 0
    bots = [make_bot(spec, state.seed * len(specs) + seat, backend=plan.backend) for seat, spec in enumerate(specs)]
    if restraint := plan.restraints.get(version):
        seat = restrained_seat(state.game, state.seed)
        bots[seat] = (
            make_bot("random", state.seed) if restraint.kind == "random" else _Restrained(bots[seat], restraint)
        )
    for _ in range(MOST_MOVES):
        if state.is_over:
            return moves, chosen_passes
        player = state.to_act[0]
        move = bots[player].move_in(state, player)
        chosen_passes += move.is_pass and not state.legal_moves(player)[0].is_pass
        moves.append(state.play(move, player))
    raise state.too_long()


class _Restrained(BuiltInBot):
    """A bot that keeps to a restraint whenever the rules leave it the choice."""

    def __init__(self, bot: Bot, restraint: Restraint) -> None:
        assert isinstance(bot, BuiltInBot)
        self._bot, self._restraint, self._is_free = bot, restraint, False

    def decide(self, view: View, legal: list[Move]) -> Move:
        restraint = self._restraint

        def is_meant(move: Move) -> bool:
            return move.action == restraint.action and restraint.code in (None, move.code)

        allowed = [move for move in legal if self._is_free or is_meant(move) == (restraint.kind == "once")] or legal
        move = allowed[0] if len(allowed) == 1 else self._bot.decide(view, allowed)
        self._is_free |= restraint.kind == "once" and is_meant(move)
        return move


def _faults(error: BaseException) -> tuple[Fault, ...]:
    if isinstance(error, DefinitionError):
        return error.faults
    if isinstance(error, LineworkError):
        return (Fault(str(error)),)
    frame = extract_tb(error.__traceback__)[-1]
    return (Fault(f"{type(error).__name__}: {error} (in {Path(frame.filename).name}, line {frame.lineno})"),)


@dataclass
class Batch:
    """`tallies` and `kept` are by version.

    `differences` are each later version's values less the first one's, by version, figure and learner.
    """

    tallies: dict[int, Tally] = field(default_factory=dict)
    kept: dict[int, list[FinishedGame]] = field(default_factory=dict)
    differences: dict[tuple[int, Figure, int], Moments] = field(default_factory=dict)
    records: list[PlayedGame] = field(default_factory=list)
    failure: FailedGame | None = None
    seconds: float = 0.0
    backends: set[Backend] = field(default_factory=set)

    @property
    def games(self) -> int:
        return self.tallies[0].games if self.tallies else 0

    def by_learner(self, version: int, figure: Figure) -> list[Moments]:
        """One figure's differences, for each learner that has played."""
        found = (self.differences.get((version, figure, learner)) for learner in range(LEARNERS))
        return [sums for sums in found if sums]

    def add(self, other: "Batch") -> None:
        """Keeps no records: they would grow with the games."""
        for version, tally in other.tallies.items():
            self.tallies.setdefault(version, Tally()).add(tally)
        for version, games in other.kept.items():
            self.kept.setdefault(version, []).extend(games)
        add_each(self.differences, other.differences)
        self.failure = other.failure
        self.seconds += other.seconds
        self.backends |= other.backends


def play_batch(plan: Plan, numbers: range) -> Batch:
    """If a game fails in any version, the batch holds the games before it."""
    began, versions = perf_counter(), []
    for version in range(len(plan.versions)):
        played, failure = _play_games(plan, version, numbers)
        versions.append(columns := Columns(played, plan.measures.get(version, ())))
        failure = _measure(plan, version, columns, numbers) or failure
        if failure and (len(plan.versions) > 1 or failure.game in numbers[: len(played)]):
            batch = play_batch(plan, range(numbers.start, failure.game))  # another version may fail sooner
            batch.failure = batch.failure or failure
            return batch
    batch = Batch(failure=failure)
    for version, columns in enumerate(versions):
        batch.tallies[version] = tally_of(columns, plan, numbers.start)
        if numbers.start in plan.kept:
            batch.kept[version] = columns.finished_games(plan, range(numbers.start, plan.kept.stop))
        for figure, column in _differences(versions[0], columns).items() if version else ():
            for learner, values in _by_learner(plan, numbers, column).items():
                batch.differences[version, figure, learner] = Moments.of(values)
    if plan.records:
        batch.records = list(versions[0].records(plan, numbers.start))
    batch.seconds = perf_counter() - began - sum(columns.series.seconds_compiling for columns in versions)
    batch.backends = {game.bulk.backend(plan.backend) for game in plan.versions}
    return batch


def _measure(plan: Plan, version: int, columns: Columns, numbers: range) -> FailedGame | None:
    """Fills in the author's measures, up to the first game in which one fails."""
    if version in plan.measures:
        game, games = plan.versions[version], columns.finished_games(plan, numbers)
        try:
            columns.measured.extend(measured(game, plan.measures[version], games, plan.backend))
        except DefinitionError as error:
            return FailedGame.of(plan, version, numbers[len(columns.measured)], error)
    return None


def _by_learner(plan: Plan, numbers: range, column: Column) -> dict[int, Column]:
    if plan.learners == 1:
        return {0: column}
    found: dict[int, Column] = {}
    for number, value in zip(numbers, column, strict=False):
        found.setdefault(plan.learner_of(number), []).append(value)
    return found


def _differences(base: Columns, other: Columns) -> dict[Figure, Column]:
    """Each figure is multiplied by the other version's scale, which keeps a difference of means a whole number."""
    games = base.series.game, other.series.game
    players = games[0].players, games[1].players

    def less(before: Column, after: Column, weights: tuple[int, int] = (1, 1)) -> Column:
        return [new * weights[0] - old * weights[1] for old, new in zip(before, after, strict=True)]

    nothing = [0] * base.games
    differences: dict[Figure, Column] = {
        ("total", ""): less(base.total, other.total, players),
        ("moves", ""): less(base.lengths, other.lengths),
    }
    for name in base.rows | other.rows:
        differences["row", name] = less(base.rows.get(name, nothing), other.rows.get(name, nothing), players)
    for old, new in product(base.measures, other.measures):
        if (old.name, old.each_move) == (new.name, new.each_move):
            scales = scale_of(games[0], old), scale_of(games[1], new)
            differences["measure", old.name] = less(base.measure(old), other.measure(new), scales)
    if players[0] == players[1] > 1:
        for seat in range(players[0]):
            differences["wins", seat] = less(base.wins(seat), other.wins(seat))
    return differences
