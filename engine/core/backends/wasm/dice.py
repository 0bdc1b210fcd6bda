"""Seeded chance, as `Dice` in the Python back end defines it. That needs BLAKE2b (RFC 7693) inside the module."""

from hashlib import blake2b
from math import isqrt

from linework.engine.core.backends.wasm.binary import I32, I64, Code, Register, i32, load, store
from linework.engine.core.backends.wasm.image import Image
from linework.engine.core.backends.wasm.runtime import helper
from linework.engine.core.backends.wasm.shapes import CHUNK, WORD
from linework.engine.core.compiler.ir.layout import SEED

_BLOCK, _DIGEST = blake2b().block_size, 16
_INITIAL = [(isqrt(prime << 128) + 2**63) % 2**64 - 2**63 for prime in (2, 3, 5, 7, 11, 13, 17, 19)]
_SCHEDULE = (
    "0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 905724afe1bc683d "
    "2c6a0b834d75fe19 c51fed4a0763928b db7ec13950f4862a 6fe9b308c2d714a5 a2847615fb9e3cd0"
)
_QUARTERS = "048c 159d 26ae 37bf 05af 16bc 278d 349e"
_ROUNDS = 12
_LOW_ENTROPY = 1 << 48
_LONGEST_NUMBERS = 64


def below(image: Image, stream: int) -> bytes:
    """The call (state, limit) for the stream that starts at this slot."""
    return image.function(("below", stream), "below", lambda: _below(image, stream))


def _below(image: Image, stream: int) -> Code:
    """What is left of a series is a number of 129 bits, in three words."""
    code, at = Code([I32, I64], I64), image.state.offsets[stream]
    state, limit = code.parameters
    code.trap_if(limit, 1, "sub", 2**31, "ge_u")
    code.put(state, load(at + WORD), state, load(at + 2 * WORD), "or", "eqz")
    with code.when(state, load(at), _LOW_ENTROPY, "lt_u", "i32.and"):
        _refill(image, code, state, stream)
    with code.when(limit, 1, "eq"):
        code.put(0, "return")
    rest, part = code.keep(state, load(at + 2 * WORD)), code.local()
    code.put(state, 0, store(at + 2 * WORD))
    for offset in (at + WORD, at):
        word, quotient = code.keep(state, load(offset)), code.local()
        with code.when(rest, "eqz"):
            code.put(word, word, limit, "div_u", quotient.tee, limit, "mul", "sub", rest.set)
            code.put("else", rest, 32, "shl", word, 32, "shr_u", "or", part.tee)
            code.put(part, limit, "div_u", quotient.tee, limit, "mul", "sub", 32, "shl")
            code.put(word, 2**32 - 1, "and", "or", part.tee, part, limit, "div_u", part.tee, limit, "mul", "sub")
            code.put(rest.set, quotient, 32, "shl", part, "or", quotient.set)
        code.put(state, quotient, store(offset))
    code.put(rest)
    return code


def _refill(image: Image, code: Code, state: Register, stream: int) -> None:
    offsets = image.state.offsets
    key = next(f"|{key}|".encode() for key, slot in image.layout.streams.items() if slot == stream)
    room = (len(key) + _LONGEST_NUMBERS) // _BLOCK * _BLOCK + _BLOCK
    text, name = image.reserve(room + CHUNK), image.constant(key + bytes(CHUNK - len(key) % CHUNK))
    for offset in range(text, text + room, CHUNK):
        code.put(i32(0), "v128.zero", store(offset, CHUNK))
    end = code.keep(i32(text), state, load(offsets[SEED]), _decimal(image), type=I32)
    for offset in range(0, len(key), CHUNK):
        code.put(end, i32(name), load(offset, CHUNK), store(offset, CHUNK))
    code.put(end, i32(len(key)), "i32.add", state, load(offsets[stream + 1]), _decimal(image), end.tee)
    code.put(i32(ord("|")), store(0, 1), end, i32(1), "i32.add", state, load(offsets[stream + 2]), _decimal(image))
    code.put(end.set, state, i32(offsets[stream]), "i32.add", i32(text), end, i32(text), "i32.sub", _digest(image))
    code.put(state, 1, store(offsets[stream] + 2 * WORD))
    code.put(state, state, load(offsets[stream + 2]), 1, "add", store(offsets[stream + 2]))


@helper
def _decimal(image: Image) -> Code:
    """(address, number): writes its digits there, and gives the address after them."""
    code = Code([I32, I64], I32)
    at, number = code.parameters
    with code.when(number, 0, "lt_s"):
        code.put(at, i32(ord("-")), store(0, 1), at, i32(1), "i32.add", at.set, 0, number, "sub", number.set)
    power = code.keep(1)
    with code.loop() as again:
        code.put(at, i32(1), "i32.add", at.set)
        code.jump_if(again, power, 10, "mul", power.tee, number, "le_u")
    code.put(at)
    with code.loop() as again:
        code.put(at, i32(1), "i32.sub", at.tee, number, number, 10, "div_u", number.tee, 10, "mul", "sub", "wrap")
        code.put(i32(ord("0")), "i32.add", store(0, 1))
        code.jump_if(again, number, 0, "ne")
    return code


@helper
def _digest(image: Image) -> Code:
    """(to, text, length): its hash as a number of two words. The text is followed by zeros, up to a whole block."""
    code = Code([I32] * 3)
    target, text, length = code.parameters
    chain = [code.keep(word ^ (0x01010000 | _DIGEST) * (position == 0)) for position, word in enumerate(_INITIAL)]
    done, is_last = code.local(I32), code.local(I32)
    with code.loop() as again:
        code.put(done, i32(_BLOCK), "i32.add", done.tee, length, "i32.ge_u", is_last.set)
        work = [*map(code.keep, chain), *map(code.keep, _INITIAL)]
        code.put(work[12], length, done, is_last, "select", "extend", "xor", work[12].set)
        code.put(work[14], 0, is_last, "extend", "sub", "xor", work[14].set)
        for order in (_SCHEDULE.split() * 2)[:_ROUNDS]:
            words = (int(digit, 16) * WORD for digit in order)
            for quarter in _QUARTERS.split():
                a, b, c, d = (work[int(digit, 16)] for digit in quarter)
                for first, second in ((32, 24), (16, 63)):
                    code.put(a, text, load(next(words)), "add", b, "add", a.tee, d, "xor", first, "rotr", d.tee)
                    code.put(c, "add", c.tee, b, "xor", second, "rotr", b.set)
        for position, word in enumerate(chain):
            code.put(word, work[position], "xor", work[position + 8], "xor", word.set)
        code.put(text, i32(_BLOCK), "i32.add", text.set)
        code.jump_if(again, is_last, "i32.eqz")
    for byte in range(_DIGEST):
        code.put(target, chain[byte // WORD], byte % WORD * 8, "shr_u", "wrap", store(_DIGEST - 1 - byte, 1))
    return code
