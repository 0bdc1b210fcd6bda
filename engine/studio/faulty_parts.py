"""Sets aside the faulty parts of a file's rules, so that the rest can be shown with those parts marked."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from textwrap import dedent
from typing import Any, TypedDict

from linework.engine.core.board.words import default_label
from linework.engine.core.source.writing.dumper import REMOVE
from linework.engine.core.source.writing.editor import ABSENT, Editor, at
from linework.engine.core.source.writing.overlay import Overlay, name_of
from linework.engine.core.source.writing.splices import spans_of
from linework.engine.errors import Fault, LineworkError, Place

Keys = tuple[str, ...]
"""As the file has them, `new` and all. A house rule's are `house_rules` and its name."""

_HOUSE_RULES = "house_rules"
_NO_PARTS = ("format", "extends", "name", "about", "credits")
_GROUPS_OF_RULES = ("require", "define", "tie_breaks")
_MOST_TRIES = 40
_LONGEST_SHOWN = 600


class FaultyFormula(TypedDict):
    path: list[str]
    text: str


@dataclass(frozen=True)
class FaultyPart:
    """`path` is where it belongs in the merged rules, and `written` is what the file says.

    `formula` is the value that has the fault, if it can be typed over. A part that `is_removal` switches a rule off.
    """

    keys: Keys
    path: Keys
    title: str
    message: str
    written: str
    formula: FaultyFormula | None
    is_removal: bool


def set_aside(
    content: bytes, name: str, faults_of: Callable[[bytes], list[Fault]]
) -> tuple[bytes, list[FaultyPart]] | None:
    """The file without its faulty parts, and those parts. None if no such file is sound."""
    parts, tries = list[FaultyPart](), iter(range(_MOST_TRIES))
    with suppress(LineworkError):
        while faults := faults_of(content):
            editor = Editor(content, name)
            marked = {keys: fault for fault in reversed(faults) if (keys := _part_at(fault.place, editor))}
            if not marked:  # the fault shows in another file, so each part is tried in turn
                suspects = [*_parts_of(editor.get())][::-1]
                cures = (
                    keys
                    for keys, _ in zip(suspects, tries, strict=False)
                    if _told(faults[0]) not in map(_told, faults_of(_without(editor, [keys])))
                )
                marked = dict.fromkeys([cure] if (cure := next(cures, None)) else suspects, faults[0])
            if not marked or next(tries, None) is None:
                return None
            parts += [_described(keys, fault, editor, parts) for keys, fault in reversed(marked.items())]
            content = _without(editor, list(marked))
        return content, parts
    return None


def discard(editor: Editor, keys: Keys) -> None:
    """Takes a part out, with its label and any group that it leaves empty."""
    if keys[0] == _HOUSE_RULES and len(keys) == 2 and isinstance(listed := editor.get(keys[:1]), list):
        others = [each for each in listed if str(each) != keys[1]]
        editor.set(keys[:1], others) if others else editor.remove(keys[:1])
        return
    overlay = Overlay(editor, {} if editor.get(["extends"]) else None)
    overlay.unset(keys)
    if keys[0] == "scoring" and name_of(keys[-1]) != keys[-1]:
        overlay.unset(["labels", name_of(keys[-1])])


def _without(editor: Editor, parts: list[Keys]) -> bytes:
    copy = Editor(editor.content, editor.name)
    for keys in parts:
        discard(copy, keys)
    return copy.content


def _told(fault: Fault) -> tuple[str, str]:
    return fault.message, fault.place.line_text if fault.place else ""


def _parts_of(data: Any, keys: Keys = ()) -> Iterator[Keys]:
    """A part is a whole rule that the file adds, a piece, or one thing that it changes in a rule."""
    if keys == (_HOUSE_RULES,) and isinstance(data, list):
        yield from ((*keys, str(each)) for each in data)
    elif keys and (not isinstance(data, dict) or not data or _is_whole(keys)):
        yield keys
    else:
        for key, inner in data.items():
            yield from _parts_of(inner, (*keys, key)) if keys or key not in _NO_PARTS else ()


def _is_whole(keys: Keys) -> bool:
    is_piece, is_named = keys[0] == "pieces" and len(keys) == 3, len(keys) > 1 and keys[-2] in _GROUPS_OF_RULES
    return name_of(keys[-1]) != keys[-1] or is_piece or is_named or keys == ("map",)


def _route_at(place: Place) -> list[str | int]:
    """The keys and positions that lead to a place in its file."""
    offset = sum(len(line) + 1 for line in place.source.lines[: place.line - 1]) + place.column - 1
    route, span = list[str | int](), spans_of(place.source.text)
    while found := [(step, each) for step, each in span.children.items() if each.head <= offset <= each.end]:
        step, span = found[-1]
        route.append(step)
    return route


def _is_here(place: Place | None, editor: Editor) -> bool:
    return place is not None and place.source.text == editor.text


def _part_at(place: Place | None, editor: Editor) -> Keys:
    if not (place and _is_here(place, editor) and (route := _route_at(place))) or route[0] in _NO_PARTS:
        return ()
    keys = (_HOUSE_RULES, str(editor.get(route))) if route[:-1] == [_HOUSE_RULES] else tuple(map(str, route))
    return next((part for part in _parts_of(editor.get()) if keys[: len(part)] == part), keys)


def _spoken(keys: Keys) -> str:
    named = (name_of(key).partition("(")[0] for key in keys if key not in (*_GROUPS_OF_RULES, "pieces", "do"))
    return " › ".join(default_label(name) for name in named if not name.isdecimal())


def _described(keys: Keys, fault: Fault, editor: Editor, earlier: list[FaultyPart]) -> FaultyPart:
    value, place = at(editor.get(), keys), fault.place
    is_removal = value == REMOVE.text or (keys[-1] == "when" and value is False)
    path = tuple(map(name_of, keys[:-1] if is_removal and keys[-1] == "when" else keys))
    own_name = value.get("name") if isinstance(value, dict) else editor.get(["labels", path[-1]])
    title = f"{_spoken(path[:-1])} › {own_name}" if isinstance(own_name, str) and path[1:] else _spoken(path)
    word = place.line_text[place.column - 1 :][: place.length] if place else ""
    message, formula = f"{fault.message} {fault.hint}".strip(), None
    if cause := next((part for part in earlier if part.path[-1] == word and part.keys[-1] != word), None):
        message = f"It uses “{cause.title}”, which has a fault."
    elif fault.used_at:
        message = still_used("It", fault.used_at)
    elif place and not _is_here(place, editor):
        message = f"With this change, “{_rule_at(place)}” no longer works. {fault.message}"
    elif place and not is_removal and path[0] != _HOUSE_RULES:
        route = _route_at(place)
        is_in_value = route and all(isinstance(step, str) for step in route) and word != route[-1]
        if is_in_value and isinstance(text := editor.get(route), str | int) and "\n" not in str(text).strip():
            formula = FaultyFormula(path=[name_of(str(step)) for step in route], text=str(text).strip())
    written = "" if is_removal or value is ABSENT else _written(keys, editor)
    return FaultyPart(keys, path, title, message, written, formula, is_removal)


def still_used(subject: str, use: Place) -> str:
    return f"{subject} cannot be left out while “{_rule_at(use)}” uses it."


def _rule_at(place: Place) -> str:
    return _spoken(tuple(map(str, _route_at(place)))[:4]) or place.source.name


def _written(keys: Keys, editor: Editor) -> str:
    span = spans_of(editor.text)
    for key in keys:
        span = span.children.get(key, span)
    indent = span.head - editor.text.rfind("\n", 0, span.head) - 1
    return dedent(" " * indent + editor.text[span.head : span.end])[:_LONGEST_SHOWN]
