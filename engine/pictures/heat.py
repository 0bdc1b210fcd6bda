"""The board, darker where it is used more."""

from linework.engine.core.errors import LineworkError
from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Layer, Scene
from linework.engine.pictures.signs import Heat


def heat_scenes(game: Game, seed: int, heat: Heat) -> list[tuple[Scene, Heat]]:
    """One for the points and links, and one for the cells."""
    layers, used, scenes = _fixed_layers(game, seed), {on for on, _ in heat}, list[tuple[Scene, Heat]]()
    for kinds in filter(None, (used - {"cells"}, used & {"cells"})):
        shown = tuple(layer for layer in layers if layer.on == "points" or layer.on not in kinds)
        scenes.append((Scene(game.board, shown), {place: value for place, value in heat.items() if place[0] in kinds}))
    return scenes


def _fixed_layers(game: Game, seed: int) -> list[Layer]:
    """The opening layers that chance does not move. The others would mislead."""
    try:
        first, *others = (game.start(seed + number).scene(0).layers for number in range(6))
    except LineworkError:
        return []
    return [layer for layer in first if layer.members and all(layer in layers for layers in others)]
