"""The names that a game's formulas may use."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from linework.engine.core.board.model import Board
from linework.engine.core.compiler.ir.layout import Layout, layout_for
from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.types import Kind, Type, Variable
from linework.engine.core.compiler.program import Site
from linework.engine.core.runtime.network import Network
from linework.engine.core.runtime.secrets import Secrets
from linework.engine.core.source.nodes import Node, Scalar
from linework.engine.errors import DefinitionError

TEXT_FIELDS = ("name", "text", "colour", "glyph", "ascii")
Evaluate = Callable[[Term], Any]


class MissingFromMapError(DefinitionError):
    """A formula asks for something that this map does not have."""


@dataclass(frozen=True)
class Helper:
    """An entry of `define` or `texts`. It is checked where it is used, with the names in force there."""

    name: str
    parameters: tuple[str, ...]
    body: Node
    is_text: bool = False
    path: tuple[str, ...] = ()
    """Its keys in the rules. An action's helper has none, since other actions may inherit it."""
    value: Callable[[], Term] | None = None
    """Gives the value of an action's `let`, which is the same wherever it is used."""


@dataclass(eq=False)
class AttributeTable:
    """A fixed attribute of each element of a kind, worked out when a formula first uses it."""

    type: Type
    build: Callable[[], list[Any]]

    @cached_property
    def values(self) -> tuple[Any, ...]:
        return (*self.build(), self.type.blank)


@dataclass(eq=False)
class Field:
    """A field of a kind of piece: a fixed value for some items, a formula for others, and a default."""

    name: str
    formulas: dict[int, Scalar] = field(default_factory=dict)
    values: dict[int, Term] = field(default_factory=dict)
    default: Scalar | None = None
    measures: dict[str, "Field"] = field(default_factory=dict)
    """For a condition: its progress and its goal, once a formula has asked for them."""


@dataclass(frozen=True)
class Scope:
    """`context` (the player, a move's choices) reaches into helpers. `local` (a loop inside a formula) does not."""

    context: dict[str, Term] = field(default_factory=dict)
    local: dict[str, Term] = field(default_factory=dict)
    helpers: dict[str, Helper] = field(default_factory=dict)

    def with_context(self, names: dict[str, Term]) -> "Scope":
        local = {name: term for name, term in self.local.items() if name not in names}
        return Scope(self.context | names, local, self.helpers)

    def with_local(self, name: str, term: Term) -> "Scope":
        return Scope(self.context, self.local | {name: term}, self.helpers)


@dataclass
class Vocabulary:
    board: Board
    kinds: dict[str, Kind]
    map: dict[str, Term]
    options: dict[str, Term] = field(default_factory=dict)
    tables: dict[Kind, dict[str, AttributeTable]] = field(default_factory=lambda: defaultdict(dict))
    fields: dict[Kind, dict[str, Field]] = field(default_factory=dict)
    variables: dict[Kind | None, dict[str, Variable]] = field(default_factory=dict)
    helpers: dict[str, list[Helper]] = field(default_factory=dict)
    texts: dict[str, list[Helper]] = field(default_factory=dict)
    prompts: dict[str, int] = field(default_factory=dict)
    counted: dict[Kind, Kind] = field(default_factory=dict)
    """For a kind with identical things, the kind of their copies, which is what its zones hold."""
    sites: list[Site] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)
    """What the game shows in place of some single words."""
    evaluate: Evaluate = field(init=False)
    """Works out a term on a blank state. The compilation sets it before any formula is checked."""

    @property
    def players(self) -> Kind:
        return self.kinds["players"]

    @cached_property
    def network(self) -> Network:
        return Network(self.board, self.kinds)

    @cached_property
    def layout(self) -> Layout:
        return layout_for(self.players)

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets(self.layout, len(self.players))

    @cached_property
    def declared(self) -> set[Variable]:
        """The author's own variables. They are all declared before this is asked."""
        return {variable for owned in self.variables.values() for variable in owned.values()}

    def add_site(self, site: Site) -> int:
        self.sites.append(site)
        return len(self.sites) - 1
