"""What a variant changes in the game that it extends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from linework.engine.core.source.nodes import Mapping, Scalar
from linework.engine.core.translation import tr
from linework.engine.rulebook.entries import Entries, joined
from linework.engine.rulebook.model import Entry, KeyPath, Section

_GROUPS = ("flow", "actions", "triggers", "scoring", "pieces", "result")
_NAMED_UNDER = ("steps", "require", "choose", "tie_breaks")
_NOT_NAMES = ("each", "says", "notes", "for", "when", "total")


def differences(book: Entries, sections: Sequence[Section], players: str) -> list[Entry]:
    if book.original is book.written:
        return []
    found = [entry for section in sections for entry in _changed(section.entries, "")]
    return [*_settings(book, players), *found, *(each for name in _GROUPS for each in _removed(book, (name,), True))]


def _changed(entries: Sequence[Entry], above: str) -> Iterator[Entry]:
    """Something new comes whole. A change comes alone, labelled with what it is a part of."""
    for entry in entries:
        label = " › ".join(filter(None, (above, entry.label)))
        if entry.change:
            inner = entry.entries if entry.change == "new" else []
            yield replace(entry, label=label, entries=inner)
        if entry.change != "new":
            yield from _changed(entry.entries, label.rpartition(" (")[0] if entry.path[:1] == ("pieces",) else label)


def _settings(book: Entries, players: str) -> Iterator[Entry]:
    game, original = book.game, book.original
    usual = original.at(("map",))
    if isinstance(usual, Scalar) and book.written.text("map") != usual.text:
        yield Entry(("map",), "", (tr("It is played on the map {name}.", name=game.board.name),), change="changed")
    if any(book.written.text("players", key) != original.text("players", key) for key in ("min", "max")):
        yield Entry(("players",), "", (players + ".",), change="changed")
    for name, option in game.declared_options.items():
        path = original.main(("options", name), "default")
        if isinstance(default := original.at(path), Scalar) and default.value != option.default:
            state = (
                tr("On.") if option.default is True else tr("Off.") if option.default is False else f"{option.default}."
            )
            yield Entry(("options", name), book.title(name), joined((state,), (option.about,)), change="changed")


def _removed(book: Entries, path: KeyPath, named: bool) -> Iterator[Entry]:
    """`named` says whether the keys at this path are names of the game's own."""
    for key, node in book.original.group(*path).items():
        at = (*path, key)
        switched_off = book.written.text(*at, "when") == "false" != book.original.text(*at, "when")
        if book.written.at(at) is None or switched_off:
            if named and key not in _NOT_NAMES and not isinstance(book.written.at(path), Scalar):
                what = book.original.text(*at, "says") or book.original.text(*at, "name")
                text = tr("This no longer applies: {rule}", rule=what) if what and "{" not in what else tr("Taken out.")
                yield Entry(at, book.title(key), (text,), change="removed")
        elif isinstance(node, Mapping) and key not in _NOT_NAMES:
            has_names = key in _NAMED_UNDER or (len(path) == 1 and path[0] in ("scoring", "pieces"))
            yield from _removed(book, at, has_names)
