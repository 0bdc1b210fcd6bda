"""Reads a city from its files. Each file goes to the reader of its format, and what they hold is put together."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import PurePosixPath

from linework.engine.core.board.words import listing
from linework.engine.core.translation import counted
from linework.engine.errors import DefinitionError, UsageError, fail
from linework.engine.mapmaking.city import City, Station
from linework.engine.mapmaking.mapfile import Progress, unwatched
from linework.engine.mapmaking.notes import CommandNote, advising, fact_of
from linework.engine.mapmaking.reading import columns, filters, gtfs
from linework.engine.mapmaking.reading.columns import Ask
from linework.engine.mapmaking.reading.coordinates import Positions, Projection
from linework.engine.mapmaking.reading.features import is_in_degrees, with_written_geometry
from linework.engine.mapmaking.reading.file_contents import Contents, DataTable, DrawnShape
from linework.engine.mapmaking.reading.files import (
    FORMATS_READ,
    GEOPACKAGE,
    SHAPEFILE,
    SHAPEFILE_PARTS,
    File,
    UnreadableError,
    is_workbook,
    table_text,
    unpacked,
    unreadable,
)
from linework.engine.mapmaking.reading.joins import joined
from linework.engine.mapmaking.reading.json_tables import read_nested
from linework.engine.mapmaking.reading.known_words import KnownWords, plain_word
from linework.engine.mapmaking.reading.projections import NAME_THE_PROJECTION, StatedProjection, projection_of
from linework.engine.mapmaking.reading.spreadsheets import read_delimited, read_sheets
from linework.engine.mapmaking.reading.station_links import StationFinder, neighbour_links, read_links
from linework.engine.mapmaking.reading.stations import merge_rows, read_stations
from linework.engine.mapmaking.recipe import CityRecipe

_DATA = {".csv", ".tsv", ".txt", ".xlsx", ".json", ".geojson", ".jsonl", ".ndjson", ".kml"}
_DATA |= {".topojson", ".geojsonl", ".srj", ".srx", ".shp", ".gpkg"}
_SHAPEFILE_INDEXES = (".shx", ".sbn", ".sbx", ".qix", ".qpj", ".qmd")
_OTHER_XML = {"gpx": "a GPX track", "osm": "OpenStreetMap XML", "svg": "a picture", "Workbook": "an XML spreadsheet"}
_JSON_START = re.compile(rb'\{|\[\s*[\[{"\]]')
_MARKS_AND_PADDING = b"\xef\xbb\xbf\xfe\xff\0"  # without these, a file starts alike in UTF-8, UTF-16 and UTF-32


@dataclass(frozen=True)
class Reading:
    """How to read the files. Each field is an option of `new map`; `ask` settles unclear columns."""

    columns: Mapping[str, str] = field(default_factory=dict)
    where: Sequence[str] = ()
    areas: Sequence[str] = ()
    names: str = ""
    river: str = ""
    encoding: str = ""
    flip: bool = False
    credit: str = ""
    projection: str = ""
    modes: Sequence[str] = ()
    apart: Sequence[str] = ()
    ask: Ask | None = None


def read_city(
    files: Sequence[File], recipe: CityRecipe, reading: Reading | None = None, progress: Progress = unwatched
) -> City:
    """Raises DefinitionError for a faulty file, and UsageError if the reading does not fit the files."""
    return _Reader(KnownWords.of(recipe), reading or Reading()).read(files, progress)


class _Reader:
    def __init__(self, words: KnownWords, reading: Reading) -> None:
        self.words, self.reading = words, reading
        self.notes: list[str] = []
        self.conditions = filters.parse_conditions(reading.where)
        self.language = ""
        self.languages: dict[str, None] = {}
        self.zones = False
        self.assumed: StatedProjection | None = None  # for metres in a file that states no projection
        columns.check_roles(reading.columns, words)

    def read(self, files: Sequence[File], progress: Progress) -> City:
        reading, notes = self.reading, self.notes
        expected = {plain_word(header) for header in reading.columns.values() if header and not header.isdecimal()}

        @cache
        def is_header(text: str) -> bool:
            return bool(self.words.roles(self.words.language(text)[0])) or plain_word(text[:100]) in expected

        found = list(_read_files(files, is_header, reading.encoding, notes, progress))
        progress("Reading files", 1, 1)
        self._settle_projection([contents.projection for contents, _ in found if contents.projection])
        tables = self._joined([(table, incidental) for contents, incidental in found for table in contents.tables])
        shapes = [self._shape_in_degrees(shape) for contents, _ in found for shape in contents.shapes]
        filters.check_conditions(self.conditions, [table for table, _ in tables], shapes)
        shapes = filters.shapes_where(shapes, self.conditions, notes)
        rows, projection, link_tables = self._read_tables(tables, shapes)
        credit = reading.credit or _credit(files, (contents.credit for contents, _ in found))
        del found, tables  # they take as much memory as the stations
        stations = merge_rows(rows, projection.frame, self.words, reading.apart, notes)
        city = City(stations, projection.frame, credit=credit, notes=notes)
        city.regions_are_zones, city.languages = self.zones, list(self.languages)
        if shapes or reading.river:
            from linework.engine.mapmaking.reading.districts_and_river import NO_RIVER, sort_shapes, take_land

            city.is_dry = reading.river == NO_RIVER
            city.land, shapes = take_land(shapes, projection, self.words, self.language, notes)
            sorted_out = sort_shapes(shapes, stations, projection, self.words, self.language, reading.river, notes)
            city.districts, city.waters = sorted_out
        city.stations = filters.stations_of_modes(city.stations, reading.modes, notes)
        self._cut_to_areas(city, projection)
        finder, partial = StationFinder(city.stations), bool(reading.where or reading.areas or reading.modes)
        city.links = neighbour_links(city.stations, finder, partial)
        for table, roles in link_tables:
            self._tell_columns(table, roles, "link")
            city.links += read_links(table, roles, finder, partial, notes)
        return city

    def _settle_projection(self, stated: list[StatedProjection]) -> None:
        """Metres without a projection are in the one that the user names, or else in the only one that is stated."""
        flat = {each.name: each for each in stated if each.is_flat}
        if flat:
            self.notes.append(f"Turned into degrees from the stated projection: {listing(flat)}.")
        if self.reading.projection:
            try:
                self.assumed = projection_of(self.reading.projection, "--projection")
            except DefinitionError:
                raise UsageError(
                    f"There is no projection '{self.reading.projection}'. Give a code such as EPSG:27700."
                ) from None
        elif len(flat) == 1:
            (self.assumed,) = flat.values()

    def _note_assumed(self, file: str, projection: StatedProjection) -> None:
        guess = f"{file} states no projection, and is taken to be in {projection.name}."
        note = advising("projection", "--projection names another.", after=guess)
        self.notes += [] if note in self.notes else [note]

    def _shape_in_degrees(self, shape: DrawnShape) -> DrawnShape:
        if not self.assumed or is_in_degrees(shape.geometry):
            return shape
        self._note_assumed(shape.file, self.assumed)
        return replace(shape, geometry=self.assumed.in_degrees(shape.geometry, shape.file))

    def _rows_in_degrees(self, rows: list[Station], positions: Positions, file: str) -> Positions:
        """Moves the rows, if their metres are in a known projection."""
        if not self.assumed or positions.frame in ("degrees", "squares"):
            return positions
        self._note_assumed(file, self.assumed)
        for row, (x, y) in zip(rows, self.assumed.degrees(positions.values, file).tolist(), strict=True):
            row.spot = x, y
        return Positions([row.spot for row in rows], "degrees", True, "degrees, with north at the top")

    def _joined(self, tables: list[tuple[DataTable, bool]]) -> list[tuple[DataTable, bool]]:
        every = [table for table, _ in tables]
        left = joined(
            every,
            lambda table: columns.has_positions(table, self.words, self._told(table, every)),
            lambda table: bool(columns.link_columns(table, self.words, self._told(table, every))),
            self.words,
            self.notes,
        )
        return [(table, tables[number][1]) for number, table in left.items()]

    def _read_tables(
        self, tables: list[tuple[DataTable, bool]], shapes: list[DrawnShape]
    ) -> tuple[list[Station], Projection, list[tuple[DataTable, dict[str, int]]]]:
        """The rows that are stations, on the page, and the tables that are of links."""
        rows: list[Station] = []
        placings: dict[str, Positions] = {}
        link_tables, unclear = [], []
        for whole, incidental in tables:
            told = self._told(whole, [table for table, _ in tables])
            table = filters.rows_where(whole, self.conditions, self.notes)
            if roles := columns.link_columns(table, self.words, told):
                link_tables.append((table, roles))
                continue
            try:
                ask = None if incidental and len(tables) > 1 else self.reading.ask
                roles = columns.station_columns(table, self.words, told, ask, self.reading.names)
            except columns.NoPositionsError as error:
                if not incidental:
                    raise
                unclear.append(error)
                self.notes.append(f"{table.name} has neither positions nor links, and is left out.")
                continue
            self._tell_columns(table, roles, "row")
            self._note_names(table, roles, told)
            stations, positions = read_stations(table, roles, self.words, told, self.notes)
            placings[table.name] = self._rows_in_degrees(stations, positions, table.name)
            rows += stations
        if not rows:
            raise unclear[0] if unclear else _no_stations(shapes, [table for table, _ in link_tables])
        projection = self._projection(placings, rows)
        for row in rows:
            row.spot = projection(*row.spot)
        return rows, projection, link_tables

    def _told(self, table: DataTable, tables: list[DataTable]) -> dict[str, str]:
        """A header is about the tables that have it. A number, or a header that none has, is about the first."""
        return {
            role: header
            for role, header in self.reading.columns.items()
            if not header
            or columns.has_column(header, table)
            or (table is tables[0] and not any(columns.has_column(header, other) for other in tables))
        }

    def _tell_columns(self, table: DataTable, roles: dict[str, int], thing: str) -> None:
        used = ", ".join(f"{role}={table.headers[column]}" for role, column in roles.items())
        self.notes.append(f"{table.name}: {counted(len(table.rows), thing)}. Columns: {used}.")
        spoken_for = {*roles.values(), *(c for code, c in columns.name_columns(table, self.words).items() if code)}
        if unused := [header for column, header in enumerate(table.headers) if column not in spoken_for]:
            self.notes.append(f"Columns not used: {listing(unused, most=12)}.")

    def _note_names(self, table: DataTable, roles: dict[str, int], told: Mapping[str, str]) -> None:
        languages = columns.name_columns(table, self.words)
        self.language = next((code for code, column in languages.items() if column == roles.get("name")), "")
        self.languages |= dict.fromkeys(filter(None, languages))
        if others := [code for code in languages if code not in ("", self.language)]:
            example = "en" if "en" in others else others[0]
            found = f"It also has names in {listing(others, most=12)}."
            self.notes.append(advising("names", f"To use them: --names {example}.", after=found))
        self.zones |= (
            "region" in roles and "region" not in told and self.words.says(table.headers[roles["region"]], "zone")
        )

    def _projection(self, placings: dict[str, Positions], rows: list[Station]) -> Projection:
        (name, first), *others = placings.items()
        for other_name, other in others:
            if (other.frame, other.upward) != (first.frame, first.upward):
                these, those = fact_of(first.assumed), fact_of(other.assumed)
                message = f"The positions of {name} are {these}, and those of {other_name} {those}."
                in_metres = {first.frame, other.frame} == {"degrees", "metres"}
                raise fail(message, hint=NAME_THE_PROJECTION if in_metres else "Export both in the same way.")
        flip = "--flip has turned the map over" if self.reading.flip else "If the map is upside down, give --flip"
        taken = "Positions are taken as"
        self.notes.append(CommandNote(f"{taken} {first.assumed}. {flip}.", f"{taken} {fact_of(first.assumed)}."))
        return Projection.about([row.spot for row in rows], first.frame, first.upward != self.reading.flip)

    def _cut_to_areas(self, city: City, projection: Projection) -> None:
        if areas := self.reading.areas:
            finder = StationFinder(city.stations)
            tests = [filters.area_test(area, finder, city.districts, projection) for area in areas]
            inside = [station for station in city.stations if any(test(station.spot) for test in tests)]
            if not inside:
                raise UsageError(f"No station lies in {' or '.join(areas)}. In degrees, the latitude comes first.")
            self.notes.append(f"Kept the {len(inside):,} of {len(city.stations):,} stations in {' or '.join(areas)}.")
            city.stations = inside


def _no_stations(shapes: list[DrawnShape], link_tables: list[DataTable]) -> Exception:
    areas = sum(shape.geometry.geom_type.endswith("Polygon") for shape in shapes)
    counts = {"outline": areas, "line": len(shapes) - areas, "link": sum(len(table.rows) for table in link_tables)}
    held = " and ".join(counted(count, thing) for thing, count in counts.items() if count)
    names = list(dict.fromkeys([*(shape.file for shape in shapes), *(table.name for table in link_tables)]))
    message = f"{listing(names, 3)} {'has' if len(names) == 1 else 'have'} {held} and no stations."
    hint = advising("from", "Add a file of stations with another --from.")
    return fail(message if held else "The files have no stations.", hint=hint)


def _credit(files: Sequence[File], stated: Iterable[str]) -> str:
    """What the files say of their makers, or else their names."""
    whole = (file for file in files if file.path.suffix.lower() not in (*SHAPEFILE_PARTS, *_SHAPEFILE_INDEXES))
    names = (file.path.name for file in sorted(whole, key=lambda file: len(file.path.parts)))
    sources = list(dict.fromkeys(filter(None, stated))) or list(dict.fromkeys(filter(None, names)))
    return f"Data: {listing((source[:200].rstrip('.') for source in sources), most=3)}."


def _read_files(
    files: Iterable[File], is_header: Callable[[str], bool], encoding: str, notes: list[str], progress: Progress
) -> Iterator[tuple[Contents, bool]]:
    """What each file or sheet holds, and whether it only lay beside others, so that it need not make sense."""
    every = unpacked(files)
    feeds: dict[PurePosixPath, list[File]] = {file.path.parent: [] for file in every if file.path.name == gtfs.STOPS}
    others, strays = list[File](), list[File]()
    shapefiles: dict[str, dict[str, File]] = {_stem(file): {} for file in every if file.path.suffix.lower() == ".shp"}
    for file in every:
        if _stem(file) in shapefiles and file.path.suffix.lower() in (*SHAPEFILE_PARTS, *_SHAPEFILE_INDEXES):
            shapefiles[_stem(file)][file.path.suffix.lower()] = file
        elif file.path.parent in feeds and gtfs.is_part_of_a_feed(file):
            feeds[file.path.parent].append(file)
        else:
            (strays if file.inside and file.path.suffix.lower() not in _DATA else others).append(file)
    _leave_out(strays, notes, alone=not feeds and not others)

    def read_table(file: File) -> DataTable:
        return read_delimited(table_text(file, encoding, notes), is_header)

    for feed in feeds.values():
        yield gtfs.read_feed(feed, read_table, encoding, notes, progress), False
    for number, file in enumerate(others):
        progress("Reading files", number, len(others))
        found = _read_file(file, shapefiles.get(_stem(file), {}), is_header, encoding, notes)
        yield from ((contents, file.inside or len(found) > 1) for contents in found)


def _stem(file: File) -> str:
    return file.name.rpartition(".")[0].casefold()


def _read_file(
    file: File, parts: Mapping[str, File], is_header: Callable[[str], bool], encoding: str, notes: list[str]
) -> list[Contents]:
    """`parts` are the files that belong to it, if it is a shapefile."""
    if file.path.suffix.lower() in (*SHAPEFILE_PARTS, *_SHAPEFILE_INDEXES):
        raise fail(f"{file.name} is only a part of a shapefile.", hint="Give the .shp file, or the whole zip.")
    if file.head().startswith(SHAPEFILE):
        from linework.engine.mapmaking.reading.shapefiles import read_shapefile

        return [read_shapefile(file, parts, encoding, notes)]
    if file.head().startswith(GEOPACKAGE):
        from linework.engine.mapmaking.reading.geopackages import read_geopackage

        return read_geopackage(file, notes)
    start = file.head().translate(None, _MARKS_AND_PADDING).lstrip()
    if is_workbook(file):
        sources, separator = read_sheets(file, notes), "\t"
    elif start.startswith(b"<"):
        return [_read_xml(file)]
    elif _JSON_START.match(start) or file.name.lower().endswith("json"):
        return [read_nested(file, is_header, notes)]
    else:
        sources, separator = [table_text(file, encoding, notes)], ""
    found = []
    for source in sources:
        if (file.inside or len(sources) > 1) and source.text.strip().count("\n") == 0:
            notes.append(f"{source.name} holds no table, and is left out.")
        else:
            found.append(with_written_geometry(read_delimited(source, is_header, separator)))
    return found


def _read_xml(file: File) -> Contents:
    from linework.engine.mapmaking.reading.kml import KML_ROOTS, read_kml
    from linework.engine.mapmaking.reading.xml_files import parse_xml, read_sparql

    root, source = parse_xml(file)
    if root.tag == "sparql":
        return read_sparql(root, source)
    if root.tag not in KML_ROOTS:
        raise unreadable(file, _OTHER_XML.get(root.tag, "XML other than KML"), "Export it as KML, JSON or CSV.")
    return read_kml(root, source)


def _leave_out(files: list[File], notes: list[str], alone: bool) -> None:
    """Of the files in a folder that are not data, those in a known format are named as such."""
    errors: list[DefinitionError] = []
    for file in files:
        try:
            is_workbook(file)
        except UnreadableError as error:
            errors.append(error)
    names = listing(file.name for file in files)
    if alone:
        raise errors[0] if errors else fail(f"None of these is a table or a map: {names}.", hint=FORMATS_READ)
    notes += [f"Left out, as neither tables nor maps: {names}.", *map(str, errors[:1])] if files else []
