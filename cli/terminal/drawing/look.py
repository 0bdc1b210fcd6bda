"""What a terminal can show."""

import os
from dataclasses import dataclass

from rich.console import Console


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
