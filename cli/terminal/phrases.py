"""What playing, replaying and simulating all say in the same words. The texts are plain, and not yet safe to print."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from linework.engine.core.game.events import Event
    from linework.engine.core.game.game import Game


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def title(game: "Game") -> str:
    named = game.board.name.casefold() in game.name.casefold()
    return game.name if named else f"{game.name} on {game.board.name}"


def changed_options(game: "Game") -> list[str]:
    """The options that are not as usual, as NAME=VALUE."""
    usual = game.declared_options
    return [f"{name}={str(value).lower()}" for name, value in game.options.items() if value != usual[name].default]


def standing(names: Sequence[str], scores: Sequence[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def told(event: "Event", game: "Game", names: Sequence[str]) -> str:
    if event.kind == "chance":
        return f"{game.label(event.name)}: {event.text}"
    if event.kind == "scores":
        return "Scores: " + standing(names, [sheet.total for sheet in event.sheets])
    if event.player is None:
        return event.text
    dropped = " was dropped, because an earlier seat's move ruled it out" if event.kind == "dropped" else ""
    return f"{names[event.player]}: {event.text}{dropped}"


def game_arguments(
    name: str, map: str | None, variants: Sequence[str] | None, players: int | None, options: Sequence[str] | None
) -> list[str]:
    """The words that load the same game in another command."""
    given: dict[str, Sequence[object] | None] = {
        "--map": [map],
        "--variant": variants,
        "--players": [players],
        "--option": options,
    }
    pairs = [(flag, str(value)) for flag, values in given.items() for value in values or () if value is not None]
    return [name, *(word for pair in pairs for word in pair)]
