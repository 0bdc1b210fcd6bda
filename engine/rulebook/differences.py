"""What a variant changes in the game that it extends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from linework.engine.core.compiler.outline import Rule
from linework.engine.core.translation import ENGLISH, tr
from linework.engine.rulebook.entries import Entries, joined
from linework.engine.rulebook.model import RuleEntry, Section

_GROUPS = ("flow", "actions", "triggers", "scoring", "pieces", "result")
_NAMED_UNDER = ("steps", "require", "choose", "tie_breaks")


def differences(book: Entries, sections: Sequence[Section], players: str) -> list[RuleEntry]:
    if book.original is book.rules:
        return []
    found = [entry for section in sections for entry in _changed(book, section.entries, "")]
    return [
        *_settings(book, players),
        *found,
        *(each for name in _GROUPS for each in _removed(book, book.original[name])),
    ]


def _changed(book: Entries, entries: Sequence[RuleEntry], above: str) -> Iterator[RuleEntry]:
    """The entries that a variant adds or changes.

    A new one keeps its parts, and a changed one names what it is part of.
    """
    for entry in entries:
        label = " › ".join(filter(None, (above, entry.label)))
        if entry.change:
            inner = entry.entries if entry.change == "new" else []
            yield replace(entry, label=label, entries=inner)
        if entry.change != "new":
            is_kind = entry.path[:-1] == ("pieces",)  # its label also counts the pieces
            yield from _changed(book, entry.entries, book.title(entry.path[1]) if is_kind else label)


def _settings(book: Entries, players: str) -> Iterator[RuleEntry]:
    game, rules, original = book.game, book.rules, book.original
    if original["map"].is_single and rules["map"].text != original["map"].text:
        text = tr("It is played on the map {name}.", name=game.board.name)
        if rules["map"].entries and game.board.name.lower() == original["map"].text:
            text = tr("It is played on a changed version of the map {name}.", name=game.board.name)
        yield RuleEntry(("map",), "", (text,), change="changed")
    if any(rules["players"][key].text != original["players"][key].text for key in ("min", "max")):
        yield RuleEntry(("players",), "", (players + ".",), change="changed")
    for name, option in game.declared_options.items():
        if (default := original["options"][name]["default"]) and default.value != option.default:
            state = (
                tr("On.") if option.default is True else tr("Off.") if option.default is False else f"{option.default}."
            )
            yield RuleEntry(("options", name), book.title(name), joined((state,), (option.about,)), change="changed")


def _removed(book: Entries, group: Rule) -> Iterator[RuleEntry]:
    """The rules of a group of the original game that a variant has taken out or switched off."""
    is_listed = len(group.path) == 1 or group.name in _NAMED_UNDER or group.path[:-1] in (("scoring",), ("pieces",))
    for was in () if group.is_single else group.named if is_listed and group.name != "result" else group:
        now = book.rules.at(was.path)
        if now and not now["when"].text == "false" != was["when"].text:
            yield from _removed(book, was)
        elif is_listed and was.name != "says" and not book.rules.at(group.path).is_single:
            what = book.sentences.as_it_stood(was["says"]) or was["name"].text
            is_told = bool(what) and "{" not in what
            text = tr("This no longer applies: {rule}", rule=what) if is_told else tr("Taken out.")
            is_foreign = book.game.language not in ("", ENGLISH) and not book.rules["labels"][was.name]
            label = "" if is_told and is_foreign else book.title(was.name)
            is_of_a_move = is_told and group.name == "require" and was.path[0] == "actions"
            yield RuleEntry(was.path, book.title(was.path[1]) if is_of_a_move else label, (text,), change="removed")
