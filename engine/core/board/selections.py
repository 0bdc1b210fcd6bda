"""Sets of points, links or cells as an author writes them: `A1 B2`, `A1:C3 except A1`, `A1-B2-C3`, `[C5 C6 D5]`."""

import re
from dataclasses import dataclass
from itertools import pairwise, product
from math import dist

from linework.engine.core.bits import bitset
from linework.engine.core.board.draft import BoardDraft, DraftLink, ElementKind
from linework.engine.core.board.geometry import Pair, Segment
from linework.engine.core.board.words import Word, as_word, fold, scalars
from linework.engine.core.source.nodes import Node, Sequence
from linework.engine.errors import did_you_mean

# A word, or words joined by hyphens or a colon with perhaps a space round them.
_TERM = re.compile(r"[^\s,;\-–—:]*+(?:[ \t]?[\-–—:][ \t]?[^\s,;\-–—:]*+)++|[^\s,;]+")
_PART = re.compile(r"[^\s\-–—:]+")
_LANE = re.compile(r"/([0-9]{1,3})$")
_BREAK = re.compile(r"[\s,;\-–—:]+")


def terms(node: Node | None, draft: BoardDraft) -> list[list[Word]]:
    """The terms of each item. An item that is a point's label stays whole, spaces and all."""
    items = []
    for scalar in scalars(node):
        draft.report.spend(len(_BREAK.findall(scalar.text)) + 1, scalar.place)
        item = as_word(scalar)
        items.append([item] if draft.find(item.text) is not None else item.find(_TERM))
    return items


def kind_of_set(node: Node, draft: BoardDraft) -> ElementKind | None:
    """What a set is made of, going by its first item. Nothing for an empty set."""
    first = next((item for item in terms(node, draft) if item), None)
    if not first:
        return None
    named = fold(first[0].text.partition(":")[0].strip())
    if named in draft.cells_by_name and (draft.lattice.has_tracks or draft.find(named) is None):
        return "cells"
    if draft.lattice.has_triangles:
        corners = [draft.find(part.text) for part in (first if len(first) == 3 else first[0].find(_PART))]
        if tuple(sorted(corner for corner in corners if corner is not None)) in draft.cells:
            return "cells"
        if isinstance(node, Sequence) and len(first) == 3 and not _is_path(first[0], draft):
            return "cells"
    return "links" if _is_path(first[0], draft) else "points"


def select(node: Node | None, kind: ElementKind, draft: BoardDraft) -> int:
    """The elements that a text or a list of texts names. What follows `except` in a text is left out."""
    read = {"points": _points, "links": _links, "cells": _cells}[kind]
    chosen = 0
    for item in terms(node, draft):
        cut = next((index for index, term in enumerate(item) if fold(term.text) == "except"), len(item))
        wanted, unwanted = read(item[:cut], draft), read(item[cut + 1 :], draft)
        if cut == 0 and item:  # an item that starts with `except` cuts from the items before it
            wanted, chosen = chosen, 0
        if unwanted and wanted and not unwanted & wanted:
            draft.report.add("Nothing after `except` is in the set before it.", item[cut + 1].place)
        chosen |= wanted & ~unwanted
    return chosen


@dataclass(frozen=True)
class PathStep:
    """One step of a path, such as A1-B2. It may single out one of several links between its two points."""

    pair: Pair
    word: Word
    segments: tuple[Segment, ...]
    """Where its link may lie, from the point with the lower number. Naming a square of a large point narrows this."""
    lane: int | None
    """The number after a slash, as in A1-B2/2."""

    @property
    def lower_first(self) -> Pair:
        return min(self.pair), max(self.pair)

    def new_join(self) -> DraftLink:
        """The shortest link that the step can stand for."""
        return DraftLink(self.lower_first, min(self.segments, key=lambda ends: dist(*ends)))

    def matches(self, joins: list[DraftLink]) -> list[int]:
        """The positions, among the links between its two points, of those that have its squares and its number."""
        return [n for n, join in enumerate(joins) if join.segment in self.segments and self.lane in (None, n + 1)]

    def chosen(self, joins: list[DraftLink]) -> list[int]:
        """The same, but a square at which none of the links ends stands for its whole point."""
        return self.matches(joins) or [n for n in range(len(joins)) if self.lane in (None, n + 1)]


def steps(node: Node | None, draft: BoardDraft) -> list[PathStep]:
    """Each step of all the paths in a text or a list of texts."""
    return [step for item in terms(node, draft) for path in item for step in steps_of(path, draft)]


def steps_of(path: Word, draft: BoardDraft) -> list[PathStep]:
    """Each step of a path such as A1-B2-C3. A number after the path, as in A1-B2/2, holds for every step."""
    lane = _LANE.search(path.text)
    parts = path._replace(text=_LANE.sub("", path.text)).find(_PART)
    if len(parts) < 2 or ":" in path.text:
        draft.report.add(f"'{path.text}' is not a link.", path.place, "Join two points with a hyphen, as in A1-B2.")
        return []
    found = []
    for (one, start), (other, end) in pairwise((part, draft.point(part)) for part in parts):
        text = one.scalar.text[one.offset : other.offset + len(other.text)]
        word = one._replace(text=text + lane[0] if lane else text)
        if start is not None and start == end:
            draft.report.add(f"{text} joins a point to itself.", word.place)
        elif start is not None and end is not None:
            low, high = (draft.sites[n].spots_named(name) for n, name in sorted([(start, one.text), (end, other.text)]))
            found.append(PathStep((start, end), word, tuple(product(low, high)), int(lane[1]) if lane else None))
    return found


def links_of(step: PathStep, draft: BoardDraft) -> list[int]:
    """The numbers of the links that a step names, in its direction. If there are none, a fault says so."""
    links = draft.links.get(step.pair, [])
    chosen = step.chosen([draft.joins[link // 2] for link in links])
    if not chosen:
        hint = f"{neighbours_hint(step.pair[0], list(draft.links), draft)} New links go under `links: add`."
        draft.report.add(f"The map has no link {step.word.text}.", step.word.place, lanes_hint(len(links)) or hint)
    return [links[position] for position in chosen]


def lanes_hint(count: int) -> str:
    return f"The number of links between these points is {count}." if count else ""


def neighbours_hint(point: int, pairs: list[Pair], draft: BoardDraft) -> str:
    linked = sum({1 << (a + b - point) for a, b in pairs if point in (a, b)})
    name = draft.sites[point].name
    return f"{name} is linked to {draft.names(linked)}." if linked else f"{name} has no links."


def _is_path(term: Word, draft: BoardDraft) -> bool:
    return any(dash in term.text for dash in "-–—") and draft.find(term.text) is None


def _points(item: list[Word], draft: BoardDraft) -> int:
    points = 0
    for term in item:
        parts = term.find(_PART)
        if _is_path(term, draft):
            hint = "A rectangle is written with a colon, as in A1:C3."
            draft.report.add(f"'{term.text}' is a link, and points are wanted here.", term.place, hint)
        elif ":" not in term.text or draft.find(term.text) is not None:
            number = draft.point(term)
            points |= 0 if number is None else 1 << number
        elif len(parts) != 2:
            draft.report.add(f"'{term.text}' is not a rectangle.", term.place, "Give two opposite corners: A1:C3.")
        else:
            one, other = map(draft.corner, parts)
            points |= draft.within(one, other) if one and other else 0
    return points


def _links(item: list[Word], draft: BoardDraft) -> int:
    return 3 * bitset(link & ~1 for path in item for step in steps_of(path, draft) for link in links_of(step, draft))


def _cells(item: list[Word], draft: BoardDraft) -> int:
    if draft.lattice.has_tracks:
        return _sheet_cells(item, draft)
    cells = bitset(draft.cells_by_name[fold(term.text)] for term in item if fold(term.text) in draft.cells_by_name)
    item = [term for term in item if fold(term.text) not in draft.cells_by_name]
    if not draft.lattice.has_triangles and draft.cells:
        return cells | _polygons(item, draft)
    names = [part for term in item for part in term.find(_PART)]
    for first in range(0, len(names), 3):
        three = names[first : first + 3]
        corners = [number for number in map(draft.point, three) if number is not None]
        cell = draft.cells.get(tuple(sorted(corners)))
        if cell is not None:
            cells |= 1 << cell
        elif len(corners) == len(three):
            text = three[0].scalar.text[three[0].offset : three[-1].offset + len(three[-1].text)]
            draft.report.add(f"'{text}' is not a cell.", three[0]._replace(text=text).place, _cell_hint(corners, draft))
    return cells


def _sheet_cells(item: list[Word], draft: BoardDraft) -> int:
    """The cells of a sheet that these terms name. A cell's name also stands for the point in its middle."""
    points = _points(item, draft)
    return bitset(number for number, area in enumerate(draft.areas) if points >> area.middle & 1)


def _polygons(item: list[Word], draft: BoardDraft) -> int:
    cells = 0
    for term in item:
        corners = {draft.find(part.text) for part in term.find(_PART)}
        cell = None if None in corners else draft.cells.get(tuple(sorted(c for c in corners if c is not None)))
        if cell is None:
            hint = did_you_mean(term.text, [area.name for area in draft.areas[:200]])
            draft.report.add(f"'{term.text}' is not a cell.", term.place, hint or "Join all its corners with hyphens.")
        else:
            cells |= 1 << cell
    return cells


def _cell_hint(corners: list[int], draft: BoardDraft) -> str:
    if not draft.cells:
        return "This map has no cells. Give it some under `cells`."
    near = [cell for cell in draft.cells if len({*cell} & {*corners}) == 2][:2]
    names = [repr(" ".join(draft.sites[corner].name for corner in cell)) for cell in near]
    return f"Did you mean {' or '.join(names)}?" if names else "A cell is the three corners of one small triangle."
