"""Plays batches on a Dask cluster. Dask plays a lost worker's batches again on another."""

from concurrent.futures import CancelledError
from time import monotonic
from typing import Any

from linework.engine.core.errors import LineworkError, UsageError
from linework.engine.simulation.batches import Batch, play_batch
from linework.engine.simulation.plan import Plan
from linework.engine.simulation.portable_plan import pack, unpack
from linework.engine.simulation.workers import Awaited, Workers, WorkersLostError

CONNECT_SECONDS = 10.0
IDLE_SECONDS = 60.0
"""How long a cluster may be without any worker."""
_LOOK_SECONDS = 1.0


class Cluster(Workers):
    batch_seconds = 1.0

    def __init__(self, plan: Plan, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError("A cluster needs Dask. Install it with: pip install distributed") from None
        # Every batch carries the plan, so that a worker which joins late needs nothing else.
        self._parcel = pack(plan)
        client: Any = distributed.Client
        wrong = UsageError(f"'{address}' is not the address of a scheduler. Write it as tcp://HOST:PORT.")
        if not address.rpartition(":")[2].isdecimal() and not address.startswith("inproc://"):
            raise wrong
        try:
            self._client = client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (ValueError, TypeError):
            raise wrong from None
        except OSError:
            raise LineworkError(f"No Dask scheduler answers at {address}. Check that it is running.") from None
        self._looked = self._had_workers = monotonic()
        self.count = max(len(self._client.nthreads()), 1)

    def submit(self, numbers: range) -> Awaited:
        try:
            future = self._client.submit(_play, self._parcel, numbers.start, numbers.stop, pure=False)
        except Exception as error:
            raise _lost(error) from error
        return lambda: self._wait_for(future)

    def _wait_for(self, future: Any) -> Batch:
        while True:
            try:
                self._count_workers()
                batch: Batch = future.result(timeout=_LOOK_SECONDS)
            except TimeoutError:
                continue
            except (Exception, CancelledError) as error:
                raise _lost(error) from error
            return batch

    def _count_workers(self) -> None:
        if monotonic() - self._looked < _LOOK_SECONDS:
            return
        self._looked = monotonic()
        if workers := len(self._client.nthreads()):
            self.count, self._had_workers = workers, self._looked
        elif self._looked - self._had_workers > IDLE_SECONDS:
            raise LineworkError(f"The cluster has had no worker for {IDLE_SECONDS:.0f} seconds.")

    def close(self) -> None:
        self._client.close()


def _lost(error: BaseException) -> WorkersLostError:
    if isinstance(error, LineworkError):
        return WorkersLostError(str(error))
    cause = f"{type(error).__name__}: {error}".strip().partition("\n")[0]
    return WorkersLostError(f"The cluster could not go on ({cause}). Check that it runs, with Linework on each worker.")


def _play(parcel: bytes, start: int, stop: int) -> Batch:
    return play_batch(unpack(parcel), range(start, stop))
