"""The bundled files as earlier releases had them.

`releases.zip` has a folder for each release, with its games, variants and maps. A file that is not in a release's
folder was the same then as in the next release.
"""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from posixpath import dirname
from typing import cast
from zipfile import ZipFile

from linework.engine.core.source.layers import DocumentReader
from linework.engine.core.source.library import bundled_source
from linework.engine.core.source.nodes import Mapping, is_ours
from linework.engine.errors import Source
from linework.engine.formats.format_1 import with_let_as_define

_FIRST, _TODAY = 1, 3


def earliest(source: Source) -> Mapping | None:
    """The oldest text of a bundled file, or None for a user's file."""
    return _document(source.name, _FIRST) if is_ours(source) else None


def was_in_the_first_release(source: Source) -> bool:
    """Its folder in the zip lists, in `unchanged.txt`, the games, variants and maps that it had besides."""
    unchanged = _archive().read(f"{_FIRST}/unchanged.txt").decode().split()
    return f"{_FIRST}/{source.name}" in _archive().namelist() or source.name in unchanged


def texts_of(name: str) -> list[Mapping]:
    """The bundled file as each release has had it, from today back to the first."""
    return [document for release in range(_TODAY, 0, -1) if (document := _document(name, release))]


@lru_cache(64)
def _document(name: str, release: int) -> Mapping | None:
    """An old text has a source like the one that a saved game of that release holds."""

    def source_of(file: str) -> Source | None:
        kept = (entry for each in range(release, _TODAY) if (entry := f"{each}/{file}") in _archive().namelist())
        return next((Source(file, _archive().read(entry).decode()) for entry in kept), None) or bundled_source(file)

    if (source := source_of(name)) is None:
        return None
    document = DocumentReader().parse(source, part=lambda path: cast(Source, source_of(f"{dirname(name)}/{path.text}")))
    return with_let_as_define(document)  # so that its names can be compared with today's


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(files(__package__).joinpath("releases.zip").read_bytes()))
