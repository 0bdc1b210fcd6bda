"""Works out what renaming, copying or deleting a map, a variant or a game does to the folder. It writes nothing."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import folded
from linework.engine.core.source.schema import kind_of
from linework.engine.core.source.translations import FOLDER, translation_paths
from linework.engine.core.source.writing.editor import Editor
from linework.engine.errors import DefinitionError, LineworkError, UsageError
from linework.engine.packs.copying import copy_of
from linework.engine.studio.document import Document
from linework.engine.studio.draft_checks import check_files_of
from linework.engine.studio.folder import slug
from linework.engine.studio.folder_history import FolderChange
from linework.engine.studio.made_packs import moved_record
from linework.engine.studio.references import FileReference, all_references, redirect


def renaming(document: Document, title: str) -> FolderChange:
    """The file takes the title, and a name to match. Its translations, and the files that name it, follow."""
    folder, old = document.folder, document.name
    references = all_references(folder)
    new = old if slug(title) == document.stem.casefold() else _name_beside(document, title, references)
    after: dict[str, bytes | None] = {old: None} | {new: _titled(document, title)}
    told = f"“{_title_of(document)}” is now “{title}”, in {new}."
    if new == old:
        return FolderChange(told, after)
    for name in _naming(old, references):
        editor = Editor(folder.read(name) or b"", name)
        redirect(editor, references[name], name, {old: new})
        after[name] = editor.content
    for name in _translations(document):
        ending = PurePosixPath(name).name.removeprefix(document.stem)
        moved = str(PurePosixPath(name).with_name(PurePosixPath(new).stem + ending))
        if folder.read(moved) is not None:
            raise UsageError(f"The file {moved} is in the way of this one's translation. Choose another name.")
        after |= {name: None, moved: folder.read(name)}
    for name in sorted(set(folder.names()) - {*references, old}):
        if document.stem.encode() in (folder.read(name) or b""):
            told += f" {name} cannot be read, and may still use the old name."
    return FolderChange(told, after | moved_record(folder, old, new))


def copying(document: Document, title: str) -> FolderChange:
    """A faulty file is copied as it stands, since its credits cannot be worked out."""
    new = _name_beside(document, title, all_references(document.folder))
    try:
        kind = kind_of(document.parsed())
        content = copy_of(load_definition(Path(document.name)), "map" if kind == "map" else "variant", title).encode()
    except LineworkError:
        content = _titled(document, title)
    return FolderChange(f"“{_title_of(document)}” is copied as “{title}”, in {new}.", {new: content})


def deleting(document: Document) -> FolderChange:
    """Its translations go with it, and so do the files of checks that are about nothing else."""
    gone = dict.fromkeys([document.name, *own_files(document)])
    after = gone | moved_record(document.folder, document.name, None)
    return FolderChange(f"“{_title_of(document)}” is deleted.", after)


def own_files(document: Document) -> list[str]:
    checks = check_files_of(document).items()
    own = [name for name, named in checks if all(each.target == document.name for each in named)]
    return [*own, *_translations(document)]


def dependants(document: Document) -> list[str]:
    """The files that would stop working if this one were deleted."""
    own = own_files(document)
    return [name for name in _naming(document.name, all_references(document.folder)) if name not in own]


def _naming(target: str, references: dict[str, list[FileReference]]) -> list[str]:
    return [name for name, named in references.items() if name != target and target in (e.target for e in named)]


def _name_beside(document: Document, title: str, references: dict[str, list[FileReference]]) -> str:
    """It is no name by which some file now finds another, such as a bundled game."""
    in_use = {folded(each.text) for named in references.values() for each in named if each.target != document.name}
    path = PurePosixPath(document.name)
    return document.folder.free_name(f"my {title}" if slug(title) in in_use else title, path.suffix, str(path.parent))


def _translations(document: Document) -> list[str]:
    inside = PurePosixPath(document.name).parent / FOLDER
    return [str(inside / path.name) for path in translation_paths(document.folder.path(document.name))]


def _title_of(document: Document) -> str:
    with suppress(LineworkError):
        return document.parsed().text("name") or document.name
    return document.name


def _titled(document: Document, title: str) -> bytes:
    try:
        editor = Editor(document.content, document.name)
    except DefinitionError:
        return document.content
    editor.set(["name"], title)
    return editor.content
