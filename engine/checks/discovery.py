"""Finds the files of checks in folders and packs."""

import os
from collections.abc import Iterable
from pathlib import Path

from linework.engine.core.source.layers import KIND_NAMES
from linework.engine.core.source.library import (
    bundled_file_name,
    bundled_folder,
    bundled_packs,
    folded,
    house_pack,
    installed_packs,
    read_file,
    subfolder,
)
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import kind_of
from linework.engine.errors import DefinitionError, Source, UsageError
from linework.engine.files.archive import pack_folder, shown_path
from linework.engine.files.manifests import is_manifest, is_pack
from linework.engine.files.text import read_source, similar_file
from linework.engine.files.workspace import exists, is_folder, is_inside


def bundled_checks() -> list[Path]:
    folders = [bundled_folder() / "checks", *(pack / "checks" for pack in bundled_packs())]
    return [file for folder in folders for file in _documents(folder)]


def check_files(paths: Iterable[str | Path]) -> list[Path]:
    """The files that these files, folders and packs hold. A bundled game or an installed pack may go by its name.

    Raises UsageError for a path that is absent or holds no checks.
    """
    return list(dict.fromkeys(file for path in paths for file in _files_of(Path(path))))


def read_check_file(path: Path) -> Source:
    """Bundled files are held to the schema by the tests, which spares every run that work."""
    if path.is_relative_to(bundled_folder()):
        return read_source(path, bundled_file_name(path), bundled=True)
    return read_file(path)


def _files_of(path: Path) -> list[Path]:
    if not exists(path):
        path = _named(path)
    if path.suffix.lower() == ".zip" or is_manifest(path) or is_pack(path):
        pack = pack_folder(path)
        files = _documents(checks) if is_inside(checks := subfolder(pack, "checks"), pack) else []
    elif is_folder(path):
        files = [file for file in _documents(path) if _other_kind(file) is None]
    elif kind := _other_kind(path):
        raise UsageError(
            f"{shown_path(path)} is {kind}, not a file of checks. 'linework validate' looks for its faults."
        )
    else:
        files = [path]
    if not files:
        raise UsageError(f"There are no checks in {shown_path(path)}.")
    return files


def _named(path: Path) -> Path:
    own = bundled_folder() / "checks"
    for known in [*sorted(own.glob("*")), *bundled_packs(), *installed_packs(), *_documents(own), house_pack()]:
        if folded(known.stem) == folded(str(path)):
            return known
    raise UsageError(f"There is no file or folder {shown_path(path)}. {similar_file(path)}".strip())


def _documents(folder: Path) -> list[Path]:
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        names = [name for name in sorted(files) if name.lower().endswith((".yaml", ".yml")) and name[0] != "."]
        found += [Path(parent, name) for name in names]
    return found


def _other_kind(path: Path) -> str | None:
    """What the file is, if it is surely not meant as checks. One that cannot be read is run, so that it is reported."""
    try:
        document = parse_document(read_file(path))
    except DefinitionError:
        return None
    kind = kind_of(document)
    return None if kind == "check" or "checks" in document else KIND_NAMES[kind]
