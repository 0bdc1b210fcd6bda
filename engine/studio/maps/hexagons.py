"""Writes the marks of a hexagon and of its tiles, into the drawings where there are any."""

import re
from string import ascii_letters
from typing import Any

from linework.engine.core.board.model import Board
from linework.engine.core.board.triangular import Hexagon
from linework.engine.core.board.words import letters
from linework.engine.core.source.writing.grids import with_character
from linework.engine.studio.maps.sketch import Sketch

Place = tuple[str, str, int]


def hexagon_of(board: Board) -> Hexagon:
    return Hexagon(round((len(board.cells) / 6) ** 0.5))


def blank_drawing(hexagon: Hexagon, marked: dict[int, str]) -> str:
    """`marked` gives the letters of some points."""
    lines = []
    for number, row in enumerate(hexagon.point_rows):
        signs = "   ".join(marked.get(hexagon.points[point], "+") for point in row)
        lines.append(letters(number).ljust(2 * (2 * hexagon.size + 1 - len(row)) + 3) + signs)
        for cells in hexagon.cell_rows[number : number + 1]:
            lines.append(" " * (4 * hexagon.size + 4 - len(cells)) + " ".join("." * len(cells)))
    return "\n".join([*lines, ""])


def write_paint(data: dict[str, Any], board: Board, first: Sketch, now: Sketch) -> None:
    hexagon, listed = hexagon_of(board), set()
    for place in first.paint | now.paint:
        (tile, on, _), old, new = place, first.paint.get(place), now.paint.get(place)
        if old == new:
            continue
        holder, key = (data["tiles"], tile) if tile else (data, "drawing")
        apart = data.get("marks", {}) if not tile else {}
        spot = _spots(holder[key], hexagon, tile).get(place) if isinstance(holder.get(key), str) else None
        if spot is None:
            listed |= {(tile, on, mark) for mark in (old, new) if mark}
            continue
        listed |= {(tile, on, mark) for mark in (old, new) if mark and mark in apart}
        sign = _sign(data, new) if new and new not in apart else "+" if on == "points" else "."
        holder[key] = with_character(holder[key], *spot, sign)
    for tile, on, mark in sorted(listed):
        _list(data, board, now, tile, on, mark)


def _sign(data: dict[str, Any], mark: str) -> str:
    legend = data.setdefault("legend", {})
    if mark not in legend.values():
        taken = {str(sign).lower() for sign in legend}
        legend[next(sign for sign in mark + ascii_letters if sign.isalpha() and sign.lower() not in taken)] = mark
    return str(next(sign for sign, name in legend.items() if name == mark))


def _spots(drawing: str, hexagon: Hexagon, tile: str) -> dict[Place, tuple[int, int]]:
    """The line and column of each point and cell."""
    lines = [(number, line) for number, line in enumerate(drawing.split("\n")) if line.strip()]
    rows = [[(number, sign.start()) for sign in re.finditer(r"\S", line)] for number, line in lines]
    if tile and len(rows[0]) < len(rows[-1]):
        rows = [row[::-1] for row in reversed(rows)]
    has_points = len(rows) > hexagon.size
    found: dict[Place, tuple[int, int]] = {}
    for row, cells in zip(
        rows[1::2] if has_points else rows, hexagon.slot_rows if tile else hexagon.cell_rows, strict=True
    ):
        found |= {(tile, "cells", hexagon.cells[cell]): spot for cell, spot in zip(cells, row, strict=False)}
    for row, points in zip(rows[::2], () if tile else hexagon.point_rows, strict=False):
        signs = row[-len(points) :]  # without the row's letter
        found |= {(tile, "points", hexagon.points[point]): spot for point, spot in zip(points, signs, strict=False)}
    return found


def _list(data: dict[str, Any], board: Board, now: Sketch, tile: str, on: str, mark: str) -> None:
    numbers = sorted(place[2] for place, each in now.paint.items() if place[:2] == (tile, on) and each == mark)
    marks = data["tiles"][tile] if tile else data.setdefault("marks", {})
    if not numbers:
        marks.pop(mark, None)
    elif on == "cells":
        marks[mark] = [board.cells[number].name.replace("-", " ") for number in numbers]
    else:
        marks[mark] = (
            {"points": names} if len(numbers) == 3 and (names := _names(board, numbers)) else _names(board, numbers)
        )


def _names(board: Board, numbers: list[int]) -> str:
    return " ".join(board.points[number].name for number in numbers)
