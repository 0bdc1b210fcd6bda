"""Writes a game that has been played as a check."""

from typing import Any

import yaml

from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.game.state import State
from linework.engine.core.source.schema import FORMAT


def check_text(state: State, name: str, game: str | None) -> str:
    """A file with one check, which replays the state's history and expects its legal moves and scores.

    `game` is a name, or a path from where the file will lie, that gives the state's rules and map.
    With None, the file carries the whole definition.
    """
    loaded = state.game
    head: dict[str, Any] = {"format": FORMAT, **({} if game is None else {"game": game}), "players": loaded.players}
    if loaded.options:
        head["options"] = _Inline(loaded.options)
    head["checks"] = {name: {"seed": state.seed, "steps": [*_replay(state), *_expectations(state)]}}
    if game is None:
        head["definition"] = loaded.definition.to_data()
    return yaml.dump(head, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116)


def _replay(state: State) -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = []
    for event in state.history():
        if event.kind == "chance":
            steps.append({"deal": event.text})
        elif event.kind in ("move", "dropped") and event.player is not None:
            steps.append(_Inline({**_who(state, event.player), "play": event.text}))
    return steps


def _expectations(state: State) -> list[dict[str, Any]]:
    state = state.copy()
    while state.chance:  # as the check will, from the same seed
        state.supply()
    steps: list[dict[str, Any]] = []
    if state.is_over:
        steps.append({"over": True, "winners": _Row(seat + 1 for seat in state.winners)})
    else:
        steps.append({"to_act": _Row(seat + 1 for seat in state.to_act)})
    steps += [{**_who(state, seat), "legal": _Row(map(str, state.legal_moves(seat)))} for seat in state.to_act]
    for seat in range(state.game.players):
        sheet = state.score_sheet(seat)
        steps.append({**_who(state, seat), "score": _figures(sheet)})
        if sheet.rating:
            steps[-1]["rating"] = _Inline(value=sheet.rating.value, band=sheet.rating.band)
    return steps


def _who(state: State, seat: int) -> dict[str, int]:
    return {"player": seat + 1} if state.game.players > 1 else {}


def _figures(sheet: ScoreSheet) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for row in sheet.rows:
        parts = {part.name: part.value for part in row.parts}
        written = _Inline(parts, total=row.points) if parts else row.points
        if not row.item:
            figures[row.name] = written
        elif row.item not in (*parts, "total", "notes"):
            figures.setdefault(row.name, {})[row.item] = written
    return figures | {"total": sheet.total}


class _Inline(dict[str, Any]):
    """Written on one line."""


class _Row(list[Any]):
    """Written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(_Inline, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))
_Dumper.add_representer(_Row, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, True))
