"""The names that a game's formulas may use."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import Any

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.language.graphs import Graph
from linework.engine.core.compiler.language.routes import Route, cheapest
from linework.engine.core.compiler.language.syntax import Span
from linework.engine.core.compiler.language.terms import Term
from linework.engine.core.compiler.language.types import NONE, Kind, Type, Variable
from linework.engine.core.errors import DefinitionError
from linework.engine.core.source.nodes import Node, Scalar

# The engine's own slots, at the start of every state.
NEXT_STEP, ASKED, PROMPT, OFFERS, SEED, MANUAL, CHANCE, PICKED, LOG, NARRATE, NAMES, DEALS = range(12)
_OWN_SLOTS: tuple[Any, ...] = (0, 0, 0, (), 0, False, None, NONE, None, False, (), ())

Argument = Callable[[Type], Term]
"""An argument that is checked once it is known what type it should have."""

TEXT_FIELDS = ("name", "text", "colour", "glyph", "ascii")


class MissingFromMapError(DefinitionError):
    """A formula asks for something that this map does not have."""


@dataclass(frozen=True)
class Helper:
    """An entry of `define` or `texts`. It is checked where it is used, with the names in force there."""

    name: str
    parameters: tuple[str, ...]
    body: Node
    is_text: bool = False


@dataclass(eq=False)
class Field:
    """A field of a kind of piece: a fixed value for some items, a formula for others, and a default."""

    name: str
    formulas: dict[int, Scalar] = field(default_factory=dict)
    values: dict[int, Term] = field(default_factory=dict)
    default: Scalar | None = None


@dataclass(frozen=True)
class Scope:
    """`context` (the player, a move's choices) reaches into helpers. `local` (a loop inside a formula) does not."""

    context: dict[str, Term] = field(default_factory=dict)
    local: dict[str, Term] = field(default_factory=dict)
    helpers: dict[str, Helper] = field(default_factory=dict)

    def with_context(self, names: dict[str, Term]) -> "Scope":
        local = {name: term for name, term in self.local.items() if name not in names}
        return replace(self, context=self.context | names, local=local)

    def with_local(self, name: str, term: Term) -> "Scope":
        return replace(self, local=self.local | {name: term})


@dataclass
class Vocabulary:
    board: Board
    kinds: dict[str, Kind]
    map: dict[str, Term]
    options: dict[str, Term] = field(default_factory=dict)
    fields: dict[Kind, dict[str, Field]] = field(default_factory=dict)
    variables: dict[Kind | None, dict[str, Variable]] = field(default_factory=dict)
    helpers: dict[str, list[Helper]] = field(default_factory=dict)
    texts: dict[str, list[Helper]] = field(default_factory=dict)
    prompts: dict[str, int] = field(default_factory=dict)
    slots: list[Any] = field(default_factory=lambda: list(_OWN_SLOTS))
    """A blank state."""
    streams: dict[int, str] = field(default_factory=dict)
    """The key of each random stream, by the first of its three slots: its number, shuffles and refills."""
    _stream_slots: dict[str, int] = field(default_factory=dict)
    can: Callable[[Term, str, Span, list[Argument]], Term] | None = None
    score: Callable[[Term, str, Span, Argument | None], Term] | None = None
    """These two are set by the stage that reads actions and scoring."""

    @property
    def players(self) -> Kind:
        return self.kinds["players"]

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.board)

    @cached_property
    def cheapest(self) -> Callable[..., Route]:
        """A score sheet asks for the same route many times."""
        return lru_cache(256)(partial(cheapest, self.graph))

    def allocate(self, name: str, type: Type, owner: Kind | None = None, first: int | None = None) -> Variable:
        variable = Variable(name, type, len(self.slots) + (owner is not None), owner)
        self.slots += [type.blank if first is None else first] * (1 if owner is None else len(owner) + 1)
        return variable

    def stream(self, key: str) -> int:
        """The slot of the random stream with this key."""
        if key not in self._stream_slots:
            self._stream_slots[key], self.streams[len(self.slots)] = len(self.slots), key
            self.slots += [0, 0, 0]
        return self._stream_slots[key]
