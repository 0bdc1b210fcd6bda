"""A server's rooms, in Linework's folder: an ordinary saved game, and a small file of seats in `tables`."""

import json
import re
import time
from contextlib import suppress
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

from linework.engine.core.translation import language, tr
from linework.engine.errors import DefinitionError, LineworkError, UsageError
from linework.engine.files.output import write_file
from linework.engine.files.stamps import stamp_of
from linework.engine.files.workspace import home
from linework.engine.formats.migration import saved_game_of_a_table
from linework.engine.records import Opened, Record, Saver, open_saved
from linework.engine.records.saved_files import read_saved, saves_folder
from linework.engine.table import Table
from linework.engine.table.library_menu import shown_title
from linework.engine.table.seats import RIVAL, is_built_in, shown_names
from linework.web.lobby.jobs import Workers
from linework.web.lobby.storage import (
    MOST_LISTED,
    Json,
    RoomKeeper,
    SavedGame,
    Seating,
    Setting,
    Storage,
    is_id,
    new_id,
    new_token,
)

_SECONDS_KEPT = 30 * 24 * 3600
"""How long a finished table keeps its link and its seats."""


class Disk(Storage):
    def __init__(self, workers: Workers) -> None:
        self._workers, self._is_tidy = workers, False

    def keeper(self, id: str) -> RoomKeeper:
        return _Files(id, Saver(_waiting_place(id)), self._workers)

    async def open(self, id: str) -> tuple[Setting, Table, RoomKeeper] | None:
        room = _read_room(_room_path(id)) if is_id(id) else None
        if room is None or not room[0].is_file():
            return None
        path, setting = room
        opened = await self._workers.wait_for(partial(_sound_game, path))
        if opened is None:
            raise UsageError(tr("This saved game is damaged. The terminal can say where, and rescue its moves."))
        return setting, _resumed(opened), _Files(id, Saver.resuming(opened), self._workers)

    async def latest(self) -> list[SavedGame]:
        if not self._is_tidy:
            self._is_tidy = True
            await self._workers.wait_for(_clear_finished_rooms)
        return await self._workers.wait_for(_latest)

    async def room_of(self, name: str) -> str | None:
        return await self._workers.wait_for(partial(_room_of, name))

    async def delete(self, name: str) -> None:
        await self._workers.wait_for(partial(_delete, name))


class _Files(RoomKeeper):
    def __init__(self, id: str, saver: Saver, workers: Workers) -> None:
        self._id, self._saver, self._workers = id, saver, workers
        self._stamp, self._written = stamp_of(saver.path), ""

    async def keep(self, setting: Json, record: Record | None) -> bool:
        return await self._workers.wait_for(partial(self._write, setting, record))

    def _write(self, setting: Json, record: Record | None) -> bool:
        waiting_place = _waiting_place(self._id)
        if record and self._saver.path == waiting_place and any(each.player is not None for each in record.entries):
            self._saver = Saver()
        if record:
            if self._saver.save(record):
                return False
            self._stamp = stamp_of(self._saver.path)
        if (text := _room_text(setting, self._saver.path)) != self._written:
            try:
                write_file(_room_path(self._id), text, force=True)
                if self._saver.path != waiting_place:
                    waiting_place.unlink(missing_ok=True)
            except (LineworkError, OSError):
                return False
            self._written = text
        return True

    async def newer(self) -> Table | None:
        """If the file is damaged, the saver leaves it alone and goes on beside it."""
        stamp = stamp_of(self._saver.path)
        if self._stamp is None or stamp in (self._stamp, None):
            return None
        self._stamp = stamp
        if opened := await self._workers.wait_for(partial(_sound_game, self._saver.path)):
            with suppress(UsageError):
                table, self._saver = _resumed(opened), Saver.resuming(opened)
                return table
        return None


def host_key() -> str:
    """It stays the same from one start to the next, and so does the host's link."""
    path = _folder() / "key"
    with suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{24}", key := path.read_text(encoding="ascii")):
            return key
    key = new_token()
    with suppress(OSError, LineworkError):  # then the key lasts for this start alone
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_file(path, key, force=True)
        path.chmod(0o600)
    return key


def _folder() -> Path:
    return home().absolute() / "tables"


def _room_path(id: str) -> Path:
    return _folder() / f"{id}.json"


def _waiting_place(id: str) -> Path:
    """Where a game lies until its first move, so that one that is only looked at is not among the saves."""
    return _folder() / f"{id}.yaml"


def _room_text(setting: Json, saved: Path) -> str:
    """The save is named from Linework's folder, so that the folder can be moved."""
    path, folder = saved.absolute(), home().absolute()
    name = path.relative_to(folder) if path.is_relative_to(folder) else path
    return json.dumps(setting | {"saved": name.as_posix()}, indent=2)


def _read_room(path: Path) -> tuple[Path, Setting] | None:
    """The path of the saved game, and the setting."""
    with suppress(OSError, ValueError):
        data = json.loads(path.read_bytes())
        if (setting := Setting.from_data(data)) and isinstance(data.get("saved"), str):
            return home().absolute() / saved_game_of_a_table(data["saved"]), setting
    return None


def _settings() -> dict[Path, Setting]:
    """By the path of the saved game."""
    return dict(filter(None, map(_read_room, _folder().glob("*.json"))))


def _clear_finished_rooms() -> None:
    """Only the file of seats goes. The saved game stays, and gets a new table if it is opened again."""
    for path in _folder().glob("*.json"):
        with suppress(OSError):
            if room := _read_room(path):
                saved, when = room[0], room[0].stat().st_mtime
                is_old = time.time() - max(when, path.stat().st_mtime) > _SECONDS_KEPT
                if is_old and (summary := _summary(saved, when, language())) and summary["finished"]:
                    path.unlink()


def _saves() -> list[Path]:
    found = (path for folder in (saves_folder().absolute(), _folder()) for path in folder.glob("*.yaml"))
    return [path for path in found if path.is_file() and not path.name.startswith(".")]


def _save_named(name: str) -> Path | None:
    """The name is only ever compared with those of the files that are there."""
    return next((path for path in _saves() if path.stem == name), None)


def _delete(name: str) -> None:
    if path := _save_named(name):
        try:
            path.unlink()
            if setting := _settings().get(path):
                _room_path(setting.id).unlink(missing_ok=True)
        except OSError:
            raise UsageError(tr("That game could not be deleted.")) from None


def _room_of(name: str) -> str | None:
    if (path := _save_named(name)) is None:
        return None
    if (setting := _settings().get(path)) is None:
        setting = Setting(new_id(), Seating("", []))
        write_file(_room_path(setting.id), _room_text(setting.to_data(), path))
    return setting.id


def _latest() -> list[SavedGame]:
    settings, listed = _settings(), []
    for when, path in sorted(((path.stat().st_mtime, path) for path in _saves()), reverse=True)[:MOST_LISTED]:
        if summary := _summary(path, when, language()):
            room = settings.get(path)
            listed.append(summary | {"table": room.id, "caller": room.call is not None} if room else summary)
    return listed


@lru_cache(4 * MOST_LISTED)
def _summary(path: Path, when: float, spoken: str) -> SavedGame | None:
    try:
        file = read_saved(path)
    except DefinitionError:
        return None
    return {
        "name": path.stem,
        "title": shown_title(file.document.text("title")),
        "names": shown_names(file.seats),
        "moves": sum(entry.player is not None for entry in file.entries),
        "finished": file.result is not None,
        "scores": list(file.result.scores) if file.result else [],
        "when": datetime.fromtimestamp(when).astimezone().isoformat(),
        "table": None,
        "caller": False,
    }


def _sound_game(path: Path) -> Opened | None:
    try:
        opened = open_saved(path)
    except LineworkError:
        return None
    return None if opened.damage else opened


def _resumed(opened: Opened) -> Table:
    if not all(is_built_in(seat.bot) for seat in opened.seats if seat.bot and seat.bot != RIVAL):
        raise UsageError(tr("This game has a bot of your own, so it goes on only in the terminal."))
    return Table.resume(opened)
