"""A pack's manifest and contents, and what can be wrong with them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from linework.engine.core.source.credits import PackIdentity, stated
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.layers import KIND_NAMES, fits
from linework.engine.core.source.library import find, folded, playable_files, read_file, subfolder
from linework.engine.core.source.nodes import Mapping
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import check_schema, kind_of
from linework.engine.errors import DefinitionError, Fault, LineworkError
from linework.engine.files.archive import folder_files, pack_folder, scratch_copy, shown_path
from linework.engine.files.manifests import manifest_of

# Finds all the faults of one file. Later stages supply it.
Validator = Callable[[Path], list[Fault]]

_FOLDERS = {"game": "games", "variant": "variants", "map": "maps", "check": "checks"}


@dataclass(frozen=True)
class Pack:
    name: str
    version: str
    author: str
    licence: str
    about: str
    play: str
    folder: Path

    @property
    def identity(self) -> PackIdentity:
        return PackIdentity.of(vars(self))

    @property
    def playable(self) -> list[Path]:
        """Its games, variants and maps."""
        return [path for _, path in playable_files(self.folder)]

    @property
    def checks(self) -> list[Path]:
        return _yaml_files(subfolder(self.folder, "checks").rglob("*"))


@dataclass(frozen=True)
class CheckedPack:
    """A pack without faults, and exactly the files that were checked."""

    pack: Pack
    files: dict[str, bytes]
    warnings: tuple[Fault, ...]


def open_pack(path: Path) -> Pack:
    """The pack in a folder or a zip. Raises DefinitionError if it has no sound manifest."""
    folder = pack_folder(path)
    manifest = _manifest(folder)
    check_schema(manifest, "pack")
    texts = (manifest.text(key).strip() for key in ("name", "version", "author", "licence", "about", "play"))
    name, version, author, licence, about, play = texts
    return Pack(name, version, stated(author), stated(licence), about, play, folder)


def loading_faults(path: Path) -> list[Fault]:
    """The simplest validator. It checks only that the file can be read and merged, and that it fits its schema."""
    try:
        load_definition(path)
    except DefinitionError as error:
        return list(error.faults)
    return []


def check_pack(path: Path, validate: Validator = loading_faults, run_checks: Validator | None = None) -> CheckedPack:
    """Raises DefinitionError with the faults of all the pack's files, unless they are only warnings.

    It checks a copy that holds just what a zip would, so a pack that leans on a hidden file fails here too.
    """
    folder = pack_folder(path)
    files = folder_files(folder)
    pack = open_pack(scratch_copy(files, shown_path(folder)))
    faults = list(_layout_faults(pack))
    misplaced = {fault.place.source.path for fault in faults if fault.place and not fault.warning}
    faults += [fault for file in pack.playable if file not in misplaced for fault in validate(file)]
    playing = run_checks if all(fault.warning for fault in faults) else None
    faults += [fault for file in pack.checks for fault in _check_file_faults(file, playing)]
    # A fault in a file that others extend is found once for each of them.
    faults = list({str(fault): fault for fault in faults}.values())
    if not all(fault.warning for fault in faults):
        raise DefinitionError(*faults)
    return CheckedPack(pack, files, tuple(faults))


def pack_faults(path: Path, validate: Validator = loading_faults, run_checks: Validator | None = None) -> list[Fault]:
    """The faults and warnings of `check_pack`, as a list."""
    try:
        return list(check_pack(path, validate, run_checks).warnings)
    except DefinitionError as error:
        return list(error.faults)


def _check_file_faults(path: Path, run_checks: Validator | None) -> tuple[Fault, ...]:
    """The faults of a file under `checks`, which may also be a variant or a map. A failing check is only a warning."""
    try:
        document = parse_document(read_file(path))
        if kind_of(document) == "check":
            check_schema(document, "check")
            return tuple(replace(fault, warning=True) for fault in (run_checks(path) if run_checks else ()))
    except DefinitionError as error:
        return error.faults
    return ()


def _manifest(folder: Path) -> Mapping:
    return parse_document(read_file(manifest_of(folder)))


def _yaml_files(paths: Iterator[Path]) -> list[Path]:
    return sorted(path for path in paths if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != ".")


def _layout_faults(pack: Pack) -> Iterator[Fault]:
    playable = playable_files(pack.folder)
    if not playable:
        hint = "Put its maps in a folder 'maps' and its variants in a folder 'variants', beside pack.yaml."
        yield Fault("The pack holds nothing to play.", _manifest(pack.folder).place, hint)
    elif pack.play:
        try:
            find(pack.folder)
        except LineworkError as error:
            yield from error.faults if isinstance(error, DefinitionError) else [Fault(str(error))]
    named: dict[tuple[bool, str], Path] = {}
    for promised, path in playable:
        if (twin := named.setdefault((promised == "map", folded(path.stem)), path)) != path:
            yield Fault(f"{shown_path(twin)} and {shown_path(path)} go by the same name.", hint="Rename one.")
        try:
            document = parse_document(read_file(path))
        except DefinitionError:
            continue  # the validator reports it
        if not fits(document, "map" if promised == "map" else "game"):
            kind = kind_of(document)
            hint = f"Move it to the folder '{_FOLDERS[kind]}'." if kind in _FOLDERS else "Take it out."
            yield Fault(f"This is {KIND_NAMES[kind]}, in the folder '{path.parent.name}'.", document.place, hint)
    for path in _yaml_files(pack.folder.glob("*")):
        if path != manifest_of(pack.folder):
            hint = "Move it to 'maps', 'variants' or 'checks', unless other files of the pack extend it."
            yield Fault(f"{shown_path(path)} cannot be played by name, and is not checked.", hint=hint, warning=True)
