"""Where an installed pack came from. The note of it is a hidden file in the pack's folder, so both change as one."""

import json
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal, get_args

from linework.engine.files.text import printable

NOTE = ".origin.json"
_FORMAT = 1

Kind = Literal["file", "address", "gallery"]


@dataclass(frozen=True)
class Origin:
    """`place` is a full path, or the address of a zip or a gallery. It is empty for a file whose path is not known."""

    kind: Kind = "file"
    place: str = ""

    def __str__(self) -> str:
        return printable(f"the gallery {self.place}" if self.kind == "gallery" else self.place or "a file")

    def is_same_source(self, other: "Origin") -> bool:
        """All files on this computer are one source, since each version's zip has a name of its own."""
        return self == other or self.kind == other.kind == "file"


def note_of(origin: Origin, files: dict[str, bytes]) -> bytes:
    return json.dumps({"format": _FORMAT, **asdict(origin), "digest": _digest(files)}).encode()


def origin_of(folder: Path) -> Origin:
    """A pack without a note was installed from a file, by a release that kept no note, or was copied in by hand."""
    note = _note(folder)
    kind, place = note.get("kind"), note.get("place")
    return Origin(kind, place) if kind in get_args(Kind) and isinstance(place, str) else Origin()  # type: ignore[arg-type]


def was_edited(folder: Path, files: dict[str, bytes]) -> bool:
    """Whether `files`, which the pack holds now, are known to differ from those that were installed."""
    return _note(folder).get("digest") not in (None, _digest(files))


def _note(folder: Path) -> dict[str, object]:
    try:
        return dict(json.loads((folder / NOTE).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _digest(files: dict[str, bytes]) -> str:
    return sha256(json.dumps({name: sha256(files[name]).hexdigest() for name in sorted(files)}).encode()).hexdigest()
