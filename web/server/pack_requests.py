"""Installs a pack whose zip the host has dropped on the page.

A zip is too long for the socket, whose limit on a message holds for guests too. So the page first posts it, and then
asks over the socket for that upload to be installed.
"""

from functools import partial
from hashlib import sha256
from secrets import compare_digest
from typing import TypedDict

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response

from linework.engine.core.translation import language, speaking, tr
from linework.engine.errors import UsageError
from linework.engine.files.archive import brief_scratch_copies, folder_files, scratch_copy, unzip
from linework.engine.files.limits import PACK_BYTES
from linework.engine.files.text import printable
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.setup import Setup
from linework.web.lobby.lobby import Lobby
from linework.web.lobby.storage import digest
from linework.web.lobby.visitor import Requests, Visitor

_SECONDS_TO_CHECK = 300
_UPLOADS_KEPT = 4


class Playable(TypedDict):
    title: str
    setup: Setup


class Installation(TypedDict):
    """With an `objection`, nothing has changed, and the pack is installed only if it is told to `replace`."""

    name: str
    version: str
    objection: str
    playable: list[Playable]


class Uploads:
    """The last few zips that the host has posted, by their hashes."""

    def __init__(self, lobby: Lobby, menu: LibraryMenu) -> None:
        self.lobby, self.menu = lobby, menu
        self.zips: dict[str, bytes] = {}

    async def receive(self, request: Request) -> Response:
        """It stops reading just past the limit, and installing then says that the zip is too large."""
        if not compare_digest(digest(request.headers.get("authorization", "")), digest(f"Bearer {self.lobby.key}")):
            return PlainTextResponse("Only the person who started Linework can do that.", 403)
        content = bytearray()
        try:
            async for chunk in request.stream():
                content += chunk
                if len(content) > PACK_BYTES:
                    break
        except ClientDisconnect:
            return Response(status_code=400)
        upload = sha256(content).hexdigest()
        self.zips = dict(list(self.zips.items())[1 - _UPLOADS_KEPT :]) | {upload: bytes(content)}
        return PlainTextResponse(upload)


class PackRequests(Requests):
    prefix = "pack."
    is_for_host = True

    def __init__(self, uploads: Uploads, visitor: Visitor, /) -> None:
        self._uploads, self._visitor = uploads, visitor

    async def install(self, upload: str, name: str, replace: bool = False) -> Installation:
        """`upload` is the answer to the post, and `name` is what messages call the file."""
        if (content := self._uploads.zips.get(upload)) is None:
            raise UsageError(tr("The file did not arrive. Drop it again."))
        menu, workers = self._uploads.menu, self._uploads.lobby.workers
        with self._visitor.being_helped():
            work = partial(_install, content, printable(name[:80]), replace, language())
            done = await workers.think(work, _SECONDS_TO_CHECK)
            if not done["objection"]:
                await workers.wait_for(menu.read_again)
                setups = await workers.wait_for(partial(menu.setups_of_pack, done["name"]))
                done["playable"] = [{"title": listed.title, "setup": setup} for listed, setup in setups]
        return done


def _install(content: bytes, name: str, replace: bool, spoken: str) -> Installation:
    from linework.engine.checks.validation import validate
    from linework.engine.packs import store
    from linework.engine.packs.origin import Origin
    from linework.engine.packs.pack import check_pack, open_pack

    files, objection = unzip(content, name), ""
    with brief_scratch_copies():  # a worker is ended without the chance to tidy up
        pack = open_pack(folder := scratch_copy(files, name))
        try:
            with speaking(spoken):
                is_there = store.already_there(pack, folder_files(folder), Origin(), replace)
            if not is_there:
                store.install(check_pack(folder, validate), replace)
        except store.ReplacementError as error:
            objection = error.reasons
    return {"name": pack.name, "version": pack.version, "objection": objection, "playable": []}
