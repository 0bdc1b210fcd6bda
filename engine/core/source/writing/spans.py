"""Where each value of a YAML text starts and ends."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

import yaml

from linework.engine.core.source.parsers import loader_for


@dataclass
class Span:
    """Offsets in characters. `head` is where its key or its dash starts, and `after_head` is past its colon or dash."""

    form: Literal["value", "group", "list"]
    start: int
    end: int
    style: str = ""  # a quote, "|" or ">"; for a group or a list, "brackets"
    head: int = 0
    key_end: int = 0
    after_head: int = 0
    is_in_brackets: bool = False
    children: dict[str | int, "Span"] = field(default_factory=dict)


def spans_of(text: str) -> Span:
    """The text is sound YAML. An alias is one value, whatever it stands for."""
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    events = yaml.parse(text, Loader=loader_for(text))

    def offset(mark: Any) -> int:
        return min(starts[int(mark.line)] + int(mark.column), len(text))

    def read(event: Any, is_in_brackets: bool) -> Span:
        span = Span("value", offset(event.start_mark), offset(event.end_mark), is_in_brackets=is_in_brackets)
        if not isinstance(event, yaml.CollectionStartEvent):
            span.style = getattr(event, "style", None) or ""
            if span.style in ("|", ">"):
                last = span.start + len(text[span.start : span.end].rstrip())
                span.end = line_end(text, last)
            return span
        span.form = "group" if isinstance(event, yaml.MappingStartEvent) else "list"
        span.style = "brackets" if event.flow_style else ""
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            child = read(event, bool(span.style))
            if span.form == "group":
                name, child = child, read(next(events), bool(span.style))
                child.head, child.key_end, child.after_head = name.start, name.end, text.find(":", name.end) + 1
            elif span.style:
                child.head = child.after_head = child.start
            else:
                child.head = _dash_before(text, child.start)
                child.after_head = child.head + 1
            span.children[getattr(event, "value", "") if span.form == "group" else len(span.children)] = child
            span.end = child.end
        span.end = offset(event.end_mark) if span.style else span.end
        return span

    return read(next(event for event in events if isinstance(event, yaml.NodeEvent)), False)


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    return end if (end := text.find("\n", at)) >= 0 else len(text)


def _dash_before(text: str, at: int) -> int:
    while "-" not in (line := text[line_start(text, at) : at].partition("#")[0]):
        at = line_start(text, at) - 1
    return line_start(text, at) + line.rindex("-")
