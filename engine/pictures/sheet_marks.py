"""What a sheet's parts put on the board itself: rows of boxes, and arrows along links."""

import math
from collections.abc import Iterator, Sequence

from linework.engine.core.game.sheet_parts import SheetCell, SheetRow
from linework.engine.pictures.board_frames import BoardFrame
from linework.engine.pictures.captions import Taken
from linework.engine.pictures.page import INK, Box, Page, around, middle, polar
from linework.engine.pictures.palette import WHITE, Rgb, parse_colour, toned
from linework.engine.pictures.plane import Xy, towards

HANDWRITING: Rgb = (28, 60, 150)
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
_SMALLEST_BOX, _LARGEST_BOX, _MOST_ACROSS = 3.6, 7.0, 6


def row_colour(row: SheetRow, otherwise: Rgb = INK) -> Rgb:
    colour = parse_colour(row.colour)
    return toned(colour, 0, 0.45) if colour else otherwise


def draw_written(page: Page, cell: SheetCell, box: Box) -> None:
    """What a player has put in a box."""
    page.text(
        box.centre, cell.written, box.height * 0.55, HANDWRITING, bold=True, anchor="middle", room=box.width * 0.88
    )
    if cell.ticked:
        (x, y), size = box.centre, min(box.width, box.height) * 0.3
        page.lines(
            [[(x - size, y), (x - size * 0.3, y + size * 0.8), (x + size, y - size * 0.9)]], HANDWRITING, size * 0.45
        )


def draw_arrows(page: Page, frame: BoardFrame, rows: Sequence[SheetRow], taken: Taken) -> None:
    """The arrows on one link follow each other along it. One alone leaves room behind it for a tag."""
    on: dict[int, list[tuple[int, SheetRow]]] = {}
    for row in rows:
        for link in row.arrows:
            on.setdefault(link & ~1, []).append((link, row))
    size = frame.line_width * 0.95
    for even, arrows in on.items():
        for number, (link, row) in enumerate(arrows):
            (ax, ay), (bx, by) = frame.ends(link)
            angle = math.degrees(math.atan2(by - ay, bx - ax))
            share = 0.25 + 0.5 * (number + 1) / (len(arrows) + 1)
            spot = towards(*frame.ends(even), share) if len(arrows) > 1 else towards(*frame.ends(link), 0.63)
            corners = [
                polar(spot, size * reach, angle + turn)
                for reach, turn in ((1.25, 0), (1.45, 128), (0.55, 180), (1.45, 232))
            ]
            taken.add(around(spot, size))
            with page.drawing("arrow", ("links", even)):
                page.polygon(corners, row_colour(row))


def draw_board_boxes(page: Page, frame: BoardFrame, rows: Sequence[SheetRow], taken: Taken) -> None:
    """Each row goes to the side of its place where it covers least: no name, point, link or other row."""
    placed = [(row, row.at) for row in rows if row.at and row.cells]
    if not placed:
        return
    clear = taken.copy()
    for link in range(0, len(frame.board.links), 2):
        for share in range(1, 8):
            clear.add(around(towards(*frame.ends(link), share / 8), frame.line_width * 0.6))
    side = max(_SMALLEST_BOX, min(frame.step * 0.26, _LARGEST_BOX))
    for row, (on, index) in placed:
        if on == "points":
            spot, reach = frame.spots[index], frame.radius * 1.15
        else:
            spot, reach = middle(frame.ends(index) if on == "links" else frame.corners(index)), frame.line_width
        taken.add(strip := clear.take(_places(spot, reach, len(row.cells), side, in_the_middle=on == "cells")))
        _draw_strip(page, row, strip, side, spot, reach)


def _places(spot: Xy, reach: float, count: int, side: float, *, in_the_middle: bool) -> Iterator[Box]:
    long, short = side * min(count, _MOST_ACROSS), side * math.ceil(count / _MOST_ACROSS)
    for width, height in ((long, short), (short, long)):
        for across, down in ((0, 0),) if in_the_middle else _SIDES:
            gap = reach * (0.75 if across and down else 1) + 0.5
            x, y = spot[0] + across * (gap + width / 2), spot[1] + down * (gap + height / 2)
            yield Box(x - width / 2, y - height / 2, width, height)


def _draw_strip(page: Page, row: SheetRow, strip: Box, side: float, spot: Xy, reach: float) -> None:
    """A stalk in the row's colour ties the boxes to their place."""
    colour, across = row_colour(row), round(strip.width / side)
    nearest = min(max(spot[0], strip.left), strip.right), min(max(spot[1], strip.top), strip.bottom)
    with page.drawing("boxes", row.at):
        if distance := math.dist(spot, nearest):
            page.lines([[towards(spot, nearest, min(reach / distance * 0.9, 1)), nearest]], colour, side * 0.16)
        for number, cell in enumerate(row.cells):
            box = Box(strip.left + number % across * side, strip.top + number // across * side, side, side)
            page.box(box, WHITE, colour, side * 0.09, side * 0.16)
            draw_written(page, cell, box)
