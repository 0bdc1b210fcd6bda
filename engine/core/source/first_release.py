"""The bundled files as they were first released. Older variants and challenge codes were made against these."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from linework.engine.core.errors import Source
from linework.engine.core.source.includes import included, join
from linework.engine.core.source.library import bundled_source, find_part
from linework.engine.core.source.nodes import Mapping, is_ours
from linework.engine.core.source.reader import parse_document


def first_release(source: Source) -> Mapping | None:
    return bundled_document(source.name.replace("games/", "games/released/", 1)) if is_ours(source) else None


def as_first_released(entry: Mapping, path: Sequence[str], game: Source) -> Mapping | None:
    """An entry of a bundled game's merged rules, with a variant's changes but none of a later release."""
    first = first_release(game)
    for key in path:
        first = first.mapping(key) if first and key in first else None
    if first is None:
        return None
    changed = {key: node for key, node in entry.entries.items() if not is_ours(node.place.source)}
    kept = {key: node for key, node in first.entries.items() if key in entry}
    return replace(entry, entries=kept | changed)


@lru_cache(maxsize=64)
def bundled_document(name: str) -> Mapping | None:
    source = bundled_source(name)
    if source is None:
        return None
    document = parse_document(source)
    parts = [parse_document(find_part(path)) for path in included(document)]
    return join(document, parts) if parts else document
