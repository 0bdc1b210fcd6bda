"""Writes terms as Python expressions, and the statements that must run before them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate, count
from typing import Any, Protocol

from linework.engine.core.bits import members
from linework.engine.core.compiler import limits
from linework.engine.core.compiler.intrinsics import MEANINGS
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Function, Term, Var

_EXPRESSIONS: dict[type[Term], str] = {
    ops.Add: "({} + {})",
    ops.Subtract: "({} - {})",
    ops.Multiply: "({} * {})",
    ops.Equal: "({} == {})",
    ops.Unequal: "({} != {})",
    ops.Less: "({} < {})",
    ops.AtMost: "({} <= {})",
    ops.Greater: "({} > {})",
    ops.AtLeast: "({} >= {})",
    ops.Union: "({} | {})",
    ops.Common: "({} & {})",
    ops.Without: "({} & ~{})",
    ops.Nonempty: "({} != 0)",
    ops.Some: "({} >= 0)",
    ops.Count: "({}).bit_count()",
    ops.Cast: "{}",
    ops.Joined: "({} + {})",
    ops.Slice: "{}[{}:{}]",
    ops.Length: "len({})",
    ops.Item: "{}[{}]",
    ops.FuelLeft: "meter.left",
    ops.Here: "{s}",
    ops.Twin: "{s}[:]",
    ops.Snapshot: "((), *{s}[1:])",
    ops.Below: "below({s}, {}, {})",
    ops.LaneSum: "wrapped(sum({}))",
}
_HUGE = limits.LARGEST_NUMBER**8
_REDUCERS = {
    "set": ("0", ["{result} |= {bit}[{member}]"]),
    "first": ("-1", ["{result} = {member}", "break"]),
    "any": ("False", ["{result} = True", "break"]),
    "count": ("0", ["{result} += 1"]),
    "sum": ("0", ["{result} += {value}"]),
    "union": ("0", ["{result} |= {value}"]),
    "max": (str(-_HUGE), ["if {value} > {result}: {result} = {value}"]),
    "min": (str(_HUGE), ["if {value} < {result}: {result} = {value}"]),
    "list": ("[]", ["{result}.append({value})"]),
}
"""The result's first value, and what each member does to it."""
_SMALL_KIND = 14


class Constants(Protocol):
    """Gives the names by which written code reaches what is not in it."""

    def constant(self, value: Any) -> str: ...
    def bits(self, size: int) -> str: ...
    def bits_of(self, table: tuple[int, ...]) -> str: ...
    def spread(self, table: tuple[int, ...]) -> str: ...
    def callee(self, function: Function) -> str: ...
    def callees(self, functions: tuple[Function | None, ...]) -> str: ...
    def remembered(self, term: ops.Remembered, keys: list[str]) -> str: ...


class ValueWriter:
    """Each operation is in `_EXPRESSIONS`, or has the method of its name."""

    def __init__(self, constants: Constants) -> None:
        self.constants, self.state = constants, "s"
        self.lines: list[str] = []
        self.names: dict[Var, str] = {}
        self._numbers = count()

    def fresh(self) -> str:
        return f"v{next(self._numbers)}"

    def write(self, line: str, *inside: str) -> None:
        self.lines.append(line)
        if line.endswith(":"):
            self.lines += [f" {each}" for each in inside] or [" pass"]

    @contextmanager
    def nested(self) -> Iterator[list[str]]:
        """Collects what is written meanwhile, for the caller to put inside a statement."""
        outer, self.lines = self.lines, []
        yield self.lines
        self.lines = outer

    @contextmanager
    def binding(self, variable: Var, name: str) -> Iterator[None]:
        outer = self.names.get(variable)
        self.names[variable] = name
        yield
        self.names[variable] = outer or name

    def held(self, value: str) -> str:
        """The value, worked out now and only once."""
        if value.isalnum():
            return value
        self.write(f"{(temporary := self.fresh())} = {value}")
        return temporary

    def value(self, term: Term) -> str:
        if template := _EXPRESSIONS.get(type(term)):
            return template.format(*map(self.value, term.args), s=self.state)
        method: Callable[[Term], str] = getattr(self, f"_{type(term).__name__.lower()}")
        return method(term)

    def test(self, term: Term) -> str:
        """A value that is only tested, and so need not be made a bool."""
        match term:
            case ops.Nonempty():
                return self.value(term.args[0])
            case ops.Has():
                return f"({self.value(term.args[0])} & {self._bit(term.args[1])})"
            case ops.Not():
                return f"(not {self.test(term.args[0])})"
            case ops.And() | ops.Or():
                return self._junction(term)
            case ops.Unequal(args=(ops.Length(args=(items,)), ops.Const(value=0))):
                return self.value(items)
        return self.value(term)

    def _junction(self, term: Term) -> str:
        """A part that needs statements gets them under an `if`, so that it can still be skipped."""
        word, guard = (" and ", "") if isinstance(term, ops.And) else (" or ", "not ")
        run = [self.test(term.args[0])]
        for part in term.args[1:]:
            with self.nested() as preparation:
                tested = self.test(part)
            if preparation:
                self.write(f"{(result := self.fresh())} = {word.join(run)}")
                self.write(f"if {guard}{result}:", *preparation, f"{result} = {tested}")
                run = [result]
            else:
                run.append(tested)
        return f"({word.join(run)})"

    def _const(self, term: Term) -> str:
        return self.constants.constant(term.value)

    def _ref(self, term: Term) -> str:
        return self.names[term.value]

    def _and(self, term: Term) -> str:
        return f"(True if {self.test(term)} else False)"

    _or = _has = _and
    _not = test

    def _single(self, term: Term) -> str:
        return self._bit(term.args[0])

    def _bit(self, element: Term) -> str:
        if element.is_const:
            return self.constants.constant(0 if element.value < 0 else 1 << element.value)
        if isinstance(element, ops.Lookup):
            return f"{self.constants.bits_of(element.value)}[{self.value(element.args[0])}]"
        return f"{self.constants.bits(len(element.type.of))}[{self.value(element)}]"

    def _slot(self, term: Term) -> str:
        return self.slot_of(term, self.value(term.args[0]) if term.args else "0")

    def slot_of(self, term: Term, owner: str) -> str:
        first = int(term.value.slot)
        return f"{self.state}[{first + int(owner)}]" if owner.isdigit() else f"{self.state}[{first} + {owner}]"

    def _lookup(self, term: Term) -> str:
        return f"{self.constants.constant(term.value)}[{self.value(term.args[0])}]"

    def _spread(self, term: Term) -> str:
        return f"{self.constants.spread(term.value)}[{self.value(term.args[0])}]"

    def _first(self, term: Term) -> str:
        bits = self.held(self.value(term.args[0]))
        return f"(({bits} & -{bits}).bit_length() - 1)"

    def _nth(self, term: Term) -> str:
        return f"{self._members(term.args[0], self.value(term.args[0]))}[{self.value(term.args[1])}]"

    def _members(self, source: Term, bits: str) -> str:
        comes_round = isinstance(source, ops.Lookup | ops.Remembered) or len(source.type.of) <= _SMALL_KIND
        return f"few_members[{bits}]" if comes_round else f"members({bits})"

    def _intrinsic(self, term: Term) -> str:
        return f"{self.constants.constant(MEANINGS[term.value])}({', '.join(map(self.value, term.args))})"

    def _call(self, term: Term) -> str:
        state = "None" if term.value.cost else self.state  # its results are kept by its arguments
        return f"{self.constants.callee(term.value)}({', '.join([state, *map(self.value, term.args)])})"

    def _dispatch(self, term: Term) -> str:
        number, *arguments = map(self.value, term.args)
        return f"{self.constants.callees(term.value)}[{number}]({', '.join([self.state, *arguments])})"

    def _remembered(self, term: ops.Remembered) -> str:
        return self.constants.remembered(term, [self.value(arg) for arg in term.args])

    def _listof(self, term: Term) -> str:
        return f"({''.join(f'{self.value(arg)}, ' for arg in term.args)})"

    def _newarray(self, term: Term) -> str:
        return f"([{self.constants.constant(term.type.each.blank)}] * {self.value(term.args[0])})"

    def _concatenated(self, term: Term) -> str:
        starts = accumulate((len(part.type.of) for part in term.args), initial=0)
        parts = (f"{self.value(part)} << {start}, " for part, start in zip(term.args, starts, strict=False))
        return f"sum(({''.join(parts)}))"

    def _lanewise(self, term: Term) -> str:
        return f"lanewise({self.constants.constant(term.value)}, {', '.join(map(self.value, term.args))})"

    def _luck(self, term: Term) -> str:
        generator, now = self.held(self.value(term.args[0])), self.fresh()
        self.write(f"{generator}[0] = {now} = {generator}[0] * 6364136223846793005 + 1442695040888963407 & {2**63 - 1}")
        return f"(({now} >> 31) * {self.value(term.args[1])} >> 32)"

    def spring(self, term: Term, *numbers: str) -> str:
        return f"spring({', '.join([self.constants.constant(term.value), *numbers])})"

    def _divide(self, term: Term) -> str:
        left, right = map(self.value, term.args)
        divisor = f"({right} or {self.spring(term)})" if term.value else right
        return f"({left} {'%' if isinstance(term, ops.Remainder) else '//'} {divisor})"

    _remainder = _divide

    def _bounded(self, term: Term) -> str:
        value = self.held(self.value(term.args[0]))
        self.write(f"if not -{limits.LARGEST_NUMBER} <= {value} <= {limits.LARGEST_NUMBER}: {self.spring(term)}")
        return value

    @contextmanager
    def around(self, term: Term) -> Iterator[Term]:
        """Prepares for the last argument of an operation that gives that argument, be it a value or an effect."""
        body = term.args[-1]
        if isinstance(term, ops.Let):
            with self.binding(term.binds, self.held(self.value(term.args[0]))):
                yield body
        elif isinstance(term, ops.Within):
            outer, self.state = self.state, self.held(self.value(term.args[0]))
            yield body
            self.state = outer
        elif isinstance(term, ops.Metered):
            self.write(f"meter.spend({self.value(term.args[0])}, {self.constants.constant(term.value)})")
            yield body
        else:
            self.write(f"meter.left = {limits.LOOP_STEPS}")
            yield body

    def _let(self, term: Term) -> str:
        with self.around(term) as body:
            return self.value(body)

    _within = _metered = _refuel = _let

    def _if(self, term: Term) -> str:
        condition = self.test(term.args[0])
        with self.nested() as before_yes:
            yes = self.value(term.args[1])
        with self.nested() as before_no:
            no = self.value(term.args[2])
        if not before_yes and not before_no:
            return f"({yes} if {condition} else {no})"
        result = self.fresh()
        self.write(f"if {condition}:", *before_yes, f"{result} = {yes}")
        self.write("else:", *before_no, f"{result} = {no}")
        return result

    def _fold(self, term: ops.Fold) -> str:
        (start, steps), result = _REDUCERS[term.value], self.fresh()
        is_extreme, bit = term.value in ("max", "min"), self.constants.bits(len(term.binds.type.of))
        self.write(f"{result} = {start}")
        with self.loop(term) as member:
            value = self.held(self.value(term.args[2])) if is_extreme else self.value(term.args[2])
            self.lines += [step.format(result=result, member=member, value=value, bit=bit) for step in steps]
        if term.value == "list":
            return f"tuple({result})"
        return f"(0 if {result} == {start} else {result})" if is_extreme else result

    @contextmanager
    def loop(self, term: ops.Fold) -> Iterator[str]:
        """What is written meanwhile is done for each member that meets the condition."""
        (source, condition, _), member = term.args, self.fresh()
        if source.is_const:
            header = [f"for {member} in {self.constants.constant(tuple(members(source.value)))}:"]
        elif (listed := self._members(source, bits := self.value(source))).startswith("few"):
            header = [f"for {member} in {listed}:"]
        else:
            rest, bit = self.fresh(), self.constants.bits(len(source.type.of))
            self.write(f"{rest} = {bits}")
            is_ordered = term.value in ("first", "list", "each") or condition.may_fail or term.args[2].may_fail
            found = f"({rest} & -{rest})" if is_ordered else rest  # the highest member is quicker to find
            header = [f"while {rest}:", f"{member} = {found}.bit_length() - 1", f"{rest} ^= {bit}[{member}]"]
        with self.binding(term.binds, member), self.nested() as each_time:
            tested = self.test(condition)
            with self.nested() as passing:
                yield member
            if tested == "True":
                self.lines += passing
            else:
                self.write(f"if {tested}:", *passing)
        self.write(*header, *each_time)
