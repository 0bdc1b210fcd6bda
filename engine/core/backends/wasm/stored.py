"""Writes the terms whose values lie in memory: wide sets and lists."""

from linework.engine.core.backends.interface import UntranslatableError
from linework.engine.core.backends.wasm import runtime, vectors
from linework.engine.core.backends.wasm.binary import I32, Instruction, i32, load, store
from linework.engine.core.backends.wasm.image import Location
from linework.engine.core.backends.wasm.scalars import MIXES, ScalarWriter
from linework.engine.core.backends.wasm.shapes import CHUNK, HEADER, WORD, is_stored, size_of
from linework.engine.core.backends.wasm.terms import AROUND
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.types import Type


class StoredWriter(ScalarWriter):
    def place(self, term: Term) -> Location:
        code = self.code
        match term:
            case ops.Const():
                return Location(None, self.image.constant(self.encoded(term.value, term.type)))
            case ops.Ref() if term.value not in self.vectors:
                held = self.names[term.value]
                assert isinstance(held, Location)
                return held
            case ops.Slot() | ops.Lookup() | ops.Item():
                return self.located(term)
            case ops.Single():
                return self.wide.single(self.kept(term.args[0]), size_of(term.type))
            case ops.Remembered() if entry := self.remembered(term):
                return entry
            case ops.If():
                self.test(term.args[0])
                with code.when(result=I32):
                    code.put((then := self.place(term.args[1])).address, "else")
                    code.put((otherwise := self.place(term.args[2])).address)
                return Location(code.keep(type=I32), 0, then.steady and otherwise.steady)
        if isinstance(term, AROUND):
            with self.around(term) as body:
                return self.place(body)
        target = self.image.scratch(term.type)
        if isinstance(term, ops.Call | ops.Dispatch):
            self.call(term, target)
        elif term.type.form == "set":
            self._make_set(target, term)
        elif term.type.form == "vector":
            self.write(target, term, term.type)
        else:
            self._make_list(target, term)
        return target

    def write(self, target: Location, term: Term, type: Type) -> None:
        """Puts any value there."""
        if not is_stored(type):
            self.code.put(target.start)
            self.value(term)
            self.code.put(store(target.offset))
        elif type.form == "set":
            self.wide.write(target, self.formula(term), size_of(type))
        elif type.form == "vector":
            chunk = vectors.chunks(self, term)
            for offset in range(0, size_of(type), CHUNK):
                self.code.put(target.start, *chunk(offset), store(target.offset + offset, CHUNK))
        elif term.is_const and not term.value:
            self.code.put(target.start, 0, store(target.offset))
        else:
            self.copy(target, self.place(term), type)

    def copy(self, target: Location, source: Location, type: Type) -> None:
        if not type.is_kept_as_list:
            self.wide.write(target, source, size_of(type))
            return
        length = self.code.keep(source.start, load(source.offset))
        self.code.put(target.start, 0, store(target.offset))
        self._extend(target, type, source, 0, length)

    def _make_set(self, target: Location, term: Term) -> None:
        size = size_of(term.type)
        if type(term) in MIXES:
            self.wide.write(target, self.formula(term), size)
        elif isinstance(term, ops.Spread):
            table = self.image.table(term.value, term.type, lambda entry: self.encoded(entry, term.type))
            with self.wide.gathering(target, size) as add, self.members(term.args[0]) as member:
                add(Location(self.code.keep(member, "wrap", i32(size), "i32.mul", type=I32), table))
        elif isinstance(term, ops.Fold):
            with self.wide.gathering(target, size) as add, self.loop(term) as member:
                add(self.wide.single(member, size) if term.value == "set" else self.formula(term.args[2]))
        elif isinstance(term, ops.Concatenated):
            self._concatenate(target, term)
        else:
            raise UntranslatableError(f"it lacks the operation {type(term).__name__}")

    def _concatenate(self, target: Location, term: Term) -> None:
        code, start = self.code, 0
        words: list[list[Instruction]] = [[0] for _ in range(size_of(term.type) // WORD)]
        for part in term.args:
            size, place = len(part.type.of), self.place(part) if is_stored(part.type) else None
            for first in range(0, size, 64):
                bits = code.keep(place.start, load(place.offset + first // 8)) if place else self.kept(part)
                word, shift = divmod(start + first, 64)
                words[word] += bits, shift, "shl", "or"
                if shift + min(size - first, 64) > 64:
                    words[word + 1] += bits, 64 - shift, "shr_u", "or"
            start += size
        for word, instructions in enumerate(words):
            code.put(target.start, *instructions, store(target.offset + word * WORD))

    def _make_list(self, target: Location, term: Term) -> None:
        code, args = self.code, term.args
        code.put(target.start, 0, store(target.offset))
        match term:
            case ops.ListOf() | ops.Joined():
                self.add_items(target, term.type, term)
            case ops.Slice():
                source, start, end = self.place(args[0]), self.kept(args[1]), self.kept(args[2])
                self._extend(target, term.type, source, start, code.keep(end, start, "sub"))
            case ops.Fold():
                with self.loop(term):
                    self.append(target, term.type.each, args[2], term.type.most)
            case _:
                raise UntranslatableError(f"it lacks the operation {type(term).__name__}")

    def add_items(self, target: Location, type: Type, items: Term) -> None:
        if isinstance(items, ops.ListOf):
            for item in items.args:
                self.append(target, type.each, item, type.most)
        elif isinstance(items, ops.Joined):
            for part in items.args:
                self.add_items(target, type, part)
        else:
            source = self.place(items)
            self._extend(target, type, source, 0, self.code.keep(source.start, load(source.offset)))

    def _end(self, items: Location, size: int, more: Instruction, *room: Instruction) -> Location:
        """Makes a list or an array longer, and gives the first of its new items."""
        code = self.code
        length = code.keep(items.start, load(items.offset))
        code.trap_if(length, more, "add", *room, "gt_u")
        code.put(items.start, length, more, "add", store(items.offset))
        return Location(
            code.keep(length, "wrap", i32(size), "i32.mul", items.start, "i32.add", type=I32), items.offset + HEADER
        )

    def append(self, items: Location, type: Type, item: Term, *room: Instruction) -> None:
        """The item is worked out first, since it may depend on the length."""
        if is_stored(type):
            source = self.place(item)
            self.copy(self._end(items, size_of(type), 1, *room), source, type)
        else:
            value, end = self.kept(item), self._end(items, size_of(type), 1, *room)
            self.code.put(end.start, value, store(end.offset))

    def _extend(self, target: Location, type: Type, source: Location, start: Instruction, count: Instruction) -> None:
        code, size = self.code, size_of(type.each)
        with code.when(count, "wrap"):
            code.put(self._end(target, size, count, type.most).address)
            code.put(source.address, start, "wrap", i32(size), "i32.mul", "i32.add", i32(HEADER), "i32.add")
            code.put(count, "wrap", i32(size), "i32.mul", runtime.copy_words(self.image))
