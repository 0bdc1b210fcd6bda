"""A merged definition written out as one YAML file, with the file that each part came from."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from linework.engine.core.errors import Place, Source
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.editions import borrowed_edition
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.layers import merge_chains
from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence

_SIMPLE_KEY = re.compile(r"\w([\w (),.@-]*[\w)])?")
_SAFE_IN_BRACKETS = re.compile(r"[^,:?\[\]{}#\n]+")


@dataclass(frozen=True)
class Line:
    """One line of YAML. `origin` is set where a part begins that comes from another file than what surrounds it."""

    text: str
    origin: Place | None = None


def whole(definition: Definition) -> Mapping:
    """The rules with the map written inside them."""
    rules, edition = definition.rules, borrowed_edition(definition)
    entries = {key: value for key, value in rules.entries.items() if key != "edition"} | {"map": definition.map}
    if edition:
        entries["edition"] = Scalar(edition, edition, definition.rule_chains[0][0].place)
    return Mapping(entries, rules.place, {**rules.key_places, "map": definition.map.place})


def origins(node: Node, path: KeyPath = ()) -> dict[KeyPath, Place]:
    """Where each value was written, by its path of keys."""
    if not isinstance(node, Mapping) or not node.entries:
        return {path: node.place}
    return {
        inner: place for key, value in node.entries.items() for inner, place in origins(value, (*path, key)).items()
    }


def removals(definition: Definition) -> dict[KeyPath, Place]:
    """Where each part that the definition no longer has was removed."""
    of_map = merge_chains([definition.map_chain], "map", []).removals
    found = merge_chains(definition.rule_chains, "game", []).removals | {("map", *k): v for k, v in of_map.items()}
    tree = replace(definition.rules, entries={**definition.rules.entries, "map": definition.map})
    return {path: place for path, place in found.items() if _is_gone(tree, path)}


def listing(definition: Definition, changes_only: bool = False) -> list[Line]:
    """The lines of a file that means the same as the definition; or of the parts that differ from the plain game."""
    unchanged = set(files_of(definition.rule_chains[0][0]))
    if (usual := definition.map_sources[0]).bundled and "map" not in _changed_keys(definition):
        unchanged.add(usual)
    return list(
        _Writer(removals(definition), unchanged if changes_only else set()).entries(whole(definition), (), None)
    )


class _Writer:
    def __init__(self, removed: dict[KeyPath, Place], hidden: set[Source]) -> None:
        self.removed, self.hidden = removed, hidden

    def entries(self, node: Mapping, path: KeyPath, around: Source | None) -> Iterator[Line]:
        margin = "  " * len(path)
        for key, value in node.entries.items():
            here = (*path, key)
            sources = {place.source for place in origins(value).values()}
            sources |= {place.source for gone, place in self.removed.items() if gone[: len(here)] == here}
            if sources <= self.hidden:
                continue
            source = sources.pop() if len(sources) == 1 else None
            place = node.key_place(key) if node.key_place(key).source is source else value.place
            origin = place if source not in (None, around) else None
            head = f"{margin}{_key(key)}:"
            if isinstance(value, Mapping):
                yield Line(head if value.entries else f"{head} {{}}", origin)
                yield from self.entries(value, here, source)
            else:
                first, *rest = _value_lines(value)
                yield Line(f"{head} {first}".rstrip(), origin)
                yield from (Line(f"{margin}  {line}" if line else "") for line in rest)
        for gone, place in self.removed.items():
            if gone[:-1] == path:
                yield Line(f"{margin}# {_key(gone[-1])}: removed", place)


def _changed_keys(definition: Definition) -> set[str]:
    return {key for chain in definition.rule_chains for document in chain[1:] for key in document.entries}


def _is_gone(tree: Mapping, path: KeyPath) -> bool:
    for key in path[:-1]:
        tree = tree.mapping(key)
    return all(key.partition("(")[0].strip() != path[-1] and key != path[-1] for key in tree.entries)


def _value_lines(node: Scalar | Sequence) -> list[str]:
    if isinstance(node, Sequence):
        return [_in_brackets(node)]
    if node.style in ("|", ">") and node.text.strip():
        header = "|" + ("2" if node.text.lstrip("\n")[0] in " \t" else "") + ("" if node.text.endswith("\n") else "-")
        return [header, *node.text.rstrip("\n").split("\n")]
    return [node.text if node.style == "plain" and "\n" not in node.text else _quoted(node.text)]


def _in_brackets(node: Node) -> str:
    if isinstance(node, Mapping):
        pairs = (f"{_quoted(k) if ',' in k else _key(k)}: {_in_brackets(v)}" for k, v in node.entries.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(node, Sequence):
        return "[" + ", ".join(map(_in_brackets, node.items)) + "]"
    if node.value is None:
        return "null"
    return node.text if node.style == "plain" and _SAFE_IN_BRACKETS.fullmatch(node.text) else _quoted(node.text)


def _key(key: str) -> str:
    return key if _SIMPLE_KEY.fullmatch(key) else _quoted(key)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
