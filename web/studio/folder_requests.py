"""The studio's requests about its folder: listing the files, and starting new ones."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict

from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.library import catalogue, folded
from linework.engine.core.source.schema import kind_of
from linework.engine.errors import LineworkError, UsageError
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.mapmaking.recipe import layout_of
from linework.engine.packs.copying import copy_of
from linework.engine.studio import starting
from linework.engine.studio.document import Document
from linework.engine.studio.draft_game import EDITED_KINDS
from linework.engine.studio.folder_history import Undoable
from linework.engine.studio.maps.blank import blank_map, can_start_blank
from linework.web.studio.studio_requests import StudioRequests


@dataclass(frozen=True)
class ListedFile:
    """A file of the folder or of the library. `game` is the game that a map is for, or that a variant extends."""

    name: str
    kind: str
    title: str
    about: str
    game: str


class FolderView(TypedDict):
    folder: str
    files: list[ListedFile]
    library: list[ListedFile]
    undoable: Undoable | None


class MapStarts(TypedDict):
    """Whether a game's new map can start blank, invented or from a city's files, and the maps that it can copy."""

    blank: bool
    invented: bool
    city: bool
    maps: list[ListedFile]


class FolderRequests(StudioRequests):
    def contents(self) -> FolderView:
        undoable = self._studio.history.latest()
        return {"folder": self._folder.top.name, "files": self._own(), "library": self._library(), "undoable": undoable}

    def starts(self, game: str) -> MapStarts:
        definition = self._game(game)
        names = {folded(source.path.stem) for source in definition.rule_sources if source.path}
        maps = [each for each in (*self._own(), *self._library()) if each.kind == "map"]
        return {
            "blank": can_start_blank(definition),
            "invented": bool(layout_of(definition)),
            "city": bool(layout_of(definition)),
            "maps": [each for each in maps if folded(Path(each.game).stem) in names],
        }

    def create(
        self, how: Literal["variant", "blank", "invented", "copy"], title: str, game: str, map: str = "", seed: int = 0
    ) -> str:
        """Writes a new file and gives its name. A copy is of `map` or, without one, of the game's own map."""
        heading, definition = Heading(checked_title(title), game), self._game(game)
        if how == "variant":
            text = starting.new_variant(heading.name, game)
        elif how == "blank":
            text = blank_map(definition, heading)
        elif how == "invented":
            from linework.engine.mapmaking.inventing import invented_map

            text = invented_map(definition, heading, seed=seed).text
        else:
            text = copy_of(load_definition(self._named(map, "map")) if map else definition, "map", heading.name, game)
        return self._write(heading, text)

    def _own(self) -> list[ListedFile]:
        """A file that cannot be read is listed too, so that it can be mended."""
        found = []
        for name in self._folder.names():
            try:
                top = Document(self._folder, name).parsed()
                kind, game = kind_of(top), top.text("for") or top.text("extends")
                if kind in EDITED_KINDS and ("format" in top or game):
                    found.append(ListedFile(name, kind, top.text("name") or name, top.text("about"), game))
            except LineworkError:
                found.append(ListedFile(name, "", name, "It has a fault.", ""))
        return found

    def _library(self) -> list[ListedFile]:
        listed = (ListedFile(each.name, each.kind, each.title, each.about, each.game) for each in catalogue())
        return sorted((each for each in listed if each.title), key=lambda each: each.name != self._studio.usual_game)

    def _named(self, name: str, *kinds: str) -> str | Path:
        """A request can name only a file that the studio lists."""
        if any(each.name == name and each.kind in kinds for each in self._own()):
            return Path(name)
        for entry in catalogue():
            if entry.name == name and entry.kind in kinds:
                return entry.path
        raise UsageError(f"There is no '{name[:80]}' to start from.")

    def _game(self, name: str) -> Definition:
        path = self._named(name, "game", "variant")
        return load_definition(name if Path(path).is_absolute() else path)  # by name, a bundled game is read only once

    def _write(self, heading: Heading, text: str) -> str:
        name = self._folder.free_name(heading.name)
        self._folder.write({name: text.encode()})
        return name


def checked_title(typed: str) -> str:
    if not (title := " ".join(typed.split())[:80]):
        raise UsageError("Give it a name first.")
    return title
