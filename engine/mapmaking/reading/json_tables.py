"""Tables in JSON: a list of objects, wrapped or not, objects by name, rows, columns, lines, or map data."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from linework.engine.errors import Place, Source, fail
from linework.engine.files.limits import NESTING
from linework.engine.files.text import characters, cleaned, printable
from linework.engine.mapmaking.reading import openstreetmap
from linework.engine.mapmaking.reading.features import GEOMETRIES, Feature, contents_of, with_written_geometry
from linework.engine.mapmaking.reading.file_contents import MOST_COLUMNS, Contents, Fields, Several, table_of
from linework.engine.mapmaking.reading.files import CODE_FENCE, File
from linework.engine.mapmaking.reading.known_words import plain_word
from linework.engine.mapmaking.reading.projections import StatedProjection, projection_of
from linework.engine.mapmaking.reading.topojson import topology_features

_DEEPEST_LIST = 6
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|\[[^\[\]{}"\n]*+\]|[{}\[\]\n]')
_NUMBER = re.compile(r"-?[\d.]+(?:[eE][-+]?\d+)?")
_CREDITS = ("copyright", "attribution", "license", "licence")
_SPACE = re.compile(r"\s*")


class _Object(dict[str, Any]):
    __slots__ = ("place",)
    place: Place


def read_nested(file: File, is_header: Callable[[str], bool], notes: list[str]) -> Contents:
    """The features of map data, SPARQL's results, or else the part that is most like a table of stations."""
    source = _source(file)
    start, value = Place(source, 1, 1), _parse(source)
    top = value if isinstance(value, dict) else {}
    about = _flat(
        {key: part for key, part in top.items() if key not in ("geometry", "objects") and not isinstance(part, list)}
    )
    credit = next((text for key, text in about.items() if key.rpartition(".")[2].lower() in _CREDITS), "")
    if (features := _map_features(value, start, notes)) is not None:
        projection = _stated_projection(top.get("crs"), file.name)
        del value, top  # the features have all that is needed of them
        return contents_of(features, credit, projection)
    records = _sparql_results(top) or _likeliest_collection(value, start, is_header)
    return replace(with_written_geometry(table_of(records)), credit=credit)


def _source(file: File) -> Source:
    data = file.read()
    text = characters(data, file.name, json.detect_encoding(data), "JSON is always in Unicode. Save it as UTF-8.")
    return Source(file.name, CODE_FENCE.sub("", cleaned(text, file.name)))


def _map_features(value: Any, start: Place, notes: list[str]) -> list[Feature] | None:
    """Those of TopoJSON, Overpass or GeoJSON. It is None for any other JSON."""
    if isinstance(value, dict) and value.get("type") == "Topology":
        return list(topology_features(value, _feature_fields, start))
    if openstreetmap.is_raw(value):
        if "error" in (remark := _text(value.get("remark"))):
            raise fail(f"Overpass did not finish: {remark[:200]}", start, "Run the query again, on a smaller area.")
        return openstreetmap.stops_and_shapes(openstreetmap.raw_elements(value["elements"], _flat, start, notes))
    objects = list(_feature_objects(value))
    features = [
        Feature(each if each.get("type") in GEOMETRIES else each.get("geometry"), _feature_fields(each), each.place)
        for each in objects
    ]
    if features and openstreetmap.is_exported(features):
        return openstreetmap.stops_and_shapes(list(zip(features, map(_memberships, objects), strict=True)))
    return features or None


def _feature_fields(feature: Any) -> Fields:
    return _flat({key: feature[key] for key in ("layer", "id", "properties") if feature.get(key)})


def _memberships(feature: _Object) -> list[openstreetmap.Membership]:
    match feature:
        case {"properties": {"@relations": list(relations)}}:
            return [
                openstreetmap.Membership(_text(each.get("role")), _flat(each["reltags"]))
                for each in relations
                if isinstance(each, dict) and isinstance(each.get("reltags"), dict)
            ]
    return []


def _stated_projection(crs: Any, file: str) -> StatedProjection | None:
    """GeoJSON from before 2016 may name its projection, give its code, or link to it. No link is followed."""
    match crs:
        case str(name) | {"properties": {"name": str(name)} | {"code": str(name)} | {"href": str(name)}}:
            return projection_of(name, file)
    return None


def _sparql_results(top: dict[str, Any]) -> list[tuple[Fields, Place]]:
    match top:
        case {"head": {"vars": list(names)}, "results": {"bindings": list(rows)}}:
            order = dict.fromkeys(map(_text, names[:MOST_COLUMNS]), "")
            records = [
                (
                    {_text(name): _text(each.get("value")) for name, each in row.items() if isinstance(each, dict)},
                    row.place,
                )
                for row in rows
                if isinstance(row, _Object)
            ]
            return [(order | fields, place) for fields, place in records[:1]] + records[1:]
    return []


def _likeliest_collection(value: Any, start: Place, is_header: Callable[[str], bool]) -> list[tuple[Fields, Place]]:
    """The one with the most known headers, and then the most rows."""
    best: tuple[int, int] = (-1, 0)
    records: list[tuple[Fields, Place]] = []
    for found in _collections(value, start):
        keys = list(dict.fromkeys(key for row, _ in found for key in row))
        merit = min(3, sum(map(is_header, keys[:MOST_COLUMNS]))), len(found)
        if merit > best:
            best, records = merit, found
    if not records:
        hint = 'It should hold something like [{"name": "Abbey", "x": 1, "y": 2}, ...].'
        raise fail(f"{start.source.name} holds no list of points.", start, hint)
    return records


def _feature_objects(value: Any, depth: int = 0) -> Iterator[_Object]:
    kind = value.get("type") if isinstance(value, _Object) else None
    shape = value.get("geometry") if isinstance(value, _Object) else None
    is_like_one = isinstance(shape, dict) and shape.keys() & {"coordinates", "geometries"} and "properties" in value
    if kind == "Feature" or is_like_one or (kind in GEOMETRIES and not depth):
        yield value
    elif depth < _DEEPEST_LIST and isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _feature_objects(part, depth + 1)


def _parse(source: Source) -> Any:
    """The file's value, or a list of them if there are several. Numbers stay as they were written."""
    places = iter(_object_places(source))

    def as_object(pairs: list[tuple[str, Any]]) -> _Object:
        made = _Object(pairs)
        made.place = next(places)
        if len(made) < len(pairs):
            seen: set[str] = set()
            for key, _ in pairs:
                if key in seen:
                    raise fail(f"The key '{_text(key)}' is written twice in this object.", made.place, "Keep one.")
                seen.add(key)
        return made

    decoder = json.JSONDecoder(object_pairs_hook=as_object, parse_float=str, parse_int=str, parse_constant=str)
    values, position = [], 0
    try:
        while (space := _SPACE.match(source.text, position)) and space.end() < len(source.text):
            value, position = decoder.raw_decode(source.text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        hint = "Look here for a missing or extra comma, quote or bracket. JSON has no comments."
        raise fail(f"This is not valid JSON: {error.msg}.", Place(source, error.lineno, error.colno), hint) from None
    return values[0] if len(values) == 1 else values


def _object_places(source: Source) -> list[Place]:
    """Where each object opens, in the order in which they close. Also limits their depth."""
    places, opened = [], []
    line, line_start = 1, 0
    for token in _TOKEN.finditer(source.text):
        if token[0] == "\n":
            line, line_start = line + 1, token.end()
        elif token[0] in ("{", "["):
            opened.append(Place(source, line, token.start() - line_start + 1))
        elif token[0] in ("]", "}") and opened:
            place = opened.pop()
            places += [place] if token[0] == "}" else []
        if len(opened) > NESTING:
            raise fail(f"JSON may be at most {NESTING} levels deep.", opened[-1])
    return places


def _collections(value: Any, place: Place, depth: int = 0) -> Iterator[list[tuple[Fields, Place]]]:
    """Every way to read a part of the value as rows."""
    place = getattr(value, "place", place)
    items = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    objects = [item for item in items if isinstance(item, _Object)]
    lists = [item for item in items if isinstance(item, list)]
    if isinstance(value, list) and objects:
        yield [(row, item.place) for item in objects if any((row := _flat(item)).values())]
        for key in list(objects[0])[:MOST_COLUMNS]:  # groups, each with a list of its own
            yield from _grouped([(_text(item.get("name")), item.get(key)) for item in objects], key)
    elif isinstance(value, dict) and len(objects) == len(items) > 1:
        rows = [(key, _flat(item), item.place) for key, item in value.items()]
        title = "key" if any("name" in row for _, row, _ in rows) else "name"
        yield [({title: _text(key)} | row, at) for key, row, at in rows]
    elif len(lists) == len(items) > 1 and all(isinstance(cell, str | bool | None) for row in lists for cell in row):
        yield [(row, place) for row in _plain_rows(value)]
    elif isinstance(value, dict) and len(lists) == len(items) > 1:
        yield from _grouped([(_text(key), item) for key, item in value.items()], "")
    for item in (*objects, *lists) if depth < _DEEPEST_LIST else ():
        yield from _collections(item, place, depth + 1)


def _grouped(groups: list[tuple[str, Any]], key: str) -> Iterator[list[tuple[Fields, Place]]]:
    """Lists of like objects as one table, with a column for the name of each one's group."""
    if all(isinstance(items, list) and items and all(isinstance(i, _Object) for i in items) for _, items in groups):
        shared = set.intersection(*(set(items[0]) for _, items in groups))
        if len(groups) > 1 and (key or len(shared) > 1):
            yield [({"group": name} | _flat(item), item.place) for name, items in groups for item in items]


def _plain_rows(value: Any) -> list[Fields]:
    """Lists of plain values: columns by name, positions by name, or rows below their headers."""
    if isinstance(value, dict):
        if all(len(cells) == 2 and all(map(_is_number, cells)) for cells in value.values()):
            return [{"name": _text(name), "x": x, "y": y} for name, (x, y) in value.items()]
        value = [list(value), *zip(*value.values(), strict=False)]
    numbered = [f"column {number + 1}" for number in range(len(value[0]))]
    headers, body = (numbered, value) if any(map(_is_number, value[0])) else (value[0], value[1:])
    return [{_text(header): _text(cell) for header, cell in zip(headers, row, strict=False)} for row in body]


def _is_number(value: Any) -> bool:
    return isinstance(value, str) and bool(_NUMBER.fullmatch(value))


def _is_point(value: Any) -> bool:
    return isinstance(value, dict) and value.get("type") == "Point" and isinstance(value.get("coordinates"), list)


def _flat(record: dict[str, Any], path: str = "") -> Fields:
    """Nested objects become columns such as `position.x`, and a pair of numbers stays a pair."""
    row: Fields = {}
    for raw_key, value in record.items():
        key = _text(raw_key)
        if _is_point(value):
            row |= dict(zip(("longitude", "latitude"), map(_text, value["coordinates"]), strict=False))
        elif isinstance(value, dict):
            row |= _flat(value, path if key == "properties" else f"{path}{key}.")
        elif isinstance(value, list) and len(value) in (2, 3) and all(map(_is_number, value)):
            if plain_word(key) in ("xy", "at", "pos", "position"):
                row |= {f"{path}{key}.x": value[0], f"{path}{key}.y": value[1]}
            else:
                row[path + key] = Several(value, f"[{value[0]}, {value[1]}]")
        else:
            row[path + key] = _text(value)
    return row


def _text(value: Any) -> str:
    if isinstance(value, list):
        return Several(map(_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    return printable(" ".join(value.split())) if isinstance(value, str) else ""
