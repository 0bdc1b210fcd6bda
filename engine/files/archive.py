"""Lists the files in a zip, and reads a pack from a folder or a zip, within the limits and with nothing outside it."""

import atexit
import os
import re
import stat
import struct
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from linework.engine.errors import DefinitionError, fail
from linework.engine.files.limits import MEGABYTE, PACK_BYTES, PACK_FILES
from linework.engine.files.manifests import MANIFEST, has_manifest_name, is_manifest, is_pack, manifest_of
from linework.engine.files.stamps import Stamp, stamp_of
from linework.engine.files.text import ZIP_NAME_ENCODINGS, encoding_of, missing_file, printable, read_bytes
from linework.engine.files.workspace import absolute, exists, files_in_memory, in_memory, is_folder, on_disk

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_LITTER = {"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "icon\r", "icon\uf00d"}  # the last two: Finder
_UNPORTABLE = re.compile(r'[<>:"|?*\x00-\x1f\x7f]|[ .]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
_ZIP_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNICODE_PATH_FIELD = 0x7075
_DEEPEST_FOLDER = 8

# Each zip is unpacked once a run, into a scratch folder, so that the rest of Linework deals with folders alone.
_unpacked: dict[tuple[Path, Stamp], Path] = {}
_shown_names: dict[Path, str] = {}


def pack_folder(path: Path) -> Path:
    """The folder that holds the manifest of the pack at `path`: a folder, its manifest, or a zip."""
    if is_manifest(path):
        return path.parent
    if not is_folder(path):
        return _unzipped(path)
    if not exists(manifest_of(path)):
        hint = "Name a file inside it or, to make it a pack, add a pack.yaml like that of 'linework new pack'."
        raise fail(f"{shown_path(path)} is a folder with no {MANIFEST}, so it is not a pack.", hint=hint)
    return path


def shown_path(path: Path) -> str:
    """The path as messages give it: a file from a zip goes by the zip's name."""
    for folder, name in _shown_names.items():
        if path.is_relative_to(folder):
            return printable(str(name / path.relative_to(folder)))
    return printable(str(path))


def enclosing_pack(path: Path) -> Path | None:
    """The folder of the pack that a file lies in, without following links."""
    return next((folder for folder in absolute(path).parents if is_pack(folder)), None)


def folder_files(folder: Path) -> dict[str, bytes]:
    """Every file of a pack by its path inside it, without hidden files, zips and a file manager's litter."""
    name, found, size = shown_path(folder), dict[str, bytes](), 0
    held = {inner: data for inner, data in files_in_memory(folder).items() if not any(map(is_litter, inner.parts))}
    for inner, data in held.items():
        _add(found, inner.as_posix(), data, name)
        size += len(data)
        _check_size(name, len(found), size)
    for parent, folders, files in os.walk(on_disk(folder)):
        folders[:] = sorted(entry for entry in folders if not is_litter(entry))
        files = sorted(entry for entry in files if not is_litter(entry) and not entry.lower().endswith(".zip"))
        for entry in [*folders, *files]:
            if (path := Path(parent, entry)).is_symlink():
                raise _link(shown_path(path))
        for entry in files:
            if (inner := Path(parent, entry).relative_to(on_disk(folder))) in held:
                continue
            data = read_bytes(folder / inner, shown_path(folder / inner), PACK_BYTES - size)
            _add(found, inner.as_posix(), data, name)
            size += len(data)
            _check_size(name, len(found), size)
    return found


def zip_files(path: Path) -> dict[str, bytes]:
    return unzip(read_bytes(path, shown_path(path), PACK_BYTES), shown_path(path))


def unzip(data: bytes, name: str, *, as_pack: bool = True) -> dict[str, bytes]:
    """Like `folder_files`, for a zip. The pack may lie in a folder of it, as in a zip of a repository."""
    import io
    import zipfile
    import zlib

    # Counted before the list of entries is built; folders and litter may make it longer than the list of files.
    _check_size(name, data.count(_ZIP_ENTRY) // 4, len(data))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _read_entries(archive, name, as_pack)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise fail(f"{name} is not a zip file, or is damaged.", hint="Build it or fetch it again.") from None


def scratch_copy(files: dict[str, bytes], name: str) -> Path:
    """A folder with these files, which messages call `name`. It is deleted when the program ends."""
    import shutil
    import tempfile

    try:
        folder = Path(tempfile.mkdtemp(prefix="linework-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for inner, data in files.items():
            (folder / inner).parent.mkdir(parents=True, exist_ok=True)
            (folder / inner).write_bytes(data)
    except OSError as error:
        raise fail(f"{printable(name)} cannot be unpacked: {error.strerror}.") from None
    _shown_names[folder] = name
    return folder


@contextmanager
def brief_scratch_copies() -> Iterator[None]:
    """Deletes at once the scratch copies that are made inside the block."""
    import shutil

    earlier = set(_shown_names)
    try:
        yield
    finally:
        for folder in _shown_names.keys() - earlier:
            shutil.rmtree(folder, ignore_errors=True)
            del _shown_names[folder]


def _unzipped(path: Path) -> Path:
    if in_memory(path) is not None:
        return scratch_copy(zip_files(path), str(path))
    if (stamp := stamp_of(on_disk(path))) is None:
        raise missing_file(path, shown_path(path))
    key = (absolute(path), stamp)
    if key not in _unpacked:
        _unpacked[key] = scratch_copy(zip_files(path), str(path))
    return _unpacked[key]


def zip_entries(archive: "ZipFile", name: str) -> dict["ZipInfo", PurePosixPath]:
    """The files in a zip with their paths, without its folders and without a file manager's litter.

    Windows writes the names in the code page of its language, and does not say which that is.
    """
    unstated = (entry for entry in archive.infolist() if not _stated_name(entry))
    raw = {entry: entry.orig_filename.encode("cp437") for entry in unstated}
    encoding, entries = encoding_of(b"\n".join(raw.values()), ZIP_NAME_ENCODINGS), {}
    for entry in archive.infolist():
        written = (raw[entry].decode(encoding, "replace") if entry in raw else _stated_name(entry)).replace("\\", "/")
        path = PurePosixPath(written)
        if path.parts and not written.endswith("/") and not any(map(is_litter, path.parts)):
            if entry.flag_bits & _ENCRYPTED:
                raise fail(f"{name} is locked with a password.", hint="Zip it again without one.")
            entries[entry] = path
    return entries


def is_litter(name: str) -> bool:
    """Whether this file or folder is hidden, or was left beside a person's own by a system or an office program."""
    return name != ".." and (name.startswith((".", "~$")) or name.casefold() in _LITTER)


def _stated_name(entry: "ZipInfo") -> str:
    """The name, if the zip gives it in Unicode. Before Python 3.12, zipfile does not read the extra field for that."""
    from zlib import crc32

    if entry.flag_bits & _UTF8_NAME:
        return entry.filename
    extra, checksum = entry.extra, crc32(entry.orig_filename.encode("cp437"))
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        if field == _UNICODE_PATH_FIELD and extra[4:9] == struct.pack("<BL", 1, checksum):
            return extra[9 : 4 + size].decode("utf-8", "replace")
        extra = extra[4 + size :]
    return ""


def _read_entries(archive: "ZipFile", name: str, as_pack: bool) -> dict[str, bytes]:
    import zipfile

    entries = zip_entries(archive, name)
    for inner in entries.values():
        if inner.is_absolute() or ".." in inner.parts or re.match(r"[A-Za-z]:", str(inner)):
            raise fail(f"{name} holds '{printable(str(inner)[:100])}', which would be written outside the pack.")
    top, found = _top_folder(list(entries.values()), name) if as_pack else PurePosixPath(), dict[str, bytes]()
    entries = {entry: inner for entry, inner in entries.items() if inner.is_relative_to(top)}
    _check_size(name, len(entries), sum(entry.file_size for entry in entries))
    for entry, inner in entries.items():
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise _link(printable(f"{name}/{inner}"))
        # Only these two methods can be unpacked a bounded amount at a time.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise fail(f"{name} uses an unusual kind of compression.", hint="Make it with 'linework pack build'.")
        with archive.open(entry) as file:
            _add(found, str(inner.relative_to(top)), file.read(entry.file_size + 1), name)
    return found


def _top_folder(paths: list[PurePosixPath], name: str) -> PurePosixPath:
    folders = sorted({path.parent for path in paths if has_manifest_name(path)}, key=lambda folder: len(folder.parts))
    if not folders:
        raise fail(f"{name} holds no {MANIFEST}, so it is not a pack.", hint="Make it with 'linework pack build'.")
    if not all(folder.is_relative_to(folders[0]) for folder in folders):
        raise fail(f"{name} holds more than one pack.", hint="Zip each by itself.")
    return folders[0]


def _add(found: dict[str, bytes], inner: str, data: bytes, name: str) -> None:
    parts = inner.split("/")
    if (
        len(inner) > 200
        or len(parts) > _DEEPEST_FOLDER
        or any(map(_UNPORTABLE.search, parts))
        or printable(inner) != inner
    ):
        message = f"{name} holds '{printable(inner[:100])}', a name that not every computer can store."
        raise fail(message, hint="Use a short name of letters, digits, '-' and '_'.")
    inner = unicodedata.normalize("NFC", inner)
    folded = inner.casefold() + "/"
    for other in found:
        known = other.casefold() + "/"
        if known.startswith(folded) or folded.startswith(known):
            raise fail(f"{name} holds both '{other}' and '{inner}', which are one name on some computers.")
    found[inner] = data


def _check_size(name: str, files: int, size: int) -> None:
    if files > PACK_FILES:
        raise fail(f"{name} holds more than the limit of {PACK_FILES} files for a pack.")
    if size > PACK_BYTES:
        raise fail(f"{name} is larger, unpacked, than the limit of {PACK_BYTES // MEGABYTE} MB for a pack.")


def _link(name: str) -> DefinitionError:
    return fail(f"{name} is a link, and a pack reads nothing outside itself.", hint="Put the file itself there.")
