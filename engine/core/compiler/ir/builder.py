"""Writes a routine in the IR, from Python that looks like it.

    r = Routine("longest", sets=array_of(links.set))
    best = r.let(0)
    with r.counting(r["sets"].length) as n, r.when(r["sets"][n].count > best):
        best.set(r["sets"][n].count)
    r.give(best)

A `Value` is a formula, worked out wherever it is used. `let` works one out now, and keeps it in a variable.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.traps import Trap
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, STATE, TRUTH, Type, Variable, array_of

_ON_SETS: dict[type[Term], type[Term]] = {ops.Subtract: ops.Without, ops.Add: ops.Union}
_ON_VECTORS: dict[type[Term], ops.LaneOperation] = {ops.Add: "add", ops.Subtract: "subtract", ops.Multiply: "multiply"}


class Value:
    """On sets, `+`, `-` and `&` also take an element. On conditions, `&`, `|` and `~` are and, or and not."""

    def __init__(self, routine: "Routine", term: Term) -> None:
        self._routine, self.term, self.type = routine, term, term.type

    def __bool__(self) -> bool:
        raise TypeError("A value is known only in play. Use Routine.when.")

    def _made(self, op: type[Term], type: Type, *others: Term) -> "Value":
        return Value(self._routine, terms.operation(op, type, self.term, *others))

    def _binary(self, op: type[Term], other: "Operand") -> "Value":
        if self.type.form == "vector":
            return self.lanewise(_ON_VECTORS[op], other)
        op = _ON_SETS.get(op, op) if self.type.form == "set" else op
        return self._made(op, self.type, term_of(other, self.type))

    def _compared(self, op: type[Term], other: "Operand") -> "Value":
        return self._made(op, TRUTH, term_of(other, self.type))

    def __add__(self, other: "Operand") -> "Value":
        return self._binary(ops.Joined if self.type.form == "list" else ops.Add, other)

    def __sub__(self, other: "Operand") -> "Value":
        return self._binary(ops.Subtract, other)

    def __mul__(self, other: "Operand") -> "Value":
        return self._binary(ops.Multiply, other)

    def __floordiv__(self, other: "Operand") -> "Value":
        return self._binary(ops.Divide, other)

    def __mod__(self, other: "Operand") -> "Value":
        return self._binary(ops.Remainder, other)

    def __rshift__(self, bits: int) -> "Value":
        return self.lanewise("shift", bits)

    def lanewise(self, operation: ops.LaneOperation, *others: "Operand") -> "Value":
        return Value(self._routine, ops.Lanewise(self.type, (self.term, *map(term_of, others)), operation))

    @property
    def lane_sum(self) -> "Value":
        return self._made(ops.LaneSum, NUMBER)

    def __and__(self, other: "Operand") -> "Value":
        if self.type.form == "set":
            return self._binary(ops.Common, other)
        return Value(self._routine, terms.all_of([self.term, term_of(other, TRUTH)]))

    def __or__(self, other: "Operand") -> "Value":
        return Value(self._routine, terms.any_of([self.term, term_of(other, TRUTH)]))

    def __invert__(self) -> "Value":
        return Value(self._routine, terms.negation(term_of(self, TRUTH)))

    def __lt__(self, other: "Operand") -> "Value":
        return self._compared(ops.Less, other)

    def __le__(self, other: "Operand") -> "Value":
        return self._compared(ops.AtMost, other)

    def __gt__(self, other: "Operand") -> "Value":
        return self._compared(ops.Greater, other)

    def __ge__(self, other: "Operand") -> "Value":
        return self._compared(ops.AtLeast, other)

    def eq(self, other: "Operand") -> "Value":
        return self._compared(ops.Equal, other)

    def ne(self, other: "Operand") -> "Value":
        return self._compared(ops.Unequal, other)

    @property
    def some(self) -> "Value":
        """Whether a set, list or array has anything in it, or an element is not none."""
        return Value(self._routine, term_of(self, TRUTH))

    @property
    def count(self) -> "Value":
        return self._made(ops.Count, NUMBER)

    @property
    def first(self) -> "Value":
        return self._made(ops.First, self.type.of.one)

    def nth(self, position: "Operand") -> "Value":
        return self._made(ops.Nth, self.type.of.one, term_of(position))

    def has(self, element: "Operand") -> "Value":
        return self._made(ops.Has, TRUTH, term_of(element, self.type.of.one))

    def cast(self, type: Type = NUMBER) -> "Value":
        return Value(self._routine, terms.cast(self.term, type))

    def lookup(self, table: tuple[Any, ...], type: Type) -> "Value":
        return Value(self._routine, terms.lookup(table, type, self.term))

    def spread(self, table: tuple[int, ...], type: Type) -> "Value":
        return Value(self._routine, ops.Spread(type, (self.term,), table))

    def choose(self, then: "Operand", otherwise: "Operand") -> "Value":
        first = term_of(then)
        return Value(self._routine, terms.conditional(term_of(self, TRUTH), first, term_of(otherwise, first.type)))

    @property
    def length(self) -> "Value":
        return self._made(ops.Length, NUMBER)

    def __getitem__(self, position: "Operand") -> "Value":
        return self._made(ops.Item, self.type.each, term_of(position, NUMBER))

    def after(self, start: "Operand") -> "Value":
        """A list without its first items."""
        return self._made(ops.Slice, self.type, term_of(start), self.length.term)

    def set(self, value: "Operand") -> None:
        """Changes a variable, a slot or an array's item."""
        target, new = self.term, term_of(value, self.type)
        if isinstance(target, ops.Ref):
            self._routine.do(ops.Set(EFFECT, (new,), target.value))
        else:
            is_item = isinstance(target, ops.Item)
            self._routine.do(ops.Put(EFFECT, (*target.args, new)) if is_item else terms.assign(target, new))

    def empty(self) -> None:
        if self.type.form == "array":
            self._routine.do(ops.Clear(EFFECT, (self.term,)))
        else:
            self.set(terms.blank(self.type))

    def push(self, item: "Operand") -> None:
        new = term_of(item, self.type.each)
        if self.type.form == "array":
            self._routine.do(ops.Push(EFFECT, (self.term, new)))
        else:
            self.set(self + ops.ListOf(self.type, (new,)))


Operand = Value | Term | int


def term_of(operand: Operand, wanted: Type | None = None) -> Term:
    if isinstance(operand, int):
        return terms.const(operand, wanted or (TRUTH if isinstance(operand, bool) else NUMBER))
    term = operand.term if isinstance(operand, Value) else operand
    form = term.type.form
    if wanted is None or wanted == term.type:
        return term
    if wanted == TRUTH and form in ("list", "array"):
        return terms.operation(ops.Unequal, TRUTH, ops.Length(NUMBER, (term,)), terms.number(0))
    if wanted == TRUTH and form in ("set", "one"):
        return terms.operation(ops.Nonempty if form == "set" else ops.Some, TRUTH, term)
    if (form, wanted.form) == ("one", "set") and term.type.kind is wanted.kind:
        return terms.operation(ops.Single, wanted, term)
    if {form, wanted.form} == {"one", "number"}:
        return terms.cast(term, wanted)
    raise TypeError(f"This is {term.type}, but {wanted} is needed.")


class Routine:
    def __init__(self, name: str, /, **parameters: Type) -> None:
        self._name, self._returns = name, EFFECT
        self._parameters = {key: Var(key, type) for key, type in parameters.items()}
        self._effects: list[Term] = []

    def __getitem__(self, parameter: str) -> Value:
        return self.value(terms.var(self._parameters[parameter]))

    def finish(self, cost: int = 0) -> Function:
        parameters = tuple(self._parameters.values())
        return Function(parameters, self.effect(), "routine", self._name, self._returns, cost=cost)

    def effect(self) -> Term:
        """What has been written, for use inside another function."""
        return terms.block(self._effects)

    def value(self, operand: Operand, type: Type | None = None) -> Value:
        return Value(self, term_of(operand, type))

    def slot(self, variable: Variable, owner: Operand | None = None) -> Value:
        if owner is None or variable.owner is None:
            return self.value(terms.slot(variable))
        return self.value(terms.slot(variable, term_of(owner, variable.owner.one)))

    def do(self, effect: Term) -> None:
        self._effects.append(effect)

    def let(self, operand: Operand, type: Type | None = None) -> Value:
        term = term_of(operand, type)
        variable = self.value(terms.var(Var("local", term.type)))
        variable.set(term)
        return variable

    def array(self, item: Type, length: Operand = 0, capacity: Operand | None = None) -> Value:
        sizes = term_of(length), term_of(length if capacity is None else capacity)
        return self.let(ops.NewArray(array_of(item), sizes))

    def twin(self) -> Value:
        return self.let(ops.Twin(STATE))

    def restore(self, state: Value | None, other: Value | None) -> None:
        """None stands for the state that is being worked on."""
        self.do(ops.Restore(EFFECT, tuple(ops.Here(STATE) if each is None else each.term for each in (state, other))))

    def luck(self, generator: Value, limit: Operand) -> Value:
        return self.let(ops.Luck(NUMBER, (generator.term, term_of(limit))))

    def call(self, function: Function, *arguments: Operand, on: Value | None = None) -> Value:
        """Calls it now, on this state or another."""
        given = (term_of(each, parameter.type) for each, parameter in zip(arguments, function.parameters, strict=True))
        return self._run(terms.call(function, *given), on)

    def dispatch(self, functions: tuple[Function | None, ...], number: Operand, *arguments: Operand) -> Value:
        """Calls one of some functions that take and give the same types."""
        real = [function for function in functions if function]
        if len(real) == 1:
            return self.call(real[0], *arguments)
        given = (term_of(each) for each in (number, *arguments))
        return self._run(ops.Dispatch(real[0].result, tuple(given), functions) if real else terms.SKIP, None)

    def _run(self, call: Term, on: Value | None) -> Value:
        call = call if on is None else ops.Within(call.type, (on.term, call))
        if call.type != EFFECT:
            return self.let(call)
        self.do(call)
        return self.value(terms.SKIP)

    def give(self, result: Operand | None = None) -> None:
        given = () if result is None else (term_of(result),)
        self._returns = given[0].type if given else EFFECT
        self.do(ops.Return(EFFECT, given))

    def fail(self, trap: Trap, *numbers: Operand) -> None:
        self.do(ops.Fail(EFFECT, tuple(map(term_of, numbers)), trap))

    def spend(self, steps: Operand, trap: Trap) -> None:
        self.do(ops.Metered(EFFECT, (term_of(steps), terms.SKIP), trap))

    def leave(self) -> None:
        self.do(ops.Break(EFFECT))

    @contextmanager
    def _inner(self) -> Iterator[list[Term]]:
        outer, self._effects = self._effects, []
        yield self._effects
        self._effects = outer

    @contextmanager
    def when(self, condition: Operand) -> Iterator[None]:
        with self._inner() as effects:
            yield
        test = term_of(condition, TRUTH)
        self.do(ops.If(EFFECT, (test, terms.block(effects), terms.SKIP)))

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """Follows a `when`."""
        test, then, _ = self._effects.pop().args
        with self._inner() as effects:
            yield
        self.do(terms.conditional(test, then, terms.block(effects)))

    @contextmanager
    def repeating(self, condition: Operand = True) -> Iterator[None]:
        with self._inner() as effects:
            yield
        self.do(ops.While(EFFECT, (term_of(condition, TRUTH), terms.block(effects))))

    @contextmanager
    def counting(self, end: Operand) -> Iterator[Value]:
        """From 0 to end - 1."""
        number, last = self.let(0), end if isinstance(end, int) else self.let(end)
        with self.repeating(number < last):
            yield number
            number.set(number + 1)

    @contextmanager
    def each(self, members: Operand) -> Iterator[Value]:
        source = term_of(members)
        item = Var("item", source.type.of.one)
        with self._inner() as effects:
            yield self.value(terms.var(item))
        self.do(ops.Fold(EFFECT, (source, terms.TRUE, terms.block(effects)), "each", item))
