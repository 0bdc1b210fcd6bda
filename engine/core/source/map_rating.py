"""A map's own `rating`: where the bands of the game's rating start on it."""

from dataclasses import replace

from linework.engine.core.errors import Fault, did_you_mean
from linework.engine.core.source.nodes import Mapping, Node


def with_map_rating(rules: Mapping, board: Mapping, faults: list[Fault]) -> Mapping:
    """A band that a variant has taken out is passed over, unless its name seems to be a slip."""
    starts, result = board.mapping("rating"), rules.mapping("result")
    rating = result.mapping("rating")
    bands = rating.mapping("bands")
    for name, start in starts.entries.items():
        if name in bands:
            bands = _with(bands, name, _with(bands.mapping(name), "from", start))
        elif (hint := did_you_mean(name, bands.entries.keys() - starts.entries.keys())).startswith("Did"):
            faults.append(Fault(f"The game's rating has no band '{name}'.", starts.key_place(name), hint))
    if not starts.entries or not bands.entries:
        return rules
    return _with(rules, "result", _with(result, "rating", _with(rating, "bands", bands)))


def _with(mapping: Mapping, key: str, node: Node) -> Mapping:
    return replace(mapping, entries=mapping.entries | {key: node})
