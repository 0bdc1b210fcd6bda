"""Keeps the studio's folder, which lasts only as long as the page, in the browser's database: an entry a file."""

import json
import os
from base64 import b64decode, b64encode
from pathlib import Path

from linework.engine.errors import UsageError
from linework.engine.files.archive import is_litter
from linework.engine.studio.folder import Folder
from linework.engine.studio.sharing import TO_SHARE
from linework.web.site.browser_storage import Database

FORMAT = 1


def work_in(folder: Folder) -> dict[str, bytes]:
    """All of the author's files by name. What was made from them to be shared can be made again, and is left out."""
    paths = (Path(parent, name) for parent, _, names in os.walk(folder.top) for name in names)
    inside = {path.relative_to(folder.top): path for path in sorted(paths)}
    return {
        inner.as_posix(): path.read_bytes()
        for inner, path in inside.items()
        if inner.parts[0] != TO_SHARE and not any(map(is_litter, inner.parts))
    }


class BrowserFolder:
    """Call `fetch` before using the folder, and `keep` afterwards.

    Each tab has a folder of its own. To the studio, another tab's change is then like an edit from another program.
    """

    def __init__(self, folder: Folder, database: Database) -> None:
        self._folder, self._database = folder, database
        self._entries: dict[str, str] = {}
        """Each file's entry, as this tab last read or wrote it."""
        self._contents: dict[str, bytes | None] = {}
        """What those entries hold. A deleted file keeps an entry that holds None, so that other tabs delete it too."""

    async def fetch(self) -> None:
        """Takes up what other tabs and earlier visits have kept."""
        for entry in set(await self._database.all()).difference(self._entries.values()):
            name, content, time = _read(entry)
            if (own := self._folder.read(name)) not in (None, content, self._contents.get(name)):
                self._keep_copy(name, own or b"")  # the browser had refused it
            if content is None:
                self._folder.delete(name)
            else:
                self._folder.write({name: content})
                os.utime(self._folder.path(name), (time, time))
            self._entries[name], self._contents[name] = entry, content

    async def keep(self) -> bool:
        """False if the browser has refused a file. It is offered again at the next call."""
        while changed := self._unkept():
            for name, content in changed.items():
                if (found := await self._database.get(name)) not in ("", self._entries.get(name)):
                    self._entries[name] = found
                    if (theirs := _read(found)[1]) is not None:
                        self._keep_copy(name, theirs)
                time = 0 if content is None else self._folder.path(name).stat().st_mtime
                base64 = None if content is None else b64encode(content).decode()
                entry = json.dumps({"format": FORMAT, "name": name, "time": time, "base64": base64})
                if not await self._database.put(name, entry):
                    return False
                self._entries[name], self._contents[name] = entry, content
        return True

    def _unkept(self) -> dict[str, bytes | None]:
        """Deleted files come last, so a renamed file is kept under its new name before it loses the old one."""
        work = work_in(self._folder)
        files = work | dict.fromkeys(name for name in self._contents if name not in work)
        return {name: content for name, content in files.items() if self._contents.get(name) != content}

    def _keep_copy(self, name: str, content: bytes) -> None:
        self._folder.write({self._folder.name_for_copy(name): content})


def _read(entry: str) -> tuple[str, bytes | None, float]:
    """A file's name, its content, and when it was last changed."""
    data = json.loads(entry)
    if data["format"] != FORMAT:
        raise UsageError("Your work was last kept by a newer version of this studio. Reload the page.")
    return data["name"], None if data["base64"] is None else b64decode(data["base64"]), data["time"]
