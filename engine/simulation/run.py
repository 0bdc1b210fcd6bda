"""Hands out a plan's games in batches, and adds up the results in the order of the games."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter

from linework.engine.core.interrupts import undisturbed
from linework.engine.errors import UsageError
from linework.engine.simulation.batches import Batch
from linework.engine.simulation.plan import Plan
from linework.engine.simulation.practice import FEWEST_USUAL_GAMES, practise_ahead, usual_games
from linework.engine.simulation.tally import PlayedGame
from linework.engine.simulation.workers import (
    Awaited,
    BatchRunner,
    Pool,
    ThisProcess,
    WorkersLostError,
    can_fork,
    cores,
)

MOST_GAMES = 10**10
MOST_JOBS = 256
_LARGEST_BATCH, _LARGEST_WITH_RECORDS = 20_000, 500

Progress = Callable[[int], None]
"""Is told how many games are finished."""
Stages = Callable[[str, int, int], None]
"""Is told what is going on in a few words, the steps of that which are done, and the steps that it has in all."""


@dataclass
class Run:
    """`stopped` is empty, or says why fewer games were played than asked: "interrupted", "failed" or "lost"."""

    plan: Plan
    numbers: range
    sums: Batch = field(default_factory=Batch)
    seconds: float = 0.0
    workers: int = 1
    stopped: str = ""
    problem: str = ""
    plays_well: bool = False
    """Whether the bots look far enough ahead, and have practised enough, for their play to be evidence."""
    notes: list[str] = field(default_factory=list)
    pace: float = 0.0
    """Seconds a game in the latest batch. The first few may have been played in Python."""

    @property
    def left(self) -> range:
        return self.numbers[self.sums.games :]

    @property
    def seconds_a_game(self) -> float:
        return max(self.pace, 1e-6)


def run_plan(
    plan: Plan,
    games: int | None,
    *,
    first: int = 1,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[Run], None] | None = None,
    stages: Stages | None = None,
    each_game: Callable[[PlayedGame], None] | None = None,
) -> Run:
    """Stops at Ctrl-C or at the first game that fails. What it returns is always the first so many games.

    Without `games`, it plays the usual number, which is known once the bots have practised.
    """
    is_usual, games = games is None, FEWEST_USUAL_GAMES if games is None else games
    _check(games, first, jobs, scheduler)
    run = Run(plan, range(first, first + games))

    def take(batch: Batch) -> None:
        run.sums.add(batch)
        run.pace = batch.seconds / max(batch.games, 1)
        if each_game:
            for record in batch.records:
                each_game(record)
        if progress:
            progress(run)

    began = perf_counter()
    try:
        run.notes += dict.fromkeys(practise_ahead(plan, run.numbers, jobs or cores(), stages or (lambda *_: None)))
        run.numbers = range(first, first + usual_games(plan)) if is_usual else run.numbers
        run.plays_well, began = plan.plays_well and not run.notes, perf_counter()
        if scheduler is not None:
            from linework.engine.simulation.cluster import Cluster

            cluster = Cluster(plan, scheduler)
            began = perf_counter()
            _play(run, cluster, take)
        else:
            _play_here(run, jobs or cores(), take)
    except KeyboardInterrupt:
        run.stopped = "interrupted" if run.left else ""
    except WorkersLostError as error:
        run.stopped, run.problem = "lost", str(error)
    if run.sums.failure:
        run.stopped = "failed"
    run.seconds = perf_counter() - began
    return run


def _check(games: int, first: int, jobs: int | None, scheduler: str | None) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise UsageError(f"The number of games must be from 1 to {MOST_GAMES:,}, not {games}.")
    if not 1 <= first <= MOST_GAMES:
        raise UsageError(f"The number of the first game must be from 1 to {MOST_GAMES:,}, not {first}.")
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise UsageError(f"The number of jobs must be from 1 to {MOST_JOBS}, not {jobs}.")
    if jobs is not None and scheduler is not None:
        raise UsageError("Give --jobs or --scheduler, not both: a cluster uses all its workers.")


def _play_here(run: Run, jobs: int, take: Callable[[Batch], None]) -> None:
    """Quick bots start in this process, and get a pool only once the run proves long enough to pay for one."""
    here = ThisProcess(run.plan)
    if jobs > 1 and run.plan.all_quick:
        start_up = 0.05 if can_fork(run.plan) else 1.0
        _play(run, here, take, lambda: run.sums.seconds > 0.15 and run.seconds_a_game * len(run.left) > 6 * start_up)
    jobs = min(jobs, len(run.left))
    if jobs and not run.sums.failure:
        _play(run, Pool(run.plan, jobs) if jobs > 1 else here, take)


def _play(
    run: Run, workers: BatchRunner, take: Callable[[Batch], None], enough: Callable[[], bool] = lambda: False
) -> None:
    waiting: deque[Awaited] = deque()
    unsent = run.left
    try:
        while run.left and not run.sums.failure and not enough():
            with undisturbed():
                run.workers = max(run.workers, workers.count)
                while unsent and len(waiting) < 4 * workers.count - 3:
                    size = _batch_size(run, workers, len(unsent))
                    waiting.append(workers.submit(unsent[:size]))
                    unsent = unsent[size:]
            batch = waiting.popleft()()
            with undisturbed():  # a batch is counted whole or not at all
                take(batch)
    finally:
        with undisturbed():
            workers.close()


def _batch_size(run: Run, workers: BatchRunner, unsent: int) -> int:
    """No result depends on it. Batches grow as the pace becomes known, and shrink so that workers end together."""
    timely = int(workers.batch_seconds / run.seconds_a_game)
    fair = unsent if workers.count == 1 else max(unsent // (2 * workers.count), timely // 20)
    largest = _LARGEST_WITH_RECORDS if run.plan.records or run.plan.measures else _LARGEST_BATCH
    return max(1, min(timely, fair, 4 * run.sums.games, largest))
