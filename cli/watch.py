"""Runs something again whenever one of its files changes."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from linework.cli import common
from linework.engine.errors import LineworkError
from linework.engine.files.stamps import Stamp, stamp_of

_PAUSE = 0.25

Stamps = dict[Path, Stamp]


def watch(paths: Callable[[], Iterable[Path]], run: Callable[[], object]) -> None:
    """Calls `run` now and after each change, until Ctrl-C. A LineworkError is shown, and the watch goes on.

    `paths` is asked anew after each run. A folder stands for all the files under it, also those still to come.
    """
    try:
        watched = _more_paths(paths, [])
        while True:
            before = _stamps(watched)  # taken first, so that an edit made during the run is not missed
            try:
                run()
            except LineworkError as error:
                common.show_error(error)
            watched = _more_paths(paths, watched)
            seen = _stamps(watched) | before
            common.err.print("Watching for changes. Ctrl-C stops.", style="dim")
            _await_change(watched, seen)
            common.err.rule(time.strftime("%H:%M:%S"), style="dim", characters="-")
    except KeyboardInterrupt:
        common.err.print()


def _more_paths(paths: Callable[[], Iterable[Path]], known: list[Path]) -> list[Path]:
    """Paths are never dropped: a file that is broken for a moment cannot say which others it uses."""
    try:
        return list(dict.fromkeys([*known, *paths()]))
    except LineworkError:
        return known


def _await_change(watched: list[Path], seen: Stamps) -> None:
    while (now := _stamps(watched)) == seen:
        time.sleep(_PAUSE)
    while now != seen:  # editors save in several steps
        time.sleep(_PAUSE / 2)
        seen, now = now, _stamps(watched)


def _stamps(watched: list[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in watched:
        try:
            files = [f for f in path.rglob("*") if f.suffix.lower() in (".yaml", ".yml", ".json")]
        except OSError:
            files = []
        stamps |= {file: stamp_of(file) for file in files or [path] if file is path or not file.name.startswith(".")}
    return stamps
