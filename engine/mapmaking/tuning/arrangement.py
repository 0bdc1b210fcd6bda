"""The parts of a map that tuning can change, and those that the author keeps."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from linework.engine.core.bits import members
from linework.engine.core.board.geometry import Pair
from linework.engine.core.board.model import Board
from linework.engine.core.board.words import fold, listing, scalars
from linework.engine.core.source.definition import Definition
from linework.engine.errors import UsageError, did_you_mean, fail
from linework.engine.mapmaking.journeys import Journeys, journeys_on
from linework.engine.mapmaking.map_text import MapText
from linework.engine.mapmaking.sketch import Sketch
from linework.engine.mapmaking.tuning.aims import FreePart

Piece = tuple[str, str, str]
"""Its kind, its name, and the field that holds its point."""


@dataclass(frozen=True)
class Arrangement:
    """Points and cells go by their numbers."""

    symbols: tuple[str, ...]
    marks: Mapping[str, frozenset[int]]
    pieces: Mapping[Piece, int]
    journeys: Mapping[str, Pair]
    """The two ends of each, by its piece's name."""
    network: Journeys | None = field(compare=False)
    """What chooses journeys on this board, if they are free."""


@dataclass(frozen=True)
class Kept:
    """Nothing comes to or leaves a kept point."""

    names: frozenset[str]
    points: frozenset[int]

    def __contains__(self, name: str) -> bool:
        return fold(name) in self.names


def arrangement_of(board: Board, free: Mapping[str, FreePart]) -> Arrangement:
    """A piece can move only if the map itself names its point."""
    numbers = {fold(point.name): number for number, point in enumerate(board.points)}
    sets = board.point_marks | board.cell_marks
    marks = {name: frozenset(members(sets.get(name, 0))) for each in free.values() for name in each.marks + each.swap}
    pieces = {}
    for each in free.values():
        kind = board.pieces.mapping(each.pieces) if board.pieces else None
        for name in kind.entries if kind else ():
            if kind and name != "each" and (at := numbers.get(fold(kind.mapping(name).text(each.field)))) is not None:
                pieces[each.pieces, name, each.field] = at
    recipe = next((each.journeys for each in free.values() if each.journeys), None)
    network, journeys = journeys_on(board, recipe) if recipe else (None, {})
    return Arrangement(tuple(point.symbol or "" for point in board.points), marks, pieces, journeys, network)


def kept_of(
    definition: Definition, board: Board, free: Mapping[str, FreePart], arrangement: Arrangement, told: Sequence[str]
) -> Kept:
    """What the map keeps under `tuning`, and what the caller does."""
    points = {text: at for at, point in enumerate(board.points) for text in (point.label, point.name) if text}
    names = ["symbols", *free, *arrangement.marks, *(word for piece in arrangement.pieces for word in piece[:2])]
    names += [arrangement.network.recipe.kind, *arrangement.journeys] if arrangement.network else []
    known = {fold(name): -1 for name in names} | {fold(text): at for text, at in points.items()}
    written = scalars(definition.map.mapping("tuning").entries.get("keep"))
    found = []
    for text, place in [*((scalar.text, scalar.place) for scalar in written), *((text, None) for text in told)]:
        for word in [text.strip()] if fold(text.strip()) in known else text.replace(",", " ").split():
            if fold(word) not in known:
                message = f"There is no '{word}' to keep."
                hint = did_you_mean(word, [*names, *points]) or f"Name a point, or: {', '.join(dict.fromkeys(names))}."
                raise fail(message, place, hint) if place else UsageError(f"{message} {hint}")
            found.append(fold(word))
    return Kept(frozenset(found), frozenset(known[word] for word in found) - {-1})


def differences(board: Board, before: Arrangement, after: Arrangement) -> list[str]:
    """What has changed, in sentences."""

    def point(number: int) -> str:
        name, label = board.points[number].name, board.points[number].label
        return f"{name} ({label})" if label else name

    swapped = [board.points[at].name for at, symbol in enumerate(before.symbols) if symbol != after.symbols[at]]
    found = [f"New symbols at {listing(swapped, most=8)}."] if swapped else []
    for (kind, name, key), at in before.pieces.items():
        if at != (now := after.pieces[kind, name, key]):
            found.append(f"The {key} of {name} moves from {point(at)} to {point(now)}.")
    gone = [name for name in before.journeys if name not in after.journeys]
    new = [name for name in after.journeys if name not in before.journeys]
    if new and after.network:
        found.append(f"New {after.network.recipe.kind}: {listing(new)}, in place of {listing(gone)}.")
    for mark, was in before.marks.items():
        named = (lambda cell: board.cells[cell].name) if mark in board.cell_marks else point
        moves = zip_longest(sorted(was - after.marks[mark]), sorted(after.marks[mark] - was))
        if listed := [f"{named(start)} to {named(end)}" for start, end in moves]:
            found.append(f"{mark.replace('_', ' ').capitalize()}: {listing(listed)}.")
    return found


def sketch_with(arrangement: Arrangement, text: MapText) -> Sketch:
    """The map's sketch with the arrangement's symbols, pieces and marks."""
    sketch = copy.deepcopy(text.first)
    for station, symbol in zip(sketch.stations.values(), arrangement.symbols, strict=True):
        station.symbol = symbol
    sketch.placed |= arrangement.pieces
    if network := arrangement.network:
        kind, written = network.recipe.kind, journeys_on(text.board, network.recipe)[1]
        for name in written.keys() - arrangement.journeys.keys():
            del sketch.pieces[kind][name]
        for name in (name for name in arrangement.journeys if name not in written):
            sketch.pieces[kind][name] = network.fields(arrangement.journeys[name])
            sketch.placed[kind, name, network.recipe.ends[0]] = arrangement.journeys[name][0]
    for mark, numbers in arrangement.marks.items():
        sketch.surfaces["", "cells" if mark in text.board.cell_marks else "points"][mark] = set(numbers)
    return sketch
