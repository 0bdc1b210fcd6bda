"""A gallery's index: the JSON file that lists its packs, with the hash of each zip."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from urllib.parse import urlsplit

from linework.engine.errors import LineworkError
from linework.engine.files.text import printable

INDEX = "packs.json"
_FORMAT = 1


@dataclass(frozen=True)
class IndexEntry:
    """`file` is the address of the pack's zip, relative to the index."""

    name: str
    version: str
    author: str
    licence: str
    about: str
    file: str
    sha256: str


def index_bytes(entries: Iterable[IndexEntry]) -> bytes:
    return json.dumps({"format": _FORMAT, "packs": list(map(asdict, entries))}, indent=2).encode()


def read_index(content: bytes, address: str) -> list[IndexEntry]:
    """Raises LineworkError if this is not an index, or is one that a later release wrote."""
    try:
        index = json.loads(content)
        if index["format"] > _FORMAT:
            raise LineworkError(printable(f"{address} was written by a later release. Update Linework to use it."))
        rows = [[entry[field.name] for field in fields(IndexEntry)] for entry in index["packs"]]
        return [IndexEntry(*map(printable, row)) for row in rows]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise LineworkError(printable(f"{address} is not the index of a gallery, or is damaged.")) from None


def gallery_address(given: str) -> str:
    """The address of a gallery's folder, from that of the folder, one of its pages or its index."""
    parts = urlsplit(given)
    folder = parts.path.rpartition("/")[0] if parts.path.endswith((".html", ".json")) else parts.path.rstrip("/")
    return parts._replace(path=f"{folder}/", query="", fragment="").geturl()
