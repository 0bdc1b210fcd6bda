"""What a rulebook is made of."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from linework.engine.core.source.merge import KeyPath


@dataclass(frozen=True)
class RuleNumber:
    """A number that stands in the definition: in the value at `path`, from `offset`. In a list the last key counts."""

    text: str
    path: KeyPath
    offset: int = 0


Parts = tuple[str | RuleNumber, ...]
Table = tuple[tuple[str, ...], ...]
"""Rows of equal length, of which the first holds the headings."""


def text_of(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in parts)


@dataclass
class RuleEntry:
    """One rule, at `path` in the definition. `formulas` are those that had no true sentence, and were put into words.

    `typed` is how a move is typed. `change` is "new", "changed" or "removed", against the game that a variant extends.
    """

    path: KeyPath
    label: str = ""
    parts: Parts = ()
    entries: list["RuleEntry"] = field(default_factory=list)
    typed: str = ""
    formulas: tuple[str, ...] = ()
    change: str = ""
    svg: str = ""
    table: Table = ()

    @property
    def text(self) -> str:
        return text_of(self.parts)

    def walk(self) -> Iterator["RuleEntry"]:
        yield self
        for entry in self.entries:
            yield from entry.walk()

    def to_data(self) -> dict[str, Any]:
        parts = [part if isinstance(part, str) else vars(part) | {"path": list(part.path)} for part in self.parts]
        usual = {"path": list(self.path), "label": self.label, "text": self.text, "parts": parts}
        extras: dict[str, object] = {
            "typed": self.typed,
            "formulas": list(self.formulas),
            "change": self.change,
            "svg": self.svg,
        }
        extras["table"] = [list(row) for row in self.table]
        extras = {key: value for key, value in extras.items() if value}
        return usual | extras | {"entries": [entry.to_data() for entry in self.entries]}


@dataclass
class Section:
    """`name` is the same in every language."""

    name: str
    title: str
    entries: list[RuleEntry]


@dataclass
class Rulebook:
    """Every text in it is an author's: escape it."""

    title: str
    about: str
    players: str
    credits: str
    language: str
    sections: list[Section]

    def walk(self) -> Iterator[RuleEntry]:
        return (entry for section in self.sections for top in section.entries for entry in top.walk())

    def to_data(self) -> dict[str, Any]:
        """As JSON, which is all that a page needs to show it."""
        sections = [vars(each) | {"entries": [entry.to_data() for entry in each.entries]} for each in self.sections]
        return vars(self) | {"sections": sections}
