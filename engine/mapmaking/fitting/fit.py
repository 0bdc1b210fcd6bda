"""Fits a city to the kind of map that a game's `mapmaking` asks for."""

from collections.abc import Callable

from linework.engine.mapmaking.city import City
from linework.engine.mapmaking.fitting.hexagon.hexagon_map import hexagon_map
from linework.engine.mapmaking.fitting.network.network_map import network_map
from linework.engine.mapmaking.fitting.selection import Fitting, Selection
from linework.engine.mapmaking.fitting.square_map import square_map
from linework.engine.mapmaking.mapfile import Heading, MadeMap, Progress, unwatched
from linework.engine.mapmaking.recipe import CityRecipe

_FITTERS: dict[str, Callable[[Selection, Heading, Progress], MadeMap]] = {
    "city": square_map,
    "hexagon": hexagon_map,
    "network": network_map,
}


def fitted_map(
    city: City, recipe: CityRecipe, heading: Heading, fitting: Fitting | None = None, progress: Progress = unwatched
) -> MadeMap:
    """Raises UsageError for an unknown station, or a number of them that makes no map."""
    progress("Choosing stations", 0, 1)
    return _FITTERS[recipe.layout](Selection(city, recipe, fitting or Fitting()), heading, progress)
