"""Things with a geometry, from a file of map data or a table's column: points become rows, and the rest shapes."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from math import isfinite
from typing import TYPE_CHECKING, Any, NamedTuple

from linework.engine.errors import Place, fail
from linework.engine.mapmaking.reading.file_contents import (
    Contents,
    DataTable,
    DrawnShape,
    Fields,
    check_size,
    table_of,
)
from linework.engine.mapmaking.reading.known_words import bundled_words, plain_word
from linework.engine.mapmaking.reading.projections import StatedProjection, projection_of

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

_KINDS = ("Point", "LineString", "Polygon")
GEOMETRIES = (*_KINDS, *(f"Multi{kind}" for kind in _KINDS), "GeometryCollection")
_SYSTEM = r"(?:SRID=(\d+);|<([^<>]*)> *)?"  # as PostGIS and GeoSPARQL state a projection
WRITTEN_GEOMETRY = re.compile(
    _SYSTEM + r"((?:(?:MULTI)?(?:POINT|LINESTRING|POLYGON)|GEOMETRYCOLLECTION) ?Z?M? ?(?:\([-+\d.( A-Z]*\d|EMPTY))"
    r'|\{.*"coordinates"',
    re.IGNORECASE,
)
_LONGEST_BUILDING = 600  # metres
_METRES_A_DEGREE = 111_195


class Feature(NamedTuple):
    """`geometry` is as GeoJSON has it, and may be anything that a file held."""

    geometry: Any
    fields: Fields
    place: Place
    is_stop: bool = False


def contents_of(features: Iterable[Feature], credit: str = "", projection: StatedProjection | None = None) -> Contents:
    """Each point is a row, also where one feature has several."""
    import shapely

    points: list[tuple[list[float], Feature]] = []
    shapes = []
    features = list(features)
    if projection and projection.is_flat and all(is_in_degrees(p) for each in features for p in geometries_of(each)):
        projection = None  # a program has converted the positions, and left the statement as it was
    for feature in features:
        file = feature.place.source.name
        parts = [projection.in_degrees(part, file) if projection else part for part in geometries_of(feature)]
        dots = [part for part in parts if part.geom_type.endswith("Point")]
        others = [part for part in parts if not part.geom_type.endswith("Point")]
        if others and not _is_a_station(feature, bool(dots), others):  # a point beside an outline only places its name
            shapes += [DrawnShape(part, feature.fields, file) for part in others]
        else:
            spots = shapely.get_coordinates(dots or [part.centroid for part in others[:1]]).tolist()
            points += [(spot, feature) for spot in spots or [[]]]
    if not any(spot for spot, _ in points):
        return Contents([], shapes, credit, projection)
    on_the_globe = all(abs(spot[0]) <= 360 and abs(spot[1]) <= 90 for spot, _ in points if spot)
    axes = ("longitude", "latitude") if on_the_globe else ("easting", "northing")
    check_size(len(points), max(len(feature.fields) for _, feature in points), points[0][1].place)
    rows = [(_placed(feature.fields, axes, spot), feature.place) for spot, feature in points]
    return Contents([table_of(rows)], shapes, credit, projection)


def is_in_degrees(geometry: "BaseGeometry") -> bool:
    return max(map(abs, geometry.bounds)) <= 360


def _placed(fields: Fields, axes: tuple[str, str], spot: list[float]) -> Fields:
    """The geometry counts for more than a field that also gives a position."""
    if not spot:
        return fields
    others = {key: text for key, text in fields.items() if plain_word(key) not in axes}
    return others | dict(zip(axes, map(repr, spot), strict=True))


def _is_a_station(feature: Feature, has_point: bool, drawn: list["BaseGeometry"]) -> bool:
    """Whether what is drawn is a station's building: its fields say so, or it is small and has a point."""
    station_words = bundled_words()["words"]["a_station"]
    if feature.is_stop or any(plain_word(text[:20]) in station_words for text in feature.fields.values()):
        return True
    bounds = [part.bounds for part in drawn]
    longest = max(max(east - west, north - south) for west, south, east, north in bounds)
    return has_point and longest * (_METRES_A_DEGREE if is_in_degrees(drawn[0]) else 1) < _LONGEST_BUILDING


def with_written_geometry(table: DataTable) -> Contents:
    """The table as it is, unless a column holds geometries as WKT or GeoJSON."""
    for column in range(len(table.headers)):
        texts = islice(filter(None, (row.texts[column] for row in table.rows)), 20)
        matches = [WRITTEN_GEOMETRY.match(text[:200]) for text in texts]
        if 2 * len(written := list(filter(None, matches))) > len(matches):
            headers = {at: header for at, header in enumerate(table.headers) if at != column}
            features = (
                Feature(
                    _as_geojson(row.texts[column], written[0].group(1, 2), row.place),
                    {header: row.texts[at] for at, header in headers.items()},
                    row.place,
                )
                for row in table.rows
            )
            code, address = written[0].group(1, 2)
            stated = address or (code if code != "0" else None)
            contents = contents_of(features, "", projection_of(stated, table.name, not address) if stated else None)
            return replace(contents, tables=[replace(each, name=table.name) for each in contents.tables])
    return Contents([table])


def _as_geojson(text: str, system: object, place: Place) -> Any:
    """`system` is how the column's first geometry states its projection. Wikidata writes an address for "unknown"."""
    import shapely

    match = WRITTEN_GEOMETRY.match(text[:200])
    if match and match.group(1, 2) != system:
        raise fail("This row states another projection than the first.", place, "Export them all in one.")
    try:
        if match and match[3]:
            return shapely.from_wkt(text[match.start(3) :]).__geo_interface__
        return None if not text or text.startswith("http") else json.loads(text)
    except (ValueError, RecursionError, NotImplementedError, shapely.errors.ShapelyError):
        raise fail("This row's geometry cannot be read.", place, "Export the file again.") from None


def geometries_of(feature: Feature) -> Iterator["BaseGeometry"]:
    """Without empty ones, and with collections opened out. Raises DefinitionError."""
    import shapely
    from shapely.geometry import shape

    geometry = feature.geometry
    try:
        if geometry and geometry["type"] == "GeometryCollection":
            for part in geometry["geometries"]:
                yield from geometries_of(feature._replace(geometry=part))
        elif geometry and geometry["coordinates"]:
            made = shape({"type": geometry["type"], "coordinates": _numbers(geometry["coordinates"])})
            yield from [] if made.is_empty else [made]
    except (ValueError, TypeError, LookupError, AttributeError, shapely.errors.ShapelyError):
        raise fail("This feature's geometry cannot be read.", feature.place, "Mend its coordinates.") from None


def _numbers(nested: Any) -> Any:
    """As floats, without heights."""
    if not nested or isinstance(nested[0], list | tuple):
        return [_numbers(part) for part in nested]
    x, y = float(nested[0]), float(nested[1])
    if isinstance(nested, str) or not isfinite(x + y) or max(abs(x), abs(y)) > 1e8:
        raise ValueError
    return x, y
