"""The server: the page's files, and one WebSocket for everything else."""

import gc
import mimetypes
import webbrowser
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from linework.web.disk import Disk, host_key
from linework.web.guard import Guard
from linework.web.listening import Listener
from linework.web.lobby import Lobby
from linework.web.menu import Menu
from linework.web.processes import Processes
from linework.web.sockets import Sockets

PAGE = Path(__file__).with_name("page")
_RARE_COLLECTIONS = 20_000, 10, 100
"""A full collection of garbage stops every table while it goes through all their games."""


def served_lobby(menu: Menu, listener: Listener) -> Lobby:
    workers = Processes()
    return Lobby(menu, Disk(workers), workers, host_key(), listener.shared)


def application(
    lobby: Lobby, names: Sequence[str] = (), routes: Sequence[BaseRoute] = (), ready: Callable[[], object] = str
) -> ASGIApp:
    """`names` are the host names to answer to. `ready` is called once requests can be answered."""
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)  # the Windows registry often has them wrong

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        ready()
        yield
        await lobby.close()

    own = [WebSocketRoute("/socket", Sockets(lobby).serve), Mount("/", StaticFiles(directory=PAGE, html=True))]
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


def open_page(address: str) -> None:
    Thread(target=webbrowser.open, args=[address], daemon=True).start()  # some browsers return only when closed
