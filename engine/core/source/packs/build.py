"""Makes the one file that an author hands to a friend."""

import io
import os
import re
import zipfile
from pathlib import Path

from linework.engine.core.errors import UsageError
from linework.engine.core.source.packs.pack import CheckedPack

_EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_ORDINARY_FILE = 0o100644


def build(checked: CheckedPack, output: Path | None = None) -> Path:
    """Writes the pack's zip and returns its path: `output`, or NAME-VERSION.zip in that folder or the current one."""
    pack = checked.pack
    usual_name = re.sub(r"[^\w.+-]", "-", f"{pack.name}-{pack.version[:40]}.zip")
    output = output or Path()
    if os.path.isdir(output):  # noqa: PTH112
        output /= usual_name
    if output.suffix.lower() != ".zip":
        raise UsageError(f"A pack's file ends in .zip, and {output} does not.")
    unfinished = output.with_name(f".{os.getpid()}.part")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.write_bytes(zip_bytes(checked))
            unfinished.replace(output)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"{output} cannot be written: {error.strerror}.") from None
    return output


def zip_bytes(checked: CheckedPack) -> bytes:
    """The same files always give the same bytes: no dates, owners or permissions are kept."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for inner, data in sorted(checked.files.items()):
            entry = zipfile.ZipInfo(f"{checked.pack.name}/{inner}", _EARLIEST_ZIP_DATE)
            entry.create_system, entry.external_attr = _UNIX, _ORDINARY_FILE << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
