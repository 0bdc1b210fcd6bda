"""Writes a game's file after every move, so that neither a kill nor another game can spoil it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

from linework.engine.files.drafts import draft_of, patiently, sweep
from linework.engine.files.limits import FILE_BYTES, MEGABYTE
from linework.engine.files.stamps import Stamp, stamp_of
from linework.engine.files.text import printable
from linework.engine.records.opening import Opened
from linework.engine.records.record import Record, RecordEntry
from linework.engine.records.save_writer import entries_text, head_text, length_text, record_text
from linework.engine.records.saved_files import saves_folder

MOST_ENTRIES = 30_000  # within what the reader takes
_LOCK_ATTEMPTS = 500


class _TooLargeError(Exception):
    pass


class _LastSave(NamedTuple):
    file: Path
    stamp: Stamp
    head: bytes
    entries: tuple[RecordEntry, ...]


class Saver:
    """Keeps one game in one file. Without a path, or with a folder, it makes up a name.

    It replaces only what it has itself written or resumed. If the file holds anything else, the game moves to a
    numbered name beside it, and `path` changes.
    """

    def __init__(self, path: Path | None = None) -> None:
        if path is None or os.path.isdir(path):  # noqa: PTH112 (this never raises)
            path = (path or saves_folder()) / f"{time.strftime('%Y-%m-%d-%H%M')}-{os.urandom(2).hex()}.yaml"
        self.path = self._wanted = Path(path)
        self._written = bytearray()
        self._last: _LastSave | None = None

    @staticmethod
    def resuming(opened: Opened) -> "Saver":
        """Goes on in the same file. A damaged file is left as it is, for mending, and the game goes on beside it."""
        saver = Saver(opened.path)
        if opened.damage is None:
            saver._written = bytearray(opened.file.content)
        else:
            saver.path = saver._free_name()
        return saver

    def save(self, record: Record) -> str | None:
        """Returns a warning if, and only if, the game could not be saved. Each call tries afresh."""
        try:
            if len(record.entries) > MOST_ENTRIES:
                raise _TooLargeError
            head = head_text(record).encode()
            if not self._append(record, head):
                self._rewrite(record, head)
        except _TooLargeError:
            limits = f"{FILE_BYTES // MEGABYTE} MB with its rules, and {MOST_ENTRIES:,} moves and cards"
            return f"The game is too large to be saved: a file holds up to {limits}."
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            return printable(f"The game could not be saved in {self.path}: {reason}. The next move will try again.")
        return None

    def _append(self, record: Record, head: bytes) -> bool:
        """If only moves were added since the last save, and nobody has touched the file, only its end is written."""
        last, entries = self._last, record.entries
        if last is None or head != last.head or not last.entries:
            return False
        settled = max(len(last.entries) - record.game.players, 0)  # a simultaneous turn's moves change their order
        old_end, new_end = (entries_text(each[settled:]).encode() for each in (last.entries, entries))
        length = length_text(len(entries)).encode()
        same_width = len(length) == len(length_text(len(last.entries)))
        if not same_width or len(new_end) < len(old_end) or entries[:settled] != last.entries[:settled]:
            return False
        start = len(self._written) - len(old_end)
        if start + len(new_end) > FILE_BYTES:
            raise _TooLargeError
        try:
            with _exclusive(last.file.parent), self.path.open("r+b", buffering=0) as file:
                if stamp_of(file.fileno()) != last.stamp:
                    return False
                _replace_end(file, start, old_end, new_end)
                self._written[start:] = new_end
                # A kill just here leaves a length that is too small, which is no damage.
                file.seek(len(head))
                file.write(length)
                self._written[len(head) : len(head) + len(length)] = length
                self._last = last._replace(entries=entries, stamp=stamp_of(file.fileno()))
        except (FileNotFoundError, PermissionError):
            return False
        return True

    def _rewrite(self, record: Record, head: bytes) -> None:
        content = record_text(record).encode()
        if len(content) > FILE_BYTES:
            raise _TooLargeError
        target = Path(os.path.realpath(self.path))
        if target.exists() and not target.is_file():
            raise OSError("it is not an ordinary file")
        folder = target.parent
        folder.mkdir(parents=True, exist_ok=True)
        if self._last is None:
            sweep(folder)
        with draft_of(target) as draft:
            draft.file.write(content)
            draft.finish()
            with _exclusive(folder, durable=True):
                if not patiently(lambda: self._may_replace(target)):
                    if not self._wanted.parent.samefile(folder):
                        self._wanted = target  # it was reached by a link
                    self.path = draft.target = self._free_name()
                draft.publish()
                self._written = bytearray(content)
                self._last = _LastSave(draft.target, stamp_of(draft.target), head, record.entries)

    def _may_replace(self, target: Path) -> bool:
        """Raises for a file that is merely in use, as on Windows: that is no reason to move the game."""
        try:
            with target.open("r+b") as file:
                return file.read(FILE_BYTES + 1) in (self._written, b"")
        except FileNotFoundError:
            return True
        except PermissionError:
            if os.access(target, os.W_OK):
                raise
            return False

    def _free_name(self) -> Path:
        names = (self._wanted.with_stem(f"{self._wanted.stem}-{number}") for number in count(2))
        return next(path for path in names if not os.path.lexists(path))


def _replace_end(file: FileIO, start: int, old: bytes, new: bytes) -> None:
    """All of it, on the disk, or nothing."""
    try:
        file.seek(start)
        while new:
            new = new[file.write(new) :]
        os.fsync(file.fileno())
    except BaseException:
        file.seek(start)
        file.write(old)
        file.truncate()
        raise


@contextmanager
def _exclusive(folder: Path, *, durable: bool = False) -> Iterator[None]:
    """Keeps other games from saving in the folder meanwhile, where the system can. `durable` is for a renaming."""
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
        if durable:
            with suppress(OSError):
                os.fsync(handle)
    finally:
        os.close(handle)
