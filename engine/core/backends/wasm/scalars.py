"""Writes the terms whose values fit on the stack."""

from linework.engine.core.backends.interface import UntranslatableError
from linework.engine.core.backends.wasm import dice, runtime, vectors
from linework.engine.core.backends.wasm.binary import I32, I64, Register, i32, load, store
from linework.engine.core.backends.wasm.image import FUEL
from linework.engine.core.backends.wasm.sets import Formula, Mix
from linework.engine.core.backends.wasm.shapes import HEADER, LARGEST, is_stored, size_of
from linework.engine.core.backends.wasm.terms import AROUND, HeldScalar, TermWriter
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.limits import LARGEST_NUMBER

_COMPARISONS: dict[type[Term], str] = {
    ops.Equal: "eq",
    ops.Unequal: "ne",
    ops.Less: "lt_s",
    ops.AtMost: "le_s",
    ops.Greater: "gt_s",
    ops.AtLeast: "ge_s",
}
MIXES: dict[type[Term], str] = {ops.Union: "or", ops.Common: "and", ops.Without: "andnot"}
_TESTS = (*_COMPARISONS, ops.Not, ops.And, ops.Or, ops.Nonempty, ops.Some, ops.Has)
_LOW_BITS = 2**63 - 1
_STEP = 1 << 16
"""A count that goes up by less would take years to get from the largest number to the end of 64 bits."""
_LONGEST = 1 << 28


class ScalarWriter(TermWriter):
    """Each operation that is not a test has the method of its name, which may give a bound on the magnitude."""

    def formula(self, term: Term) -> Formula:
        """A wide set, as far as it must be worked out before its chunks can be read."""
        if type(term) in MIXES:
            return Mix(MIXES[type(term)], self.formula(term.args[0]), self.formula(term.args[1]))
        if isinstance(term, AROUND):
            with self.around(term) as body:
                return self.formula(body)
        return self.place(term)

    def value(self, term: Term) -> int:
        size_of(term.type)  # refuses a text
        if isinstance(term, _TESTS):
            self.test(term)
            self.code.put("extend")
            return 1
        if isinstance(term, AROUND):
            with self.around(term) as body:
                return self.value(body)
        if (method := getattr(self, f"_{type(term).__name__.lower()}", None)) is None:
            raise UntranslatableError(f"it lacks the operation {type(term).__name__}")
        most: int | None = method(term)
        return term.type.values or (LARGEST if most is None else most)

    def test(self, term: Term) -> None:
        code, args = self.code, term.args
        is_wide = bool(args) and is_stored(args[0].type)
        match term:
            case ops.Equal() | ops.Unequal() if is_wide:
                self._differ(*args)
                code.put("i32.eqz" if isinstance(term, ops.Equal) else b"")
            case _ if type(term) in _COMPARISONS:
                self._values(term)
                code.put(_COMPARISONS[type(term)])
            case ops.Not():
                self.test(args[0])
                code.put("i32.eqz")
            case ops.And() | ops.Or():
                with code.block(I32) as done:
                    for part in args[:-1]:
                        code.put(i32(isinstance(term, ops.Or)))
                        self.test(part)
                        code.jump_if(done, "i32.eqz" if isinstance(term, ops.And) else b"")
                        code.put("drop")
                    self.test(args[-1])
            case ops.Nonempty() if is_wide:
                self.wide.is_nonempty(self.formula(args[0]), size_of(args[0].type))
            case ops.Nonempty() | ops.Some():
                self._values(term)
                code.put(0, "ge_s" if isinstance(term, ops.Some) else "ne")
            case ops.Has() if is_wide:
                self.wide.has(self.formula(args[0]), self.kept(args[1]))
            case ops.Has():
                self._values(term)
                code.put("shr_u", "wrap", i32(1), "i32.and")
            case ops.Let():
                with self.around(term) as body:
                    self.test(body)
            case _:
                self.value(term)
                code.put("wrap")

    def _values(self, term: Term) -> list[int]:
        return [self.value(argument) for argument in term.args]

    def _differ(self, one: Term, other: Term) -> None:
        if one.type.form == "set":
            self.wide.is_nonempty(Mix("xor", self.formula(one), self.formula(other)), size_of(one.type))
            return
        if not one.type.is_kept_as_list or one.type.each.is_kept_as_list:
            raise UntranslatableError(f"the rules compare {one.type} with another")
        first, second = self.place(one), self.place(other)
        self.code.put(first.address, second.address, first.start, load(first.offset), "wrap")
        self.code.put(i32(size_of(one.type.each)), "i32.mul", i32(HEADER), "i32.add")
        self.code.put(runtime.same_words(self.image), "i32.eqz")

    def _const(self, term: Term) -> int:
        self.code.put(number := int.from_bytes(self.encoded(term.value, term.type), "little", signed=True))
        return abs(number)

    def _ref(self, term: Term) -> int:
        held = self.names[term.value]
        assert isinstance(held, HeldScalar)
        self.code.put(held.register)
        return held.most

    def _slot(self, term: Term) -> None:
        place = self.located(term)
        self.code.put(place.start, load(place.offset))

    _item = _slot

    def _lookup(self, term: Term) -> int | None:
        self._slot(term)
        return max(map(abs, term.value)) if term.type.form == "number" else None

    def _checked(self, most: int, limit: int = LARGEST) -> int:
        if most > limit:
            result = self.code.keep()
            self.code.trap_if(result, limit, "add", 2 * limit, "gt_u")
            self.code.put(result)
        return min(most, limit)

    def _add(self, term: Term) -> int:
        bounds = self._values(term)
        self.code.put("add" if isinstance(term, ops.Add) else "sub")
        return min(sum(bounds), LARGEST) if min(bounds) < _STEP else self._checked(sum(bounds))

    _subtract = _add

    def _multiply(self, term: Term) -> int:
        code, (one, other) = self.code, self._values(term)
        if one * other > LARGEST:
            right, left = code.keep(), code.keep()
            if term.args[1].is_const:
                code.trap_if(left, LARGEST // other, "add", LARGEST // other * 2, "gt_u")
            else:
                code.trap_if(left, "to_f64", right, "to_f64", "f64.mul", "f64.abs", LARGEST, "to_f64", "f64.gt")
            code.put(left, right)
        code.put("mul")
        return min(one * other, LARGEST)

    def _divide(self, term: Term) -> int:
        """WebAssembly rounds towards 0, and traps on a division by 0."""
        code, most = self.code, self.value(term.args[0])
        left, divisor = code.keep(), term.args[1]
        if divisor.is_const and divisor.value > 0:
            sign = code.keep(left, 63, "shr_s")
            code.put(left, sign, "xor")
            modulus = self.value(divisor)
            quotient, right = code.keep("div_u", sign, "xor"), code.keep(modulus)
            most = most // modulus + 1
        else:
            modulus = self.value(divisor)
            right = code.keep()
            quotient = code.keep(left, right, "div_s")
            code.put(quotient, quotient, right, "mul", left, "ne", left, right, "xor", 0, "lt_s", "i32.and")
            code.put("extend", "sub", quotient.set)
        if isinstance(term, ops.Remainder):
            code.put(left, quotient, right, "mul", "sub")
            return modulus
        code.put(quotient)
        return most

    _remainder = _divide

    def _bounded(self, term: Term) -> int:
        return self._checked(self.value(term.args[0]), LARGEST_NUMBER)

    def _union(self, term: Term) -> None:
        self._values(term)
        self.code.put(*((-1, "xor", "and") if isinstance(term, ops.Without) else (MIXES[type(term)],)))

    _common = _without = _union

    def _single(self, term: Term) -> None:
        self.code.put(1)
        self._values(term)
        self.code.put("shl", _LOW_BITS, "and")

    def _count(self, term: Term) -> int:
        members = term.args[0]
        if is_stored(members.type):
            self.wide.count(self.formula(members), len(members.type.of))
        else:
            self.value(members)
            self.code.put("popcnt")
        return len(members.type.of)

    def _first(self, term: Term) -> None:
        if is_stored(term.args[0].type):
            found = self.code.keep(-1)
            with self.members(term.args[0]) as member:
                self._found(found, member)
            self.code.put(found)
        else:
            word = self.kept(term.args[0])
            self.code.put(-1, word, "ctz", word, "eqz", "select")

    def _found(self, result: Register, value: Register | int) -> None:
        self.code.put(value, result.set)
        self.code.jump(self.exits[-1])

    def _nth(self, term: Term) -> None:
        members, position = term.args
        if is_stored(members.type):
            self.code.put(self.place(members).address, i32(size_of(members.type)))
            self.value(position)
            self.code.put(runtime.nth_member(self.image))
        else:
            runtime.nth_bit(self.image, self.code, self.kept(members), self.kept(position), len(members.type.of))

    def _cast(self, term: Term) -> int:
        return self.value(term.args[0])

    def _if(self, term: Term) -> int:
        condition, then, otherwise = term.args
        if then.is_const and otherwise.is_const and (then.value, otherwise.value) == (1, 0):
            return self.value(condition)
        if then.is_simple and otherwise.is_simple:
            most = max(self.value(then), self.value(otherwise))
            self.test(condition)
            self.code.put("select")
            return most
        self.test(condition)
        with self.code.when(result=I64):
            most = self.value(then)
            self.code.put("else")
            return max(most, self.value(otherwise))

    def _fold(self, term: Term) -> int:
        code, reducer, times = self.code, term.value, len(term.args[0].type.of)
        start = {"first": -1, "max": -_LOW_BITS, "min": _LOW_BITS}.get(reducer, 0)
        result, most = code.keep(start), times
        with self.loop(term) as member:
            if reducer in ("first", "any"):
                self._found(result, member if reducer == "first" else 1)
            elif reducer in ("set", "count"):
                code.put(result, 1, *((member, "shl", "or") if reducer == "set" else ("add",)), result.set)
            elif reducer in ("max", "min"):
                most, each = self.value(term.args[2]), code.keep()
                code.put(each, result, each, result, "gt_s" if reducer == "max" else "lt_s", "select", result.set)
            else:
                most = self.value(term.args[2]) * times
                code.put(result, "or" if reducer == "union" else "add")
                most = self._checked(most) if reducer == "sum" else most
                code.put(result.set)
        code.put(*((0, result, result, start, "eq", "select") if reducer in ("max", "min") else (result,)))
        return most

    def _spread(self, term: Term) -> None:
        code, result = self.code, self.code.keep(0)
        table = self.image.table(term.value, term.type, lambda entry: self.encoded(entry, term.type))
        with self.members(term.args[0]) as member:
            code.put(result, member, "wrap", i32(3), "i32.shl", load(table), "or", result.set)
        code.put(result)

    def _length(self, term: Term) -> int:
        items = self.items(term.args[0])
        self.code.put(items.start, load(items.offset))
        return _LONGEST

    def _call(self, term: Term) -> None:
        self.call(term)

    _dispatch = _call

    def _remembered(self, term: Term) -> None:
        if entry := self.remembered(term):
            self.code.put(entry.start, load(entry.offset))
        else:
            self.call(term)

    def _fuelleft(self, term: Term) -> None:
        self.code.put(FUEL)

    def _below(self, term: Term) -> None:
        stream, limit = term.args
        if stream.is_const:
            self.code.put(self.state)
            self.value(limit)
            self.code.put(dice.below(self.image, stream.value))
            return
        which, most, result = self.kept(stream), self.kept(limit), self.code.local()
        for slot in self.image.layout.streams.values():
            with self.code.when(which, slot, "eq"):
                self.code.put(self.state, most, dice.below(self.image, slot), result.set)
        self.code.put(result)

    def _luck(self, term: Term) -> int:
        code, generator = self.code, self.items(term.args[0]).start
        now = code.keep(generator, load(HEADER), 6364136223846793005, "mul", 1442695040888963407, "add")
        code.put(generator, now, _LOW_BITS, "and", now.tee, store(HEADER), now, 31, "shr_u")
        self.value(term.args[1])
        code.put("mul", 32, "shr_u")
        return 2**31

    def _lanesum(self, term: Term) -> int:
        vectors.add_up(self, term.args[0])
        return 2**31

    def _newarray(self, term: Term) -> None:
        self._values(term)
        blank = 255 if term.type.each.blank == -1 else 0
        self.code.put(size_of(term.type.each), i32(blank), runtime.new_array(self.image), "extend")

    def _here(self, term: Term) -> None:
        self.code.put(self.state, "extend")

    def _twin(self, term: Term) -> None:
        twin = self.image.reserve(self.image.state.size)
        self.code.put(i32(twin), self.state, runtime.copy_state(self.image), twin)
