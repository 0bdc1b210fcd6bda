"""OpenStreetMap's data, as Overpass sends it or as overpass-turbo exports it: stops with their lines, and shapes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import cos, radians
from typing import Any, NamedTuple

from linework.engine.core.board.words import listing
from linework.engine.core.translation import counted
from linework.engine.errors import Place, fail
from linework.engine.files.text import printable
from linework.engine.mapmaking.reading.features import Feature, geometries_of
from linework.engine.mapmaking.reading.file_contents import CornerCount, Fields, Several, items
from linework.engine.mapmaking.reading.known_words import bundled_words

_KINDS = ("node", "way", "relation")
_NOT_DRAWN = ("area", "count")  # what Overpass adds of its own
_ID = re.compile(r"(?:node|way|relation)/\d+")
_AREAS = ("multipolygon", "boundary")
_SHAPES = (*_AREAS, "waterway")  # the types of relation that are drawn
_OF_A_SHAPE = ("boundary", "place", "waterway", "natural")  # a point with such a tag only says where to write a name
_WALK = 0.003  # in degrees of latitude, about 330 m: from where a train stops to its station


class Membership(NamedTuple):
    """A feature's `role` in a relation, and that relation's tags."""

    role: str
    tags: Fields


Element = tuple[Feature, list[Membership]]


def is_raw(value: Any) -> bool:
    elements = value.get("elements") if isinstance(value, dict) else None
    if not isinstance(elements, list):
        return False
    return "osm3s" in value or any(isinstance(each, dict) and each.get("type") in _KINDS for each in elements[:1])


def is_exported(features: Sequence[Feature]) -> bool:
    return all(_ID.fullmatch(_id(feature)) for feature in features)


def raw_elements(
    listed: list[Any], fields_of: Callable[[Any], Fields], place: Place, notes: list[str]
) -> list[Element]:
    """Ways and relations may carry their corners (`out geom`), or refer to other elements for them (`>; out skel`)."""
    count = CornerCount(place)
    known: dict[tuple[str, str], Any] = {}
    memberships: dict[tuple[str, str], list[Membership]] = defaultdict(list)
    unknown: dict[Place, Any] = {}

    def of_known_types(parts: list[Any]) -> list[Any]:
        unknown.update((part.place, part["type"]) for part in parts if part["type"] not in (*_KINDS, *_NOT_DRAWN))
        return [part for part in parts if part["type"] in _KINDS]

    try:
        for each in of_known_types(listed):
            key = each["type"], each["id"]
            known[key] = known.get(key, {}) | each | {"place": each.place}
        for relation in list(known.values()):
            tags = fields_of(relation.get("tags", {}))
            for member in of_known_types(relation.get("members", [])):
                key = member["type"], member["ref"]
                known[key] = {"place": relation["place"]} | member | known.get(key, {})
                memberships[key].append(Membership(member.get("role", ""), tags))
        elements = []
        for key, each in known.items():
            place, fields = each["place"], fields_of({"@id": "/".join(key)}) | fields_of(each.get("tags", {}))
            geometry = _geometry(each, fields, known, count) if len(fields) > 1 or key[0] == "node" else None
            elements.append((Feature(geometry, fields, place), memberships[key]))
            if not geometry and fields.keys() & _OF_A_SHAPE and fields.get("type") not in (None, *_SHAPES):
                unknown[place] = fields["type"]
    except (ValueError, TypeError, LookupError, AttributeError):
        raise fail("This part of the Overpass data cannot be read.", place, "Run the query again.") from None
    if unknown:
        some = listing((f"'{printable(str(kind)[:40])}' at {at}" for at, kind in unknown.items()), 3)
        notes.append(f"Left out {counted(len(unknown), 'element')} of a type that Linework does not know: {some}.")
    return elements


def _geometry(element: Any, tags: Fields, known: dict[tuple[str, str], Any], count: CornerCount) -> Any:
    import shapely

    def corners(way: Any) -> list[tuple[float, float]]:
        nodes = way.get("geometry") or [known.get(("node", node)) for node in way.get("nodes", [])]
        count.add(len(nodes))
        found = [(float(node["lon"]), float(node["lat"])) for node in nodes if node and "lon" in node]
        if not all(abs(x) <= 180 and abs(y) <= 90 for x, y in found):
            raise ValueError
        return found

    if "lon" in (middle := element.get("center", element)):
        return {"type": "Point", "coordinates": [middle["lon"], middle["lat"]]}
    if len(line := corners(element)) > 1:
        flows = tags.get("waterway", "riverbank") not in ("riverbank", "dock")
        if len(line) > 3 and line[0] == line[-1] and not flows:
            return {"type": "Polygon", "coordinates": [line]}
        return {"type": "LineString", "coordinates": line}
    if tags.get("type") not in _SHAPES:
        return None
    ways = dict.fromkeys(member["ref"] for member in element.get("members", []) if member["type"] == "way")
    lines = shapely.MultiLineString([line for way in ways if len(line := corners(known["way", way])) > 1])
    try:
        whole = shapely.build_area(shapely.node(lines)) if tags["type"] in _AREAS else lines
    except shapely.errors.ShapelyError as error:
        raise ValueError from error
    return None if whole.is_empty else whole.__geo_interface__


def stops_and_shapes(elements: Sequence[Element]) -> list[Feature]:
    """Leaves out what is only a part of something else, and gives each stop the fields `line` and `mode`.

    They come in the order of their ids, so that raw and exported data give the same map.
    """
    drawn = sorted((feature for feature, _ in elements if feature.geometry), key=_number)
    tagged = [each for each in drawn if "route" not in each.fields and any(map(_is_tag, each.fields))]
    stops = [each for each in tagged if _is(each.fields, "stops")] or [e for e in tagged if _is(e.fields, "parts")]
    if not stops:
        return tagged or drawn
    served = _lines_at(stops, list(_calls(elements)))
    return [*(_as_stop(stop, served[number]) for number, stop in enumerate(stops)), *filter(_stands_alone, tagged)]


def _id(feature: Feature) -> str:
    return feature.fields.get("@id") or feature.fields.get("id", "")


def _number(feature: Feature) -> tuple[int, str]:
    return len(_id(feature)), _id(feature)


def _is_tag(key: str) -> bool:
    return key != "id" and not key.startswith("@")


def _tags(fields: Fields) -> set[str]:
    return {f"{key}={text}" for key, text in fields.items()}


def _is(fields: Fields, *kinds: str) -> bool:
    return any(_tags(fields).intersection(bundled_words()["openstreetmap"][kind]) for kind in kinds)


def _stands_alone(feature: Feature) -> bool:
    """Whether it is a shape or a named place of its own, unlike a platform, an entrance or a district's centre."""
    if _is(feature.fields, "stops", "parts"):
        return False
    if not _is_point(feature):
        return True
    return "name" in feature.fields and not any(key in feature.fields for key in (*_OF_A_SHAPE, "railway"))


def _is_point(feature: Feature) -> bool:
    return isinstance(feature.geometry, dict) and feature.geometry.get("type") == "Point"


def _modes(fields: Fields) -> list[str]:
    """A station that does not say what calls there is a railway's."""
    tags = _tags(fields)
    said = [mode for mode, entry in bundled_words()["modes"].items() if tags.intersection(entry["tags"])]
    return said or (["rail"] if fields.get("railway") in ("station", "halt") else [])


def _calls(elements: Sequence[Element]) -> Iterator[tuple[Feature, str, str]]:
    """Where each route stops, with its line and its mode. A line has a route for each direction."""
    for feature, relations in elements:
        for role, tags in relations if _is_point(feature) else ():
            line = tags.get("ref") or tags.get("name", "").partition(":")[0]
            if line and (_is(feature.fields, "stops", "parts") or str(role).startswith(("stop", "platform"))):
                yield from ((feature, line, mode) for mode in _modes({"route": tags.get("route", "")}))


def _lines_at(stops: list[Feature], calls: list[tuple[Feature, str, str]]) -> dict[int, set[tuple[str, str]]]:
    """A route stops at a point on its track, so that call counts for the nearest stop of the route's mode."""
    import shapely

    served: dict[int, set[tuple[str, str]]] = defaultdict(set)
    if not calls:
        return served
    features = [*stops, *(feature for feature, _, _ in calls)]
    points = shapely.centroid([shapely.GeometryCollection(list(geometries_of(each))) for each in features])
    narrowing = cos(radians(shapely.total_bounds(points)[1]))
    points = shapely.transform(points, lambda coordinates: coordinates * (narrowing, 1))
    tree, modes = shapely.STRtree(points[: len(stops)]), [_modes(stop.fields) for stop in stops]
    for at, (_, line, mode) in zip(points[len(stops) :], calls, strict=True):
        near = tree.query(at, "dwithin", _WALK).tolist()
        if ranked := [(mode not in (modes[n] or [mode]), at.distance(points[n]), n) for n in near]:
            served[min(ranked)[2]].add((line, mode))
    return served


def _as_stop(stop: Feature, calls: set[tuple[str, str]]) -> Feature:
    tagged = items(stop.fields.get("line") or stop.fields.get("route_ref", ""))
    said = _modes(stop.fields)
    pairs = sorted(calls) or [(line, said[0] if len(said) == 1 else "") for line in tagged]
    pairs += [("", mode) for mode in said if mode not in dict(pairs).values()]
    added = {"line": Several(line for line, _ in pairs), "mode": Several(mode for _, mode in pairs)}
    fields = {
        key: text for key, text in (stop.fields | added).items() if text and key != "area"
    }  # which is no district
    return stop._replace(fields=fields, is_stop=True)
