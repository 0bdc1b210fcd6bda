"""A GeoPackage: an SQLite database with a table for each layer.

Only stored values are read, from a copy in memory. No view, trigger or computed column of the file's is ever run.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import shapely

from linework.engine.errors import Place, Source, fail
from linework.engine.files.limits import MEGABYTE
from linework.engine.mapmaking.reading.features import Feature, contents_of
from linework.engine.mapmaking.reading.file_contents import (
    FILE_BYTES,
    MOST_FILES,
    Contents,
    check_size,
    field_text,
    table_of,
)
from linework.engine.mapmaking.reading.files import File, unreadable
from linework.engine.mapmaking.reading.projections import StatedProjection, projection_of

_ENVELOPE_BYTES = (0, 32, 48, 48, 64)
_UNDEFINED_SYSTEMS = (-1, 0)


def read_geopackage(file: File, notes: list[str]) -> list[Contents]:
    """What each layer holds. Raises DefinitionError."""
    data = bytearray(file.read())
    data[18:20] = b"\1\1"  # a copy in memory cannot have the log beside it that these bytes may ask for
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(data)
            return list(_layers(_Database(connection, file), notes))
    except (sqlite3.Error, ValueError, LookupError, TypeError, MemoryError):
        raise unreadable(file, "a damaged GeoPackage, or another kind of database", "Export it again.") from None


class _Database:
    def __init__(self, connection: sqlite3.Connection, file: File) -> None:
        self._connection, self.file = connection, file
        self._room = 2 * FILE_BYTES  # a column's default value is stored once, and read in every row
        connection.text_factory = lambda data: data.decode("utf-8", "replace")
        connection.executescript("PRAGMA trusted_schema = OFF; PRAGMA query_only = ON; PRAGMA cell_size_check = ON")
        connection.set_authorizer(_only_stored_values)
        listed = connection.execute("SELECT name, sql FROM sqlite_master").fetchmany(20 * MOST_FILES)
        self.tables = {str(name).lower() for name, sql in listed if str(sql).upper().startswith("CREATE TABLE")}

    def rows(self, table: str) -> Iterator[dict[str, Any]]:
        if table.lower() not in self.tables:
            raise LookupError(table)
        stored = [column[1] for column in self._connection.execute(f"PRAGMA table_info({_quoted(table)})")]
        query = f"SELECT {', '.join(map(_quoted, stored))} FROM {_quoted(table)} NOT INDEXED"
        place = Place(Source(self.file.name, ""), 1, 1)
        for count, row in enumerate(self._connection.execute(query), 1):
            check_size(count, len(row), place)
            self._room -= sum(len(value) if isinstance(value, str | bytes) else 8 for value in row)
            if self._room < 0:
                limit = f"{2 * FILE_BYTES // MEGABYTE} MB"
                raise fail(f"{self.file.name} holds more than the limit of {limit}.", hint="Export less of it.")
            yield dict(zip(stored, row, strict=True))


def _only_stored_values(
    action: int, first: str | None, second: str | None, schema: str | None, view: str | None
) -> int:
    asks = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_PRAGMA)
    return sqlite3.SQLITE_OK if asks and not view else sqlite3.SQLITE_DENY


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def _layers(database: _Database, notes: list[str]) -> Iterator[Contents]:
    kinds = {str(layer["table_name"]): layer["data_type"] for layer in database.rows("gpkg_contents")}
    if len(kinds) > MOST_FILES:
        raise fail(f"{database.file.name} holds more than {MOST_FILES:,} layers.", hint="Export less of it.")
    systems = {system["srs_id"]: system for system in database.rows("gpkg_spatial_ref_sys")}
    columns = database.rows("gpkg_geometry_columns") if "features" in kinds.values() else ()
    geometries = {column["table_name"]: column for column in columns}
    for table, kind in kinds.items():
        source = Source(f"{database.file.name}/{field_text(table)}", "")
        if kind not in ("features", "attributes") or table.lower() not in database.tables:
            notes.append(f"{source.name} is a picture or a view, not a stored table, and is left out.")
            continue
        column = geometries.get(table, {}).get("column_name")
        features = []
        for number, row in enumerate(database.rows(table), 1):
            place = Place(source, number, 1)
            geometry = _geometry(row.pop(column), place) if column else None
            features.append(Feature(geometry, {field_text(key): field_text(row[key]) for key in row}, place))
        if features and column:
            yield contents_of(features, projection=_projection(systems[geometries[table]["srs_id"]], source.name))
        elif features:
            yield Contents([table_of([(feature.fields, feature.place) for feature in features])])


def _projection(system: dict[str, Any], name: str) -> StatedProjection | None:
    if system["srs_id"] in _UNDEFINED_SYSTEMS or str(system["definition"]).startswith(("LOCAL_CS", "ENGCRS")):
        return None
    is_registered = str(system["organization"]).upper() == "EPSG"
    return projection_of(str(system["organization_coordsys_id" if is_registered else "definition"]), name)


def _geometry(blob: bytes | None, place: Place) -> Any:
    """A header of eight bytes and an envelope come before the well-known binary."""
    try:
        return blob and shapely.from_wkb(blob[8 + _ENVELOPE_BYTES[blob[3] >> 1 & 7] :]).__geo_interface__
    except (LookupError, TypeError, NotImplementedError, shapely.errors.ShapelyError):
        raise fail("This feature's geometry cannot be read.", place, "Export it again, without curves.") from None
