"""The widths of DejaVu Sans and the names of CSS colours, so that drawing needs only the standard library."""

import json
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _tables() -> Any:
    return json.loads(Path(__file__).with_suffix(".json").read_bytes())


@cache
def advances(bold: bool) -> dict[str, float]:
    """Each character of the font, with its width as a share of the type's size."""
    runs = _tables()["bold" if bold else "regular"].items()
    return {chr(code): width / 100 for first, widths in runs for code, width in enumerate(widths, int(first))}


def named_colour(name: str) -> list[int] | None:
    found: list[int] | None = _tables()["colours"].get(name)
    return found
