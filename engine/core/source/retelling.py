"""The step that keeps a game's texts true under its variants. The core asks for it without knowing how it is done."""

from collections.abc import Callable
from typing import Any

from linework.engine.core.source.nodes import Scalar

Retold = dict[tuple[str, ...], Scalar | None]
"""What stands in place of each text that a variant has made untrue. None takes the entry at that path out."""

retold: Callable[[Any], Retold]
"""Takes a Game whose texts are as they were written. The engine sets it as it is imported."""
