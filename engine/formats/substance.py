"""What a file says about play: all but its looks, its words and the bots' guesses, which the schemas mark `x-look`."""

from collections.abc import Iterator
from typing import Any

from linework.engine.core.compiler.language.expressions import Expression, expression_of
from linework.engine.core.compiler.language.syntax import words_in
from linework.engine.core.source.definition import as_hashed
from linework.engine.core.source.merge import KeyPath, bare_name, under_main_key
from linework.engine.core.source.nodes import Mapping, Node, Scalar, Sequence, content, is_empty
from linework.engine.core.source.schema_shape import Kind, Shape
from linework.engine.formats.format_1 import with_let_as_define

_WORDED_FIELDS = {"name", "text", "colour", "glyph", "ascii"}


class Substance:
    """Reads the files of one game. `rules` is their merged tree, which tells what helpers the rules use."""

    def __init__(self, rules: Mapping) -> None:
        self._helpers: set[str] = set()
        self._keeps_words = False
        bodies: dict[str, list[str]] = {}
        for key, body in rules.mapping("define").entries.items():
            bodies.setdefault(bare_name(key, ("define",)), []).extend(_texts_in(content(body)))
        texts = list(_texts_in(self.of(rules, "game")))
        for text in texts:
            words = words_in(text)
            reached = (words & bodies.keys()) - self._helpers
            self._helpers |= reached
            texts += [body for name in reached for body in bodies[name]]
            if words & {"texts", *_WORDED_FIELDS}:
                self._keeps_words |= any(map(_reads_words, expression_of(text).walk()))

    def of(self, document: Mapping, kind: Kind) -> list[Any]:
        """Plain data, which is empty for a variant that changes nothing of play."""
        return self._entries(
            as_hashed(with_let_as_define(document)), Shape.of(kind), (), fresh="extends" not in document
        )

    def _entries(self, node: Mapping, shape: Shape, path: KeyPath, fresh: bool) -> list[Any]:
        fixed, named = list[Any](), list[Any]()
        for key, value in node.entries.items():
            name = bare_name(key, path)
            inner, is_new = shape.child(name), fresh or key.startswith("new ")
            is_read = self._keeps_words and (*path, name)[0] in ("texts", "pieces")
            is_unused = path == ("define",) and name not in self._helpers
            is_about_files = not path and name in ("format", "extends", "house_rules", "map")
            if (inner.is_look and not is_read) or is_unused or is_about_files:
                continue
            said = self._value(under_main_key(value, inner), inner, (*path, name), is_new)
            if name in shape.fixed_keys:
                fixed += [[name, said]] if said != [] else []
            elif said != [] or is_new:
                named.append([key, said])
        return [*sorted(fixed, key=lambda entry: str(entry[0])), *named]

    def _value(self, node: Node, shape: Shape, path: KeyPath, fresh: bool) -> Any:
        if isinstance(node, Mapping):
            return self._entries(node, shape, path, fresh)
        if isinstance(node, Sequence):
            return content(node)
        return [] if is_empty(node) else _without_sayings(node)


def _without_sayings(node: Scalar) -> str:
    text: str = content(node)
    for part in expression_of(text, "statements").walk() if "say" in text else ():
        match part:
            case Expression("command", "say", (Expression("string", said),)):
                text = text.replace(f"say({said})", "say()")
            case Expression("command", "say", (Expression("attribute", name),)):
                text = text.replace(f"say(texts.{name})", "say()")
    return text


def _reads_words(part: Expression) -> bool:
    return part.form == "attribute" and (part.word in _WORDED_FIELDS or part.parts[0].span.text == "texts")


def _texts_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _texts_in(item)
