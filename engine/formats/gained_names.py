"""Names that a bundled file has gained since it was first released, which a user's variant may have added too.

The variant's name hides the bundled one. That is renamed wherever the game uses it, so each side goes on meaning its
own, and so do the variant's checks.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePosixPath

from linework.engine.core.compiler.language.expressions import Expression, expression_of
from linework.engine.core.source.layers import documents_of
from linework.engine.core.source.merge import KeyPath, bare_name, under_main_key
from linework.engine.core.source.nodes import Chains, Mapping, Node, Scalar, is_ours, is_removal, rewritten
from linework.engine.core.source.nodes import Sequence as Items
from linework.engine.core.source.schema_shape import Shape
from linework.engine.formats.releases import earliest

# The keys that hold a name and no formula.
_NAMING_KEYS = {
    "at": "prompts",
    "to": "prompts",
    "like": "actions",
    "after": "actions",
    "into": "field",
    "shows": "field",
}
_NAMING_ARGUMENTS = {"offer": (0, "prompts"), "can": (1, "actions"), "score": (1, "scoring")}


@dataclass(frozen=True)
class Name:
    """Two names can clash if they are alike and share one of their `spaces`."""

    path: KeyPath
    spaces: frozenset[str]
    is_declared: bool


def with_gained_names_hidden(chains: Chains) -> Chains:
    documents = documents_of(chains)
    ours = [document for document in documents if is_ours(document.place.source)]
    declared = {document: _declared(document, ours) for document in documents if document not in ours}
    gained = gained_names(documents) if declared else []
    changed = {document: document for document in documents}
    for name in sorted(gained, key=lambda name: -len(name.path)):
        claims = {(name.path[-1], space) for space in name.spaces}
        if hiding := {document for document, names in declared.items() if names & claims}:
            heirs = {each for chain in chains for at, each in enumerate(chain) if hiding & set(chain[: at + 1])}
            renaming = _Renaming(name, _free_name(name.path[-1], documents))
            for document in set(documents) - heirs:
                changed[document] = renaming.mapping(changed[document], Shape.of("game"), ())
    unhidden = {name.path for name in gained_names(list(changed.values()))} if gained else set()
    for document in declared:
        changed[document] = _as_changes(changed[document], unhidden)
    return tuple(tuple(changed[document] for document in chain) for chain in chains)


def gained_names(documents: Sequence[Mapping]) -> list[Name]:
    oldest = {document: text for document in documents if (text := earliest(document.place.source))}
    released = {name.path for text in oldest.values() for name in names_of(text)}
    names = (name for document in oldest for name in names_of(document))
    return [name for name in names if name.is_declared and name.path not in released]


def _declared(document: Mapping, bundled: Sequence[Mapping]) -> set[tuple[str, str]]:
    """A field that the file gives a piece is its own if it also reads it. Otherwise it is meant for the game's."""
    names = [name for name in names_of(document) if name.is_declared and name.spaces]
    restated = {name for each in bundled for name in names_of(each) if name.path[-2:-1] == ("for",)}
    names = [name for name in names if name not in restated]  # a loop of the game's, written again, adds no name
    fields = {name for name in names if name.path[0] == "pieces" and len(name.path) == 4}
    read = set(_fields_read(document)) if fields else set()
    own = (name for name in names if name not in fields or name.path[-1] in read)
    return {(name.path[-1], space) for name in own for space in name.spaces}


def _fields_read(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from (part.word for part in expression_of(node.text).walk() if part.form == "attribute")
    else:
        for inner in node.entries.values() if isinstance(node, Mapping) else node.items:
            yield from _fields_read(inner)


@lru_cache(64)
def names_of(document: Mapping) -> tuple[Name, ...]:
    return tuple(_names(document, Shape.of("game"), (), fresh="extends" not in document))


def _names(node: Mapping, shape: Shape, path: KeyPath, fresh: bool) -> Iterator[Name]:
    for key, value in node.entries.items():
        name = bare_name(key, path)
        if name.startswith("_") or is_removal(value):
            continue
        here, inner, is_new = (*path, name), shape.child(name), fresh or key.startswith("new ")
        spaces = () if name in shape.fixed_keys else _spaces(here, "(" in key)
        yield Name(here, frozenset(spaces), is_new or shape.marked("x-unchecked"))
        if name == "for" and isinstance(value, Scalar):
            yield Name((*here, expression_of(value.text, "loop").word), frozenset({"value"}), is_declared=True)
        if isinstance(value := under_main_key(value, inner), Mapping) and not inner.marked("x-whole"):
            yield from _names(value, inner, here, is_new)


def _spaces(path: KeyPath, has_parameters: bool) -> tuple[str, ...]:
    """Where there are none, nothing refers to the name, so a variant's `new` entry simply changes the bundled one."""
    match path:
        case ("labels", _) | ("state", _) | ("board", "optional", _):
            return ()
        case ("options" | "texts" | "prompts" | "actions" | "scoring" as section, _):
            return (section,)
        case ("define", _):
            return ("value", "field") if has_parameters else ("value",)
        case ("pieces", _) | ("state", "game", _) | ("scoring", _, _) | ("actions", _, "let" | "define" | "choose", _):
            return ("value",)
        case ("pieces", _, _):
            return ("value", "field")
        case ("state", _, _) | ("pieces", _, _, _):
            return ("field",)
        case ("actions", _, section, _):  # shared through `like`
            return (f"actions.{section}",)
    return (".".join(path[:-1]),)


def _as_changes(node: Mapping, gained: set[KeyPath], path: KeyPath = (), fresh: bool = False) -> Mapping:
    """Takes `new` off the keys that the game has gained, and puts it on those beneath them, which it stood for too."""
    entries, places = {}, {}
    for key, value in node.entries.items():
        here = (*path, bare_name(key, path))
        is_new = key.startswith("new ") or (fresh and not is_removal(value))
        written = key if not is_new else here[-1] if here in gained else f"new {key.removeprefix('new ')}"
        if isinstance(value, Mapping) and not written.startswith("new "):
            value = _as_changes(value, gained, here, is_new)
        entries[written], places[written] = value, node.key_place(key)
    return node if entries == node.entries else replace(node, entries=entries, key_places=places)


def _free_name(name: str, documents: Sequence[Mapping]) -> str:
    game = re.sub(r"\W", "_", PurePosixPath(documents[0].place.source.name).stem)
    free = f"{game}_{name}"
    while any(free in document.place.source.text for document in documents):
        free += "_"
    return free


class _Renaming:
    def __init__(self, name: Name, to: str) -> None:
        self.path, self.spaces, self.old, self.new = name.path, name.spaces, name.path[-1], to
        self.word = re.compile(rf"(?<!\w){re.escape(self.old)}(?!\w)")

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
        if path == ("map",):
            return node
        if isinstance(node, Mapping):
            return self.mapping(node, shape, path)
        if isinstance(node, Items):
            return replace(node, items=tuple(self._value(item, shape, path, is_fixed) for item in node.items))
        syntax = (shape.child(shape.main_key) if shape.main_key else shape).syntax
        if is_fixed and _NAMING_KEYS.get(path[-1]) in self.spaces:
            return rewritten(node, (word.start() for word in self.word.finditer(node.text)), self.old, self.new)
        uses = _uses(expression_of(node.text, syntax), self.old) if syntax and self.old in node.text else {}
        return rewritten(node, (start for start in uses if uses[start] in self.spaces), self.old, self.new)


def _uses(formula: Expression, name: str) -> dict[int, str]:
    """Each offset at which the name stands, with the space in which it is looked up there."""
    uses, arguments = dict[int, str](), dict[Expression, str]()
    for part in formula.walk():
        if part.form in ("call", "command") and part.word in _NAMING_ARGUMENTS:
            position, space = _NAMING_ARGUMENTS[part.word]
            arguments |= dict.fromkeys(part.parts[position : position + 1], space)
        if part.name and part.name.text == name:
            owner = part.parts[0].span.text if part.form == "attribute" else ""
            space = owner if owner in ("map", "options", "texts") else "field" if owner else "value"
            uses[part.name.start] = arguments.get(part, space)
    return uses
