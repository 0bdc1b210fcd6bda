"""What came of a check."""

from dataclasses import dataclass, field
from typing import Literal

from linework.engine.core.errors import Fault, Place
from linework.engine.core.game.state import State


@dataclass(frozen=True)
class Failure:
    """The game did not do what the check says. `state` is the position then, and `player` whom it concerns."""

    subject: str
    place: Place
    expected: str
    actual: str
    state: State = field(repr=False)
    player: int

    def __str__(self) -> str:
        return f"{self.place}: {self.subject}: expected {self.expected}; actual {self.actual}"


class StoppedError(Exception):
    """A failure after which the check cannot go on."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure)
        self.failure = failure


@dataclass(frozen=True)
class Result:
    """`faults` are mistakes in the check or in its game. A file that cannot be read gives one result with no name."""

    file: str
    name: str
    line: int
    failures: tuple[Failure, ...] = ()
    faults: tuple[Fault, ...] = ()

    @property
    def status(self) -> Literal["passed", "failed", "error"]:
        return "failed" if self.failures else "error" if self.faults else "passed"

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def __str__(self) -> str:
        return "\n".join([f"{self.file}: {self.name}: {self.status}", *map(str, (*self.failures, *self.faults))])
