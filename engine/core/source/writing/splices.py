"""The smallest changes to a YAML text that replace, add or take out one entry."""

import re
from typing import Any

from linework.engine.core.source.writing import dumper, scalars
from linework.engine.core.source.writing.spans import Span, line_end, line_start


def replaced(text: str, span: Span, value: Any) -> str:
    """The value takes the form of the old one where it can: its quotes, its brackets, or the depth of its block."""
    inner, margin = dumper.bare(value, deep=False), _column(text, span.head)
    is_one_line = isinstance(inner, str) and "\n" not in inner
    if span.style == "|" and isinstance(inner, str) and inner.strip() and not is_one_line:
        return _block_replaced(text, span, inner)
    if is_one_line and span.style in ("'", '"') and _is_quoted_by_choice(text, span):
        plainly = span.style == "'" and inner.isprintable()
        written = "'" + inner.replace("'", "''") + "'" if plainly else scalars.quoted(inner)
    elif span.is_in_brackets or (span.style == "brackets" and isinstance(inner, dict | list)):
        written = dumper.in_brackets(value)
    else:
        first, *rest = dumper.entry("x", value.value if isinstance(value, dumper.Noted) else value, margin)
        return _after_head(text, span, first.partition(":")[2], rest)
    gap = " " if span.start == span.end and text[span.start - 1] != " " else ""
    return text[: span.start] + gap + written + text[span.end :]


def respelt(text: str, span: Span, other_text: str, other: Span) -> str:
    """With the value just as another text has it."""
    end, other_end = span.end, other.end
    if not span.is_in_brackets and not other.is_in_brackets:
        end, other_end = line_end(text, end), line_end(other_text, other_end)
    return text[: span.after_head] + other_text[other.after_head : other_end] + text[end:]


def renamed(text: str, span: Span, name: str) -> str:
    return text[: span.head] + scalars.key(name, span.is_in_brackets) + text[span.key_end :]


def inserted(text: str, parent: Span, position: int, name: str | int, value: Any) -> str:
    siblings = list(parent.children.values())
    if parent.style:
        written = dumper.in_brackets({name: value} if parent.form == "group" else [value])[1:-1]
        if position:
            return _put(text, siblings[position - 1].end, f", {written}")
        return _put(text, siblings[0].head, f"{written}, ") if siblings else _put(text, parent.end - 1, written)
    neighbour = siblings[max(position - 1, 0)]
    if neighbour.style == "brackets" and isinstance(value, dict) and _fits_a_line(value):
        value = dumper.Inline(value)
    margin = _column(text, neighbour.head)
    lines = dumper.entry(name, value, margin) if parent.form == "group" else dumper.item(value, margin)
    if position:
        return _put(text, line_end(text, neighbour.end), "".join(f"\n{line}" for line in lines))
    return _put(text, neighbour.head, "\n".join(lines).lstrip(" ") + "\n" + " " * margin)


def removed(text: str, parent: Span, name: str | int) -> str:
    """A comment on the entry's own lines goes with it. Those above it stay."""
    siblings, span = list(parent.children.values()), parent.children[name]
    position = list(parent.children).index(name)
    if len(siblings) == 1 and parent.style:
        return text[: parent.start + 1] + text[parent.end - 1 :]
    if len(siblings) == 1:
        return _after_head(text, parent, " {}" if parent.form == "group" else " []", [])
    if parent.style and position:
        return text[: siblings[position - 1].end] + text[span.end :]
    start = line_start(text, span.head)
    if parent.style or text[start : span.head].strip():  # or it shares its line with a dash
        return text[: span.head] + text[siblings[1].head :]
    end = line_end(text, span.end)
    return text[: start - 1] + text[end:] if start else text[end + 1 :]


def _put(text: str, at: int, written: str) -> str:
    return text[:at] + written + text[at:]


def _column(text: str, at: int) -> int:
    return at - line_start(text, at)


def _fits_a_line(value: Any) -> bool:
    written = dumper.in_brackets(value)
    return len(written) < dumper.WIDTH - 20 and "\\n" not in written


def _is_quoted_by_choice(text: str, span: Span) -> bool:
    inside = text[span.start + 1 : span.end - 1]
    return span.style == "'" or scalars.scalar(inside, span.is_in_brackets) == inside


def _after_head(text: str, span: Span, first: str, rest: list[str]) -> str:
    """A comment beside the key stays beside it."""
    head_end, end = line_end(text, span.after_head), line_end(text, span.end)
    on_its_line = text[span.end : end] if span.end <= head_end else text[span.after_head : head_end]
    note = re.fullmatch(r"(?:\s*[|>][-+\d]*)?(\s+#.*)", on_its_line)
    gap = text[span.after_head : span.start]
    first = gap + first.lstrip(" ") if first and gap and not gap.strip(" ") else first
    return text[: span.after_head] + "\n".join([first + (note[1] if note else ""), *rest]) + text[end:]


def _block_replaced(text: str, span: Span, value: str) -> str:
    margin = _column(text, span.head)
    header, *lines = text[span.start : span.end].split("\n")
    stated = re.match(r"\|[-+]?(\d)", header)
    depths = (len(line) - len(line.lstrip(" ")) - margin for line in lines if line.strip())
    new_header, *lines = scalars.block(value, int(stated[1]) if stated else max(1, min(next(depths, 2), 9)))
    return _after_head(text, span, f" {new_header}", [" " * margin + line if line else "" for line in lines])
