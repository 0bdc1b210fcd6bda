"""Names that a bundled file has gained since its first release.

A variant that brings the same name hides the bundled one. That is renamed wherever the game uses it, so each side goes
on meaning its own.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePosixPath

from linework.engine.core.source.first_release import first_release
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.merge import KeyPath, bare_name, under_main_key
from linework.engine.core.source.nodes import Chain, Mapping, Node, Scalar, is_ours, is_removal
from linework.engine.core.source.nodes import Sequence as Items
from linework.engine.core.source.schema_shape import Kind, Shape

# How formulas refer to a name of each space: what comes before it.
_IN_FORMULAS = {
    "value": r"(?<![\w.])",
    "field": r"(?<!\bmap)(?<!\boptions)(?<!\btexts)\.",
    "options": r"\boptions\.",
    "texts": r"\btexts\.",
    "prompts": r"\boffer\(\s*",
    "actions": r"\bcan\((?:[^,()]|\([^()]*\))*,\s*",
    "scoring": r"\bscore\((?:[^,()]|\([^()]*\))*,\s*",
}
_NO_VALUE_FOLLOWS = re.compile("|".join(f"{_IN_FORMULAS[space]}$" for space in ("prompts", "actions", "scoring")))
# The keys that hold a name and no formula.
_NAMING_KEYS = {
    "at": "prompts",
    "to": "prompts",
    "like": "actions",
    "after": "actions",
    "into": "field",
    "shows": "field",
}
_WORD_KEYS = ("map", "extends", "style", "pass")
_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")


@dataclass(frozen=True)
class _Name:
    """Two names can clash if they are alike and share one of their `spaces`."""

    path: KeyPath
    spaces: frozenset[str]
    is_declared: bool


def later_paths(chains: Sequence[Chain], kind: Kind) -> frozenset[KeyPath]:
    return frozenset(name.path for name in _later_names(chains, kind))


def with_later_names_hidden(chains: Sequence[Chain]) -> Sequence[Chain]:
    documents = list(dict.fromkeys(document for chain in chains for document in chain))
    declared = {document: _declared(document) for document in documents if not is_ours(document.place.source)}
    changed = {document: document for document in documents}
    innermost_first = sorted(_later_names(chains, "game") if declared else (), key=lambda name: -len(name.path))
    for later in innermost_first:
        claims = {(later.path[-1], space) for space in later.spaces}
        hiding = {document for document, names in declared.items() if names & claims}
        if hiding:
            heirs = {each for chain in chains for at, each in enumerate(chain) if hiding & set(chain[: at + 1])}
            renaming = _Renaming(later, _free_name(later.path[-1], documents))
            for document in set(documents) - heirs:
                changed[document] = renaming.mapping(changed[document], Shape.of("game"), ())
    return [tuple(changed[document] for document in chain) for chain in chains]


def _later_names(chains: Sequence[Chain], kind: Kind) -> list[_Name]:
    documents = dict.fromkeys(document for chain in chains for document in chain)
    pairs = [(document, first) for document in documents if (first := first_release(document.place.source))]
    released = {name.path for _, first in pairs for name in _bundled_names(first, kind)}
    names = (name for document, _ in pairs for name in _bundled_names(document, kind))
    return [name for name in names if name.is_declared and name.path not in released]


@lru_cache(64)
def _bundled_names(document: Mapping, kind: Kind) -> tuple[_Name, ...]:
    return tuple(_names(document, Shape.of(kind)))


def _declared(document: Mapping) -> set[tuple[str, str]]:
    """A field that the file gives a piece is its own if it also reads it. Otherwise it is meant for the game's."""
    read = {name for source in files_of(document) for name in re.findall(r"\.\s*(\w+)", source.text)}
    names = (name for name in _names(document, Shape.of("game")) if name.is_declared)
    names = (name for name in names if name.path[0] != "pieces" or len(name.path) != 4 or name.path[-1] in read)
    return {(name.path[-1], space) for name in names for space in name.spaces}


def _names(node: Mapping, shape: Shape, path: KeyPath = (), fresh: bool = False) -> Iterator[_Name]:
    fresh = fresh or (not path and "extends" not in node)
    for key, value in node.entries.items():
        name = bare_name(key, path)
        if name.startswith("_") or is_removal(value):
            continue
        here, inner, is_new = (*path, name), shape.child(name), fresh or key.startswith("new ")
        spaces = () if name in shape.fixed_keys else _spaces(here, "(" in key)
        yield _Name(here, frozenset(spaces), is_new or shape.marked("x-unchecked"))
        if name == "for" and isinstance(value, Scalar):
            yield _Name((*here, value.text.partition(" ")[0]), frozenset({"value"}), is_declared=True)
        if isinstance(value := under_main_key(value, inner), Mapping) and not inner.marked("x-whole"):
            yield from _names(value, inner, here, is_new)


def _spaces(path: KeyPath, has_parameters: bool) -> tuple[str, ...]:
    """Where there are none, a variant's `new` entry simply lies over the bundled one."""
    match path:
        case ("labels", _) | ("state", _) | ("board", "optional", _):
            return ()
        case ("options" | "texts" | "prompts" | "actions" | "scoring" as section, _):
            return (section,)
        case ("define", _):
            return ("value", "field") if has_parameters else ("value",)
        case ("pieces", _) | ("state", "game", _) | ("scoring", _, _) | ("actions", _, "let" | "choose", _):
            return ("value",)
        case ("pieces", _, _):
            return ("value", "field")
        case ("state", _, _) | ("pieces", _, _, _):
            return ("field",)
        case ("actions", _, section, _):  # shared through `like`
            return (f"actions.{section}",)
    return (".".join(path[:-1]),)


def _free_name(name: str, documents: Sequence[Mapping]) -> str:
    game = re.sub(r"\W", "_", PurePosixPath(documents[0].place.source.name).stem)
    free = f"{game}_{name}"
    while any(free in document.place.source.text for document in documents):
        free += "_"
    return free


class _Renaming:
    def __init__(self, name: _Name, to: str) -> None:
        self.path, self.spaces, self.old, self.new = name.path, name.spaces, name.path[-1], to
        self.word = re.compile(rf"(?<!\w){re.escape(self.old)}(?!\w)")
        before = "|".join(_IN_FORMULAS[space] for space in sorted(self.spaces & _IN_FORMULAS.keys()))
        self.use = re.compile(rf"({before or '(?!)'}){re.escape(self.old)}(?!\w)")

    def mapping(self, node: Mapping, shape: Shape, path: KeyPath) -> Mapping:
        entries, places = {}, {}
        for key, value in node.entries.items():
            name = bare_name(key, path)
            written = self.word.sub(self.new, key, 1) if self._is_meant(path, name, key) else key
            entries[written] = self._value(value, shape.child(name), (*path, name), name in shape.fixed_keys)
            places[written] = node.key_place(key)
        return replace(node, entries=entries, key_places=places)

    def _is_meant(self, path: KeyPath, name: str, key: str) -> bool:
        if path == self.path[:-1] and self.old in (name, key.split()[-1]):  # also `new X before OLD`
            return True
        if path == ("state",):
            return name == self.old and self.path[:-1] == ("pieces",)
        if path == ("labels",):
            return name == self.old and self.path[0] in ("scoring", "options", "actions")
        if path[:1] == ("rivals",) and path[2:] == ("prefers",):
            return name == self.old and self.path[:-1] == ("actions",)
        inherited = path[:1] == self.path[:1] == ("actions",) and path[2:] == self.path[2:-1] != ()
        of_a_sibling = path[:2] == self.path[:2] and path[:1] == ("pieces",) and len(path) == len(self.path) - 1 == 3
        return name == self.old and (inherited or of_a_sibling)

    def _value(self, node: Node, shape: Shape, path: KeyPath, is_fixed: bool) -> Node:
        if is_fixed and path[-1] in _WORD_KEYS:
            return node
        if isinstance(node, Mapping):
            return self.mapping(node, shape, path)
        if isinstance(node, Items):
            return replace(node, items=tuple(self._value(item, shape, path, is_fixed) for item in node.items))
        if is_fixed and path[-1] in _NAMING_KEYS:
            text = self.word.sub(self.new, node.text) if _NAMING_KEYS[path[-1]] in self.spaces else node.text
        else:
            text = self._in_text(node.text) if shape.is_wording else self._in_formula(node.text)
        return node if text == node.text else Scalar(text, text, node.place)

    def _in_text(self, text: str) -> str:
        return re.sub(r"\{[^{}]*\}", lambda found: self._in_formula(found[0]), text)

    def _in_formula(self, text: str) -> str:
        pieces = enumerate(_QUOTED.split(text))
        return "".join(self._in_text(piece) if at % 2 else self.use.sub(self._use, piece) for at, piece in pieces)

    def _use(self, found: re.Match[str]) -> str:
        is_another = not found[1] and _NO_VALUE_FOLLOWS.search(found.string[: found.start()])
        return found[0] if is_another else found[1] + self.new
