"""Formulas, effects and texts as trees, which carry what the checker found out about them.

The checker writes a formula's helpers out and folds its constants, so its terms no longer look like the formula. An
Expression keeps the form that the author wrote, for the tools that show a rule to people or change it for them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from linework.engine.core.compiler.ir.ops import Term
from linework.engine.core.compiler.ir.traps import Span, typed_in
from linework.engine.core.compiler.ir.types import Type
from linework.engine.core.compiler.language.syntax import Syntax, Token, operands, parse
from linework.engine.core.source.merge import KeyPath
from linework.engine.core.source.nodes import Scalar
from linework.engine.core.source.schema_shape import SyntaxKind
from linework.engine.errors import DefinitionError

Meaning = Literal["", "local", "helper", "text", "state", "option", "map", "kind", "element", "field", "built-in"]
"""What a name stands for. A `local` is the player, a choice, a parameter, a loop's item or a score row's part."""

_TEXT_PART = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[^{}]+|.", re.DOTALL)
# No formula has `to` between two values.
_NO_KEYWORD = "".join(rf"(?<!\b{word})" for word in ("if", "in", "else", "and", "or", "not", "for"))
_RANGE = re.compile(rf"\s*(.*?[\w)\]]){_NO_KEYWORD}\s+to\s+([\w(].*)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Expression:
    """One node of a tree. docs/internals/outline.md lists each `form`, with its `word` and its `parts`."""

    form: str
    word: str
    parts: tuple["Expression", ...]
    span: Span
    path: KeyPath
    """The keys under which the whole formula is written."""
    type: Type | None = None
    """None for an effect, and for a formula that the game never uses."""
    constant: object = None
    """Its value, if that is known before play and is the same wherever the formula is used."""
    meaning: Meaning = ""
    declared_at: KeyPath = ()
    name: Span | None = None
    """Where the last of its words stands, which is the name if it has one."""

    @property
    def type_form(self) -> str:
        """Such as "number" or "set". It is empty if the formula was never checked."""
        return self.type.form if self.type else ""

    def walk(self, *, into_texts: bool = True) -> Iterator["Expression"]:
        """This node and all that are inside it, with names and numbers in the order in which they are written."""
        waiting = [(self, False)]
        while waiting:
            node, is_opened = waiting.pop()
            if is_opened or node.form != "attribute":
                yield node
            else:
                waiting.append((node, True))
            if not is_opened and (into_texts or node.form != "string"):
                waiting += [(part, False) for part in reversed(node.parts)]


class Annotations:
    """What the checker notes as it goes. A helper is checked at each of its uses, and the first one gives its types."""

    def __init__(self) -> None:
        self.values: dict[Scalar, dict[tuple[int, int], tuple[Type, object]]] = {}
        """By formula, and by the start and the end of each part: its type, and its value if that is constant."""
        self.names: dict[Span, tuple[Meaning, KeyPath]] = {}

    def note_value(self, whole: Span, tree: Syntax, term: Term) -> None:
        values = self.values.setdefault(whole.scalar, {})
        key = whole.start + tree.start, whole.start + tree.end
        constant = term.value if term.is_const else None
        type, before = values.setdefault(key, (term.type, constant))
        if before != constant:
            values[key] = type, None

    def note_name(self, name: Span, meaning: Meaning, *declared_at: str) -> None:
        """Inside a helper, one name may be a choice at one use and a helper at another. It then counts as a helper."""
        if name not in self.names or (meaning == "helper" != self.names[name][0]):
            self.names[name] = meaning, declared_at


def text_parts(text: Span) -> Iterator[tuple[Span, str | Span]]:
    """Each stretch of a text, with its words or else with the formula that stands inside its curly brackets."""
    for match in _TEXT_PART.finditer(text.scalar.text, text.start, text.start + text.length):
        span = Span(text.scalar, match.start(), len(match[0]))
        if match[1] is not None:
            yield span, Span(text.scalar, match.start(1), len(match[1]))
        elif match[0] in "{}":
            raise span.error(f"This '{match[0]}' has no partner.", f"To show one, write '{match[0] * 2}'.")
        else:
            yield span, match[0][0] if match[0] in ("{{", "}}") else match[0]


def escaped(words: str) -> str:
    """A text that shows exactly these words. A single curly bracket would start a formula."""
    return words.replace("{", "{{").replace("}", "}}")


def range_ends(choice: Scalar) -> list[Span]:
    """The two formulas of `LOW to HIGH`, or nothing if the choice is made from a set."""
    match = _RANGE.fullmatch(choice.text)
    return [Span(choice, match.start(end), len(match[end])) for end in (1, 2)] if match else []


def expression(written: Scalar, syntax: SyntaxKind, path: KeyPath, annotations: Annotations) -> Expression:
    """Never fails: what cannot be parsed has the form "unreadable"."""
    builder, whole = _Builder(path, annotations), Span(written, 0, len(written.text))
    if isinstance(written.value, bool) and syntax != "text":
        return Expression("name", str(written.value).lower(), (), whole, path, constant=written.value)
    if syntax == "choice" and (ends := range_ends(written)):
        return Expression("range", "", tuple(builder.read(end, "formula") for end in ends), whole, path)
    return builder.read(whole, syntax)


def expression_of(text: str, *syntaxes: SyntaxKind) -> Expression:
    """The tree of a text that has no place in the rules, by the first syntax that fits: one of these, or else any."""
    for syntax in syntaxes or ("choice", "statements", "loop", "text"):
        if (tree := expression(typed_in(text), syntax, (), Annotations())).form != "unreadable":
            break
    return tree


def bare_names(written: Scalar, syntax: SyntaxKind = "formula") -> list[str]:
    """The names that stand alone in a formula or a text, whatever they turn out to mean."""
    return [node.word for node in expression(written, syntax, (), Annotations()).walk() if node.form == "name"]


@dataclass(frozen=True)
class _Builder:
    path: KeyPath
    annotations: Annotations

    def read(self, span: Span, syntax: SyntaxKind) -> Expression:
        try:
            if syntax == "text":
                return Expression("text", "", self._text(span), span, self.path)
            if syntax == "loop" or syntax == "statements":
                return self._node(parse(span, syntax), span)
            return self._node(parse(span, "formula").children[0], span)
        except (DefinitionError, RecursionError):
            return Expression("unreadable", span.text, (), span, self.path)

    def _text(self, text: Span) -> tuple[Expression, ...]:
        return tuple(
            Expression("words", part, (), span, self.path) if isinstance(part, str) else self._bracketed(part)
            for span, part in text_parts(text)
        )

    def _bracketed(self, inside: Span) -> Expression:
        """In `{2 @ on_lines(2)}`, what follows the @ only says where the number is from."""
        quoted = re.match(r"(\s*\w+)\s*@", inside.text)
        return self.read(Span(inside.scalar, inside.start, len(quoted[1])) if quoted else inside, "formula")

    def _node(self, tree: Syntax, whole: Span) -> Expression:
        start = whole.start + tree.start
        form, span = tree.data, Span(whole.scalar, start, tree.end - tree.start)
        words = [child for child in tree.children if isinstance(child, Token)]
        parts = [self._node(child, whole) for child in operands(tree)]
        if form in ("generator", "each"):
            header = slice(1, None) if form == "generator" else slice(0, -1)
            item = _span_of(words.pop(), whole)
            parts[header] = [Expression("loop", item.text, tuple(parts[header]), span, self.path, name=item)]
        elif form == "call_attribute":
            form, parts = "attribute", [self._annotated("call", [words.pop(0)], parts, span, whole)]
        elif form == "string":
            parts = [*self.read(Span(whole.scalar, start + 1, span.length - 2), "text").parts]
        return self._annotated(form, words, parts, span, whole)

    def _annotated(self, form: str, words: list[Token], parts: list[Expression], span: Span, whole: Span) -> Expression:
        ends = span.start, span.start + span.length
        type, constant = self.annotations.values.get(span.scalar, {}).get(ends, (None, None))
        meaning, declared_at = self.annotations.names.get(_span_of(words[0], whole), ("", ())) if words else ("", ())
        word, name = " ".join(words), _span_of(words[-1], whole) if words else None
        return Expression(form, word, tuple(parts), span, self.path, type, constant, meaning, declared_at, name)


def _span_of(token: Token, whole: Span) -> Span:
    return Span(whole.scalar, whole.start + token.start, len(token))
