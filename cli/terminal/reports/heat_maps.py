"""The board, darker where it is used more."""

from linework.engine.core.errors import LineworkError
from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Layer, Scene
from linework.engine.pictures import board_svg
from linework.engine.simulation.usage import Use


def heat_maps(game: Game, seed: int, usage: dict[str, list[Use]]) -> list[str]:
    """One figure for the points and links, and one for the cells."""
    layers, figures = _fixed_layers(game, seed), []
    for kinds in filter(None, ([on for on in usage if on != "cells"], [on for on in usage if on == "cells"])):
        shown = tuple(layer for layer in layers if layer.on == "points" or layer.on not in kinds)
        figures.append(f"<figure>{board_svg(Scene(game.board, shown), _heat(usage, kinds))}</figure>")
    return figures


def _fixed_layers(game: Game, seed: int) -> list[Layer]:
    """The opening layers that chance does not move. The others would mislead."""
    try:
        first, *others = (game.start(seed + number).scene(0).layers for number in range(6))
    except LineworkError:
        return []
    return [layer for layer in first if layer.members and all(layer in layers for layers in others)]


def _heat(usage: dict[str, list[Use]], kinds: list[str]) -> dict[tuple[str, int], float]:
    return {
        (on, use.number): use.per_game / usage[on][-1].per_game for on in kinds for use in usage[on] if use.per_game
    }
