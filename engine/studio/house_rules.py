"""Switches house rules on and off. A variant only lists them, under `house_rules`, so they come off cleanly."""

from typing import TypedDict

from linework.engine.core.game.game import Game
from linework.engine.core.source.flattening import origins
from linework.engine.core.source.library import (
    HOUSE_RULE,
    CatalogueEntry,
    folded,
    house_rules,
    house_rules_for,
    read_beside,
)
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.translations import is_wording
from linework.engine.core.source.writing.dumper import Inline
from linework.engine.core.source.writing.editor import ABSENT, Editor, at
from linework.engine.core.source.writing.overlay import Overlay, name_of
from linework.engine.errors import DefinitionError, LineworkError, UsageError
from linework.engine.table.house_rules import clash_in_words, options_of

_KEY = "house_rules"


class HouseRuleView(TypedDict):
    """`options` are its numbers. One that `is_inherited` cannot be switched off here. `note` tells of such things."""

    name: str
    title: str
    about: str
    on: bool
    is_inherited: bool
    options: list[str]
    note: str


def listed_in(editor: Editor) -> list[str]:
    """The full names of the house rules that the file lists."""
    return [_full_name(each) for each in _as_written(editor)]


def switch(overlay: Overlay, name: str, on: bool) -> None:
    """The numbers that were set for a house rule go with it."""
    editor, rule = overlay.editor, _named(name)
    if on == (name in listed_in(editor)):
        return
    if "extends" not in editor.get():
        raise UsageError("Only a variant can have house rules.")
    names = [each for each in _as_written(editor) if _full_name(each) != name] + [name.removeprefix(HOUSE_RULE)] * on
    keys = list(editor.get())
    # It is never the last entry, since the next one to be added would copy its brackets.
    following = keys[min(keys.index("extends") + 1, len(keys) - 1)]
    editor.set([_KEY], Inline(names), before=following) if names else editor.remove([_KEY])
    for option in () if on else options_of(rule):
        overlay.unset(["options", option])


def refusal(before: list[str], after: list[str], error: LineworkError) -> UsageError:
    """Why a sound variant cannot change from one list of house rules to the other."""
    (name,) = set(before) ^ set(after)
    title, cause = _named(name).title, error.faults[0].message if isinstance(error, DefinitionError) else str(error)
    if isinstance(error, DefinitionError) and (clash := clash_in_words(error)):
        return UsageError(clash)
    if name in after:
        return UsageError(f"“{title}” does not fit your own changes. {cause}")
    return UsageError(f"One of your own changes builds on “{title}”. Take that change back first. {cause}")


def house_rules_view(game: Game, overlay: Overlay) -> list[HouseRuleView]:
    """Those of the bundled game that the open variant goes back to."""
    sources, listed = game.definition.rule_sources, listed_in(overlay.editor)
    views = list[HouseRuleView]()
    for rule in house_rules_for(sources[0]) if overlay.inherited is not None else ():
        is_inherited = rule.name not in listed and any(source.path == rule.path for source in sources)
        on = is_inherited or rule.name in listed
        note = "It is part of the variant that yours is based on." if is_inherited else ""
        views.append(
            {
                "name": rule.name,
                "title": rule.title,
                "about": rule.about,
                "on": on,
                "is_inherited": is_inherited,
                "options": list(options_of(rule) if on else ()),
                "note": (on and _overruled(rule, overlay)) or note,
            }
        )
    return views


def _overruled(rule: CatalogueEntry, overlay: Overlay) -> str:
    for keys in origins(parse_document(read_beside(rule.path))):
        path = tuple(map(name_of, keys))
        is_a_rule = len(path) > 1 and path[0] != "options" and not is_wording(path)
        if is_a_rule and overlay.own(path) not in (ABSENT, at(overlay.inherited, path)):
            return f"Your own change to “{' › '.join(path).replace('_', ' ')}” is used instead of this house rule's."
    return ""


def _as_written(editor: Editor) -> list[object]:
    written = editor.get([_KEY])
    return written if isinstance(written, list) else [] if written is None else [written]


def _full_name(written: object) -> str:
    return HOUSE_RULE + folded(str(written).strip()).removeprefix(HOUSE_RULE)


def _named(name: str) -> CatalogueEntry:
    for rule in house_rules():
        if rule.name == name:
            return rule
    raise UsageError("There is no such house rule.")
