"""KML, as Google My Maps and Google Earth export it."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from linework.engine.errors import Place, Source, fail
from linework.engine.files.limits import NESTING
from linework.engine.files.text import cleaned, encoding_of, printable
from linework.engine.mapmaking.reading.features import Feature, contents_of
from linework.engine.mapmaking.reading.file_contents import Contents
from linework.engine.mapmaking.reading.files import File, unreadable

_OTHER_XML = {"gpx": "a GPX track", "osm": "OpenStreetMap XML", "svg": "a picture", "Workbook": "an XML spreadsheet"}


def read_kml(file: File) -> Contents:
    """The parser gets the bytes, since XML declares its own encoding. `source` is only for messages to quote."""
    data = file.read()
    source = Source(file.name, cleaned(data.decode(encoding_of(data), "replace"), file.name))
    try:
        root = fromstring(data.lstrip())
    except ParseError as error:
        place = Place(source, error.position[0], error.position[1] + 1)
        raise fail(f"This is not valid XML: {ErrorString(error.code)}.", place, "Export it again.") from None
    except DefusedXmlException:
        raise fail(f"{source.name} declares XML entities, which KML does not need.", hint="Remove them.") from None
    except (LookupError, ValueError):
        raise unreadable(file, "XML in an unusual encoding", "Export it again as UTF-8.") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag not in ("kml", "Document", "Folder"):
        raise unreadable(file, _OTHER_XML.get(root.tag, "XML other than KML"), "Export it as KML, JSON or CSV.")
    places = _placemark_places(source)
    features = [
        Feature({"type": "GeometryCollection", "geometries": _geometries(mark)}, _fields(mark, folder), next(places))
        for mark, folder in _placemarks(root, "", 0)
    ]
    if not features:
        linked = root.find(".//NetworkLink") is not None
        hint = "It only links to a map online. Export it again with the data, not as a network link." if linked else ""
        raise fail(f"{source.name} has no placemarks.", hint=hint)
    return contents_of(features)


def _placemark_places(source: Source) -> Iterator[Place]:
    line, before = 1, 0
    for match in re.finditer(r"<(?:\w+:)?Placemark\b", source.text):
        line, before = line + source.text.count("\n", before, match.start()), match.start()
        yield Place(source, line, 1)


def _placemarks(parent: Element, folder: str, depth: int) -> Iterator[tuple[Element, str]]:
    for child in parent if depth < NESTING else ():
        if child.tag == "Placemark":
            yield child, folder
        elif child.tag in ("Document", "Folder"):
            yield from _placemarks(child, _text(child.find("name")) if child.tag == "Folder" else folder, depth + 1)


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join(cleaned("".join(element.itertext()), "The KML").split())


def _fields(mark: Element, folder: str) -> dict[str, str]:
    fields = {"name": _text(mark.find("name"))} | ({"folder": folder} if folder else {})
    for data in (*mark.iter("Data"), *mark.iter("SimpleData")):
        key = printable(data.get("name", "data"))
        fields[key] = fields.get(key) or _text(data.find("value") if data.tag == "Data" else data)
    return fields


def _geometries(mark: Element) -> list[dict[str, Any]]:
    def corners(element: Element) -> list[list[str]]:
        return [corner.split(",") for corner in re.sub(" ?, ?", ",", _text(element.find(".//coordinates"))).split()]

    found: list[tuple[str, Any]] = [("Point", next(iter(corners(point)), [])) for point in mark.iter("Point")]
    found += [("LineString", corners(line)) for line in mark.iter("LineString")]
    found += [("LineString", [_text(at).split() for at in track.findall("coord")]) for track in mark.iter("Track")]
    found += [("Point", [_text(at.find("longitude")), _text(at.find("latitude"))]) for at in mark.iter("Location")]
    bounding: set[Element] = set()
    for area in mark.iter("Polygon"):
        rings = [*area.findall("outerBoundaryIs/LinearRing"), *area.findall("innerBoundaryIs/LinearRing")]
        found.append(("Polygon", list(map(corners, rings))))
        bounding.update(rings)
    found += [("Polygon", [corners(ring)]) for ring in mark.iter("LinearRing") if ring not in bounding]
    return [{"type": kind, "coordinates": coordinates} for kind, coordinates in found]
