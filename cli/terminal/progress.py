"""Progress bars on standard error, if that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from linework.cli import common

_SECONDS_BETWEEN_DRAWINGS = 0.1


@contextmanager
def bar(units: str, *, shown: bool = True) -> Iterator[Callable[[int, int], None] | None]:
    """Gives what to call with how many are done, and of how many. The bar is gone afterwards."""
    if not (shown and common.err.is_terminal):
        yield None
        return
    from rich import progress

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), units, progress.TimeRemainingColumn(), "left"
    # No thread of its own, so that workers can be forked.
    with progress.Progress(
        *columns, console=common.err, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as display:
        task, drawn = display.add_task("", total=None), 0.0

        def advance(done: int, total: int) -> None:
            nonlocal drawn
            if monotonic() - drawn > _SECONDS_BETWEEN_DRAWINGS:
                display.update(task, completed=done, total=total, refresh=True)
                drawn = monotonic()

        yield advance


@contextmanager
def task_bar() -> Iterator[Callable[[str, int, int], None]]:
    """The same for work that names its tasks. The bar is gone whenever one is done, so that a question can follow."""
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    display = progress.Progress(
        *columns, console=common.err, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
    )
    line, drawn = display.add_task(""), 0.0

    def advance(task: str, done: int, total: int) -> None:
        nonlocal drawn
        if done >= total:
            display.live.stop()
        elif common.err.is_terminal and monotonic() - drawn > _SECONDS_BETWEEN_DRAWINGS:
            display.start()
            display.update(line, description=task, completed=done, total=total, refresh=True)
            drawn = monotonic()

    try:
        yield advance
    finally:
        display.live.stop()
