"""The one folder that a studio may write in."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from linework.engine.errors import UsageError
from linework.engine.files.manifests import has_manifest_name
from linework.engine.files.output import write_files
from linework.engine.files.systems import is_reserved
from linework.engine.files.text import read_bytes
from linework.engine.files.workspace import Workspace, is_file, is_folder, is_inside

_DEEPEST = 2
_SUFFIXES = (".yaml", ".yml")


class Folder:
    """Files go by their names: their paths from the folder, with `/` between the parts."""

    def __init__(self, top: Path) -> None:
        self.top = Path(os.path.realpath(top))
        self.workspace = Workspace(folder=self.top)

    def path(self, name: str) -> Path:
        parts = PurePosixPath(name).parts
        is_plain = all(not (part.startswith((".", "/")) or re.search(r'[\\:*?"<>|\x00-\x1f]', part)) for part in parts)
        if not (parts and is_plain and is_inside(self.top / name, self.top)):
            raise UsageError("That file is not in the studio's folder.")
        return self.top / name

    def names(self) -> list[str]:
        """The YAML files, newest first."""
        found = sorted(self._walk(self.top, _DEEPEST), key=lambda path: -path.stat().st_mtime)
        return [path.relative_to(self.top).as_posix() for path in found]

    def _walk(self, folder: Path, depth: int) -> Iterator[Path]:
        try:
            inside = sorted(folder.iterdir())
        except OSError:
            return
        for path in (path for path in inside if not path.name.startswith(".")):
            if path.suffix.lower() in _SUFFIXES and is_file(path) and is_inside(path, self.top):
                yield path
            elif depth and is_folder(path) and is_inside(path, self.top):
                yield from self._walk(path, depth - 1)

    def read(self, name: str) -> bytes | None:
        """None if there is no such file."""
        path = self.path(name)
        return read_bytes(path, name) if path.is_file() else None

    def write(self, files: dict[str, bytes]) -> None:
        write_files({self.path(name): content for name, content in files.items()}, force=True)

    def delete(self, name: str) -> None:
        try:
            self.path(name).unlink(missing_ok=True)
        except OSError as error:
            raise UsageError(f"{name} could not be deleted: {error.strerror}.") from None

    def free_name(self, title: str, suffix: str = ".yaml", inside: str = "") -> str:
        """A name like the title that nothing has yet. It is never a manifest's, which would make the folder a pack."""
        names = numbered_names(inside, slug(title), suffix)
        paths = ((name, self.path(name)) for name in names)
        return next(name for name, path in paths if not (os.path.lexists(path) or has_manifest_name(path)))

    def name_for_copy(self, name: str) -> str:
        """For another version of a file, beside it."""
        path = PurePosixPath(name)
        return self.free_name(f"{path.stem} other version", path.suffix, str(path.parent))


def numbered_names(inside: str, stem: str, suffix: str = "") -> Iterator[str]:
    """The plain name, and then the same with -2, -3 and so on."""
    return (str(PurePosixPath(inside, f"{stem}{f'-{n}' if n > 1 else ''}{suffix}")) for n in count(1))


def slug(title: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", title.casefold()))[:48].strip("-") or "untitled"
    return f"my-{stem}" if is_reserved(stem) else stem
