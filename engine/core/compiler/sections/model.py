"""A game's rules once they are checked: typed trees, ready for a back end."""

from dataclasses import dataclass

from linework.engine.core.compiler.language.checker import Checker
from linework.engine.core.compiler.language.syntax import Span
from linework.engine.core.compiler.language.terms import Function, Term
from linework.engine.core.compiler.language.types import Kind, Variable
from linework.engine.core.errors import Fault


@dataclass(frozen=True)
class Option:
    name: str
    default: bool | int
    about: str
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Requirement:
    """Both functions take the player and the move's choices, or for a deal the hand."""

    name: str
    holds: Function
    message: Function


@dataclass(frozen=True)
class Choice:
    name: str
    kind: Kind
    optional: bool
    stride: int

    @property
    def values(self) -> range:
        return range(-self.optional, len(self.kind))


@dataclass(frozen=True)
class Placeholder:
    """A part of a notation, worked out from one choice alone."""

    choice: int
    value: Function


@dataclass(frozen=True, eq=False)
class Action:
    """Its moves have the codes from `first_code` up to `first_code + size`."""

    name: str
    about: str
    prompts: tuple[int, ...]
    passing: str
    """Empty, "always" or "when stuck"."""
    available: bool
    choices: tuple[Choice, ...]
    first_code: int
    size: int
    notation: tuple[str | Placeholder, ...]
    requirements: tuple[Requirement, ...]
    refusal: Function
    """Why a pass that waits until the player is stuck is not open."""
    moves: Term
    effect: Function

    def decode(self, code: int) -> tuple[int, ...]:
        rest = code - self.first_code
        return tuple(choice.values[rest // choice.stride % len(choice.values)] for choice in self.choices)

    def encode(self, values: tuple[int, ...]) -> int:
        pairs = zip(self.choices, values, strict=True)
        return self.first_code + sum((value + choice.optional) * choice.stride for choice, value in pairs)


@dataclass(frozen=True)
class Prompt:
    """Each function takes the player. The last three list move codes."""

    name: str
    text: Function
    moves: Function
    free_passes: Function
    all_passes: Function


@dataclass(frozen=True, eq=False)
class Deal:
    """Secret hands. `shows` gives each element's class, which is public."""

    name: str
    kind: Kind
    hand: Variable
    pile: Variable | None
    from_state: bool
    """Whether the set that is dealt depends on the state."""
    stream: int
    shows: Function
    requirements: tuple[Requirement, ...]
    consulted: tuple[int, ...]
    """The slots that the requirements read."""
    span: Span


@dataclass(frozen=True)
class Row:
    """`entries` gives (item, item's name, points, parts, notes) for each item that the row covers now."""

    name: str
    label: str
    parts: tuple[tuple[str, str], ...]
    """Each part's name and label."""
    kind: Kind | None
    available: bool
    entries: Function
    columns: Function
    """The names of all the items that the row may cover, blank if they depend on the game."""


@dataclass(frozen=True)
class Scoring:
    rows: tuple[Row, ...]
    total: Function
    tie_breaks: Function
    rating: Function
    """Nothing, or the rated value and its band's name and text."""
    heuristic: Function | None


@dataclass(frozen=True)
class Display:
    """Each function takes the player who is looking."""

    scene: Function
    cards: Function


@dataclass(frozen=True)
class Rules:
    checker: Checker
    set_up: Function
    flow: Term
    prompts: tuple[Prompt, ...]
    actions: tuple[Action, ...]
    scoring: Scoring
    display: Display
    labels: dict[str, str]
    map_warnings: Function
    warnings: tuple[Fault, ...]
