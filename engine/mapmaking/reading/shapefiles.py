"""A shapefile: geometries in a .shp, with their fields in a .dbf and their projection in a .prj beside it."""

import re
import warnings
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import repeat

import shapefile

from linework.engine.errors import DefinitionError, Place, Source
from linework.engine.mapmaking.reading.features import Feature, contents_of
from linework.engine.mapmaking.reading.file_contents import Contents, check_size, field_text
from linework.engine.mapmaking.reading.files import (
    SHAPEFILE_PARTS,
    File,
    note_guessed_encoding,
    table_encoding,
    unreadable,
)
from linework.engine.mapmaking.reading.projections import projection_of

shapefile.VERBOSE = False  # or it logs each outline that runs the wrong way round, which it mends anyway


def read_shapefile(file: File, beside: Mapping[str, File], encoding: str, notes: list[str]) -> Contents:
    """`beside` has the other parts by their endings. The library gets bytes alone, so it opens no file itself."""
    parts = {ending: beside[ending].read() for ending in SHAPEFILE_PARTS if ending in beside}
    if ".dbf" not in parts:
        notes.append(f"{file.name} has no names, since the .dbf file that belongs to it is missing.")
    table = parts.get(".dbf", b"")
    records = re.sub(rb"[ \0]{2,}", b"\n", table[int.from_bytes(table[8:10], "little") :]).rstrip(b"\x1a")
    if not (codec := _stated_encoding(parts.get(".cpg", b""))):
        codec = table_encoding(records, encoding)
        if not encoding:
            note_guessed_encoding(file, records.decode(codec, "replace"), codec, notes)
    stated = parts.get(".prj", b"").decode("utf-8", "replace").strip()
    projection = projection_of(stated, file.name) if stated else None
    try:
        with warnings.catch_warnings(action="ignore"):
            features = list(_features(file, table, codec))
    except DefinitionError:
        raise
    except Exception:  # a damaged file can raise nearly anything
        raise unreadable(file, "a damaged shapefile", "Fetch it again, with its .dbf and .prj files.") from None
    return contents_of(features, projection=projection)


def _features(file: File, table: bytes, codec: str) -> Iterator[Feature]:
    source, dbf = Source(file.name, ""), BytesIO(table) if table else None
    with shapefile.Reader(shp=BytesIO(file.read()), dbf=dbf, encoding=codec, encodingErrors="replace") as reader:
        records = reader.iterRecords(deleted_as_None=True) if table else repeat(None)
        for number, (shape, record) in enumerate(zip(reader.iterShapes(), records, strict=bool(table)), 1):
            place, values = Place(source, number, 1), record.as_dict() if record else {}
            check_size(number, len(values), place)
            if record is not None or not table:
                geometry = shape.__geo_interface__ if shape and shape.points else None
                yield Feature(geometry, {field_text(key): field_text(value) for key, value in values.items()}, place)


def _stated_encoding(cpg: bytes) -> str:
    """A .cpg file holds a name such as UTF-8, ANSI 1251 or 88592. It is empty for one that means nothing here."""
    name = cpg[:40].decode("ascii", "ignore").strip()
    name = re.sub(r"(?i)^(?:ANSI |OEM )?(?=\d+$)", "cp", re.sub(r"^8859-?", "iso8859-", name))
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return ""
    return name
