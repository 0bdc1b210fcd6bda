"""Writes zips. archive.py reads them."""

import io
import zipfile
from collections.abc import Mapping

EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_ORDINARY_FILE = 0o100644


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes: no dates, owners or permissions are kept."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, EARLIEST_ZIP_DATE)
            entry.create_system, entry.external_attr = _UNIX, _ORDINARY_FILE << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
