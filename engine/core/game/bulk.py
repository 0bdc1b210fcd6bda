"""Chooses the back end for a game's heavy work, which is whole series of games and the bots' searches."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib.util import find_spec
from threading import Lock
from typing import TYPE_CHECKING, Any

from linework.engine.core.backends.interface import Compiled, TrapError, UntranslatableError
from linework.engine.core.compiler.ir.layout import Data
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.game.position import Machine
from linework.engine.core.game.practice_files import Practice
from linework.engine.core.runtime.bots.judge import Judge
from linework.engine.core.runtime.bots.lookahead import Lookahead
from linework.engine.core.runtime.bots.network import Network
from linework.engine.core.runtime.bots.search import SearchWriter
from linework.engine.core.runtime.bots.self_play import SelfPlay
from linework.engine.core.runtime.series import SeriesWriter
from linework.engine.errors import UsageError

if TYPE_CHECKING:
    from linework.engine.core.backends.wasm.backend import WasmBackend

BACKENDS = ("wasm", "python")
VARIABLE = "LINEWORK_BACKEND"
_WORTH_COMPILING = 0.05
"""Seconds of work in Python."""


@dataclass(frozen=True)
class Backend:
    """`note` is empty, or says why Python has taken over."""

    name: str
    note: str = ""


def asked_for(backend: str | None) -> str | None:
    """The caller's choice, or else the environment's. Raises UsageError for an unknown name."""
    name = backend or os.environ.get(VARIABLE) or None
    if name is not None and name not in BACKENDS:
        where = "" if backend else f", which {VARIABLE} names"
        raise UsageError(f"There is no back end {name[:40]!r}{where}. Choose {' or '.join(BACKENDS)}.")
    return name


class Bulk:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.judge = machine, Judge(machine.program)
        self.seconds_in_python = 0.0
        """Spent on series and searches so far."""
        self.practices: dict[tuple[int, str], Practice] = {}
        """By the seed of the practice, and the back end that it was done on."""
        has_host = sys.platform == "emscripten" or find_spec("wasmtime") is not None
        self._lock, self._obstacle = Lock(), "" if has_host else "wasmtime is not installed"
        self._wasm: WasmBackend | None = None
        self._bridges: dict[Function, Function] = {}

    @cached_property
    def search(self) -> SearchWriter:
        return SearchWriter(self.judge)

    @cached_property
    def network(self) -> Network:
        return Network(self.judge)

    @cached_property
    def self_play(self) -> SelfPlay:
        return SelfPlay(self.network)

    @cached_property
    def lookahead(self) -> Lookahead:
        return Lookahead(self.network)

    @cached_property
    def series(self) -> SeriesWriter:
        return SeriesWriter(self.judge)

    def backend(self, asked: str | None) -> Backend:
        """The back end that will do the work. This may change to Python if a function turns out not to translate."""
        if asked_for(asked) == "python":
            return Backend("python")
        if self._obstacle:
            return Backend("python", f"The slower Python back end is playing, since {self._obstacle}.")
        return Backend("wasm")

    def is_worth_compiling(self, asked: str | None) -> bool:
        """Unless a back end is asked for, a little work is done sooner in Python than native code can be made."""
        return asked is not None or self.seconds_in_python >= _WORTH_COMPILING

    def call(self, function: Function, asked: str | None, data: Data, *arguments: Any) -> Any:
        """Calls a function as native code, or in Python if there is none or it traps."""
        if native := self.native(function, asked):
            with suppress(TrapError):
                return native(data, *arguments)
        return self.machine.call(function, data, *arguments)

    def bridge(self, function: Function) -> Function:
        """A function by which Python code reaches the native code of this one."""
        if function not in self._bridges:
            self._bridges[function] = replace(function)
            self.machine.backend.supply(self._bridges[function], partial(self.call, function, "wasm"))
        return self._bridges[function]

    def native(self, function: Function, asked: str | None) -> Compiled | None:
        """The function as native code, or None if Python must run it.

        The code raises TrapError where it cannot go on.
        """
        if self.backend(asked).name == "python":
            return None
        from linework.engine.core.backends.wasm.backend import WasmBackend

        try:
            with self._lock:
                self._wasm = self._wasm or WasmBackend(self.machine.program, self.machine.backend)
            return self._wasm[function]
        except UntranslatableError as error:
            self._obstacle = str(error)
            return None
