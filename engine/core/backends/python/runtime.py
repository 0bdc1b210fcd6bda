"""What compiled rules call while a game is played."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Any

from linework.engine.core.bits import NONE, members
from linework.engine.core.compiler.language.limits import LOOP_STEPS
from linework.engine.core.compiler.language.syntax import Span
from linework.engine.core.compiler.language.terms import too_large
from linework.engine.core.compiler.language.vocabulary import LOG, PICKED, SEED
from linework.engine.core.errors import fail

Data = list[Any]
"""A state's slots. Every value is immutable, so a shallow copy is a whole one."""

ASKING, AWAITING_CHANCE, OVER = -1, -2, -3
"""Why the flow has stopped."""

MOVED, DROPPED, PICKED_ONE, DEALT, SAID, SCORES_SHOWN = range(6)
"""The log is a chain of (earlier entries, one of these, who or where, what)."""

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


class Spread(dict[int, int]):
    """The union of a table's entries over a set. Only small sets come round often enough to be remembered."""

    def __init__(self, table: tuple[int, ...]) -> None:
        self.table = table

    def __missing__(self, bits: int) -> int:
        table, rest, union = self.table, bits, 0
        while rest:
            top = rest.bit_length() - 1
            union |= table[top]
            rest ^= 1 << top
        if bits.bit_count() <= 3 and len(self) < _MOST_REMEMBERED // 4:
            self[bits] = union
        return union


class Meter:
    """Counts the steps of large loops, so that no formula runs for long."""

    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = LOOP_STEPS

    def spend(self, steps: int, span: Span | None) -> None:
        self.left -= steps
        if self.left < 0:
            self.left = LOOP_STEPS
            message = f"Working this out takes more than {LOOP_STEPS:,} steps."
            raise fail(message, span.place if span else None, "Use fewer loops inside each other, or smaller sets.")


MEMBERS = Memo(lambda bits: tuple(members(bits)))


def divide(left: int, right: int, op: str, span: Span) -> int:
    if not right:
        raise span.error("This divides by zero.", "Guard it, as in 'a / b if b > 0 else 0'.")
    return left // right if op == "/" else left % right


def overflow(span: Span) -> None:
    raise too_large(span)


def no_owner(span: Span) -> None:
    raise span.error("This would change something that belongs to 'none'.", "Guard it with 'if ... then'.")


class Dice:
    """Seeded chance. Each stream depends on the seed, its key and its number of shuffles, and on nothing else."""

    def __init__(self, keys: dict[int, str]) -> None:
        self._keys = keys

    def _refill(self, data: Data, stream: int) -> int:
        key = f"{data[SEED]}|{self._keys[stream]}|{data[stream + 1]}|{data[stream + 2]}"
        data[stream + 2] += 1
        return int.from_bytes(blake2b(key.encode(), digest_size=16).digest(), "big") | 1 << 128

    def below(self, data: Data, stream: int, limit: int) -> int:
        entropy: int = data[stream]
        data[stream], result = divmod(entropy if entropy >= _LOW_ENTROPY else self._refill(data, stream), limit)
        return result

    def pick(self, data: Data, pool: int, stream: int, site: object) -> None:
        if not pool:
            data[PICKED] = NONE
            return
        options = MEMBERS[pool] if pool < 1 << 14 else members(pool)
        entropy = data[stream]
        data[stream], at = divmod(entropy if entropy >= _LOW_ENTROPY else self._refill(data, stream), len(options))
        data[PICKED] = picked = options[at]
        data[LOG] = (data[LOG], PICKED_ONE, site, picked)
