"""`touch`, under `display: moves`: what a player touches on the board to make a move, and in which order."""

from collections.abc import Sequence

from linework.engine.core.compiler.program import Action, Touch
from linework.engine.core.compiler.sections.reading import SectionReader, sections
from linework.engine.core.source.nodes import is_ours, is_removal
from linework.engine.errors import did_you_mean, fail

_PARTS = {"points": ("",), "cells": ("",), "links": ("", "from", "to"), "flanks": ("link", "from", "to", "cell")}
"""What can be touched of each kind of thing. An empty name stands for the thing itself."""


def read_touches(reader: SectionReader, actions: Sequence[Action]) -> dict[str, tuple[Touch, ...]]:
    """By action. A bundled game's touch is left out if a variant has taken away the choice that it names."""
    touches: dict[str, tuple[Touch, ...]] = {}
    for name, entry in sections(reader.rules.mapping("display").mapping("moves")):
        choices = (choice for action in actions if action.name == name for choice in action.choices)
        known = {
            f"{choice.name}.{part}" if part else choice.name: (choice.name, part)
            for choice in choices
            for part in _PARTS.get(choice.kind.name, ())
        }
        written = entry.mapping("touch")
        keys = [key for key, node in written.entries.items() if not is_removal(node)]
        touches[name] = tuple(Touch(*known[key], written.text(key)) for key in keys if key in known)
        for key in keys:
            if key not in known and not is_ours((place := written.key_place(key)).source):
                usual = f"It can be {', '.join(known)}." if known else "Only a point, a link or a cell can be touched."
                with reader.gathering():
                    message = f"'{key}' is nothing that the action '{name}' chooses on the board."
                    raise fail(message, place, did_you_mean(key, known) or usual)
    return touches
