"""Finds the pack that a file came in."""

from pathlib import Path

from linework.engine.core.source.credits import PackIdentity
from linework.engine.core.source.library import bundled_folder, house_pack, installed_packs, read_file
from linework.engine.core.source.reader import parse_document
from linework.engine.errors import DefinitionError, Source
from linework.engine.files.archive import enclosing_pack
from linework.engine.files.manifests import manifest_of


def pack_of(source: Source) -> PackIdentity | None:
    return pack_at(source.path) if source.path else None


def installed_identities() -> list[PackIdentity]:
    return [pack for folder in installed_packs() if (pack := pack_at(manifest_of(folder)))]


def pack_at(file: Path) -> PackIdentity | None:
    """None for a file in no pack, for a house rule, and if the manifest cannot be read or gives no name."""
    if file.is_relative_to(bundled_folder()) and not file.is_relative_to(bundled_folder() / "packs"):
        return None  # Linework itself may be installed under some pack's folder
    if (pack := enclosing_pack(file)) is None or pack == house_pack():
        return None
    try:
        manifest = parse_document(read_file(manifest_of(pack)))
    except DefinitionError:
        return None
    identity = PackIdentity.of({key: manifest.text(key) for key in manifest.entries})
    return identity if identity.name else None
