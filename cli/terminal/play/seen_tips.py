"""Remembers which tips have been given on this computer, as an empty file for each."""

from contextlib import suppress
from pathlib import Path

from linework.engine.core.game.game import Game
from linework.engine.core.source.library import home
from linework.engine.records.codes import slug
from linework.engine.table.tips import Tips


def tips_for(game: Game, wanted: bool | None) -> Tips | None:
    """All of them, none, or by default those that are new."""
    if wanted is not None:
        return Tips() if wanted else None
    with suppress(OSError):
        return Tips(path.name for path in _folder(game).iterdir())
    return Tips()


def remember(game: Game, tips: Tips | None) -> None:
    """If it cannot, they are given again."""
    with suppress(OSError, ValueError):
        for name in tips.seen if tips else ():
            if name.isidentifier():
                _folder(game).mkdir(parents=True, exist_ok=True)
                (_folder(game) / name).touch()


def _folder(game: Game) -> Path:
    """A game's variants share its tips."""
    return home() / "tips" / slug(Path(game.definition.rule_chains[0][0].place.source.name).stem)
