"""Changes to whole files of the folder, each of which can be undone until one of its files changes again."""

from collections.abc import Mapping
from dataclasses import dataclass
from threading import Lock
from uuid import uuid4

from linework.engine.errors import UsageError
from linework.engine.studio.folder import Folder

Contents = Mapping[str, bytes | None]
"""By the names of files. None stands for a file that is not there."""
_MOST_UNDONE = 100


@dataclass(frozen=True)
class FolderChange:
    """`told` says what was done, as a sentence. `checks_of` names a file, if the change is to one of its checks."""

    told: str
    after: Contents
    checks_of: str = ""


@dataclass(frozen=True)
class Undoable:
    id: str
    told: str


class FolderHistory:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._lock = folder, Lock()
        self._done: dict[str, tuple[FolderChange, Contents]] = {}

    def make(self, change: FolderChange) -> None:
        with self._lock:
            before = self._now(change.after)
            if before != change.after:
                self._store(change.after)
                self._done = dict([*self._done.items()][-_MOST_UNDONE:]) | {uuid4().hex: (change, before)}

    def latest(self, checks_of: str = "") -> Undoable | None:
        """The last change that can still be undone: to the folder's files, or else to the checks of one."""
        with self._lock:
            for id, (change, _) in reversed(self._done.items()):
                if change.checks_of == checks_of and self._now(change.after) == change.after:
                    return Undoable(id, change.told)
        return None

    def undo(self, id: str) -> Contents:
        """Gives what the files that it changed now hold."""
        with self._lock:
            if id not in self._done:
                raise UsageError("That can no longer be undone.")
            change, before = self._done[id]
            for name, content in self._now(change.after).items():
                if content != change.after[name]:
                    raise UsageError(f"That can no longer be undone, because {name} has changed since.")
            self._store(before)
            del self._done[id]
            return before

    def _now(self, contents: Contents) -> Contents:
        return {name: self._folder.read(name) for name in contents}

    def _store(self, contents: Contents) -> None:
        """Nothing is deleted until all else has been written."""
        self._folder.write({name: content for name, content in contents.items() if content is not None})
        for name in (name for name, content in contents.items() if content is None):
            self._folder.delete(name)
