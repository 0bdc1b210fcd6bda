"""The bundled files as they were first released. Older variants and challenge codes were made against these."""

from functools import lru_cache

from linework.engine.core.errors import Source
from linework.engine.core.source.includes import included, join
from linework.engine.core.source.library import bundled_source, find_part
from linework.engine.core.source.nodes import Mapping, is_ours
from linework.engine.core.source.reader import parse_document


def first_release(source: Source) -> Mapping | None:
    return bundled_document(source.name.replace("games/", "games/released/", 1)) if is_ours(source) else None


@lru_cache(maxsize=64)
def bundled_document(name: str) -> Mapping | None:
    source = bundled_source(name)
    if source is None:
        return None
    document = parse_document(source)
    parts = [parse_document(find_part(path)) for path in included(document)]
    return join(document, parts) if parts else document
