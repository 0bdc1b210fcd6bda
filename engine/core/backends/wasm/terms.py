"""What the writers of scalars, stored values and effects share: variables, addresses, loops and calls."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

from linework.engine.core.backends.interface import UntranslatableError
from linework.engine.core.backends.wasm import shapes
from linework.engine.core.backends.wasm.binary import I32, Code, Register, i32, load, store
from linework.engine.core.backends.wasm.image import FUEL, PATIENCE, Image, Location
from linework.engine.core.backends.wasm.sets import WideSets
from linework.engine.core.backends.wasm.shapes import HEADER, LARGEST, is_for_people, is_stored, size_of
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Function, Term, Var
from linework.engine.core.compiler.ir.types import EFFECT, NUMBER, Type
from linework.engine.core.compiler.limits import LOOP_STEPS

AROUND = (ops.Let, ops.Within, ops.Metered, ops.Refuel)
"""The operations that give their last argument."""


class Callees(Protocol):
    def callee(self, function: Function) -> bytes:
        """The instruction that calls it with a state, its arguments and, for a stored result, where to put it."""

    def call(self, code: Code, function: Function, arguments: Sequence[Register]) -> None:
        """Writes that call, or else the function's whole body, which may change the arguments' registers."""

    def remembering(self, term: Term) -> int | None:
        """The address of a table for the results of a `Remembered`, with a mark after each, if there is room."""


@dataclass(frozen=True)
class HeldScalar:
    """`most` is a bound on its magnitude, which saves checks for overflow."""

    register: Register
    most: int = LARGEST


class TermWriter(ABC):
    def __init__(self, image: Image, callees: Callees, code: Code, state: Register, changed: set[Var]) -> None:
        """`changed` are the variables that the function sets."""
        self.image, self.callees, self.code, self.changed = image, callees, code, changed
        self.state, self.wide = state, WideSets(image, code)
        self.names: dict[Var, HeldScalar | Location] = {}
        self.vectors: dict[Var, dict[int, Register]] = {}
        """The chunks of each vector that the function sets, by their offsets. They are kept out of memory."""
        self.exits: list[int] = []

    @abstractmethod
    def value(self, term: Term) -> int:
        """Leaves a scalar on the stack, and gives a bound on its magnitude."""

    @abstractmethod
    def test(self, term: Term) -> None:
        """Leaves a truth on the stack, as an i32 that is 0 or 1."""

    @abstractmethod
    def place(self, term: Term) -> Location:
        """Works out a stored value."""

    @abstractmethod
    def copy(self, target: Location, source: Location, type: Type) -> None: ...

    def kept(self, term: Term) -> Register:
        self.value(term)
        return self.code.keep()

    def steady(self, term: Term) -> Location:
        """A stored value that no effect will change."""
        place = self.place(term)
        return place if place.steady else self.copied(place, term.type)

    def copied(self, source: Location, type: Type) -> Location:
        self.copy(target := self.image.scratch(type), source, type)
        return target

    def encoded(self, value: Any, type: Type) -> bytes:
        try:
            if type.form == "table":
                return shapes.encode(self.image.constant(shapes.encode_items(value, NUMBER)), NUMBER)
            return shapes.encode(value, type)
        except OverflowError:
            raise UntranslatableError("a number in the rules does not fit in 64 bits") from None

    def located(self, term: Term) -> Location:
        """Where a slot, a table's entry or an item is."""
        code, size = self.code, size_of(term.type)
        if isinstance(term, ops.Slot):
            offset = self.image.state.offsets[term.value.slot - (term.value.owner is not None)]
            if not term.args or term.args[0].is_const:
                return Location(self.state, offset + (term.args[0].value + 1) * size if term.args else offset, False)
            self._scaled(term.args[0], size)
            return Location(code.keep(self.state, "i32.add", i32(size), "i32.add", type=I32), offset, False)
        if isinstance(term, ops.Lookup):
            table = self.image.table(term.value, term.type, lambda entry: self.encoded(entry, term.type))
            self._scaled(term.args[0], size)
            return Location(code.keep(i32(table), "i32.add", type=I32))
        items = self.items(term.args[0])
        self._scaled(term.args[1], size)
        return Location(code.keep(items.start, "i32.add", type=I32), items.offset + HEADER, items.steady)

    def items(self, term: Term) -> Location:
        """Where a list, an array or a table is."""
        if is_stored(term.type):
            return self.place(term)
        self.value(term)
        return Location(self.code.keep("wrap", type=I32), 0, False)

    def _scaled(self, position: Term, size: int) -> None:
        self.value(position)
        self.code.put("wrap", i32(size), "i32.mul")

    @contextmanager
    def binding(self, variable: Var, held: HeldScalar | Location) -> Iterator[None]:
        outer = self.names.get(variable)
        self.names[variable] = held
        yield
        self.names[variable] = outer or held

    def own(self, variable: Var, held: HeldScalar | Location) -> HeldScalar | Location:
        """A variable that is set needs a place of its own, and has no known bound."""
        if variable not in self.changed:
            return held
        if isinstance(held, HeldScalar):
            return HeldScalar(held.register)
        return Location(None, self.copied(held, variable.type).offset, False)

    @contextmanager
    def around(self, term: Term) -> Iterator[Term]:
        code, first, body = self.code, term.args[0], term.args[-1]
        if isinstance(term, ops.Let) and not is_for_people(first.type):
            held: HeldScalar | Location
            if is_stored(first.type):
                held = self.steady(first) if may_change_things(body) else self.place(first)
            else:
                most = self.value(first)
                held = HeldScalar(code.keep(), most)
            with self.binding(term.binds, self.own(term.binds, held)):
                yield body
        elif isinstance(term, ops.Within):
            self.value(first)
            outer, self.state = self.state, code.keep("wrap", type=I32)
            yield body
            self.state = outer
        else:
            if isinstance(term, ops.Metered):
                steps = self.kept(first)
                code.trap_if(FUEL, steps, "sub", FUEL.tee, PATIENCE, steps, "sub", PATIENCE.tee, "or", 0, "lt_s")
            elif isinstance(term, ops.Refuel):
                code.put(LOOP_STEPS, FUEL.set)
            yield body

    @contextmanager
    def members(self, source: Term, *, steady: bool = False) -> Iterator[Register]:
        """What is written meanwhile is done for each member. The innermost of `exits` leaves the loop."""
        code = self.code
        with ExitStack() as stack:
            if is_stored(source.type):
                place = self.steady(source) if steady else self.place(source)
                self.exits.append(stack.enter_context(code.block()))
                word, first = stack.enter_context(self.wide.words(place, size_of(source.type)))
            else:
                word, first = self.kept(source), None
                self.exits.append(stack.enter_context(code.when(word, 0, "ne")))
            with code.loop() as again:
                yield code.keep(word, "ctz", *((first, "add") if first else ()))
                code.jump_if(again, word, word, 1, "sub", "and", word.tee, 0, "ne")
            self.exits.pop()

    @contextmanager
    def loop(self, term: Term) -> Iterator[Register]:
        """What is written meanwhile is done for each member of a `Fold` that meets its condition."""
        source, condition, body = term.args
        assert term.binds is not None
        with ExitStack() as stack:
            member = stack.enter_context(self.members(source, steady=may_change_things(body)))
            stack.enter_context(self.binding(term.binds, HeldScalar(member, len(source.type.of))))
            if not (condition.is_const and condition.value):
                self.test(condition)
                stack.enter_context(self.code.when())
            yield member

    def call(self, term: Term, result: Location | None = None) -> None:
        """A `Call` or a `Dispatch`. A scalar result is left on the stack."""
        code, is_direct = self.code, isinstance(term, ops.Call)
        number = None if is_direct else self.kept(term.args[0])
        steady = may_change_things(term)
        arguments = [self.state]
        for argument in term.args[not is_direct :]:
            if is_stored(argument.type):
                arguments.append(
                    code.keep((self.steady(argument) if steady else self.place(argument)).address, type=I32)
                )
            else:
                arguments.append(self.kept(argument))
        arguments += [code.keep(result.address, type=I32)] if result else []
        if number is None:
            self.callees.call(code, term.value, arguments)
            return
        answer = None if result or term.type == EFFECT else code.local()

        def call(function: Function) -> None:
            self.callees.call(code, function, arguments)
            code.put(answer.set if answer else b"")

        self._by_number(number, term.value, call)
        code.put(answer or b"")

    def _by_number(self, number: Register, cases: tuple[Function | None, ...], do: Callable[[Function], None]) -> None:
        code, distinct = self.code, [each for each in dict.fromkeys(cases) if each]
        with code.block() as done:
            blocks = {each: code.block() for each in (*distinct, None)}
            labels = {each: block.__enter__() for each, block in blocks.items()}
            code.put(number, "wrap")
            code.jump_by_number([labels[each] for each in cases], labels[None])
            for each, block in reversed(blocks.items()):
                block.__exit__(None, None, None)
                if each is None:
                    code.put("unreachable")
                else:
                    do(each)
                    code.jump(done)

    def remembered(self, term: Term) -> Location | None:
        """Where the result is, after working it out if this is the first time."""
        if (table := self.callees.remembering(term)) is None:
            return None
        code, size = self.code, size_of(term.type)
        keys = [self.kept(key) for key in term.args]
        code.put(0)
        for key, held in zip(term.args, keys, strict=True):
            code.put(key.type.values or 1, "mul", held, "add", int(key.type.form == "one"), "add")
        entry = Location(code.keep("wrap", i32(size + min(size, HEADER)), "i32.mul", type=I32), table)
        with code.when(entry.start, load(table + size), "eqz"):
            if is_stored(term.type):
                code.put(self.state, *keys, entry.address, self.callees.callee(term.value))
            else:
                code.put(entry.start, self.state, *keys, self.callees.callee(term.value), store(table))
            code.put(entry.start, 1, store(table + size))
        return entry


def may_change_things(term: Term) -> bool:
    """Whether a slot, a variable or an array may be different after it."""
    if term.type == EFFECT or isinstance(term, ops.Dispatch):
        return True
    if isinstance(term, ops.Call) and term.value.body.type == EFFECT:
        return term.reads or any(argument.type.form == "array" for argument in term.args)
    return term.reads and any(map(may_change_things, term.args))
