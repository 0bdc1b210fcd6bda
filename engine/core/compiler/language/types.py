"""The language's types, and the kinds of thing that its sets are made of."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from linework.engine.core.bits import NONE as NONE
from linework.engine.core.compiler.language.routes import NO_ROUTE

Form = Literal["number", "truth", "text", "one", "set", "none", "table", "route", "list", "effect"]
_BLANKS = {"one": NONE, "none": NONE, "truth": False, "text": "", "route": NO_ROUTE, "list": (), "table": ()}


def words(text: str) -> tuple[str, ...]:
    """A name or a move as people type it: case and separators do not matter."""
    return tuple(re.findall(r"[^\s,\-_–—>→]+", text.casefold()))


@dataclass(eq=False)
class Kind:
    """A finite collection, such as the points or the cards. Its elements are numbered from 0."""

    name: str
    names: tuple[str, ...]
    tables: dict[str, "Table"] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def one(self) -> "Type":
        return Type("one", self)

    @cached_property
    def set(self) -> "Type":
        return Type("set", self)

    @cached_property
    def everything(self) -> int:
        return (1 << len(self)) - 1

    @cached_property
    def index(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    @cached_property
    def _by_words(self) -> dict[tuple[str, ...], int]:
        return {words(name): number for number, name in enumerate(self.names)}

    def find(self, text: str) -> int | None:
        """The element with this name, however it is typed."""
        return self.index[text] if text in self.index else self._by_words.get(words(text))

    def spelling(self, element: int) -> str:
        """An element as moves and saved games write it, in every translation."""
        return "" if element == NONE else self.names[element].replace("_", "-")


@dataclass(frozen=True)
class Type:
    form: Form
    kind: Kind | None = None

    @property
    def of(self) -> Kind:
        assert self.kind is not None
        return self.kind

    @property
    def blank(self) -> Any:
        """What an attribute of this type is for `none`."""
        return _BLANKS.get(self.form, 0)

    @property
    def values(self) -> int | None:
        """How many values the type has, if they are few enough to tabulate."""
        return 2 if self.form == "truth" else len(self.of) + 1 if self.form == "one" else None

    def __str__(self) -> str:
        if self.form in ("one", "set"):
            return f"{'one of the' if self.form == 'one' else 'a set of'} {self.of.name}"
        return {"truth": "true or false", "none": "none", "effect": "an effect"}.get(self.form, f"a {self.form}")


NUMBER = Type("number")
TRUTH = Type("truth")
TEXT = Type("text")
NOTHING = Type("none")
TABLE = Type("table")
LIST = Type("list")
EFFECT = Type("effect")


@dataclass(eq=False)
class Table:
    """A fixed attribute of each element of a kind, worked out when a formula first uses it."""

    type: Type
    build: Callable[[], list[Any]]

    @cached_property
    def values(self) -> tuple[Any, ...]:
        return (*self.build(), self.type.blank)


@dataclass(frozen=True, eq=False)
class Variable:
    """A part of the state. One with an owner has a slot for each element, and `slot - 1` answers for `none`."""

    name: str
    type: Type
    slot: int
    owner: Kind | None = None

    @property
    def slots(self) -> range:
        return range(self.slot, self.slot + (1 if self.owner is None else len(self.owner)))
