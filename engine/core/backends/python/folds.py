"""Writes the loops over sets that the checker could not do away with, and meters those that may be long."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, LiteralString

from linework.engine.core.backends.python.templates import expression
from linework.engine.core.bits import members
from linework.engine.core.compiler.language import limits, loops
from linework.engine.core.compiler.language.syntax import Span
from linework.engine.core.compiler.language.terms import Term, Var
from linework.engine.core.compiler.language.types import EFFECT, LIST
from linework.engine.core.errors import fail

if TYPE_CHECKING:
    from linework.engine.core.backends.python.emitter import Emitter, Names

_HUGE = limits.LARGEST_NUMBER**8
_REDUCERS: dict[str, tuple[int | None, LiteralString]] = {
    "set": (0, "R |= bit[X]"),
    "first": (-1, "R = X\nbreak"),
    "any": (False, "R = True\nbreak"),
    "count": (0, "R += 1"),
    "sum": (0, "R += V"),
    "union": (0, "R |= V"),
    "max": (-_HUGE, "if V > R: R = V"),
    "min": (_HUGE, "if V < R: R = V"),
    "list": (None, "R.append(V)"),
}
"""The result's first value, and what each member X, with its value V, does to the result R."""
_IN_ORDER = ("first", "list", "each")
_SMALL_KIND = 12
_UNMETERED_STEPS = 5_000

Visit = Callable[[ast.expr, Term, "Names"], None]
"""Writes what is done for one member, given the member, the loop's body and the names inside the loop."""


@dataclass(frozen=True)
class Nesting:
    """The loops around the code that is being written."""

    repeats: int = 1
    """How often the code may run."""
    span: Span | None = None
    depth: int = 0

    def inside(self, item: Var) -> "Nesting":
        span = item.span or self.span
        if self.depth >= limits.DEEPEST_LOOPS:
            hint = f"Keep to fewer than {limits.DEEPEST_LOOPS + 1}."
            raise fail("A rule has too many loops inside each other.", span.place if span else None, hint)
        return Nesting(self.repeats * max(len(item.type.of), 1), span, self.depth + 1)


def reduced(out: "Emitter", fold: Term, names: "Names") -> ast.expr:
    start, step = _REDUCERS[fold.value]
    is_extreme, result = fold.value in ("max", "min"), out.fresh()
    out.write("R = A", R=result, A=expression("[]") if start is None else start)

    def accumulate(member: ast.expr, body: Term, inner: "Names") -> None:
        value = out.value(body, inner)
        out.write(step, R=result, X=member, V=out.held(value) if is_extreme else value)

    write_loop(out, fold, names, accumulate)
    if start is None:
        return expression("tuple(R)", R=result)
    return expression("0 if R == N else R", R=result, N=start) if is_extreme else result


def write_loop(out: "Emitter", fold: Term, names: "Names", visit: Visit) -> None:
    source, item = fold.args[0], fold.binds
    assert item is not None
    condition, body, invariants = _without_invariants(item, *fold.args[1:])
    # A set that depends on only a few small values comes as a remembered tuple, and any other as bits.
    listed = not source.reads and all(each.type.values for each in source.free)
    if source.is_const:
        visited = out.constant(tuple(members(source.value)))
    else:
        visited = out.value(Term("members", LIST, (source,)) if listed else source, names)
    rest, member = out.fresh(), out.fresh()
    out.write("R = M", R=rest, M=visited)
    outside, out.nesting = out.nesting, out.nesting.inside(item)
    with out.nested() as loop:
        steps = 1 + (condition.cost + body.cost) // 10
        if out.nesting.repeats * steps > _UNMETERED_STEPS:
            visits = expression("len(R)" if listed else "R.bit_count()", R=rest)
            out.write("meter.spend(N * C, S)", N=visits, C=steps, S=out.constant(out.nesting.span))
        inner = names | {held: out.held(out.value(value, names)) for held, value in invariants} | {item: member}
        with out.nested() as each_time:
            if condition.is_const:
                visit(member, body, inner)
            else:
                tested = out.test(condition, inner)
                with out.nested() as passing:
                    visit(member, body, inner)
                out.write("if C: BODY", C=tested, BODY=passing)
        out.write(_header(fold.value, len(item.type.of), listed=listed), X=member, R=rest, BODY=each_time)
    out.nesting = outside
    if source.is_const:
        out.block += loop
    else:
        out.write("if R: BODY", R=rest, BODY=loop)


def _without_invariants(item: Var, condition: Term, body: Term) -> tuple[Term, Term, list[tuple[Var, Term]]]:
    """Only what is asked of every member is worked out before the loop. An effect may change what it reads."""
    if not condition.is_const:
        condition, invariants = loops.split_invariants(item, condition)
    elif body.type is not EFFECT:
        body, invariants = loops.split_invariants(item, body)
    else:
        invariants = []
    return condition, body, invariants


def _header(reducer: str, size: int, *, listed: bool) -> LiteralString:
    if listed:
        return "for X in R: BODY"
    if size <= _SMALL_KIND:
        return "for X in few_members[R]: BODY"
    if reducer in _IN_ORDER:
        return "for X in members(R): BODY"
    return "while R:\n X = R.bit_length() - 1\n R ^= bit[X]\n BODY"
