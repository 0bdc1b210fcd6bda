"""What tools may know of the language: its kinds and types, and how typed text is read."""

from linework.engine.core.compiler.ir.traps import typed_in
from linework.engine.core.compiler.ir.types import Kind, Type, words

__all__ = ["Kind", "Type", "typed_in", "words"]
