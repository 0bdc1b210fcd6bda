"""Borders, given as lines and areas or by each point's bank, and the links that cross them."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from linework.engine.core.bits import bitset, members
from linework.engine.core.board.draft import BoardDraft, coordinate
from linework.engine.core.board.geometry import Spot, close_segments, overshoot, passes_under
from linework.engine.core.board.limits import MOST_BORDER_CORNERS, MOST_BORDERS, MOST_CLOSE_PAIRS
from linework.engine.core.board.links import segments_of
from linework.engine.core.board.regions import BY_POINT, is_by_point, read_family
from linework.engine.core.board.words import Word, as_word, scalars
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence

_NUMBER = re.compile(r"[^\s,;()\[\]]+")


class DrawnBorder(NamedTuple):
    """The corners of a border's parts. Each area ends at its first corner."""

    line: list[Spot]
    branches: list[list[Spot]]
    areas: list[list[Spot]]


def lay_borders(section: Mapping, draft: BoardDraft) -> dict[str, DrawnBorder]:
    """Marks the links that cross each border, and returns those that are given by their corners."""
    drawn = {}
    for name, node in section.entries.items():
        if isinstance(node, Mapping) and any(key in node for key in DrawnBorder._fields) == ("banks" in node):
            hint = f"Give it `line` or `banks`, or write `{BY_POINT}`."
            draft.report.add(f"The border '{name}' must be described in one way.", section.key_place(name), hint)
            continue
        banks = node.entries.get("banks") if isinstance(node, Mapping) else node if is_by_point(node) else None
        if banks:
            links = _between_banks(name, banks, draft)
        else:
            drawn[name], links = _drawn(node.entries if isinstance(node, Mapping) else {"line": node}, draft)
        draft.mark(name, "links", links, section.key_place(name))
    return drawn


def _drawn(parts: dict[str, Node], draft: BoardDraft) -> tuple[DrawnBorder, int]:
    """A border's parts, and the links that cross any of them."""
    shapes: dict[str, list[list[Spot]]] = {key: [] for key in DrawnBorder._fields}
    links = total = 0
    for key, node in ((key, parts[key]) for key in shapes if key in parts):
        for item in node.items if key != "line" and isinstance(node, Sequence) else (node,):
            corners = _corners(item, draft)
            if (total := total + len(corners)) > MOST_BORDER_CORNERS:
                raise draft.report.fatal(f"A border may have at most {MOST_BORDER_CORNERS:,} corners.", item.place)
            if key == "areas" and len(set(corners)) == 2:
                draft.report.add("An area needs at least three corners.", item.place, "Write [[0, 2], [3, 2], [3, 4]].")
            elif corners:
                corners += corners[:1] if key == "areas" and corners[0] != corners[-1] else []
                shapes[key].append(corners)
                links |= _under(corners, item, draft)
    return DrawnBorder(next(iter(shapes["line"]), []), shapes["branches"], shapes["areas"]), links


def _between_banks(name: str, node: Node, draft: BoardDraft) -> int:
    """The links that join two different banks. If only one bank is named, all the other points are on the other."""
    faults = len(draft.report.faults)
    banks = read_family(name, node, draft)
    draft.banks[name] = tuple(banks.values())
    bank_of = {point: bank for bank, points in banks.items() for point in members(points)}
    missing = bitset(point for point in range(len(draft.sites)) if point not in bank_of)
    if missing and len(banks) > 1 and len(draft.report.faults) == faults:
        fields = draft.sites[members(missing)[0]].fields
        place = fields.place if fields and is_by_point(node) else node.place
        hint = f"Put each point on one of: {', '.join(list(banks)[:8])}."
        draft.report.add(f"No bank of '{name}' holds {draft.names(missing)}.", place, hint)
    apart = (links for (start, end), links in draft.links.items() if bank_of.get(start) != bank_of.get(end))
    return bitset(link for links in apart for link in links)


def _corners(node: Node, draft: BoardDraft) -> list[Spot]:
    report = draft.report
    items = node.items if isinstance(node, Sequence) else (node,)
    numbers: list[Word] = []
    for item in items:
        report.spend(sum(len(_NUMBER.findall(scalar.text)) for scalar in scalars(item)), item.place)
        found = [word for scalar in scalars(item) for word in as_word(scalar).find(_NUMBER)]
        if not isinstance(item, Scalar) and len(found) != 2:
            report.add("A corner of a border is two numbers, x and y.", item.place, "Write it as [2.5, 4].")
            return []
        numbers += found
        if len(numbers) > 2 * MOST_BORDER_CORNERS:
            raise report.fatal(f"A border may have at most {MOST_BORDER_CORNERS:,} corners.", node.place)
    if numbers and numbers[0].text[0].isalpha():
        hint = f"List its corners as [x, y] pairs, with A1 at [0, 0]; or give `banks`; or write `{BY_POINT}`."
        report.add(f"'{numbers[0].text}' is not a coordinate of the border.", numbers[0].place, hint)
        return []
    values = [value for word in numbers if (value := coordinate(word, report)) is not None]
    if len(values) < len(numbers):
        return []
    if len(values) % 2:
        report.add("This corner has an x and no y.", numbers[-1].place, "Write decimals with a dot, as in 3.5.")
        return []
    corners = [corner for corner, _ in groupby(zip(values[::2], values[1::2], strict=True))]
    if len(corners) < 2:
        report.add("A border needs at least two different corners.", node.place, "Write [[0, 2.5], [9, 2.5]].")
        return []
    return corners


def _under(corners: list[Spot], node: Node, draft: BoardDraft) -> int:
    corners = overshoot(corners)
    segments = segments_of(draft)
    close = close_segments(segments, list(pairwise(corners)))
    if sum(bits.bit_count() for bits in close) > MOST_CLOSE_PAIRS // MOST_BORDERS:
        raise draft.report.fatal("The border winds across the links too often.", node.place, "Use fewer corners.")
    return 3 * bitset(
        2 * number
        for number, segment in enumerate(segments)
        if close[number] and passes_under(segment, corners, members(close[number]))
    )
