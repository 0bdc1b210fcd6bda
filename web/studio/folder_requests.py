"""The studio's requests about its folder: listing the files, and starting new ones."""

import binascii
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict

from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.library import catalogue, folded
from linework.engine.errors import LineworkError, UsageError
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.mapmaking.recipe import layout_of
from linework.engine.packs.copying import copy_of
from linework.engine.studio import starting
from linework.engine.studio.city_import import CityImport, CityView
from linework.engine.studio.document import Document
from linework.engine.studio.draft_game import EDITED_KINDS, kind_of_file
from linework.engine.studio.folder_history import Undoable
from linework.engine.studio.maps.blank import blank_map, can_start_blank
from linework.web.studio.studio_requests import StudioRequests

MOST_UPLOADED = 200_000_000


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
        heading, definition = Heading(title_of(title), game), self._game(game)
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

    def city_games(self) -> list[ListedFile]:
        """The games whose maps can be made from a city's files."""
        return [each for each in self._library() if each.kind == "game" and layout_of(self._game(each.name))]

    def upload(self, name: str, base64: str, afresh: bool = False) -> None:
        """Takes the next piece of one of a city's files. The files are kept only in memory."""
        uploads = self._studio.uploads
        if afresh:
            uploads.clear()
        try:
            piece = b64decode(base64, validate=True)
        except (binascii.Error, ValueError):
            raise UsageError("The file did not arrive whole. Try again.") from None
        if len(piece) + sum(map(len, uploads.values())) > MOST_UPLOADED:
            uploads.clear()
            raise UsageError(f"The studio takes up to {MOST_UPLOADED // 10**6} MB. For more, use `linework new map`.")
        uploads.setdefault(name[-200:], bytearray()).extend(piece)

    def city(self, game: str) -> CityView:
        """Reads the files that have been uploaded."""
        files = {name: bytes(data) for name, data in self._studio.uploads.items()}
        self._studio.city = city = CityImport(self._game(game), files)
        return city.view()

    def create_from_city(
        self, title: str, game: str, stations: int, area: Sequence[float] = (), include: Sequence[str] = ()
    ) -> str:
        """Fits the city that was last read to a new map, and gives the name of the map's file."""
        heading = Heading(title_of(title), game)
        self._named(game, "game", "variant")
        if (city := self._studio.city) is None:
            raise UsageError("Choose the city's files first.")
        return self._write(heading, city.fitted(heading, area if len(area) == 4 else (), stations, include).text)

    def _own(self) -> list[ListedFile]:
        """A file that cannot be read is listed too, so that it can be mended."""
        found = []
        for name in self._folder.names():
            try:
                top = Document(self._folder, name).parsed()
                kind, game = kind_of_file(top), top.text("for") or top.text("extends")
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


def title_of(typed: str) -> str:
    if not (title := " ".join(typed.split())[:80]):
        raise UsageError("Give it a name first.")
    return title
