"""What a room keeps beside its saved game, in Linework's folder, so that it outlives the server."""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from linework.engine.core.errors import LineworkError
from linework.engine.core.source.library import home
from linework.engine.core.source.output import write_file
from linework.web.seating import Seating, new_token

FORMAT = 1
_ID = re.compile(r"[a-z2-9]{16}")
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


@dataclass
class RoomFile:
    id: str
    seating: Seating
    saved: str = ""
    """The path of the saved game."""
    call: int | None = None
    """How far the cards have been called, if this is a caller's room."""
    rematch: str = ""
    """The room to which the players have gone on."""

    @property
    def waiting_place(self) -> Path:
        """Where the game lies until its first move, so that one that is only looked at is not among the saves."""
        return rooms_folder() / f"{self.id}.yaml"

    def text(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=2)


def rooms_folder() -> Path:
    return home().absolute() / "tables"


def new_id() -> str:
    """Whoever knows it can watch the table, or take a free seat."""
    return "".join(secrets.choice(_LETTERS) for _ in range(16))


def write_room(id: str, text: str) -> None:
    write_file(rooms_folder() / f"{id}.json", text, force=True)


def read_room(id: str) -> RoomFile | None:
    if not _ID.fullmatch(id):
        return None
    try:
        data = json.loads((rooms_folder() / f"{id}.json").read_bytes())
        if data["format"] == FORMAT:
            return RoomFile(id, Seating(**data["seating"]), str(data["saved"]), data["call"], data["rematch"])
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return None


def all_rooms() -> Iterator[RoomFile]:
    return filter(None, (read_room(path.stem) for path in rooms_folder().glob("*.json")))


def host_key() -> str:
    """It stays the same from one start to the next, and so does the host's link."""
    path = rooms_folder() / "key"
    with suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{24}", key := path.read_text(encoding="ascii")):
            return key
    key = new_token()
    with suppress(OSError, LineworkError):  # then the key lasts for this start alone
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_file(path, key, force=True)
        path.chmod(0o600)
    return key
