"""What every back end offers: `backend[function]` is the function, translated when it is first needed."""

from array import array
from collections.abc import Callable, Sequence
from typing import Any

Compiled = Callable[..., Any]
"""Takes a state's slots, which it may change, and then the function's parameters. An array is a Python list."""


class Vectors:
    """An array of vectors to pass to a function. Its numbers lie in one block, which is quick to copy and to store."""

    def __init__(self, lanes: int, numbers: "array[int]") -> None:
        self.lanes, self.numbers = lanes, numbers

    def __len__(self) -> int:
        return len(self.numbers) // self.lanes

    def __getitem__(self, position: int) -> Sequence[int]:
        return self.numbers[position * self.lanes : (position + 1) * self.lanes]

    def __setitem__(self, position: int, vector: Sequence[int]) -> None:
        self.numbers[position * self.lanes : (position + 1) * self.lanes] = array("i", vector)


class TrapError(Exception):
    """Native code gave up, and changed nothing. The Python back end will either say why, or manage."""


class UntranslatableError(Exception):
    """A back end cannot run this game here. The message is a clause that says why."""
