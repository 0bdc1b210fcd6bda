"""Lets bots think on a thread, so that the screen keeps answering."""

import threading
from collections.abc import Callable
from functools import partial
from time import monotonic, sleep
from typing import TypeVar

from textual.message import Message

T = TypeVar("T")


class Thought(Message):
    """A thread's answer. `use` acts on it, and is called on the app's own thread."""

    def __init__(self, job: str, use: Callable[[], None]) -> None:
        super().__init__()
        self.job, self.use = job, use


class Thinker:
    def __init__(self, post: Callable[[Thought], object]) -> None:
        self._post = post
        self._busy: set[str] = set()

    def is_busy(self, job: str) -> bool:
        return job in self._busy

    def start(self, job: str, think: Callable[[], T], use: Callable[[T], None], least_seconds: float = 0) -> None:
        def run() -> None:
            due = monotonic() + least_seconds
            try:
                then = partial(use, think())
            except Exception as error:
                then = partial(_raise, error)
            sleep(max(due - monotonic(), 0))
            self._post(Thought(job, then))

        self._busy.add(job)
        threading.Thread(target=run, daemon=True).start()  # unlike a worker, it never holds up quitting

    def finish(self, thought: Thought) -> None:
        """Acts on a thought, or raises what it raised."""
        self._busy.discard(thought.job)
        thought.use()


def _raise(error: Exception) -> None:
    raise error
