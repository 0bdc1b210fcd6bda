"""Where each character of a scalar's text stands in its file, through quotes, escapes and folded lines."""

import re
from functools import lru_cache

from linework.engine.core.errors import Place, Source

_ANCHOR = re.compile(r"&[\w-]+(?:\s+|(?<=\s)#.*)*")
_ESCAPE_LENGTHS = {"x": 4, "u": 6, "U": 10}
_BLANKS = " \t\n"

Position = tuple[int, int]


@lru_cache(maxsize=16)
def lines_of(source: Source) -> list[str]:
    return source.text.split("\n")


def line_at(place: Place) -> str:
    """Like `place.line_text`, without splitting a long file again for each fault."""
    return lines_of(place.source)[place.line - 1]


def positions(text: str, style: str, start: Place, last_line: int) -> list[Position]:
    """The line and column of each character of `text`, and of the spot after the last."""
    lines = lines_of(start.source)[start.line - 1 : last_line]
    written = "\n".join(lines) + "\n"
    spots = [(start.line + row, column + 1) for row, line in enumerate(lines) for column in range(len(line) + 1)]
    at = start.column - 1
    if anchor := _ANCHOR.match(written, at):
        at = anchor.end()
    if style in ("|", ">"):
        at = written.find("\n", at) + 1
    elif style != "plain":
        at += 1
    indices = _literal_indices(text, written, at) if style == "|" else _folded_indices(text, written, at, style)
    return [spots[min(index, len(spots) - 1)] for index in indices]


def _literal_indices(text: str, written: str, at: int) -> list[int]:
    """Each line of a `|` block is the tail of its line in the file."""
    indices: list[int] = []
    for line in text.removesuffix("\n").split("\n"):
        end = written.find("\n", at)
        end = len(written) if end < 0 else end
        indices += range(end - len(line), end + 1)
        at = end + 1
    return indices + indices[-1:] if text.endswith("\n") else indices


def _folded_indices(text: str, written: str, at: int, style: str) -> list[int]:
    """Folding changes only blanks, so the visible characters of the text and of the file pair off in order."""
    indices = []
    for char in text:
        while style == '"' and written.startswith("\\\n", at):
            at = _after_blanks(written, at + 1)
        if char not in _BLANKS:
            at = _after_blanks(written, at)
            while style == '"' and written.startswith("\\\n", at):
                at = _after_blanks(written, at + 1)
        elif style == '"' and written[at : at + 1] == "\n":
            indices.append(at)
            at = _after_fold(written, at)
            continue
        indices.append(at)
        found = written[at : at + 1]
        if style == '"' and found == "\\":
            at += _ESCAPE_LENGTHS.get(written[at + 1 : at + 2], 2)
        elif style == "'" and char == "'":
            at += 2
        elif char not in _BLANKS or found in _BLANKS:
            at += 1
    return [*indices, at]


def _after_blanks(written: str, at: int) -> int:
    while at < len(written) and written[at] in _BLANKS:
        at += 1
    return at


def _after_fold(written: str, at: int) -> int:
    """Past one line break and the next line's indentation."""
    at += 1
    while at < len(written) and written[at] in " \t":
        at += 1
    return at
