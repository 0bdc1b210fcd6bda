"""A game on a map that is only a text so far."""

from collections.abc import Mapping
from dataclasses import replace

from linework.engine.core.errors import DefinitionError, Fault, Source
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.layers import checked_merge
from linework.engine.core.source.nodes import Chain
from linework.engine.core.source.reader import parse_document


def on_map(definition: Definition, text: str, name: str = "the new map", parents: Chain = ()) -> Definition:
    """The same rules on this map. `parents` are the maps that it extends. Raises DefinitionError."""
    chain = (*parents, parse_document(Source(name, text)))
    faults: list[Fault] = []
    board = checked_merge([chain], "map", faults)
    if faults:
        raise DefinitionError(*faults)
    return replace(definition, map=board, map_chain=chain)


def game_on(
    definition: Definition, text: str, players: int | None = None, options: Mapping[str, object] | None = None
) -> Game:
    return Game(on_map(definition, text), players, options)
