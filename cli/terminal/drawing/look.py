"""What a terminal can show, and how an author's text is made fit to print on it."""

import os
import re
import unicodedata
from dataclasses import dataclass

from rich.console import Console

_ESCAPES = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c\n]*(?:\x07|\x1b\\|\x9c)"  # titles, links and other strings
    r"|\x1b[ -/]*[0-~]"
)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_STAND_INS = str.maketrans(
    {"●": "O", "○": "O", "▲": "^", "△": "^", "■": "#", "□": "#", "⬟": "@", "⬠": "@", "◆": "%", "★": "*", "✱": "*"}
    | {
        "×": "x",
        "≈": "~",
        "→": "->",
        "←": "<-",
        "✓": "ok",
        "·": ".",
        "•": "*",
        "▸": ">",
        "°": "o",
        "±": "+/-",
        "⇄": "mirrored",
    }
    | {"↘": "SE", "↙": "SW", "↖": "NW", "↗": "NE", "▼": "v"}
)


@dataclass(frozen=True)
class Look:
    ascii: bool = False
    colour: bool = True

    @classmethod
    def detect(cls, console: Console) -> "Look":
        """Honours NO_COLOR, LINEWORK_ASCII, and a terminal or locale that is not UTF-8."""
        asked = os.environ.get("LINEWORK_ASCII", "").strip().lower()
        # Python may write UTF-8 even under LC_ALL=C, so the stream's encoding alone does not tell.
        plain = console.is_terminal and os.environ.get("LC_ALL") in ("C", "POSIX")
        if asked:
            plain = asked not in ("0", "no", "false", "off")
        colourless = console.no_color or console.color_system is None or bool(os.environ.get("NO_COLOR"))
        return cls(ascii=plain or not console.encoding.startswith("utf"), colour=not colourless)

    def pick(self, glyph: str, fallback: str) -> str:
        """The glyph, or its ASCII stand-in where there is one and the terminal needs it."""
        return fallback if self.ascii and fallback else glyph


def safe(text: str, look: Look | None = None) -> str:
    """The text without escape and control codes, and transliterated if the look is ASCII. Line breaks stay.

    Rich markup is left as it is: print the result as a `rich.text.Text`.
    """
    if text.isascii() and text.isprintable():
        return text
    text = _CONTROLS.sub("", _ESCAPES.sub("", text)).replace("\t", " ")
    text = unicodedata.normalize("NFC", text)
    if look and look.ascii and not (text := text.translate(_STAND_INS)).isascii():
        from anyascii import anyascii

        return anyascii(text)
    return text
