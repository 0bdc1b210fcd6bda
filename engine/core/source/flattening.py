"""A merged definition written out as one YAML file, with the file that each part came from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from linework.engine.core.source.credits import Credits, stated
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.layers import documents_of, merge_chains
from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.nodes import Mapping, Node, Scalar
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.writing.dumper import Inline, entry
from linework.engine.core.source.writing.dumper import key as written_key
from linework.engine.core.translation import ENGLISH, speaking
from linework.engine.errors import Place, Source


@dataclass(frozen=True)
class Line:
    """One line of YAML. `origin` is set where a part begins that comes from another file than what surrounds it."""

    text: str
    origin: Place | None = None


def whole(definition: Definition, edition: str = "") -> Mapping:
    """The rules with the map written inside them, and with this `edition` in place of the game's own."""
    rules = _credited(definition.rules, definition.credits_of(rules=documents_of(definition.rule_chains)))
    board = _credited(definition.map, definition.credits_of(map=definition.map_chain))
    if "format" in board:
        board = replace(
            board, entries=board.entries | {"format": Scalar(FORMAT, str(FORMAT), board.key_place("format"))}
        )
    entries = {key: value for key, value in rules.entries.items() if key != "edition"} | {"map": board}
    if edition:
        entries["edition"] = Scalar(edition, edition, definition.rule_chains[0][0].place)
    return Mapping(entries, rules.place, {**rules.key_places, "map": definition.map.place})


def _credited(tree: Mapping, credits: Credits) -> Mapping:
    """Merging keeps only the last file's `credits`, and one file is in no pack. So the rest are written in."""
    with speaking(ENGLISH):
        text = credits.text
    if text == stated(tree.text("credits")):
        return tree
    return replace(tree, entries=tree.entries | {"credits": Scalar(text, text, tree.place)})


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
    tree = whole(definition)
    return {path: place for path, place in found.items() if _is_gone(tree, path)}


def listing(definition: Definition, changes_only: bool = False, edition: str = "") -> list[Line]:
    """The lines of a file that means the same as the definition; or of the parts that differ from the plain game."""
    unchanged = set(files_of(definition.rule_chains[0][0]))
    if (usual := definition.map_sources[0]).bundled and "map" not in _changed_keys(definition):
        unchanged.add(usual)
    writer = _Writer(removals(definition), unchanged if changes_only else set())
    return list(writer.entries(whole(definition, edition), (), None))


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
            if isinstance(value, Mapping):
                yield Line(f"{margin}{written_key(key)}:{'' if value.entries else ' {}'}", origin)
                yield from self.entries(value, here, source)
            else:
                first, *rest = entry(key, Inline(value), len(margin))
                yield Line(first, origin)
                yield from map(Line, rest)
        for gone, place in self.removed.items():
            if gone[:-1] == path:
                yield Line(f"{margin}# {written_key(gone[-1])}: removed", place)


def _changed_keys(definition: Definition) -> set[str]:
    return {key for chain in definition.rule_chains for document in chain[1:] for key in document.entries}


def _is_gone(tree: Mapping, path: KeyPath) -> bool:
    for key in path[:-1]:
        tree = tree.mapping(key)
    return all(key.partition("(")[0].strip() != path[-1] and key != path[-1] for key in tree.entries)
