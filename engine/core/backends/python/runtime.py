"""What translated rules call while a game is played."""

import operator
from collections.abc import Callable, Sequence
from hashlib import blake2b
from itertools import repeat
from threading import local
from typing import Any, NoReturn

from linework.engine.core.bits import members
from linework.engine.core.compiler.ir.layout import SEED, Data
from linework.engine.core.compiler.ir.traps import Trap
from linework.engine.core.compiler.limits import LOOP_STEPS

_MOST_REMEMBERED = 20_000
_LOW_ENTROPY = 1 << 48


class Memo(dict[Any, Any]):
    """Remembers a pure function's answers, in bounded memory. A hit costs one dictionary look-up."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.function = function

    def __missing__(self, key: Any) -> Any:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self.function(key)
        return value


class Unions(dict[int, int]):
    """The union of a table's entries over a set. Only small sets come round often enough to be remembered."""

    def __init__(self, table: tuple[int, ...], singles: tuple[int, ...]) -> None:
        """`singles` has the set of each element, which is quicker to look up than to make."""
        self.table, self.singles = table, singles

    def __missing__(self, bits: int) -> int:
        table, singles, rest, union = self.table, self.singles, bits, 0
        while rest:
            top = rest.bit_length() - 1
            union |= table[top]
            rest ^= singles[top]
        if bits.bit_count() <= 3 and len(self) < _MOST_REMEMBERED // 4:
            self[bits] = union
        return union


class Meter(local):
    """The allowance of work. Each thread has its own."""

    left = LOOP_STEPS

    def spend(self, steps: int, trap: Trap) -> None:
        self.left = left = self.left - steps
        if left < 0:
            self.left = LOOP_STEPS
            raise trap.error()


MEMBERS = Memo(lambda bits: tuple(members(bits)))


def spring(trap: Trap, *numbers: int) -> NoReturn:
    raise trap.error(*numbers)


_ON_LANES: dict[str, Callable[..., int]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "min": min,
    "max": max,
    "abs": abs,
    "shift": operator.rshift,
    "if_positive": lambda test, value: value if test > 0 else 0,
}


def wrapped(number: int) -> int:
    """The number as 32 bits hold it."""
    return (number + 2**31) % 2**32 - 2**31


def lanewise(operation: str, *operands: Sequence[int] | int) -> Sequence[int]:
    lanes = list(map(_ON_LANES[operation], *(repeat(wrapped(x)) if isinstance(x, int) else x for x in operands)))
    return lanes if min(lanes) >= -(2**31) and max(lanes) < 2**31 else list(map(wrapped, lanes))


class Dice:
    """Seeded chance. Each stream depends on the seed, its key and its number of shuffles, and on nothing else."""

    def __init__(self, streams: dict[str, int]) -> None:
        self._keys = {slot: key for key, slot in streams.items()}

    def _refill(self, data: Data, stream: int) -> int:
        key = f"{data[SEED]}|{self._keys[stream]}|{data[stream + 1]}|{data[stream + 2]}"
        data[stream + 2] += 1
        return int.from_bytes(blake2b(key.encode(), digest_size=16).digest(), "big") | 1 << 128

    def below(self, data: Data, stream: int, limit: int) -> int:
        entropy: int = data[stream]
        data[stream], result = divmod(entropy if entropy >= _LOW_ENTROPY else self._refill(data, stream), limit)
        return result
