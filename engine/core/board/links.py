"""Which points are linked, and which links cross."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from linework.engine.core.bits import bitset, members
from linework.engine.core.board.draft import Draft, Pair, coordinate
from linework.engine.core.board.geometry import Segment, Spot, close_segments, segments_cross
from linework.engine.core.board.limits import MOST_CLOSE_PAIRS, MOST_LINKS
from linework.engine.core.board.selections import neighbours_hint, steps, terms
from linework.engine.core.board.words import Word, whole
from linework.engine.core.errors import Place
from linework.engine.core.source.nodes import Mapping, Node

_SECTOR_SLOPE = (985, 408)  # close to tan 67.5°: the edge between a straight direction and a diagonal one


def lay_links(draft: Draft, node: Node | None, place: Place) -> None:
    """Derives the links, or takes them as listed, then applies the changes made by hand."""
    section = node if isinstance(node, Mapping) else Mapping({"only": node} if node else {}, place)
    pairs = {pair for pair, _ in _listed(section, "only", draft)} if "only" in section else _derived(draft, section)
    for pair, step in _listed(section, "remove", draft):
        if pair not in pairs:
            hint = neighbours_hint(pair[0], list(pairs), draft)
            draft.report.add(f"There is no link {step.text} to remove.", step.place, hint)
        pairs.discard(pair)
    pairs |= {pair for pair, _ in _listed(section, "add", draft)}
    if 2 * len(pairs) > MOST_LINKS:
        raise draft.report.fatal(f"The map has {len(pairs):,} links, and the limit is {MOST_LINKS // 2:,}.", place)
    for start, end in sorted(pairs):
        draft.links[start, end] = len(draft.links)
        draft.links[end, start] = len(draft.links)


def _listed(section: Mapping, key: str, draft: Draft) -> list[tuple[Pair, Word]]:
    paths = [path for item in terms(section.entries.get(key), draft) for path in item]
    return [((min(pair), max(pair)), step) for path in paths for pair, step in steps(path, draft)]


def _derived(draft: Draft, section: Mapping) -> set[Pair]:
    spots = [site.spot for site in draft.sites]
    diagonals = section.scalar("diagonals")
    straight_only = diagonals is not None and diagonals.value is False
    if draft.lattice == "triangular":
        pairs = {pair for corners in draft.cells for pair in combinations(corners, 2)}
    elif draft.lattice == "square":
        pairs = lattice_links(spots, diagonals=not straight_only)
    else:
        pairs = free_links(spots)
    if diagonals and straight_only and draft.lattice != "square":
        draft.report.add("Only a square lattice has diagonals to leave out.", diagonals.place)
    longest = section.scalar("longest")
    if longest and (limit := coordinate(whole(longest), draft.report)) is not None:
        # On a lattice a diagonal step counts as one, as a player would count it.
        lengths = {(a, b): (abs(spots[a][0] - spots[b][0]), abs(spots[a][1] - spots[b][1])) for a, b in pairs}
        if draft.lattice == "free":
            return {pair for pair, (dx, dy) in lengths.items() if dx * dx + dy * dy <= limit * limit}
        return {pair for pair, length in lengths.items() if max(length) <= limit}
    return pairs


def lattice_links(spots: Sequence[Spot], diagonals: bool = True) -> set[Pair]:
    """From each spot to the next along its row, its column and its diagonals."""
    pairs = set()
    in_order = sorted(range(len(spots)), key=spots.__getitem__)
    for across, down in ((0, 1), (1, 0), (1, 1), (1, -1))[: 4 if diagonals else 2]:
        lines: dict[int, list[int]] = {}
        for number in in_order:
            lines.setdefault(spots[number][0] * across + spots[number][1] * down, []).append(number)
        pairs |= {(min(pair), max(pair)) for line in lines.values() for pair in pairwise(line)}
    return pairs


def free_links(spots: Sequence[Spot]) -> set[Pair]:
    """Joins two spots if each is the other's nearest in that eighth of the compass.

    That keeps every link of the shortest tree through the spots, so all are within reach of one another.
    """
    steep, flat = _SECTOR_SLOPE
    order = sorted(range(len(spots)), key=spots.__getitem__)
    # Floats are several times faster than the exact numbers, and only the choice of links rests on them.
    placed = [(float(spots[number][0]), float(spots[number][1]), number) for number in order]
    distances = [[float("inf")] * 8 for _ in spots]
    nearest = [[-1] * 8 for _ in spots]
    for position, (x, y, one) in enumerate(placed):
        mine = distances[one]
        for other_x, other_y, other in placed[position + 1 :]:
            dx, dy = other_x - x, other_y - y
            rise = abs(dy)
            if rise * steep <= dx * flat:
                sector = 0
            elif rise * flat >= dx * steep:
                sector = 2 if dy > 0 else 6
            else:
                sector = 1 if dy > 0 else 7
            distance = dx * dx + dy * dy
            if distance < mine[sector]:
                mine[sector], nearest[one][sector] = distance, other
            if distance < distances[other][sector ^ 4]:
                distances[other][sector ^ 4], nearest[other][sector ^ 4] = distance, one
    return {
        (one, other)
        for one, others in enumerate(nearest)
        for sector, other in enumerate(others)
        if other > one and nearest[other][sector ^ 4] == one
    }


def segments_of(draft: Draft) -> list[Segment]:
    """One segment for each link and its reverse."""
    return [(draft.sites[start].spot, draft.sites[end].spot) for start, end in draft.links if start < end]


def find_crossings(draft: Draft, place: Place) -> tuple[int, ...]:
    """For each directed link, the links that cross or overlap it."""
    segments = segments_of(draft)
    close = close_segments(segments, segments)
    if sum(bits.bit_count() - 1 for bits in close) > 2 * MOST_CLOSE_PAIRS:
        message = f"The links are too tangled: more than {MOST_CLOSE_PAIRS:,} pairs of them may cross."
        raise draft.report.fatal(message, place, "Use fewer long links; `links: {longest: 5}` drops derived ones.")
    crossed: list[list[int]] = [[] for _ in segments]
    for one, segment in enumerate(segments):
        for other in members(close[one] & ((1 << one) - 1)):
            if segments_cross(segment, segments[other]):
                crossed[one].append(2 * other)
                crossed[other].append(2 * one)
    both_ways = [3 * bitset(others) for others in crossed]
    return tuple(bits for bits in both_ways for _ in range(2))
