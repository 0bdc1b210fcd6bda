"""The games that the host can go on with, or look at again."""

from datetime import datetime
from functools import lru_cache
from pathlib import Path

from linework.engine.core.errors import DefinitionError, UsageError
from linework.engine.core.translation import tr
from linework.engine.records.save_finder import saves_folder
from linework.engine.records.save_reader import read_saved
from linework.web.requests import Json
from linework.web.room_files import all_rooms, rooms_folder

_MOST_LISTED = 20


def latest_games() -> list[Json]:
    rooms = {room.saved: room for room in all_rooms()}
    dated = sorted(((path.stat().st_mtime, path) for path in _files()), reverse=True)
    listed = []
    for when, path in dated[:_MOST_LISTED]:
        if summary := _summary(path, when):
            room = rooms.get(str(path))
            listed.append(summary | {"table": room and room.id, "caller": bool(room and room.call is not None)})
    return listed


def path_of(name: str) -> Path:
    """The name is only ever compared with those of the files that are there."""
    for path in _files():
        if path.stem == name:
            return path
    raise UsageError(tr("That saved game is no longer there."))


def _files() -> list[Path]:
    found = (path for folder in (saves_folder().absolute(), rooms_folder()) for path in folder.glob("*.yaml"))
    return [path for path in found if path.is_file() and not path.name.startswith(".")]


@lru_cache(4 * _MOST_LISTED)
def _summary(path: Path, when: float) -> Json | None:
    try:
        file = read_saved(path)
    except DefinitionError:
        return None
    return {
        "name": path.stem,
        "title": file.document.text("title"),
        "names": [seat.name for seat in file.seats],
        "moves": sum(entry.player is not None for entry in file.entries),
        "finished": file.result is not None,
        "when": datetime.fromtimestamp(when).astimezone().isoformat(),
    }
