"""Rewrites a user's files in today's format. It changes only what it must, so comments and layout stay."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from linework.engine.core.source.includes import included
from linework.engine.core.source.library import find_part, read_file
from linework.engine.core.source.merge import bare_name
from linework.engine.core.source.nodes import Mapping
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import FORMAT, format_faults, kind_of, unknown_key
from linework.engine.core.source.schema_shape import Kind, Shape
from linework.engine.core.source.writing.editor import Editor
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.errors import DefinitionError, Fault, LineworkError, fail
from linework.engine.files.archive import is_litter, pack_folder, shown_path, zip_entries
from linework.engine.files.limits import MEGABYTE, PACK_BYTES
from linework.engine.files.manifests import has_manifest_name
from linework.engine.files.output import write_file, write_files
from linework.engine.files.text import read_bytes
from linework.engine.files.workspace import real_path
from linework.engine.formats.format_1 import files_in_format_1, respelt
from linework.engine.formats.inferred_reveals import Declaration, spelt_out_reveals


@dataclass
class Upgrade:
    """What was done, by the names that messages give the files. A file with a fault is left as it was."""

    changed: dict[str, list[str]] = field(default_factory=dict)
    up_to_date: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


@dataclass(frozen=True)
class _Rewrite:
    content: bytes
    changes: list[str]


class Format1Overlay(Overlay):
    """Changes a file that has not been upgraded, in its own words."""

    def spelling(self, path: Sequence[str]) -> str:
        return "let" if path[0] == "actions" and tuple(path[2:]) == ("define",) else path[-1]


def upgrade(paths: Iterable[Path]) -> Upgrade:
    """Each path is a file, a folder or a pack's zip. A file brings along those that it includes."""
    report = Upgrade()
    for path in paths:
        try:
            is_zip = path.suffix.lower() == ".zip" and not path.is_dir()
            rewrites = _rewrites(pack_folder(path) if is_zip else path, report)
            if not is_zip:
                write_files({file: each.content for file, each in rewrites.items()}, force=True)
            elif rewrites:
                write_file(path, _zipped_again(path, rewrites), force=True)
            report.changed |= {shown_path(file): each.changes for file, each in rewrites.items()}
        except LineworkError as error:
            report.faults += _faults_of(error)
    report.up_to_date = [name for name in dict.fromkeys(report.up_to_date) if name not in report.changed]
    return report


def _faults_of(error: LineworkError) -> Sequence[Fault]:
    return error.faults if isinstance(error, DefinitionError) else [Fault(str(error))]


def _rewrites(path: Path, report: Upgrade) -> dict[Path, _Rewrite]:
    found, is_named = dict[Path, Mapping](), not os.path.isdir(path)  # noqa: PTH112
    files = [path] if is_named else list(_yaml_files(path))
    declarations: list[Declaration] = []
    for file in files:
        try:
            if not is_named and b"format" not in read_bytes(file, shown_path(file)).replace(b"\0", b""):
                continue
            document = parse_document(read_file(file))
            if not is_named and "format" not in document:
                continue
            _check(document)
            parts = [find_part(each).path for each in included(document)] if file is path else []
            if files_in_format_1(document):
                found[file] = document
            else:
                report.up_to_date.append(shown_path(file))
            files += filter(None, parts)
            if kind_of(document) in ("game", "variant") and (file in found or "include" in document):
                declarations += spelt_out_reveals(file)
        except LineworkError as error:
            report.faults += _faults_of(error)
    rewrites = {}
    for file, document in found.items():
        own = [each for each in declarations if each.file.path and real_path(each.file.path) == real_path(file)]
        try:
            rewrites[file] = _rewrite(file, document, own)
        except LineworkError as error:
            report.faults += _faults_of(error)
    return rewrites


def _yaml_files(folder: Path) -> Iterator[Path]:
    """Links are not followed, since they may lead to files that the user did not mean."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        paths = (Path(parent, name) for name in sorted(names) if not is_litter(name))
        yield from (path for path in paths if path.suffix.lower() in (".yaml", ".yml") and not path.is_symlink())


def _check(document: Mapping) -> None:
    """Other programs' files may have a `format` too, so every key at the top must be one of ours."""
    if faults := format_faults(document):
        raise DefinitionError(*faults)
    known = {"extends", "house_rules", *(key for kind in get_args(Kind) for key in Shape.of(kind).fixed_keys)}
    for key in document.entries:
        if bare_name(key, ()) not in known:
            raise DefinitionError(unknown_key(key, document.key_place(key), sorted(known)))


def _rewrite(file: Path, document: Mapping, declarations: Sequence[Declaration]) -> _Rewrite:
    editor = Editor(read_bytes(file, shown_path(file)), shown_path(file))
    changes = [f"format 1 is now format {FORMAT}"]
    for route in (("format",), ("map", "format"), ("definition", "format")):
        if editor.get(route) is not None:
            editor.set(route, FORMAT)
    for section in (key for key in document.entries if bare_name(key, ()) == "actions"):
        actions = document.mapping(section)
        for name in actions.entries:
            for key in (key for key in actions.mapping(name).entries if respelt(key) != key):
                if key in editor.get((section, name)):  # a YAML alias has changed along with its anchor
                    editor.rename((section, name, key), respelt(key))
                changes.append(f"in the action '{bare_name(name, ())}', '{key}' is now '{respelt(key)}'")
    changes += [declaration.write(editor) for declaration in declarations]
    return _Rewrite(editor.content, changes)


def _zipped_again(path: Path, rewrites: dict[Path, _Rewrite]) -> bytes:
    """The zip with the rewritten files in their places, and with all else that it holds."""
    name, folder, buffer = shown_path(path), pack_folder(path), io.BytesIO()
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(buffer, "w") as new:
        if sum(entry.file_size for entry in old.infolist()) > PACK_BYTES:
            raise fail(
                f"{name} holds more than {PACK_BYTES // MEGABYTE} MB.", hint="Unpack it, and upgrade the folder."
            )
        paths, new.comment = zip_entries(old, name), old.comment
        top = min((each.parent for each in paths.values() if has_manifest_name(each)), key=lambda each: len(each.parts))
        for entry in old.infolist():
            try:
                content = old.read(entry)
            except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
                raise fail(f"{name} is damaged.", hint="Unpack it, and upgrade the folder.") from None
            if inner := paths.get(entry):
                entry.filename, entry.extra = str(inner), b""  # the name is now written in Unicode
                if inner.is_relative_to(top) and (rewrite := rewrites.get(folder / inner.relative_to(top))):
                    content = rewrite.content
            new.writestr(entry, content)
    return buffer.getvalue()
