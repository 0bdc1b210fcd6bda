"""Seeded chance, as `Dice` in the Python back end defines it. That needs BLAKE2b (RFC 7693) inside the module."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from math import isqrt
from struct import pack

from linework.engine.core.backends.wasm.binary import (
    I32,
    I64,
    V128,
    Code,
    Instruction,
    Register,
    i32,
    load,
    load_lane,
    shuffle,
    store,
    v128,
)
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
_ROUNDS = 12
_LOW_ENTROPY = 1 << 48
_SMALL_LIMIT = 128
_LONGEST_NUMBERS, _USUAL_NUMBERS = 64, 32
"""The bytes that a seed and two counts take in a text. More than the usual number traps."""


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
    high, low, rest = code.keep(state, load(at + WORD)), code.keep(state, load(at)), code.local()
    digits = [code.keep(word, *half) for word in (low, high) for half in ((2**32 - 1, "and"), (32, "shr_u"))]
    code.put(digits[3], state, load(at + 2 * WORD), 32, "shl", "or", digits[3].set)

    def divide(dividend: list[Register], quotient: Register, rest: Register) -> None:
        """Each power of 2**32 is a multiple of the limit and a remainder, so only the remainders need dividing."""
        code.put(dividend[0])
        for power, digit in enumerate(dividend[1:]):
            code.put(digit, powers, load(CHUNK * power), "mul", "add")
        code.put(rest.tee, limit, "div_u", quotient.set, rest, quotient, limit, "mul", "sub", rest.set, quotient)
        for power, digit in enumerate(dividend[1:]):
            code.put(digit, powers, load(CHUNK * power + WORD), "mul", "add")
        code.put(quotient.set)

    with code.when(limit, _SMALL_LIMIT, "le_u"):
        powers = code.keep(
            limit, "wrap", i32(3 * CHUNK), "i32.mul", i32(image.constant(_powers())), "i32.add", type=I32
        )
        divide(digits, low, rest)
        divide(digits[2:], high, code.local())
        code.put("else")
        for digit in reversed(digits):
            whole = code.keep(rest, 32, "shl", digit, "or")
            code.put(whole, whole, limit, "div_u", digit.tee, limit, "mul", "sub", rest.set)
        for word, lower, upper in ((low, *digits[:2]), (high, *digits[2:])):
            code.put(lower, upper, 32, "shl", "or", word.set)
    code.put(state, low, store(at), state, high, store(at + WORD), state, 0, store(at + 2 * WORD), rest)
    return code


@cache
def _powers() -> bytes:
    """For each small limit, the remainders and the quotients' low words of 2**32, 2**64 and 2**96."""
    pairs = (divmod(1 << bits, limit or 1) for limit in range(_SMALL_LIMIT + 1) for bits in (32, 64, 96))
    return b"".join(pack("<QQ", rest, quotient % 2**64) for quotient, rest in pairs)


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
    length = code.keep(i32(text), "i32.sub", type=I32)
    code.trap_if(length, i32(_longest_text(image)), "i32.gt_u")
    code.put(state, i32(offsets[stream]), "i32.add", i32(text), length, _digest(image))
    code.put(state, 1, store(offsets[stream] + 2 * WORD))
    code.put(state, state, load(offsets[stream + 2]), 1, "add", store(offsets[stream + 2]))


def _longest_text(image: Image) -> int:
    """Most of a block is known to be zeros, which need not be added."""
    return max(len(f"|{key}|".encode()) for key in image.layout.streams) + _USUAL_NUMBERS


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
    """(to, text, length): its hash as a number of two words. The text is followed by zeros, up to a whole block.

    The sixteen working words are four rows, and each half of a row is one v128, so that all stay in registers.
    """
    code = Code([I32] * 3)
    target, text, length = code.parameters
    initial = [v128(*_INITIAL[first : first + 2]) for first in range(0, 8, 2)]
    chain = [code.keep(pair, type=V128) for pair in initial]
    code.put(chain[0], v128(0x01010000 | _DIGEST, 0), "v128.xor", chain[0].set)
    done, is_last, longest = code.local(I32), code.local(I32), _longest_text(image)

    def add_words(offsets: list[int]) -> None:
        if lanes := [load_lane(offset, lane) for lane, offset in enumerate(offsets) if offset < longest]:
            code.put(*[text] * len(lanes), "v128.zero", *lanes, "i64x2.add")

    with code.loop() as again:
        code.put(done, i32(_BLOCK), "i32.add", done.tee, length, "i32.ge_u", is_last.set)
        work = [code.keep(pair, type=V128) for pair in chain] + [code.keep(pair, type=V128) for pair in initial]
        count, flag = code.keep(length, done, is_last, "select", "extend"), code.keep(0, is_last, "extend", "sub")
        for pair, word in zip(work[6:], (count, flag), strict=True):
            code.put(pair, word, "i64x2.splat", v128(-1, 0), "v128.and", "v128.xor", pair.set)
        for order in (_SCHEDULE.split() * 2)[:_ROUNDS]:
            work = _round(code, work, [int(digit, 16) * WORD for digit in order], add_words)
        for pair, low, high in zip(chain, work[:4], work[4:], strict=True):
            code.put(pair, low, "v128.xor", high, "v128.xor", pair.set)
        code.put(text, i32(_BLOCK), "i32.add", text.set)
        code.jump_if(again, is_last, "i32.eqz")
    code.put(target, chain[0], chain[0], shuffle(reversed(range(_DIGEST))), store(0, CHUNK))
    return code


def _round(
    code: Code, work: list[Register], offsets: list[int], add_words: Callable[[list[int]], None]
) -> list[Register]:
    """Mixes the columns and then the diagonals, with the text's words at these offsets.

    To bring the diagonals into columns, the other rows are turned round the second, which is the last to be ready.
    """
    for words, turn in ((offsets[:8], 1), (offsets[14:] + offsets[8:14], -1)):
        for step, (first, second) in enumerate(((32, 24), (16, 63))):
            for half in range(2):
                a, b, c, d = work[half::2]
                code.put(a)
                add_words(words[4 * half + step :: 2][:2])
                code.put(b, "i64x2.add", a.tee, d, "v128.xor", d.tee, *_rotated(d, first), d.tee, c, "i64x2.add", c.tee)
                code.put(b, "v128.xor", b.tee, *_rotated(b, second), b.set)
        a_low, a_high, b_low, b_high, c_low, c_high, d_low, d_high = work
        a_row, c_row = (
            [code.keep(*pair, shuffle(range(WORD, WORD + CHUNK)), type=V128) for pair in (row, row[::-1])]
            for row in ((a_high, a_low), (c_low, c_high))
        )
        work = [*a_row[::turn], b_low, b_high, *c_row[::turn], d_high, d_low]
    return work


def _rotated(pair: Register, bits: int) -> tuple[Instruction, ...]:
    """Turns both words to the right. The pair is on the stack as well."""
    if bits == 63:
        return pair, "i64x2.add", pair, i32(bits), "i64x2.shr_u", "v128.or"
    return pair, shuffle(start + (byte + bits // 8) % WORD for start in (0, WORD) for byte in range(WORD))
