"""Makes terms, and folds constants on the way."""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from linework.engine.core.compiler.intrinsics import MEANINGS
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.traps import Cause, Span, Trap
from linework.engine.core.compiler.ir.types import BUNDLE, EFFECT, NONE, NUMBER, TEXT, TRUTH, Type, Variable
from linework.engine.core.compiler.limits import LARGEST_NUMBER

COMPARISONS: dict[str, type[Term]] = {
    "==": ops.Equal,
    "!=": ops.Unequal,
    "<": ops.Less,
    "<=": ops.AtMost,
    ">": ops.Greater,
    ">=": ops.AtLeast,
}
_ARITHMETIC: dict[str, type[Term]] = {
    "+": ops.Add,
    "-": ops.Subtract,
    "*": ops.Multiply,
    "/": ops.Divide,
    "%": ops.Remainder,
}
_FOLDS: dict[type[Term], Callable[..., Any]] = {
    ops.Add: operator.add,
    ops.Subtract: operator.sub,
    ops.Multiply: operator.mul,
    ops.Divide: operator.floordiv,
    ops.Remainder: operator.mod,
    ops.Equal: operator.eq,
    ops.Unequal: operator.ne,
    ops.Less: operator.lt,
    ops.AtMost: operator.le,
    ops.Greater: operator.gt,
    ops.AtLeast: operator.ge,
    ops.Union: operator.or_,
    ops.Common: operator.and_,
    ops.Without: lambda whole, part: whole & ~part,
    ops.Not: operator.not_,
    ops.Nonempty: bool,
    ops.Some: lambda element: element != NONE,
    ops.Single: lambda element: 0 if element == NONE else 1 << element,
    ops.Has: lambda bits, element: element != NONE and bool(bits >> element & 1),
    ops.Count: int.bit_count,
    ops.First: lambda bits: (bits & -bits).bit_length() - 1,
    ops.Cast: int,
    ops.Joined: operator.add,
    ops.Length: len,
}


def const(value: Any, type: Type) -> Term:
    return ops.Const(type, (), value)


def blank(type: Type) -> Term:
    return const(type.blank, type)


TRUE, FALSE = const(True, TRUTH), const(False, TRUTH)
SKIP: Term = ops.Block(EFFECT)


def number(value: int) -> Term:
    return const(value, NUMBER)


def var(variable: Var) -> Term:
    return ops.Ref(variable.type, (), variable)


def slot(variable: Variable, *owner: Term) -> Term:
    return ops.Slot(variable.type, owner, variable)


def operation(op: type[Term], type: Type, *args: Term) -> Term:
    if op in _FOLDS and args[0].is_const and args[-1].is_const:  # none of these takes more than two
        return const(_FOLDS[op](*(arg.value for arg in args)), type)
    if op in (ops.Subtract, ops.Without) and args[1].is_const and args[1].value == 0:
        return args[0]
    if op in (ops.Common, ops.Union, ops.Add):
        for fixed, other in (args, args[::-1]):
            if fixed.is_const and fixed.value == 0:
                return fixed if op is ops.Common else other
            if fixed.is_const and op is ops.Common and fixed.value == type.of.everything:
                return other
    return op(type, args)


def too_large(span: Span) -> Exception:
    return Trap(Cause.TOO_LARGE, span).error()


def arithmetic(sign: str, left: Term, right: Term, span: Span) -> Term:
    """Only a division by a value that may be 0, or a product that could keep growing, is watched during play."""
    if sign in "/%" and not (right.is_const and right.value):
        return _ARITHMETIC[sign](NUMBER, (left, right), Trap(Cause.DIVISION_BY_ZERO, span))
    result = operation(_ARITHMETIC[sign], NUMBER, left, right)
    if result.is_const and abs(result.value) > LARGEST_NUMBER:
        raise too_large(span)
    scales_once = (left.is_const and not _may_be_product(right)) or (right.is_const and not _may_be_product(left))
    return bounded(result, span) if sign == "*" and not scales_once else result


def _may_be_product(term: Term) -> bool:
    if term.type != NUMBER or isinstance(term, ops.Bounded):
        return False
    return isinstance(term, ops.Multiply | ops.Ref) or any(map(_may_be_product, term.args))


def joined_up(parts: list[Term], join: Callable[[Term, Term], Term], nothing: Term) -> Term:
    """Joins terms in order, as a balanced tree, so that a long list does not make a deep one."""
    if len(parts) < 2:
        return parts[0] if parts else nothing
    half = len(parts) // 2
    return join(joined_up(parts[:half], join, nothing), joined_up(parts[half:], join, nothing))


def bounded(value: Term, span: Span) -> Term:
    return value if value.is_const else ops.Bounded(NUMBER, (value,), Trap(Cause.TOO_LARGE, span))


def negation(condition: Term) -> Term:
    return condition.args[0] if isinstance(condition, ops.Not) else operation(ops.Not, TRUTH, condition)


def _junction(op: type[Term], conditions: Iterable[Term], decisive: bool) -> Term:
    kept: list[Term] = []
    for condition in conditions:
        if not condition.is_const:
            kept += condition.args if isinstance(condition, op) else (condition,)
        elif bool(condition.value) == decisive:
            return const(decisive, TRUTH)
    return op(TRUTH, tuple(kept)) if len(kept) > 1 else kept[0] if kept else const(not decisive, TRUTH)


def all_of(conditions: Iterable[Term]) -> Term:
    return _junction(ops.And, conditions, False)


def any_of(conditions: Iterable[Term]) -> Term:
    return _junction(ops.Or, conditions, True)


def parts_of(condition: Term) -> tuple[Term, ...]:
    """The conditions that must all hold."""
    return condition.args if isinstance(condition, ops.And) else (condition,)


def conditional(condition: Term, then: Term, otherwise: Term = SKIP) -> Term:
    if condition.is_const or then is otherwise:
        return otherwise if condition.is_const and not condition.value else then
    return ops.If(then.type, (condition, then, otherwise))


def lookup(table: tuple[Any, ...], type: Type, element: Term) -> Term:
    if element.is_const:
        return const(table[element.value], type)
    if isinstance(element, ops.Lookup):
        return ops.Lookup(type, element.args, tuple(table[inner] for inner in element.value))
    return ops.Lookup(type, (element,), table)


def let(variable: Var, value: Term, body: Term) -> Term:
    if variable not in body.free:
        return body
    return ops.Let(body.type, (value, body), binds=variable)


def using(value: Term, build: Callable[[Term], Term]) -> Term:
    """`build(value)`, with the value worked out once."""
    if value.is_simple:
        return build(value)
    held = Var("value", value.type)
    return let(held, value, build(var(held)))


def intrinsic(name: str, type: Type, *args: Term) -> Term:
    if all(arg.is_const for arg in args):
        return const(MEANINGS[name](*(arg.value for arg in args)), type)
    return ops.Intrinsic(type, args, name)


def call(function: Function, *args: Term) -> Term:
    return ops.Call(function.result, args, function)


def bundle(*args: Term) -> Term:
    """Several values of any types as one."""
    return ops.ListOf(BUNDLE, args)


def record(**fields: Term) -> Term:
    """A bundle whose values have names, which are those of the fields of the class that the game makes from it."""
    return bundle(const(" ".join(fields), TEXT), *fields.values())


def record_fields(value: Sequence[Any]) -> dict[str, Any]:
    """Reads what a `record` gave when its Program was run."""
    return dict(zip(value[0].split(), value[1:], strict=True))


def cast(term: Term, type: Type) -> Term:
    """An element as its number, or the reverse."""
    return term if term.type == type else operation(ops.Cast, type, term)


def block(effects: Iterable[Term]) -> Term:
    kept = tuple(effect for effect in effects if effect is not SKIP)
    return ops.Block(EFFECT, kept) if len(kept) > 1 else kept[0] if kept else SKIP


def assign(target: Term, value: Term, span: Span | None = None) -> Term:
    """With a span, it is a fault there if the target belongs to `none`."""
    owner_is_sure = not target.args or (target.args[0].is_const and target.args[0].value != NONE)
    return ops.Assign(EFFECT, (target, value), None if span is None or owner_is_sure else Trap(Cause.NO_OWNER, span))


def rewritten(term: Term, concerns: Callable[[Term], bool], change: Callable[[Term], Term]) -> Term:
    """The term with `change` made to each part that `concerns` it, innermost first. Other parts are not looked into."""
    if not concerns(term):
        return term
    return change(term.with_args(rewritten(arg, concerns, change) for arg in term.args))
