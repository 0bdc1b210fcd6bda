"""Puts a published studio together."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from linework.engine.studio.usual_game import usual_game
from linework.web.lobby.jobs import Workers
from linework.web.lobby.lobby import Lobby
from linework.web.lobby.visitor import Visitor
from linework.web.site.browser_storage import BrowserStorage, Database
from linework.web.site.studio.shared_menu import SharedMenu
from linework.web.site.studio.site_requests import SITE_REQUESTS, BrowserStudio
from linework.web.studio import STUDIO_REQUESTS


def studio_lobby(
    packs: Mapping[str, str], fetch: Callable[[str], bytes], rooms: Database, files: Database, workers: Workers
) -> Lobby:
    os.environ.setdefault("LINEWORK_HOME", mkdtemp())
    menu = SharedMenu(packs, fetch)
    lobby = Lobby(menu, BrowserStorage(rooms, menu), workers)
    lobby.add(BrowserStudio(lobby, menu, Path(mkdtemp()), files), *STUDIO_REQUESTS, *SITE_REQUESTS)
    return lobby


class MemoryDatabase:
    """Stands in for the browser's database where there is no browser."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    async def get(self, id: str) -> str:
        return self.entries.get(id, "")

    async def put(self, id: str, text: str) -> bool:
        self.entries[id] = text
        return True

    async def delete(self, id: str) -> bool:
        self.entries.pop(id, None)
        return True

    async def all(self) -> list[str]:
        return list(self.entries.values())


async def rehearse() -> None:
    """Makes the requests of a first visit, so that Python imports all that they need."""
    lobby = studio_lobby({}, str.encode, MemoryDatabase(), MemoryDatabase(), Workers())
    visitor = Visitor(lambda message: None)

    async def ask(type: str, **fields: object) -> Any:
        return await lobby.handlers[type](visitor, fields)

    await ask("hello")
    for how in ("variant", "copy"):
        file = await ask("studio.create", how=how, title=how, game=usual_game())
        for request in ("look", "inspect", "rules"):
            await ask(f"studio.{request}", file=file)
        await ask("join", **await ask("studio.try_out", file=file))
    link = await ask("studio.link", file=file, author="", licence="")
    await ask("create", choice={"game": link.rpartition("/")[2]})
    await lobby.close()
