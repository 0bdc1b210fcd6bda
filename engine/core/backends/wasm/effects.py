"""Writes effects, and whole functions."""

from collections.abc import Iterator, Sequence

from linework.engine.core.backends.interface import UntranslatableError
from linework.engine.core.backends.wasm import runtime, vectors
from linework.engine.core.backends.wasm.binary import I32, I64, Code, Instruction, Register, i32, load, store
from linework.engine.core.backends.wasm.image import HEAP, Image, Location
from linework.engine.core.backends.wasm.shapes import CHUNK, HEADER, OVERRUN, WORD, is_for_people, is_stored, size_of
from linework.engine.core.backends.wasm.stored import StoredWriter
from linework.engine.core.backends.wasm.terms import AROUND, Callees, HeldScalar
from linework.engine.core.compiler.ir import ops, terms
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.types import EFFECT, Type

_FEW_WORDS = 6
"""In a set of so few words, it is quicker to go through the empty ones than to find the others."""


def code_for(function: Function) -> Code:
    """An empty body that takes a state, the parameters and, for a stored result, where to put it."""
    result = function.result
    parameters = [I32 if is_stored(parameter.type) else I64 for parameter in function.parameters]
    return Code([I32, *parameters, *[I32] * is_stored(result)], b"" if result == EFFECT or is_stored(result) else I64)


def translated(image: Image, callees: Callees, function: Function, body: Term) -> Code:
    code = code_for(function)
    write_body(image, callees, code, function, body, code.parameters)
    return code


def write_body(
    image: Image, callees: Callees, code: Code, function: Function, body: Term, arguments: Sequence[Register]
) -> None:
    """Writes it as a block, which may lie inside another function."""
    parts = list(_parts(body))
    writer = EffectWriter(image, callees, code, arguments[0], {part.value for part in parts if type(part) is ops.Set})
    writer.function(function, body, arguments, has_arrays=any(type(part) is ops.NewArray for part in parts))


def _parts(body: Term) -> Iterator[Term]:
    waiting = [body]
    while waiting:
        yield (term := waiting.pop())
        waiting += [argument for argument in term.args if argument.reads]


def _first_code(loop: Term) -> int | None:
    """If all that a loop does is to push a fixed number plus each member of a wide set, that number."""
    source, condition, body = loop.args
    if not (is_stored(source.type) and condition.is_const and condition.value and isinstance(body, ops.Push)):
        return None
    array, pushed = body.args
    parts = pushed.args if isinstance(pushed, ops.Add) else (terms.number(0), pushed)
    member, first = sorted(parts, key=lambda part: part.is_const)
    is_member = isinstance(member, ops.Cast) and member.args[0].value is loop.binds
    return first.value if is_member and first.is_const and array.is_simple else None


class EffectWriter(StoredWriter):
    def function(self, function: Function, body: Term, arguments: Sequence[Register], *, has_arrays: bool) -> None:
        code, self._result, self._answer = self.code, function.result, Location(arguments[-1])
        for variable, given in zip(function.parameters, arguments[1:], strict=False):
            held = Location(given) if is_stored(variable.type) else HeldScalar(given)
            self.names[variable] = self.own(variable, held)
        heap = code.keep(HEAP, type=I32) if has_arrays else None
        with code.block(b"\x40" if self._result == EFFECT or is_stored(self._result) else I64) as self._end_of_function:
            if body.type != EFFECT:
                self._give(body)
            else:
                self.effect(body)
                code.put(b"" if self._result == EFFECT else "unreachable")
        if heap:
            code.put(heap, HEAP.set)

    def _give(self, result: Term) -> None:
        if is_stored(self._result):
            self.write(self._answer, result, self._result)
        else:
            self.value(result)

    def effect(self, term: Term) -> None:
        code, args = self.code, term.args
        match term:
            case ops.Block():
                for effect in args:
                    self.effect(effect)
            case _ if isinstance(term, AROUND):
                with self.around(term) as body:
                    self.effect(body)
            case ops.If():
                self.test(args[0])
                with code.when():
                    self.effect(args[1])
                    code.put("else")
                    self.effect(args[2])
            case ops.Fold() if (first := _first_code(term)) is not None:
                self._push_members(args[2].args[0], args[0], first)
            case ops.Fold():
                with self.loop(term):
                    self.effect(args[2])
            case ops.While():
                with code.block() as done, code.loop() as again:
                    self.test(args[0])
                    code.jump_if(done, "i32.eqz")
                    self.exits.append(done)
                    self.effect(args[1])
                    self.exits.pop()
                    code.jump(again)
            case ops.Break():
                code.jump(self.exits[-1])
            case ops.Return():
                if args:
                    self._give(args[0])
                code.jump(self._end_of_function)
            case ops.Fail():
                code.put("unreachable")
            case ops.Call() | ops.Dispatch():
                self.call(term)
            case _ if not (args and is_for_people(args[-1].type)) and not isinstance(term, ops.Log):
                self._change(term)

    def _push_members(self, array: Term, source: Term, first: int) -> None:
        """Writes several items at a time, even if fewer are left, since a jump for each is often guessed wrongly."""
        code, items = self.code, self.items(array)
        length = code.keep(items.start, load(items.offset))

        def push(word: Register, start: Instruction) -> None:
            end = code.keep(length, "wrap", i32(WORD), "i32.mul", items.start, "i32.add", type=I32)
            code.trap_if(length, word, "popcnt", "add", length.tee, items.start, load(items.offset + WORD), "gt_u")
            with code.loop() as again:
                for offset in range(0, OVERRUN, WORD):
                    code.put(end, start, first, "add", word, "ctz", "add", store(items.offset + HEADER + offset))
                    code.put(word, word, 1, "sub", "and", word.set)
                code.put(end, i32(OVERRUN), "i32.add", end.set)
                code.jump_if(again, word, 0, "ne")

        place, starts = self.place(source), range(0, len(source.type.of), 64)
        if len(starts) <= _FEW_WORDS:
            for start in starts:
                push(code.keep(place.start, load(place.offset + start // 8)), start)
        else:
            with self.wide.words(place, size_of(source.type)) as filled:
                push(*filled)
        code.put(items.start, length, store(items.offset))

    def _change(self, term: Term) -> None:
        code, args = self.code, term.args
        match term:
            case ops.Assign():
                if term.value:
                    self.value(args[0].args[0])
                    code.trap_if(0, "lt_s")
                self._update(self.located(args[0]), args[0], args[1], args[0].type)
            case ops.Set() if term.value.type.form == "vector":
                vectors.assign(self, term.value, args[0])
            case ops.Set():
                self._set(term.value, args[0])
            case ops.Put():
                item = args[0].type.each
                self.write(self.located(ops.Item(item, args[:2])), args[2], item)
            case ops.Push():
                array = self.items(args[0])
                self.append(array, args[0].type.each, args[1], array.start, load(WORD))
            case ops.Clear():
                code.put(self.items(args[0]).start, 0, store())
            case ops.Restore():
                for state in args:
                    self.value(state)
                    code.put("wrap")
                code.put(runtime.copy_state(self.image))
            case ops.Shuffle() | ops.Forget() if args[0].is_const:
                self._restart(args[0].value, shuffled=isinstance(term, ops.Shuffle))
            case ops.Shuffle() | ops.Forget():
                which = self.kept(args[0])
                for stream in self.image.layout.streams.values():
                    with code.when(which, stream, "eq"):
                        self._restart(stream, shuffled=isinstance(term, ops.Shuffle))
            case _:
                raise UntranslatableError(f"it lacks the operation {type(term).__name__}")

    def _set(self, variable: ops.Var, value: Term) -> None:
        if variable not in self.names:
            scratch = self.image.scratch(variable.type).offset if is_stored(variable.type) else None
            self.names[variable] = HeldScalar(self.code.local()) if scratch is None else Location(None, scratch, False)
        held = self.names[variable]
        if isinstance(held, Location):
            self._update(held, ops.Ref(variable.type, (), variable), value, variable.type)
        else:
            self.value(value)
            self.code.put(held.register.set)

    def _update(self, target: Location, old: Term, new: Term, type: Type) -> None:
        """A list that only gains one item is not copied."""
        if isinstance(new, ops.Joined) and new.args[0].same_as(old):
            added = new.args[1]
            if isinstance(added, ops.ListOf) and len(added.args) == 1:
                self.add_items(target, type, added)
                return
        self.write(target, new, type)

    def _restart(self, stream: int, *, shuffled: bool) -> None:
        code, state = self.code, self.state
        series, shuffles, refills = (self.image.state.offsets[stream + part] for part in range(3))
        code.put(state, "v128.zero", store(series, CHUNK), state, 0, store(series + CHUNK), state, 0, store(refills))
        if shuffled:
            code.put(state, state, load(shuffles), 1, "add", store(shuffles))
