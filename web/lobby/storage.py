"""What is stored of a room, so that it outlives a server or a page, and the interface of the places that store it.

A browser proves that it holds a seat by showing a token. Only the digest of the token is stored.
"""

import secrets
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from typing import Any, TypedDict

from linework.engine.records.record import Record
from linework.engine.table import Table

Json = dict[str, Any]
FORMAT = 1
MOST_LISTED = 20
_LETTERS, _ID_LENGTH = "abcdefghijkmnpqrstuvwxyz23456789", 16


def new_token() -> str:
    return secrets.token_urlsafe(18)


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Seating:
    owner: str
    """The holder who set the table up. It is empty for a game from the terminal, until the host opens it."""
    holders: list[str]
    """For each seat. A bot's is empty, and so is a free one's."""
    unnamed: list[int] = field(default_factory=list)
    """The seats that are waiting for a friend to type a name."""
    has_started: bool = False

    def seats_of(self, holder: str) -> list[int]:
        return [seat for seat, each in enumerate(self.holders) if holder and each == holder]

    def knows(self, holder: str) -> bool:
        return bool(holder) and holder in (self.owner, *self.holders)


@dataclass
class Setting:
    """What a room has beside its game."""

    id: str
    seating: Seating
    call: int | None = None
    """How far the cards have been called, if this is a caller's room."""
    rematch: str = ""
    """The room to which the players have gone on."""

    def to_data(self) -> Json:
        return {"format": FORMAT, **asdict(self)}

    @staticmethod
    def from_data(data: Any) -> "Setting | None":
        try:
            if data["format"] == FORMAT:
                return Setting(data["id"], Seating(**data["seating"]), data["call"], data["rematch"])
        except (LookupError, TypeError):
            pass
        return None


def new_id() -> str:
    """Whoever knows it can watch the table, or take a free seat."""
    return "".join(secrets.choice(_LETTERS) for _ in range(_ID_LENGTH))


def is_id(text: str) -> bool:
    return len(text) == _ID_LENGTH and set(text) <= set(_LETTERS)


class SavedGame(TypedDict):
    """A game that the host may go on with. `table` is the id of its room, if it has one yet.

    `scores` are the final ones, by seat. An unfinished game has none, since they may be secret.
    """

    name: str
    title: str
    names: list[str]
    moves: int
    finished: bool
    scores: list[int]
    when: str
    table: str | None
    caller: bool


class RoomKeeper(ABC):
    """Keeps one room."""

    @abstractmethod
    async def keep(self, setting: Json, record: Record | None) -> bool:
        """False if it failed. Without a record, the game is as it was."""

    @abstractmethod
    async def newer(self) -> Table | None:
        """The game, if it has been played on elsewhere since it was last kept."""


class NoKeeper(RoomKeeper):
    """For a room that leaves nothing behind, as a guided first game does."""

    async def keep(self, setting: Json, record: Record | None) -> bool:
        return True

    async def newer(self) -> Table | None:
        return None


class Storage(ABC):
    @abstractmethod
    def keeper(self, id: str) -> RoomKeeper:
        """For a new room."""

    @abstractmethod
    async def open(self, id: str) -> tuple[Setting, Table, RoomKeeper] | None:
        """Raises UsageError if the room is there, but cannot go on."""

    @abstractmethod
    async def latest(self) -> list[SavedGame]:
        """The games to go on with, the newest first."""

    @abstractmethod
    async def room_of(self, name: str) -> str | None:
        """The id of the room for a game that `latest` has listed."""

    @abstractmethod
    async def delete(self, name: str) -> None:
        """Deletes a game that `latest` has listed, with its room. Raises UsageError if that fails."""
