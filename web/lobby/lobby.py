"""Answers a page's requests, whether they come over a WebSocket or inside a browser's worker.

A request is `{"type": ..., "id": ...}` with its fields. Its reply repeats the `id`, with an `answer` or an `error`.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from secrets import compare_digest
from typing import TYPE_CHECKING, Any, TypedDict, cast

from linework.engine.core.game.game import Game
from linework.engine.core.translation import languages, speaking, tr
from linework.engine.errors import IllegalMoveError, InvalidMoveError, LineworkError, UsageError
from linework.engine.table import StaleError
from linework.engine.table.messages import MalformedError, read, requests_of
from linework.engine.table.setup import Listed, ListedWay, Menu, Offer, Setup, Way, offer_of, starting_picture
from linework.engine.table.tellings import as_spoken
from linework.web.lobby import art
from linework.web.lobby.answers import Admission, Download, Outgoing, Reason, download_of
from linework.web.lobby.jobs import Workers
from linework.web.lobby.room import Rooms, Services
from linework.web.lobby.seat_requests import PlannedSeat, SeatRequests, admit_host, planned
from linework.web.lobby.server_limits import Limits, Rate
from linework.web.lobby.storage import NoKeeper, SavedGame, Seating, Storage, digest, new_token
from linework.web.lobby.table_requests import CallerRequests, TableRequests
from linework.web.lobby.visitor import Requests, Visitor

if TYPE_CHECKING:
    from linework.engine.rulebook.model import Rulebook

_GUEST_TABLES_AT_ONCE = 20
_REASONS: dict[type, Reason] = {StaleError: "stale", IllegalMoveError: "illegal", InvalidMoveError: "invalid"}


class Lobby:
    """A visitor who shows the `key` is the host. A published site has no key, and there every visitor is the host.

    `addresses` are those at which other devices reach the server.
    """

    def __init__(
        self,
        menu: Menu,
        storage: Storage,
        workers: Workers,
        key: str = "",
        addresses: Sequence[str] = (),
        limits: Limits = Limits(),  # noqa: B008 (it is frozen)
        pause: float = 0.5,
    ) -> None:
        self.menu, self.storage, self.workers = menu, storage, workers
        self.key, self.addresses, self.limits = key, addresses, limits
        self.rooms = Rooms(storage, Services(workers, limits.thinking_seconds, pause), limits.tables)
        self._guest_tables = Rate(limits.guest_tables_an_hour / 3600, _GUEST_TABLES_AT_ONCE)
        self.handlers: dict[str, Callable[..., Any]] = {}
        self.add(self, GuestRequests, HostRequests)
        self.add(self.rooms, SeatRequests, TableRequests, CallerRequests)

    def add(self, owner: object, *groups: type[Requests]) -> None:
        """From now on the lobby answers these groups of requests. `owner` is passed to their constructors."""
        for group in groups:
            for name, method in requests_of(group).items():
                self.handlers[group.prefix + name] = partial(group.answer, method, owner)

    def receive(self, visitor: Visitor, request: Mapping[str, object]) -> None:
        """Returns at once. A request is carried through even if its page goes away."""
        if request.get("type") == "ping":
            visitor.post({"type": "pong"})
            return
        task = asyncio.ensure_future(self._reply(visitor, request))
        visitor.pending.add(task)
        task.add_done_callback(visitor.pending.discard)

    async def _reply(self, visitor: Visitor, request: Mapping[str, object]) -> None:
        given, room = request.get("id"), self.rooms.of(visitor)
        number = given if type(given) is int else None
        reply: Outgoing
        with speaking(visitor.language(room.table.game.original.language if room else "")):
            try:
                if (handler := self.handlers.get(read(str, request.get("type"), "type"))) is None:
                    raise MalformedError("There is no such request.")
                reply = {"id": number, "answer": await handler(visitor, request)}
            except LineworkError as error:
                reply = {"id": number, "error": str(error), "reason": _REASONS.get(type(error), "request")}
            except TimeoutError:
                reply = {"id": number, "error": tr("That took too long."), "reason": "failed"}
            except Exception:
                logging.getLogger("linework").exception("A request failed. The games are safe.")
                reply = {"id": number, "error": tr("Something went wrong. Your game is safe."), "reason": "failed"}
        visitor.post(reply)

    def leave(self, visitor: Visitor) -> None:
        visitor.has_left = True
        self.rooms.leave(visitor)

    async def close(self) -> None:
        await self.rooms.close()
        self.workers.close()

    async def open_table(
        self, game: Game, plan: Sequence[PlannedSeat], seed: int | None = None, way: Way = "screen"
    ) -> Admission:
        token = new_token()
        seats, seating = planned(game, plan, digest(token))
        if way == "caller":  # everyone plays on paper, so no browser holds a seat
            seating = Seating(seating.owner, [""] * game.players)
        room = await self.rooms.create(self.menu.start(game, seats, way, seed), seating, caller=way == "caller")
        return {"table": room.id, "token": token}

    def check_may_add_table(self, visitor: Visitor) -> None:
        if not (visitor.is_host or self._guest_tables.allows(time.monotonic())):
            raise UsageError(tr("Too many tables have been started. Try again later."))


class Greeting(art.Speech):
    """`served` is false on a published site, where no other device can join a table."""

    host: bool
    served: bool
    studio: bool
    addresses: Sequence[str]
    languages: Sequence[str]


class ChallengeView(TypedDict):
    offer: Offer
    title: str
    picture: str


class _LobbyRequests(Requests):
    def __init__(self, lobby: Lobby, visitor: Visitor, /) -> None:
        self._lobby, self._visitor = lobby, visitor
        self._menu, self._rooms, self._workers = lobby.menu, lobby.rooms, lobby.workers

    async def _game(self, choice: Setup | None) -> Game:
        """The game that the host is choosing, or else the one at the visitor's table."""
        if choice is None:
            return self._rooms.required_of(self._visitor).table.told.game
        self._visitor.check_is_host()
        return await self._workers.wait_for(partial(self._menu.load, choice))


class GuestRequests(_LobbyRequests):
    """Any visitor may make these requests, but only the host may name a `choice` in them."""

    async def hello(self, key: str = "", language: str = "", preferred: Sequence[str] = ()) -> Greeting:
        lobby, visitor = self._lobby, self._visitor
        visitor.is_host = not lobby.key or compare_digest(digest(key), digest(lobby.key))
        visitor.asked_language = language if language in languages() else ""
        visitor.preferred_languages = tuple(preferred[:10])
        return {
            "host": visitor.is_host,
            "served": bool(lobby.key),
            "studio": visitor.is_host and any(name.startswith("studio.") for name in lobby.handlers),
            "addresses": lobby.addresses if visitor.is_host else [],
            "languages": languages(),
            **art.page_words(visitor.language()),
        }

    async def challenge(self, code: str, source: str = "") -> ChallengeView:
        """Describes the game of a challenge code.

        `source` is the table that the code came from, which a guest must give. On a site, it is the shared game.
        """
        game = as_spoken((await self._challenged(code, source))[0])
        return {"offer": offer_of(game, Setup()), "title": game.title, "picture": starting_picture(game)}

    async def take_challenge(self, code: str, seats: Sequence[PlannedSeat], source: str = "") -> Admission:
        game, seed = await self._challenged(code, source)
        self._lobby.check_may_add_table(self._visitor)
        return await self._lobby.open_table(game, seats, seed)

    async def join(self, table: str, token: str = "") -> None:
        """From now on, the visitor is sent the parts of this room whenever they change."""
        visitor, room = self._visitor, await self._rooms.find(table)
        async with room.changing():
            self._rooms.leave(visitor)
            holder = digest(token) if room.seating.knows(digest(token)) else ""
            # Watchers must not be able to crowd the players out.
            alike = [each for each in room.visitors if each.holder == holder]
            if len(alike) >= self._lobby.limits.watchers_at_a_table:
                raise UsageError(tr("This table has all the watchers that it can take."))
            if not visitor.has_left:
                visitor.room, visitor.holder, visitor.sheet, visitor.shown = room.id, holder, None, {}
                room.visitors.append(visitor)

    async def leave(self) -> None:
        self._rooms.leave(self._visitor)

    async def rematch(self) -> str:
        """Gives the id of a new table, at which the same browsers hold the same seats."""
        room = self._rooms.required_of(self._visitor)
        async with room.changing():
            if not (room.table.state.is_over and room.seating.knows(self._visitor.holder)):
                raise UsageError(tr("That is for the players, when the game is over."))
            if not room.setting.rematch:
                self._lobby.check_may_add_table(self._visitor)
                seating = Seating(room.seating.owner, list(room.seating.holders))
                table = self._menu.rematch(room.table)
                room.setting.rematch = (await self._rooms.create(table, seating)).id
        return room.setting.rematch

    async def rulebook(self, choice: Setup | None = None) -> "Rulebook":
        work = partial(self._menu.rulebook, await self._game(choice))
        with self._visitor.being_helped():
            return cast("Rulebook", await self._workers.wait_for(work))

    async def sheets(self, paper: str, choice: Setup | None = None) -> Download:
        work = partial(self._menu.sheets, await self._game(choice), paper)
        with self._visitor.being_helped():
            return download_of("sheets.pdf", "application/pdf", await self._workers.wait_for(work))

    async def shared_name(self) -> str:
        """The name by which a link brought the game at the table, or nothing."""
        return self._menu.shared_name(await self._game(None))

    async def qr(self, link: str) -> list[str]:
        """Each row of the link's QR code, with 1 for a dark square. It is only for a visitor who is at a table."""
        self._rooms.required_of(self._visitor)
        return art.qr_rows(link)

    async def _challenged(self, code: str, source: str) -> tuple[Game, int]:
        if source and self._lobby.key:
            try:
                table = (await self._rooms.find(source)).table
                if table.challenge and compare_digest(digest(code), digest(table.challenge)):
                    return table.game, table.state.seed
            except UsageError:
                if not self._visitor.is_host:  # the host needs only the code
                    raise
        self._visitor.check_is_host()
        return await self._workers.wait_for(partial(self._menu.shared_challenge, source, code))


class HostRequests(_LobbyRequests):
    is_for_host = True

    async def menu(self) -> list[Listed]:
        return self._menu.games()

    async def offer(self, choice: Setup) -> Offer:
        return await self._workers.wait_for(partial(self._menu.offer, choice))

    async def picture(self, choice: Setup) -> str:
        return await self._workers.wait_for(partial(self._menu.picture, choice))

    async def ways(self, choice: Setup) -> list[ListedWay]:
        return await self._workers.wait_for(partial(self._menu.ways, choice))

    async def create(self, choice: Setup, seats: Sequence[PlannedSeat] = ()) -> Admission:
        return await self._lobby.open_table(await self._game(choice), seats, way=choice.way)

    async def has_guide(self, choice: Setup) -> bool:
        return await self._workers.wait_for(partial(self._menu.guided, choice)) is not None

    async def start_guide(self, choice: Setup) -> Admission:
        table, token = await self._workers.wait_for(partial(self._menu.start_guide, choice)), new_token()
        seating = Seating(digest(token), ["" if seat.bot else digest(token) for seat in table.seats])
        return {"table": (await self._rooms.create(table, seating, keeper=NoKeeper())).id, "token": token}

    async def saved(self) -> list[SavedGame]:
        return await self._lobby.storage.latest()

    async def delete(self, saved: str) -> None:
        """Deletes a saved game for good, and its table with it."""
        await self._rooms.delete_saved(saved)

    async def resume(self, saved: str, token: str = "") -> Admission:
        room = await self._rooms.of_saved(saved)
        async with room.changing():
            return admit_host(room, token, is_only_device=not self._lobby.key)


LOBBY_REQUESTS = (GuestRequests, HostRequests, SeatRequests, TableRequests, CallerRequests)
