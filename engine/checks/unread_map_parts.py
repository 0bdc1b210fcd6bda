"""Finds the parts of a map that no rule reads, most likely because their names are misspelt."""

from collections.abc import Container, Iterator
from difflib import get_close_matches

from linework.engine.core.board.build import build_board
from linework.engine.core.board.model import MapFileNotes
from linework.engine.core.compiler.outline import Outline, Rule
from linework.engine.core.source.definition import Definition
from linework.engine.errors import DefinitionError, Fault, Place, did_you_mean

_BUILT_IN = ("rim", "sides", "routes", "layouts")
_MOST_LOOKED_AT = 20


def unread_parts(definition: Definition, only_misspelt: bool = False) -> list[Fault]:
    """Warnings. A spare part may be there for a variant: it is let be unless it looks like a slip for another.

    A misspelt part is a likely reason why a game does not compile, so this goes by the forms of its formulas alone.
    """
    try:
        written = build_board(definition.map).written or MapFileNotes()
    except DefinitionError:  # whoever asks has reported the faults of the map
        written = MapFileNotes()
    outline = Outline(definition)
    nodes = [*outline.rules.expressions(), *outline.map_pieces.expressions()]
    attributes = [node for node in nodes if node.form == "attribute"]
    attributes = [node for node in attributes if not outline["pieces"][node.parts[0].word][node.word]]  # not pieces
    read = {node.word for node in attributes} | {node.parts[0].word for node in nodes if node.form == "loop"}
    optional, kinds = outline["board"]["optional"].entries, outline["pieces"]
    of_the_map = (node.word for node in attributes if node.parts[0].span.text == "map")
    asked = [name for name in dict.fromkeys([*optional, *of_the_map]) if name not in _BUILT_IN]
    left_to_the_map = [kind.name for kind in kinds if not kind.named]
    expected = [column.name for kind in outline["board"]["data"] for column in kind]
    data = {name: place for (_, name, value), place in written.data.items() if value is None}
    own_kinds = {kind.name: kind.key_place for kind in outline.map_pieces}
    return [
        *written.warnings,
        *_warnings(data, {*read, *expected, "length"}, [*expected, *(data.keys() & read), "length"], True),
        *_warnings(dict(_named_parts(outline.map)), {*optional, *read}, asked, only_misspelt),
        *_warnings(own_kinds, kinds.entries, left_to_the_map, only_misspelt),
    ]


def _warnings(given: dict[str, Place], read: Container[str], asked: list[str], only_misspelt: bool) -> Iterator[Fault]:
    lacking = [] if only_misspelt else [name for name in asked if name not in given]
    for name in [name for name in given if name not in read][:_MOST_LOOKED_AT]:
        if meant := get_close_matches(name[:100].lower(), asked, n=1, cutoff=0.75) or lacking:
            message = f"No rule reads '{name}', so it changes nothing."
            yield Fault(message, given[name], did_you_mean(name, meant), warning=True)


def _named_parts(map: Rule) -> Iterator[tuple[str, Place]]:
    for section in (map["regions"], map["borders"], map["marks"], *map["tiles"]):
        yield from ((part.name, part.key_place) for part in section if not section.is_single and not section.is_table)
    yield from ((family.name, family.key_place) for family in map["crossings"])
    yield from ((mark.text, mark.place) for mark in map["legend"] if mark.is_single)
