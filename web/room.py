"""A table with its visitors. Nobody is told of a change until it has been saved."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from linework.engine.core.errors import LineworkError, UsageError
from linework.engine.core.translation import speaking, tr
from linework.engine.records import Opened, Saver, open_saved
from linework.engine.records.record import Record
from linework.engine.table import BotTurn, Caller, Device, Table
from linework.engine.table.seats import is_built_in
from linework.engine.table.thinking import seated_bot
from linework.web.room_files import RoomFile, write_room
from linework.web.room_views import room_parts
from linework.web.visitor import Visitor
from linework.web.workers import Workers


@dataclass(frozen=True)
class Pace:
    thinking_seconds: float
    pause: float
    """The least time that a bot's move takes, so that people can follow it."""


class Room:
    def __init__(self, file: RoomFile, table: Table, saver: Saver, workers: Workers, pace: Pace) -> None:
        self.file, self.id, self.seating, self.workers, self.pace = file, file.id, file.seating, workers, pace
        self.visitors: list[Visitor] = []
        self.fault = ""
        """Why the bots have stopped."""
        self.is_saved = True
        self.lock = asyncio.Lock()
        self._written = file.text() if file.saved else ""
        self._bots: asyncio.Task[None] | None = None
        self.seat_at(table)
        self._keep_in(saver)

    def seat_at(self, table: Table) -> None:
        self.table = table
        self.caller = None if self.file.call is None else Caller(table.game, table.state.seed, self.file.call)
        self._devices: dict[str, Device] = {}

    def _keep_in(self, saver: Saver) -> None:
        self._saver, self._stamp = saver, _stamp_of(saver.path)
        self._saved_revision = self.table.revision if self._stamp else None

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

    def may_know_seed(self, visitor: Visitor) -> bool:
        is_solo = len(self.table.seats) == 1 and bool(self.device(visitor).seats)
        return not self.caller and (self.table.state.is_over or is_solo)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Whatever the block changes is saved, and then shown to everyone."""
        async with self.lock:
            await self._follow_file()
            try:
                yield
            finally:
                self.seating.has_started |= not self.free_seats
                await self._save()
                self.show()
                self._wake_bots()

    def show(self) -> None:
        for visitor in self.visitors:
            with speaking(visitor.language(self.table.game.program.language)):
                visitor.show(room_parts(self, visitor))

    async def _follow_file(self) -> None:
        """Takes up the moves that were made in the terminal meanwhile."""
        if self.is_saved and self._stamp and _stamp_of(self._saver.path) not in (self._stamp, None):
            try:
                opened = await self.workers.wait_for(partial(open_saved, self._saver.path))
                if opened.damage is None and opened.state.seed == self.table.state.seed:
                    self.seat_at(resumed(opened))
                    self._keep_in(Saver.resuming(opened))
            except LineworkError:
                pass  # the saver leaves that file alone, and goes on beside it
            self._stamp = _stamp_of(self._saver.path)

    async def _save(self) -> None:
        table = self.table
        self.file.call = self.caller.at if self.caller else None
        record = table.record() if table.revision != self._saved_revision else None
        if record and table.steps and self._saver.path == self.file.waiting_place:
            self._saver = Saver()
        if record or self.file.text() != self._written:
            self.is_saved = await self.workers.wait_for(partial(self._write, record))
            self._saved_revision = table.revision if self.is_saved else None

    def _write(self, record: Record | None) -> bool:
        if record and self._saver.save(record):
            return False
        self._stamp, self.file.saved = _stamp_of(self._saver.path), str(self._saver.path.absolute())
        if (text := self.file.text()) != self._written:
            try:
                write_room(self.id, text)
                if self._saver.path != self.file.waiting_place:
                    self.file.waiting_place.unlink(missing_ok=True)
            except (LineworkError, OSError):
                return False
            self._written = text
        return True

    def _wake_bots(self) -> None:
        if self._bots_may_play() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def _bots_may_play(self) -> bool:
        return bool(self.seating.has_started and self.visitors and self.table.waiting_bots and not self.caller)

    async def _play_bots(self) -> None:
        while self._bots_may_play():
            table = self.table
            turn = table.bot_turn(table.waiting_bots[0])
            pause = asyncio.sleep(0 if table.state.is_simultaneous else self.pace.pause)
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
                return await self.workers.think(each.think, self.pace.thinking_seconds)
            except TimeoutError:
                continue
        return turn.view.legal_moves()[0].text

    async def close(self) -> None:
        self.visitors.clear()
        async with self.lock:
            if self._bots:
                self._bots.cancel()


def resumed(opened: Opened) -> Table:
    if not all(is_built_in(seat.bot) for seat in opened.seats if seat.bot):
        raise UsageError(tr("This game has a bot of your own, so it goes on only in the terminal."))
    return Table.resume(opened)


def _stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
