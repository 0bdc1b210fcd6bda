"""Lines that hold right-to-left text, such as an Arabic name beside English words."""

import re
from unicodedata import bidirectional

_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_START, _END = "\u200e", "\u202b", "\u202c"
_BETWEEN_PARTS = re.compile("( +· +)")


def directed(line: str) -> str:
    """The line with unseen marks, so that its parts stay in order and each runs the way most of its letters do."""
    if not _letters(line, "R", "AL"):
        return line
    return _LEFT_TO_RIGHT_MARK + _LEFT_TO_RIGHT_MARK.join(map(_part, _BETWEEN_PARTS.split(line)))


def _part(text: str) -> str:
    return f"{_RIGHT_TO_LEFT_START}{text}{_END}" if _letters(text, "R", "AL") > _letters(text, "L") else text


def _letters(text: str, *directions: str) -> int:
    return 0 if text.isascii() else sum(bidirectional(character) in directions for character in text)
