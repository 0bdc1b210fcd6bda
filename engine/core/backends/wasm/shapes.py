"""How values and states lie in the module's memory.

A scalar takes eight bytes: a number, a truth, an element, a set of a small kind, or the address of an array, a table or
a state. A wide set takes whole chunks of sixteen. A list or an array has a header with its length, and then its items.
"""

from array import array
from collections.abc import Sequence
from typing import Any

from linework.engine.core.backends.interface import UntranslatableError
from linework.engine.core.compiler.ir.layout import Data, Layout
from linework.engine.core.compiler.ir.types import Type

WORD, CHUNK, HEADER = 8, 16, 16
OVERRUN = 3 * WORD
"""After the room for an array's items come this many bytes, which may be written to."""
LARGEST = 1 << 61
"""A number beyond this traps. The sum of two that are within it cannot wrap round."""
MOST_MEMORY = 512 << 20
_NARROW = 63
"""The last bit stays clear, so that a shift by none (-1) finds nothing."""
_SHORT_LIST = 64


def is_for_people(type: Type) -> bool:
    return type.form in ("text", "bundle")


def is_stored(type: Type) -> bool:
    """Whether a value is handled by its address, and not on the stack."""
    return type.is_kept_as_list or type.form in ("stream", "vector") or (type.form == "set" and len(type.of) > _NARROW)


def whole_chunks(size: int) -> int:
    return -(-size // CHUNK) * CHUNK


def size_of(type: Type) -> int:
    if is_for_people(type):
        raise UntranslatableError("a rule of play depends on a text")
    if not is_stored(type):
        return WORD
    if type.is_kept_as_list:
        return HEADER + whole_chunks(type.most * size_of(type.each))
    if type.form == "vector":
        return 4 * type.most
    return 2 * CHUNK if type.form == "stream" else whole_chunks(-(-len(type.of) // 8))


def encode(value: Any, type: Type) -> bytes:
    """A list takes only as much as its length needs. Raises OverflowError for a number that is too large."""
    if type.is_kept_as_list:
        return encode_items(value, type.each)
    if type.form == "vector":
        return array("i", value).tobytes()
    if type.form == "number" and abs(value) > LARGEST:
        raise OverflowError
    return int(value).to_bytes(size_of(type), "little", signed=not is_stored(type))


def encode_items(items: Sequence[Any], type: Type) -> bytes:
    size = size_of(type)
    return len(items).to_bytes(HEADER, "little") + b"".join(encode(item, type).ljust(size, b"\0") for item in items)


def decode(memory: bytes, address: int, type: Type) -> Any:
    if type.is_kept_as_list:
        return tuple(decode_items(memory, address, type.each))
    value = int.from_bytes(memory[address : address + size_of(type)], "little", signed=not is_stored(type))
    return bool(value) if type.form == "truth" else value


def decode_items(memory: bytes, address: int, type: Type) -> list[Any]:
    length, size = int.from_bytes(memory[address : address + WORD], "little"), size_of(type)
    return [decode(memory, address + HEADER + position * size, type) for position in range(length)]


class StateShape:
    """The first `fixed` bytes of a state are copied whole. The `long_lists` follow, and are copied by their length."""

    def __init__(self, layout: Layout) -> None:
        self.types: dict[int, Type] = {}
        for variable in layout.variables:
            if not is_for_people(variable.type):
                first = variable.slot - (variable.owner is not None)
                self.types |= dict.fromkeys(range(first, variable.slots.stop), variable.type)
        self.long_lists = [
            slot for slot, type in self.types.items() if type.is_kept_as_list and size_of(type) > _SHORT_LIST
        ]
        self.offsets: dict[int, int] = {}
        self.size = 0
        rest = self.types.keys() - set(self.long_lists)
        self._lay(sorted(rest, key=lambda slot: (not is_stored(self.types[slot]), slot)))
        self.fixed = self.size
        self._lay(self.long_lists)

    def _lay(self, slots: list[int]) -> None:
        for slot in slots:
            self.offsets[slot] = self.size
            self.size += size_of(self.types[slot])
        self.size = whole_chunks(self.size)

    def encode(self, data: Data) -> bytes:
        memory = bytearray(self.size)
        for slot, offset in self.offsets.items():
            if data[slot]:
                content = encode(data[slot], self.types[slot])
                memory[offset : offset + len(content)] = content
        return bytes(memory)

    def decode_into(self, data: Data, memory: bytes) -> None:
        for slot, offset in self.offsets.items():
            data[slot] = decode(memory, offset, self.types[slot])
