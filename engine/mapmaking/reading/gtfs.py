"""A GTFS feed as one table of stops, with the lines that call at each and how busy it is."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from math import ceil, nan
from operator import itemgetter

from linework.engine.core.board.words import listing
from linework.engine.core.translation import counted
from linework.engine.errors import fail
from linework.engine.files.text import printable
from linework.engine.mapmaking.mapfile import Progress
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.file_contents import TIMETABLE_BYTES, Contents, DataRow, DataTable, Several
from linework.engine.mapmaking.reading.files import CODE_FENCE, File, table_encoding
from linework.engine.mapmaking.reading.known_words import OTHER_MODE, mode_of, plain_word, size_of_mode

STOPS = "stops.txt"
_USED = (
    STOPS,
    "routes.txt",
    "trips.txt",
    "stop_times.txt",
    "frequencies.txt",
    "agency.txt",
    "feed_info.txt",
    "translations.txt",
)
_KEYS = {plain_word(header): header for header in ("stop_id", "stop_name", "parent_station")}
_NEEDED = {
    "routes.txt": ("route_id",),
    "trips.txt": ("trip_id", "route_id"),
    "stop_times.txt": ("trip_id",),
    "frequencies.txt": ("trip_id", "start_time", "end_time", "headway_secs"),
}
_NOT_NEEDED = re.compile(  # the rest of the specification's files
    r"locations\.geojson|(calendar\w*|fare_\w+|shapes|transfers|pathways|levels|attributions|(stop_)?areas|timeframes"
    r"|(route_)?networks|rider_categories|booking_rules|location_group\w+)\.txt"
)
_NO_STOP = ("1", "1")  # nobody may board, and nobody may alight
_TIME = re.compile(r"(\d{1,3}):(\d\d)(?::(\d\d))?")
_ROWS_A_REPORT = 100_000


def is_part_of_a_feed(file: File) -> bool:
    """For a file beside a stops.txt. Outlines may lie there too."""
    name = file.path.name
    return name in _USED or bool(_NOT_NEEDED.fullmatch(name)) or (file.inside and name.endswith(".txt"))


def read_feed(
    files: list[File], read_table: Callable[[File], DataTable], encoding: str, notes: list[str], progress: Progress
) -> Contents:
    feed = _Feed({file.path.name: file for file in files}, encoding, progress)
    stops = read_table(feed.files[STOPS])
    stops = replace(stops, headers=[_KEYS.get(plain_word(header), header) for header in stops.headers])
    if len(files) > 1:
        unused = sorted(set(feed.files) - set(_USED))
        used = ", ".join(name for name in _USED if name in feed.files)
        notes.append(f"A GTFS feed, read from {used}." + (f" Not needed: {', '.join(unused)}." if unused else ""))
    if "stop_id" in stops.headers:
        stops = _with_translations(_with_service(stops, feed, notes), feed)
    makers = [name for (name,) in feed.rows("agency.txt", "agency_name")]
    publishers = [name for (name,) in feed.rows("feed_info.txt", "feed_publisher_name")]
    named = list(dict.fromkeys(filter(None, makers if len(makers) <= 2 else publishers)))[:2]
    return Contents([stops], credit=printable(f"GTFS feed of {' and '.join(named)}") if named else "")


class _Feed:
    def __init__(self, files: dict[str, File], encoding: str, progress: Progress) -> None:
        self.files, self._encoding, self._progress = files, encoding, progress

    def pairs(self, name: str, key: str, value: str) -> dict[str, str]:
        return {row[0].strip(): row[1].strip() for row in self.rows(name, key, value)}

    def rows(self, name: str, *columns: str) -> Iterator[tuple[str, ...]]:
        """These columns of a file that may be absent, or too large to hold. An optional one may be missing."""
        if not (file := self.files.get(name)):
            return
        file.refuse_above(TIMETABLE_BYTES)
        with file.open() as stream:
            start = stream.read(65536).rpartition(b"\n")[0]
        encoding = table_encoding(start, self._encoding)
        separator = max(
            ",;\t", key=CODE_FENCE.sub("", start.decode(encoding, "replace")).lstrip().partition("\n")[0].count
        )
        with file.open() as stream:
            text = io.TextIOWrapper(stream, encoding, "replace", newline="")
            reader = csv.reader(
                ("" if line[0] == "`" and CODE_FENCE.match(line) else line for line in text),
                delimiter=separator,
                skipinitialspace=True,
            )
            try:
                headers = list(map(plain_word, next(filter(None, reader), [])))
                if headers and (lacking := [c for c in _NEEDED.get(name, ()) if plain_word(c) not in headers]):
                    raise fail(f"{file.name} has no column {lacking[0]}.", hint="Its first line must name its columns.")
                width = len(headers)
                places = [headers.index(column) if column in headers else width for column in map(plain_word, columns)]
                pick = itemgetter(*places) if len(places) > 1 else lambda row: (row[places[0]],)
                for number, row in enumerate(reader, 1):
                    if len(row) == width not in places:
                        yield pick(row)
                    elif row:
                        yield pick(row[:width] + [""] * (width + 1))
                    if not number % _ROWS_A_REPORT:
                        self._progress(f"Reading {name}", stream.tell(), file.size)
            except csv.Error as error:
                raise fail(f"Line {reader.line_num} of {file.name} cannot be read: {error}.") from None


def _with_service(stops: DataTable, feed: _Feed, notes: list[str]) -> DataTable:
    """Adds the columns line, mode, agency and traffic. A parent station has all the lines of its platforms."""
    calls = _calls(feed, notes)
    agencies = feed.pairs("agency.txt", "agency_id", "agency_name")
    only_agency = next(iter(agencies.values())) if len(agencies) == 1 else ""  # which routes need not name
    routes = {}
    columns = "route_id", "route_short_name", "route_long_name", "route_type", "agency_id"
    for route, short, long, kind, agency in (map(str.strip, row) for row in feed.rows("routes.txt", *columns)):
        mode = mode_of(_whole_number(kind) or kind) or OTHER_MODE
        texts = tuple(map(printable, (short or long or route, mode, agencies.get(agency, only_agency))))
        routes[route] = texts, size_of_mode(mode)
    key = stops.headers.index("stop_id")
    above = stops.column(stops.headers.index("parent_station")) if "parent_station" in stops.headers else []
    parents = dict(zip(stops.column(key), above, strict=False))
    served: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    traffic: Counter[str] = Counter()
    modes: Counter[str] = Counter()
    for (stop, called_by), count in calls.items():
        if called_by in routes:
            texts, size = routes[called_by]
            traffic[stop] += count * size
            for each in filter(None, (stop, parents.get(stop))):
                served[each].add(texts)
    _note_unknown({stop for stop, _ in calls if stop} - set(stops.column(key)), "stop", "stop_times.txt", notes)
    _note_unknown({route for _, route in calls if route} - routes.keys(), "route", "trips.txt", notes)
    if not served:
        return stops
    modes.update(texts[1] for texts, _ in routes.values())
    if len(modes) > 1:
        listed = ", ".join(f"{mode} ({count})" for mode, count in modes.most_common())
        advice = f"For one alone, give --mode {min(modes, key=modes.__getitem__)}."
        notes.append(advising("mode", advice, after=f"Its lines by mode: {listed}."))
    rows, shared = [], cache(Several)  # most stops have the same lines as their neighbours
    for row in stops.rows:
        stop = row.texts[key]
        added = [shared(tuple(texts[at] for texts in sorted(served[stop]))) for at in range(3)]
        rows.append(DataRow([*row.texts, *added, str(traffic[stop])], row.place))
    return replace(stops, headers=[*stops.headers, "line", "mode", "agency", "traffic"], rows=rows)


def _calls(feed: _Feed, notes: list[str]) -> Counter[tuple[str, str]]:
    """How often each route calls at each stop. A trip in frequencies.txt runs again and again."""
    runs: Counter[str] = Counter()
    faulty = []
    for trip, start, end, headway in feed.rows("frequencies.txt", "trip_id", "start_time", "end_time", "headway_secs"):
        span, every = _seconds(end) - _seconds(start), float(_whole_number(headway) or "nan")
        if span > 0 and every > 0:
            runs[trip.strip()] += ceil(span / every)
        elif trip:
            faulty.append(printable(trip[:40]))
    if faulty:
        notes.append(
            f"Left out {counted(len(faulty), 'row')} of frequencies.txt with faulty times: {listing(faulty, 3)}."
        )
    route_of = feed.pairs("trips.txt", "trip_id", "route_id")
    _note_unknown(runs.keys() - route_of.keys(), "trip", "frequencies.txt", notes)
    calls: Counter[tuple[str, str]] = Counter()
    for row in feed.rows("stop_times.txt", "trip_id", "stop_id", "pickup_type", "drop_off_type"):
        if row[2:] != _NO_STOP:
            trip = row[0].strip()
            calls[row[1].strip(), route_of.get(trip, "")] += runs.get(trip, 1)
    return calls


def _seconds(time: str) -> float:
    """Since the day's start. Its hours may go past 24."""
    match = _TIME.fullmatch(time.strip())
    return sum(int(part) * 60 ** (2 - at) for at, part in enumerate(match.groups("0"))) if match else nan


def _whole_number(text: str) -> str:
    """3, also where a spreadsheet has made it 3.0. It is empty for what is no number."""
    try:
        return str(int(float(text)))
    except (ValueError, OverflowError):
        return ""


def _note_unknown(ids: set[str], thing: str, file: str, notes: list[str]) -> None:
    if ids:
        some = printable(listing((each[:40] for each in sorted(ids)), 3))
        notes.append(f"{file} names {counted(len(ids), thing)} that the feed does not list: {some}.")


def _with_translations(stops: DataTable, feed: _Feed) -> DataTable:
    """Adds a column such as stop_name:en for each language."""
    names: dict[str, dict[str, str]] = defaultdict(dict)
    columns = "table_name", "field_name", "language", "translation", "record_id", "field_value"
    for table, field, language, text, record, value in feed.rows("translations.txt", *columns):
        if (table, field) == ("stops", "stop_name"):
            names[printable(language)][record or value] = printable(text)
    if not names:
        return stops
    keys = [stops.headers.index(header) for header in ("stop_id", "stop_name") if header in stops.headers]
    rows = [
        DataRow(
            [
                *row.texts,
                *(known.get(row.texts[keys[0]]) or known.get(row.texts[keys[-1]], "") for known in names.values()),
            ],
            row.place,
        )
        for row in stops.rows
    ]
    return replace(stops, headers=[*stops.headers, *(f"stop_name:{language}" for language in names)], rows=rows)
