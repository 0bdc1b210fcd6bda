"""The rulebook as the studio shows it, with all that can be changed in each rule."""

from collections.abc import Sequence
from typing import TypedDict

from linework.engine.core.board.words import default_label
from linework.engine.core.compiler.outline import Rule
from linework.engine.core.game.game import Game
from linework.engine.core.source.writing.dumper import REMOVE
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.model import Parts, RuleEntry
from linework.engine.rulebook.pieces import copies_of_pieces
from linework.engine.studio.faulty_parts import FaultyPart
from linework.engine.studio.house_rules import HouseRuleView, house_rules_view
from linework.engine.studio.rule_changes import is_switched_by_when
from linework.engine.studio.sentences.builder import SortOfRule, sentence_around, sorts_of_rule

_MOST_PIECES = 60


class FormulaField(TypedDict):
    path: Sequence[str]
    text: str


class EditableRule(TypedDict):
    """`fields` are the rule's formulas. A rule `is_own` if the open file adds it to the game that it extends.

    It `is_sentence` if the builder of sentences can open it.
    """

    path: Sequence[str]
    label: str
    text: str
    parts: Parts
    change: str
    entries: list["EditableRule"]
    fields: list[FormulaField]
    can_switch: bool
    is_own: bool
    is_sentence: bool


class EditableSection(TypedDict):
    name: str
    title: str
    entries: list[EditableRule]


class OptionView(TypedDict):
    name: str
    label: str
    about: str
    value: bool | int


class PieceCount(TypedDict):
    name: str
    title: str
    copies: int


class RulesView(TypedDict):
    """`off` has the rules that the open file has switched off.

    The `faulty` parts are in no other list. They are null if the file cannot be read, and the view is an earlier one's.
    """

    heading: dict[str, str]
    sections: list[EditableSection]
    off: list[RuleEntry]
    options: list[OptionView]
    pieces: dict[str, list[PieceCount]]
    sorts: list[SortOfRule]
    house_rules: list[HouseRuleView]
    faulty: Sequence[FaultyPart] | None


def rules_view(game: Game, overlay: Overlay, faulty: Sequence[FaultyPart] | None = ()) -> RulesView:
    book = rulebook(game)
    sections = [each for each in book.sections if each.name not in ("board", "options", "differences")]
    off = [entry for entry in book.walk() if entry.change == "removed" and entry.path[0] != "pieces"]
    return {
        "heading": {key: str(overlay.editor.get([key], "")) for key in ("name", "about", "credits", "map")},
        "sections": [
            {
                "name": each.name,
                "title": each.title,
                "entries": [_entry(entry, game, overlay) for entry in each.entries],
            }
            for each in sections
            if not any(entry.change == "removed" for entry in each.entries)
        ],
        "off": [entry for entry in off if overlay.own(entry.path) is not ABSENT],
        "options": [
            {"name": name, "label": game.label(name), "about": option.about, "value": option.default}
            for name, option in game.declared_options.items()
        ],
        "pieces": {kind: _pieces(game, kind, overlay) for kind in game.program.pieces},
        "sorts": sorts_of_rule(game),
        "house_rules": house_rules_view(game, overlay),
        "faulty": faulty,
    }


def _entry(entry: RuleEntry, game: Game, overlay: Overlay) -> EditableRule:
    path, rule = list(entry.path), game.outline.rules.at(entry.path)
    inner = {each.path for each in entry.entries}
    formulas = [each for each in _formulas(rule) if not any(each.path[: len(p)] == p for p in inner)]
    is_named = path[-2:-1] in (["require"], ["tie_breaks"]) or (path[0] == "scoring" and len(path) == 2)
    return {
        "path": path,
        "label": entry.label,
        "text": entry.text,
        "parts": entry.parts,
        "change": entry.change,
        "entries": [_entry(each, game, overlay) for each in entry.entries],
        "fields": [{"path": each.path, "text": each.text.rstrip()} for each in formulas]
        if len(path) > 1 + (path[0] == "pieces")
        else [],
        "can_switch": bool(rule) and (is_named or is_switched_by_when(path)),
        "is_own": overlay.inherited is not None and at(overlay.inherited, path) is ABSENT and bool(rule),
        "is_sentence": (found := sentence_around(game, path, overlay)) is not None and found.path == entry.path,
    }


def _formulas(rule: Rule) -> list[Rule]:
    return [each for each in rule.values() if each.is_formula and each.value is not None]


def _pieces(game: Game, name: str, overlay: Overlay) -> list[PieceCount]:
    """Those of one kind, including any that have been taken out."""
    numbers, state, own = game.program.kinds[name].index, game.start(0, manual=True), overlay.own(("pieces", name))
    gone = [key for key, value in own.items() if value == REMOVE.text] if isinstance(own, dict) else []
    copies = copies_of_pieces(game, name)
    pieces = [PieceCount(name=key, title=state.face(name, numbers[key]).name, copies=n) for key, n in copies.items()]
    pieces += [{"name": key, "title": default_label(key), "copies": 0} for key in gone]
    return [] if game.outline.map_pieces[name] or len(pieces) > _MOST_PIECES else pieces
