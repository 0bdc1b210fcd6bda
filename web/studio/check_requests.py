"""The studio's requests about the checks of one file. A request runs one check, so a change never waits for more."""

from typing import TypedDict

from linework.engine.studio.draft_checks import CheckName, CheckOutcome, DraftChecks
from linework.engine.studio.folder_history import Undoable
from linework.web.lobby.art import Geometry, art_of
from linework.web.lobby.visitor import Visitor
from linework.web.studio.studio_requests import Studio, StudioRequests


class ChecksView(TypedDict):
    checks: list[CheckName]
    undoable: Undoable | None


class CheckPosition(TypedDict):
    """The board of the player in `seat`, and everyone's score."""

    board: str
    geometry: Geometry
    seat: int
    scores: list[int]


class CheckRequests(StudioRequests):
    def __init__(self, studio: Studio, visitor: Visitor, /, file: str) -> None:
        super().__init__(studio, visitor)
        self._file = studio.opened(file)
        self._document = self._file.draft.document

    def checks(self) -> ChecksView:
        """Lists them, and begins a new run."""
        self._file.checks = DraftChecks(self._document)
        undoable = self._studio.history.latest(checks_of=self._document.name)
        return {"checks": self._file.checks.names(), "undoable": undoable}

    def run_check(self, check: CheckName) -> CheckOutcome:
        return self._file.checks.run(check)

    def show_check(self, check: CheckName) -> CheckPosition:
        state, seat = self._file.checks.position(check)
        art = art_of(state.scene(seat))
        return {"board": art["board"], "geometry": art["geometry"], "seat": seat, "scores": list(state.scores)}

    def update_check(self, check: CheckName) -> None:
        self._studio.change_files(DraftChecks(self._document).updating(check))

    def delete_check(self, check: CheckName) -> None:
        self._studio.change_files(DraftChecks(self._document).deleting(check))
