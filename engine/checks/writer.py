"""Writes a game that has been played as a check."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

from linework.engine.core.game.game import State
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.library import house_rule_name
from linework.engine.core.source.nodes import Scalar
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.writing.dumper import Inline, dump
from linework.engine.errors import LineworkError, Place, Source, UsageError
from linework.engine.files.output import write_file
from linework.engine.files.systems import relative_path
from linework.engine.files.text import printable


def write_check(state: State, name: str, path: Path, *, force: bool = False) -> None:
    """The check names its game where it can, so that it follows later edits. Else it carries the definition.

    A file that is already there is replaced only by force: it may be a check that was edited by hand.
    """
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(printable(f"A check is a YAML file: end the name '{path}' in .yaml."))
    write_file(path, check_text(state, printable(name), _name_here(state.game.definition, path)), force=force)


def _name_here(definition: Definition, check: Path) -> str | None:
    """A name or path that, from the check's folder, gives this very definition."""
    place = Place(Source(check.name, "", check), 1, 1)
    for name in _likely_names(definition, check.parent):
        try:
            if load_definition(Scalar(name, name, place)).fingerprint == definition.fingerprint:
                return name
        except LineworkError:
            continue
    return None


def _likely_names(definition: Definition, folder: Path) -> Iterator[str]:
    for source in (definition.rule_sources[-1], definition.map_sources[-1]):
        file = PureWindowsPath(source.name)
        yield house_rule_name(source) or file.stem
        yield from (relative_path(Path(inside, file.name), folder) for inside in ("", "variants", "maps"))


def check_text(state: State, name: str, game: str | None) -> str:
    """A file with one check, which replays the state's history and expects its legal moves and scores.

    `game` is a name, or a path from where the file will lie, that gives the state's rules and map.
    With None, the file carries the whole definition.
    """
    loaded = state.game
    head: dict[str, Any] = {"format": FORMAT, **({} if game is None else {"game": game}), "players": loaded.players}
    if loaded.options:
        head["options"] = Inline(dict(loaded.options))
    head["checks"] = {name: {"seed": state.seed, "steps": [*_replay(state), *expectations_of(state)]}}
    if game is None:
        head["definition"] = loaded.definition.to_data()
    return dump(head)


def _replay(state: State) -> list[object]:
    steps: list[object] = []
    for event in state.history():
        if event.kind == "chance":
            steps.append({"deal": event.text})
        elif event.kind in ("move", "dropped") and event.player is not None and event.player not in state.game.rivals:
            steps.append(Inline({**_who(state, event.player), "play": event.text}))
    return steps


def expectations_of(state: State) -> list[dict[str, Any]]:
    state = state.copy()
    while state.chance:  # as the check will, from the same seed
        state.supply()
    steps: list[dict[str, Any]] = []
    if state.is_over:
        steps.append({"over": True, "winners": [seat + 1 for seat in state.winners]})
    else:
        steps.append({"to_act": [seat + 1 for seat in state.to_act]})
    steps += [{**_who(state, seat), "legal": list(map(str, state.legal_moves(seat)))} for seat in state.to_act]
    for seat in range(state.game.players):
        sheet = state.score_sheet(seat)
        steps.append({**_who(state, seat), "score": _figures(sheet)})
        if sheet.rating:
            steps[-1]["rating"] = Inline({"value": sheet.rating.value, "band": sheet.rating.band})
    return steps


def _who(state: State, seat: int) -> dict[str, int]:
    return {"player": seat + 1} if state.game.players > 1 else {}


def _figures(sheet: ScoreSheet) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for row in sheet.rows:
        parts = {part.name: part.value for part in row.parts}
        written = Inline(parts | {"total": row.points}) if parts else row.points
        if not row.item:
            figures[row.name] = written
        elif row.item not in (*parts, "total", "notes"):
            figures.setdefault(row.name, {})[row.item] = written
    return figures | {"total": sheet.total}
