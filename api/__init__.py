"""Linework plays line-building board games that are written as data. docs/reference/api.md describes this interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from linework.engine.bots import env, make_bot
    from linework.engine.core.game.events import Event
    from linework.engine.core.game.game import Chance, Game, State, View, load
    from linework.engine.core.game.notation import Move
    from linework.engine.core.game.sheets import ScoreRow, ScoreSheet
    from linework.engine.errors import (
        DefinitionError,
        Fault,
        IllegalMoveError,
        InvalidMoveError,
        LineworkError,
        MoveError,
        UsageError,
    )

__version__ = "0.3.0"
__all__ = [
    "Chance",
    "DefinitionError",
    "Event",
    "Fault",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "LineworkError",
    "Move",
    "MoveError",
    "ScoreRow",
    "ScoreSheet",
    "State",
    "UsageError",
    "View",
    "env",
    "load",
    "make_bot",
]
_HOMES = ("errors", *(f"core.game.{name}" for name in ("game", "events", "notation", "sheets")), "bots")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Imports the engine on first use, so that commands which do not need it start quickly."""
        if name in __all__:
            modules = (import_module(f"linework.engine.{home}") for home in _HOMES)
            globals()[name] = next(getattr(module, name) for module in modules if hasattr(module, name))
            return globals()[name]
        raise AttributeError(f"module 'linework' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
