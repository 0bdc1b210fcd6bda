"""Which of the folder's files name which others. Names are looked up as they are when a game is loaded."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from linework.engine.core.source import nodes
from linework.engine.core.source.library import Wanted, find
from linework.engine.core.source.schema import kind_of
from linework.engine.core.source.writing.editor import Editor, Route
from linework.engine.errors import LineworkError
from linework.engine.files.systems import relative_path
from linework.engine.files.workspace import absolute
from linework.engine.studio.document import Document
from linework.engine.studio.folder import Folder

_NAMING_A_FILE = ("extends", "for", "map", "game", "variants", "include", "play")


@dataclass(frozen=True)
class FileReference:
    """`target` is the name in the folder of the file that `text` stands for. It is empty for any other file."""

    route: Route
    text: str
    target: str


def references_in(document: Document) -> list[FileReference]:
    """Raises DefinitionError if the file cannot be read."""
    top, found = document.parsed(), []
    for route, scalar, wanted in _written(top, (), is_map=kind_of(top) == "map"):
        target = ""
        with suppress(LineworkError):
            path = find(scalar, wanted).path
            if path and absolute(path).is_relative_to(document.folder.top):
                target = absolute(path).relative_to(document.folder.top).as_posix()
        found.append(FileReference(route, scalar.text, target))
    return found


def all_references(folder: Folder) -> dict[str, list[FileReference]]:
    """Those of each file that can be read."""
    found = {}
    for name in sorted(folder.names()):
        with suppress(LineworkError):
            found[name] = references_in(Document(folder, name))
    return found


def redirect(editor: Editor, references: list[FileReference], here: str, places: Mapping[str, str]) -> None:
    """Makes a file that will lie at `here` name other files at their new `places`."""
    for reference in references:
        if place := places.get(reference.target):
            editor.set(reference.route, relative_path(f"/{place}", Path(f"/{here}").parent))


def _written(group: nodes.Mapping, route: Route, *, is_map: bool) -> Iterator[tuple[Route, nodes.Scalar, Wanted]]:
    for key in _NAMING_A_FILE:
        node = group.entries.get(key)
        wanted: Wanted = "map" if key == "map" or (is_map and key == "extends") else "game"
        if isinstance(node, nodes.Scalar):
            yield (*route, key), node, wanted
        elif isinstance(node, nodes.Sequence):
            items = enumerate(node.items)
            yield from (((*route, key, at), item, wanted) for at, item in items if isinstance(item, nodes.Scalar))
        elif isinstance(node, nodes.Mapping) and key == "map":
            yield from _written(node, (*route, key), is_map=True)
    for name, check in group.mapping("checks").entries.items():
        if isinstance(check, nodes.Mapping):
            yield from _written(check, (*route, "checks", name), is_map=False)
