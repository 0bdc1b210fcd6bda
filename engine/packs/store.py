"""The installed packs. Each is a folder under the home folder, which appears, changes or goes as a whole."""

import re
from collections.abc import Iterator
from pathlib import Path

from linework.engine.core.source.library import bundled_names, bundled_packs, folded, installed_packs
from linework.engine.core.translation import tr
from linework.engine.errors import DefinitionError, UsageError, did_you_mean, fail
from linework.engine.files.archive import folder_files
from linework.engine.files.drafts import replace_in
from linework.engine.files.text import printable
from linework.engine.files.workspace import home
from linework.engine.packs.origin import NOTE, Origin, note_of, origin_of, was_edited
from linework.engine.packs.pack import CheckedPack, Pack, open_pack

UNREADABLE = "?"
"""The version of a pack whose manifest is damaged."""


class ReplacementError(UsageError):
    """A pack would take the place of one that it does not simply update. `reasons` says why, for any face to show."""

    def __init__(self, reasons: str) -> None:
        super().__init__(f"{reasons} To replace it all the same, add --replace.")
        self.reasons = reasons


def all_packs() -> list[Pack]:
    """The bundled packs, then the installed ones. A damaged one is listed, so that it can be removed."""
    return [_listed(folder) for folder in [*bundled_packs(), *installed_packs()]]


def install(checked: CheckedPack, replace: bool = False, origin: Origin = Origin()) -> Pack:  # noqa: B008 (frozen)
    """Installs the whole pack or changes nothing. Raises what `already_there` does."""
    if there := already_there(checked.pack, checked.files, origin, replace):
        return there
    name, note = checked.pack.name, {NOTE: note_of(origin, checked.files)}
    _replace(name, _installed(name), checked.files | note, "installed")
    return open_pack(home() / "packs" / name)


def already_there(pack: Pack, files: dict[str, bytes], origin: Origin, replace: bool) -> Pack | None:
    """The bundled or installed pack that is the same as this one, so that there is nothing to install.

    Without `replace`, it raises ReplacementError unless the pack is new or is a plain update.
    """
    if twin := bundled_twin(pack, files):
        return twin
    if (folder := _installed(pack.name)) is None or replace:
        return None
    old, held, came_from = _listed(folder), _files_of(folder), origin_of(folder)
    if held == files and came_from.is_same_source(origin):
        return old if origin in (came_from, Origin()) else None  # or else its new path is worth noting
    if objections := list(_objections(old, held, pack, files, origin)):
        raise ReplacementError(" ".join(objections))
    return None


def bundled_twin(pack: Pack, files: dict[str, bytes]) -> Pack | None:
    """The bundled pack of which this is a copy. Raises DefinitionError if it has only the name of something bundled."""
    if same := [each for each in bundled_packs() if each.name == pack.name and _files_of(each) == files]:
        return open_pack(same[0])
    if folded(pack.name) in map(folded, bundled_names()):
        message = f"'{pack.name}' is the name of something that comes with Linework."
        raise fail(message, hint="Rename the pack in pack.yaml.")
    return None


def _objections(old: Pack, held: dict[str, bytes], new: Pack, files: dict[str, bytes], origin: Origin) -> Iterator[str]:
    """The reasons why the new pack is not simply the next version of the old one."""
    name, came_from = old.name, origin_of(old.folder)
    if old.version == UNREADABLE or was_edited(old.folder, held):
        yield tr("The files of {name} have been changed since it was installed.", name=name)
        return
    if old.author and old.author != new.author:
        author = new.author or tr("an unnamed author")
        yield tr("The installed {name} is by {old}, and this one is by {new}.", name=name, old=old.author, new=author)
    if not came_from.is_same_source(origin):
        place = printable(came_from.place) or tr("a file on this computer")
        yield tr("The installed {name} came from somewhere else: {place}.", name=name, place=place)
    if held != files and not is_newer(new.version, old.version):
        yield tr(
            "{name} is installed in version {old}, and version {new} is not newer.",
            name=name, old=old.version, new=new.version,
        )  # fmt: skip


def is_newer(version: str, than: str) -> bool:
    """1.10 is newer than 1.9, and 2.0 than 2.0-beta. A version that is just a word is not newer than any other."""
    from packaging.version import InvalidVersion, Version

    try:
        new, old = (Version(re.sub(r"(?<=\d)-(?=\d)", ".", each)) for each in (version, than))
    except (InvalidVersion, ValueError):
        return False
    return new > old


def installed(name: str) -> Pack:
    """Raises UsageError if no pack of this name is installed."""
    if folder := _installed(name):
        return _listed(folder)
    if any(folded(pack.name) == folded(name) for pack in bundled_packs()):
        raise UsageError(f"'{name}' comes with Linework, and cannot be removed or updated by itself.")
    hint = did_you_mean(name, (pack.name for pack in installed_packs())) or "'linework pack list' shows them."
    raise UsageError(printable(f"No pack '{name}' is installed. {hint}"))


def remove(name: str) -> Pack:
    """Removes an installed pack, and returns what it was."""
    pack = installed(name)
    _replace(pack.folder.name, pack.folder, {}, "removed")
    return pack


def _replace(name: str, old: Path | None, files: dict[str, bytes], verb: str) -> None:
    packs, new = home() / "packs", {f"{name}/{inner}": data for inner, data in files.items()}
    try:
        replace_in(packs, new, [old.name] if old else [], label=f"pack-{name}")
    except OSError as error:
        hint = "Nothing was changed. LINEWORK_HOME names another folder to use."
        raise fail(f"The pack cannot be {verb}, in {packs}: {error.strerror}.", hint=hint) from None


def _installed(name: str) -> Path | None:
    return next((folder for folder in installed_packs() if folded(folder.name) == folded(name)), None)


def _files_of(folder: Path) -> dict[str, bytes]:
    try:
        return folder_files(folder)
    except DefinitionError:
        return {}


def _listed(folder: Path) -> Pack:
    try:
        return open_pack(folder)
    except DefinitionError as error:
        return Pack(printable(folder.name), UNREADABLE, "", "", f"Cannot be read: {error.faults[0]}", "", folder)
