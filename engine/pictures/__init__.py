"""Pictures of boards and positions, and sheets to print.

The names below load on first use, because the terminal needs only `palette` and `plan` and must start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from linework.engine.pictures.diagram import board_svg

__all__ = ["board_svg"]
_HOMES = {"board_svg": "diagram"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
