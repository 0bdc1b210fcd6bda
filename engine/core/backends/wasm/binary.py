"""WebAssembly's binary format: instructions, function bodies and modules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

I32, I64, V128, NOTHING = b"\x7f", b"\x7e", b"\x7b", b"\x40"
PAGE = 1 << 16


def unsigned(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + unsigned(number >> 7)


@lru_cache(4096)
def signed(number: int) -> bytes:
    return bytes([number & 127]) if -64 <= number < 64 else bytes([number & 127 | 128]) + signed(number >> 7)


def _numbered(prefix: str, first: int, names: str) -> dict[str, bytes]:
    return {prefix + name: bytes([first + position]) for position, name in enumerate(names.split())}


_TESTS = "eqz eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u"
_SUMS = "clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr"
_OPCODES = {
    **_numbered("i32.", 0x45, _TESTS),
    **_numbered("", 0x50, _TESTS),
    **_numbered("i32.", 0x67, _SUMS),
    **_numbered("", 0x79, _SUMS),
    **{"unreachable": b"\x00", "else": b"\x05", "return": b"\x0f", "drop": b"\x1a", "select": b"\x1b"},
    **{"wrap": b"\xa7", "extend": b"\xad", "to_f64": b"\xb9", "f64.mul": b"\xa2", "f64.abs": b"\x99"},
    **{"f64.gt": b"\x64", "memory.size": b"\x3f\x00", "memory.grow": b"\x40\x00"},
    **{"memory.copy": b"\xfc\x0a\x00\x00", "memory.fill": b"\xfc\x0b\x00"},
    **{"v128.and": b"\xfd\x4e", "v128.andnot": b"\xfd\x4f", "v128.or": b"\xfd\x50", "v128.xor": b"\xfd\x51"},
    **{"v128.any_true": b"\xfd\x53", "v128.zero": b"\xfd\x0c" + bytes(16)},
    **{"v128.low": b"\xfd\x1d\x00", "v128.high": b"\xfd\x1d\x01"},
    **{"i64x2.ne": b"\xfd\xd7\x01", "i64x2.bitmask": b"\xfd\xc4\x01"},
    **{"i64x2.add": b"\xfd\xce\x01", "i64x2.shr_u": b"\xfd\xcd\x01", "i64x2.splat": b"\xfd\x12"},
    **{"i32x4.add": b"\xfd\xae\x01", "i32x4.subtract": b"\xfd\xb1\x01", "i32x4.multiply": b"\xfd\xb5\x01"},
    **{"i32x4.min": b"\xfd\xb6\x01", "i32x4.max": b"\xfd\xb8\x01", "i32x4.abs": b"\xfd\xa0\x01"},
    **{"i32x4.shift": b"\xfd\xac\x01", "i32x4.gt_s": b"\xfd\x3b", "i32x4.splat": b"\xfd\x11", "extend_s": b"\xac"},
    **{f"i32x4.lane{lane}": b"\xfd\x1b" + bytes([lane]) for lane in range(4)},
}
"""An operation on 64-bit numbers goes without its prefix."""
_LOADS = {1: b"\x2d", 8: b"\x29", 16: b"\xfd\x00"}
_STORES = {1: b"\x3a", 8: b"\x37", 16: b"\xfd\x0b"}


def i32(number: int) -> bytes:
    return b"\x41" + signed(number)


def load(offset: int = 0, width: int = 8) -> bytes:
    """One byte gives an i32, eight an i64, and sixteen a v128."""
    return _LOADS[width] + b"\x00" + unsigned(offset)


def store(offset: int = 0, width: int = 8) -> bytes:
    return _STORES[width] + b"\x00" + unsigned(offset)


def load_lane(offset: int, lane: int) -> bytes:
    """(address, v128): the v128 with a word from memory in one of its two lanes."""
    return b"\xfd\x57\x00" + unsigned(offset) + bytes([lane])


def v128(*words: int) -> bytes:
    return b"\xfd\x0c" + b"".join((word % 2**64).to_bytes(8, "little") for word in words)


def shuffle(positions: Iterable[int]) -> bytes:
    """(v128, v128): sixteen of their 32 bytes, by position."""
    return b"\xfd\x0d" + bytes(positions)


def call(function: int) -> bytes:
    return b"\x10" + unsigned(function)


class Register:
    """A local, or else a global. As an instruction, it gives its value."""

    def __init__(self, number: int, *, is_global: bool = False) -> None:
        index = unsigned(number)
        self.get, self.set = (b"\x23" + index, b"\x24" + index) if is_global else (b"\x20" + index, b"\x21" + index)
        self.tee = self.set + self.get if is_global else b"\x22" + index


Instruction = bytes | str | int | Register
"""A number is an i64 constant, and a text names an opcode."""


class Code:
    """A function's body, as it is being written. A label is the depth at which its block began."""

    def __init__(self, parameters: Iterable[bytes] = (), result: bytes = b"") -> None:
        self._types = list(parameters)
        self.parameters = [Register(number) for number in range(len(self._types))]
        self.signature = b"\x60" + _vector(self._types) + _vector([result] if result else [])
        self._bytes, self._depth = bytearray(), 0
        self.name = ""
        """For profilers."""

    def __len__(self) -> int:
        return len(self._bytes)

    def put(self, *instructions: Instruction) -> None:
        for each in instructions:
            if isinstance(each, bytes):
                self._bytes += each
            elif isinstance(each, str):
                self._bytes += _OPCODES[each]
            elif isinstance(each, Register):
                self._bytes += each.get
            else:
                self._bytes += b"\x42" + signed(int(each))

    def local(self, type: bytes = I64) -> Register:
        self._types.append(type)
        return Register(len(self._types) - 1)

    def keep(self, *instructions: Instruction, type: bytes = I64) -> Register:
        """A new local, with what is on the stack after these instructions."""
        local = self.local(type)
        self.put(*instructions, local.set)
        return local

    @contextmanager
    def _nested(self, opening: bytes) -> Iterator[int]:
        self._bytes += opening
        self._depth += 1
        yield self._depth
        self._depth -= 1
        self._bytes += b"\x0b"

    @contextmanager
    def block(self, result: bytes = NOTHING) -> Iterator[int]:
        with self._nested(b"\x02" + result) as label:
            yield label

    @contextmanager
    def loop(self) -> Iterator[int]:
        """A jump to its label goes round again."""
        with self._nested(b"\x03" + NOTHING) as label:
            yield label

    @contextmanager
    def when(self, *condition: Instruction, result: bytes = NOTHING) -> Iterator[int]:
        self.put(*condition)
        with self._nested(b"\x04" + result) as label:
            yield label

    def jump(self, label: int) -> None:
        self._bytes += b"\x0c" + unsigned(self._depth - label)

    def jump_if(self, label: int, *condition: Instruction) -> None:
        self.put(*condition, b"\x0d" + unsigned(self._depth - label))

    def jump_by_number(self, labels: list[int], otherwise: int) -> None:
        targets = _vector([unsigned(self._depth - label) for label in labels])
        self._bytes += b"\x0e" + targets + unsigned(self._depth - otherwise)

    def trap_if(self, *condition: Instruction) -> None:
        with self.when(*condition):
            self.put("unreachable")

    def encoded(self) -> bytes:
        locals_ = _vector([b"\x01" + type for type in self._types[len(self.parameters) :]])
        return _sized(locals_ + self._bytes + b"\x0b")


@dataclass(frozen=True)
class Memory:
    """Its first and greatest sizes in bytes, and what it holds at the start, by address."""

    size: int
    most: int
    contents: dict[int, bytes]


def module(functions: list[Code], exports: dict[str, int], globals_: list[bytes], memory: Memory) -> bytes:
    """It imports nothing, so it can reach nothing but its own memory, which it exports as "memory"."""
    signatures = {each: number for number, each in enumerate(dict.fromkeys(code.signature for code in functions))}
    named = [_sized(name.encode()) + b"\x00" + unsigned(number) for name, number in exports.items()]
    sections = {
        1: list(signatures),
        3: [unsigned(signatures[code.signature]) for code in functions],
        5: [b"\x01" + unsigned(-(-memory.size // PAGE)) + unsigned(memory.most // PAGE)],
        6: [type + b"\x01" + (i32(0) if type == I32 else b"\x42\x00") + b"\x0b" for type in globals_],
        7: [*named, _sized(b"memory") + b"\x02\x00"],
        10: [code.encoded() for code in functions],
        11: [b"\x00" + i32(address) + b"\x0b" + _sized(content) for address, content in memory.contents.items()],
    }
    names = _vector([unsigned(number) + _sized(code.name.encode()) for number, code in enumerate(functions)])
    return (
        b"\0asm\1\0\0\0"
        + b"".join(bytes([number]) + _sized(_vector(items)) for number, items in sections.items())
        + b"\0"
        + _sized(_sized(b"name") + b"\x01" + _sized(names))
    )


def _vector(items: list[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content
