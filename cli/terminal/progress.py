"""A progress bar for work that goes through several tasks."""

from collections.abc import Iterator
from contextlib import contextmanager

from linework.cli.common import err
from linework.engine.mapmaking.progress import Progress, unwatched


@contextmanager
def task_bar() -> Iterator[Progress]:
    """Shown only on a terminal, and gone whenever a task is done, so that a question can follow."""
    if not err.is_terminal:
        yield unwatched
        return
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    bar = progress.Progress(
        *columns, console=err, transient=True, auto_refresh=False
    )  # a thread would rule out forking
    line = bar.add_task("")

    def show(task: str, done: int, total: int) -> None:
        bar.update(line, description=task, completed=done, total=total)
        if done < total:
            bar.start()
            bar.refresh()
        else:
            bar.stop()

    try:
        yield show
    finally:
        bar.stop()
