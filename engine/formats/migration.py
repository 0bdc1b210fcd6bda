"""Brings the files of a game up to today's format, as they are read from a disk or from a saved game.

A step changes nodes and never a text, so a fault's place still points into what the user wrote.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import cast

from linework.engine.core.compiler.language.expressions import expression_of
from linework.engine.core.source.layers import documents_of
from linework.engine.core.source.merge import bare_name
from linework.engine.core.source.nodes import Chains, Implied, Mapping, Node, Scalar, changed_at, is_ours, rewritten
from linework.engine.core.source.schema import FORMAT
from linework.engine.formats.format_1 import files_in_format_1, with_let_as_define
from linework.engine.formats.gained_names import with_gained_names_hidden
from linework.engine.formats.inferred_reveals import with_reveals_inferred

_RESTATED_PROGRESS = {"objective.done": "progress_of(objective.met)", "objective.needed": "goal_of(objective.met)"}


def migrated(chains: Chains) -> Chains:
    """Keys get today's names first, since the other steps go by them. A new format adds its steps at the end."""
    chains = _each_document(chains, with_let_as_define)
    chains = with_gained_names_hidden(chains)
    chains = _each_document(chains, _with_parts_called_says)
    chains = _each_document(chains, _with_the_card_standing_out)
    chains = _each_document(chains, _with_progress_from_the_condition)
    chains = with_reveals_inferred(chains)
    return _each_document(chains, _with_todays_format)


def _each_document(chains: Chains, step: Callable[[Mapping], Mapping]) -> Chains:
    changed = {document: step(document) for document in documents_of(chains)}
    return tuple(tuple(changed[document] for document in chain) for chain in chains)


def _with_todays_format(document: Mapping) -> Mapping:
    """This comes last, since the other steps go by the format that a file states."""
    if files_in_format_1(document) and (stated := document.scalar("format")):
        return replace(document, entries=document.entries | {"format": Scalar(FORMAT, str(FORMAT), stated.place)})
    return document


def saved_game_of_a_table(written: str) -> str:
    """A table's record names its saved game from Linework's folder. It used to give the whole path."""
    path = PureWindowsPath(written)  # it reads both kinds of slash
    return f"{path.parent.name}/{path.name}" if path.parent.name in ("saves", "tables") else written


def _with_parts_called_says(document: Mapping) -> Mapping:
    """Before `says` held a score row's sentence, it could be the name of one of the row's parts."""
    return document if is_ours(document.place.source) else _marked(document, ("scoring", "*", "says"))


def _with_the_card_standing_out(document: Mapping) -> Mapping:
    """Before `stands_out`, the panel named `card` stood out. A saved game may hold a bundled look from that time."""

    def standing_out(panel: Mapping) -> Mapping:
        is_old = "text" in panel and "stands_out" not in panel and _is_a_saved_copy(panel)
        return (
            replace(panel, entries=panel.entries | {"stands_out": Implied(True, "true", panel.place)})
            if is_old
            else panel
        )

    return changed_at(document, ("display", "panels", "card"), standing_out)


def _with_progress_from_the_condition(document: Mapping) -> Mapping:
    """A saved copy of a bundled look may take an objective's progress from fields that a variant has left behind."""

    def measured(node: Node) -> Node:
        if isinstance(node, Mapping):
            entries = {key: measured(value) for key, value in node.entries.items()}
            return node if entries == node.entries else replace(node, entries=entries)
        for old, new in _RESTATED_PROGRESS.items():
            if isinstance(node, Scalar) and _is_a_saved_copy(node):
                node = rewritten(node, (found.start() for found in re.finditer(re.escape(old), node.text)), old, new)
        return node

    return cast(Mapping, measured(document)) if _is_a_saved_copy(document) else document


def _is_a_saved_copy(node: Node) -> bool:
    return is_ours(node.place.source) and not node.place.source.bundled


def _marked(node: Mapping, path: tuple[str, ...]) -> Mapping:
    entries = dict(node.entries)
    for key, value in node.entries.items():
        if path[0] not in ("*", bare_name(key, ())):
            continue
        if isinstance(value, Mapping) and path[1:]:
            entries[key] = _marked(value, path[1:])
        elif isinstance(value, Scalar) and not path[1:] and expression_of(value.text, "formula").form != "unreadable":
            entries[key] = replace(value, is_formula=True)
    return node if entries == node.entries else replace(node, entries=entries)
