"""Sets of numbered elements, held as integers."""

from collections.abc import Iterable

NONE = -1
"""No element. Tables by element end with an entry for it."""


def members(bits: int) -> list[int]:
    """The positions of the set bits, lowest first."""
    found = []
    while bits:
        top = bits.bit_length() - 1
        found.append(top)
        bits ^= 1 << top
    found.reverse()
    return found


def bitset(positions: Iterable[int]) -> int:
    bits = 0
    for position in positions:
        bits |= 1 << position
    return bits
