"""How one value is spelt, so that Linework reads it back unchanged."""

import re
import unicodedata
from decimal import Decimal

from linework.engine.core.errors import Place, Source
from linework.engine.core.source.nodes import Scalar
from linework.engine.core.source.reader import plain_value
from linework.engine.core.source.text import printable

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_MISREAD = re.compile(r"""^[\s\[\]{},#&*!|>'"%@`?:“„‘=<~]|^(-(\s|$)|---|\.\.\.)|:(\s|$)|\s#|\s$""")
_MISREAD_IN_BRACKETS = re.compile(r"[,:?\[\]{}#]")
_OTHERS_WORDS = {"yes", "no", "on", "off", "null", "true", "false", ".inf", ".nan", "remove"}  # to some readers
_OTHERS_NUMBERS = re.compile(r"[-+]?(\.?\d[\d_:.]*([eE][-+]?\d+)?|0[xob]\w+)|\d{4}-\d\d?-\d\d?.*")
_MOST_ACCENTS = 31


class Quoted(str):
    """A text that is written in quotes even where it needs none."""


REMOVE = Scalar("remove", "remove", Place(Source("", ""), 1, 1), "plain")
"""The word that takes an entry out in a variant. The ordinary text "remove" gets quotes."""


def scalar(value: object, in_brackets: bool = False) -> str:
    """On one line. A `Scalar` that was read without quotes keeps its spelling, as in 010."""
    if isinstance(value, Scalar):
        if value.style != "plain" or value.value is None:
            return "null" if value.value is None else quoted(value.text)
        return value.text if _can_be_plain(value.text, in_brackets) else quoted(value.text)
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int | float | Decimal):
        return f"{Decimal(str(round(value, 15) if isinstance(value, float) else value)):f}"
    text = str(value)
    means_itself = (
        plain_value(text) == text and text.lower() not in _OTHERS_WORDS and not _OTHERS_NUMBERS.fullmatch(text)
    )
    is_plain = means_itself and not isinstance(value, Quoted) and _can_be_plain(text, in_brackets)
    return text if is_plain else quoted(text)


def key(name: object, in_brackets: bool = False) -> str:
    """Any key is read as a text, so a number needs no quotes."""
    text = str(name)
    return text if _can_be_plain(text, in_brackets) else quoted(text)


def quoted(text: str) -> str:
    """Escapes whatever an editor or the reader might change, and leaves other scripts readable."""
    text = printable(text)
    composed = unicodedata.is_normalized("NFC", text)

    def written(char: str) -> str:
        is_mark = unicodedata.category(char).startswith("M")
        if char.isascii() or (composed and char.isprintable() and not (is_mark and len(text) > _MOST_ACCENTS)):
            return _ESCAPES.get(char, char)
        return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"

    return f'"{"".join(map(written, text))}"'


def block(text: str, indent: int = 2) -> list[str]:
    """A '|' block: its header, then its lines, `indent` deeper than its key."""
    deep = str(indent) if text.lstrip("\n")[0] in " \t" else ""
    ending = "+" if text.endswith("\n\n") else "" if text.endswith("\n") else "-"
    lines = printable(text).removesuffix("\n").split("\n")
    return [f"|{deep}{ending}", *(" " * indent + line if line else "" for line in lines)]


def _can_be_plain(text: str, in_brackets: bool) -> bool:
    if not text or _MISREAD.search(text) or (in_brackets and _MISREAD_IN_BRACKETS.search(text)):
        return False
    return text.isprintable() and (text.isascii() or "\\u" not in quoted(text).lower())
