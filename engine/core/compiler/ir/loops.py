"""Loops over sets. A loop's condition is turned, where it can be, into operations on the whole set at once."""

from collections.abc import Callable
from math import prod

from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Reducer, Term, Var
from linework.engine.core.compiler.ir.terms import TRUE, const, operation
from linework.engine.core.compiler.ir.types import EFFECT, NONE, NUMBER, TRUTH, Kind, list_of

_WHOLE_SETS: dict[str, type[Term]] = {"first": ops.First, "any": ops.Nonempty, "count": ops.Count}
_LARGEST_SIEVE = 200_000
_COSTLIEST_SIEVE = 1_000_000
"""A sieve asks about every element of the kind, however few the loop would have visited."""


def everything(kind: Kind) -> Term:
    return const(kind.everything, kind.set)


def fold(reducer: Reducer, item: Var, source: Term, condition: Term = TRUE, body: Term = TRUE) -> Term:
    """Reduces `body` over each `item` of `source` that meets `condition`."""
    kind = source.type.of
    leftovers = []
    for part in terms.parts_of(condition):
        narrowed = None if part.may_fail else _narrow(item, source, part)
        if narrowed is None:
            leftovers.append(part)
        else:
            source = narrowed
    condition = terms.all_of(leftovers)
    of_members = {"set": kind.set, "first": kind.one, "any": TRUTH, "count": NUMBER}
    type = list_of(body.type, len(kind)) if reducer == "list" else of_members.get(reducer, body.type)
    if condition.is_const and reducer in ("set", "first", "any", "count"):
        return source if reducer == "set" else operation(_WHOLE_SETS[reducer], type, source)
    if body is terms.SKIP or (source.is_const and not source.value):
        return terms.SKIP if type is EFFECT else terms.blank(type)
    if condition.is_const and reducer == "union" and (table := _union_table(item, body)) is not None:
        return ops.Spread(type, (source,), table)
    return ops.Fold(type, (source, condition, body), reducer, item)


def each(item: Var, source: Term, condition: Term, effect: Term) -> Term:
    """The members are chosen first, so the effect cannot change which are visited."""
    return fold("each", item, fold("set", item, source, condition), TRUE, effect)


def over(reducer: Reducer, source: Term, body: Callable[[Term], Term]) -> Term:
    item = Var("item", source.type.of.one)
    return fold(reducer, item, source, TRUE, body(terms.var(item)))


def is_table_of(item: Var, term: Term) -> bool:
    """Whether the term is a fixed fact about the item."""
    return isinstance(term, ops.Lookup) and isinstance(term.args[0], ops.Ref) and term.args[0].value is item


def _union_table(item: Var, body: Term) -> tuple[int, ...] | None:
    if is_table_of(item, body):
        return tuple(body.value)
    if isinstance(body, ops.Single) and is_table_of(item, body.args[0]):
        return tuple(0 if element == NONE else 1 << element for element in body.args[0].value)
    return None


def _inverse(attribute: Term) -> tuple[int, ...]:
    """For each value of an attribute, the elements that have it."""
    holders = [0] * (len(attribute.type.of) + 1)
    for element, value in enumerate(attribute.value[:-1]):
        holders[value] |= 1 << element
    return tuple(holders)


def _narrow(item: Var, source: Term, condition: Term) -> Term | None:
    """The members of `source` that meet `condition`, if that needs no loop over them."""
    if item not in condition.free:
        return terms.conditional(condition, source, terms.blank(source.type))
    if isinstance(condition, ops.Not) and isinstance(condition.args[0], ops.Has):
        bits, element = condition.args[0].args
        if isinstance(element, ops.Ref) and item not in bits.free:
            return operation(ops.Without, source.type, source, bits)
    fitting = _fitting(item, condition)
    return None if fitting is None else operation(ops.Common, source.type, source, fitting)


def _fitting(item: Var, condition: Term) -> Term | None:
    """All the elements of the item's kind that meet `condition`."""
    kind = item.type.of
    if isinstance(condition, ops.Has) and item not in condition.args[0].free:
        bits, element = condition.args
        if isinstance(element, ops.Ref):
            return bits
        if is_table_of(item, element):
            return ops.Spread(kind.set, (bits,), _inverse(element))
    if isinstance(condition, ops.Equal) and condition.args[0].type.form == "one":
        for attribute, wanted in (condition.args, condition.args[::-1]):
            if is_table_of(item, attribute) and item not in wanted.free:
                return terms.lookup(_inverse(attribute), kind.set, wanted)
    if (sieve := _sieve(item, condition)) is not None:
        return sieve
    if isinstance(condition, ops.Or) and (general := [part for part in condition.args if item not in part.free]):
        fitting = _fitting(item, terms.any_of(part for part in condition.args if item in part.free))
        return None if fitting is None else terms.conditional(terms.any_of(general), everything(kind), fitting)
    return None


def _sieve(item: Var, condition: Term) -> Term | None:
    """A condition that depends on only a few small values has few answers, which are remembered."""
    kind = item.type.of
    core, inputs = split_invariants(item, condition, eagerly=True)
    sizes = [held.type.values or _LARGEST_SIEVE + 1 for held, _ in inputs]
    if core.reads or core.loops or prod(sizes) * len(kind) > _LARGEST_SIEVE or core.cost * len(kind) > _COSTLIEST_SIEVE:
        return None
    sieve: Term = ops.Fold(kind.set, (everything(kind), core, TRUE), "set", item)
    for held, value in inputs:
        sieve = terms.let(held, value, sieve)
    return sieve


def split_invariants(item: Var, term: Term, *, eagerly: bool = False) -> tuple[Term, list[tuple[Var, Term]]]:
    """Takes out the parts of `term` that do not depend on `item`.

    A part that may fail stays if a condition might skip it. Unless `eagerly`, so does a loop, and plain variables stay.
    """
    inputs: list[tuple[Var, Term]] = []

    def visit(part: Term, inner: frozenset[Var], certain: bool) -> Term:
        if part.is_const or (isinstance(part, ops.Ref) and not eagerly):
            return part
        asks_if_none = eagerly and isinstance(part.args[0] if isinstance(part, ops.Not) else part, ops.Some)
        must_wait = not certain and (part.may_fail or (part.loops and not eagerly))
        if not (part.free & inner or must_wait or asks_if_none):
            held = next((held for held, value in inputs if value.same_as(part)), None)
            if held is None:
                held = Var("invariant", part.type)
                inputs.append((held, part))
            return terms.var(held)
        lazy = isinstance(part, ops.And | ops.Or | ops.If | ops.Fold)
        scope = inner | {part.binds} if part.binds else inner
        return part.with_args(
            visit(arg, scope if position else inner, certain and not (lazy and position))
            for position, arg in enumerate(part.args)
        )

    return visit(term, frozenset((item,)), True), inputs
