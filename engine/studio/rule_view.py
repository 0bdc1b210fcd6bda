"""The rulebook as JSON, with all that can be changed in each rule."""

from collections import Counter
from typing import Any

from linework.engine.core.game.game import Game
from linework.engine.core.source.nodes import plain
from linework.engine.core.source.writing.scalars import REMOVE
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.model import Entry
from linework.engine.studio.overlay import ABSENT, Overlay, at, name_of
from linework.engine.studio.recipes import recipes
from linework.engine.studio.rule_changes import is_switched_by_when

Json = dict[str, Any]
_WORDS = frozenset(
    "says else about name text notation glyph ascii colour at like pass after to into shows copies optional".split()  # noqa: SIM905
)
"""Keys that hold no formula."""
_MOST_PIECES = 60


def rules_view(game: Game, overlay: Overlay, root: str) -> Json:
    """`root` is the name of the game that the rules go back to."""
    book, merged = rulebook(game), plain(game.definition.rules)
    sections = [each for each in book.sections if each.name not in ("board", "options", "differences")]
    off = [entry for entry in book.walk() if entry.change == "removed" and entry.path[0] != "pieces"]
    return {
        "heading": {key: str(overlay.editor.get([key], "")) for key in ("name", "about", "map")},
        "sections": [
            {
                "name": each.name,
                "title": each.title,
                "entries": [_entry(entry, merged, overlay) for entry in each.entries],
            }
            for each in sections
            if not any(entry.change == "removed" for entry in each.entries)
        ],
        "off": [
            {"path": entry.path, "label": entry.label, "text": entry.text}
            for entry in off
            if overlay.own(entry.path) is not ABSENT
        ],
        "options": [
            {"name": name, "label": game.label(name), "about": option.about, "value": option.default}
            for name, option in game.declared_options.items()
        ],
        "pieces": {kind: _pieces(game, kind, merged, overlay) for kind in game.program.pieces},
        "recipes": [
            {"name": each.name, "title": each.title, "about": each.about, "on": _is_used(each.changes, overlay)}
            for each in recipes().values()
            if each.game == root and overlay.inherited is not None
        ],
    }


def _is_used(changes: dict[tuple[str, ...], Any], overlay: Overlay) -> bool:
    return all(overlay.own([name_of(key) for key in route]) == value for route, value in changes.items())


def _entry(entry: Entry, merged: Json, overlay: Overlay) -> Json:
    path, written = list(entry.path), at(merged, entry.path)
    inner = {each.path for each in entry.entries}
    formulas = {
        key: text for key, text in _formulas(written, entry.path).items() if not any(key[: len(p)] == p for p in inner)
    }
    is_named = path[-2:-1] in (["require"], ["tie_breaks"]) or (path[0] == "scoring" and len(path) == 2)
    return entry.to_data() | {
        "entries": [_entry(each, merged, overlay) for each in entry.entries],
        "fields": [{"path": key, "text": text} for key, text in formulas.items()]
        if len(path) > 1 + (path[0] == "pieces")
        else [],
        "can_switch": written is not ABSENT and (is_named or is_switched_by_when(path)),
        "is_own": overlay.inherited is not None and at(overlay.inherited, path) is ABSENT and written is not ABSENT,
    }


def _formulas(written: Any, path: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    if isinstance(written, dict):
        parts = (_formulas(each, (*path, key)) for key, each in written.items() if key not in _WORDS)
        return {key: text for part in parts for key, text in part.items()}
    if written is ABSENT or written is None or isinstance(written, list):
        return {}
    return {path: str(written).lower() if isinstance(written, bool) else str(written).rstrip()}


def _pieces(game: Game, name: str, merged: Json, overlay: Overlay) -> Json:
    """Each piece with its number of copies, those that are taken out too, and the fields that a new one may have."""
    kind, written, state = game.program.kinds[name], at(merged, ("pieces", name)), game.start(0, manual=True)
    written = written if isinstance(written, dict) else {}
    own = overlay.own(("pieces", name))
    gone = [key for key, value in own.items() if value == REMOVE.text] if isinstance(own, dict) else []
    stems = [key.rpartition("_")[0] if _is_copy(key, written) else key for key in kind.names]
    counts = Counter(stems) | Counter(
        {key: each["copies"] for key, each in written.items() if key in stems and isinstance(at(each, ["copies"]), int)}
    )
    pieces = [{"name": key, "title": state.face(name, kind.index[key]).name, "copies": n} for key, n in counts.items()]
    pieces += [{"name": key, "title": key.replace("_", " ").capitalize(), "copies": 0} for key in gone]
    fields = _formulas(written.get("each", {}), ())
    is_the_maps = at(plain(game.definition.map), ("pieces", name)) is not ABSENT
    return {
        "pieces": [] if is_the_maps or len(pieces) > _MOST_PIECES else pieces,
        "fields": [{"name": key[0], "usual": text} for key, text in fields.items()],
    }


def _is_copy(key: str, written: Json) -> bool:
    stem, _, number = key.rpartition("_")
    return number.isdigit() and at(written, (stem, "copies")) is not ABSENT
