"""The requests that only a published studio answers: links, printing, and taking work out and in."""

import asyncio
from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeVar

from linework.engine.core.game.game import Game
from linework.engine.errors import UsageError
from linework.engine.packs.links import is_shared, link_to_pack
from linework.engine.studio.remixing import remix
from linework.engine.studio.sharing import pack_of
from linework.engine.studio.usual_game import usual_game
from linework.engine.table.setup import Setup
from linework.web.lobby.answers import Download, download_of
from linework.web.lobby.lobby import Lobby
from linework.web.site.browser_storage import Database
from linework.web.site.studio.browser_folder import BrowserFolder
from linework.web.site.studio.shared_menu import SharedMenu
from linework.web.site.studio.work_files import bring_in, work_zip
from linework.web.studio.draft_requests import DraftRequests, rulebook_pages
from linework.web.studio.folder_requests import checked_title
from linework.web.studio.studio_requests import Studio, StudioRequests

T = TypeVar("T")


class BrowserStudio(Studio):
    def __init__(self, lobby: Lobby, menu: SharedMenu, folder: Path, database: Database) -> None:
        super().__init__(lobby, folder, usual_game())
        self.menu, self.kept = menu, BrowserFolder(self.folder, database)
        self.turn = asyncio.Lock()

    async def catch_up(self) -> None:
        async with self.turn:
            await self.kept.fetch()

    async def in_folder(self, work: Callable[[], T]) -> T:
        async with self.turn:
            try:
                return await super().in_folder(work)
            finally:
                self.is_kept = await self.kept.keep()


class SiteFolderRequests(StudioRequests):
    _studio: BrowserStudio

    def remix(self, shared: str, title: str) -> str:
        """Copies a game that a link has brought into the folder, and gives the name of the new file."""
        if not is_shared(shared):
            raise UsageError("That is not a shared game.")
        menu = self._studio.menu
        definition = menu.definition(Setup(shared))
        of_map = definition.rule_sources[-1].path != menu.file_of(shared)
        return remix(self._folder, definition, checked_title(title), of_map=of_map)

    def download_work(self) -> Download:
        return download_of("linework-studio.zip", "application/zip", work_zip(self._folder))

    def bring_in(self, name: str, base64: str) -> list[str]:
        """Adds a file, a pack or a zip of work to the folder, and gives the names of the files that it has there."""
        return bring_in(self._folder, name, b64decode(base64))

    async def sheet_pages(self, paper: str, choice: Setup | None = None) -> list[str]:
        """Each page as SVG, for the browser to print. Without a choice, they are of the game at the table."""
        lobby = self._studio.lobby
        game = lobby.menu.load(choice) if choice else lobby.rooms.required_of(self._visitor).table.told.game
        return _pages(game, "sheets", paper)


class SiteDraftRequests(DraftRequests):
    def link(self, author: str, licence: str) -> str:
        """The part from `#` on of a link that carries the draft."""
        definition = self._draft.game(self._setup).definition
        return link_to_pack(pack_of(self._document, definition, author, licence, with_checks=False)[1])

    def pages(self, what: Literal["sheets", "rules"], paper: str) -> list[str]:
        """Each page as SVG, for the browser to print."""
        return _pages(self._draft.game(self._setup), what, paper)


def _pages(game: Game, what: str, paper: str) -> list[str]:
    """A site has no writer of PDFs, but the browser has one."""
    from linework.engine.pictures import sheet_pages
    from linework.engine.pictures.svg import svg_of

    return list(map(svg_of, sheet_pages(game, paper=paper) if what == "sheets" else rulebook_pages(game, paper)))


SITE_REQUESTS = (SiteFolderRequests, SiteDraftRequests)
