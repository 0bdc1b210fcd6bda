"""Translations of a game, a variant or a map. That of NAME.yaml is translations/NAME.LANGUAGE.yaml, beside it.

A translation has the keys of the file that it translates, and only its texts. It replaces that file's words and no
other's, so a text that a variant has written again is never covered by a translation of the old one.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path, PureWindowsPath

from linework.engine.core.source.includes import files_of
from linework.engine.core.source.layers import DocumentReader
from linework.engine.core.source.library import bundled_source, read_beside
from linework.engine.core.source.merge import KeyPath, bare_name
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Translated, is_empty, is_ours, is_removal
from linework.engine.core.source.schema import format_faults
from linework.engine.core.source.schema_shape import Shape
from linework.engine.errors import DefinitionError, Fault, Source, fail
from linework.engine.files.workspace import children

FOLDER = "translations"
_NAME = re.compile(r"(?P<stem>.+)\.(?P<language>[a-z]{2,3})\.ya?ml")
_OPEN_GROUPS = (("labels",), ("phrases",), ("display", "words"))
"""A translation may name things here that its file leaves to be called by their keys."""


def language_of(translation: Source) -> str:
    found = _NAME.fullmatch(PureWindowsPath(translation.name).name)
    return found["language"] if found else ""


def translations_beside(source: Source) -> list[Source]:
    """A saved game's copy of a bundled file has those of today's file."""
    path = (bundled_source(source.name) or source).path if is_ours(source) else source.path
    return [read_beside(each) for each in translation_paths(path)] if path else []


def heading_of(path: Path, language: str) -> dict[str, str]:
    """The `name` and `about` of a file's translation, as far as it has them and can be read."""
    for found in translation_paths(path):
        if found.stem.endswith(f".{language}"):
            with suppress(DefinitionError):
                file = DocumentReader().parse(read_beside(found))
                return {key: file.text(key).strip() for key in ("name", "about") if file.text(key)}
    return {}


def translation_paths(path: Path) -> list[Path]:
    names = ((each, _NAME.fullmatch(each.name)) for each in children(path.parent / FOLDER))
    return [each for each, name in names if name and name["stem"] == path.stem]


def texts_in(node: Node, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Scalar]]:
    """Each single value of a document, by its keys without `new` or a position."""
    if isinstance(node, Scalar) and not is_empty(node) and not is_removal(node):
        yield path, node
    for key, inner in node.entries.items() if isinstance(node, Mapping) else ():
        yield from texts_in(inner, (*path, bare_name(key, ())))


def is_wording(path: KeyPath) -> bool:
    """Whether what stands at this path is only there to be read."""
    shapes = list(accumulate(path, Shape.child, initial=Shape.of("game")))
    is_look = "says" in path or any(shape.is_look for shape in shapes)
    return is_look and shapes[-1].syntax in (None, "text") and path[-1] != "notation"


@dataclass(frozen=True)
class Translation:
    """The words that stand in for those of one document. `added` are those for which it has none of its own."""

    language: str
    replaced: dict[KeyPath, Scalar]
    added: dict[KeyPath, Scalar]

    @staticmethod
    def read(source: Source, document: Mapping) -> "Translation":
        """Raises DefinitionError if the file holds anything but words."""
        file, own = DocumentReader().parse(source), dict(texts_in(document))
        if faults := list(format_faults(file)):
            raise DefinitionError(*faults)
        texts = {path: text for path, text in texts_in(file) if path != ("format",)}
        for path, text in texts.items():
            if not is_wording(path):
                hint = f"Copy the keys of a text from {document.place.source.name}. To change a rule, write a variant."
                raise fail(f"A translation holds only texts, and {'.'.join(path)} is not one.", text.place, hint)
        today = _as_it_is_today(document)
        meant, same_rules = dict(texts_in(today)), today.text("edition", "1") == document.text("edition", "1")
        fitting = {path for path in own.keys() & meant.keys() if _stands_for(meant[path], own[path], same_rules)}
        return Translation(
            language_of(source),
            {path: text for path, text in texts.items() if path in fitting},
            {path: text for path, text in texts.items() if path not in own and path not in meant},
        )

    def of(self, node: Node, path: KeyPath = ()) -> Node:
        """The document with its texts replaced."""
        if isinstance(node, Mapping):
            entries = {key: self.of(inner, (*path, bare_name(key, ()))) for key, inner in node.entries.items()}
            return node if entries == node.entries else replace(node, entries=entries)
        if (text := self.replaced.get(path)) is None:
            return node
        return Translated(text.text, text.text, node.place, written=text, language=self.language)

    def adding_to(self, rules: Mapping) -> Mapping:
        """The merged rules with the added texts, but for those that a variant has written or has no place for."""
        for path, text in self.added.items():
            added = Translated(text.text, text.text, text.place, written=text, language=self.language, is_added=True)
            is_open = any(path[: len(group)] == group for group in _OPEN_GROUPS)
            rules = _with_text(rules, path, added, makes_groups=is_open)
        return rules

    def stray_texts(self, rules: Mapping) -> Iterator[Fault]:
        """A warning for each text that has no place in these rules, which are those of the translated file."""
        placed = dict(texts_in(self.adding_to(rules)))
        for path in (path for path in self.added if path not in placed):
            message, hint = f"There is no {'.'.join(path[:-1])} to translate.", "Check its spelling, or take it out."
            yield Fault(message, self.added[path].place, hint, warning=True)


def _as_it_is_today(document: Mapping) -> Mapping:
    """A saved game may hold an older copy of a bundled file, but it is today's texts that have been translated."""
    today = bundled_source(document.place.source.name) if is_ours(document.place.source) else None
    if today is None or all(file.bundled and file.path for file in files_of(document)):
        return document
    return DocumentReader().parse(today)


def _stands_for(today: Scalar, older: Scalar, same_rules: bool) -> bool:
    """A reworded text is still true of the same rules, but it may not name anything that the older one does not."""
    names = re.findall(r"\{([^{}@]*)", today.text)
    return today.text == older.text or (same_rules and all(name.strip() in older.text for name in names))


def _with_text(group: Mapping, path: KeyPath, text: Scalar, *, makes_groups: bool) -> Mapping:
    key, inner = path[0], group.entries.get(path[0])
    changed: Node
    if len(path) == 1 and inner is None:
        changed = text
    elif len(path) > 1 and (isinstance(inner, Mapping) or is_empty(inner) or (inner is None and makes_groups)):
        changed = _with_text(group.mapping(key), path[1:], text, makes_groups=makes_groups)
    else:
        return group
    return replace(group, entries=group.entries | {key: changed}, key_places={key: text.place} | group.key_places)
