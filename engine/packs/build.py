"""Makes the one file that an author hands to a friend."""

import os
import re
import zipfile
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from linework.engine.errors import UsageError
from linework.engine.files.manifests import has_manifest_name
from linework.engine.files.output import OutputKind, write_file
from linework.engine.files.zipping import EARLIEST_ZIP_DATE, zipped
from linework.engine.packs.pack import CheckedPack, Pack

# A hint for the author's editor, which would give away a path on their machine.
_AUTHORS_PATH = re.compile(rb"\A(\xef\xbb\xbf|)# yaml-language-server: \$schema=file:.*\n")


def build(checked: CheckedPack, output: Path | None = None, *, force: bool = False) -> Path:
    """Writes the pack's zip and returns its path: `output`, or NAME-VERSION.zip in that folder or the current one."""
    output = output or Path()
    if os.path.isdir(output):  # noqa: PTH112
        output /= zip_name(checked.pack)
    if output.suffix.lower() != ".zip":
        raise UsageError(f"A pack's file ends in .zip, and {output} does not.")
    write_file(output, zip_bytes(checked), OutputKind("a pack", _was_built), force=force)
    return output


def zip_name(pack: Pack) -> str:
    return re.sub(r"[^\w.+-]", "-", f"{pack.name}-{pack.version[:40]}.zip")


def _was_built(file: BinaryIO) -> bool:
    """Whether Linework built this zip. One that was made or added to in any other way has dates in it."""
    try:
        with zipfile.ZipFile(file) as archive:
            entries = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False
    undated = all(entry.date_time == EARLIEST_ZIP_DATE for entry in entries)
    return undated and any(has_manifest_name(PurePosixPath(entry.filename)) for entry in entries)


def zip_bytes(checked: CheckedPack) -> bytes:
    files = sorted(checked.files.items())
    return zipped({f"{checked.pack.name}/{inner}": _AUTHORS_PATH.sub(rb"\1", data) for inner, data in files})
