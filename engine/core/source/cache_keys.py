"""Keys for the work that is kept on the disk about a definition."""

import json
import os
import site
import sys
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib import import_module

from linework.engine.core.source.definition import Definition

_INSTALLED_PARTS = ("engine", "games", "grammar", "locales", "schemas")


def cache_key(definition: Definition, *details: object) -> str:
    """Changes with the text or the path of any of the definition's files, with the details, and with Linework."""
    files = [(source.name, str(source.path), source.bundled) for source in definition.sources]
    return blake2b(json.dumps([_installation(), files, definition.to_data(), details]).encode()).hexdigest()


@cache
def _installation() -> str:
    """Changes whenever Python, a library or a file of Linework's does. As for bytecode, sizes and dates tell that."""
    paths = site.getsitepackages()  # a folder's date changes when a library in it is replaced
    for part in _INSTALLED_PARTS:
        for folder, inner, names in os.walk(import_module(f"linework.{part}").__path__[0]):
            inner[:] = set(inner) - {"__pycache__"}
            paths += [f"{folder}/{name}" for name in names]
    stamps = blake2b(sys.version.encode())
    for path in sorted(paths):
        with suppress(OSError):
            found = os.stat(path)  # noqa: PTH116 - making a Path for each would take longer than this
            stamps.update(repr((path, found.st_size, found.st_mtime_ns)).encode())
    return stamps.hexdigest()
