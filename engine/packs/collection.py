"""The packs in a folder, as a gallery takes them in."""

import unicodedata
from collections.abc import Callable
from pathlib import Path

from linework.engine.core.source.library import folded
from linework.engine.errors import DefinitionError, Fault, UsageError, fail
from linework.engine.files.archive import folder_files, is_litter, shown_path
from linework.engine.files.manifests import is_pack
from linework.engine.files.workspace import children, is_file, is_folder
from linework.engine.packs.pack import CheckedPack, Pack, open_pack
from linework.engine.packs.store import bundled_twin, is_newer


def packs_in(folder: Path, check: Callable[[Path], CheckedPack]) -> list[CheckedPack]:
    """The newest version of each pack that lies in the folder, as a folder or a zip, in the order of their names.

    The folder may also be one pack. Raises DefinitionError with the faults of them all.
    """
    if not is_folder(folder):
        raise UsageError(f"There is no folder {shown_path(folder)}.")
    paths = [folder] if is_pack(folder) else [path for path in children(folder) if _is_offered(path)]
    if not paths:
        raise UsageError(f"{shown_path(folder)} holds no pack. Put each pack's folder or zip directly in it.")
    newest, checked, faults = dict[str, Pack](), list[CheckedPack](), list[Fault]()
    for path in paths:
        try:
            pack = open_pack(path)
            newest[folded(pack.name)] = _newer(pack, newest.get(folded(pack.name), pack))
        except DefinitionError as error:
            faults += error.faults
    for _, pack in sorted(newest.items()):
        try:
            _check_name(pack)
            checked.append(check(pack.folder))
        except DefinitionError as error:
            faults += error.faults
    if faults:
        raise DefinitionError(*faults)
    return checked


def _is_offered(path: Path) -> bool:
    """A folder of maps or variants that lacks its manifest counts, so that it is refused and not left out unseen."""
    if is_litter(path.name):
        return False
    if is_file(path):
        return path.suffix.lower() == ".zip"
    return is_pack(path) or any(inner.name.lower() in ("games", "variants", "maps") for inner in children(path))


def _newer(one: Pack, other: Pack) -> Pack:
    if one is other or is_newer(one.version, other.version):
        return one
    if is_newer(other.version, one.version) or folder_files(one.folder) == folder_files(other.folder):
        return other
    both = f"{shown_path(other.folder)} and {shown_path(one.folder)}"
    raise fail(f"{both} are both called '{one.name}', and neither is newer.", hint="Rename one, or take it out.")


def _check_name(pack: Pack) -> None:
    """Visitors paste the name into a terminal, and it must be one under which they can install the pack."""
    if pack.name[0] == "-" or not all(each in "-_" or unicodedata.category(each)[0] in "LMN" for each in pack.name):
        hint = "In a gallery, a pack's name has only letters, digits, '-' and '_', and does not start with '-'."
        raise fail(f"{shown_path(pack.folder)} is called '{pack.name}', which is unsafe in a command.", hint=hint)
    bundled_twin(pack, folder_files(pack.folder))
