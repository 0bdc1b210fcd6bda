"""A game on a map that is only a text so far."""

from linework.engine.core.errors import Source
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import Chain
from linework.engine.core.source.reader import parse_document


def on_map(definition: Definition, text: str, parents: Chain = ()) -> Definition:
    """The same rules on this map. `parents` are the maps that it extends. Raises DefinitionError."""
    return definition.on_map((*parents, parse_document(Source("the new map", text))))


def game_on(definition: Definition, text: str) -> Game:
    return Game(on_map(definition, text))
