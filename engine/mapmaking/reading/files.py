"""A fan's files, on disk or in memory, with folders and zip archives opened out, and each one's format."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from linework.engine.errors import DefinitionError, Source, UsageError, fail
from linework.engine.files.archive import is_litter, zip_entries
from linework.engine.files.limits import MEGABYTE
from linework.engine.files.text import characters, cleaned, encoding_of, printable, read_bytes
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.file_contents import FILE_BYTES, MOST_FILES

_ZIP = b"PK\x03\x04", b"PK\x05\x06"
_DEEPEST_ARCHIVE = 2
_AS_CSV = "Save it as xlsx or CSV."
SHAPEFILE, GEOPACKAGE = b"\x00\x00\x27\x0a", b"SQLite format 3"
SHAPEFILE_PARTS = (".dbf", ".prj", ".cpg")
FORMATS_READ = "Linework reads CSV, xlsx, JSON, GeoJSON, TopoJSON, KML, KMZ, shapefiles, GeoPackage and GTFS."
CODE_FENCE = re.compile(r"^```+ *\w*[ \t\r]*$", re.MULTILINE)  # round a text copied from a chat or a README
_NAME_THE_ENCODING = "If names look wrong, give --encoding (such as cp1250, cp1251 or cp932), or save it as UTF-8."
_UNREADABLE = (
    (rb"\x00\x00\x00.\n\tOSMHeader", "an OpenStreetMap extract (PBF)", "Export GeoJSON from overpass-turbo.eu."),
    (rb"\xd0\xcf\x11\xe0", "an old or locked office document (xls, doc)", _AS_CSV),
    (rb"PK.{28}mimetypeapplication/vnd.oasis", "an OpenDocument file (ods)", _AS_CSV),
    (rb"PAR1", "a Parquet file", _AS_CSV),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!|BZh\d|\xfd7zXZ", "a compressed archive other than zip", "Unpack it first."),
    (rb"%PDF-", "a PDF document", FORMATS_READ),
    (rb"\{\\rtf", "a rich text (RTF) document", FORMATS_READ),
    (rb"\x89PNG|\xff\xd8\xff|GIF8|II\*\x00|RIFF", "a picture", FORMATS_READ),
    (rb"(?i:\s*<(!doctype html|html))", "a web page", "Download the file that the page offers, not the page."),
)


@dataclass(frozen=True)
class File:
    """`name` is what messages call it. `inside` says that it was found in a folder or an archive, not named."""

    name: str
    size: int
    opener: Callable[[], AbstractContextManager[IO[bytes]]]
    inside: bool = False

    @staticmethod
    def of(name: str, data: bytes) -> "File":
        """A file that is only in memory."""
        return File(printable(name), len(data), partial(BytesIO, data))

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.name.replace("\\", "/"))

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as stream:
                yield stream
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            reason = getattr(error, "strerror", None) or str(error).rstrip(".")
            raise fail(f"{self.name} cannot be read: {printable(reason)}.", hint="Fetch or save it again.") from None

    def head(self) -> bytes:
        with self.open() as stream:
            return stream.read(200)

    def read(self) -> bytes:
        self.refuse_above(FILE_BYTES)
        with self.open() as stream:
            return stream.read(FILE_BYTES)

    def refuse_above(self, limit: int) -> None:
        if self.size > limit:
            raise fail(f"{self.name} is larger than the limit of {limit // MEGABYTE:,} MB.", hint="Export less of it.")


class UnreadableError(DefinitionError):
    """A file is in a format that Linework does not read."""


def unreadable(file: File, what: str, hint: str = FORMATS_READ) -> UnreadableError:
    return UnreadableError(*fail(f"{file.name} is {what}, which Linework cannot read.", hint=hint).faults)


def table_encoding(data: bytes, told: str) -> str:
    """`told` is the user's --encoding. It leaves files in Unicode alone, since one city may come in several files."""
    try:
        b"a".decode(told or "utf-8", "ignore")
    except (LookupError, ValueError):
        raise UsageError(f"There is no encoding '{printable(told)}'. Try cp1250, cp1251, cp932 or gb18030.") from None
    found = encoding_of(data)
    return found if found.startswith("utf") else told or found


def table_text(file: File, told: str, notes: list[str]) -> Source:
    """The text of a table. If its encoding had to be guessed, a note shows some names for the user to check."""
    data = file.read()
    encoding = table_encoding(data, told)
    if encoding == "utf-8" and b"\0" in data:
        raise unreadable(file, "a binary file")
    text = cleaned(characters(data, file.name, encoding, advising("encoding", _NAME_THE_ENCODING)), file.name)
    if not told:
        note_guessed_encoding(file, text, encoding, notes)
    return Source(file.name, CODE_FENCE.sub("", text))


def note_guessed_encoding(file: File, text: str, encoding: str, notes: list[str]) -> None:
    if not encoding.startswith("utf"):
        words = dict.fromkeys(word[:30] for word in re.findall(r"[^\s,;|]+", text) if not word.isascii())
        sample = printable(", ".join(islice(words, 3)))
        guess = f"{file.name} is not UTF-8, and is read as {encoding}: {sample}."
        notes.append(advising("encoding", _NAME_THE_ENCODING, after=guess))


def files_at(paths: Iterable[Path]) -> list[File]:
    """The files at these paths. A folder stands for all that is in it, and a .shp file for its parts too."""
    files = []
    for path in paths:
        name = printable(str(path))
        if not path.is_dir():
            read_bytes(path, name, limit=0)  # says why, if it is absent or no ordinary file
        found = sorted(islice(path.rglob("*"), MOST_FILES + 1)) if path.is_dir() else [path]
        _check_count(len(found), name)
        found = [each for each in found if each.is_file() and not any(map(is_litter, each.relative_to(path).parts))]
        if not found:
            raise fail(f"The folder {name} has no files.")
        if path.suffix.lower() == ".shp":
            endings = SHAPEFILE_PARTS if path.suffix.islower() else map(str.upper, SHAPEFILE_PARTS)
            found += filter(Path.is_file, map(path.with_suffix, endings))
        files += [File(printable(str(f)), f.stat().st_size, partial(_on_disk, f), f != path) for f in found]
    return files


def unpacked(files: Iterable[File], depth: int = 0) -> list[File]:
    """With each zip archive replaced by its files. A workbook stays whole."""
    found = []
    for file in files:
        if not file.head().startswith(_ZIP) or _foreign_format(file) or depth == _DEEPEST_ARCHIVE:
            found.append(file)
            continue
        with file.open() as stream, zipfile.ZipFile(stream) as archive:
            members = zip_entries(archive, file.name)
        _check_count(len(members), file.name)
        if any(member.filename == "[Content_Types].xml" for member in members):
            found.append(File(file.name, sum(member.file_size for member in members) // 8, file.opener, file.inside))
        elif members:
            inner = [
                File(f"{file.name}/{printable(str(path))}", m.file_size, partial(_member, file, m), len(members) > 1)
                for m, path in sorted(members.items(), key=lambda member: str(member[1]))
            ]
            found += unpacked(inner, depth + 1)
        else:
            raise fail(f"{file.name} is an empty archive.")
        _check_count(len(found), file.name)
    return found


def is_workbook(file: File) -> bool:
    """Raises UnreadableError for any other format that is not text."""
    if foreign := _foreign_format(file):
        raise unreadable(file, *foreign)
    return file.head().startswith(_ZIP)


def _foreign_format(file: File) -> tuple[str, str] | None:
    head = file.head()
    return next(((what, hint) for start, what, hint in _UNREADABLE if re.match(start, head, re.DOTALL)), None)


def _on_disk(path: Path) -> IO[bytes]:
    return path.open("rb")


@contextmanager
def _member(archive: File, member: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    with archive.opener() as stream, zipfile.ZipFile(stream) as opened, opened.open(member.filename) as inner:
        yield inner


def _check_count(count: int, name: str) -> None:
    if count > MOST_FILES:
        raise fail(f"{name} holds more than {MOST_FILES:,} files.", hint="Name the ones that you need.")
