"""Links that open a game in a published studio. Each names a shared game, which is of one of two kinds.

`link:DATA` carries a whole pack, as its zip in base64. `pack:NAME/FILE` is a file of a pack that the site holds.
People keep such links, so this spelling must go on working.
"""

from base64 import b64decode, urlsafe_b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from linework.engine.core.source.library import find, playable_files
from linework.engine.core.translation import tr
from linework.engine.errors import UsageError
from linework.engine.files.archive import scratch_copy, unzip

_CARRIED, _HELD = "link:", "pack:"
_END_OF_ZIP, _END_BYTES = b"PK\x05\x06", 22


def link_to_pack(zipped: bytes) -> str:
    """The part of an address from its `#` on. It plays what the pack's name would."""
    return f"#/play/{_CARRIED}{urlsafe_b64encode(zipped).decode().rstrip('=')}"


def link_to_file(pack: str, file: str, then: Literal["", "print", "remix"] = "") -> str:
    """The part of an address from its `#` on. `file` is a path inside the pack, such as `maps/cove.yaml`."""
    return f"#/play/{_HELD}{quote(f'{pack}/{file}', safe='')}" + (f"/{then}" if then else "")


def is_shared(name: str) -> bool:
    return name.startswith((_CARRIED, _HELD))


def shared_file(name: str, held: Callable[[str], bytes]) -> Path:
    """Unpacks a shared game into a scratch folder, within the limits of a pack, and gives the file to play.

    `held` gives the zip of one of the site's packs.
    """
    if name.startswith(_CARRIED):
        path = find(_unpacked("link", _decoded(name.removeprefix(_CARRIED)))).path
        assert path is not None
        return path
    pack, _, file = name.removeprefix(_HELD).partition("/")
    folder = _unpacked("pack", held(pack))
    for _, path in playable_files(folder):
        if path.relative_to(folder).as_posix() == file:
            return path
    raise UsageError(tr("'{name}' is not installed here.", name=f"{pack}/{file}"[:80]))


def _decoded(text: str) -> bytes:
    text = text.rstrip(".,;:!?)>'\" ")  # a link takes in the end of the sentence that it was pasted into
    try:
        zipped = b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
    except ValueError:
        zipped = b""
    if not zipped[-_END_BYTES:].startswith(_END_OF_ZIP):
        raise UsageError(tr("This link is damaged, or has been cut short. Ask for it again, and copy all of it."))
    return zipped


def _unpacked(name: str, zipped: bytes) -> Path:
    return scratch_copy(unzip(zipped, f"The {name}"), name)
