"""YAML values that remember where they were written."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from linework.engine.errors import Place, Source

_ANCHOR = re.compile(r"&[\w-]+(?:\s+|(?<=\s)#.*)*")
_ESCAPE_LENGTHS = {"x": 4, "u": 6, "U": 10}
_BLANKS = " \t\n"

Position = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Scalar:
    """`value` is the scalar as data; `text` is the same as text (`010` stays "010"), which is how formulas read it."""

    value: str | int | float | bool | None
    text: str
    place: Place
    style: str = ""  # as written: "plain", a quote, "|" or ">"; empty for a scalar made in code
    last_line: int = 0
    is_formula: bool = False  # known to be one, though its key usually holds words

    def place_at(self, offset: int, length: int = 1) -> Place:
        """Where the character at `offset` of `text` stands in the file."""
        start = self.place
        if not self.style or (self.last_line == start.line and start.length == len(self.text)):
            return Place(start.source, start.line, start.column + offset, length)
        line, column = self._positions[max(0, min(offset, len(self._positions) - 1))]
        return Place(start.source, line, column, length)

    @cached_property
    def _positions(self) -> list[Position]:
        return positions(self.text, self.style, self.place, self.last_line)


@dataclass(frozen=True, eq=False)
class Rewritten(Scalar):
    """A changed text, whose places are those of the `original`. `origins` has the offset there of each character."""

    original: Scalar | None = None
    origins: tuple[int, ...] = ()

    def place_at(self, offset: int, length: int = 1) -> Place:
        start, end = (self.origins[min(at, len(self.text))] for at in (offset, offset + length))
        assert self.original is not None
        return self.original.place_at(start, max(end - start, 1))


@dataclass(frozen=True, eq=False)
class Translated(Scalar):
    """Its `place` is that of the text that it stands for, and its faults are shown where it is `written`."""

    written: Scalar | None = None
    language: str = ""
    is_added: bool = False
    """Whether it names a thing that would otherwise be called by its key."""

    def place_at(self, offset: int, length: int = 1) -> Place:
        assert self.written is not None
        return self.written.place_at(offset, length)


class Implied(Scalar):
    """A value that a migration has added. It is no part of what the file says, so the fingerprint stays the same."""


def rewritten(scalar: Scalar, starts: Iterable[int], old: str, new: str) -> Scalar:
    """The scalar with `new` in place of the word `old` that stands at each of these offsets."""
    text, origins = scalar.text, list(range(len(scalar.text) + 1))
    for start in sorted(starts, reverse=True):
        text = text[:start] + new + text[start + len(old) :]
        origins[start : start + len(old)] = [start] * len(new)
    if text == scalar.text:
        return scalar
    return Rewritten(text, text, scalar.place, "", 0, False, scalar, tuple(origins))


@dataclass(frozen=True, eq=False)
class Sequence:
    items: tuple["Node", ...]
    place: Place


@dataclass(frozen=True, eq=False)
class Mapping:
    """Keys are always text, in the order written."""

    entries: dict[str, "Node"]
    place: Place
    key_places: dict[str, Place] = field(default_factory=dict)
    unchecked: frozenset[str] = frozenset()  # keys that a variant wrote without `new` and the merge could not verify
    infers_reveals: bool = False  # marks a document whose rules may show a secret without declaring it

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def key_place(self, key: str) -> Place:
        return self.key_places.get(key, self.place)

    def scalar(self, key: str) -> Scalar | None:
        node = self.entries.get(key)
        return node if isinstance(node, Scalar) else None

    def text(self, key: str, default: str = "") -> str:
        node = self.scalar(key)
        return default if node is None else node.text

    def mapping(self, key: str) -> "Mapping":
        """The mapping under `key`, or an empty one."""
        node = self.entries.get(key)
        return node if isinstance(node, Mapping) else Mapping({}, self.key_place(key))


Node = Scalar | Sequence | Mapping
# A document and all that it extends, the furthest ancestor first.
Chain = tuple[Mapping, ...]
# The chain of a game, and then that of each variant which is stacked on it.
Chains = tuple[Chain, ...]


def plain(node: Node) -> Any:
    """The node as dicts, lists and scalars."""
    if isinstance(node, Mapping):
        return {key: plain(value) for key, value in node.entries.items()}
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return node.value


def content(node: Node) -> Any:
    """What the node says, blind to quoting and layout but not to order: equal for nodes that mean the same."""
    if isinstance(node, Mapping):
        return {"keys": [[key, content(value)] for key, value in node.entries.items() if type(value) is not Implied]}
    if isinstance(node, Sequence):
        return [content(item) for item in node.items]
    if node.value is None:
        return None
    if node.style == ">":  # folding turns a line's trailing spaces into spaces within the text
        return "\n".join(" ".join(line.split()) for line in node.text.rstrip().split("\n"))
    if node.style == "|":
        return "\n".join(line.rstrip() for line in node.text.rstrip().split("\n"))
    return node.text.lower() if isinstance(node.value, bool) else node.text


def count_values(node: Node) -> int:
    """The node and all that is in it, keys included."""
    if isinstance(node, Mapping):
        return 1 + sum(1 + count_values(value) for value in node.entries.values())
    return 1 + sum(map(count_values, node.items)) if isinstance(node, Sequence) else 1


def names_in(node: Node | None) -> list[Scalar]:
    """The items of a list, or the one that stands in its place."""
    return [item for item in (node.items if isinstance(node, Sequence) else (node,)) if isinstance(item, Scalar)]


def is_removal(node: Node | None) -> bool:
    """Whether this is the word `remove`. In quotes it is ordinary text."""
    return isinstance(node, Scalar) and node.text == "remove" and node.style in ("plain", "")


def is_empty(node: Node | None) -> bool:
    return isinstance(node, Scalar) and node.value is None


def is_ours(source: Source) -> bool:
    """Whether the file is bundled, or is the copy of a bundled file that a saved game holds."""
    return source.bundled or (source.path is None and source.name.startswith("games/"))


def positions(text: str, style: str, start: Place, last_line: int) -> list[Position]:
    """The line and column of each character of `text`, and of the spot after the last."""
    lines = start.source.lines[start.line - 1 : last_line]
    written = "\n".join(lines) + "\n"
    spots = [(start.line + row, column + 1) for row, line in enumerate(lines) for column in range(len(line) + 1)]
    at = start.column - 1
    if anchor := _ANCHOR.match(written, at):
        at = anchor.end()
    if style in ("|", ">"):
        at = written.find("\n", at) + 1
    elif style != "plain":
        at += 1
    indices = _literal_indices(text, written, at) if style == "|" else _folded_indices(text, written, at, style)
    return [spots[min(index, len(spots) - 1)] for index in indices]


def _literal_indices(text: str, written: str, at: int) -> list[int]:
    """Each line of a `|` block is the tail of its line in the file."""
    indices: list[int] = []
    for line in text.removesuffix("\n").split("\n"):
        end = written.find("\n", at)
        end = len(written) if end < 0 else end
        indices += range(end - len(line), end + 1)
        at = end + 1
    return indices + indices[-1:] if text.endswith("\n") else indices


def _folded_indices(text: str, written: str, at: int, style: str) -> list[int]:
    """Folding changes only blanks, so the visible characters of the text and of the file pair off in order."""
    indices = []
    for char in text:
        while style == '"' and written.startswith("\\\n", at):
            at = _after_blanks(written, at + 1)
        if char not in _BLANKS:
            at = _after_blanks(written, at)
            while style == '"' and written.startswith("\\\n", at):
                at = _after_blanks(written, at + 1)
        elif style == '"' and written[at : at + 1] == "\n":
            indices.append(at)
            at = _after_fold(written, at)
            continue
        indices.append(at)
        found = written[at : at + 1]
        if style == '"' and found == "\\":
            at += _ESCAPE_LENGTHS.get(written[at + 1 : at + 2], 2)
        elif style == "'" and char == "'":
            at += 2
        elif char not in _BLANKS or found in _BLANKS:
            at += 1
    return [*indices, at]


def _after_blanks(written: str, at: int) -> int:
    while at < len(written) and written[at] in _BLANKS:
        at += 1
    return at


def _after_fold(written: str, at: int) -> int:
    """Past one line break and the next line's indentation."""
    at += 1
    while at < len(written) and written[at] in " \t":
        at += 1
    return at


def changed_at(node: Mapping, path: tuple[str, ...], change: Callable[[Mapping], Mapping]) -> Mapping:
    """The node with the mapping at this path changed. It is the same node if there is none, or if nothing changes."""
    if not path:
        return change(node)
    inner = node.entries.get(path[0])
    if not isinstance(inner, Mapping) or (new := changed_at(inner, path[1:], change)) is inner:
        return node
    return replace(node, entries=node.entries | {path[0]: new})
