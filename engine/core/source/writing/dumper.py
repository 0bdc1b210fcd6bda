"""Plain data, or nodes, as a YAML text that a person would have written."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from linework.engine.core.source.nodes import Mapping, Scalar, Sequence
from linework.engine.core.source.text import printable
from linework.engine.core.source.writing.scalars import Quoted, block, key, scalar

WIDTH = 120


@dataclass(frozen=True)
class Inline:
    """A group or a list that is written in brackets."""

    value: Any


@dataclass(frozen=True)
class Rows:
    """A list that is written one item to a line, even if they are all single values."""

    value: Any


@dataclass(frozen=True)
class Noted:
    """A value with a comment `beside` its key, or `above` it. `gap` puts an empty line first."""

    value: Any
    beside: str = ""
    above: str = ""
    gap: bool = False


def dump(data: Any) -> str:
    """Groups have a line for each entry, lists of single values are in brackets, and a text of lines is a '|' block."""
    return "".join(f"{line}\n" for line in _lines(_opened(data), 0))


def entry(name: object, value: Any, margin: int = 0) -> list[str]:
    """The lines of one entry of a group."""
    return _after(f"{' ' * margin}{key(name)}:", value, margin)


def item(value: Any, margin: int = 0) -> list[str]:
    """The lines of one item of a list."""
    value = _opened(value)
    if isinstance(value, dict) and value and not isinstance(next(iter(value.values())), Noted):
        first, *rest = _lines(value, margin + 2)
        return [f"{' ' * margin}- {first.lstrip(' ')}", *rest]
    return _after(f"{' ' * margin}-", value, margin)


def in_brackets(value: Any) -> str:
    value = _opened(bare(value, deep=False))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key(name, True)}: {in_brackets(each)}" for name, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_brackets, value)) + "]"
    return scalar(value, in_brackets=True)


def comment(text: str) -> str:
    return f"# {printable(text)}".replace("\n", " ").rstrip()


def bare(value: Any, deep: bool = True) -> Any:
    """The value without its wishes for layout."""
    while isinstance(value, Inline | Rows | Noted):
        value = value.value
    if deep and isinstance(value := _opened(value), dict):
        return {str(name): bare(each) for name, each in value.items()}
    return [bare(each) for each in value] if deep and isinstance(value, list) else value


def _opened(value: Any) -> Any:
    if isinstance(value, Mapping | Sequence):
        return value.entries if isinstance(value, Mapping) else list(value.items)
    return list(value) if isinstance(value, tuple) else value


def _lines(value: Any, margin: int) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (line for name, each in value.items() for line in entry(name, each, margin))
    else:
        yield from (line for each in value for line in item(each, margin))


def _after(head: str, value: Any, margin: int) -> list[str]:
    if isinstance(value, Noted):
        first, *rest = _after(head, value.value, margin)
        above = [" " * margin + comment(line) for line in value.above.splitlines()]
        return [*[""] * value.gap, *above, f"{first} {comment(value.beside)}" if value.beside else first, *rest]
    inner = _opened(bare(value, deep=False))
    if isinstance(inner, dict | list):
        is_flat = isinstance(inner, list) and not isinstance(value, Rows) and all(map(_is_single, inner))
        if isinstance(value, Inline) or is_flat or not inner:
            return _wrapped(head, inner, margin)
        return [head, *_lines(inner, margin + 2)]
    if text := _text_of_lines(inner):
        header, *lines = block(text)
        return [f"{head} {header}", *(" " * margin + line if line else "" for line in lines)]
    is_empty = inner is None or (isinstance(inner, Scalar) and inner.value is None)
    return [head if is_empty else f"{head} {scalar(inner)}"]


def _is_single(value: Any) -> bool:
    value = _opened(value)
    if isinstance(value, list):  # pairs, such as the corners of a line
        return all(isinstance(each, int | float) for each in value)
    return not isinstance(value, dict | Inline | Rows | Noted) and not _text_of_lines(value)


def _text_of_lines(value: Any) -> str:
    if isinstance(value, Scalar):
        return value.text if value.style in ("|", ">") and value.text.strip() else ""
    is_block = isinstance(value, str) and not isinstance(value, Quoted) and "\n" in value and value.strip()
    return value if is_block else ""


def _wrapped(head: str, value: Any, margin: int) -> list[str]:
    whole = f"{head} {in_brackets(value)}"
    if len(whole) <= WIDTH or isinstance(value, dict) or not value:
        return [whole]
    first, *rest = (f"{in_brackets(each)}," for each in value)
    lines = [f"{head} [{first}"]
    for piece in rest:
        if len(lines[-1]) + 1 + len(piece) > WIDTH:
            lines.append(" " * (margin + 1))
        lines[-1] += f" {piece}"
    return [*lines[:-1], f"{lines[-1][:-1]}]"]
