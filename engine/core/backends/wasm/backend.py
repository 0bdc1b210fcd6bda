"""Runs a game's functions as WebAssembly. A call that traps has changed nothing, and raises TrapError."""

import sys
from array import array
from collections.abc import Sequence
from functools import partial
from threading import RLock
from typing import Any

from linework.engine.core.backends.interface import Compiled, TrapError, UntranslatableError, Vectors
from linework.engine.core.backends.python.backend import PythonBackend
from linework.engine.core.backends.wasm import hosts, shapes
from linework.engine.core.backends.wasm.hosts import Instance
from linework.engine.core.backends.wasm.linking import Linked, link
from linework.engine.core.backends.wasm.shapes import HEADER, LARGEST, OVERRUN, WORD, is_stored, size_of
from linework.engine.core.compiler.ir.layout import Data
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, Type
from linework.engine.core.compiler.passes.native import NativeForm
from linework.engine.core.compiler.program import Program

_SPARE_BYTES = 4 << 20
"""What an array from outside may grow by in one call."""


class WasmBackend:
    """It leaves the log as it was, and makes no remarks. It raises UntranslatableError for what it cannot do."""

    def __init__(self, program: Program, reference: PythonBackend) -> None:
        hosts.check()
        if sys.byteorder != "little":
            raise UntranslatableError("this machine orders its bytes the other way")
        if any(action.first_code + action.size > LARGEST for action in program.actions):
            raise UntranslatableError("the game has too many possible moves to number them in 64 bits")
        self._layout = program.layout
        self._form = NativeForm(program.layout, reference.evaluate)
        self._lock = RLock()
        self._compiled: dict[Function, Compiled] = {}

    def __getitem__(self, function: Function) -> Compiled:
        if function not in self._compiled:
            self.prepare([function])
        return self._compiled[function]

    def prepare(self, functions: Sequence[Function]) -> None:
        """Translates these together, so that what they share is compiled once."""
        with self._lock:
            if wanted := [function for function in functions if function not in self._compiled]:
                try:
                    module = _Module(link(self._layout, wanted, self._form.body))
                except RecursionError:
                    raise UntranslatableError("a rule is too deeply nested") from None
                self._compiled |= {each: partial(module.call, number, each) for number, each in enumerate(wanted)}


class _Module:
    """Each call has an instance to itself, so threads can play at once."""

    def __init__(self, linked: Linked) -> None:
        self._linked, self._instantiate = linked, hosts.compiled(linked.binary)
        self._idle = [self._instantiate()]

    def call(self, number: int, function: Function, data: Data, *arguments: Any) -> Any:
        try:
            instance = self._idle.pop()
        except IndexError:
            instance = self._instantiate()
        try:
            return self._call(instance, f"run{number}", function, data, arguments)
        except OverflowError:
            raise TrapError from None
        finally:
            self._idle.append(instance)

    def _call(self, instance: Instance, export: str, function: Function, data: Data, arguments: Sequence[Any]) -> Any:
        linked, result = self._linked, function.result
        before = linked.shape.encode(data)
        contents, words, end = {linked.state: before}, [], linked.end
        for parameter, value in zip(function.parameters, arguments, strict=True):
            type = parameter.type
            if type.form != "array" and not is_stored(type):
                words.append(int.from_bytes(shapes.encode(value, type), "little", signed=True))
                continue
            words.append(end)
            contents[end] = content = _array(value, type.each) if type.form == "array" else shapes.encode(value, type)
            end += shapes.whole_chunks(len(content) + (_SPARE_BYTES + OVERRUN) * (type.form == "array"))
        answer, size = end, 0 if result == EFFECT else size_of(result)
        end += shapes.whole_chunks(size)
        contents[linked.frame] = array("q", [end, *words, answer]).tobytes()
        instance.reserve(end)
        for address, content in contents.items():
            instance.write(address, content)
        instance.run(export)
        if (after := instance.read(linked.state, linked.shape.size)) != before:
            linked.shape.decode_into(data, after)
        for parameter, value, address in zip(function.parameters, arguments, words, strict=True):
            if parameter.type.form == "array":
                _read_array(instance, address, parameter.type.each, value)
        return shapes.decode(instance.read(answer, size), 0, result) if size else None


def _array(items: Sequence[Any] | Vectors, type: Type) -> bytes:
    header = array("q", [len(items), len(items) + _SPARE_BYTES // size_of(type)]).tobytes()
    if isinstance(items, Vectors):
        return header + items.numbers.tobytes()
    return header + (array("q", items).tobytes() if type == NUMBER else shapes.encode_items(items, type)[HEADER:])


def _read_array(instance: Instance, address: int, type: Type, items: Any) -> None:
    length = int.from_bytes(instance.read(address, WORD), "little")
    size = length * size_of(type)
    if isinstance(items, Vectors):
        items.numbers = array("i", instance.read(address + HEADER, size))
    elif type == NUMBER:
        items[:] = array("q", instance.read(address + HEADER, size))
    else:
        items[:] = shapes.decode_items(instance.read(address, HEADER + size), 0, type)
