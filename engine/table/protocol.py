"""A device's requests and their replies, as JSON. Whatever a request holds, it gets a reply."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from linework.engine.core.errors import IllegalMoveError, InvalidMoveError, MoveError, UsageError
from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import tr
from linework.engine.table import views
from linework.engine.table.caller import Caller
from linework.engine.table.choices import Element
from linework.engine.table.device import Device
from linework.engine.table.table import StaleError
from linework.engine.table.thinking import Hint, HintJob
from linework.engine.table.views import Json

T = TypeVar("T")
_LONGEST_TEXT = 2000
_ELEMENT = re.compile(r"(points|links|cells):([0-9]{1,9})")


def answer(device: Device, request: object) -> Json:
    """A refused request changes nothing. Raises DefinitionError only if one of the game's own rules fails."""
    return _replying(request, lambda kind, fields: _carry_out(device, kind, fields))


def answer_caller(caller: Caller, request: object) -> Json:
    def carry_out(kind: str, fields: Json) -> Json:
        if kind in ("next", "back"):
            if _field(fields, "at", int) != caller.at:
                raise StaleError(tr("The game has moved on. Look again, then choose."))
            (caller.next if kind == "next" else caller.undo)()
        elif kind != "call":
            raise _malformed("type")
        return {"call": views.caller_data(caller)}

    return _replying(request, carry_out)


def hint_reply(job: HintJob, hints: Sequence[Hint]) -> Json:
    """The reply to a `hint` request, for a server that has let the job think elsewhere."""
    listed = [{"move": hint.move, "expected": round(hint.expected, 1)} for hint in hints]
    return {"type": "hint", "ok": True, "revision": job.revision, "hints": listed}


def _replying(request: object, carry_out: Callable[[str, Json], Json]) -> Json:
    fields = request if isinstance(request, dict) else {}
    kind, number = fields.get("type"), fields.get("id")
    reply: Json = {"type": kind[:40] if isinstance(kind, str) else ""} | ({"id": number} if type(number) is int else {})
    try:
        return reply | {"ok": True} | carry_out(reply["type"], fields)
    except (MoveError, UsageError) as error:
        reasons = {StaleError: "stale", IllegalMoveError: "illegal", InvalidMoveError: "invalid"}
        return reply | {"ok": False, "reason": reasons.get(type(error), "request"), "text": str(error)}


def _carry_out(device: Device, kind: str, fields: Json) -> Json:
    table = device.table
    match kind:
        case "view":
            return {"view": views.view_data(device, _sheet(device, fields))}
        case "preview":
            move, gains = device.find(_field(fields, "move", str)), device.position.gains
            rows = [{"heading": heading, "gain": gain} for heading, gain in gains.rows(move).items()]
            layers = views.scene_data(Scene(table.game.board, gains.layers(move)))["layers"]
            return {"gain": gains.total(move), "rows": rows, "text": gains.sentence(move), "layers": layers}
        case "why" if "elements" in fields:
            return {"text": device.why_not(_elements(device, fields))}
        case "why":
            return {"text": device.why(_field(fields, "move", str))}
        case "hint":
            job = device.hint_job()
            return hint_reply(job, job.think())
        case "log":
            return {"log": [views.entry_data(entry) for entry in device.position.whole_log()]}
        case "position":
            position = device.position_at(table.after(_field(fields, "after", int)))
            return {"position": views.position_data(position, _sheet(device, fields))}
    _change(device, kind, fields)
    return {"view": views.view_data(device)}


def _change(device: Device, kind: str, fields: Json) -> None:
    table = device.table
    match kind:
        case "move":
            device.play(_field(fields, "move", str), _field(fields, "revision", int))
        case "supply":
            outcome = None if fields.get("outcome") is None else _field(fields, "outcome", str)
            device.supply(outcome, _field(fields, "revision", int))
        case "undo":
            device.undo(_field(fields, "revision", int))
        case "redo":
            device.redo(_field(fields, "revision", int))
        case "consent":
            device.check_current(_field(fields, "revision", int))
            table.answer_undo(device.seats, _field(fields, "agree", bool))
        case "sit":
            device.check_current(_field(fields, "revision", int))
            device.sit_down()
        case "rename":
            if (seat := _field(fields, "seat", int)) not in device.seats:
                raise _malformed("seat")
            table.rename(seat, _field(fields, "name", str))
        case _:
            raise _malformed("type")


def _field(fields: Json, name: str, wanted: type[T]) -> T:
    value: Any = fields.get(name)
    if type(value) is not wanted or (isinstance(value, str) and len(value) > _LONGEST_TEXT):
        raise _malformed(name)
    return value


def _sheet(device: Device, fields: Json) -> int | None:
    if fields.get("sheet") is None:
        return None
    if (seat := _field(fields, "sheet", int)) not in range(device.game.players):
        raise _malformed("sheet")
    return seat


def _elements(device: Device, fields: Json) -> list[Element]:
    board, given = device.game.board, _field(fields, "elements", list)
    sizes = {"points": len(board.points), "links": len(board.links), "cells": len(board.cells)}
    found = [_ELEMENT.fullmatch(each) if isinstance(each, str) else None for each in given[:3]]
    elements = [(each[1], int(each[2])) for each in found if each and int(each[2]) < sizes[each[1]]]
    if not 0 < len(elements) == len(given) <= 2:
        raise _malformed("elements")
    return elements


def _malformed(name: str) -> UsageError:
    return UsageError(f"The request lacks a valid '{name}'.")
