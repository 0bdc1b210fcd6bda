"""Takes an author's work out of the browser as one zip, and brings files in."""

import json
from itertools import chain
from pathlib import PurePosixPath

from linework.engine.errors import UsageError
from linework.engine.files.archive import unzip
from linework.engine.files.text import decode, printable
from linework.engine.files.zipping import zipped
from linework.engine.studio.folder import Folder
from linework.web.site.studio.browser_folder import FORMAT, work_in

_MARK = "linework-studio.json"
"""Tells a zip of work from a pack's, and gives its format."""


def work_zip(folder: Folder) -> bytes:
    """Unzipped, it is a folder for `linework studio`."""
    return zipped(work_in(folder) | {_MARK: json.dumps({"format": FORMAT}).encode()})


def bring_in(folder: Folder, name: str, content: bytes) -> list[str]:
    """Adds a YAML file, a pack or a zip of work to the folder, and gives the names of its files. No file is replaced.

    Files name one another, so they keep their names, and all go into a new subfolder if one of them is in the way.
    """
    given = PurePosixPath(printable(name))
    if not content.startswith(b"PK"):
        if given.suffix.lower() not in (".yaml", ".yml"):
            raise UsageError(f"{given.name[:80]} is not a YAML file, a pack or a zip of work from a studio.")
        decode(content, given.name)
        same = (each for each in folder.names() if folder.read(each) == content)
        folder.write({(place := next(same, None) or folder.free_name(given.stem)): content})
        return [place]
    files = unzip(content, given.name, as_pack=False)
    if mark := files.pop(_MARK, None):
        _check_format(mark, given.name)
    else:
        files = unzip(content, given.name)

    def fits(inside: str) -> bool:
        paths = {folder.path(inside + inner): data for inner, data in files.items()}
        is_free = (path.read_bytes() == data if path.is_file() else not path.exists() for path, data in paths.items())
        return all(is_free) and not any(parent.is_file() for path in paths for parent in path.parents)

    # A pack's manifest would make a pack of all that lies beside it.
    inside = next(filter(fits, chain([""] if mark else [], [f"{folder.free_name(given.stem, '')}/"])))
    folder.write({inside + inner: data for inner, data in files.items()})
    return [inside + inner for inner in files]


def _check_format(mark: bytes, name: str) -> None:
    try:
        is_known = json.loads(mark)["format"] == FORMAT
    except (ValueError, LookupError, TypeError, RecursionError):
        is_known = False
    if not is_known:
        raise UsageError(f"{name} is damaged, or comes from a newer studio. Unzip it, and open its files one by one.")
