"""The studio's requests that rename, copy and delete its files, and undo that."""

from typing import TypedDict

from linework.engine.studio import file_changes
from linework.engine.studio.document import Document
from linework.web.studio.folder_requests import checked_title
from linework.web.studio.studio_requests import StudioRequests


class Deletion(TypedDict):
    """The files that would be deleted along with one, and those that would stop working."""

    own: list[str]
    dependants: list[str]


class FileRequests(StudioRequests):
    def rename(self, name: str, title: str) -> None:
        self._studio.change_files(file_changes.renaming(Document(self._folder, name), checked_title(title)))

    def copy(self, name: str, title: str) -> None:
        self._studio.change_files(file_changes.copying(Document(self._folder, name), checked_title(title)))

    def deletion(self, name: str) -> Deletion:
        document = Document(self._folder, name)
        return {"own": file_changes.own_files(document), "dependants": file_changes.dependants(document)}

    def delete(self, name: str) -> None:
        self._studio.change_files(file_changes.deleting(Document(self._folder, name)))

    def undo_files(self, change: str) -> None:
        self._studio.undo_files(change)
