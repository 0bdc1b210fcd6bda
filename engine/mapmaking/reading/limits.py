"""How large a city's files may be. The largest public feeds have about 60,000 stops and 15 million stop times."""

from linework.engine.core.source.limits import MEGABYTE

FILE_BYTES = 64 * MEGABYTE
TIMETABLE_BYTES = 3_000 * MEGABYTE  # one file of a GTFS feed, which is read a row at a time
MOST_FILES = 2_000
MOST_ROWS = 200_000
MOST_COLUMNS = 2_000  # an export from OpenStreetMap has one for each tag
MOST_ENTRIES = 10_000_000
