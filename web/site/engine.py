"""What page/site/worker.js calls: the lobby for the page that owns the worker, and the jobs of its thinker."""

import json
import pickle
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol, TypeVar

from linework.engine.core.translation import tr
from linework.engine.errors import LineworkError, UsageError
from linework.engine.table.messages import to_json
from linework.web.lobby.jobs import Workers, outcome_of, result_of
from linework.web.lobby.lobby import Lobby
from linework.web.lobby.visitor import Visitor
from linework.web.site.browser_storage import BrowserStorage, Database
from linework.web.site.site_menu import SiteMenu

T = TypeVar("T")
_LONG_JOB_SECONDS = 100
_recent_jobs = deque[object](maxlen=8)  # keeps their games loaded


class Browser(Protocol):
    """What the worker lends. Bytes come as JavaScript's arrays, and a failure as nothing."""

    rooms: Database
    files: Database

    def post(self, page: int, text: str) -> None: ...
    def fetch(self, path: str) -> Any: ...
    def has_thinker(self) -> bool: ...
    async def started_thinker(self) -> bool: ...
    async def think(self, job: bytes, seconds: float) -> Any: ...


class _Thinker(Workers):
    """A second worker, so that the page is answered while a bot thinks. Until it has started, short jobs run here."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def think(self, work: Callable[[], T], seconds: float) -> T:
        browser = self._browser
        if not (browser.has_thinker() or (seconds > _LONG_JOB_SECONDS and await browser.started_thinker())):
            return work()
        if not (outcome := await browser.think(pickle.dumps(work), seconds)):
            raise TimeoutError
        result: T = result_of(pickle.loads(outcome.to_bytes()))
        return result


def start(browser: Browser, manifest: str) -> Callable[[int, str], None]:
    """Returns what takes a request, with the number of its page. A studio's page has another in a frame."""

    def fetch(path: str) -> bytes:
        if not (content := browser.fetch(path)):
            raise LineworkError(tr("A part of this site could not be fetched. Check the connection, and reload."))
        return bytes(content.to_bytes())

    site, visitors = json.loads(manifest), dict[int, Visitor]()
    if site["studio"]:
        from linework.web.site.studio.start import studio_lobby

        lobby = studio_lobby(site["studio"]["packs"], fetch, browser.rooms, browser.files, _Thinker(browser))
        lobby.handlers = {name: partial(_answer, handler) for name, handler in lobby.handlers.items()}
    else:
        menu = SiteMenu(site["games"], fetch)
        lobby = Lobby(menu, BrowserStorage(browser.rooms, menu), _Thinker(browser))

    def receive(page: int, text: str) -> None:
        """An empty text says that the page has gone."""
        if page not in visitors:
            visitors[page] = Visitor(lambda message: browser.post(page, to_json(message)))
        lobby.receive(visitors[page], json.loads(text)) if text else lobby.leave(visitors.pop(page))

    return receive


def think(job: Any) -> bytes:
    def work() -> object:
        with _within_the_browser():
            _recent_jobs.append(loaded := pickle.loads(job.to_bytes()))
            return loaded()

    return pickle.dumps(outcome_of(work))


async def rehearse(manifest: str) -> None:
    """Uses what a first visit will, so that its bytecode can come with the site."""
    if json.loads(manifest)["studio"]:
        from linework.web.site.studio.start import rehearse

        await rehearse()


async def _answer(handler: Callable[..., Awaitable[object]], *given: object) -> object:
    with _within_the_browser():
        return await handler(*given)


@contextmanager
def _within_the_browser() -> Iterator[None]:
    """A site lacks the compiled libraries, such as numpy. Whatever imports one is explained to the visitor."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise UsageError(
            f"That needs {error.name}, which this site does not have. Download your work, install Linework on your "
            "computer, and do it there, in “linework studio”. You can then open the result here."
        ) from None
