"""The ways in which a rule can fail in play, and the stretch of a file that is then to blame."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from linework.engine.core.compiler import limits
from linework.engine.core.source.nodes import Scalar
from linework.engine.errors import DefinitionError, Place, Source, fail


class Span(NamedTuple):
    """A stretch of a scalar's text. Its place in the file is worked out only if it is needed."""

    scalar: Scalar
    start: int = 0
    length: int = 1

    @property
    def text(self) -> str:
        return self.scalar.text[self.start : self.start + self.length]

    @property
    def place(self) -> Place:
        return self.scalar.place_at(self.start, self.length)

    def error(self, message: str, hint: str = "") -> DefinitionError:
        return fail(message, self.place, hint)


def typed_in(text: str) -> Scalar:
    """A formula that comes from no file."""
    return Scalar(text, text, Place(Source("formula", text), 1, 1))


class Cause(IntEnum):
    DIVISION_BY_ZERO = 1
    TOO_LARGE = 2
    NO_OWNER = 3
    TOO_MUCH_WORK = 4
    ENDLESS_FLOW = 5
    ENDLESS_GAME = 6
    TOO_MANY_OFFERS = 7
    ENDLESS_TURN = 8
    TOO_FEW_TO_DEAL = 9
    NO_DEAL = 10
    LIST_FULL = 30
    TOO_COSTLY = 31
    TOO_MANY_TO_JOIN = 32


_MEND_THE_LOOP = "Make sure that the steps of this loop can change its condition."
_WORDS = {
    Cause.DIVISION_BY_ZERO: ("This divides by zero.", "Guard it, as in 'a / b if b > 0 else 0'."),
    Cause.TOO_LARGE: (f"This number is beyond the limit of {limits.LARGEST_NUMBER:,}.", "Use smaller numbers."),
    Cause.LIST_FULL: ("This list would have more than its {name} members.", "Give it room, as in 'list of 50 KIND'."),
    Cause.TOO_COSTLY: (f"A link's cost or weight may be at most {limits.LARGEST_COST:,}.", "Use smaller numbers."),
    Cause.TOO_MANY_TO_JOIN: (
        f"This would join {{}} points, and the limit is {limits.MOST_JOINED}.",
        "Of points that are already joined, give just one, and let the links between them cost 0.",
    ),
    Cause.NO_OWNER: ("This would change something that belongs to 'none'.", "Guard it with 'if ... then'."),
    Cause.TOO_MUCH_WORK: (
        f"Working this out takes more than {limits.LOOP_STEPS:,} steps.",
        "Use fewer loops inside each other, or smaller sets.",
    ),
    Cause.ENDLESS_FLOW: (
        f"The game went through {limits.FLOW_STEPS:,} steps without asking for a move.",
        _MEND_THE_LOOP,
    ),
    Cause.ENDLESS_GAME: (f"The game has not ended after {limits.MOST_MOVES:,} moves.", _MEND_THE_LOOP),
    Cause.TOO_MANY_OFFERS: (f"At most {limits.MOST_OFFERS:,} offers may wait at once.", "Offer fewer."),
    Cause.ENDLESS_TURN: (
        f"A player may make at most {limits.LONGEST_TURN} moves in one simultaneous turn.",
        "Make sure that the offers come to an end.",
    ),
    Cause.TOO_FEW_TO_DEAL: ("{} {name} cannot make {} hands of {}.", "Deal fewer, or add more."),
    Cause.NO_DEAL: ("No deal could be found that meets the requirements.", "Loosen them."),
}


@dataclass(frozen=True)
class Trap:
    cause: Cause
    span: Span | None
    name: str = ""

    def error(self, *numbers: int) -> DefinitionError:
        message, hint = _WORDS[self.cause]
        return fail(message.format(*numbers, name=self.name), self.span.place if self.span else None, hint)
