"""What can be done to a game's rules. Each public method is a change, and its parameters are the change's fields."""

import re
from itertools import count
from typing import Any

from linework.engine.core.board.words import as_identifier
from linework.engine.core.source.writing.dumper import REMOVE
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.errors import UsageError
from linework.engine.studio import house_rules

_WHOLE_NUMBER = re.compile(r"-?\d{1,15}")


def is_switched_by_when(path: list[str]) -> bool:
    """Other rules may refer to these by name, so they stay, and never apply."""
    return (path[0] == "flow" and len(path) % 2 == 0) or (path[0] in ("actions", "triggers") and len(path) == 2)


def _as_value(text: str) -> str | int | bool:
    text = text.strip()
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else {"true": True, "false": False}.get(text, text)


class RuleChanges:
    """`merged` is the rules as they now are."""

    def __init__(self, overlay: Overlay, merged: dict[str, Any]) -> None:
        self._overlay, self._merged = overlay, merged

    def _path(self, path: list[str]) -> list[str]:
        if not path:
            raise UsageError("There is no such rule.")
        return path

    def title(self, key: str, text: str) -> None:
        if key not in ("name", "about", "credits", "map"):
            raise UsageError("There is no such heading.")
        self._overlay.editor.set([key], text.strip()) if text.strip() else self._overlay.editor.remove([key])

    def number(self, path: list[str], offset: int, old: str, new: int) -> None:
        """In a list, the path ends with the number's position."""
        path = self._path(path)
        if isinstance(items := at(self._merged, path[:-1]), list) and path[-1].isdigit() and int(path[-1]) < len(items):
            self._overlay.set(path[:-1], [new if str(n) == path[-1] else item for n, item in enumerate(items)])
            return
        text = str(at(self._merged, path))
        if not old or not text.startswith(old, offset):
            raise UsageError("That rule has changed meanwhile. Try again.")
        changed = f"{text[:offset]}{new}{text[offset + len(old) :]}"
        self._overlay.set(path, _as_value(changed) if "\n" not in changed else changed)

    def formula(self, path: list[str], text: str) -> None:
        """With no text, it is the game's own again."""
        if text.strip():
            self._overlay.set(self._path(path), f"{text.strip()}\n" if "\n" in text.strip() else _as_value(text))
        else:
            self._overlay.unset(self._path(path))

    def option(self, name: str, text: str) -> None:
        path = ["options", name]
        self._overlay.set([*path, "default"] if isinstance(at(self._merged, path), dict) else path, _as_value(text))

    def switch(self, path: list[str], on: bool) -> None:
        """A switch is written in the place of whatever the file says there, so it never takes the place of an edit."""
        path, overlay = self._path(path), self._overlay
        has_keys = isinstance(at(self._merged, path), dict)
        place = [*path, "when"] if is_switched_by_when(path) and has_keys else path
        if on:
            overlay.unset(place)
        elif overlay.own(place) is not ABSENT:
            raise UsageError("Switching this off would erase your own change to it. Take that change back first.")
        else:
            overlay.remove(path) if place is path else overlay.set(place, False)

    def copies(self, kind: str, piece: str, number: int) -> None:
        """The piece may be one of a family, which has no entry of its own."""
        path, overlay = ["pieces", kind, piece], self._overlay
        usual, own = at(overlay.inherited, [*path, "copies"]), overlay.own(path)
        if own == REMOVE.text:
            overlay.unset(path)
        if number < 1:
            is_own = own not in (ABSENT, REMOVE.text) and overlay.route(path)[-1] != piece
            overlay.unset(path) if is_own else overlay.editor.set(overlay.route(path), REMOVE)
        elif number == (1 if usual is ABSENT else usual):
            overlay.unset([*path, "copies"])
        else:
            overlay.set([*path, "copies"], number)

    def _new_name(self, path: list[str], title: str) -> str:
        stem, taken = as_identifier(title).lower(), at(self._merged, path)
        if not stem:
            raise UsageError("Give it a name first.")
        names = (f"{stem}_{n}" if n > 1 else stem for n in count(1))
        return next(name for name in names if not isinstance(taken, dict) or name not in taken)

    def add_piece(self, kind: str, title: str, text: str, fields: dict[str, str]) -> None:
        texts = {"name": title.strip()} | ({"text": text.strip()} if text.strip() else {})
        entry = texts | {key: _as_value(value) for key, value in fields.items() if value.strip()}
        path = ["pieces", kind]
        self._overlay.set([*path, self._new_name(path, title)], entry, names_from=2)

    def add_row(self, title: str, text: str, formula: str) -> None:
        name = self._new_name(["scoring"], title)
        entry = ({"says": text.strip()} if text.strip() else {}) | {"total": _as_value(formula)}
        self._overlay.set(["scoring", name], entry, names_from=1)
        if name.replace("_", " ").capitalize() != title.strip():
            self._overlay.set(["labels", name], title.strip())

    def take_out(self, path: list[str]) -> None:
        """For a rule that the file itself has added."""
        self._overlay.remove(self._path(path))
        if path[0] == "scoring":
            self._overlay.unset(["labels", path[-1]])

    def house_rule(self, name: str, on: bool) -> None:
        house_rules.switch(self._overlay, name, on)
