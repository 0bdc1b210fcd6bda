"""Makes an author's text fit to print."""

import re
import unicodedata

from linework.cli.terminal.drawing.look import Look

_ESCAPES = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c\n]*(?:\x07|\x1b\\|\x9c)"  # titles, links and other strings
    r"|\x1b[ -/]*[0-~]"
)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_STAND_INS = str.maketrans(
    {"●": "O", "○": "O", "▲": "^", "△": "^", "■": "#", "□": "#", "⬟": "@", "⬠": "@", "◆": "%", "★": "*", "✱": "*"}
    | {"×": "x", "≈": "~", "→": "->", "←": "<-", "✓": "ok", "·": ".", "•": "*", "▸": ">", "°": "o", "±": "+/-"}
)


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
