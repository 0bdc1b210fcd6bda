"""A file that is open in the studio. Every change is on the disk before it counts, faulty or not."""

from pathlib import PurePosixPath

from linework.engine.core.errors import Source, UsageError
from linework.engine.core.source.nodes import Mapping
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.text import decode, encoded_like
from linework.engine.studio.folder import Folder

_MOST_UNDONE = 300


class Document:
    """`revision` counts the changes, from inside and outside. `copies` are other versions that a conflict has left."""

    def __init__(self, folder: Folder, name: str) -> None:
        content = folder.read(name)
        if content is None or not name.lower().endswith((".yaml", ".yml")):
            raise UsageError(f"There is no file {name} in the studio's folder.")
        self.folder, self.name, self.content, self.first = folder, name, content, content
        self.revision = 1
        self.copies: list[str] = []
        self.earlier: list[bytes] = []
        self.later: list[bytes] = []
        self._run = ""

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

    def change(self, content: bytes, run: str = "") -> None:
        """Changes of one `run`, such as the strokes of a brush, are undone together."""
        if content != self.content:
            self._store(content)
            self._advance(content, run)

    def retype(self, text: str, revision: int, run: str = "") -> None:
        """`revision` is the one that the text was typed over. A later one is kept as a copy."""
        self.follow()
        content = encoded_like(self.content, self.text, text)
        if revision != self.revision and content != self.content:
            self._keep_copy(self.content)
        self.change(content, run)

    def undo(self) -> None:
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def _step(self, source: list[bytes], target: list[bytes]) -> None:
        if source:
            self._store(source[-1])
            target.append(self.content)
            self.content, self._run, self.revision = source.pop(), "", self.revision + 1

    def _advance(self, content: bytes, run: str = "") -> None:
        if not run or run != self._run:
            self.earlier = [*self.earlier[-_MOST_UNDONE:], self.content]
        self.content, self.later, self._run, self.revision = content, [], run, self.revision + 1

    def _store(self, content: bytes) -> None:
        found = self.folder.read(self.name)
        if found is not None and found not in (self.content, content):
            self._keep_copy(found)
        self.folder.write({self.name: content})

    def _keep_copy(self, content: bytes) -> None:
        path = PurePosixPath(self.name)
        copy = self.folder.free_name(f"{path.stem} other version", path.suffix, str(path.parent))
        self.folder.write({copy: content})
        self.copies.append(copy)
