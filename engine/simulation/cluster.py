"""Plays batches on a Dask cluster, which plays a lost worker's batches again on another.

The workers have none of the user's files, so each batch carries a parcel with the definitions, what the bots
have practised, and the code of the user's bots.
"""

import ast
import pickle
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from importlib import invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

import linework
from linework.engine.bots.user_bots import module_of
from linework.engine.errors import LineworkError, UsageError
from linework.engine.simulation.batches import Batch, play_batch
from linework.engine.simulation.plan import Plan
from linework.engine.simulation.workers import Awaited, BatchRunner, WorkersLostError, learn_from, practices_of

CONNECT_SECONDS = 10.0
IDLE_SECONDS = 60.0
"""How long a cluster may be without any worker."""
_LOOK_SECONDS = 1.0
_BotFiles = tuple[str, dict[str, bytes]]
"""A bot's own file, or nothing if it is imported by name; and all the files that it needs, by relative path."""

_opened = threading.local()
_installing = threading.Lock()
_installed = ExitStack()
"""Closing it removes the bots' files from this worker, and forgets their modules."""


class Cluster(BatchRunner):
    batch_seconds = 1.0

    def __init__(self, plan: Plan, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError("A cluster needs Dask. Install it with: pip install distributed") from None
        # Every batch carries the plan, so that a worker which joins late needs nothing else.
        self._parcel = pack(plan)
        client: Any = distributed.Client
        wrong = UsageError(f"'{address}' is not the address of a scheduler. Write it as tcp://HOST:PORT.")
        if not address.rpartition(":")[2].isdecimal() and not address.startswith("inproc://"):
            raise wrong
        try:
            self._client = client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (ValueError, TypeError):
            raise wrong from None
        except OSError:
            raise LineworkError(f"No Dask scheduler answers at {address}. Check that it is running.") from None
        self._looked = self._had_workers = monotonic()
        self.count = max(len(self._client.nthreads()), 1)

    def submit(self, numbers: range) -> Awaited:
        try:
            future = self._client.submit(_play, self._parcel, numbers.start, numbers.stop, pure=False)
        except Exception as error:
            raise _lost(error) from error
        return lambda: self._wait_for(future)

    def _wait_for(self, future: Any) -> Batch:
        while True:
            try:
                self._count_workers()
                batch: Batch = future.result(timeout=_LOOK_SECONDS)
            except TimeoutError:
                continue
            except (Exception, CancelledError) as error:
                raise _lost(error) from error
            return batch

    def _count_workers(self) -> None:
        if monotonic() - self._looked < _LOOK_SECONDS:
            return
        self._looked = monotonic()
        if workers := len(self._client.nthreads()):
            self.count, self._had_workers = workers, self._looked
        elif self._looked - self._had_workers > IDLE_SECONDS:
            raise LineworkError(f"The cluster has had no worker for {IDLE_SECONDS:.0f} seconds.")

    def close(self) -> None:
        self._client.close()


def _lost(error: BaseException) -> WorkersLostError:
    if isinstance(error, LineworkError):
        return WorkersLostError(str(error))
    cause = f"{type(error).__name__}: {error}".strip().partition("\n")[0]
    return WorkersLostError(f"The cluster could not go on ({cause}). Check that it runs, with Linework on each worker.")


def _play(parcel: bytes, start: int, stop: int) -> Batch:
    return play_batch(_unpack(parcel), range(start, stop))


def pack(plan: Plan) -> bytes:
    code = {spec: found for spec in plan.users_bots if (found := _code_of(spec))}
    return pickle.dumps(
        (linework.__version__, pickle.dumps((plan, practices_of(plan))), pickle.dumps(code) if code else b"")
    )


def _unpack(parcel: bytes) -> Plan:
    """Each thread of a worker compiles the rules once, and keeps them until another plan arrives."""
    if getattr(_opened, "parcel", None) != parcel:
        version, pickled, code = pickle.loads(parcel)
        if version != linework.__version__:
            raise LineworkError(
                f"A worker has Linework {linework.__version__}, and this is {version}. Install the same."
            )
        plan, practices = pickle.loads(pickled)
        learn_from(plan, practices)
        with _installing:
            _opened.plan = replace(plan, stand_ins=_install(code)) if code else plan
        _opened.parcel = parcel
    unpacked: Plan = _opened.plan
    return unpacked


def _code_of(spec: str) -> _BotFiles | None:
    """The files of a user's bot, or None if it is installed, as it must then be on the workers too."""
    home = spec.rpartition(":")[0]
    module = module_of(home)
    path = Path(module.__file__ or "")
    if module.__name__ != home:
        return path.name, _with_imports(path.parent, [path])
    if path.suffix != ".py" or {"site-packages", "dist-packages"} & set(path.parts):
        return None
    root = path.parents[home.count(".") + (path.stem == "__init__")]
    return "", _with_imports(root, list(_files_of(root, home)))


def _with_imports(root: Path, waiting: list[Path]) -> dict[str, bytes]:
    """These files, and those under the root that they import. Nothing else of the folder is sent.

    The standard library's `modulefinder` would do, but it fails on a package that has no `__init__.py`.
    """
    files: dict[str, bytes] = {}
    while waiting:
        relative = waiting.pop().relative_to(root)
        if relative.as_posix() not in files:
            source = files[relative.as_posix()] = (root / relative).read_bytes()
            for module in _imports(source, relative.parent.parts):
                waiting += _files_of(root, module) if module.partition(".")[0] != "linework" else ()
    return files


def _imports(source: bytes, package: tuple[str, ...]) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return  # whoever imports it will be told
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            yield from (".".join(filter(None, (*base, node.module, alias.name))) for alias in node.names)


def _files_of(root: Path, module: str) -> Iterator[Path]:
    for part in module.split("."):
        yield from (path for path in (root / f"{part}.py", root / part / "__init__.py") if path.is_file())
        root /= part


@cache
def _install(code: bytes) -> dict[str, str]:
    """Writes the bots' files to a scratch folder, in place of any earlier ones. Returns how each bot is named there."""
    _install.cache_clear()
    _installed.close()  # a worker outlives a run, and the user may have changed the bot since
    stand_ins = {}
    for spec, (main, files) in pickle.loads(code).items():
        folder = Path(_installed.enter_context(TemporaryDirectory(prefix="linework-bots-")))
        for name, source in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(source)
        sys.path.insert(0, str(folder))
        _installed.callback(_forget_modules, str(folder))
        if main:
            stand_ins[spec] = f"{folder / main}:{spec.rpartition(':')[2]}"
    invalidate_caches()
    return stand_ins


def _forget_modules(folder: str) -> None:
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(folder):
            del sys.modules[name]
    sys.path[:] = [entry for entry in sys.path if not entry.startswith(folder)]
