"""Turns typed trees into Python expressions, and the statements that must run before them. The state is `s`."""

import ast
from collections.abc import Callable
from math import prod
from typing import TYPE_CHECKING, Any, LiteralString

from linework.engine.core.backends.python import folds, runtime, templates
from linework.engine.core.backends.python.folds import Nesting
from linework.engine.core.backends.python.templates import Filling, expression, literal
from linework.engine.core.backends.python.writer import Writer
from linework.engine.core.compiler.language import limits
from linework.engine.core.compiler.language.terms import Costly, Function, Term, Var

if TYPE_CHECKING:
    from linework.engine.core.backends.python.compiler import Compiler

Names = dict[Var, ast.expr]

_OPERATORS: dict[str, LiteralString] = {
    "+": "A + B",
    "-": "A - B",
    "*": "A * B",
    "/": "A // B",
    "%": "A % B",
    "==": "A == B",
    "!=": "A != B",
    "<": "A < B",
    "<=": "A <= B",
    ">": "A > B",
    ">=": "A >= B",
    "|": "A | B",
    "&": "A & B",
    "without": "A & ~B",
    "nonempty": "A != 0",
    "some": "A >= 0",
    "count": "(A).bit_count()",
    "members": "tuple(members(A))",
    "cast": "A",
}
_MOST_MEMO_KEYS = 100_000


class Emitter(Writer):
    """Each op of a value is in `_OPERATORS`, or has the method of its name. `root` is never looked up in a memo."""

    def __init__(self, compiler: "Compiler", nesting: Nesting | None = None, root: Term | None = None) -> None:
        super().__init__()
        self.nesting = nesting or Nesting()
        self._compiler = compiler
        self._root = root

    def constant(self, value: Any) -> ast.expr:
        return literal(value) if isinstance(value, int | str) else self._compiler.share(value)

    def value(self, term: Term, names: Names) -> ast.expr:
        if term.loops and not term.reads and term is not self._root and (known := self._remembered(term, names)):
            return known
        if term.op in _OPERATORS:
            operands = [self.value(arg, names) for arg in term.args]
            return expression(_OPERATORS[term.op], **dict(zip("AB", operands, strict=False)))
        method: Callable[[Term, Names], ast.expr] = getattr(self, f"_{term.op}")
        return method(term, names)

    def test(self, term: Term, names: Names) -> ast.expr:
        """A value that is only tested, and so need not be made a bool."""
        if term.loops and not term.reads:
            return self.value(term, names)
        return self._test(term, names)

    def _test(self, term: Term, names: Names) -> ast.expr:
        match term.op:
            case "nonempty":
                return self.value(term.args[0], names)
            case "has":
                return expression("A & B", A=self.value(term.args[0], names), B=self._bit(term.args[1], names))
            case "not":
                return expression("not A", A=self.test(term.args[0], names))
            case "and" | "or":
                return self._junction(term, names)
        return self.value(term, names)

    def _junction(self, term: Term, names: Names) -> ast.expr:
        """`and` or `or`. A part that needs statements gets them under an `if`, so that it can still be skipped."""
        op = ast.And() if term.op == "and" else ast.Or()
        run = [self.test(term.args[0], names)]
        for part in term.args[1:]:
            with self.nested() as preparation:
                tested = self.test(part, names)
            if not preparation:
                run.append(tested)
                continue
            result = self.fresh()
            self.write("R = A", R=result, A=templates.junction(op, run))
            guard = result if term.op == "and" else expression("not R", R=result)
            self.write("if G:\n BODY\n R = B", G=guard, BODY=preparation, R=result, B=tested)
            run = [result]
        return templates.junction(op, run)

    def _remembered(self, term: Term, names: Names) -> ast.expr | None:
        """A loop that reads no state is run once if it has no inputs, and once for each input if those are few."""
        inputs = sorted(term.free, key=lambda each: each.name)
        if prod(each.type.values or _MOST_MEMO_KEYS + 1 for each in inputs) > _MOST_MEMO_KEYS:
            return None
        if not inputs and not term.may_fail:
            return self.constant(self._compiler.evaluate(term))
        memo = self._compiler.memo(Function(tuple(inputs), term), self.nesting)
        keys = [names[each] for each in inputs]
        return expression("M[K]", M=memo, K=keys[0] if len(keys) == 1 else templates.tuple_of(keys))

    def _const(self, term: Term, names: Names) -> ast.expr:
        return self.constant(term.value)

    def _var(self, term: Term, names: Names) -> ast.expr:
        return names[term.value]

    def _not(self, term: Term, names: Names) -> ast.expr:
        return self._test(term, names)

    def _and(self, term: Term, names: Names) -> ast.expr:
        return expression("True if A else False", A=self._test(term, names))

    _or = _has = _and

    def _single(self, term: Term, names: Names) -> ast.expr:
        return self._bit(term.args[0], names)

    def _bit(self, element: Term, names: Names) -> ast.expr:
        if element.op == "lookup":
            return expression("T[I]", T=self._compiler.bits_of(element.value), I=self.value(element.args[0], names))
        return expression("bit[I]", I=self.value(element, names))

    def _slot(self, term: Term, names: Names) -> ast.expr:
        return self.slot_of(term, self.value(term.args[0], names) if term.args else literal(0))

    def slot_of(self, term: Term, owner: ast.expr) -> ast.expr:
        if isinstance(owner, ast.Constant) and isinstance(owner.value, int):
            return expression("s[N]", N=term.value.slot + owner.value)
        return expression("s[N + I]", N=term.value.slot, I=owner)

    def _lookup(self, term: Term, names: Names) -> ast.expr:
        return expression("T[I]", T=self.constant(term.value), I=self.value(term.args[0], names))

    def _spread(self, term: Term, names: Names) -> ast.expr:
        return expression("T[I]", T=self._compiler.spread(term.value), I=self.value(term.args[0], names))

    def _first(self, term: Term, names: Names) -> ast.expr:
        return expression("(A & -A).bit_length() - 1", A=self.held(self.value(term.args[0], names)))

    def _call(self, term: Term, names: Names) -> ast.expr:
        function = term.value.function if isinstance(term.value, Costly) else term.value
        return templates.call(self.constant(function), [self.value(arg, names) for arg in term.args])

    def _tuple(self, term: Term, names: Names) -> ast.expr:
        return templates.tuple_of([self.value(arg, names) for arg in term.args])

    def _divide(self, term: Term, names: Names) -> ast.expr:
        operands = [self.value(arg, names) for arg in term.args]
        return templates.call(self.constant(runtime.divide), [*operands, *map(self.constant, term.value)])

    def _bounded(self, term: Term, names: Names) -> ast.expr:
        value = self.held(self.value(term.args[0], names))
        fail, span = self.constant(runtime.overflow), self.constant(term.value)
        self.write("if not -N <= V <= N: F(S)", N=limits.LARGEST_NUMBER, V=value, F=fail, S=span)
        return value

    def bound(self, term: Term, names: Names) -> Names:
        """The names inside a `let`."""
        assert term.binds is not None
        return names | {term.binds: self.held(self.value(term.args[0], names))}

    def _let(self, term: Term, names: Names) -> ast.expr:
        return self.value(term.args[1], self.bound(term, names))

    def _if(self, term: Term, names: Names) -> ast.expr:
        condition = self.test(term.args[0], names)
        with self.nested() as before_yes:
            yes = self.value(term.args[1], names)
        with self.nested() as before_no:
            no = self.value(term.args[2], names)
        if not before_yes and not before_no:
            return expression("A if C else B", A=yes, C=condition, B=no)
        result = self.fresh()
        branches: dict[str, Filling] = {"YES": before_yes, "NO": before_no}
        self.write("if C:\n YES\n R = A\nelse:\n NO\n R = B", C=condition, R=result, A=yes, B=no, **branches)
        return result

    def _fold(self, term: Term, names: Names) -> ast.expr:
        return folds.reduced(self, term, names)
