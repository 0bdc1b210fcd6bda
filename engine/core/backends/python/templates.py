"""Python `ast` from the engine's own fixed snippets. Nothing of an author's is ever parsed as Python."""

import ast
from functools import cache
from typing import Any, LiteralString

Filling = ast.expr | list[ast.stmt] | int
_AT: dict[str, Any] = {"lineno": 1, "col_offset": 0}


def name(identifier: str) -> ast.expr:
    return ast.Name(identifier, ast.Load(), **_AT)


def literal(value: int | str | None) -> ast.expr:
    return ast.Constant(value, **_AT)


def junction(op: ast.boolop, values: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(op, values, **_AT) if len(values) > 1 else values[0]


def call(function: ast.expr, arguments: list[ast.expr]) -> ast.expr:
    return ast.Call(function, arguments, [], **_AT)


def tuple_of(values: list[ast.expr]) -> ast.expr:
    return ast.Tuple(values, ast.Load(), **_AT)


def definition(identifier: str, parameters: list[str], body: list[ast.stmt]) -> ast.Module:
    (function,) = statements("def function(): BODY", BODY=body)
    assert isinstance(function, ast.FunctionDef)
    function.name, function.args.args = identifier, [ast.arg(each, **_AT) for each in parameters]
    return ast.Module([function], [])


def expression(snippet: LiteralString, **fillings: Filling) -> ast.expr:
    """The snippet with each name in capitals replaced by its filling."""
    filled: ast.expr = _fill(_parsed(snippet)[0].value, fillings)
    return filled


def statements(snippet: LiteralString, **fillings: Filling) -> list[ast.stmt]:
    filled: list[ast.stmt] = _fill(_parsed(snippet), fillings)
    return filled


@cache
def _parsed(snippet: str) -> list[Any]:
    return ast.parse(snippet).body


def _fill(node: Any, fillings: dict[str, Filling]) -> Any:
    kind = type(node)
    if kind is list:
        filled: list[Any] = []
        for item in node:
            block = fillings.get(item.value.id) if type(item) is ast.Expr and type(item.value) is ast.Name else None
            filled += (block or [ast.Pass(**_AT)]) if isinstance(block, list) else [_fill(item, fillings)]
        return filled
    if kind is ast.Name and node.id in fillings:
        value = fillings[node.id]
        if isinstance(value, int):
            return literal(value)
        if type(node.ctx) is ast.Store:
            if isinstance(value, ast.Name):
                return ast.Name(value.id, node.ctx, **_AT)
            assert isinstance(value, ast.Subscript)
            return ast.Subscript(value.value, value.slice, node.ctx, **_AT)
        return value
    if not isinstance(node, ast.AST) or not node._fields:
        return node
    fields = {field: _fill(getattr(node, field, None), fillings) for field in node._fields}
    return kind(**fields, **_AT) if node._attributes else kind(**fields)
