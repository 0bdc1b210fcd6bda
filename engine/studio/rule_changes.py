"""What can be done to a game's rules. Each public method is a change, and its parameters are the change's fields."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from linework.engine.core.game.game import Game
from linework.engine.core.source.writing.dumper import REMOVE
from linework.engine.core.source.writing.editor import ABSENT, at
from linework.engine.core.source.writing.overlay import Overlay
from linework.engine.errors import UsageError
from linework.engine.studio import faulty_parts, house_rules
from linework.engine.studio.sentences.builder import SentenceBuilder, reword, sentence_around
from linework.engine.studio.sheet_changes import SheetChanges

_WHOLE_NUMBER = re.compile(r"-?\d{1,15}")


def is_switched_by_when(path: list[str]) -> bool:
    """Other rules may refer to these by name, so they stay, and never apply."""
    return (path[0] == "flow" and len(path) % 2 == 0) or (path[0] in ("actions", "triggers") and len(path) == 2)


def _as_value(text: str) -> str | int | bool:
    text = text.strip()
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else {"true": True, "false": False}.get(text, text)


class RuleChanges(SheetChanges):
    """`merged` is the rules as they now are, and `game` their game. `changed_game` is that of the overlay's text."""

    def __init__(
        self,
        overlay: Overlay,
        merged: dict[str, Any],
        game: Callable[[], Game],
        changed_game: Callable[[], Game | None],
    ) -> None:
        super().__init__(overlay, merged)
        self._game, self._changed_game = game, changed_game

    @contextmanager
    def _keeping_its_sentence_true(self, path: list[str]) -> Iterator[None]:
        before = sentence_around(self._game(), path, self._overlay)
        yield
        if before:
            reword(before, self._changed_game(), self._overlay)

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
        with self._keeping_its_sentence_true(path):
            self._overlay.set(path, _as_value(changed) if "\n" not in changed else changed)

    def formula(self, path: list[str], text: str) -> None:
        """With no text, it is the game's own again."""
        if text.strip():
            with self._keeping_its_sentence_true(self._path(path)):
                self._overlay.set(path, f"{text.strip()}\n" if "\n" in text.strip() else _as_value(text))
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

    def sentence(self, sort: str, path: list[str], picks: dict[str, str], title: str) -> None:
        """Adds a rule of this sort, or with a `path` changes the rule that is there."""
        SentenceBuilder(self._game(), sort, path).keep(self._overlay, picks, title)

    def take_out(self, path: list[str]) -> None:
        """For a rule that the file itself has added."""
        if found := sentence_around(self._game(), self._path(path), self._overlay):
            SentenceBuilder(self._game(), "", found.path).take_out(self._overlay)
        self._overlay.remove(path)
        if path[0] == "scoring":
            self._overlay.unset(["labels", path[-1]])

    def discard(self, keys: list[str]) -> None:
        """Takes out a faulty part, by the keys that it has in the file."""
        faulty_parts.discard(self._overlay.editor, tuple(self._path(keys)))

    def house_rule(self, name: str, on: bool) -> None:
        house_rules.switch(self._overlay, name, on)
