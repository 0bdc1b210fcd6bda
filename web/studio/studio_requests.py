"""What the studio keeps between requests, and how its requests are carried out."""

from collections.abc import Callable, Mapping
from functools import partial
from inspect import iscoroutinefunction
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar, cast

from linework.engine.studio.city_import import CityImport
from linework.engine.studio.document import Document
from linework.engine.studio.draft_checks import DraftChecks
from linework.engine.studio.draft_game import DraftGame
from linework.engine.studio.folder import Folder
from linework.engine.studio.folder_history import Contents, FolderChange, FolderHistory
from linework.engine.table import Table
from linework.web.lobby.lobby import Lobby
from linework.web.lobby.visitor import Requests, Visitor

T = TypeVar("T")


class OpenFile:
    """A file that is being edited, and the game in which it is being tried. Hold `lock` to read or change its text."""

    def __init__(self, document: Document) -> None:
        self.draft, self.lock = DraftGame(document), Lock()
        self.trial: Table | None = None
        self.checks = DraftChecks(document)


class Studio:
    def __init__(self, lobby: Lobby, folder: Path, usual_game: str) -> None:
        self.lobby, self.folder, self.usual_game = lobby, Folder(folder), usual_game
        self.history = FolderHistory(self.folder)
        self.is_kept = True
        """False while the folder's files would not outlast the page, which can happen only in a browser."""
        self.uploads: dict[str, bytearray] = {}
        self.city: CityImport | None = None
        self._open: dict[str, OpenFile] = {}

    def opened(self, name: str) -> OpenFile:
        if name not in self._open:
            self._open[name] = OpenFile(Document(self.folder, name))
        return self._open[name]

    def change_files(self, change: FolderChange) -> None:
        self.history.make(change)
        self._close_deleted(change.after)

    def undo_files(self, id: str) -> None:
        self._close_deleted(self.history.undo(id))

    def _close_deleted(self, contents: Contents) -> None:
        for name in (name for name, content in contents.items() if content is None):
            self._open.pop(name, None)

    async def catch_up(self) -> None:
        """Brings the folder up to date before a request. One on a disk always is."""

    async def in_folder(self, work: Callable[[], T]) -> T:
        def inside() -> T:
            with self.folder.workspace.opened():
                return work()

        return await self.lobby.workers.wait_for(inside)


class StudioRequests(Requests):
    """A request that is not `async` runs on another thread, from which only the studio's folder can be read."""

    prefix = "studio."
    is_for_host = True

    def __init__(self, studio: Studio, visitor: Visitor, /) -> None:
        self._studio, self._folder, self._visitor = studio, studio.folder, visitor

    @classmethod
    async def answer(
        cls, method: Callable[..., Any], owner: object, visitor: Visitor, message: Mapping[str, object]
    ) -> object:
        await cast(Studio, owner).catch_up()
        return await super().answer(method, owner, visitor, message)

    async def _carry_out(self, request: partial[Any]) -> object:
        return await (request() if iscoroutinefunction(request) else self._in_folder(request))

    async def _in_folder(self, work: Callable[[], T]) -> T:
        return await self._studio.in_folder(work)
