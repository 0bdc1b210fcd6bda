"""What runs a module: wasmtime or, where Python itself runs in a browser, the browser."""

import atexit
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, Protocol

from linework.engine.core.backends.interface import TrapError, UntranslatableError
from linework.engine.core.backends.wasm.binary import PAGE
from linework.engine.core.interrupts import undisturbed


class Instance(Protocol):
    """A module with a memory of its own, for one thread at a time."""

    def run(self, export: str) -> None: ...
    def read(self, address: int, size: int) -> bytes: ...
    def write(self, address: int, content: bytes) -> None: ...
    def reserve(self, size: int) -> None:
        """Makes the memory at least this large."""


@undisturbed()  # wasmtime complains of an object that is half made
def compiled(binary: bytes) -> Callable[[], Instance]:
    """A way to make instances of the module."""
    if sys.platform == "emscripten":
        ffi = import_module("pyodide.ffi")
        try:
            module = import_module("js").WebAssembly.Module.new(ffi.to_js(binary))
        except ffi.JsException:
            raise UntranslatableError("the browser refuses the rules as WebAssembly") from None
        return lambda: _InBrowser(module)
    wasmtime, engine = _wasmtime()
    try:
        module = wasmtime.Module(engine, binary)
    except wasmtime.WasmtimeError as error:
        raise UntranslatableError(f"wasmtime refuses the rules: {' '.join(str(error).split())[:200]}") from None
    return lambda: _InWasmtime(module)


def check() -> None:
    """Raises UntranslatableError if there is no host."""
    if sys.platform != "emscripten":
        _wasmtime()


@cache
@undisturbed()
def _wasmtime() -> tuple[Any, Any]:
    try:
        wasmtime = import_module("wasmtime")
    except (ImportError, OSError, RuntimeError):
        raise UntranslatableError("wasmtime is not installed") from None
    config = wasmtime.Config()
    config.parallel_compilation = False  # a forked worker would wait for ever for the parent's threads
    for kind in (wasmtime.Engine, wasmtime.Module, wasmtime.Store):
        # One that outlives wasmtime's own modules prints a traceback, and a thread may still be using it.
        atexit.register(setattr, kind, "__del__", lambda self: None)
    return wasmtime, wasmtime.Engine(config)


class _InWasmtime:
    @undisturbed()
    def __init__(self, module: Any) -> None:
        wasmtime, engine = _wasmtime()
        self._failures, self._store = (wasmtime.Trap, wasmtime.WasmtimeError), wasmtime.Store(engine)
        try:
            self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        except self._failures:  # such as a limit on the address space
            raise UntranslatableError("wasmtime cannot have the memory that it needs") from None
        self._memory = self._exports["memory"]

    @undisturbed()
    def run(self, export: str) -> None:
        try:
            self._exports[export](self._store)
        except self._failures:
            raise TrapError from None

    def read(self, address: int, size: int) -> bytes:
        return bytes(memoryview(self._memory.get_buffer_ptr(self._store, size, address)))

    def write(self, address: int, content: bytes) -> None:
        memoryview(self._memory.get_buffer_ptr(self._store, len(content), address)).cast("B")[:] = content

    def reserve(self, size: int) -> None:
        try:
            if (lacking := -(-size // PAGE) - self._memory.size(self._store)) > 0:
                self._memory.grow(self._store, lacking)
        except self._failures:
            raise TrapError from None


class _InBrowser:
    def __init__(self, module: Any) -> None:
        self._js, self._failure = import_module("js"), import_module("pyodide.ffi").JsException
        try:
            self._exports = self._js.WebAssembly.Instance.new(module).exports
        except self._failure:
            raise UntranslatableError("the browser will not give WebAssembly the memory that it needs") from None

    def run(self, export: str) -> None:
        try:
            getattr(self._exports, export)()
        except self._failure:
            raise TrapError from None

    def _window(self, address: int, size: int) -> Any:
        return self._js.Uint8Array.new(self._exports.memory.buffer, address, size)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._window(address, size).to_bytes())

    def write(self, address: int, content: bytes) -> None:
        self._window(address, len(content)).assign(content)

    def reserve(self, size: int) -> None:
        try:
            if (lacking := -(-size // PAGE) - self._exports.memory.buffer.byteLength // PAGE) > 0:
                self._exports.memory.grow(lacking)
        except self._failure:
            raise TrapError from None
