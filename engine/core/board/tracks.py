"""Tiles with tracks, and all the different ways in which each can be turned and mirrored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from linework.engine.core.board.geometry import UNIT, Spot
from linework.engine.core.board.limits import MOST_SHEET_TILES, MOST_TRACKS
from linework.engine.core.board.model import Layout, Position
from linework.engine.core.board.triangular import ROW_HEIGHT
from linework.engine.core.board.words import Report, Word, fold, key_word, scalars, whole
from linework.engine.core.errors import did_you_mean
from linework.engine.core.source.nodes import Mapping, Node

MIDDLE = -1
Stroke = tuple[int, int]
"""A straight piece of track: from the middle to a side, or from one side to a later one."""
Tracks = dict[str, frozenset[Stroke]]

_TAKEN = ("name", "number", "tile", "turns", "mirrored", "glyph", "layouts")
_TERM, _SIDE = re.compile(r"[^\s,;]+"), re.compile(r"[^\-–—]+")
# By north + 3 east + 9 south + 27 west, where each is 0 for no track, 1 for the first sort and 2 for another.
_GLYPHS = "·╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋"


@dataclass(frozen=True)
class Shape:
    """The sides of a cell clockwise, and its corners, each as seen from the middle."""

    sides: dict[str, Spot]
    corners: tuple[Spot, ...]
    staggered: bool = False

    def short(self, side: int) -> str:
        return "".join(word[0] for word in re.findall("north|east|south|west", [*self.sides][side]))

    def position(self, end: int) -> Position:
        x, y = (0, 0) if end == MIDDLE else [*self.sides.values()][end]
        return x / UNIT, y / UNIT

    def moved(self, end: int, turns: int, mirrored: bool) -> int:
        """Where an end of a track goes when left and right change places, and the tile is then turned."""
        if end == MIDDLE:
            return end
        spots = [*self.sides.values()]
        return ((spots.index((-spots[end][0], spots[end][1])) if mirrored else end) + turns) % len(spots)


_HALF, _QUARTER, _RISE, _THIRD = UNIT // 2, UNIT // 4, ROW_HEIGHT // 2, ROW_HEIGHT // 3
SHAPES = {
    "square": Shape(
        {"north": (0, -_HALF), "east": (_HALF, 0), "south": (0, _HALF), "west": (-_HALF, 0)},
        ((-_HALF, -_HALF), (_HALF, -_HALF), (_HALF, _HALF), (-_HALF, _HALF)),
    ),
    "hexagon": Shape(
        {
            "northeast": (_QUARTER, -_RISE),
            "east": (_HALF, 0),
            "southeast": (_QUARTER, _RISE),
            "southwest": (-_QUARTER, _RISE),
            "west": (-_HALF, 0),
            "northwest": (-_QUARTER, -_RISE),
        },
        ((0, -2 * _THIRD), (_HALF, -_THIRD), (_HALF, _THIRD), (0, 2 * _THIRD), (-_HALF, _THIRD), (-_HALF, -_THIRD)),
        staggered=True,
    ),
}


@dataclass(frozen=True)
class Arrangement:
    tile: str
    turns: int
    mirrored: bool
    tracks: Tracks

    def as_layout(self, shape: Shape, everywhere: dict[Stroke, int]) -> Layout:
        ordered = {track: sorted(strokes) for track, strokes in self.tracks.items()}
        return Layout(
            "_".join([self.tile, *(word for strokes in ordered.values() for word in _spelt(strokes, shape))]),
            self.tile,
            self.turns,
            self.mirrored,
            "⬡" if shape.staggered else self._glyph(),
            {track: tuple(tuple(map(shape.position, each)) for each in strokes) for track, strokes in ordered.items()},
            {track: sum(everywhere[stroke] for stroke in strokes) for track, strokes in ordered.items()},
        )

    def _glyph(self) -> str:
        sorts = enumerate(self.tracks.values(), 1)
        weights = {end: min(sort, 2) for sort, strokes in sorts for stroke in strokes for end in stroke}
        return _GLYPHS[sum(weight * 3**side for side, weight in weights.items() if side != MIDDLE)]


def _spelt(strokes: list[Stroke], shape: Shape) -> list[str]:
    """The initials of the sides that run to the middle, then those of each track that passes by."""
    meeting = "".join(shape.short(side) for start, side in strokes if start == MIDDLE)
    passing = [shape.short(start) + shape.short(side) for start, side in strokes if start != MIDDLE]
    return [word for word in (meeting, *passing) if word]


def read_arrangements(section: Mapping, shape: Shape, report: Report) -> list[Arrangement]:
    """Every tile has every sort of track, if only empty. Turns that look alike are one arrangement."""
    report.limit_sets(len(section.entries), "tiles", section.place, MOST_SHEET_TILES)
    sorts = {track: section.mapping(tile) for tile in section.entries for track in section.mapping(tile).entries}
    report.limit_sets(len(sorts), "sorts of track", section.place, MOST_TRACKS)
    for track, tile_entry in sorts.items():
        if report.check_identifier(key_word(tile_entry, track), "a track") and track in _TAKEN:
            report.add(f"A tile has a '{track}' already.", tile_entry.key_place(track), "Choose another name.")
    arrangements: list[Arrangement] = []
    for tile, node in section.entries.items():
        report.check_identifier(key_word(section, tile), "a tile")
        if not isinstance(node, Mapping):
            hint = "Name each sort of track with its sides: {road: north south, rail: east-west}."
            report.add("This is not a tile with tracks.", node.place, hint)
            continue
        tracks = {track: frozenset(_strokes(node.entries.get(track), shape, report)) for track in sorts}
        arrangements += _distinct(tile, tracks, shape)
    return arrangements


def _strokes(node: Node | None, shape: Shape, report: Report) -> Iterator[Stroke]:
    for term in (term for scalar in scalars(node) for term in whole(scalar).find(_TERM)):
        report.spend(1, term.scalar.place)
        found = [_side(word, shape, report) for word in term.find(_SIDE)]
        sides = sorted({side for side in found if side is not None})
        if None in found:
            continue
        if len(sides) != len(found) or not 1 <= len(sides) <= 2:
            hint = "Write a side alone for a track to the middle, or two with a hyphen for one that passes by."
            report.add(f"'{term.text}' is not a track.", term.place, hint)
        else:
            yield sides[0] if len(sides) == 2 else MIDDLE, sides[-1]


def _side(word: Word, shape: Shape, report: Report) -> int | None:
    for side, name in enumerate(shape.sides):
        if fold(word.text).replace("_", "") in (name, shape.short(side)):
            return side
    report.add(f"A cell has no side '{word.text}'.", word.place, did_you_mean(word.text, shape.sides))
    return None


def _distinct(tile: str, tracks: Tracks, shape: Shape) -> list[Arrangement]:
    found: list[Arrangement] = []
    for mirrored, turns in product((False, True), range(len(shape.sides))):
        moved = {
            track: frozenset(_rising(*(shape.moved(end, turns, mirrored) for end in stroke)) for stroke in strokes)
            for track, strokes in tracks.items()
        }
        if all(moved != other.tracks for other in found):
            found.append(Arrangement(tile, turns, mirrored, moved))
    return found


def _rising(*ends: int) -> Stroke:
    return min(ends), max(ends)
