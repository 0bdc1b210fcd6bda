"""Finds the parts of a map that no rule reads, most likely because their names are misspelt."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from linework.engine.errors import Fault, Place, did_you_mean
from linework.engine.source.nodes import Mapping, Node, Scalar

_OF_THE_MAP = re.compile(r"\bmap\.(\w+)")
_READ = re.compile(r"(?:\.|\bin )(\w+)")
_ON_EVERY_HEXAGON = ("rim", "sides")
_MOST_REPORTED = 20


def unread_parts(rules: Mapping, map: Mapping, only_misspelt: bool = False) -> list[Fault]:
    """Warnings. A spare part is let be if the map has all that the rules ask for: a variant may read it."""
    formulas = "\n".join([*_texts(rules, skipping="map"), *_texts(map.mapping("pieces"))])
    optional, given = rules.mapping("board").mapping("optional").entries, dict(_named_parts(map))
    asked = dict.fromkeys([*optional, *_OF_THE_MAP.findall(formulas)])
    lacking = [name for name in asked if name not in given and name not in _ON_EVERY_HEXAGON]
    read = {*optional, *_READ.findall(formulas)}
    faults = _warnings({name: place for name, place in given.items() if name not in read}, lacking, only_misspelt)

    kinds, own = rules.mapping("pieces"), map.mapping("pieces")
    left_to_the_map = [name for name in kinds.entries if kinds.mapping(name).entries.keys() <= {"each"}]
    spare = {name: own.key_place(name) for name in own.entries if name not in kinds}
    faults += _warnings(spare, [name for name in left_to_the_map if name not in own], only_misspelt)
    return faults[:_MOST_REPORTED]


def _warnings(spare: dict[str, Place], lacking: list[str], only_misspelt: bool) -> list[Fault]:
    return [
        Fault(f"No rule reads '{name}', so it changes nothing.", place, did_you_mean(name, lacking), warning=True)
        for name, place in list(spare.items())[: _MOST_REPORTED if lacking else 0]
        if not only_misspelt or get_close_matches(name[:100].lower(), lacking, cutoff=0.8)
    ]


def _named_parts(map: Mapping) -> Iterator[tuple[str, Place]]:
    tiles = map.mapping("tiles")
    for section in (
        *(map.mapping(key) for key in ("regions", "borders", "marks")),
        *(tiles.mapping(key) for key in tiles.entries),
    ):
        yield from ((name, section.key_place(name)) for name in section.entries)
    for mark in map.mapping("legend").entries.values():
        if isinstance(mark, Scalar):
            yield mark.text, mark.place


def _texts(node: Node, skipping: str = "") -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    elif isinstance(node, Mapping):
        yield from (text for key, value in node.entries.items() if key != skipping for text in _texts(value))
    else:
        yield from (text for item in node.items for text in _texts(item))
