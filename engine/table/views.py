"""What a device is shown, as JSON. schemas/table.json gives its form."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from linework.engine.core.game.scene import Scene
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.table import log, wording
from linework.engine.table.caller import Caller
from linework.engine.table.choices import Choice, Element
from linework.engine.table.device import Device
from linework.engine.table.look import is_one_board
from linework.engine.table.position import Position

Json = dict[str, Any]
VERSION = 1
_MOST_SCORED = 150


def view_data(device: Device, sheet: int | None = None) -> Json:
    """`sheet` is the seat whose side of the board is wanted, if not the viewer's."""
    table, state, position = device.table, device.table.state, device.position
    request, may_know_seed = table.undo_request, state.is_over or (len(table.seats) == 1 and bool(device.seats))
    scored = len(device.choices) <= _MOST_SCORED
    return {
        "version": VERSION,
        "revision": table.revision,
        "title": wording.title(table.game),
        "seats": [
            {
                "name": seat.name,
                "bot": bool(seat.bot),
                "yours": number in device.seats,
                "to_act": number in state.to_act,
            }
            for number, seat in enumerate(table.seats)
        ],
        "shares_board": is_one_board(table.game),
        "viewer": position.seat,
        "hand_over": device.actor if device.needs_hand_over else None,
        "question": device.question(),
        "chance": {"pile": table.game.label(state.chance.name), "hand_size": state.chance.hand_size}
        if state.chance
        else None,
        "choices": [_choice_data(choice, device, scored) for choice in device.choices],
        **position_data(position, sheet),
        "moves_made": table.moves_made,
        "can_undo": table.last_step_of(device.seats) is not None,
        "can_redo": table.can_redo(device.seats),
        "undo_request": request and {"seat": request.seat, "waiting": sorted(request.waiting)},
        "result": {"winners": list(state.winners), "ranking": wording.ranking(state), "lines": wording.result(state)}
        if state.is_over
        else None,
        "challenge": table.challenge if may_know_seed else None,
        "saved": table.save_warning is None,
    }


def position_data(position: Position, sheet: int | None = None) -> Json:
    shown = (position.seat or 0) if sheet is None else sheet
    return {
        "sheet": shown,
        "scene": scene_data(position.scene(shown)),
        "scores": [sheet_data(each) for each in position.sheets],
        "log": [entry_data(entry) for entry in position.recent_log],
        "last_turns": [entry_data(entry) for entry in position.last_turns],
    }


def scene_data(scene: Scene) -> Json:
    """The board itself never changes, so it is left out."""
    return {
        "layers": [_plain(asdict(layer)) for layer in scene.layers],
        "panels": [_plain(asdict(panel)) | {"text": panel.text} for panel in scene.panels],
        "tips": [asdict(tip) for tip in scene.tips],
        "counted": [_plain(asdict(row)) for row in scene.counted],
    }


def sheet_data(sheet: ScoreSheet) -> Json:
    rows = [_plain(asdict(row)) | {"heading": row.heading} for row in sheet.rows]
    return {"total": sheet.total, "rows": rows, "rating": sheet.rating and asdict(sheet.rating)}


def entry_data(entry: log.Entry) -> Json:
    data = {"kind": entry.kind, "number": entry.end, "seat": entry.seat, "text": entry.text}
    return data | {"remarks": list(entry.remarks), "elements": _elements(entry.elements)}


def _choice_data(choice: Choice, device: Device, scored: bool) -> Json:
    move = choice.move
    return {
        "text": choice.text,
        "shown": choice.shown,
        "action": move and move.action,
        "label": device.game.label(move.action) if move else "",
        "is_pass": bool(move and move.is_pass),
        "gain": device.position.gains.total(move) if move and scored else None,
        "asks": choice.asks,
        "picks": [
            vars(pick) | {"targets": _elements(pick.targets), "origins": _elements(pick.origins)}
            for pick in choice.picks
        ],
    }


def caller_data(caller: Caller) -> Json:
    game, call = caller.game, caller.call
    return {
        "version": VERSION,
        "title": wording.title(game),
        "at": caller.at,
        "is_last": caller.is_last,
        "drawn": [{"pile": game.label(event.name), "text": event.text} for event in call.drawn],
        "scene": scene_data(caller.scene()),
    }


def _elements(elements: Sequence[Element]) -> list[str]:
    return [f"{on}:{index}" for on, index in elements]


def _plain(data: Any) -> Any:
    """With lists for tuples, as JSON has."""
    if isinstance(data, dict):
        return {key: _plain(value) for key, value in data.items()}
    return [_plain(each) for each in data] if isinstance(data, tuple | list) else data
