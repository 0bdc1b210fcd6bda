"""Tells whether a file has changed, without reading it."""

import os
from pathlib import Path

Stamp = tuple[int, ...] | None


def stamp_of(file: Path | int) -> Stamp:
    """It differs once the file is written to or replaced. `file` may be a descriptor. A missing file has none."""
    try:
        facts = os.stat(file)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtime_ns
