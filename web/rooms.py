"""The rooms that are open, and the ways to open one."""

import asyncio
from functools import partial
from pathlib import Path

from linework.engine.core.errors import LineworkError, UsageError
from linework.engine.core.translation import tr
from linework.engine.records import Saver, challenge_code, open_saved
from linework.engine.table import Table
from linework.web.room import Pace, Room, resumed
from linework.web.room_files import RoomFile, all_rooms, new_id, read_room
from linework.web.seating import Seating
from linework.web.workers import Workers


class Rooms:
    def __init__(self, workers: Workers, pace: Pace, most: int) -> None:
        self._workers, self._pace, self._most = workers, pace, most
        self._open: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    async def create(self, table: Table, seating: Seating, *, caller: bool = False) -> Room:
        file = RoomFile(new_id(), seating, call=0 if caller else None)
        table.challenge = None if table.manual else challenge_code(table.game, table.state.seed)
        return await self._add(file, table, Saver(file.waiting_place))

    async def find(self, id: str) -> Room:
        if id not in self._open:
            async with self._opening:
                if id not in self._open:
                    file = read_room(id)
                    if file is None or not Path(file.saved).is_file():
                        raise UsageError(tr("There is no such table here. Ask for a new link."))
                    return await self._reopen(file)
        return self._open[id]

    async def of_saved(self, path: Path) -> Room:
        """The room in which a saved game was played, or else a new one that nobody owns yet."""
        async with self._opening:
            files = await self._workers.wait_for(lambda: list(all_rooms()))
            file = next((each for each in files if Path(each.saved) == path.absolute()), None)
            if file and file.id in self._open:
                return self._open[file.id]
            return await self._reopen(file or RoomFile(new_id(), Seating("", []), str(path)))

    async def _reopen(self, file: RoomFile) -> Room:
        try:
            opened = await self._workers.wait_for(partial(open_saved, file.saved))
        except LineworkError:
            opened = None
        if opened is None or opened.damage:
            raise UsageError(tr("This saved game is damaged. The terminal can say where, and rescue its moves."))
        if len(file.seating.holders) != len(opened.seats):
            file.seating.holders = [""] * len(opened.seats)
        return await self._add(file, resumed(opened), Saver.resuming(opened))

    async def _add(self, file: RoomFile, table: Table, saver: Saver) -> Room:
        if len(self._open) >= self._most:
            idle = next((id for id, room in self._open.items() if room.is_idle), None)
            if idle is None:
                raise UsageError(tr("All {count} tables are in use. Try again later.", count=self._most))
            del self._open[idle]
        room = self._open[file.id] = Room(file, table, saver, self._workers, self._pace)
        async with room.changing():
            return room

    async def close(self) -> None:
        for room in list(self._open.values()):
            await room.close()
