"""The squares that regions were written to cover, empty ones too, so that their edges can be drawn as meant."""

from collections.abc import Iterator

from linework.engine.core.board.draft import Draft
from linework.engine.core.board.geometry import Spot
from linework.engine.core.board.selections import terms
from linework.engine.core.board.words import fold
from linework.engine.core.source.nodes import Node


def written_rectangles(node: Node, draft: Draft) -> Iterator[tuple[Spot, Spot, bool]]:
    """The opposite corners of each rectangle or point in a sound set, and whether it is put in or taken out."""
    for item in terms(node, draft):
        wanted = True
        for term in item:
            if fold(term.text) == "except":
                wanted = False
                continue
            names = [term.text] if draft.find(term.text) is not None else term.text.split(":")
            corners = [draft.corner(term._replace(text=name.strip())) for name in names]
            if corners[0] and corners[-1]:
                yield corners[0], corners[-1], wanted
