"""Compiles a game's functions, each when it is first needed."""

import ast
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

from linework.engine.core.backends.python import runtime, templates
from linework.engine.core.backends.python.effects import write_effect
from linework.engine.core.backends.python.emitter import Emitter
from linework.engine.core.backends.python.exclusions import Exclusions
from linework.engine.core.backends.python.folds import Nesting
from linework.engine.core.bits import members
from linework.engine.core.compiler.language.limits import LOOP_STEPS
from linework.engine.core.compiler.language.terms import Function, Term
from linework.engine.core.compiler.language.types import EFFECT
from linework.engine.core.compiler.language.vocabulary import Vocabulary
from linework.engine.core.errors import fail

Compiled = Callable[..., Any]
"""Takes the state's slots, then the function's parameters."""


class Compiler:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.meter = runtime.Meter()
        self.exclusions = Exclusions(vocabulary)
        self._vocabulary = vocabulary
        self._numbers = count()
        self._shared: dict[int, ast.expr] = {}
        self._spreads: dict[tuple[int, ...], ast.expr] = {}
        self._bit_tables: dict[tuple[int, ...], ast.expr] = {}
        self._compiled: dict[Function, Compiled] = {}
        largest = max(len(kind) for kind in vocabulary.kinds.values())
        # Compiled rules can name nothing but these and their own constants.
        self._globals: dict[str, Any] = {
            "__builtins__": {"len": len, "tuple": tuple},
            "bit": (*(1 << position for position in range(largest)), 0),
            "members": members,
            "few_members": runtime.MEMBERS,
            "meter": self.meter,
        }

    def __getitem__(self, function: Function) -> Compiled:
        if function not in self._compiled:
            self._compiled[function] = self.once(function)
        return self._compiled[function]

    def once(self, function: Function) -> Compiled:
        """Compiles a function without keeping it."""
        emitter, self.meter.left = Emitter(self), LOOP_STEPS  # fixed loops are run while it is compiled
        if function.body.loops:
            emitter.write("meter.left = N", N=LOOP_STEPS)
        return self._function(function, emitter)

    def evaluate(self, term: Term) -> Any:
        """The value of a term on a blank state."""
        if term.is_const:
            return term.value
        return self._function(Function((), term), Emitter(self, root=term))(self._vocabulary.slots)

    def share(self, value: Any) -> ast.expr:
        if id(value) not in self._shared:
            identifier = f"k{next(self._numbers)}"
            self._globals[identifier] = value
            self._shared[id(value)] = templates.name(identifier)
        return self._shared[id(value)]

    def spread(self, table: tuple[int, ...]) -> ast.expr:
        if table not in self._spreads:
            self._spreads[table] = self.share(runtime.Spread(table))
        return self._spreads[table]

    def bits_of(self, table: tuple[int, ...]) -> ast.expr:
        """A table of elements as a table of sets of one."""
        if table not in self._bit_tables:
            self._bit_tables[table] = self.share(tuple(self._globals["bit"][element] for element in table))
        return self._bit_tables[table]

    def memo(self, function: Function, nesting: Nesting) -> ast.expr:
        @cache
        def compiled() -> Compiled:
            return self._function(function, Emitter(self, nesting, function.body))

        if len(function.parameters) == 1:
            return self.share(runtime.Memo(lambda key: compiled()(None, key)))
        return self.share(runtime.Memo(lambda key: compiled()(None, *key)))

    def _function(self, function: Function, emitter: Emitter) -> Compiled:
        parameters = [f"p{position}" for position in range(len(function.parameters))]
        names = dict(zip(function.parameters, map(templates.name, parameters), strict=True))
        if function.body.type is EFFECT:
            write_effect(emitter, self.exclusions.kept_by(function.body), names)
        else:
            emitter.write("return V", V=emitter.value(function.body, names))
        return self.define(parameters, emitter.block)

    def define(self, parameters: list[str], body: list[ast.stmt]) -> Compiled:
        defined: dict[str, Compiled] = {}
        try:
            code = compile(templates.definition("rule", ["s", *parameters], body), "<rules>", "exec")
        except RecursionError:
            raise fail("A rule is too deeply nested.", hint="Split it into several.") from None
        exec(code, self._globals, defined)
        return defined["rule"]
