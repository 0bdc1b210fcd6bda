"""Marks the loops that read no state and have few different inputs, so that each is run once for each input."""

from math import prod

from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term

MOST_KEYS = 100_000


def remembered(term: Term, *, is_known: bool = False) -> Term:
    """A term `is_known` if it runs once for each run of something that is remembered already."""
    if not term.loops:
        return term
    if not (is_known or term.reads or isinstance(term, ops.Refuel)):
        inputs = sorted(term.free, key=lambda each: each.name)
        if prod(each.type.values or MOST_KEYS + 1 for each in inputs) <= MOST_KEYS:
            function = Function(tuple(inputs), remembered(term, is_known=True), "routine")
            return ops.Remembered(term.type, tuple(map(terms.var, inputs)), function)
    repeats = isinstance(term, ops.Fold)
    return term.with_args(
        remembered(arg, is_known=is_known and not (repeats and position)) for position, arg in enumerate(term.args)
    )
