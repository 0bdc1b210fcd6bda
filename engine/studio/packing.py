"""A pack of one file, with the folder's other files that it builds on and the checks that are about it."""

import posixpath
from pathlib import Path, PurePosixPath

from linework.engine.core.errors import LineworkError, UsageError
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.includes import files_of
from linework.engine.core.source.library import bundled_names, folded
from linework.engine.core.source.manifests import MANIFEST
from linework.engine.core.source.packs.build import zip_bytes
from linework.engine.core.source.packs.pack import check_pack
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.workspace import Workspace, absolute
from linework.engine.core.source.writing.dumper import dump
from linework.engine.core.source.writing.editor import Editor
from linework.engine.studio.document import Document
from linework.engine.studio.folder import Folder, slug
from linework.engine.studio.subject import kind_of_file

CHECKS = "checks"
_NAMING_A_FILE = ("extends", "for", "map", "game", "include")


def pack_of(document: Document, definition: Definition, author: str, licence: str) -> tuple[str, bytes]:
    """The pack's name and its zip. Raises DefinitionError if the pack would be faulty."""
    folder, stem = document.folder, document.stem
    name = slug(stem) if folded(slug(stem)) not in map(folded, bundled_names()) else f"my-{slug(stem)}"
    places = _places(document, definition)
    files: dict[str, str | bytes] = {
        f"{name}/{place}": _moved(Document(folder, old), places) for old, place in places.items()
    }
    about = document.parsed().text("about") or document.parsed().text("name") or name
    manifest = {"format": FORMAT, "name": name, "version": "1.0", "author": author, "licence": licence, "about": about}
    files[f"{name}/{MANIFEST}"] = dump(manifest | {"play": PurePosixPath(places[document.name]).stem})
    with Workspace(files).opened():
        return name, zip_bytes(check_pack(Path(name)))


def _places(document: Document, definition: Definition) -> dict[str, str]:
    """Where in the pack each file of the folder goes."""
    folder, places = document.folder, dict[str, str]()
    for top in (*(each for chain in definition.rule_chains for each in chain), *definition.map_chain):
        names = [_name_in(folder, each.path) for each in files_of(top) if each.path and not each.bundled]
        if names and names[0] not in places:
            stem = f"{kind_of_file(Document(folder, names[0]).parsed())}s/{slug(PurePosixPath(names[0]).stem)}"
            places |= {names[0]: f"{stem}.yaml"} | {part: f"{stem}/{part}" for part in names[1:]}
    for name in (name for name in folder.names() if name.startswith(f"{CHECKS}/")):
        try:
            if _named(name, Editor(folder.read(name) or b"").get(["game"])) == document.name:
                places[name] = f"{CHECKS}/{PurePosixPath(name).name}"
        except LineworkError:
            continue
    return places


def _name_in(folder: Folder, file: Path) -> str:
    if not (path := absolute(file)).is_relative_to(folder.top):
        raise UsageError(f"This builds on {path.name}, which is not in the studio's folder. Copy it there first.")
    return path.relative_to(folder.top).as_posix()


def _named(inside: str, reference: object) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(inside), str(reference)))


def _moved(document: Document, places: dict[str, str]) -> bytes:
    editor = Editor(document.content, document.name)
    parts, here = editor.get(["include"]), posixpath.dirname(places[document.name])
    listed = [("include", number) for number in range(len(parts))] if isinstance(parts, list) else []
    for path in (*((key,) for key in _NAMING_A_FILE), *listed):
        target = _named(document.name, editor.get(path))
        if place := places.get(target) or places.get(f"{target}.yaml"):
            editor.set(path, "../" * (here.count("/") + 1) + place)
    return editor.content
