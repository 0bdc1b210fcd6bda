"""A map's file with its sketch, kept in step through gestures, typing and undo."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from linework.engine.core.board.build import build_board
from linework.engine.core.board.model import Board
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.layers import DocumentReader, checked_merge
from linework.engine.core.source.nodes import Mapping, plain
from linework.engine.errors import DefinitionError, Fault, LineworkError, Source, UsageError
from linework.engine.files.text import decode
from linework.engine.mapmaking.map_text import MapText
from linework.engine.mapmaking.sketch import Sketch, lower_first
from linework.engine.studio.document import Document, revision_of
from linework.engine.studio.maps.gestures import Gestures
from linework.engine.studio.maps.needs import MapNeeds
from linework.engine.studio.maps.view import SketchView, sketch_view
from linework.engine.table.messages import Command


class MapEditor:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._needs_of = lru_cache(4)(_needs_of)
        self._known: dict[str, tuple[MapText, Sketch, Board]] = {}

    def _merged(self, content: bytes) -> tuple[Mapping, dict[str, Any] | None]:
        """The map, and the data of what it extends."""
        document, reader, faults = self._document, DocumentReader(), list[Fault]()
        source = Source(document.name, decode(content, document.name), document.folder.path(document.name))
        chain = reader.chain(reader.parse(source), "map")
        merged = checked_merge([chain], "map", faults)
        if faults:
            raise DefinitionError(*faults)
        return merged, plain(checked_merge([chain[:-1]], "map", faults)) if len(chain) > 1 else None

    def now(self) -> tuple[MapText, Sketch, Board]:
        """Raises DefinitionError if the text is no board at all."""
        content = self._document.content
        if revision_of(content) not in self._known:
            text = MapText(content, self._document.name, *self._merged(content))
            self._remember(content, text, copy.deepcopy(text.first), text.board)
        return self._known[revision_of(content)]

    def view(self) -> SketchView:
        text, sketch, board = self.now()
        return sketch_view(text, sketch, board, self._needs_of(text.data.get("for")))

    def _remember(self, content: bytes, text: MapText, sketch: Sketch, board: Board) -> None:
        """Undo comes back to a sketch with the same numbers for its stations."""
        wanted = {self._document.revision, *map(revision_of, self._document.earlier[-20:])}
        self._known = {key: each for key, each in self._known.items() if key in wanted}
        self._known[revision_of(content)] = text, sketch, board

    def draw(self, gestures: Sequence[Command[Gestures]], run: str = "", seen: str = "") -> None:
        """All of the gestures are made, or none. They number the stations as the revision `seen` does."""
        known = self.now() if seen in ("", self._document.revision) else self._known.get(seen)
        if known is None:
            raise UsageError("The map has just been changed elsewhere. Look at it, and try again.")
        text, sketch, board = known
        sketch = copy.deepcopy(sketch)
        hand = Gestures(text, sketch, board, self._needs_of(text.data.get("for")))
        for gesture in gestures:
            gesture.apply_to(hand)
        try:
            content, board = self._built(text, sketch)
        except DefinitionError as error:
            raise UsageError(f"That would spoil the map. {error.faults[0].message}") from None
        self._document.change(content, seen, run)
        self._remember(content, text, sketch, board)

    def _built(self, text: MapText, sketch: Sketch) -> tuple[bytes, Board]:
        with suppress(DefinitionError):
            return self._written(text, sketch)
        # The change may have done away with a link that was removed by hand, or with a marked link or crossing.
        bare = replace(
            sketch,
            links={key: [] if key == "remove" else pairs for key, pairs in sketch.links.items()},
            link_marks={mark: set() for mark in sketch.link_marks},
            crossings={family: {} for family in sketch.crossings},
        )
        _forget_lost_links(sketch, self._written(text, bare)[1])
        return self._written(text, sketch)

    def _written(self, text: MapText, sketch: Sketch) -> tuple[bytes, Board]:
        content = text.edited(sketch).content
        return content, build_board(self._merged(content)[0])


def _needs_of(game: str | None) -> MapNeeds:
    try:
        return MapNeeds(load_definition(game) if game else None)
    except LineworkError:  # the faults say what is wrong with the game
        return MapNeeds(None)


def _forget_lost_links(sketch: Sketch, board: Board) -> None:
    """`board` is the sketch as it is built with no link removed."""
    numbers = {station.name: number for number, station in sketch.stations.items()}
    ends = [numbers[point.name] for point in board.points]
    links = {(ends[link.start], ends[link.end]): number for number, link in enumerate(board.links)}
    if "remove" in sketch.links:
        sketch.links["remove"] = [pair for pair in sketch.links["remove"] if pair in links]
    for a, b in sketch.links.get("remove", ()):
        links.pop((a, b), None)
        links.pop((b, a), None)
    sketch.link_marks = {
        mark: pairs & {lower_first(*pair) for pair in links} for mark, pairs in sketch.link_marks.items()
    }
    sketch.keep_crossings(lambda a, b: a in links and b in links and bool(board.crossings[links[a]] >> links[b] & 1))
