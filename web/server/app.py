"""The server: it serves the page's files, and carries everything else over one WebSocket, within the limits."""

import asyncio
import gc
import json
import os
import time
import webbrowser
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope
from starlette.websockets import WebSocket, WebSocketDisconnect

from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.messages import to_json
from linework.engine.table.setup import Menu
from linework.web.lobby.answers import Outgoing
from linework.web.lobby.lobby import Lobby
from linework.web.lobby.server_limits import Rate
from linework.web.lobby.visitor import Visitor
from linework.web.server.disk import Disk, host_key
from linework.web.server.guard import Guard
from linework.web.server.listening import Listener
from linework.web.server.pack_requests import PackRequests, Uploads
from linework.web.server.processes import Processes

PAGE = Path(__file__).parents[1] / "page"
UNREADABLE, AGAINST_POLICY, TRY_LATER = 1003, 1008, 1013
_MOST_PENDING = 64
_RARE_COLLECTIONS = 20_000, 10, 100
"""A full collection of garbage stops every table while it goes through all their games."""
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".wasm": "application/wasm",
}


class _Files(StaticFiles):
    """Gives each file its type from `_TYPES`. The system's table is often wrong on Windows, and browsers are strict."""

    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Content-Type"] = _TYPES.get(Path(full_path).suffix, "application/octet-stream")
        return response


def served_lobby(menu: Menu, listener: Listener) -> Lobby:
    workers = Processes()
    return Lobby(menu, Disk(workers), workers, host_key(), listener.shared)


def application(
    lobby: Lobby, names: Sequence[str] = (), routes: Sequence[BaseRoute] = (), ready: Callable[[], object] = str
) -> ASGIApp:
    """`names` are the host names to answer to. `ready` is called once requests can be answered."""

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        ready()
        yield
        await lobby.close()

    if isinstance(lobby.menu, LibraryMenu):
        lobby.add(uploads := Uploads(lobby, lobby.menu), PackRequests)
        routes = [*routes, Route("/packs", uploads.receive, methods=["POST"])]
    own = [WebSocketRoute("/socket", Sockets(lobby).serve), Mount("/", _Files(directory=PAGE, html=True))]
    return Guard(GZipMiddleware(Starlette(routes=[*routes, *own], lifespan=lifespan)), names)


def server_for(
    lobby: Lobby, listener: Listener, routes: Sequence[BaseRoute] = (), ready: Callable[[], object] = str
) -> uvicorn.Server:
    config = uvicorn.Config(
        application(lobby, listener.names, routes, ready),
        ws="websockets-sansio",
        ws_max_size=max(lobby.limits.message_bytes, lobby.limits.host_message_bytes),
        limit_concurrency=2 * lobby.limits.connections + 100,
        timeout_graceful_shutdown=2,
        log_level="error",
        proxy_headers=False,
        server_header=False,
        lifespan="on",
    )
    return uvicorn.Server(config)


def serve(
    lobby: Lobby, listener: Listener, routes: Sequence[BaseRoute] = (), ready: Callable[[], object] = str
) -> None:
    """Runs until it is interrupted."""
    gc.freeze()
    gc.set_threshold(*_RARE_COLLECTIONS)
    with suppress(KeyboardInterrupt):
        server_for(lobby, listener, routes, ready).run([listener.socket])


def serve_site(folder: Path, listener: Listener) -> None:
    """Serves a published site as a plain file host would, until it is interrupted."""
    site = Guard(Starlette(routes=[Mount("/", _Files(directory=folder, html=True))]), listener.names, adds_policy=False)
    config = uvicorn.Config(site, ws="none", log_level="error", proxy_headers=False, server_header=False)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener.socket])


def open_page(address: str) -> None:
    Thread(target=webbrowser.open, args=[address], daemon=True).start()  # some browsers return only when closed


class Sockets:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._limits, self._open = lobby, lobby.limits, 0

    async def serve(self, socket: WebSocket) -> None:
        if self._open >= self._limits.connections:
            await socket.close(TRY_LATER)
            return
        self._open += 1
        outbox = asyncio.Queue[Outgoing]()

        def post(message: Outgoing) -> None:
            if outbox.qsize() >= self._limits.waiting_messages:
                writing.cancel()
            else:
                outbox.put_nowait(message)

        visitor = Visitor(post)
        try:
            await socket.accept()
            writing = asyncio.create_task(_write(socket, outbox))
            reading = asyncio.create_task(self._read(socket, visitor))
            try:
                await asyncio.wait([writing, reading], return_when=asyncio.FIRST_COMPLETED)
            finally:
                writing.cancel()
                reading.cancel()
        finally:
            self._open -= 1
            self._lobby.leave(visitor)

    async def _read(self, socket: WebSocket, visitor: Visitor) -> None:
        rate = Rate(self._limits.messages_a_second, self._limits.burst)
        while (event := await socket.receive())["type"] == "websocket.receive":
            if not rate.allows(time.monotonic()) or len(visitor.pending) >= _MOST_PENDING:
                await _close(socket, AGAINST_POLICY, "Too many messages.")
                return
            if not visitor.is_host and len(event.get("text") or "") > self._limits.message_bytes:
                await _close(socket, AGAINST_POLICY, "That message is too long.")
                return
            try:
                request = json.loads(event.get("text") or "")
            except (ValueError, RecursionError):
                request = None
            if not isinstance(request, dict):
                await _close(socket, UNREADABLE, "A message is a JSON object.")
                return
            self._lobby.receive(visitor, request)


async def _write(socket: WebSocket, outbox: asyncio.Queue[Outgoing]) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
        while True:
            await socket.send_text(to_json(await outbox.get()))


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(code, reason)
