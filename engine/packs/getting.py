"""Gets a pack from a path, an address or a gallery, to install it or to update one that is installed."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote, urlsplit

from linework.engine.core.source.library import folded
from linework.engine.errors import LineworkError, UsageError, did_you_mean
from linework.engine.files import limits
from linework.engine.files.archive import folder_files, pack_folder, scratch_copy, unzip
from linework.engine.files.text import printable
from linework.engine.files.workspace import absolute, exists
from linework.engine.packs import store
from linework.engine.packs.download import DownloadError, check_address, download, followed
from linework.engine.packs.index import INDEX, IndexEntry, gallery_address, read_index
from linework.engine.packs.origin import Origin, origin_of
from linework.engine.packs.pack import CheckedPack, Pack, open_pack

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_WEB_PAGE = re.compile(rb"\W*<(!doctype|html)", re.IGNORECASE)


@dataclass(frozen=True)
class Outcome:
    """`before` is the version that was installed, if there was one. Without `has_changed`, the pack was there."""

    pack: Pack
    before: str
    has_changed: bool


class Installer:
    """`check` finds the faults of a pack. `progress` is told of each download, by name, as a `Progress` would be."""

    def __init__(
        self,
        check: Callable[[Path], CheckedPack],
        progress: Callable[[str, int, int | None], object] = lambda task, done, size: None,
    ) -> None:
        self._check, self._progress = check, progress
        self._indexes: dict[str, tuple[str, list[IndexEntry]]] = {}

    def install(self, source: str, gallery: str | None = None, *, replace: bool = False) -> Outcome:
        """`source` is a path or an address or, with a `gallery`, the name of a pack in it."""
        if gallery is not None:
            check_address(gallery)
            origin = Origin("gallery", gallery_address(gallery))
            return self._put(self._from_gallery(origin.place, source), origin, replace)
        if _ADDRESS.match(source):
            return self._put(self._from_address(source), Origin("address", source), replace)
        if re.fullmatch(r"[\w-]+", source) and not exists(Path(source)):
            raise UsageError(f"There is no file {source}. To install a pack from a gallery, add --index ADDRESS.")
        return self._put(pack_folder(Path(source)), Origin("file", str(absolute(Path(source)))), replace)

    def update(self, pack: Pack, *, replace: bool = False) -> Outcome:
        """Installs what the pack's source has now. Raises UsageError if it has no source that can be asked."""
        origin = origin_of(pack.folder)
        if not can_update(pack):
            known = f"{origin}, which is no longer there" if origin.place else "a file whose place is not known"
            raise UsageError(f"{pack.name} came from {known}. Install its newer version with 'linework pack install'.")
        if origin.kind == "gallery":
            if self._entry(origin.place, pack.name).version == pack.version and not replace:
                return Outcome(pack, pack.version, False)
            folder = self._from_gallery(origin.place, pack.name)
        else:
            folder = self._from_address(origin.place) if origin.kind == "address" else pack_folder(Path(origin.place))
        if folded(found := open_pack(folder).name) != folded(pack.name):
            raise LineworkError(f"{origin} now holds another pack, '{found}'.")
        return self._put(folder, origin, replace)

    def _put(self, folder: Path, origin: Origin, replace: bool) -> Outcome:
        """Checking a pack takes a while, so one that would be refused or is there already is not checked."""
        offered = open_pack(folder)
        if there := store.already_there(offered, folder_files(folder), origin, replace):
            return Outcome(there, there.version, False)
        before = next((each.version for each in store.all_packs() if folded(each.name) == folded(offered.name)), "")
        return Outcome(store.install(self._check(folder), replace, origin), before, True)

    def _from_address(self, address: str, digest: str | None = None) -> Path:
        check_address(address)
        name = printable(unquote(urlsplit(address).path.rstrip("/").rpartition("/")[2])[:80]) or "the download"
        content = download(address, limits.PACK_BYTES, partial(self._progress, f"Downloading {name}")).content
        if digest is not None and sha256(content).hexdigest() != digest.lower():
            cause = "its hash is not the one in the gallery's index. Try again later, or tell the gallery's keeper."
            raise DownloadError(address, cause)
        if _WEB_PAGE.match(content):
            hint = "Give the address of the zip itself or, for a gallery, use 'NAME --index ADDRESS'."
            raise LineworkError(printable(f"{address} is a web page, not a zip. {hint}"))
        return scratch_copy(unzip(content, name), name)

    def _from_gallery(self, gallery: str, name: str) -> Path:
        entry = self._entry(gallery, name)
        folder = self._from_address(followed(self._index(gallery)[0], entry.file), entry.sha256)
        if ((pack := open_pack(folder)).name, pack.version) != (entry.name, entry.version):
            listed = f"{entry.name} {entry.version}"
            raise LineworkError(f"The gallery lists {listed}, but its zip holds {pack.name} {pack.version}.")
        return folder

    def _entry(self, gallery: str, name: str) -> IndexEntry:
        entries = self._index(gallery)[1]
        for entry in entries:
            if folded(entry.name) == folded(name):
                return entry
        hint = did_you_mean(name, (entry.name for entry in entries))
        raise UsageError(printable(f"The gallery {gallery} has no pack '{name}'. {hint}".strip()))

    def _index(self, gallery: str) -> tuple[str, list[IndexEntry]]:
        """The index's own address, after any redirects, and its entries."""
        if gallery not in self._indexes:
            try:
                index = download(gallery + INDEX, limits.FILE_BYTES, partial(self._progress, "Reading the gallery"))
            except DownloadError as error:
                if error.status != 404:
                    raise
                raise LineworkError(printable(f"{gallery} is not a gallery: it has no {INDEX}.")) from None
            self._indexes[gallery] = index.address, read_index(index.content, gallery + INDEX)
        return self._indexes[gallery]


def can_update(pack: Pack) -> bool:
    origin = origin_of(pack.folder)
    return bool(origin.place) and (origin.kind != "file" or exists(Path(origin.place)))
