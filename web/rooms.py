"""The rooms that are open."""

import asyncio

from linework.engine.core.errors import UsageError
from linework.engine.core.translation import tr
from linework.engine.table import Table
from linework.web.room import Room, Services
from linework.web.seating import Seating
from linework.web.storage import Keeper, Setting, Storage, new_id
from linework.web.visitor import Visitor


class Rooms:
    def __init__(self, storage: Storage, services: Services, most: int) -> None:
        self._storage, self._services, self._most = storage, services, most
        self._open: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    def of(self, visitor: Visitor) -> Room | None:
        return self._open.get(visitor.room)

    async def create(
        self, table: Table, seating: Seating, *, caller: bool = False, keeper: Keeper | None = None
    ) -> Room:
        setting = Setting(new_id(), seating, call=0 if caller else None)
        room = self._add(setting, table, keeper or self._storage.keeper(setting.id), is_kept=False)
        async with room.changing():
            return room

    async def find(self, id: str) -> Room:
        if id in self._open:
            return self._open[id]
        async with self._opening:
            if id in self._open:
                return self._open[id]
            if (found := await self._storage.open(id)) is None:
                raise UsageError(tr("There is no such table here. Ask for a new link."))
            setting, table, keeper = found
            if len(setting.seating.holders) != len(table.seats):
                setting.seating.holders = [""] * len(table.seats)
            return self._add(setting, table, keeper, is_kept=True)

    def leave(self, visitor: Visitor) -> None:
        room, visitor.room = self.of(visitor), ""
        if room and visitor in room.visitors:
            room.visitors.remove(visitor)
            if not room.lock.locked():  # or else they are told when the change in hand has been saved
                room.show()

    async def of_saved(self, name: str) -> Room:
        async with self._opening:
            id = await self._storage.room_of(name)
        if id is None:
            raise UsageError(tr("That saved game is no longer there."))
        return await self.find(id)

    def _add(self, setting: Setting, table: Table, keeper: Keeper, *, is_kept: bool) -> Room:
        if len(self._open) >= self._most:
            idle = next((id for id, room in self._open.items() if room.is_idle), None)
            if idle is None:
                raise UsageError(tr("All {count} tables are in use. Try again later.", count=self._most))
            del self._open[idle]
        room = self._open[setting.id] = Room(setting, table, keeper, self._services, is_kept=is_kept)
        return room

    async def close(self) -> None:
        for room in list(self._open.values()):
            await room.close()
