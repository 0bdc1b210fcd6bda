"""A hidden file beside its target, which takes the target's place in one rename once it is whole."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

DRAFT_PREFIX = ".linework-draft-"
_ABANDONED_AFTER_SECONDS = 3600
_PAUSES_FOR_A_FILE_IN_USE = (0.01, 0.03, 0.1, 0.3)

T = TypeVar("T")


class Draft:
    """`target` is a real path, with no link in it. Every method raises OSError."""

    def __init__(self, target: Path) -> None:
        self.target = target
        self._path = target.parent / f"{DRAFT_PREFIX}{os.urandom(8).hex()}"
        self.file: BinaryIO = self._path.open("xb")
        _is_free(self.file.fileno())

    def finish(self) -> None:
        """Puts all that was written on the disk. After this, a full disk can no longer spoil it."""
        if not self.file.closed:
            self.file.flush()
            os.fsync(self.file.fileno())
            self.file.close()

    def publish(self) -> None:
        self.finish()
        with suppress(OSError):
            shutil.copymode(self.target, self._path)
        patiently(lambda: self._path.replace(self.target))

    def discard(self) -> None:
        with suppress(OSError):
            self.file.close()
        with suppress(OSError):
            self._path.unlink()


@contextmanager
def draft_of(target: Path) -> Iterator[Draft]:
    """Unless it is published, it is gone afterwards."""
    draft = Draft(target)
    try:
        yield draft
    finally:
        draft.discard()


def patiently(action: Callable[[], T]) -> T:
    """On Windows, a virus scanner or a backup holds a new file for a moment, and others are refused meanwhile."""
    for pause in _PAUSES_FOR_A_FILE_IN_USE:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def sweep(folder: Path) -> None:
    """Removes the drafts, files or folders, that killed programs left long ago."""
    with suppress(OSError):
        for path in list(folder.glob(f"{DRAFT_PREFIX}*")):
            with suppress(OSError):
                _remove_if_abandoned(path)


def _remove_if_abandoned(path: Path) -> None:
    if time.time() - path.lstat().st_mtime < _ABANDONED_AFTER_SECONDS:
        return
    if path.is_dir():
        shutil.rmtree(path)
    elif path.is_file():
        with path.open("rb") as file:
            abandoned = _is_free(file.fileno())
        if abandoned:
            path.unlink()


def _is_free(handle: int) -> bool:
    """Locks the file until it is closed, so that a slow run's draft is not swept. Windows guards any open file."""
    if sys.platform == "win32":
        return True
    import fcntl

    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError)  # or it is a file system without locks
    return True
