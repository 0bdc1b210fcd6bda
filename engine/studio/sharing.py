"""Packing a draft, and the subfolder for packs and PDFs, in which the studio replaces only what it made itself."""

import json
import os
from hashlib import sha256
from pathlib import Path, PurePosixPath

from linework.engine.core.source.definition import Definition
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.library import bundled_names, folded
from linework.engine.core.source.schema import FORMAT, kind_of
from linework.engine.core.source.writing.dumper import dump
from linework.engine.core.source.writing.editor import Editor
from linework.engine.errors import UsageError
from linework.engine.files.manifests import MANIFEST
from linework.engine.files.output import write_files
from linework.engine.files.workspace import Workspace, absolute
from linework.engine.packs.build import zip_bytes
from linework.engine.packs.pack import check_pack
from linework.engine.studio.document import Document
from linework.engine.studio.draft_checks import check_files_of
from linework.engine.studio.folder import Folder, numbered_names, slug
from linework.engine.studio.made_packs import FIRST_VERSION, last_pack
from linework.engine.studio.references import redirect, references_in

CHECKS = "checks"
TO_SHARE = "to-share"
_RECORD = ".made-here.json"
"""For each file that the studio wrote there, the draft that it was made from and the digest of its content."""
_FORMAT = 1


def share(document: Document, name: str, content: bytes) -> str:
    """Writes a file that was made from the draft, and gives its name in the folder.

    It replaces the last one from the same draft, if nobody has changed that. Otherwise it takes a numbered name.
    """
    record = document.folder.path(TO_SHARE) / _RECORD
    made, usual = _read(record), PurePosixPath(name)

    def entry(content: bytes) -> list[str]:
        return [document.name, sha256(content).hexdigest()]

    def gives_way(path: Path) -> bool:
        if path.name in made and path.is_file():
            return made[path.name] == entry(path.read_bytes())
        return not os.path.lexists(path)

    path = next(filter(gives_way, map(document.folder.path, numbered_names(TO_SHARE, usual.stem, usual.suffix))))
    made[path.name] = entry(content)
    write_files({path: content, record: json.dumps({"format": _FORMAT, "files": made})}, force=True)
    return f"{TO_SHARE}/{path.name}"


def _read(record: Path) -> dict[str, list[str]]:
    """If the record is missing or damaged, no file counts as the studio's own."""
    try:
        return dict(json.loads(record.read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def pack_of(
    document: Document,
    definition: Definition,
    author: str,
    licence: str,
    version: str = "",
    *,
    with_checks: bool = True,
) -> tuple[str, bytes]:
    """The name and the zip of a pack that holds the draft, the files that it builds on and the checks about it.

    Without a `version`, it has that of the last pack. Raises DefinitionError if the pack would be faulty.
    """
    folder, stem = document.folder, document.stem
    name = slug(stem) if folded(slug(stem)) not in map(folded, bundled_names()) else f"my-{slug(stem)}"
    version = version or (last.version if (last := last_pack(folder, document.name)) else FIRST_VERSION)
    places = _places(document, definition)
    places |= _places_of_checks(document, places) if with_checks else {}
    of_others = {
        _name_in(folder, source.path): pack.credit
        for source, pack in definition.packs.items()
        if source.path and not source.bundled and pack.author not in ("", author)
    }
    files: dict[str, str | bytes] = {
        f"{name}/{place}": _moved(Document(folder, old), places, of_others.get(old)) for old, place in places.items()
    }
    about = document.parsed().text("about") or document.parsed().text("name") or name
    manifest = {"format": FORMAT, "name": name, "version": version, "author": author, "licence": licence}
    files[f"{name}/{MANIFEST}"] = dump(manifest | {"about": about, "play": PurePosixPath(places[document.name]).stem})
    with Workspace(files).opened():
        return name, zip_bytes(check_pack(Path(name)))


def digest_of(document: Document, definition: Definition) -> str:
    """Changes when any file that would go into the draft's pack does."""
    places = _places(document, definition)
    contents = map(document.folder.read, places | _places_of_checks(document, places))
    return sha256(b"\0".join(content or b"" for content in contents)).hexdigest()


def _places(document: Document, definition: Definition) -> dict[str, str]:
    """Where in the pack each file of the folder goes."""
    folder, places = document.folder, dict[str, str]()
    for top in (*(each for chain in definition.rule_chains for each in chain), *definition.map_chain):
        names = [_name_in(folder, each.path) for each in files_of(top) if each.path and not each.bundled]
        if names and names[0] not in places:
            stem = f"{kind_of(Document(folder, names[0]).parsed())}s/{slug(PurePosixPath(names[0]).stem)}"
            places |= {names[0]: f"{stem}.yaml"} | {part: f"{stem}/{part}" for part in names[1:]}
    return places


def _places_of_checks(document: Document, packed: dict[str, str]) -> dict[str, str]:
    """Checks that need some other file of the folder stay behind."""
    places = dict[str, str]()
    for name, references in check_files_of(document).items():
        if all(each.target in ("", *packed) for each in references):
            free = numbered_names(CHECKS, PurePosixPath(name).stem, ".yaml")
            places[name] = next(place for place in free if place not in places.values())
    return places


def _name_in(folder: Folder, file: Path) -> str:
    if not (path := absolute(file)).is_relative_to(folder.top):
        raise UsageError(f"This builds on {path.name}, which is not in the studio's folder. Copy it there first.")
    return path.relative_to(folder.top).as_posix()


def _moved(document: Document, places: dict[str, str], credit: str | None) -> bytes:
    """The `credit` is that of another author's pack, whose manifest stays behind."""
    editor = Editor(document.content, document.name)
    if credit:
        editor.set(["credits"], f"{editor.get(['credits']) or ''} {credit}".strip())
    redirect(editor, references_in(document), places[document.name], places)
    return editor.content
