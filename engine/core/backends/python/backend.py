"""Translates a game's functions to Python, each when it is first needed. This back end is the reference."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count
from threading import RLock
from typing import Any

from linework.engine.core.backends.interface import Compiled
from linework.engine.core.backends.python import runtime
from linework.engine.core.backends.python.effects import EffectWriter
from linework.engine.core.bits import members
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.layout import Layout
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.passes.optimising import optimised
from linework.engine.errors import fail

_RESULTS_KEPT = 4096
"""Of each routine with a `cost`. A score sheet asks for the same search many times."""
_code_of = lru_cache(512)(compile)
"""The set-ups of one game have most of their functions in common."""


class PythonBackend:
    """The code that it writes holds only its own names and whole numbers. All else is passed in as a constant."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._numbers, self._lock = count(), RLock()
        self._names: dict[object, str] = {}
        self._compiled: dict[Function, Compiled] = {}
        self._globals: dict[str, Any] = {
            "__builtins__": {"len": len, "tuple": tuple, "sum": sum},
            "bit": (0,),
            "members": members,
            "few_members": runtime.MEMBERS,
            "meter": runtime.Meter(),
            "below": runtime.Dice(layout.streams).below,
            "spring": runtime.spring,
            "lanewise": runtime.lanewise,
            "wrapped": runtime.wrapped,
        }

    def __getitem__(self, function: Function) -> Compiled:
        if function not in self._compiled:
            compiled = self.once(function)
            self._compiled[function] = lru_cache(_RESULTS_KEPT)(compiled) if function.cost else compiled
        return self._compiled[function]

    def supply(self, function: Function, compiled: Compiled) -> None:
        """Has calls of the function go to code from elsewhere, which does the same."""
        self._compiled[function] = compiled

    def once(self, function: Function) -> Compiled:
        """Translates a function without keeping it."""
        defined: dict[str, Compiled] = {}
        try:
            with self._lock:
                source = EffectWriter(self).function(function, optimised(function, len(self._layout.blank)))
            code = _code_of(source, "<rules>", "exec")
        except (RecursionError, MemoryError, SyntaxError):
            raise fail("A rule is too deeply nested.", hint="Split it into several.") from None
        exec(code, self._globals, defined)
        return defined["rule"]

    def evaluate(self, term: Term) -> Any:
        """The value of a term on a blank state."""
        return term.value if term.is_const else self.once(Function((), term))(self._layout.blank)

    def constant(self, value: Any) -> str:
        if type(value) is bool or (type(value) is int and value.bit_length() < 2_000):
            return repr(value) if value >= 0 else f"({value})"
        return self._shared(id(value), lambda: value)

    def _shared(self, key: object, make: Callable[[], Any]) -> str:
        if key not in self._names:
            name = f"k{next(self._numbers)}"
            self._globals[name] = make()
            self._names[key] = name
        return self._names[key]

    def bits(self, size: int) -> str:
        """A table of the sets of one element, for a kind of this size."""
        if len(self._globals["bit"]) <= size:
            self._globals["bit"] = (*(1 << position for position in range(size)), 0)
        return "bit"

    def bits_of(self, table: tuple[int, ...]) -> str:
        """A table of elements as a table of sets of one."""
        return self._shared(("bits", table), lambda: tuple(0 if each < 0 else 1 << each for each in table))

    def spread(self, table: tuple[int, ...]) -> str:
        return self._shared(("spread", table), lambda: runtime.Unions(table, self._globals[self.bits(len(table))]))

    def callee(self, function: Function) -> str:
        """A name that stands for a stub until the first call."""

        def stub(*arguments: Any) -> Any:
            compiled = self._globals[name] = self[function]
            return compiled(*arguments)

        name = self._shared(function, lambda: stub)
        return name

    def callees(self, functions: tuple[Function | None, ...]) -> str:
        by_number = {number: function for number, function in enumerate(functions) if function}
        return self._shared(functions, lambda: runtime.Memo(lambda number: self[by_number[number]]))

    def remembered(self, term: ops.Remembered, keys: list[str]) -> str:
        compiled = cache(lambda: self.once(term.value))
        if not keys and not term.may_fail:
            return self.constant(compiled()(None))
        if len(keys) == 1:
            return f"{self.constant(runtime.Memo(lambda key: compiled()(None, key)))}[{keys[0]}]"
        return f"{self.constant(runtime.Memo(lambda key: compiled()(None, *key)))}[({', '.join(keys)})]"
