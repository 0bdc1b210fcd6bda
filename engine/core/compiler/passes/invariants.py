"""Works out before a loop what is the same for all its members."""

from linework.engine.core.compiler.ir import loops, ops, terms
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.types import EFFECT, TRUTH


def hoisted(term: Term) -> Term:
    """Only what is asked of every member is taken out. An effect may change what it reads, so it keeps its own."""
    if not term.loops:
        return term
    if not isinstance(term, ops.Fold):
        return term.with_args(map(hoisted, term.args))
    source, condition, body = term.args
    invariants: list[tuple[ops.Var, Term]] = []
    if not condition.is_const:
        condition, invariants = loops.split_invariants(term.binds, condition)
    elif body.type is not EFFECT:
        body, invariants = loops.split_invariants(term.binds, body)
    condition, body = hoisted(condition), hoisted(body)

    def loop(members: Term) -> Term:
        whole: Term = term.with_args((members, condition, body))
        for held, value in invariants:
            whole = terms.let(held, hoisted(value), whole)
        nothing = terms.SKIP if term.type is EFFECT else terms.blank(term.type)
        return terms.conditional(terms.operation(ops.Nonempty, TRUTH, members), whole, nothing)

    return terms.using(hoisted(source), loop) if invariants else term.with_args((hoisted(source), condition, body))
