"""Where batches are played: in this process, or in a pool of processes on this machine."""

import os
import signal
import sys
import threading
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path

from linework.engine.bots import Practice
from linework.engine.errors import LineworkError
from linework.engine.simulation.batches import Batch, play_batch
from linework.engine.simulation.plan import Plan

Awaited = Callable[[], Batch]
"""Waits for a batch."""
Practices = list[dict[tuple[int, str], Practice]]
"""What has been learned of each version."""


def practices_of(plan: Plan) -> Practices:
    """All that the bots have learned of the plan's games, so that no worker has to practise."""
    return [dict(game.bulk.practices) for game in plan.versions]


def learn_from(plan: Plan, practices: Practices) -> None:
    for game, known in zip(plan.versions, practices, strict=True):
        game.bulk.practices |= known


class WorkersLostError(LineworkError):
    """No more games can be played. Those that are finished still count."""


class BatchRunner(ABC):
    count = 1
    """How many batches can be played at once."""
    batch_seconds = 0.2
    """Long enough to hide the cost of a batch, and short enough for a lively progress bar."""

    @abstractmethod
    def submit(self, numbers: range) -> Awaited: ...

    @abstractmethod
    def close(self) -> None:
        """Drops whatever is still being played."""


class ThisProcess(BatchRunner):
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def submit(self, numbers: range) -> Awaited:
        return partial(play_batch, self._plan, numbers)

    def close(self) -> None:
        """Nothing is played until it is waited for."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork(plan: Plan) -> bool:
    """A fork starts at once, with the rules compiled. It is safe only on Linux, in a process with one thread.

    A user's bot may have native threads too, such as OpenMP's, and a forked child would wait for them for ever.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return False
    return not (plan.users_bots and _has_native_threads() and _threads_outlast_a_fork())


def _has_native_threads() -> bool:
    return len(list(Path("/proc/self/task").glob("*"))) != 1


def _threads_outlast_a_fork() -> bool:
    """A library that is made to be forked, such as numpy's BLAS, ends its threads beforehand."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        if not (child := os.fork()):
            os._exit(0)
    os.waitpid(child, 0)
    return _has_native_threads()


class Pool(BatchRunner):
    def __init__(self, plan: Plan, count: int) -> None:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        self.count = min(count, 61) if sys.platform == "win32" else count  # the most that Windows can wait for
        context = multiprocessing.get_context("fork" if can_fork(plan) else "spawn")
        self._executor = ProcessPoolExecutor(self.count, context, _start_worker, (plan, practices_of(plan)))

    def submit(self, numbers: range) -> Awaited:
        from concurrent.futures import BrokenExecutor

        lost = WorkersLostError("A worker process ended without warning. Try again with --jobs 1 to see why.")
        try:
            future = self._executor.submit(_play, numbers)
        except (BrokenExecutor, OSError):
            future = None

        def awaited() -> Batch:
            if future is None or isinstance(future.exception(), BrokenExecutor):
                raise lost
            return future.result()

        return awaited

    def close(self) -> None:
        # Before Python 3.14 an executor has no public way to end a call, and one game may take minutes.
        for process in list(self._executor._processes.values()):
            process.kill()
        self._executor.shutdown()


_plan: Plan


def _start_worker(plan: Plan, practices: Practices) -> None:
    global _plan
    _plan = plan
    learn_from(plan, practices)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(numbers: range) -> Batch:
    return play_batch(_plan, numbers)
