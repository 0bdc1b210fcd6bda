"""Threads for files and processes for thinking, so that neither holds up a table."""

import asyncio
import io
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from linework.engine.core.errors import LineworkError
from linework.engine.core.game.game import Game
from linework.web.workers import Workers

T = TypeVar("T")
_FEWEST, _MOST = 4, 8
_GAMES_KEPT = 16
_SECONDS_TO_START = 60


class Processes(Workers):
    """They are started as they are needed, and run at a low priority."""

    def __init__(self) -> None:
        count = min(max(os.cpu_count() or 1, _FEWEST), _MOST)
        self._places, self._threads = asyncio.Semaphore(count), ThreadPoolExecutor(count)
        self._idle: list[_Process] = []
        self._all: set[_Process] = set()

    async def wait_for(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    async def think(self, work: Callable[[], T], seconds: float) -> T:
        try:
            _Process().packed(work)
        except (AttributeError, TypeError, pickle.PicklingError):
            return await self.wait_for(work)
        async with self._places:
            process = self._idle.pop() if self._idle else _Process()
            self._all.add(process)
            try:
                job = process.packed(work)
                failure, result = await asyncio.get_running_loop().run_in_executor(
                    self._threads, process.run, job, seconds
                )
            except BaseException:
                self._all.discard(process)
                process.end()
                raise
            self._idle.append(process)
        if failure:
            raise LineworkError(failure)
        done: T = result
        return done

    def close(self) -> None:
        for process in self._all:
            process.end()
        self._threads.shutdown(wait=False)


class _Process:
    """It keeps the games that it has been sent, since loading one takes longer than most jobs."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = context.Pipe()
        self._process = context.Process(target=_work, args=[self._far_end], daemon=True)
        self._games: list[Game] = []

    def packed(self, work: object) -> tuple[int, list[bytes], bytes]:
        """How many of its games to keep, the games to add, and the job, which names them by number."""
        if len(self._games) > _GAMES_KEPT:
            self._games = []
        games, kept, file = self._games, len(self._games), io.BytesIO()

        class Packer(pickle.Pickler):
            def persistent_id(self, thing: object) -> int | None:
                if not isinstance(thing, Game):
                    return None
                if thing not in games:
                    games.append(thing)
                return games.index(thing)

        Packer(file).dump(work)
        return kept, [pickle.dumps(game) for game in games[kept:]], file.getvalue()

    def run(self, job: object, seconds: float) -> Any:
        try:
            if self._process.pid is None:
                self._process.start()
                self._far_end.close()
            self._pipe.send(job)
            for patience in (_SECONDS_TO_START, seconds):
                if not self._pipe.poll(patience):
                    raise TimeoutError
                outcome = self._pipe.recv()
        except (EOFError, OSError):
            raise TimeoutError from None
        return outcome

    def end(self) -> None:
        if self._process.pid is not None:
            self._process.kill()


def _work(pipe: Connection) -> None:
    """Says when it has unpacked a job, and then how the job came out. It ends when the server does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    games: list[Game] = []

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, number: int) -> Game:
            return games[number]

    with suppress(EOFError, OSError):
        while True:
            kept, new, job = pipe.recv()
            games[kept:] = map(pickle.loads, new)
            work = Unpacker(io.BytesIO(job)).load()
            pipe.send(None)
            try:
                pipe.send(("", work()))
            except LineworkError as error:
                pipe.send((str(error), None))
