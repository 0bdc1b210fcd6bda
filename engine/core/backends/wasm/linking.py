"""Makes a module of some functions and all that they call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import prod

from linework.engine.core.backends.wasm import caches, effects
from linework.engine.core.backends.wasm.binary import Code, Register, i32, load, store
from linework.engine.core.backends.wasm.image import FUEL, HEAP, PATIENCE, Image
from linework.engine.core.backends.wasm.shapes import HEADER, WORD, StateShape, is_stored, size_of
from linework.engine.core.compiler.ir.layout import Layout
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.types import EFFECT
from linework.engine.core.compiler.limits import LOOP_STEPS
from linework.engine.core.compiler.passes.caching import CachedFunction, is_search
from linework.engine.core.compiler.passes.inlining import worth_inlining

_LONGEST_HOST = 16_000
"""A function of this many bytes takes in no more others, since long ones are slow to compile."""
_LARGEST_TABLE = 8 << 20
_PATIENCE = 500 * LOOP_STEPS
"""A call that does more work traps. So none runs for long with no answer to Ctrl-C, whatever the rules."""
_ROOM_FOR_PARTS, _ROOM_FOR_SEARCHES = 1 << 16, 1 << 19


@dataclass(frozen=True)
class Linked:
    """The export "run0" runs the first function on the state at `state`, and so on.

    `frame` has a word for the heap's start, which is not before `end`, and then one for each argument: a scalar, or a
    stored value's address. The next word is the address for the result.
    """

    binary: bytes
    shape: StateShape
    state: int
    frame: int
    end: int


def link(layout: Layout, functions: Sequence[Function], body_of: Callable[[Function], Term]) -> Linked:
    linker = _Linker(Image(layout), body_of, worth_inlining(functions, body_of))
    image = linker.image
    state = image.reserve(image.state.size)
    frame = image.reserve(WORD * (2 + max(len(function.parameters) for function in functions)))
    for function in functions:
        image.function(("entry", function), "entry", partial(linker.entry, function, state, frame))
    binary = image.encoded({f"run{number}": ("entry", function) for number, function in enumerate(functions)})
    return Linked(binary, image.state, state, frame, image.end)


class _Linker:
    def __init__(self, image: Image, body_of: Callable[[Function], Term], inlined: set[Function]) -> None:
        self.image, self._body_of, self._inlined = image, body_of, inlined
        self._tables: dict[Function, int | None] = {}

    def callee(self, function: Function) -> bytes:
        image = self.image
        call = image.function(
            function,
            function.name or function.role,
            lambda: effects.translated(image, self, function, self._body_of(function)),
        )
        if function in self._tables or not (isinstance(function, CachedFunction) or is_search(function)):
            return call
        room = _ROOM_FOR_PARTS if isinstance(function, CachedFunction) else _ROOM_FOR_SEARCHES
        return image.function(("cached", function), "cache", lambda: caches.cached(image, function, call, room))

    def call(self, code: Code, function: Function, arguments: Sequence[Register]) -> None:
        if function in self._inlined and len(code) < _LONGEST_HOST:
            effects.write_body(self.image, self, code, function, self._body_of(function), arguments)
        else:
            code.put(*arguments, self.callee(function))

    def remembering(self, term: Term) -> int | None:
        if term.value not in self._tables:
            size = size_of(term.type)
            size = prod(key.type.values or 1 for key in term.args) * (size + min(size, HEADER))
            self._tables[term.value] = self.image.reserve(size) if size <= _LARGEST_TABLE else None
        return self._tables[term.value]

    def entry(self, function: Function, state: int, frame: int) -> Code:
        code, result = Code(), function.result
        target = (i32(frame), load(WORD * (1 + len(function.parameters))), "wrap")
        code.put(i32(frame), load(), "wrap", HEAP.set, LOOP_STEPS, FUEL.set, _PATIENCE, PATIENCE.set)
        is_scalar = result != EFFECT and not is_stored(result)
        code.put(*(target if is_scalar else ()), i32(state))
        for position, parameter in enumerate(function.parameters, 1):
            code.put(i32(frame), load(WORD * position), "wrap" if is_stored(parameter.type) else b"")
        code.put(*(target if is_stored(result) else ()), self.callee(function), store() if is_scalar else b"")
        return code
