"""Joins a file and those that it includes into one document."""

from collections.abc import Sequence as Several
from dataclasses import dataclass

from linework.engine.core.source.merge import PRIVATE_SECTIONS, ChangingMapping, KeyPath, under_main_key
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence, is_empty
from linework.engine.core.source.schema import format_faults
from linework.engine.core.source.schema_shape import Shape
from linework.engine.errors import Source, did_you_mean, fail

_SIGNS = {"glyph", "ascii", "colour"}


@dataclass(frozen=True, eq=False)
class JoinedDocument(Mapping):
    """A document that was written in several files. Its own place is in the one that includes the others."""

    files: tuple[Mapping, ...] = ()


def unjoined(document: Mapping) -> tuple[Mapping, ...]:
    """What each file of the document says by itself. The one that includes the others comes first."""
    return document.files if isinstance(document, JoinedDocument) else (document,)


def files_of(document: Mapping) -> tuple[Source, ...]:
    return tuple(file.place.source for file in unjoined(document))


def included(document: Mapping) -> list[Scalar]:
    """The paths under `include`."""
    node = document.entries.get("include")
    paths: list[Scalar] = []
    for item in () if node is None else node.items if isinstance(node, Sequence) else (node,):
        if not isinstance(item, Scalar) or is_empty(item):
            raise fail("'include' takes a path, or a list of paths.", item.place, "Write it as [look.yaml, bots.yaml].")
        if any(item.text == earlier.text for earlier in paths[:100]):
            raise fail(f"'{item.text}' is included twice.", item.place, "Take one out.")
        paths.append(item)
    return paths


def join(document: Mapping, parts: Several[Mapping]) -> JoinedDocument:
    """Groups of one name become one group, with the entries of earlier files first. No value may be given twice."""
    whole = _without(document, "include")
    for part in parts:
        for key in ("extends", "house_rules", "include"):
            if key in part:
                hint = f"Write it in {document.place.source.name}, which includes this file."
                raise fail(f"An included file cannot have '{key}'.", part.key_place(key), hint)
        for fault in format_faults(part):
            raise fail(fault.message, fault.place, fault.hint)
        whole = _joined(whole, _without(part, "format"), Shape.of("game"), (), "extends" in document)
    return JoinedDocument(whole.entries, document.place, whole.key_places, files=(document, *parts))


def _without(document: Mapping, unwanted: str) -> Mapping:
    entries = {key: value for key, value in document.entries.items() if key != unwanted}
    return Mapping(entries, document.place, document.key_places)


def _joined(first: Mapping, second: Mapping, shape: Shape, path: KeyPath, is_variant: bool) -> Mapping:
    draft = ChangingMapping(first, path)
    added = {key.split()[1]: key for key in first.entries if key.startswith("new ") and len(key.split()) > 1}
    for key, value in second.entries.items():
        found, place = draft.find(key) or added.get(key), second.key_place(key)
        if found is None:
            if not is_variant and _is_only_a_look(key, value, first, path):
                hint = did_you_mean(key, first.entries) or "To add a piece here, give it a 'name' too."
                raise fail(f"There is no '{key}' among the {path[1]} to give this look to.", place, hint)
            draft.put(key, value, place)
        elif key.removeprefix("new ").startswith("_") and path in PRIVATE_SECTIONS:
            draft.put(draft.private_key(key), value, place)
        else:
            inner = shape.child(key)
            old, new = (under_main_key(node, inner) for node in (draft.entries[found], value))
            old = Mapping({}, old.place) if is_empty(old) else old
            if not (isinstance(old, Mapping) and isinstance(new, Mapping)) or inner.marked("x-whole"):
                hint = "Keep one. To change what another file says, write a variant that extends it."
                raise fail(f"'{key}' is already given, at {draft.places[found]}.", place, hint)
            draft.put(found, _joined(old, new, inner, (*path, key), is_variant), draft.places[found])
    return draft.finish(first.place)


def _is_only_a_look(name: str, piece: Node, kind: Mapping, path: KeyPath) -> bool:
    """Whether a piece's entry gives only its look. If its name is misspelt, it must not add a card to the deck."""
    if len(path) != 2 or path[0] != "pieces" or name == "each" or not isinstance(piece, Mapping):
        return False
    in_a_family = any(name.startswith(f"{other}_") and "per" in kind.mapping(other) for other in kind.entries)
    return bool(piece.entries) and piece.entries.keys() <= _SIGNS and not in_a_family
