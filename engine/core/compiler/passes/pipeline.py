"""The passes that a function goes through when a back end first needs it."""

from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.passes.invariants import hoisted
from linework.engine.core.compiler.passes.memo import remembered
from linework.engine.core.compiler.passes.metering import metered


def optimised(function: Function, slots: int) -> Term:
    """The body to translate, for a state of that many slots."""
    if function.role == "routine":
        return function.body
    return remembered(metered(function, hoisted(function.body), slots))
