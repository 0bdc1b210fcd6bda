"""Copies a map or a variant, as the start of somebody's own version. The copy credits what it was made from."""

from collections.abc import Mapping as AnyMapping
from pathlib import PurePosixPath
from typing import Any, Literal

from linework.engine.core.source.bundled_copies import bundled_as
from linework.engine.core.source.credits import Credits, beyond_authors
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.layers import documents_of, is_house_rule
from linework.engine.core.source.library import HOUSE_RULE
from linework.engine.core.source.nodes import Mapping
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.writing.dumper import dump
from linework.engine.core.source.writing.editor import Editor
from linework.engine.core.translation import ENGLISH, speaking
from linework.engine.errors import Source

_BASED_ON = "Based on "


def copy_of(definition: Definition, kind: Literal["map", "variant"], title: str, game: str = "") -> str:
    """The text of one file, called `title`, which plays as the definition's map or as its rules do.

    It needs only bundled files, apart from the `game` that a map is for. Without one, a map keeps its own `for`.
    Its `credits` name the original, with all its credits and its pack. Comments are kept where one file is copied.
    """
    if kind == "variant":
        return _copied_rules(definition, title)
    heading = {"name": title, "credits": _based_on_map(definition), "for": game or definition.map.text("for")}
    source = definition.map_sources[-1]
    if len(definition.map_chain) == 1 and source not in definition.rule_sources:
        return _edited(source, heading)
    return dump(_headed(heading, definition.map))


def _copied_rules(definition: Definition, title: str) -> str:
    """Rules that build on other files than bundled ones, or that are a stack, are written out as a whole game."""
    *ancestors, top = definition.rule_chains[-1]
    source = top.place.source
    documents = documents_of(definition.rule_chains)
    is_stack = len(documents) > len(ancestors) + 1
    is_variant = ancestors and not is_stack and all(bundled_as(each.place.source) for each in ancestors)
    copied = [top] if is_variant else documents
    heading: dict[str, Any] = {
        "name": title,
        "credits": _based_on(definition.rules, definition.credits_of(rules=copied)),
    }
    if is_variant and not top.text("extends").startswith(HOUSE_RULE):
        parent = next(each for each in reversed(ancestors) if not is_house_rule(each))
        heading["extends"] = _bundled_name(parent.place.source)
    board = definition.map_sources[-1]
    if bundled_as(board) and board not in definition.rule_sources:
        if not is_variant or "map" in top or _bundled_name(board) != definition.rules.text("map"):
            heading["map"] = _bundled_name(board)
    elif not is_variant or not all(bundled_as(each) or each is source for each in definition.map_sources):
        heading["map"] = _headed({"credits": _based_on_map(definition)}, definition.map)
    if is_variant and len(files_of(top)) == 1:
        return _edited(source, heading)
    if is_variant:
        return dump(_headed({"extends": top.text("extends")} | heading, top))
    return dump(_headed(heading, definition.rules))


def _based_on_map(definition: Definition) -> str:
    return _based_on(definition.map, definition.credits_of(map=definition.map_chain))


def _based_on(original: Mapping, credits: Credits) -> str:
    """As in "Based on Bay (Data: the city; from the pack seaside 1.0, by Ann). Based on Coast." for a second copy."""
    own, earlier = [], []
    for text in (*credits.of_rules, *credits.of_map):
        said, based_on, rest = text.partition(_BASED_ON)
        own.append(said.strip(" .;"))
        earlier.append(based_on + rest)
    with speaking(ENGLISH):
        packs = [f"from the pack {pack.byline}" for pack in credits.packs]
    makers = "; ".join([*beyond_authors(filter(None, own), credits.packs), *packs])
    first = _BASED_ON + (original.text("name") or "another file") + (f" ({makers})." if makers else ".")
    return " ".join(filter(None, [first, *earlier]))


def _bundled_name(source: Source) -> str:
    path = PurePosixPath(bundled_as(source))
    return f"{path.parts[2]}/{path.stem}" if path.parts[1] == "packs" else path.stem


def _edited(source: Source, heading: AnyMapping[str, Any]) -> str:
    lines = source.text.splitlines(keepends=True)
    editor = Editor("".join(line for line in lines if not line.startswith("# yaml-language-server:")), source.name)
    first_rule = next((key for key in editor.get() if key not in ("format", "extends", "about", *heading)), None)
    editor.remove(["edition"])
    for key, value in heading.items():
        if value:
            editor.set([key], value, before=first_rule)
    return editor.text


def _headed(heading: AnyMapping[str, Any], tree: Mapping) -> dict[str, Any]:
    rest = {key: node for key, node in tree.entries.items() if key not in ("format", "extends", "edition", *heading)}
    return {"format": FORMAT} | {key: value for key, value in heading.items() if value} | rest
