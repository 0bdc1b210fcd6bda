"""Routes that are printed on the map, each a path of points in order."""

from itertools import pairwise

from linework.engine.core.board.draft import Draft
from linework.engine.core.board.limits import MOST_POINTS
from linework.engine.core.board.model import Route
from linework.engine.core.board.selections import steps, terms
from linework.engine.core.board.words import key_word
from linework.engine.core.source.nodes import Mapping

PATH = "path"


def read_stops(section: Mapping, draft: Draft) -> dict[str, list[int]]:
    """A route is a path, or has one under `path` beside its data. A long one may be written in several parts."""
    report, routes = draft.report, {}
    report.limit_sets(len(section.entries), "routes", section.place)
    for name, node in section.entries.items():
        report.check_identifier(key_word(section, name), "a route")
        faults, stops = len(report.faults), list[int]()
        written = node.entries.get(PATH) if isinstance(node, Mapping) else node
        for path in (path for item in terms(written, draft) for path in item):
            for (start, end), step in steps(path, draft):
                if stops and stops[-1] != start and len(report.faults) == faults:
                    hint = f"Go on from {draft.sites[stops[-1]].name}."
                    report.add(f"The route '{name}' has a gap before {step.text}.", step.place, hint)
                stops += [end] if stops else [start, end]
        report.limit_sets(len(stops), "points on this route", node.place, MOST_POINTS)
        if len(report.faults) == faults and not stops:
            report.add(f"The route '{name}' has no path.", section.key_place(name), "Write its points: A1-B2-C2.")
        routes[name] = stops if len(report.faults) == faults else []
    return routes


def finished_routes(stops: dict[str, list[int]], draft: Draft) -> tuple[Route, ...]:
    """Of parallel links, a route takes the first."""
    return tuple(
        Route(name, tuple(points), tuple(draft.links[pair][0] for pair in pairwise(points)))
        for name, points in stops.items()
    )
