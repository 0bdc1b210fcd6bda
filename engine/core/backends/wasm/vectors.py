"""Vectors. A formula of lanewise operations is worked out four lanes at a time, with no copies."""

from collections.abc import Callable

from linework.engine.core.backends.wasm.binary import V128, Instruction, i32, load
from linework.engine.core.backends.wasm.shapes import CHUNK, size_of
from linework.engine.core.backends.wasm.terms import TermWriter
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.ops import Term, Var

Chunks = Callable[[int], tuple[Instruction, ...]]
"""Gives the instructions that leave a vector's chunk on the stack, by its offset in bytes."""


def chunks(writer: TermWriter, term: Term) -> Chunks:
    """Works out now whatever the chunks share, which is numbers and addresses."""
    if term.type.form != "vector":
        writer.value(term)
        filled = writer.code.keep("wrap", "i32x4.splat", type=V128)
        return lambda _: (filled,)
    if isinstance(term, ops.Ref) and term.value in writer.vectors:
        return lambda offset: (writer.vectors[term.value][offset],)
    if not isinstance(term, ops.Lanewise):
        place = writer.place(term)
        return lambda offset: (place.start, load(place.offset + offset, CHUNK))
    first = chunks(writer, term.args[0])
    if term.value == "abs":
        return lambda offset: (*first(offset), "i32x4.abs")
    if term.value == "shift":
        return lambda offset: (*first(offset), i32(term.args[1].value), "i32x4.shift")
    second = chunks(writer, term.args[1])
    if term.value == "if_positive":
        return lambda offset: (*first(offset), "v128.zero", "i32x4.gt_s", *second(offset), "v128.and")
    return lambda offset: (*first(offset), *second(offset), f"i32x4.{term.value}")


def assign(writer: TermWriter, variable: Var, vector: Term) -> None:
    code, chunk = writer.code, chunks(writer, vector)
    if variable not in writer.vectors:
        writer.vectors[variable] = {offset: code.local(V128) for offset in range(0, size_of(vector.type), CHUNK)}
    for offset, register in writer.vectors[variable].items():
        code.put(*chunk(offset), register.set)


def add_up(writer: TermWriter, vector: Term) -> None:
    """Leaves the sum of the lanes on the stack."""
    code, chunk = writer.code, chunks(writer, vector)
    code.put(*chunk(0))
    for offset in range(CHUNK, size_of(vector.type), CHUNK):
        code.put(*chunk(offset), "i32x4.add")
    sums = code.keep(type=V128)
    code.put(sums, "i32x4.lane0")
    for lane in range(1, 4):
        code.put(sums, f"i32x4.lane{lane}", "i32.add")
    code.put("extend_s")
