"""The studio's requests, which are added to the lobby of a server. They are all for the host alone."""

from pathlib import Path

from linework.web.lobby.lobby import Lobby
from linework.web.studio.check_requests import CheckRequests
from linework.web.studio.city_requests import CityRequests
from linework.web.studio.draft_requests import DraftRequests
from linework.web.studio.file_requests import FileRequests
from linework.web.studio.folder_requests import FolderRequests
from linework.web.studio.studio_requests import Studio

STUDIO_REQUESTS = (FolderRequests, CityRequests, FileRequests, DraftRequests, CheckRequests)
LONGEST_MESSAGE = 2_000_000
"""In bytes, for the host: a whole file, or a piece of a city's."""


def add_studio(lobby: Lobby, folder: Path, usual_game: str) -> None:
    lobby.add(Studio(lobby, folder, usual_game), *STUDIO_REQUESTS)
