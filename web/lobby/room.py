"""A room is a table with its visitors. Nobody is told of a change in it until the change has been saved."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import language, speaking, tr
from linework.engine.errors import LineworkError, UsageError
from linework.engine.records.secrecy import may_know_all
from linework.engine.table import BotTurn, Caller, Device, Table
from linework.engine.table.device_views import call_view, table_view
from linework.engine.table.setup import offered_bots
from linework.engine.table.thinking import seated_bot
from linework.web.lobby.answers import RoomView, SomeParts
from linework.web.lobby.art import art_of, page_words
from linework.web.lobby.jobs import Workers
from linework.web.lobby.storage import RoomKeeper, Seating, Setting, Storage, new_id
from linework.web.lobby.visitor import Requests, Visitor


@dataclass(frozen=True)
class Services:
    """What all of a lobby's rooms share."""

    workers: Workers
    thinking_seconds: float
    pause: float
    """The least time that a bot's move takes, so that people can follow it."""


class Room:
    def __init__(
        self, setting: Setting, table: Table, keeper: RoomKeeper, services: Services, *, is_kept: bool
    ) -> None:
        self.setting, self.id, self.seating = setting, setting.id, setting.seating
        self.services, self._keeper = services, keeper
        self.visitors: list[Visitor] = []
        self.fault = ""
        """Why the bots have stopped."""
        self.is_saved = True
        self.lock = asyncio.Lock()
        self._kept_setting = setting.to_data() if is_kept else None
        self._kept_revision = table.revision if is_kept else None
        self._bots: asyncio.Task[None] | None = None
        self.seat_at(table)

    def seat_at(self, table: Table) -> None:
        self.table, call = table, self.setting.call
        self.caller = (
            None if call is None else Caller(table.game, table.state.seed, call, [s.name for s in table.seats])
        )
        self._devices: dict[str, Device] = {}

    def device(self, visitor: Visitor) -> Device:
        seats = tuple(seat for seat in self.seating.seats_of(visitor.holder) if seat in self.table.people)
        holder = visitor.holder if seats else ""
        if holder not in self._devices or self._devices[holder].seats != seats:
            self._devices[holder] = Device(self.table, seats)
        return self._devices[holder]

    @property
    def free_seats(self) -> list[int]:
        return [] if self.caller else [seat for seat in self.table.people if not self.seating.holders[seat]]

    @property
    def is_idle(self) -> bool:
        return self.is_saved and not (self.visitors or self.lock.locked() or (self._bots and not self._bots.done()))

    def is_owned_by(self, visitor: Visitor) -> bool:
        return bool(visitor.holder) and visitor.holder == self.seating.owner

    def is_managed_by(self, visitor: Visitor) -> bool:
        """Whoever set the table up may free and fill its seats, and so may the host."""
        return visitor.is_host or self.is_owned_by(visitor)

    def may_download(self, visitor: Visitor) -> bool:
        return not self.caller and may_know_all(self.table.state, self.table.seats, self.device(visitor).seats)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Whatever the block changes is saved, and then shown to everyone."""
        async with self.lock:
            await self._catch_up()
            try:
                yield
            finally:
                self.seating.has_started |= not self.free_seats
                await self._save()
                self.show()
                self._wake_bots()

    def show(self) -> None:
        for visitor in self.visitors:
            with speaking(visitor.language(self.table.game.original.language)):
                visitor.show(self._parts_for(visitor))

    def _parts_for(self, visitor: Visitor) -> SomeParts:
        parts = {"room": self._view_for(visitor), "speech": page_words(language())}
        if self.caller:
            call = call_view(self.caller, keeps_secret=not self.is_owned_by(visitor))
            drawn = (face for each in call["drawn"] for face in each.faces)
            return {**parts, "call": call, **art_of(Scene(self.table.told.game.board, **call["scene"]), drawn)}
        if not self.seating.has_started:
            return parts
        device = self.device(visitor)
        view = table_view(device, visitor.sheet)
        offered = (pick["face"] for choice in view["choices"] for pick in choice["picks"] if pick["face"])
        return {**parts, **view, **art_of(device.position.scene(view["sheet"]), offered)}

    def _view_for(self, visitor: Visitor) -> RoomView:
        table, seating, free = self.table, self.seating, self.free_seats
        game, names = table.told.game, table.told.names
        present = {each.holder for each in self.visitors if each.holder}
        return {
            "game": game.name,
            "title": game.title,
            "about": game.about,
            "started": seating.has_started,
            "owner": self.is_owned_by(visitor),
            "manages": self.is_managed_by(visitor),
            "seats": [
                {
                    "name": "" if number in seating.unnamed else names[number],
                    "bot": bool(seat.bot),
                    "rival": number in table.game.rivals,
                    "open": number in free,
                    "mine": bool(holder) and holder == visitor.holder,
                    "present": holder in present,
                }
                for number, (seat, holder) in enumerate(zip(table.seats, seating.holders, strict=True))
            ],
            "bots": offered_bots(),
            "watchers": sum(not seating.seats_of(each.holder) for each in self.visitors),
            "may_save": self.may_download(visitor),
            "rematch": self.setting.rematch,
            "is_saved": self.is_saved,
            "fault": self.fault,
        }

    async def _catch_up(self) -> None:
        """Takes up the moves that were made elsewhere meanwhile, as in the terminal."""
        table = await self._keeper.newer() if self.is_saved else None
        if table and len(table.seats) == len(self.table.seats):
            self.seat_at(table)
            self._kept_revision = table.revision

    async def _save(self) -> None:
        self.setting.call = self.caller.at if self.caller else None
        setting, revision = self.setting.to_data(), self.table.revision
        record = self.table.record() if revision != self._kept_revision else None
        if record or setting != self._kept_setting:
            self.is_saved = await self._keeper.keep(setting, record)
            if self.is_saved:
                self._kept_setting, self._kept_revision = setting, revision

    def _wake_bots(self) -> None:
        if self._bots_may_play() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def _bots_may_play(self) -> bool:
        return bool(self.seating.has_started and self.visitors and self.table.waiting_bots and not self.caller)

    async def _play_bots(self) -> None:
        while self._bots_may_play():
            table = self.table
            turn = table.bot_turn(table.waiting_bots[0])
            pause = asyncio.sleep(0 if table.state.is_simultaneous else self.services.pause)
            try:
                move, _ = await asyncio.gather(self._thought(turn), pause)
                async with self.changing():
                    self.fault = ""
                    if table is self.table:
                        table.play_for_bot(turn, move)
            except LineworkError as error:
                async with self.changing():
                    self.fault = str(error)
                return

    async def _thought(self, turn: BotTurn) -> str:
        """A bot that runs out of time plays as a quicker one would."""
        for each in (turn, replace(turn, bot=seated_bot("greedy", turn.revision, turn.seat))):
            try:
                return await self.services.workers.think(each.think, self.services.thinking_seconds)
            except TimeoutError:
                continue
        return turn.view.legal_moves()[0].text

    async def close(self) -> None:
        self.visitors.clear()
        async with self.lock:
            if self._bots:
                self._bots.cancel()


class Rooms:
    """The rooms that are in memory. An idle one makes way for another, and is read back when it is wanted."""

    def __init__(self, storage: Storage, services: Services, most: int) -> None:
        self._storage, self._services, self._most = storage, services, most
        self._open: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    def of(self, visitor: Visitor) -> Room | None:
        return self._open.get(visitor.room)

    def required_of(self, visitor: Visitor) -> Room:
        if (room := self.of(visitor)) is None:
            raise UsageError(tr("You are not at a table."))
        return room

    async def create(
        self, table: Table, seating: Seating, *, caller: bool = False, keeper: RoomKeeper | None = None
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

    async def delete_saved(self, name: str) -> None:
        """A game is not taken from under anyone who has it open."""
        async with self._opening:
            if room := self._open.get(await self._storage.room_of(name) or ""):
                if room.visitors:
                    raise UsageError(tr("Somebody is still at that table."))
                del self._open[room.id]
                await room.close()
            await self._storage.delete(name)

    def _add(self, setting: Setting, table: Table, keeper: RoomKeeper, *, is_kept: bool) -> Room:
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


class RoomRequests(Requests):
    """Requests about the room that the visitor is in. They are refused if the visitor is in none."""

    def __init__(self, rooms: Rooms, visitor: Visitor, /) -> None:
        self._room, self._visitor = rooms.required_of(visitor), visitor
