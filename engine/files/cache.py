"""Folders of work that need not be done again.

A file that is damaged, or that cannot be read or written, costs only the time to do that work.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from linework.engine.errors import LineworkError
from linework.engine.files.workspace import home


@dataclass(frozen=True)
class Cache:
    """The folder of this `name` in Linework's own. Beyond `most_bytes`, it loses the files that were used least lately.

    A file is a line with the digest of its key and its content, and then the content. So one that was changed, or was
    made for another key, is never read.
    """

    name: str
    most_bytes: int

    def read(self, key: str) -> bytes | None:
        with suppress(OSError), (path := self._path(key)).open("rb") as file:
            digest, _, content = file.read(self.most_bytes).partition(b"\n")
            if digest == _digest(key, content):
                with suppress(OSError):
                    os.utime(path)
                return content
        return None

    def keep(self, key: str, content: bytes) -> None:
        from linework.engine.files.output import write_file  # a start that finds all its work done does without it

        with suppress(OSError, LineworkError):
            write_file(path := self._path(key), _digest(key, content) + b"\n" + content, force=True)
            room = self.most_bytes
            for each in sorted(path.parent.glob(f"*.{self.name}"), key=os.path.getmtime, reverse=True):
                room -= each.stat().st_size
                if room < 0:
                    each.unlink()

    def _path(self, key: str) -> Path:
        return home() / self.name / f"{_digest(key).decode()}.{self.name}"


def _digest(key: str, content: bytes = b"") -> bytes:
    return blake2b(key.encode() + b"\n" + content, digest_size=16).hexdigest().encode()
