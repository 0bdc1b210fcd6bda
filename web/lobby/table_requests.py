"""What a visitor may ask about the game in their room.

A request that changes the game answers with nothing, because everyone in the room is then sent their own new view.
"""

import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, TypedDict, TypeVar

from linework.engine.core.translation import tr
from linework.engine.errors import UsageError
from linework.engine.table import Caller, Device, StaleError
from linework.engine.table.choices import Element
from linework.engine.table.device_views import LogLine, PositionView, log_lines, places_of, position_view
from linework.engine.table.messages import MalformedError
from linework.engine.table.thinking import Hint
from linework.web.lobby.answers import Download, download_of
from linework.web.lobby.art import Art, art_of, board_of
from linework.web.lobby.room import RoomRequests

if TYPE_CHECKING:
    from linework.engine.records.review import Lapse

T = TypeVar("T")
_LONGEST_MOVE = 2000
_ELEMENT = re.compile(r"(points|links|cells):([0-9]{1,9})")


class Preview(TypedDict):
    """What a move would score, in all and by the heading of each row, and the board that it would leave, as SVG."""

    gain: int | None
    rows: list[tuple[str, int]]
    text: str
    board: str


class DrawnPosition(PositionView, Art):
    """A position with its pictures."""


class Judgement(TypedDict):
    """`number` is that of the move that was judged, and is null if the seat made no further move.

    `played` and `better` are where the two moves of a lapse go on the board.
    """

    number: int | None
    lapse: "Lapse | None"
    played: list[str]
    better: list[str]


class TableRequests(RoomRequests):
    """A `revision` is that of the view which the page was showing. A request against an outdated one is stale."""

    prefix = "table."

    async def view(self, sheet: int | None = None) -> None:
        """Shows the visitor another seat's side of the board or, without a `sheet`, their own again."""
        async with self._room.changing():
            self._device()
            self._visitor.sheet = self._checked_sheet(sheet)

    async def move(self, move: str, revision: int) -> None:
        async with self._changing() as device:
            device.play(_checked_length(move), revision)

    async def supply(self, revision: int, outcome: str | None = None) -> None:
        """Gives the card that was drawn at a real table. Without an `outcome`, the seed decides."""
        async with self._changing() as device:
            device.supply(outcome and _checked_length(outcome), revision)

    async def undo(self, revision: int) -> None:
        async with self._changing() as device:
            device.undo(revision)

    async def redo(self, revision: int) -> None:
        async with self._changing() as device:
            device.redo(revision)

    async def go_on(self, revision: int) -> None:
        """Goes to the next step of a guided first game."""
        async with self._changing() as device:
            device.go_on(revision)

    async def consent(self, agree: bool, revision: int) -> None:
        """Answers a request to undo. The person who asked withdraws it by not agreeing."""
        async with self._changing() as device:
            device.answer_undo(agree, revision)

    async def sit_down(self, revision: int) -> None:
        """Ends the hand-over of a shared device."""
        async with self._changing() as device:
            device.check_current(revision)
            device.sit_down()

    async def preview(self, move: str) -> Preview:
        async with self._room.lock:
            device = self._device()
            found, gains = device.find(_checked_length(move)), device.position.gains
            return {
                "gain": gains.total(found),
                "rows": list(gains.rows(found).items()),
                "text": gains.sentence(found),
                "board": board_of(device.game.board, layers) if (layers := gains.layers(found)) else "",
            }

    async def why(self, move: str = "", elements: list[str] | None = None) -> str:
        """Says why a typed move is refused, or why no move goes to the one or two elements that were touched."""
        async with self._room.lock:
            device = self._device()
            return device.why(_checked_length(move)) if elements is None else device.why_not(self._touched(elements))

    async def log(self) -> list[LogLine]:
        async with self._room.lock:
            return log_lines(self._device().position.whole_log())

    async def position(self, after: int, sheet: int | None = None) -> DrawnPosition:
        """The game after this many moves, as far as the visitor may see it."""
        async with self._room.lock:
            position = self._device().replay.position(after, self._checked_sheet(sheet))
            view = position_view(position, sheet)
            return {**view, **art_of(position.scene(view["sheet"]))}

    async def hint(self) -> list[Hint]:
        """The best few moves, with the best one first."""
        async with self._room.lock:
            job = self._device().hint_job()
        return [replace(hint, expected=round(hint.expected, 1)) for hint in await self._think(job.think)]

    async def review(self, seat: int, after: int) -> Judgement:
        """Judges the first move that a seat made after the move numbered `after`."""
        if not self._room.table.state.is_over:
            raise UsageError(tr("That is for when the game is over."))
        replay = self._device().replay
        for number, judge in replay.reviews([seat]).items():
            if number > after:
                if (lapse := await self._think(judge)) is None:
                    return Judgement(number=number, lapse=None, played=[], better=[])
                before = replay.after(number - 1)
                played, better = (places_of(before, seat, move) for move in (lapse.played, lapse.better))
                return Judgement(number=number, lapse=replay.captioned(lapse), played=played, better=better)
        return Judgement(number=None, lapse=None, played=[], better=[])

    async def save(self) -> Download:
        room = self._room
        async with room.lock:
            if not room.may_download(self._visitor):
                raise UsageError(tr("That is for when the game is over."))
            return download_of(f"linework-{room.id[:6]}.yaml", "application/yaml", room.table.saved_text().encode())

    def _device(self) -> Device:
        if self._room.caller:
            raise UsageError("This table only calls the cards.")
        if not self._room.seating.has_started:
            raise UsageError(tr("The game starts when every seat is taken."))
        return self._room.device(self._visitor)

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[Device]:
        """After a change that succeeds, the visitor is shown their own side of the board again."""
        async with self._room.changing():
            yield self._device()
            self._visitor.sheet = None

    async def _think(self, work: Callable[[], T]) -> T:
        with self._visitor.being_helped():
            return await self._room.services.workers.think(work, 3 * self._room.services.thinking_seconds)

    def _checked_sheet(self, sheet: int | None) -> int | None:
        if sheet is not None and sheet not in range(self._room.table.game.players):
            raise MalformedError("The request needs 'sheet', as the number of a seat.")
        return sheet

    def _touched(self, written: list[str]) -> list[Element]:
        board = self._room.table.game.board
        sizes = {"points": len(board.points), "links": len(board.links), "cells": len(board.cells)}
        found = map(_ELEMENT.fullmatch, written[:3])
        elements = [(each[1], int(each[2])) for each in found if each and int(each[2]) < sizes[each[1]]]
        if not 0 < len(elements) == len(written) <= 2:
            raise MalformedError("The request needs 'elements', as one or two elements of the board.")
        return elements


class CallerRequests(RoomRequests):
    """`at` is the number of the call that the page was showing."""

    prefix = "caller."

    async def next(self, at: int) -> None:
        async with self._room.changing():
            self._caller(at).next()

    async def back(self, at: int) -> None:
        async with self._room.changing():
            self._caller(at).undo()

    def _caller(self, at: int) -> Caller:
        if (caller := self._room.caller) is None:
            raise UsageError("This table has no caller.")
        if not self._room.is_owned_by(self._visitor):
            raise UsageError(tr("Only the person who set up the table can do that."))
        if at != caller.at:
            raise StaleError(tr("The game has moved on. Look again, then choose."))
        return caller


def _checked_length(move: str) -> str:
    if len(move) > _LONGEST_MOVE:
        raise MalformedError("That is too long to be a move.")
    return move
