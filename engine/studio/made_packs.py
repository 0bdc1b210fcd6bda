"""Remembers the last pack that was made of each file, in one record beside the files."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import PurePosixPath

from linework.engine.errors import UsageError
from linework.engine.studio.folder import Folder

RECORD = "made-packs.json"
FIRST_VERSION = "1.0"
_FORMAT = 1
_VERSION = re.compile(r"[0-9]{1,6}(\.[0-9]{1,6}){0,3}")


@dataclass(frozen=True)
class MadePack:
    """`digest` stands for the files that went into it."""

    version: str
    author: str
    licence: str
    digest: str


def version_of(typed: str) -> str:
    version = typed.strip().lower().removeprefix("v").replace(",", ".")
    if not _VERSION.fullmatch(version):
        raise UsageError("A version is numbers with dots between, such as 1.0 or 2.1.")
    return version


def raised(version: str) -> str:
    *first, last = version.split(".")
    return ".".join([*first, str(int(last) + 1)])


def last_pack(folder: Folder, name: str) -> MadePack | None:
    return _read(folder, name).get(PurePosixPath(name).name)


def remember_pack(folder: Folder, name: str, made: MadePack) -> None:
    folder.write({_record_for(name): _content(_read(folder, name) | {PurePosixPath(name).name: made})})


def moved_record(folder: Folder, old: str, new: str | None) -> dict[str, bytes]:
    """The record once a file has a new name beside its old one, or none. It is left out if it does not change."""
    packs = _read(folder, old)
    if (made := packs.pop(PurePosixPath(old).name, None)) is None:
        return {}
    return {_record_for(old): _content(packs | ({PurePosixPath(new).name: made} if new else {}))}


def _record_for(name: str) -> str:
    return str(PurePosixPath(name).with_name(RECORD))


def _content(packs: dict[str, MadePack]) -> bytes:
    return json.dumps({"format": _FORMAT, "packs": {name: asdict(packs[name]) for name in packs}}, indent=2).encode()


def _read(folder: Folder, name: str) -> dict[str, MadePack]:
    """A damaged record remembers nothing."""
    try:
        data = json.loads(folder.read(_record_for(name)) or b"")
        if data["format"] > _FORMAT:
            raise UsageError(f"{_record_for(name)} was written by a newer Linework. Update Linework, or delete it.")
        packs = {file: MadePack(**{key: str(made[key]) for key in made}) for file, made in data["packs"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
    return {file: made for file, made in packs.items() if _VERSION.fullmatch(made.version)}
