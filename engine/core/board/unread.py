"""Finds the parts of a map that no rule reads, most likely because their names are misspelt."""

import re
from collections.abc import Container, Iterator
from difflib import get_close_matches

from linework.engine.core.board.build import build_board
from linework.engine.core.board.model import Written
from linework.engine.core.errors import DefinitionError, Fault, Place, did_you_mean
from linework.engine.core.source.nodes import Mapping, Node, Scalar

_OF_THE_MAP = re.compile(r"\bmap\.(\w+)")
_READ = re.compile(r"(?:\.|\bin )(\w+)")
_BUILT_IN = ("rim", "sides", "routes", "layouts")
_MOST_LOOKED_AT = 20


def unread_parts(rules: Mapping, map: Mapping, only_misspelt: bool = False) -> list[Fault]:
    """Warnings. A spare part may be there for a variant: it is let be unless it looks like a slip for another."""
    try:
        written = build_board(map).written or Written()
    except DefinitionError:  # whoever asks has reported the faults of the map
        written = Written()
    formulas = "\n".join([*_texts(rules, skipping="map"), *_texts(map.mapping("pieces"))])
    optional, parts = rules.mapping("board").mapping("optional").entries, dict(_named_parts(map))
    asked = [name for name in dict.fromkeys([*optional, *_OF_THE_MAP.findall(formulas)]) if name not in _BUILT_IN]
    kinds, own = rules.mapping("pieces"), map.mapping("pieces")
    left_to_the_map = [name for name in kinds.entries if kinds.mapping(name).entries.keys() <= {"each"}]
    read = set(_READ.findall(formulas))
    declared = rules.mapping("board").mapping("data")
    expected = [name for kind in declared.entries for name in declared.mapping(kind).entries]
    data = {name: place for (_, name, value), place in written.data.items() if value is None}
    return [
        *written.warnings,
        *_warnings(data, {*read, *expected, "length"}, [*expected, *(data.keys() & read), "length"], True),
        *_warnings(parts, {*optional, *read}, asked, only_misspelt),
        *_warnings({name: own.key_place(name) for name in own.entries}, kinds.entries, left_to_the_map, only_misspelt),
    ]


def _warnings(given: dict[str, Place], read: Container[str], asked: list[str], only_misspelt: bool) -> Iterator[Fault]:
    lacking = [] if only_misspelt else [name for name in asked if name not in given]
    for name in [name for name in given if name not in read][:_MOST_LOOKED_AT]:
        if meant := get_close_matches(name[:100].lower(), asked, n=1, cutoff=0.75) or lacking:
            message = f"No rule reads '{name}', so it changes nothing."
            yield Fault(message, given[name], did_you_mean(name, meant), warning=True)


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
