"""The map projection that a file states, and the way from its coordinates back to degrees."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from linework.engine.errors import DefinitionError, fail
from linework.engine.files.text import printable
from linework.engine.mapmaking.notes import advising

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

NAME_THE_PROJECTION = advising("projection", "Say which projection the metres are in, as with --projection EPSG:27700.")
_LONGEST = 20_000
_CODE = re.compile(r"(?i)(?:.*\b(EPSG|ESRI)[:/](?:[\d.]*[:/])?)?(\d{4,6})(?:/[\w/]*)?")
_DEGREES = re.compile(r"(?i)(?:CRS:?8[34]|WGS ?84)$")
_OWN_CODE = re.compile(r'(?i)\b(?:AUTHORITY|ID)\["(EPSG)",\s*"?(\d{4,6})"?\]\s*\]$')
_WKT = re.compile(r"(?i)(?:PROJ|GEOG|GEOD|COMPD_|COMPOUND|BOUND)CR?S\s*\[")
_ASIDE = re.compile(r'(?i),\s*(?:EXTENSION|REMARK)\[(?:\s*"[^"]*"\s*,?){1,2}\]')
# Each is a way for a definition to name a file or an address, or to carry a PROJ string, which can name one.
_REACHES_OUT = re.compile(r"(?i)[={]|\bPROJ(?![A-Z])|FILE|GRIDS|MODEL|EXTENSION|REMARK")


@dataclass(frozen=True)
class StatedProjection:
    """`transform` takes arrays of x and y, and gives longitudes and latitudes. `is_flat` unless those are angles."""

    name: str
    is_flat: bool
    transform: Callable[[Any, Any], tuple[Any, Any]]

    def degrees(self, coordinates: Any, file: str) -> Any:
        """Takes and gives pairs of numbers. Raises DefinitionError if any is not on the globe."""
        import numpy as np

        pairs = np.asarray(coordinates, dtype=float)
        found = np.column_stack(self.transform(pairs[:, 0].tolist(), pairs[:, 1].tolist()))
        if not (np.abs(found) <= (360, 90)).all():
            raise fail(f"The positions of {file} do not fit the projection {self.name}.", hint="Export it again.")
        return found

    def in_degrees(self, geometry: "BaseGeometry", file: str) -> "BaseGeometry":
        import shapely

        return shapely.transform(geometry, lambda coordinates: self.degrees(coordinates, file))


@lru_cache(maxsize=16)
def projection_of(text: str, file: str, east_first: bool = True) -> StatedProjection | None:
    """From a code such as EPSG:27700, or from well-known text. It is None for plain degrees.

    Unless `east_first`, the axes come in the order that the code's register gives. Raises DefinitionError.
    """
    text = text[:_LONGEST].strip("\ufeff\0 \t\r\n")
    code = _OWN_CODE.search(text) if _WKT.match(text) else _CODE.fullmatch(text[:200])
    if _DEGREES.search(text) or (code and code[2] == "4326" and east_first):
        return None
    definition = _ASIDE.sub("", text)
    if not code and not _WKT.match(definition):
        raise _unusable(text, file, "is not a code such as EPSG:27700, or a definition")
    if not code and _REACHES_OUT.search(definition):
        raise _unusable(text, file, "may need other files, which Linework does not open")
    from pyproj import CRS, Transformer, network
    from pyproj.exceptions import ProjError

    network.set_network_enabled(False)  # type: ignore[attr-defined]
    try:
        system = CRS.from_authority((code[1] or "EPSG").upper(), code[2]) if code else CRS.from_wkt(definition)
        transformer = Transformer.from_crs(system, "OGC:CRS84", always_xy=east_first)
    except ProjError:
        raise _unusable(text, file, "is not one that Linework knows") from None
    return StatedProjection(printable(system.name[:100]), system.is_projected, transformer.transform)


def _unusable(text: str, file: str, why: str) -> DefinitionError:
    shown = printable(" ".join(text.split())[:60])
    return fail(f"The projection of {file}, '{shown}', {why}.", hint="Export the file in degrees (WGS 84).")
