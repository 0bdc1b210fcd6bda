"""A progress bar on standard error, if that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from linework.cli.common import err

_SECONDS_BETWEEN_DRAWINGS = 0.1


@contextmanager
def progress_bar(*, shown: bool = True) -> Iterator[Callable[[str, int, int | None], None]]:
    """Gives a function to call with the name of the task, the steps that are done, and the steps that it has in all.

    Without a total, the bar only pulses. It disappears whenever a task is complete, so that a question can follow it.
    """
    if not (shown and err.is_terminal):
        yield lambda task, done, total: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    # It has no thread of its own, so that workers can be forked.
    display = Progress(
        *columns, console=err, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
    )
    line, drawn = display.add_task(""), 0.0

    def advance(task: str, done: int, total: int | None) -> None:
        nonlocal drawn
        if total is not None and done >= total:
            display.live.stop()
        elif monotonic() - drawn > _SECONDS_BETWEEN_DRAWINGS:
            if total is None:
                display.tasks[0].total = None  # `update` cannot take a total away
            display.update(line, description=task, completed=done, total=total)
            display.start()
            display.refresh()
            drawn = monotonic()

    try:
        yield advance
    finally:
        display.live.stop()
