"""What a device is shown of a game, as typed data that can be sent to a page.

A view holds only what its viewer may know. Views share their parts with each other, so never change one.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from linework.engine.core.game.game import State
from linework.engine.core.game.scene import Counted, Face, Layer, Panel, Scene, Tip
from linework.engine.core.game.sheet_parts import SheetPart
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.translation import tr
from linework.engine.table import log, wording
from linework.engine.table.caller import Caller, Drawn
from linework.engine.table.choices import Element, ListedChoice, ShownPick, on_board
from linework.engine.table.device import Device
from linework.engine.table.guide import GuidedTable
from linework.engine.table.seat_position import SeatPosition
from linework.engine.table.table import UndoRequest

_MOST_SCORED = 60


class SceneView(TypedDict):
    """A scene without its board, which never changes."""

    layers: tuple[Layer, ...]
    panels: tuple[Panel, ...]
    tips: tuple[Tip, ...]
    counted: tuple[Counted, ...]
    sheet: tuple[SheetPart, ...]
    seat_colours: tuple[str, ...]


class LogLine(TypedDict):
    """A whole turn, or one event of another kind. `elements` are what its moves touched on the board.

    `caption` is for the eye, which can see those marked, and `text` is for reading aloud.
    """

    kind: str
    number: int
    seat: int | None
    text: str
    caption: str
    remarks: Sequence[str]
    elements: list[str]


class PositionView(TypedDict):
    """The board from the side of the seat `sheet`. `forecast` is empty if ending the game now would change no score."""

    sheet: int
    scene: SceneView
    scores: list[ScoreSheet]
    forecast: list[ScoreSheet]
    log: list[LogLine]
    last_turns: list[LogLine]


class PickView(TypedDict):
    """One thing that a move chooses. It has `targets` if it is on the board, as in `points:12`, and else a `face`."""

    name: str
    label: str
    value: str | None
    shown: str
    targets: list[str]
    origins: list[str]
    face: Face | None


class StepView(TypedDict):
    place: str
    prompt: str


class MoveView(TypedDict):
    """A legal move or, if it has no `action`, an outcome of chance. Put the question `asks` before making it.

    `steps` are what to touch for it, in order, if the game says so. `caption` names it while the board shows it.
    """

    text: str
    shown: str
    caption: str
    action: str | None
    label: str
    is_pass: bool
    gain: int | None
    asks: str
    picks: list[PickView]
    steps: list[StepView]


class PlayerView(TypedDict):
    name: str
    bot: bool
    yours: bool
    to_act: bool
    team: str


class ChanceView(TypedDict):
    pile: str
    hand_size: int | None


class UndoView(TypedDict):
    """`seat` has asked to take back `moves`, and the seats in `waiting` have yet to agree."""

    seat: int
    waiting: list[int]
    moves: list[str]


class ResultView(TypedDict):
    winners: Sequence[int]
    lines: list[str]


class GuideView(TypedDict):
    """The step on show of a guided first game, numbered from 1. Without a `move` to make, it is only read."""

    number: int
    steps: int
    text: str
    lights: list[str]
    move: str


class TableView(PositionView):
    """`viewer` is null for a watcher, and while a shared device is being handed over to the seat `hand_over`."""

    revision: int
    seats: list[PlayerView]
    shares_board: bool
    viewer: int | None
    hand_over: int | None
    question: str
    chance: ChanceView | None
    choices: list[MoveView]
    moves_made: int
    can_undo: bool
    can_redo: bool
    undo_request: UndoView | None
    undo_outcome: str
    result: ResultView | None
    challenge: str | None
    guide: GuideView | None


class CallView(TypedDict):
    """What the caller has just turned up. A `private` call is the secret hand of that seat."""

    at: int
    is_last: bool
    drawn: Sequence[Drawn]
    notice: str
    private: int | None
    lays_board: bool
    scene: SceneView


def table_view(device: Device, sheet: int | None = None) -> TableView:
    """`sheet` is the seat whose side of the board is wanted, if that is not the viewer's."""
    table, state, position = device.table, device.table.told.state, device.position
    chance, request = state.chance, table.undo_request
    return {
        **position_view(position, sheet),
        "revision": table.revision,
        "seats": [
            {
                "name": state.names[at],
                "bot": bool(seat.bot),
                "yours": at in device.seats,
                "to_act": at in state.to_act,
                "team": team,
            }
            for at, (seat, team) in enumerate(zip(table.seats, wording.teams(state.game), strict=True))
        ],
        "shares_board": table.game.display_settings.shares_board,
        "viewer": position.seat,
        "hand_over": device.actor if device.needs_hand_over else None,
        "question": device.question(),
        "chance": ChanceView(pile=state.game.label(chance.name), hand_size=chance.hand_size) if chance else None,
        "choices": position.kept("choices", lambda: _move_views(device)),
        "moves_made": table.moves_made,
        "can_undo": table.can_undo(device.seats),
        "can_redo": table.can_redo(device.seats),
        "undo_request": _undo_view(device, request) if request else None,
        "undo_outcome": _undo_outcome(device),
        "result": ResultView(winners=state.winners, lines=wording.result(state)) if state.is_over else None,
        "challenge": device.challenge,
        "guide": _guide_view(device.guided) if device.guided else None,
    }


def _guide_view(table: GuidedTable) -> GuideView:
    step, steps = table.step, len(table.guide.steps)
    return GuideView(number=table.at + 1, steps=steps, text=step.text, lights=_written(step.lights), move=step.move)


def position_view(position: SeatPosition, sheet: int | None = None) -> PositionView:
    shown = (position.seat or 0) if sheet is None else sheet
    return {
        "sheet": shown,
        "scene": scene_view(position.scene(shown)),
        "scores": position.sheets,
        "forecast": position.forecasts,
        "log": position.kept("log", lambda: log_lines(position.recent_log)),
        "last_turns": position.kept("last turns", lambda: log_lines(position.last_turns)),
    }


def scene_view(scene: Scene) -> SceneView:
    return {
        "layers": scene.layers,
        "panels": scene.panels,
        "tips": scene.tips,
        "counted": scene.counted,
        "sheet": scene.sheet,
        "seat_colours": scene.seat_colours,
    }


def log_lines(entries: Sequence[log.LogEntry]) -> list[LogLine]:
    return [
        {
            "kind": entry.kind,
            "number": entry.end,
            "seat": entry.seat,
            "text": entry.text,
            "caption": entry.caption or entry.text,
            "remarks": entry.remarks,
            "elements": _written(entry.elements),
        }
        for entry in entries
    ]


def call_view(caller: Caller, *, keeps_secret: bool = False) -> CallView:
    """With `keeps_secret`, a private call shows nothing."""
    call = caller.call
    is_covered = keeps_secret and call.private is not None
    return {
        "at": caller.at,
        "is_last": caller.is_last,
        "drawn": () if is_covered else call.drawn,
        "notice": call.notice,
        "private": call.private,
        "lays_board": call.lays_board,
        "scene": scene_view(Scene(caller.game.board) if is_covered else caller.scene()),
    }


def _move_views(device: Device) -> list[MoveView]:
    choices = device.choices
    return [_move_view(choice, device, is_scored=len(choices) <= _MOST_SCORED) for choice in choices]


def _move_view(choice: ListedChoice, device: Device, *, is_scored: bool) -> MoveView:
    move = choice.move
    ends_picking = bool(move and move.several and move.code == move.closing)  # like a pass, it has its own button
    return {
        "text": choice.text,
        "shown": choice.shown,
        "caption": choice.caption or choice.shown,
        "action": move.action if move else None,
        "label": tr("Stop here") if ends_picking else device.game.label(move.action) if move else "",
        "is_pass": bool(move and move.is_pass) or ends_picking,
        "gain": device.position.gains.total(move) if move and is_scored else None,
        "asks": choice.asks,
        "picks": list(map(_pick_view, choice.picks)),
        "steps": [{"place": _place(step.element), "prompt": step.prompt} for step in choice.steps],
    }


def _pick_view(pick: ShownPick) -> PickView:
    return {
        "name": pick.name,
        "label": pick.label,
        "value": pick.value,
        "shown": pick.shown,
        "targets": _written(pick.targets),
        "origins": _written(pick.origins),
        "face": pick.face,
    }


def _written(elements: Sequence[Element]) -> list[str]:
    return list(map(_place, elements))


def _place(element: Element) -> str:
    on, index = element
    return f"{on}:{index}"


def places_of(state: State, seat: int, move: str) -> list[str]:
    """What a legal move takes on the board."""
    picks = state.find_move(move, seat).all_picks
    return [_place(element) for pick in picks for element in on_board(state.game.board, pick)[0]]


def _undo_view(device: Device, request: UndoRequest) -> UndoView:
    return {"seat": request.seat, "waiting": sorted(request.waiting), "moves": _moves_at_stake(device, request)}


def _moves_at_stake(device: Device, request: UndoRequest) -> list[str]:
    """The asker's move and every later one, in order, as far as this device may know them."""
    table, position = device.table, device.position
    kept = Counter(step.seat for step in table.steps_beside(request.step))
    first, moves = table.steps[request.step], []
    for number, event in enumerate(position.view.history(position.view.seen_of(first.before.logged))):
        is_move = event.kind in ("move", "dropped")
        if is_move and kept[event.player]:
            kept[event.player] -= 1
        elif is_move or (first.seat is None and number == 0):
            moves.append(log.told(event, position.view))
    unseen = (step.seat for step in table.pending_steps if step.seat is not None and step.seat != position.seat)
    return moves + [tr("{name}: a move that is not shown yet", name=table.told.names[seat]) for seat in unseen]


def _undo_outcome(device: Device) -> str:
    """How the last request to undo ended. A watcher is told nothing, and nor is the person who refused."""
    outcome = device.table.undo_outcome
    if outcome is None or not device.seats:
        return ""
    name = device.table.told.names[outcome.seat]
    match outcome.kind:
        case "allowed":
            return tr("The undo was allowed, and {name} has taken back a move.", name=name)
        case "refused":
            return "" if outcome.seat in device.seats else tr("{name} did not allow the undo.", name=name)
        case "lapsed":
            return tr("The game has gone on, so the move of {name} was not taken back.", name=name)
