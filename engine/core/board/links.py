"""Which points are linked, which links cross, and which links a printed route takes."""

from collections.abc import Iterable
from itertools import cycle, pairwise
from math import dist

from linework.engine.core.bits import bitset, members
from linework.engine.core.board.draft import BoardDraft, DraftLink, coordinate
from linework.engine.core.board.geometry import Pair, Segment, Spot, close_segments, segments_cross
from linework.engine.core.board.limits import MOST_CLOSE_PAIRS, MOST_LANES, MOST_LINKS, MOST_POINTS
from linework.engine.core.board.model import PrintedRoute
from linework.engine.core.board.selections import PathStep, lanes_hint, links_of, neighbours_hint, steps
from linework.engine.core.board.words import as_word, key_word
from linework.engine.core.source import nodes
from linework.engine.core.source.nodes import Mapping, Node
from linework.engine.errors import Place

Joins = dict[Pair, list[DraftLink]]

LINK_KEYS = ("add", "remove", "only", "longest", "diagonals")
PATH = "path"


def lay_links(draft: BoardDraft, node: Node | None, place: Place, also: Iterable[PathStep] = ()) -> None:
    """Derives the links, or takes them as listed, then applies the changes made by hand. `also` are added if absent."""
    section = _with_keys(node, place, draft)
    joins = Joins() if "only" in section else _derived(draft, section)
    _add(section.entries.get("only"), joins, draft)
    _remove(section.entries.get("remove"), joins, draft)
    _add(section.entries.get("add"), joins, draft)
    for step in also:
        joins.setdefault(step.lower_first, [step.new_join()])
    if 2 * (count := sum(map(len, joins.values()))) > MOST_LINKS:
        raise draft.report.fatal(f"The map has {count:,} links, and the limit is {MOST_LINKS // 2:,}.", place)
    for pair in sorted(joins):
        for join in sorted(joins[pair], key=lambda join: dist(*join.segment)):
            draft.add_join(join)


def _with_keys(node: Node | None, place: Place, draft: BoardDraft) -> Mapping:
    """Links that stand directly under `links` are short for `only`."""
    if not isinstance(node, Mapping):
        return Mapping({"only": node} if node else {}, place)
    keys = {key: value for key, value in node.entries.items() if key in LINK_KEYS}
    listed = {key: value for key, value in node.entries.items() if key not in LINK_KEYS}
    if listed and (other := next((key for key in ("only", "longest", "diagonals") if key in keys), None)):
        hint = "Put the links under `add` to keep the derived ones, or under `only` to have no others."
        draft.report.add(f"Links cannot be listed beside `{other}`.", node.key_place(next(iter(listed))), hint)
    return Mapping(keys | ({"only": Mapping(listed, node.place, node.key_places)} if listed else {}), node.place)


def _remove(node: Node | None, joins: Joins, draft: BoardDraft) -> None:
    """Removes the links that are listed. A number such as /2 counts the links as they were before any was removed."""
    before = dict(joins)
    for step in steps(node, draft):
        lanes, left = before.get(step.lower_first, []), joins.pop(step.lower_first, [])
        kept = [join for join in left if all(join is not lanes[position] for position in step.chosen(lanes))]
        if kept:
            joins[step.lower_first] = kept
        if len(kept) == len(left):
            hint = lanes_hint(len(left)) or neighbours_hint(min(step.pair), list(joins), draft)
            draft.report.add(f"There is no link {step.word.text} to remove.", step.word.place, hint)


def _add(node: Node | None, joins: Joins, draft: BoardDraft) -> None:
    """Adds the links that are listed. One that is there already stays where it lies, and takes the data given."""
    entries: list[tuple[Node | None, Node | None]] = [(node, None)]
    if isinstance(node, Mapping):
        entries = [(key_word(node, paths).scalar, value) for paths, value in node.entries.items()]
    listed: set[tuple[Pair, int]] = set()
    for paths, value in entries:
        data = _lanes(value, draft)
        for step in steps(paths, draft):
            lanes, word = joins.setdefault(step.lower_first, []), step.word
            wanted = len(data) if step.lane is None else int(step.lane == len(lanes) + 1)
            lanes += [step.new_join() for _ in range(wanted - len(step.matches(lanes)))]
            named = step.matches(lanes)
            if not named or len(data) not in (1, len(named)):
                draft.report.add(
                    f"{word.text} does not fit the links that are there.", word.place, lanes_hint(len(lanes))
                )
            if any((step.lower_first, position) in listed for position in named):
                hint = f"For two side by side, write `{word.text}: [{{}}, {{}}]`, with any data in the brackets."
                draft.report.warn(f"The link {word.text} is listed twice, and is still one link.", word.place, hint)
            for position, fields in zip(named, cycle(data)):
                lanes[position].fields = fields or lanes[position].fields
                listed.add((step.lower_first, position))


def _lanes(value: Node | None, draft: BoardDraft) -> list[Mapping | None]:
    """The data of each link that an entry stands for."""
    lanes = value.items if isinstance(value, nodes.Sequence) else (value,)
    if value and not 1 <= len(lanes) <= MOST_LANES:
        raise draft.report.fatal(f"From 1 to {MOST_LANES} links may join the same two points.", value.place)
    return [lane if isinstance(lane, Mapping) else None for lane in lanes]


def _derived(draft: BoardDraft, section: Mapping) -> Joins:
    """The links that the lattice gives. Each square of a large point has those that a point in its place would have."""
    owned = [(spot, number) for number, site in enumerate(draft.sites) for spot in site.covers or (site.spot,)]
    spots, owners = [spot for spot, _ in owned], [owner for _, owner in owned]
    joins = Joins()
    for one, other in sorted(_derived_pairs(spots, draft, section)):
        if owners[one] != owners[other]:
            pair = owners[one], owners[other]
            joins.setdefault(pair, []).append(DraftLink(pair, (spots[one], spots[other])))
    for lanes in joins.values():
        lanes.sort(key=lambda join: dist(*join.segment))
    return joins


def _derived_pairs(spots: list[Spot], draft: BoardDraft, section: Mapping) -> set[Pair]:
    lattice, diagonals, longest = draft.lattice, section.scalar("diagonals"), section.scalar("longest")
    spans = {
        (a, b): (abs(spots[a][0] - spots[b][0]), abs(spots[a][1] - spots[b][1])) for a, b in lattice.neighbours(spots)
    }
    if diagonals and diagonals.value is False:
        if lattice.is_square:
            spans = {pair: span for pair, span in spans.items() if 0 in span}
        else:
            draft.report.add("Only a square lattice has diagonals to leave out.", diagonals.place)
    limit = coordinate(as_word(longest), draft.report) if longest else None
    return {pair for pair, span in spans.items() if limit is None or lattice.is_within(*span, limit)}


def segments_of(draft: BoardDraft) -> list[Segment]:
    """One segment for each link and its reverse."""
    return [join.segment for join in draft.joins]


def find_crossings(draft: BoardDraft, place: Place) -> tuple[int, ...]:
    """For each directed link, the links that cross or overlap it. Parallel links lie side by side."""
    segments = segments_of(draft)
    close = close_segments(segments, segments)
    if sum(bits.bit_count() - 1 for bits in close) > 2 * MOST_CLOSE_PAIRS:
        message = f"The links are too tangled: more than {MOST_CLOSE_PAIRS:,} pairs of them may cross."
        raise draft.report.fatal(message, place, "Use fewer long links; `links: {longest: 5}` drops derived ones.")
    crossed: list[list[int]] = [[] for _ in segments]
    for one, segment in enumerate(segments):
        for other in members(close[one] & ((1 << one) - 1)):
            if segment != segments[other] and segments_cross(segment, segments[other]):
                crossed[one].append(2 * other)
                crossed[other].append(2 * one)
    both_ways = [3 * bitset(others) for others in crossed]
    return tuple(bits for bits in both_ways for _ in range(2))


def read_routes(section: Mapping, draft: BoardDraft) -> dict[str, list[PathStep]]:
    """A route is a path, or has one under `path` beside its data. A long one may be written in several parts."""
    report, routes = draft.report, {}
    report.limit_sets(len(section.entries), "routes", section.place)
    for name, node in section.entries.items():
        report.check_identifier(key_word(section, name), "a route")
        faults = len(report.faults)
        path = steps(node.entries.get(PATH) if isinstance(node, Mapping) else node, draft)
        for last, step in pairwise(path):
            if last.pair[1] != step.pair[0] and len(report.faults) == faults:
                hint = f"Go on from {draft.sites[last.pair[1]].name}."
                report.add(f"The route '{name}' has a gap before {step.word.text}.", step.word.place, hint)
        report.limit_sets(len(path) + 1, "points on this route", node.place, MOST_POINTS)
        if len(report.faults) == faults and not path:
            report.add(f"The route '{name}' has no path.", section.key_place(name), "Write its points: A1-B2-C2.")
        if len(report.faults) == faults:
            routes[name] = path
    return routes


def finished_route(name: str, path: list[PathStep], draft: BoardDraft) -> PrintedRoute:
    """The route along a path, once the links are laid.

    Where a step names several parallel links, it takes the first.
    """
    stops = path[0].pair[0], *(step.pair[1] for step in path)
    return PrintedRoute(name, stops, tuple(link for step in path for link in links_of(step, draft)[:1]))
