"""Where slow work is done."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Workers:
    """Does everything here and now, as a browser's worker must. A server uses `processes.Processes`."""

    async def wait_for(self, work: Callable[[], T]) -> T:
        """For work that mostly reads or writes files."""
        return work()

    async def think(self, work: Callable[[], T], seconds: float) -> T:
        """For work that mostly computes. It must survive pickling. Raises TimeoutError if it takes too long."""
        return work()

    def close(self) -> None:
        pass
