"""KML, as Google My Maps, Google Earth and ArcGIS export it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from typing import Any
from xml.etree.ElementTree import Element, tostring

from linework.engine.errors import Source, fail
from linework.engine.files.limits import NESTING
from linework.engine.files.text import printable
from linework.engine.mapmaking.reading.features import Feature, contents_of
from linework.engine.mapmaking.reading.file_contents import Contents, Fields, field_text
from linework.engine.mapmaking.reading.xml_files import places_of, text_of

KML_ROOTS = ("kml", "Document", "Folder")
_LONGEST_DESCRIPTION = 20_000


def read_kml(root: Element, source: Source) -> Contents:
    features = [
        Feature({"type": "GeometryCollection", "geometries": _geometries(mark)}, _fields(mark, folder), place)
        for (mark, folder), place in zip(_placemarks(root, "", 0), places_of("Placemark", source), strict=False)
    ]
    if not features:
        linked = root.find(".//NetworkLink") is not None
        hint = "It only links to a map online. Export it again with the data, not as a network link." if linked else ""
        raise fail(f"{source.name} has no placemarks.", hint=hint)
    return contents_of(features)


def _placemarks(parent: Element, folder: str, depth: int) -> Iterator[tuple[Element, str]]:
    for child in parent if depth < NESTING else ():
        if child.tag == "Placemark":
            yield child, folder
        elif child.tag in ("Document", "Folder"):
            yield from _placemarks(child, text_of(child.find("name")) if child.tag == "Folder" else folder, depth + 1)


def _fields(mark: Element, folder: str) -> Fields:
    fields = {"name": text_of(mark.find("name"))} | ({"folder": folder} if folder else {})
    for data in (*mark.iter("Data"), *mark.iter("SimpleData")):
        key = printable(data.get("name", "data"))
        fields[key] = fields.get(key) or text_of(data.find("value") if data.tag == "Data" else data)
    for description in mark.findall("description"):
        fields |= {key: text for key, text in _described(description).items() if not fields.get(key)}
    return fields


def _described(description: Element) -> Fields:
    """ArcGIS and others put a placemark's fields in a table of HTML, each in a row with its name and its value."""
    table = _TableRows()
    with suppress(AssertionError, RecursionError):  # a description that is not HTML has no fields
        html = tostring(description, "unicode") if len(description) else description.text or ""
        table.feed(html[:_LONGEST_DESCRIPTION])
    rows = ([field_text(cell) for cell in row] for row in table.rows if len(row) == 2)
    return {key.rstrip(": "): "" if text == "<Null>" else text for key, text in rows if key}


class _TableRows(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = [[]]
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "tr":
            self.rows.append([])
            self._in_cell = False
        elif tag in ("td", "th"):
            self.rows[-1].append("")
            self._in_cell = True
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self._in_cell &= tag not in ("td", "th", "tr", "table")

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self.rows[-1][-1] += data


def _geometries(mark: Element) -> list[dict[str, Any]]:
    def corners(element: Element) -> list[list[str]]:
        return [corner.split(",") for corner in re.sub(" ?, ?", ",", text_of(element.find(".//coordinates"))).split()]

    found: list[tuple[str, Any]] = [("Point", next(iter(corners(point)), [])) for point in mark.iter("Point")]
    found += [("LineString", corners(line)) for line in mark.iter("LineString")]
    found += [("LineString", [text_of(at).split() for at in track.findall("coord")]) for track in mark.iter("Track")]
    found += [("Point", [text_of(at.find("longitude")), text_of(at.find("latitude"))]) for at in mark.iter("Location")]
    bounding: set[Element] = set()
    for area in mark.iter("Polygon"):
        rings = [*area.findall("outerBoundaryIs/LinearRing"), *area.findall("innerBoundaryIs/LinearRing")]
        found.append(("Polygon", list(map(corners, rings))))
        bounding.update(rings)
    found += [("Polygon", [corners(ring)]) for ring in mark.iter("LinearRing") if ring not in bounding]
    return [{"type": kind, "coordinates": coordinates} for kind, coordinates in found]
