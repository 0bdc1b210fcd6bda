"""Formula text to syntax trees, with syntax errors told in plain words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.limits import LONGEST_FORMULA
from linework.engine.errors import DefinitionError

if TYPE_CHECKING:  # a game that is already compiled starts without Lark
    import lark

Start = Literal["formula", "loop", "statements"]


class Token(str):
    """A word or a sign of a formula, with the stretch of the text where it stands."""

    start: int
    end: int


class Syntax:
    """A rule of the grammar, named by `data`, over tokens, other nodes, and None for what is left out."""

    def __init__(self, data: str, children: list[Any], start: int, end: int) -> None:
        self.data, self.children, self.start, self.end = data, children, start, end


@cache
def _parser() -> "lark.Lark":
    from lark import Lark

    grammar = files("linework.grammar").joinpath("formula.lark").read_text(encoding="utf-8")
    # Kept beside the bytecode, and as private as that is: Lark's own choice is a pickle in the shared temporary folder.
    folder = Path(str(files("linework.grammar"))) / "__pycache__"
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
    tables = folder.is_dir() and str(folder / "formula.tables")
    return Lark(grammar, parser="lalr", start=["formula", "loop", "statements"], propagate_positions=True, cache=tables)


def keywords() -> set[str]:
    """The words that the grammar spells out, such as `if` and `overlaps`."""
    return {terminal.pattern.value for terminal in _parser().terminals if terminal.pattern.value.isidentifier()}


@lru_cache(maxsize=4096)
def _parse(text: str, start: Start) -> "Syntax | lark.UnexpectedInput":
    """Lark's own trees are copied, since its tokens are slow to compare and a tree is checked many times."""
    from lark import UnexpectedInput

    try:
        tree = _parser().parse(text, start=start)
    except UnexpectedInput as error:
        return error.with_traceback(None)
    waiting = [(tree, root := _node(tree))]
    for parsed, node in waiting:  # a long sum is too deep for recursion
        for child in parsed.children:
            if child is None or isinstance(child, str):
                node.children.append(None if child is None else _token(child))
            else:
                waiting.append((child, inner := _node(child)))
                node.children.append(inner)
    return root


def _node(tree: "lark.ParseTree") -> Syntax:
    return Syntax(str(tree.data), [], getattr(tree.meta, "start_pos", 0), getattr(tree.meta, "end_pos", 0))


def _token(parsed: "lark.Token") -> Token:
    token = Token(parsed)
    token.start, token.end = parsed.start_pos or 0, parsed.end_pos or 0
    return token


def parse(span: Span, start: Start) -> Syntax:
    """Positions in the tree count from the start of the span."""
    text = span.text
    if len(text) > LONGEST_FORMULA:
        raise span.error(f"This formula is over {LONGEST_FORMULA:,} characters long.", "Name its parts in 'define'.")
    if start == "statements":
        text = re.sub(r"\n(?=\S)(?!else\b|\))", ";", text)  # an indented line continues the one above
    if not isinstance(parsed := _parse(text, start), Syntax):
        raise _explain(parsed, text, start, span)
    return parsed


def words_in(text: str) -> set[str]:
    """Every word that is spelt like a name, whatever part it plays."""
    return set(re.findall(rf"\b{_parser().get_terminal('NAME').pattern.to_regexp()}", text))


def operands(tree: Syntax) -> Iterator[Syntax]:
    """The nodes directly below a node, with the arguments of a call among them."""
    for child in tree.children:
        if child is not None and not isinstance(child, Token):
            yield from operands(child) if child.data == "arguments" else (child,)


_MISTAKES = (
    (r"&&", "Write 'and' in place of '&&'."),
    (r"\|\|", "Write 'or' in place of '||'."),
    (r"!(?!=)", "Write 'not' in place of '!'."),
    (r"<>|≠", "Write '!=' for 'is not equal to'."),
    (r"=>|≥", "Write '>=' for 'at least'."),
    (r"=<|≤", "Write '<=' for 'at most'."),
    (r"[×·]|\bx\b", "Write '*' to multiply."),
    (r"÷", "Write '/' to divide."),
    (r"\*\*|\^", "There are no powers: multiply with '*'."),
    (r"[−–—]", "Write a plain hyphen, '-', to subtract."),
    (r"[“”‘’]", "Use straight quotes."),
    (r"\d+[.,]\d+", "Numbers are whole. For a half, multiply first and then divide by 2."),
    (r"\bis\b", "Write '==' to compare, or '!=' for 'is not'. 'is' goes only with 'empty'."),
    (r"\bnot (overlaps|within|matches)\b", "Put the 'not' in front, as in 'not A overlaps B'."),
    (r"\b(AND|OR|NOT|IF|ELSE|IN|FOR|And|Or|Not|If|Else|In|For)\b", "Write the language's words in lower case."),
    (r"[{}]", "Curly brackets belong in messages. For a set, write set(a, b)."),
    (r"#", "A comment needs a line of its own, outside the formula."),
)


def _explain(error: "lark.UnexpectedInput", text: str, start: Start, span: Span) -> DefinitionError:
    from lark import UnexpectedCharacters, UnexpectedToken

    token: lark.Token | None = error.token if isinstance(error, UnexpectedToken) else None
    ended = token is not None and token.type == "$END"
    at = max(len(text.rstrip()) - 1, 0) if ended else error.pos_in_stream or 0
    found = text[at] if isinstance(error, UnexpectedCharacters) else str(token)
    if not ended and (whole := re.match(r"\d+\.\d+|\d\w+", text[at:])):
        found = whole[0]
    where = Span(span.scalar, span.start + at, 1 if ended else len(found))
    if not text.strip():
        return where.error("The formula is empty.", "Write a number, a name or a calculation.")
    message = "The formula stops too soon." if ended else f"'{found}' does not belong here."
    return where.error(message, _advice(text, start, at, "" if ended else found))


def _advice(text: str, start: Start, at: int, found: str) -> str:
    for pattern, advice in _MISTAKES:
        if any(match.start() - 2 <= at <= match.end() + 1 for match in re.finditer(pattern, text)):
            return advice
    words = set(re.findall(r"\w+", text))
    if found in ("'", '"'):
        return "A quote is not closed."
    if text.count("(") != text.count(")"):
        return "A '(' is not closed." if text.count("(") > text.count(")") else "A ')' has no '(' before it."
    if start == "loop":
        return "Write 'NAME in SET', as in 'p in players'."
    if found in ("=", "+=", "-=") and (start == "formula" or re.search(r"\bif\b(?!.*\bthen\b)", text[:at])):
        return "Write '==' to compare. Only an effect can change something."
    if start == "statements" and text[at - 1 : at + 1] == "==":
        return "Write one '=' to change something. '==' only compares."
    if start == "statements":
        if verb := re.match(r"\s*(move|draw)\s+\w", text[text.rfind(";", 0, at) + 1 :]):
            return f"Write '{verb[1]} {'THINGS' if verb[1] == 'move' else 'NUMBER'} from ZONE to OTHER_ZONE'."
        if "if" in words and not words & {"then", "else"}:
            return "Write 'if CONDITION then EFFECT'."
        if text.lstrip().startswith("for ") and "do" not in words:
            return "Write 'for NAME in SET do EFFECT'."
        return "An effect reads 'NAME = VALUE', 'NAME += VALUE' or 'NAME -= VALUE', one to a line."
    if "then" in words or ("if" in words and not words & {"else", "for"}):
        return "Write 'VALUE if CONDITION else OTHER_VALUE'."
    if found == "for":
        return "A 'for' goes inside a function, as in sum(... for NAME in SET)."
    if re.fullmatch(r"[<>]=?|[=!]=", found):
        return "Compare two things at a time, and join the comparisons with 'and'."
    if re.match(r"\w|\(", found):
        return "An operator such as '+', '*' or 'and' is missing before it."
    return "A value is missing."
