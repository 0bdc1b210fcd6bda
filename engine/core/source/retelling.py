"""The step that keeps a game's texts true under its variants. The core asks for it without knowing how it is done."""

from collections.abc import Callable
from typing import Any

from linework.engine.core.source.merge import KeyPath, under_main_key
from linework.engine.core.source.nodes import Mapping, Node, Scalar
from linework.engine.core.source.schema_shape import Shape

Retold = dict[KeyPath, Scalar | None]
"""What stands in place of each text that a variant has made untrue. None takes the entry at that path out."""

retold: Callable[[Any], Retold]
"""Takes a Game whose texts are as they were written. The engine sets it as it is imported."""


def changes_play(variant: Mapping) -> bool:
    """False for a file that changes only looks and words, such as a translation."""

    def bears_on_play(node: Node, shape: Shape) -> bool:
        if shape.is_look or not isinstance(node := under_main_key(node, shape), Mapping):
            return not shape.is_look
        return any(bears_on_play(value, shape.child(key)) for key, value in node.entries.items())

    sections = variant.entries.keys() - {"format", "extends", "include"}
    return any(bears_on_play(variant.entries[key], Shape.of("game").child(key)) for key in sections)
