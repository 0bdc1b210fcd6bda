"""The IR's types, and the kinds of thing that its sets are made of."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from linework.engine.core.bits import NONE as NONE
from linework.engine.core.compiler.intrinsics import NO_ROUTE

Form = Literal[
    "number", "truth", "one", "set", "none", "table", "route", "list", "array", "state", "stream", "text", "bundle",
    "effect", "vector",
]  # fmt: skip
_BLANKS = {"one": NONE, "none": NONE, "truth": False, "text": "", "route": NO_ROUTE}
_BLANKS |= dict.fromkeys(("list", "table", "bundle"), ())


def words(text: str) -> tuple[str, ...]:
    """A name or a move as people type it: case and separators do not matter."""
    return tuple(re.findall(r"[^\s,\-_–—>→]+", text.casefold()))


@dataclass(eq=False)
class Kind:
    """A finite collection, such as the points or the cards. Its elements are numbered from 0."""

    name: str
    names: tuple[str, ...]
    leads_to: dict[str, str] = field(default_factory=dict)
    """The name of the kind that each fixed attribute gives, for advice."""
    copies_of: "Kind | None" = None
    """Set if this kind has an element for each copy of another's, so that a set of it can hold counts."""
    originals: tuple[int, ...] = ()
    """What each element is a copy of. Copies of one thing are neighbours, and a set holds the first few of them."""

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
    def shown_names(self) -> tuple[str, ...]:
        """Each name as players read it, and then an empty one for `none`."""
        return (*(name.replace("_", " ") for name in self.names), "")

    @cached_property
    def _by_words(self) -> dict[tuple[str, ...], int]:
        return {words(name): number for number, name in enumerate(self.names)}

    def find(self, text: str) -> int | None:
        """The element with this name, however it is typed."""
        return self.index[text] if text in self.index else self._by_words.get(words(text))

    def spelling(self, element: int) -> str:
        """An element as moves and saved games write it, in every translation."""
        return "" if element == NONE else self.names[element].replace("_", "-")


def numbered(name: str, count: int) -> Kind:
    """A kind whose elements are called 0, 1, 2..."""
    return Kind(name, tuple(map(str, range(count))))


@dataclass(frozen=True)
class Type:
    """A list or an array holds `item`s, and a list at most `most` of them. A route is kept as a list of numbers."""

    form: Form
    kind: Kind | None = None
    item: "Type | None" = None
    most: int = 0

    @property
    def of(self) -> Kind:
        assert self.kind is not None
        return self.kind

    @property
    def each(self) -> "Type":
        assert self.item is not None
        return self.item

    @property
    def is_kept_as_list(self) -> bool:
        return self.form in ("list", "route")

    @property
    def blank(self) -> Any:
        """What an attribute of this type is for `none`."""
        return (0,) * self.most if self.form == "vector" else _BLANKS.get(self.form, 0)

    @property
    def values(self) -> int | None:
        """How many values the type has, if they are few enough to tabulate."""
        return 2 if self.form == "truth" else len(self.of) + 1 if self.form == "one" else None

    def __str__(self) -> str:
        if self.form in ("one", "set"):
            return f"{'one of the' if self.form == 'one' else 'a set of'} {self.of.name}"
        if self.form == "list" and self.kind is not None:
            return f"a list of {self.kind.name}"
        return {"truth": "true or false", "none": "none", "effect": "an effect"}.get(self.form, f"a {self.form}")


NUMBER = Type("number")
TRUTH = Type("truth")
NOTHING = Type("none")
TABLE = Type("table")
EFFECT = Type("effect")
STATE = Type("state")
STREAM = Type("stream")
TEXT = Type("text")
BUNDLE = Type("bundle")
"""Texts and bundles are for people. Nothing that decides a game depends on them, so only Python need have them."""


def list_of(item: Type, most: int) -> Type:
    return BUNDLE if item in (TEXT, BUNDLE) else Type("list", item.kind if item.form == "one" else None, item, most)


def array_of(item: Type) -> Type:
    return Type("array", item=item)


def vector_of(lanes: int) -> Type:
    """A fixed row of 32-bit numbers that are worked on all at once. `lanes` is a multiple of 4."""
    return Type("vector", most=lanes)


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
