"""The first text of a variant that changes nothing yet."""

from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.writing.dumper import dump


def new_variant(title: str, game: str) -> str:
    return dump({"format": FORMAT, "extends": game, "name": title})
