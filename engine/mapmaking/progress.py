"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Is told what is being done, how much of it is done, and how much there is. To stop the work, it raises."""


def unwatched(task: str, done: int, total: int) -> None:
    """The progress of work that nobody watches."""
