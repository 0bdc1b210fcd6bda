"""Turns the typed tree of one function into Python statements. The state is the list `s`."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from math import prod
from typing import TYPE_CHECKING, Any, LiteralString

from linework.engine.backend import runtime, templates
from linework.engine.backend.templates import Filling, expression, literal, name
from linework.engine.bits import members
from linework.engine.language import limits, loops
from linework.engine.language.syntax import Span
from linework.engine.language.terms import Costly, Function, Term, Var
from linework.engine.language.types import LIST
from linework.engine.language.vocabulary import LOG, NARRATE, OFFERS

if TYPE_CHECKING:
    from linework.engine.backend.compiler import Compiler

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
_IN_ORDER = ("first", "list", "each")
_SMALL_KIND = 12
_UNMETERED_STEPS = 5_000
_MOST_MEMO_KEYS = 100_000


class Emitter:
    def __init__(self, compiler: "Compiler", *, weight: int = 1, span: Span | None = None, root: Term | None = None):
        self.block: list[ast.stmt] = []
        self._compiler = compiler
        self._numbers = count()
        self._weight = weight
        """How often the code being written may run, by the sizes of the loops around it."""
        self._span = span
        self._root = root

    def fresh(self) -> ast.expr:
        return name(f"v{next(self._numbers)}")

    def write(self, snippet: LiteralString, **fillings: Filling) -> None:
        self.block += templates.statements(snippet, **fillings)

    @contextmanager
    def nested(self) -> Iterator[list[ast.stmt]]:
        outer, self.block = self.block, []
        yield self.block
        self.block = outer

    def held(self, value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Name | ast.Constant):
            return value
        temporary = self.fresh()
        self.write("T = V", T=temporary, V=value)
        return temporary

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
        memo = self._compiler.memo(Function(tuple(inputs), term), self._weight, self._span)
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
        return self._slot_at(term, self.value(term.args[0], names) if term.args else literal(0))

    def _slot_at(self, term: Term, owner: ast.expr) -> ast.expr:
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

    def _bound(self, term: Term, names: Names) -> Names:
        assert term.binds is not None
        return names | {term.binds: self.held(self.value(term.args[0], names))}

    def _let(self, term: Term, names: Names) -> ast.expr:
        return self.value(term.args[1], self._bound(term, names))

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
        start, step = _REDUCERS[term.value]
        result = self.fresh()
        self.write("R = A", R=result, A=expression("[]") if start is None else start)

        def accumulate(item: ast.expr, body: Term, inner: Names) -> None:
            value = self.value(body, inner)
            self.write(step, R=result, X=item, V=self.held(value) if term.value in ("max", "min") else value)

        self._loop(term, names, accumulate)
        if term.value in ("max", "min"):
            return expression("0 if R == N else R", R=result, N=start or 0)
        return expression("tuple(R)", R=result) if start is None else result

    def _loop(self, term: Term, names: Names, visit: Callable[[ast.expr, Term, Names], None]) -> None:
        source, condition, body = term.args
        assert term.binds is not None
        item, size = term.binds, len(source.type.of)
        inputs: list[tuple[Var, Term]] = []
        if not condition.is_const:
            condition, inputs = loops.split_invariants(item, condition)
        elif not body.pauses and body.type.form != "effect":
            body, inputs = loops.split_invariants(item, body)
        listed = not source.reads and all(each.type.values for each in source.free)
        if source.is_const:
            visited = self.constant(tuple(members(source.value)))
        else:
            visited = self.value(Term("members", LIST, (source,)) if listed else source, names)
        rest, current = self.fresh(), self.fresh()
        self.write("R = M", R=rest, M=visited)
        outer = self._weight, self._span
        step_cost = 1 + (condition.cost + body.cost) // 10
        self._weight, self._span = self._weight * max(size, 1), item.span or self._span
        with self.nested() as guarded:
            if self._weight * step_cost > _UNMETERED_STEPS:
                visits = expression("len(R)" if listed else "R.bit_count()", R=rest)
                self.write("meter.spend(N * C, S)", N=visits, C=step_cost, S=self.constant(self._span))
            inner = names | {held: self.held(self.value(value, names)) for held, value in inputs} | {item: current}
            with self.nested() as each_time:
                if condition.is_const:
                    visit(current, body, inner)
                else:
                    tested = self.test(condition, inner)
                    with self.nested() as passing:
                        visit(current, body, inner)
                    self.write("if C: BODY", C=tested, BODY=passing)
            self.write(_loop_header(term.value, size, listed=listed), X=current, R=rest, BODY=each_time)
        self._weight, self._span = outer
        if source.is_const:
            self.block += guarded
        else:
            self.write("if R: BODY", R=rest, BODY=guarded)

    def run(self, term: Term, names: Names) -> None:
        """Writes an effect."""
        args = term.args
        match term.op:
            case "block":
                for effect in args:
                    self.run(effect, names)
            case "let":
                self.run(args[1], self._bound(term, names))
            case "if":
                condition = self.test(args[0], names)
                with self.nested() as yes:
                    self.run(args[1], names)
                with self.nested() as no:
                    self.run(args[2], names)
                self.write("if C: YES\nelse: NO" if no else "if C: YES", C=condition, YES=yes, NO=no)
            case "fold":
                self._loop(term, names, lambda _, body, inner: self.run(body, inner))
            case "assign":
                self._assign(term, names)
            case "gather":
                self.write("found = []")
                self.run(args[0], names)
                self.write("return found")
            case "collect":
                self.write("found.append(V)", V=self.value(args[0], names))
            case "offer":
                self.write("s[OFFERS] += (P,)", OFFERS=OFFERS, P=term.value)
            case "shuffle":
                stream = self.held(self.value(args[0], names))
                self.write("s[N] = s[N + 2] = 0\ns[N + 1] += 1", N=stream)
            case "say" | "show_scores":
                with self.nested() as logging:
                    what = self.value(args[0], names) if args else expression("tuple(s)")
                    tag = runtime.SAID if args else runtime.SCORES_SHOWN
                    self.write("s[LOG] = (s[LOG], T, None, V)", LOG=LOG, T=tag, V=what)
                self.write("if s[NARRATE]: BODY", NARRATE=NARRATE, BODY=logging)
            case _:
                raise AssertionError(term.op)

    def _assign(self, term: Term, names: Names) -> None:
        target, value = term.args
        owner = self.held(self.value(target.args[0], names)) if target.args else literal(0)
        if term.value and not (isinstance(owner, ast.Constant) and owner.value != -1):
            self.write("if I < 0: F(S)", I=owner, F=self.constant(runtime.no_owner), S=self.constant(term.value))
        place = self._slot_at(target, owner)
        if value.op in ("+", "|") and value.args[0] is target:
            self.write("T += V" if value.op == "+" else "T |= V", T=place, V=self.value(value.args[1], names))
        else:
            self.write("T = V", T=place, V=self.value(value, names))


def _loop_header(reducer: str, size: int, *, listed: bool) -> LiteralString:
    if listed:
        return "for X in R: BODY"
    if size <= _SMALL_KIND:
        return "for X in few_members[R]: BODY"
    if reducer in _IN_ORDER:
        return "for X in members(R): BODY"
    return "while R:\n X = R.bit_length() - 1\n R ^= bit[X]\n BODY"
