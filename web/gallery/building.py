"""Works out a gallery's files: the page, the index, each pack's zip and pictures, and one studio that plays them."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from linework.engine.core.source.library import bundled_folder
from linework.engine.files.archive import folder_files
from linework.engine.packs.build import zip_bytes, zip_name
from linework.engine.packs.index import INDEX, IndexEntry, index_bytes
from linework.engine.packs.pack import CheckedPack
from linework.web.gallery.cards import CardMaker
from linework.web.gallery.page import STUDIO, ShownPack, gallery_page
from linework.web.site.building import FORMAT, digest, studio_files, with_manifest


def gallery_files(
    packs: Sequence[CheckedPack], title: str, maker: CardMaker, pyodide: Path | None = None
) -> dict[str, bytes]:
    """By their paths in the site. The same packs and settings give the same files."""
    files = {STUDIO + name: content for name, content in studio_files(packs, pyodide).items()}
    shown = []
    for checked in packs:
        pack, cards = checked.pack, maker.cards_of(checked.pack)
        # Each pack has a folder, since two names with their versions might spell the same file name.
        zipped = files[file := f"packs/{pack.name}/{zip_name(pack)}"] = zip_bytes(checked)
        described = pack.name, pack.version, pack.identity.author, pack.identity.licence, pack.about
        entry = IndexEntry(*described, quote(file), sha256(zipped).hexdigest())
        pictures = {}
        for card in (each for each in cards if each.picture):
            pictures[card.file] = f"pictures/{digest(card.picture.encode())}.svg"
            files[pictures[card.file]] = card.picture.encode()
        shown.append(ShownPack(entry, _is_bundled(checked), cards, pictures))
    files[INDEX] = index_bytes(each.entry for each in shown)
    files["index.html"] = gallery_page(title, shown, maker.games, maker.bot).encode()
    files[".nojekyll"] = b""
    return with_manifest(files, {"linework_site": FORMAT})


def _is_bundled(checked: CheckedPack) -> bool:
    return folder_files(bundled_folder() / "packs" / checked.pack.name) == checked.files
