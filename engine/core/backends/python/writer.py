"""The statements of a Python function, as they are being written."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import LiteralString

from linework.engine.core.backends.python import templates
from linework.engine.core.backends.python.templates import Filling


class Writer:
    def __init__(self) -> None:
        self.block: list[ast.stmt] = []
        self._numbers = count()

    def fresh(self) -> ast.expr:
        return templates.name(f"v{next(self._numbers)}")

    def write(self, snippet: LiteralString, **fillings: Filling) -> None:
        self.block += templates.statements(snippet, **fillings)

    @contextmanager
    def nested(self) -> Iterator[list[ast.stmt]]:
        """Collects what is written meanwhile, for the caller to put inside a statement."""
        outer, self.block = self.block, []
        yield self.block
        self.block = outer

    def held(self, value: ast.expr) -> ast.expr:
        """The value, worked out now and only once."""
        if isinstance(value, ast.Name | ast.Constant):
            return value
        temporary = self.fresh()
        self.write("T = V", T=temporary, V=value)
        return temporary
