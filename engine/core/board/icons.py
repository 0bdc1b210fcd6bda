"""Reads an icon, which is written as SVG path data, into polygons.

Only numbers come out, so nothing that a stranger wrote reaches a picture. A published site draws icons with the
standard library alone.
"""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from linework.engine.core.board.model import Polyline

LONGEST_ICON = 4_000
_MOST_CORNERS = 2_000
_LARGEST_NUMBER = 1e6
_PIECES_OF_A_CURVE, _PIECES_OF_A_CIRCLE = 6, 20
_COMMANDS = {"m": "nn", "l": "nn", "h": "n", "v": "n", "c": "nnnnnn", "s": "nnnn", "q": "nnnn", "t": "nn"}
_COMMANDS |= {"a": "nnnffnn", "z": ""}
"""What each command takes: n is a number, and f a flag."""
_NUMBER = re.compile(r"[\s,]*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)")
_FLAG = re.compile(r"[\s,]*([01])")
_LETTER = re.compile(r"[\s,]*([mlhvcsqtazMLHVCSQTAZ])")


class IconError(ValueError):
    """Its message completes the sentence "The icon cannot be drawn: …"."""


@lru_cache(256)
def icon_outlines(path: str) -> tuple[Polyline, ...]:
    """The icon's polygons, centred on 0, 0 and scaled so that its longer side runs from -1 to 1."""
    if len(path) > LONGEST_ICON:
        raise IconError(f"it is longer than {LONGEST_ICON:,} characters")
    outlines = [outline for outline in _traced(path) if len(outline) > 2]
    corners = [corner for outline in outlines for corner in outline]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    if len(xs) > _MOST_CORNERS:
        raise IconError("it has too many curves")
    if not outlines or min(max(xs) - min(xs), max(ys) - min(ys)) < 1 / _LARGEST_NUMBER:
        raise IconError("it encloses nothing, and an icon is a filled shape")
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    reach = max(max(xs) - x, max(ys) - y)
    return tuple(tuple(((at.real - x) / reach, (at.imag - y) / reach) for at in outline) for outline in outlines)


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with its numbers. More numbers repeat the command, or after a move draw lines."""
    path, at, letter = path.rstrip(), 0, ""
    if not path.lstrip().startswith(("M", "m")):
        raise IconError("it does not start with M")
    while at < len(path):
        if found := _LETTER.match(path, at):
            letter, at = found[1], found.end()
        elif letter in "zZ":
            raise IconError(f"a command should stand at character {at + 1}")
        else:
            letter = {"M": "L", "m": "l"}.get(letter, letter)
        numbers = []
        for sort in _COMMANDS[letter.lower()]:
            found = (_FLAG if sort == "f" else _NUMBER).match(path, at)
            if not found or abs(float(found[1])) > _LARGEST_NUMBER:
                wanted = "0 or 1" if sort == "f" else "a number of up to a million"
                raise IconError(f"{letter} needs {wanted} at character {at + 1}")
            numbers.append(round(float(found[1]), 6))
            at = found.end()
        yield letter, numbers


def _traced(path: str) -> list[list[complex]]:
    outlines: list[list[complex]] = []
    pen, handle, previous = 0j, 0j, ""
    for letter, numbers in _commands(path):
        command, origin = letter.lower(), pen if letter.islower() else 0j
        spots = [origin + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        match command:
            case "m":
                outlines.append(spots)
            case "z":
                outlines.append(outlines[-1][:1])
            case "l":
                outlines[-1] += spots
            case "h":
                outlines[-1].append(complex(origin.real + numbers[0], pen.imag))
            case "v":
                outlines[-1].append(complex(pen.real, origin.imag + numbers[0]))
            case "a":
                outlines[-1] += _arc(pen, origin + complex(numbers[5], numbers[6]), *numbers[:5])
            case _:
                if command in "st":  # these go on smoothly from a curve of their own sort
                    spots.insert(0, 2 * pen - handle if previous in {"s": "cs", "t": "qt"}[command] else pen)
                handle = spots[-2]
                outlines[-1] += _curve([pen, *spots])
        pen, previous = outlines[-1][-1], command
    return outlines


def _curve(handles: list[complex]) -> Iterator[complex]:
    for piece in range(1, _PIECES_OF_A_CURVE + 1):
        spots = handles
        while len(spots) > 1:
            spots = [a + (b - a) * piece / _PIECES_OF_A_CURVE for a, b in pairwise(spots)]
        yield spots[0]


def _arc(start: complex, end: complex, *shape: float) -> list[complex]:
    """An arc of an ellipse, worked out on the circle of radius 1 that the ellipse is stretched from."""
    wide, high, degrees, is_large, is_clockwise = shape
    if not wide or not high or abs(end - start) < 1 / _LARGEST_NUMBER:
        return [end]
    tilt = cmath.rect(1, math.radians(degrees))
    half = (end - start) / 2 / tilt
    half = complex(half.real / abs(wide), half.imag / abs(high))
    radius = max(1, abs(half))  # an ellipse that is too small to reach is enlarged
    centre = half / abs(half) * 1j * math.sqrt(radius**2 - abs(half) ** 2) * (1 if is_large != is_clockwise else -1)
    first, last = cmath.phase(-half - centre), cmath.phase(half - centre)
    sweep = (last - first) % math.tau if is_clockwise else -((first - last) % math.tau)
    count = math.ceil(abs(sweep) / math.tau * _PIECES_OF_A_CIRCLE)
    spots = (centre + cmath.rect(radius, first + sweep * piece / count) for piece in range(1, count))
    return [*((start + end) / 2 + complex(at.real * abs(wide), at.imag * abs(high)) * tilt for at in spots), end]
