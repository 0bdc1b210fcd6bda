"""Writes a game's file after every move, so that neither a kill nor another game can spoil it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from linework.engine.core.source.limits import FILE_BYTES, MEGABYTE
from linework.engine.core.source.text import printable
from linework.engine.records.opening import Opened
from linework.engine.records.record import Record
from linework.engine.records.shelf import saves_folder
from linework.engine.records.writing import record_text

MOST_ENTRIES = 30_000  # within what the reader takes
_DRAFT_PREFIX = ".linework-draft-"
_ABANDONED_AFTER_SECONDS = 3600
_LOCK_ATTEMPTS = 500


class Saver:
    """Keeps one game in one file. Without a path, or with a folder, it makes up a name.

    It replaces only what it has itself written or resumed. If the file holds anything else, the game moves to a
    numbered name beside it, and `path` changes.
    """

    def __init__(self, path: Path | None = None) -> None:
        if path is None or os.path.isdir(path):  # noqa: PTH112 (this never raises)
            path = (path or saves_folder()) / f"{time.strftime('%Y-%m-%d-%H%M')}-{os.urandom(2).hex()}.yaml"
        self.path = self._wanted = Path(path)
        self._written: bytes | None = None
        self._swept = False

    @staticmethod
    def resuming(opened: Opened) -> "Saver":
        """Goes on in the same file. A damaged file is left as it is, for mending, and the game goes on beside it."""
        saver = Saver(opened.path)
        if opened.damage is None:
            saver._written = opened.file.content
        else:
            saver.path = saver._free_name()
        return saver

    def save(self, record: Record) -> str | None:
        """Returns a warning if, and only if, the game could not be saved. Each call tries afresh."""
        content = record_text(record).encode()
        if len(content) > FILE_BYTES or len(record.entries) > MOST_ENTRIES:
            limits = f"{FILE_BYTES // MEGABYTE} MB with its rules, and {MOST_ENTRIES:,} moves and cards"
            return f"The game is too large to be saved: a file holds up to {limits}."
        try:
            self._write(content)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            return printable(f"The game could not be saved in {self.path}: {reason}. The next move will try again.")
        return None

    def _write(self, content: bytes) -> None:
        target = Path(os.path.realpath(self.path))
        if target.exists() and not target.is_file():
            raise OSError("it is not an ordinary file")
        folder = target.parent
        folder.mkdir(parents=True, exist_ok=True)
        if not self._swept:
            self._swept = True
            _sweep(folder)
        draft = folder / f"{_DRAFT_PREFIX}{os.urandom(8).hex()}"
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            with _exclusive(folder):
                if not self._may_replace(target):
                    if not self._wanted.parent.samefile(folder):
                        self._wanted = target  # it was reached by a link
                    self.path = target = self._free_name()
                draft.replace(target)
                self._written = content
        finally:
            with suppress(OSError):
                draft.unlink()

    def _may_replace(self, target: Path) -> bool:
        try:
            with target.open("r+b") as file:
                return file.read(FILE_BYTES + 1) in (self._written, b"")
        except FileNotFoundError:
            return True
        except PermissionError:
            return False

    def _free_name(self) -> Path:
        names = (self._wanted.with_stem(f"{self._wanted.stem}-{number}") for number in count(2))
        return next(path for path in names if not os.path.lexists(path))


@contextmanager
def _exclusive(folder: Path) -> Iterator[None]:
    """Keeps other games from saving in the folder meanwhile, where the system can, and makes a renaming durable."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        for _ in range(_LOCK_ATTEMPTS):
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.002)
                continue
            except OSError:
                pass  # a file system without locks
            break
        else:
            raise OSError("another program is holding the folder")
        yield
        with suppress(OSError):
            fcntl.flock(handle, fcntl.LOCK_UN)
        with suppress(OSError):
            os.fsync(handle)
    finally:
        os.close(handle)


def _sweep(folder: Path) -> None:
    """Removes the drafts that killed games have left."""
    for draft in folder.glob(f"{_DRAFT_PREFIX}*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
