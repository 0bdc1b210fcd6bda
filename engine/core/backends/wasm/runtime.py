"""What translated rules call: copying, comparing and making room. Each gives the instruction that calls it."""

from collections.abc import Callable
from functools import wraps

from linework.engine.core.backends.wasm.binary import I32, I64, Code, Register, i32, load, store
from linework.engine.core.backends.wasm.image import HEAP, Image
from linework.engine.core.backends.wasm.shapes import CHUNK, HEADER, MOST_MEMORY, OVERRUN, WORD, size_of
from linework.engine.core.bits import members

_UNROLLED_COPY = 2048
_MOST_SPARE_ITEMS = 1 << 18
"""An array that outgrows this traps, whatever room it asked for."""
_BITS_OF_BYTES = b"".join(bytes(members(byte)).ljust(8, b"\0") for byte in range(256))
MIXER = 0x2545F4914F6CDD1D


def helper(write: Callable[[Image], Code]) -> Callable[[Image], bytes]:
    @wraps(write)
    def called(image: Image) -> bytes:
        return image.function(write, write.__name__, lambda: write(image))

    return called


@helper
def copy_words(image: Image) -> Code:
    """(to, from, bytes). For the few words of a list, this is quicker than the host's own copy."""
    code = Code([I32] * 3)
    target, source, size = code.parameters
    with code.when(size, i32(16 * WORD), "i32.gt_u"):
        code.put(target, source, size, "memory.copy", "return")
    at = code.local(I32)
    with code.when(size), code.loop() as again:
        code.put(target, at, "i32.add", source, at, "i32.add", load(), store())
        code.jump_if(again, at, i32(WORD), "i32.add", at.tee, size, "i32.lt_u")
    return code


@helper
def same_words(image: Image) -> Code:
    """(one, other, bytes), for at least one word."""
    code = Code([I32] * 3, I32)
    (one, other, size), at = code.parameters, code.local(I32)
    with code.loop() as again:
        with code.when(one, at, "i32.add", load(), other, at, "i32.add", load(), "ne"):
            code.put(i32(0), "return")
        code.jump_if(again, at, i32(WORD), "i32.add", at.tee, size, "i32.lt_u")
    code.put(i32(1))
    return code


@helper
def hash_words(image: Image) -> Code:
    """(hash so far, address, bytes), for at least one word. The high bits are the well mixed ones."""
    code = Code([I64, I32, I32], I64)
    (mixed, source, size), at = code.parameters, code.local(I32)
    with code.loop() as again:
        code.put(mixed, 23, "rotl", source, at, "i32.add", load(), MIXER, "mul", "add", mixed.set)
        code.jump_if(again, at, i32(WORD), "i32.add", at.tee, size, "i32.lt_u")
    code.put(mixed, mixed, 32, "shr_u", "xor", MIXER, "mul")
    return code


@helper
def copy_state(image: Image) -> Code:
    """(to, from)"""
    code, state = Code([I32] * 2), image.state
    target, source = code.parameters
    if state.fixed > _UNROLLED_COPY:
        code.put(target, source, i32(state.fixed), "memory.copy")
    else:
        for offset in range(0, state.fixed, CHUNK):
            code.put(target, source, load(offset, CHUNK), store(offset, CHUNK))
    length = code.local()
    for slot in state.long_lists:
        offset, size = state.offsets[slot], size_of(state.types[slot].each)
        code.put(target, source, load(offset), length.tee, store(offset))
        with code.when(length, "wrap"):
            code.put(target, i32(offset + HEADER), "i32.add", source, i32(offset + HEADER), "i32.add")
            code.put(length, "wrap", i32(size), "i32.mul", copy_words(image))
    return code


@helper
def new_array(image: Image) -> Code:
    """(length, capacity, an item's size, the byte that blank items are made of): its address."""
    code = Code([I64, I64, I64, I32], I32)
    length, capacity, size, blank = code.parameters
    code.put(capacity, _MOST_SPARE_ITEMS, capacity, _MOST_SPARE_ITEMS, "lt_s", "select", capacity.set)
    code.put(length, capacity, length, capacity, "gt_s", "select", capacity.set)
    code.trap_if(length, MOST_MEMORY, "gt_u")
    array = code.keep(HEAP, type=I32)
    end = code.keep(array, "extend", capacity, size, "mul", "add", HEADER + OVERRUN + CHUNK - 1, "add", -CHUNK, "and")
    code.trap_if(end, MOST_MEMORY, "gt_u")
    code.put(end, "wrap", HEAP.set)
    lacking = code.keep(HEAP, i32(16), "i32.shr_u", i32(1), "i32.add", "memory.size", "i32.sub", type=I32)
    with code.when(lacking, i32(0), "i32.gt_s"):
        code.trap_if(lacking, "memory.grow", i32(0), "i32.lt_s")
    code.put(array, length, store(), array, capacity, store(WORD))
    with code.when(length, "wrap"):
        code.put(array, i32(HEADER), "i32.add", blank, length, size, "mul", "wrap", "memory.fill")
    code.put(array)
    return code


def nth_bit(image: Image, code: Code, word: Register, skipped: Register, bits: int = 64) -> None:
    """Leaves the position of the bit with `skipped` lower ones, among so many bits. Both registers are spoilt.

    It halves the word down to one byte. A loop would do less, but the processor could not guess its length.
    """
    code.put(0)
    for half in (32, 16, 8):
        if bits > half:
            lower = code.keep(word, 2**half - 1, "and", "popcnt")
            is_higher = code.keep(skipped, lower, "ge_u", type=I32)
            code.put(skipped, lower, "sub", skipped, is_higher, "select", skipped.set)
            code.put(word, half, "shr_u", word, is_higher, "select", word.set, half, 0, is_higher, "select", "add")
    code.put(
        word, 255, "and", 3, "shl", skipped, "add", "wrap", load(image.constant(_BITS_OF_BYTES), 1), "extend", "add"
    )


@helper
def nth_member(image: Image) -> Code:
    """(wide set, its bytes, n): the member with n lower ones, or none."""
    code = Code([I32, I32, I64], I64)
    (members, size, skipped), at, word = code.parameters, code.local(I32), code.local()
    with code.loop() as again:
        with code.when(skipped, members, at, "i32.add", load(), word.tee, "popcnt", "lt_s"):
            nth_bit(image, code, word, skipped)
            code.put(at, "extend", 3, "shl", "add", "return")
        code.put(skipped, word, "popcnt", "sub", skipped.set)
        code.jump_if(again, at, i32(WORD), "i32.add", at.tee, size, "i32.lt_u")
    code.put(-1)
    return code
