"""The typed tree that the checker makes and a back end compiles. Its constructors fold constants.

Values are integers, booleans, texts, elements (their numbers), sets (bitsets) and small tuples.
"""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from linework.engine.core.compiler.language.limits import LARGEST_NUMBER
from linework.engine.core.compiler.language.syntax import Span
from linework.engine.core.compiler.language.types import EFFECT, LIST, NONE, NUMBER, TRUTH, Type, Variable


@dataclass(frozen=True, eq=False)
class Var:
    """A value bound by a loop, a `let` or a function's parameter."""

    name: str
    type: Type
    span: Span | None = None


@dataclass(frozen=True)
class Costly:
    """A function of the engine's that searches the board, with the operations that one call may take."""

    function: Callable[..., Any]
    cost: int

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


_NO_VARS: frozenset[Var] = frozenset()
_LOOPS = frozenset({"fold", "members", "spread"})
_PAUSES = frozenset({"ask", "pick", "deal", "repeat"})


class Term:
    """`op` says what `args` and `value` mean. If `binds` is set, it is in scope in all arguments but the first."""

    __slots__ = (
        "args",
        "binds",
        "cost",
        "depth",
        "free",
        "loops",
        "may_fail",
        "op",
        "pauses",
        "reads",
        "size",
        "type",
        "value",
    )

    def __init__(self, op: str, type: Type, args: tuple["Term", ...] = (), value: Any = None, binds: Var | None = None):
        self.op, self.type, self.args, self.value, self.binds = op, type, args, value, binds
        self.free: frozenset[Var] = frozenset((value,)) if op == "var" else _NO_VARS
        self.reads: bool = op == "slot" or type is EFFECT
        self.loops: bool = op in _LOOPS
        self.pauses: bool = op in _PAUSES
        self.may_fail: bool = op in ("divide", "bounded")
        self.size: int = 1
        self.cost: int = 1 + (value.cost if isinstance(value, Costly) else len(value) if op == "spread" else 0)
        """Roughly how many operations it takes, with each loop run once."""
        self.depth: int = 1
        for position, arg in enumerate(args):
            if arg.free:
                self.free |= arg.free - {binds} if binds and position else arg.free
            self.reads |= arg.reads
            self.loops |= arg.loops
            self.pauses |= arg.pauses
            self.may_fail |= arg.may_fail
            self.size += arg.size
            self.cost += arg.cost
            self.depth = max(self.depth, arg.depth + 1)

    @property
    def is_const(self) -> bool:
        return self.op == "const"

    @property
    def is_simple(self) -> bool:
        return self.op in ("const", "var")

    def with_args(self, args: Iterable["Term"]) -> "Term":
        return Term(self.op, self.type, tuple(args), self.value, self.binds)

    def variables(self) -> set[Variable]:
        """The parts of the state that it uses."""
        found = {self.value} if self.op == "slot" else set()
        return found.union(*(arg.variables() for arg in self.args if arg.reads))

    def same_as(self, other: "Term") -> bool:
        return self is other or (
            (self.op, self.type, self.size, self.binds) == (other.op, other.type, other.size, other.binds)
            and (self.value is other.value or self.value == other.value)
            and all(mine.same_as(theirs) for mine, theirs in zip(self.args, other.args, strict=True))
        )


def const(value: Any, type: Type) -> Term:
    return Term("const", type, value=value)


def blank(type: Type) -> Term:
    return const(type.blank, type)


TRUE, FALSE = const(True, TRUTH), const(False, TRUTH)


def number(value: int) -> Term:
    return const(value, NUMBER)


def var(variable: Var) -> Term:
    return Term("var", variable.type, value=variable)


def slot(variable: Variable, *owner: Term) -> Term:
    return Term("slot", variable.type, owner, variable)


_FOLDS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "|": operator.or_,
    "&": operator.and_,
    "without": lambda whole, part: whole & ~part,
    "not": operator.not_,
    "nonempty": bool,
    "some": lambda element: element != NONE,
    "single": lambda element: 0 if element == NONE else 1 << element,
    "has": lambda bits, element: element != NONE and bool(bits >> element & 1),
    "count": int.bit_count,
    "first": lambda bits: (bits & -bits).bit_length() - 1,
}


def operation(op: str, type: Type, *args: Term) -> Term:
    if all(arg.is_const for arg in args):
        return const(_FOLDS[op](*(arg.value for arg in args)), type)
    if op == "-" and args[1].is_const and args[1].value == 0:
        return args[0]
    if op in ("&", "|", "+"):
        for fixed, other in (args, args[::-1]):
            if fixed.is_const and fixed.value == 0:
                return fixed if op == "&" else other
            if fixed.is_const and op == "&" and fixed.value == type.of.everything:
                return other
    return Term(op, type, args)


def too_large(span: Span) -> Exception:
    return span.error(f"This number is beyond the limit of {LARGEST_NUMBER:,}.", "Use smaller numbers.")


def arithmetic(op: str, left: Term, right: Term, span: Span) -> Term:
    """Only a division by a value that may be 0, or a product that could keep growing, is watched during play."""
    if op in "/%" and not (right.is_const and right.value):
        return Term("divide", NUMBER, (left, right), (op, span))
    result = operation(op, NUMBER, left, right)
    if result.is_const and abs(result.value) > LARGEST_NUMBER:
        raise too_large(span)
    scales_once = (left.is_const and not _may_be_product(right)) or (right.is_const and not _may_be_product(left))
    return bounded(result, span) if op == "*" and not scales_once else result


def _may_be_product(term: Term) -> bool:
    if term.type != NUMBER or term.op == "bounded":
        return False
    return term.op in ("*", "var") or any(map(_may_be_product, term.args))


def joined_up(parts: list[Term], join: Callable[[Term, Term], Term], nothing: Term) -> Term:
    """Joins terms in order, as a balanced tree, so that a long list does not make a deep one."""
    if len(parts) < 2:
        return parts[0] if parts else nothing
    half = len(parts) // 2
    return join(joined_up(parts[:half], join, nothing), joined_up(parts[half:], join, nothing))


def bounded(value: Term, span: Span) -> Term:
    return value if value.is_const else Term("bounded", NUMBER, (value,), span)


def negation(condition: Term) -> Term:
    return condition.args[0] if condition.op == "not" else operation("not", TRUTH, condition)


def _junction(op: str, conditions: Iterable[Term], decisive: bool) -> Term:
    kept: list[Term] = []
    for condition in conditions:
        if not condition.is_const:
            kept += condition.args if condition.op == op else (condition,)
        elif bool(condition.value) == decisive:
            return const(decisive, TRUTH)
    return Term(op, TRUTH, tuple(kept)) if len(kept) > 1 else kept[0] if kept else const(not decisive, TRUTH)


def all_of(conditions: Iterable[Term]) -> Term:
    return _junction("and", conditions, False)


def any_of(conditions: Iterable[Term]) -> Term:
    return _junction("or", conditions, True)


def conditional(condition: Term, then: Term, otherwise: Term) -> Term:
    if condition.is_const or then is otherwise:
        return otherwise if condition.is_const and not condition.value else then
    return Term("if", then.type, (condition, then, otherwise))


def lookup(table: tuple[Any, ...], type: Type, element: Term) -> Term:
    if element.is_const:
        return const(table[element.value], type)
    if element.op == "lookup":
        return Term("lookup", type, element.args, tuple(table[inner] for inner in element.value))
    return Term("lookup", type, (element,), table)


def let(variable: Var, value: Term, body: Term) -> Term:
    if variable not in body.free:
        return body
    return Term("let", body.type, (value, body), binds=variable)


def using(value: Term, build: Callable[[Term], Term]) -> Term:
    """`build(value)`, with the value worked out once."""
    if value.is_simple:
        return build(value)
    held = Var("value", value.type)
    return let(held, value, build(var(held)))


def call(function: Callable[..., Any], type: Type, *args: Term) -> Term:
    """A pure function of the engine's own, never an author's."""
    if all(arg.is_const for arg in args):
        return const(function(*(arg.value for arg in args)), type)
    return Term("call", type, args, function)


def bundle(*args: Term) -> Term:
    """Several values as one tuple."""
    return Term("tuple", LIST, args)


def cast(term: Term, type: Type) -> Term:
    """An element as its number, or the reverse."""
    return Term("cast", type, (term,))


@dataclass(frozen=True, eq=False)
class Function:
    """What a back end compiles: a term over the state and some parameters."""

    parameters: tuple[Var, ...]
    body: Term


SKIP = Term("block", EFFECT)


def block(effects: Iterable[Term]) -> Term:
    kept = tuple(effect for effect in effects if effect is not SKIP)
    return Term("block", EFFECT, kept) if len(kept) > 1 else kept[0] if kept else SKIP


def assign(target: Term, value: Term, span: Span | None = None) -> Term:
    """With a span, it is a fault there if the target belongs to `none`."""
    return Term("assign", EFFECT, (target, value), span)
