"""A definition's formulas as they are written, with the helpers that they use."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence, is_removal
from linework.engine.rulebook.model import KeyPath, Number

_TOKEN = re.compile(r""""[^"]*"|'[^']*'|\w+|\S""")


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[tuple[str, int], ...]:
    """Each word, number and sign, with its offset."""
    return tuple((match[0], match.start()) for match in _TOKEN.finditer(text))


def is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()


def values_under(node: Node | None, path: KeyPath) -> Iterator[tuple[KeyPath, Scalar]]:
    if isinstance(node, Scalar) and not is_removal(node):
        yield path, node
    elif isinstance(node, Sequence | Mapping):
        for key, inner in node.entries.items() if isinstance(node, Mapping) else enumerate(node.items):
            yield from values_under(inner, (*path, str(key)))


class Written:
    """One version of the rules: the game's own, or as they stand after some variant."""

    def __init__(self, rules: Mapping) -> None:
        self.rules = rules

    def at(self, path: KeyPath) -> Node | None:
        node: Node | None = self.rules
        for key in path:
            node = node.entries.get(key) if isinstance(node, Mapping) else None
        return None if is_removal(node) else node

    def group(self, *path: str) -> dict[str, Node]:
        node = self.at(path)
        entries = node.entries.items() if isinstance(node, Mapping) else ()
        return {key: inner for key, inner in entries if not is_removal(inner)}

    def text(self, *path: str) -> str:
        node = self.at(path)
        return node.text if isinstance(node, Scalar) else ""

    def main(self, path: KeyPath, key: str) -> KeyPath:
        """Where an entry's main formula is: a bare formula is short for a mapping with that one key."""
        return path if isinstance(self.at(path), Scalar) else (*path, key)

    @cached_property
    def _helpers(self) -> dict[str, list[KeyPath]]:
        found: dict[str, list[KeyPath]] = {}
        for key in self.group("define"):
            found.setdefault(key.partition("(")[0].strip(), []).append(("define", key))
        return found

    @cached_property
    def _sizes(self) -> dict[str, list[KeyPath]]:
        paths = (("state", owner, name, "size") for owner in self.group("state") for name in self.group("state", owner))
        return {path[2]: [path] for path in paths if self.at(path)}

    def helpers(self, name: str, within: KeyPath = ()) -> list[KeyPath]:
        """Where a name is defined. Within an action, its `let` comes first, and that of any action that it is like."""
        action, seen = within[1] if within[:1] == ("actions",) else "", set()
        while action and action not in seen:
            seen.add(action)
            if self.at(path := ("actions", action, "let", name)):
                return [path]
            action = self.text("actions", action, "like")
        return self._helpers.get(name, [])

    def used_by(self, texts: Iterable[str], within: KeyPath) -> dict[KeyPath, Scalar]:
        """The helpers that these formulas use, those that the helpers use, and the sizes of the zones among them."""
        found: dict[KeyPath, Scalar] = {}
        waiting, seen = list(texts), set()
        for text in waiting:
            for name, _ in tokens(text):
                for helper in () if name in seen else (*self.helpers(name, within), *self._sizes.get(name, ())):
                    values = dict(values_under(self.at(helper), helper))
                    waiting += [value.text for value in values.values()]
                    found |= values
                seen.add(name)
        return found

    def expansion(self, path: KeyPath) -> dict[KeyPath, Scalar]:
        """The formulas at or under a path, and then their helpers."""
        own = dict(values_under(self.at(path), path))
        return own | self.used_by((value.text for value in own.values()), path)


def numbers_in(path: KeyPath, formula: Scalar) -> list[Number]:
    return [Number(token, path, offset) for token, offset in tokens(formula.text) if is_number(token)]


def wording(formula: Scalar, *, numbers: bool = True) -> list[str]:
    """The formula, blind to its layout and, if asked, to the values of its numbers."""
    return [token if numbers or not is_number(token) else "0" for token, _ in tokens(formula.text)]
