"""A file that is open in the studio. Every change is on the disk before it counts, faulty or not."""

from hashlib import sha256
from pathlib import PurePosixPath

from linework.engine.core.source.nodes import Mapping
from linework.engine.core.source.reader import parse_document
from linework.engine.errors import Source, UsageError
from linework.engine.files.text import decode, encoded_like
from linework.engine.studio.folder import Folder

_MOST_UNDONE = 300


def revision_of(content: bytes) -> str:
    """It depends on the content alone, so it means the same to every page, and after a restart."""
    return sha256(content).hexdigest()


class Document:
    """A version that was made elsewhere is never replaced unseen. It is first kept as a file, named in `copies`."""

    def __init__(self, folder: Folder, name: str) -> None:
        content = folder.read(name)
        if content is None or not name.lower().endswith((".yaml", ".yml")):
            raise UsageError(f"There is no file {name} in the studio's folder.")
        self.folder, self.name, self.content, self.first = folder, name, content, content
        self.copies: list[str] = []
        self.earlier: list[bytes] = []
        self.later: list[bytes] = []
        self._run = ""
        self._from_outside: set[bytes] = set()

    @property
    def revision(self) -> str:
        return revision_of(self.content)

    @property
    def text(self) -> str:
        return decode(self.content, self.name)

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    def parsed(self) -> Mapping:
        return parse_document(Source(self.name, self.text, self.folder.path(self.name)))

    def follow(self) -> None:
        """Takes up an edit that was made outside. It can be undone like any other."""
        if (found := self.folder.read(self.name)) not in (None, self.content):
            assert found is not None
            self._advance(found)
            self._from_outside = self._from_outside.intersection(self.earlier) | {found}

    def change(self, content: bytes, seen: str = "", run: str = "") -> None:
        """`seen` is the revision that the author had before them, if that may not be the latest.

        Changes of one `run`, such as the strokes of a brush, are undone together.
        """
        if content != self.content:
            if seen and seen != self.revision:
                self._keep_copy(self.content)
            self._store(content)
            self._advance(content, run)

    def retype(self, text: str, seen: str, run: str = "") -> None:
        self.change(encoded_like(self.content, self.text, text), seen, run)

    def undo(self) -> None:
        """An edit from outside may be to a part that the page does not show, so undoing it leaves a copy."""
        if self.earlier and self.content in self._from_outside:
            self._keep_copy(self.content)
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def _step(self, source: list[bytes], target: list[bytes]) -> None:
        if source:
            self._store(source[-1])
            target.append(self.content)
            self.content, self._run = source.pop(), ""

    def _advance(self, content: bytes, run: str = "") -> None:
        if not run or run != self._run:
            self.earlier = [*self.earlier[-_MOST_UNDONE:], self.content]
        self.content, self.later, self._run = content, [], run

    def _store(self, content: bytes) -> None:
        found = self.folder.read(self.name)
        if found is not None and found not in (self.content, content):
            self._keep_copy(found)
        self.folder.write({self.name: content})

    def _keep_copy(self, content: bytes) -> None:
        if content in map(self.folder.read, self.copies):
            return
        copy = self.folder.name_for_copy(self.name)
        self.folder.write({copy: content})
        self.copies.append(copy)
