"""Finds games, variants and maps by name or by path: bundled, installed, or in a pack that lies anywhere."""

import os
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

from linework.engine.core.source.nodes import Mapping, Scalar, is_ours
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import check_schema, kind_of
from linework.engine.errors import DefinitionError, LineworkError, Source, UsageError, did_you_mean, fail
from linework.engine.files.archive import enclosing_pack, pack_folder, shown_path
from linework.engine.files.drafts import finish_replacing
from linework.engine.files.manifests import is_manifest, is_pack, manifest_of
from linework.engine.files.text import printable, read_source, similar_file
from linework.engine.files.workspace import absolute, children, exists, home, is_file, is_folder, is_inside

# A name or path from the caller, or one that a file gives. The latter is looked for from that file, inside its pack.
Reference = str | Path | Scalar
Wanted = Literal["game", "map"]

SUFFIXES = (".yaml", ".yml", ".json")
_PACK_FOLDERS = {"games": "game", "variants": "variant", "maps": "map"}
HOUSE_RULE = "house:"
"""How the name of a house rule starts. No pack's name has a colon, so these names take over none of a user's."""
_HOUSE_PACK = "packs/house-rules"


@dataclass(frozen=True)
class CatalogueEntry:
    """Something that can be played. `game` is what a map is for, or what a variant extends."""

    kind: str
    name: str
    title: str
    about: str
    path: Path
    game: str = ""
    pack: str = ""
    language: str = ""


@dataclass(frozen=True)
class _Listed:
    kind: str
    path: Path
    pack: str = ""

    @property
    def name(self) -> str:
        return printable(f"{self.pack}/{self.path.stem}" if self.pack else self.path.stem)


@cache
def bundled_folder() -> Path:
    return Path(str(files("linework.games"))).resolve()


def bundled_packs() -> list[Path]:
    """The pack of house rules is not among them. Users have given its names to their own packs and files."""
    return [pack for pack in _packs_in(bundled_folder() / "packs") if pack != house_pack()]


def house_pack() -> Path:
    return bundled_folder() / _HOUSE_PACK


def house_rule_name(source: Source) -> str:
    """As in "house:tangle", also for a saved game's copy. It is empty for any other file."""
    folder, _, file = source.name.rpartition("/")
    is_one = is_ours(source) and folder == f"games/{_HOUSE_PACK}/variants"
    return HOUSE_RULE + file.removesuffix(".yaml") if is_one else ""


@cache
def house_rules() -> tuple[CatalogueEntry, ...]:
    """The bundled house rules, which are of the kind "house rule". They are not in the catalogue."""
    found = ((item.path, parse_document(_read_listed(item))) for item in _in_packs([house_pack()]))
    return tuple(
        CatalogueEntry(
            "house rule", HOUSE_RULE + path.stem, top.text("name"), top.text("about"), path, top.text("extends")
        )
        for path, top in found
    )


def house_rules_for(game: Source) -> list[CatalogueEntry]:
    """Those of a bundled game. Any other has none."""
    path = absolute(game.path) if game.path else None
    return [entry for entry in house_rules() if path == bundled_folder() / f"{entry.game}.yaml"]


def installed_packs() -> list[Path]:
    finish_replacing(folder := home() / "packs")
    return _packs_in(folder)


def folded(name: str) -> str:
    """Names are the same whatever their case, and whether their words are joined by '-', '_' or a space."""
    return unicodedata.normalize("NFKC", name).casefold().replace("_", "-").replace(" ", "-")


def playable_files(pack: Path) -> list[tuple[str, Path]]:
    """The games, variants and maps in a pack's folder, each with the kind that its subfolder promises."""
    return [(item.kind, item.path) for item in _in_packs([pack])]


def subfolder(pack: Path, name: str) -> Path:
    """Finds a pack's subfolder whatever its capitals, as Windows and macOS would."""
    return max((path for path in _children(pack) if path.name.lower() == name), default=pack / name)


def bundled_names() -> list[str]:
    return [item.name for item in _bundled()] + [pack.name for pack in bundled_packs()]


def read_file(path: Path) -> Source:
    """The file as a source. One that lies in a pack may not be a link to something outside it."""
    pack = enclosing_pack(path)
    if pack and not is_inside(path, pack):
        raise fail(f"{shown_path(path)} is a link that leads out of its pack.", hint="Put the file itself there.")
    return read_source(path, shown_path(path))


def read_beside(path: Path) -> Source:
    """A file that was found in the folder of another, which may be a bundled one."""
    return _read_listed(_Listed("part", path))


def bundled_source(name: str) -> Source | None:
    """The bundled file that messages call `name`, if there is one."""
    path = bundled_folder() / name.removeprefix("games/")
    if "\0" in name or not is_inside(path, bundled_folder()) or not is_file(path) or bundled_file_name(path) != name:
        return None
    return read_source(path, name, bundled=True)


_parsed_once = lru_cache(256)(parse_document)


def catalogue() -> list[CatalogueEntry]:
    """Every bundled and installed game, variant and map."""
    entries = []
    for item in [*_bundled(), *_in_packs(bundled_packs() + installed_packs())]:
        try:
            source = _read_listed(item)
            document = (_parsed_once if source.bundled else parse_document)(source)
        except DefinitionError as error:
            entries.append(
                CatalogueEntry(item.kind, item.name, "", f"Cannot be read: {error}", item.path, pack=item.pack)
            )
            continue
        kind = item.kind if item.kind == "map" else "variant" if "extends" in document else "game"
        game = _game_of_map(document) if kind == "map" else document.text("extends")
        title, about = document.text("name", item.name), document.text("about").strip()
        entries.append(
            CatalogueEntry(kind, item.name, title, about, item.path, game, item.pack, document.text("language"))
        )
    return entries


def find(reference: Reference, wanted: Wanted = "game") -> Source:
    """The file that a name or a path stands for. Where a game is wanted, a variant, a map or a pack will do.

    Raises UsageError if there is none, or DefinitionError if the reference is a scalar of some file.
    """
    if isinstance(reference, Scalar):
        return _Search(reference.text.strip().replace("\\", "/"), wanted, reference).run()
    return _Search(str(reference), wanted, None, is_path=isinstance(reference, Path)).run()


def find_part(path: Scalar) -> Source:
    """The file that an `include` names."""
    text, asker = path.text.strip().replace("\\", "/"), path.place.source
    if not text.lower().endswith(SUFFIXES):
        raise fail(f"'{text[:80]}' is not the path of a YAML file.", path.place, "End it in .yaml.")
    if asker.bundled and asker.path:
        return read_beside(asker.path.parent / text)
    return _Search(text, "game", path, is_path=True).run()


class _Search:
    def __init__(self, text: str, wanted: Wanted, origin: Scalar | None, is_path: bool = False) -> None:
        self.text, self.wanted, self.origin = text, wanted, origin
        self.is_path = is_path or text.lower().endswith((*SUFFIXES, ".zip")) or text.startswith((".", "/", "~"))
        self.asker = origin.place.source.path if origin else None
        self.folder = self.asker.parent if self.asker else Path()
        self.pack = enclosing_pack(self.asker) if self.asker else None
        if self.pack and origin and origin.place.source.bundled and not self.pack.is_relative_to(bundled_folder()):
            self.pack = None  # Linework itself is installed under some pack's folder
        self.seen: list[str] = []

    def run(self) -> Source:
        if not self.text or "\0" in self.text or len(self.text) > 1000:
            raise self._error(f"The name of a {self.wanted} is needed here.")
        if source := (None if self.is_path else self._by_name()) or self._by_path() or self._house_rule():
            return source
        if self.is_path:
            path = self.folder / self.text
            hint = similar_file(path) or ("A path starts from the folder of this file." if self.origin else "")
            raise self._error(f"There is no file {shown_path(path)}.", hint)
        hint = did_you_mean(self.text, self.seen) or "'linework list' shows them all."
        if self.wanted == "game" and self.text in (item.path.stem for item in _in_packs([house_pack()])):
            hint = f"The house rule of that name is '{HOUSE_RULE}{self.text}'."
        if self.pack:
            hint += " A pack can name its own files and bundled ones."
        raise self._error(f"There is no {'map' if self.wanted == 'map' else 'game or variant'} '{self.text}'.", hint)

    def _error(self, message: str, hint: str = "") -> LineworkError:
        if self.origin:
            return fail(message, self.origin.place, hint)
        return UsageError(printable(f"{message} {hint}".strip()))

    def _by_name(self) -> Source | None:
        own = _in_packs([self.pack]) if self.pack else []
        own_name = _name_of(self.pack) if self.pack else ""
        own = [_Listed(item.kind, item.path, own_name) for item in own]
        # In a pack, a map that shares the name of a game must not hide that game.
        own_first = [item for item in own if (item.kind == "map") == (self.wanted == "map")]
        for group in (own_first, _bundled(), own):
            if found := self._pick(group, self.text):
                return found
        if self.pack and folded(self.text) == folded(own_name):
            return self._default_of(self.pack)
        packs = bundled_packs() + ([] if self.pack else installed_packs())
        self.seen += [pack.name for pack in packs]
        if named := [pack for pack in packs if folded(pack.name) == folded(self.text)]:
            return self._default_of(named[0])
        if not self.pack and any(map(is_file, self._files_named())):
            return None  # a file at hand comes before the bare name of one in some pack
        return self._pick(_in_packs(packs), self.text)

    def _house_rule(self) -> Source | None:
        if self.is_path or self.wanted != "game" or not folded(self.text).startswith(HOUSE_RULE):
            return None
        name, self.seen = self.text[len(HOUSE_RULE) :], []
        if found := self._pick(_in_packs([house_pack()]), name):
            return found
        hint = did_you_mean(name, self.seen) or "'linework list --house-rules' shows them all."
        raise self._error(f"There is no house rule '{name}'.", hint)

    def _pick(self, listed: list[_Listed], name: str) -> Source | None:
        asker = absolute(self.asker) if self.asker else None
        fitting = [item for item in listed if self.wanted == "game" or item.kind == "map"]
        self.seen += [item.path.stem if "/" not in name else item.name for item in fitting]
        named = [item for item in fitting if folded(name) in (folded(item.name), folded(item.path.stem))]
        named = [item for item in named if not (item.pack and absolute(item.path) == asker)]
        if len({item.pack for item in named}) > 1:
            choices = ", ".join(sorted({item.name for item in named}))
            raise self._error(f"More than one pack has '{name}'.", f"Choose from: {choices}.")
        return _read_listed(named[0]) if named else None

    def _files_named(self) -> list[Path]:
        folders = [self.folder / "maps", self.folder] if self.wanted == "map" else [self.folder]
        if self.wanted == "game" and self.folder.name in ("maps", "variants", "checks"):
            folders.append(self.folder.parent)
        paths = (folder / (self.text + suffix) for folder in folders for suffix in SUFFIXES)
        return [path for path in paths if path != self.asker]

    def _by_path(self) -> Source | None:
        path = Path(os.path.normpath(self.folder / os.path.expanduser(self.text)))  # noqa: PTH111
        if self.pack and not is_inside(path, self.pack):
            hint = "Copy the file into the pack. A bundled game or map goes by its name alone."
            raise self._error(f"'{self.text}' is outside this pack, and a pack reads nothing outside itself.", hint)
        if is_file(path) and absolute(path).parent == house_pack() / "variants":
            return _read_listed(_Listed("variant", absolute(path)))  # it stacks as a house rule, however it is named
        if exists(path):
            names_pack = is_folder(path) or path.suffix.lower() == ".zip" or is_manifest(path)
            return self._default_of(self._open_pack(path)) if names_pack else read_file(path)
        for file in self._files_named():
            if is_file(file) and (not self.pack or is_inside(file, self.pack)):
                return read_file(file)
        for outer in path.parents:
            is_zip = outer.suffix.lower() == ".zip" and is_file(outer)
            if is_zip or (outer == path.parent and outer != self.folder and is_pack(outer)):
                return self._inside(self._open_pack(outer), path.relative_to(outer).as_posix())
        return None

    def _open_pack(self, path: Path) -> Path:
        if self.pack and absolute(path) != self.pack:
            raise self._error(f"'{self.text}' is a folder or another pack.", "Name one file of this pack.")
        return pack_folder(path)

    def _inside(self, pack: Path, name: str) -> Source:
        if is_file(pack / name) and is_inside(pack / name, pack):
            return read_file(pack / name)
        self.seen = []
        if found := self._pick(_in_packs([pack]), name):
            return found
        raise self._error(f"{shown_path(pack)} has no {self.wanted} '{name}'.", did_you_mean(name, self.seen))

    def _default_of(self, pack: Path) -> Source:
        manifest = parse_document(read_file(manifest_of(pack)))
        if not is_inside(pack, bundled_folder()):
            check_schema(manifest, "pack")
        fitting = [item for item in _in_packs([pack]) if self.wanted == "game" or item.kind == "map"]
        if play := manifest.scalar("play"):
            chosen = _Search(play.text.strip(), self.wanted, play)._inside_or_none(pack)
            if chosen and (self.wanted == "game" or kind_of(parse_document(chosen)) == "map"):
                return chosen
        if len(fitting) == 1:
            return _read_listed(fitting[0])
        names = ", ".join(printable(f"{self.text.rstrip('/')}/{item.path.stem}") for item in fitting)
        if not names:
            raise self._error(f"The pack {self.text} holds no {self.wanted} to play.")
        raise self._error(f"The pack {self.text} does not say which {self.wanted} to play.", f"Choose from: {names}.")

    def _inside_or_none(self, pack: Path) -> Source | None:
        try:
            return self._inside(pack, self.text)
        except DefinitionError:
            if self.wanted == "game":
                raise
            return None


def _read_listed(item: _Listed) -> Source:
    if item.path.is_relative_to(bundled_folder()):
        return read_source(item.path, bundled_file_name(item.path), bundled=True)
    return read_file(item.path)


def _name_of(pack: Path) -> str:
    """The name in the pack's manifest. Until the pack is installed, its folder may have any other name."""
    try:
        return parse_document(read_file(manifest_of(pack))).text("name") or pack.name
    except DefinitionError:
        return pack.name


def bundled_file_name(path: Path) -> str:
    return f"games/{path.relative_to(bundled_folder()).as_posix()}"


def _children(folder: Path) -> list[Path]:
    return [path for path in children(folder) if not path.name.startswith(".")]


def _documents_in(folder: Path) -> list[Path]:
    return [path for path in _children(folder) if path.suffix.lower() in (".yaml", ".yml")]


def _packs_in(folder: Path) -> list[Path]:
    return [path for path in _children(folder) if is_pack(path)]


def _bundled() -> list[_Listed]:
    folders = {"game": "", "variant": "variants", "map": "maps"}
    return [_Listed(kind, path) for kind in folders for path in _documents_in(bundled_folder() / folders[kind])]


def _in_packs(packs: list[Path]) -> list[_Listed]:
    return [
        _Listed(kind, path, pack.name)
        for pack in packs
        for name, kind in _PACK_FOLDERS.items()
        if is_inside(folder := subfolder(pack, name), pack)
        for path in _documents_in(folder)
    ]


def _game_of_map(document: Mapping) -> str:
    """The `for` of a map, or of the nearest map that it extends."""
    for _ in range(8):
        parent = document.scalar("extends")
        if "for" in document or parent is None:
            break
        try:
            document = parse_document(find(parent, "map"))
        except DefinitionError:
            break
    return document.text("for")
