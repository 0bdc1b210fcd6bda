"""A published site's rooms, in the browser's own database. A game is kept as its seed, its seats and its moves."""

import json
import time
from datetime import UTC, datetime
from typing import Protocol

from linework.engine.core.game.game import Game
from linework.engine.core.translation import tr
from linework.engine.errors import LineworkError, UsageError
from linework.engine.records.record import Record, Seat
from linework.engine.table import Table
from linework.engine.table.seats import shown_names
from linework.engine.table.setup import Listed
from linework.web.lobby.storage import MOST_LISTED, Json, RoomKeeper, SavedGame, Setting, Storage


class Database(Protocol):
    """page/site/database.js. What is not there is an empty text."""

    async def get(self, id: str) -> str: ...
    async def put(self, id: str, text: str) -> bool: ...
    async def delete(self, id: str) -> bool: ...
    async def all(self) -> list[str]: ...


class KeepingMenu(Protocol):
    """A menu that can describe a game as data, whose key `game` has its name, and make it again from that."""

    def games(self) -> list[Listed]: ...
    def code(self, game: Game, seed: int) -> str: ...
    def choice_of(self, game: Game) -> Json: ...
    def game_of(self, choice: Json) -> Game: ...


class BrowserStorage(Storage):
    def __init__(self, database: Database, menu: KeepingMenu) -> None:
        self._database, self._menu = database, menu

    def keeper(self, id: str) -> RoomKeeper:
        return _Entry(id, self._database, self._menu, "")

    async def open(self, id: str) -> tuple[Setting, Table, RoomKeeper] | None:
        text = await self._database.get(id)
        if not text or (setting := Setting.from_data(data := json.loads(text))) is None:
            return None
        return setting, _table(data["game"], self._menu), _Entry(id, self._database, self._menu, text)

    async def latest(self) -> list[SavedGame]:
        rooms = sorted(map(json.loads, await self._database.all()), key=lambda room: room["game"]["when"], reverse=True)
        titles = {game.name: game.title for game in self._menu.games()}
        return [
            {
                "name": room["id"],
                "title": titles.get(room["game"]["choice"]["game"], room["game"]["title"]),
                "names": shown_names([Seat(name, bot) for name, bot in room["game"]["seats"]]),
                "moves": sum(seat is not None for seat, _ in room["game"]["moves"]),
                "finished": room["game"]["finished"],
                "scores": room["game"].get("scores", []),
                "when": room["game"]["when"],
                "table": room["id"],
                "caller": room["call"] is not None,
            }
            for room in rooms[:MOST_LISTED]
        ]

    async def room_of(self, name: str) -> str | None:
        return name

    async def delete(self, name: str) -> None:
        if not await self._database.delete(name):
            raise UsageError(tr("That game could not be deleted."))


class _Entry(RoomKeeper):
    def __init__(self, id: str, database: Database, menu: KeepingMenu, text: str) -> None:
        self._id, self._database, self._menu, self._text = id, database, menu, text

    async def keep(self, setting: Json, record: Record | None) -> bool:
        game = self._game_data(record) if record else json.loads(self._text)["game"]
        text = json.dumps(setting | {"game": game})
        if is_kept := await self._database.put(self._id, text):
            self._text = text
        return is_kept

    def _game_data(self, record: Record) -> Json:
        entries = (entry for entry in record.entries if record.manual or entry.player is not None)
        return {
            "choice": self._menu.choice_of(record.game),
            "title": record.game.title,
            "seed": str(record.seed),
            "manual": record.manual,
            "seats": [(seat.name, seat.bot) for seat in record.seats],
            "moves": [(entry.player, entry.text) for entry in entries],
            "finished": record.result is not None,
            "scores": record.result.scores if record.result else (),
            "when": datetime.now(UTC).isoformat(),
        }

    async def newer(self) -> Table | None:
        """Another tab may have the same game open."""
        if (text := await self._database.get(self._id)) in ("", self._text):
            return None
        self._text = text
        return _table(json.loads(text)["game"], self._menu)


def _table(data: Json, menu: KeepingMenu) -> Table:
    game, seed = menu.game_of(data["choice"]), int(data["seed"])
    manual = data.get("manual", False)
    seats = [Seat(name, bot) for name, bot in data["seats"]]
    state = game.start(seed, manual=manual, names=[seat.name for seat in seats])
    challenge = None if manual else menu.code(game, seed)
    table = Table(state, seats, manual=manual, challenge=challenge, revision=time.time_ns() // 10**6)
    try:
        for seat, move in data["moves"]:
            table.supply(move) if seat is None else table.play(seat, move)
    except LineworkError:
        raise UsageError(tr("The rules on this site have changed, and no longer allow this game's moves.")) from None
    return table
