"""A tab of a published studio, without a browser."""

import asyncio
from base64 import b64encode

from support import ROOT

from linework.engine.packs.build import zip_bytes
from linework.engine.packs.pack import check_pack
from linework.web.lobby.jobs import Workers
from linework.web.lobby.visitor import Visitor
from linework.web.site.studio.start import MemoryDatabase, studio_lobby

SEASIDE = ROOT / "tests" / "formats" / "format1" / "seaside"


class Tab:
    """Tabs that are given one `browser` share its databases."""

    def __init__(self, browser=None):
        self.rooms, self.files = (browser.rooms, browser.files) if browser else (MemoryDatabase(), MemoryDatabase())
        self.lobby = studio_lobby({"seaside": "a.zip"}, self._fetch, self.rooms, self.files, Workers())
        self.studio = self.lobby.handlers["studio.contents"].args[1]
        self.visitor = Visitor(lambda message: None, is_host=True)

    @staticmethod
    def _fetch(path):
        return zip_bytes(check_pack(SEASIDE))

    def ask(self, type, **fields):
        return asyncio.run(self.lobby.handlers[type](self.visitor, fields))

    def bring(self, name, content):
        return self.ask("studio.bring_in", name=name, base64=b64encode(content).decode())

    def texts(self):
        return {
            each.name: self.ask("studio.look", file=each.name)["text"] for each in self.ask("studio.contents")["files"]
        }

    def type(self, file, text, revision=None):
        revision = revision or self.ask("studio.look", file=file)["revision"]
        return self.ask("studio.edit", file=file, revision=revision, text=text)
