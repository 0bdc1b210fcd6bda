"""Draws lines as a transit map does: unbroken, with round bends, and side by side where they share a link."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from linework.engine.pictures.board_frames import BoardFrame
from linework.engine.pictures.page import Page, polar
from linework.engine.pictures.palette import GROUND, Ink, Rgb, is_line
from linework.engine.pictures.plane import Xy, bezier, towards
from linework.engine.pictures.signs import colour_of, draw_icon, text_on

Ends = tuple[Xy, Xy]
Course = tuple[Xy, ...]

_PIECES_OF_A_BEND = 8
_LANE = 1.16  # in widths of a line


def lanes_of(frame: BoardFrame, on: Mapping[int, list[Ink]]) -> dict[Ink, dict[int, Ends]]:
    """Where each line lies on each of its links."""
    lanes: dict[Ink, dict[int, Ends]] = {}
    for link, layers in on.items():
        lines = sorted((ink for ink in layers if is_line(ink.layer)), key=lambda ink: _side(frame, link, ink))
        for ink, ends in zip(lines, abreast(frame.ends(link), len(lines), frame.line_width * _LANE), strict=True):
            lanes.setdefault(ink, {})[link] = ends
    return lanes


def _side(frame: BoardFrame, link: int, ink: Ink) -> int:
    """-1 or 1 if the line lies beside the cell to its left or right."""
    flanks = frame.board.flanks if ink.layer.beside else ()
    return sum(-1 if flank.left else 1 for flank in flanks if flank.link == link and flank.cell in ink.layer.beside)


def sideways(ends: Ends) -> float:
    (x, y), (to_x, to_y) = ends
    return math.degrees(math.atan2(to_y - y, to_x - x)) + 90


def abreast(ends: Ends, count: int, gap: float) -> list[Ends]:
    shifts = ((number - (count - 1) / 2) * gap for number in range(count))
    return [(polar(ends[0], shift, sideways(ends)), polar(ends[1], shift, sideways(ends))) for shift in shifts]


def courses_of(frame: BoardFrame, lanes: Mapping[int, Ends], straight_at: set[int]) -> list[tuple[int, Course]]:
    """A line's course along each link. Where just two of its links meet, each takes half of the bend between them."""
    meeting: dict[int, list[tuple[int, int]]] = {}
    for link in lanes:
        for end, point in enumerate((frame.board.links[link].start, frame.board.links[link].end)):
            meeting.setdefault(point, []).append((link, end))
    tips = {(link, end): [ends[end]] for link, ends in lanes.items() for end in (0, 1)}
    for point, pair in meeting.items():
        if len(pair) == 2 and point not in straight_at and not frame.board.points[point].covers:
            one, other = (_lead_in(lanes[link][end], lanes[link][1 - end], frame.bend) for link, end in pair)
            bend = bezier([*one, *other[::-1]], _PIECES_OF_A_BEND)
            tips[pair[0]], tips[pair[1]] = bend[: _PIECES_OF_A_BEND // 2 + 1], bend[: _PIECES_OF_A_BEND // 2 - 1 : -1]
    return [(link, (*tips[link, 0][::-1], *tips[link, 1])) for link in lanes]


def _lead_in(near: Xy, far: Xy, reach: float) -> Ends:
    """Where a bend leaves the straight, and the spot that it first makes for."""
    share = min(reach / max(math.dist(near, far), 1e-6), 0.5)
    return towards(near, far, share), towards(near, far, share * 0.36)


def draw_line(
    page: Page, courses: Sequence[tuple[int | None, Course]], ink: Ink, width: float, *, cased: bool = False
) -> None:
    """Draws a line from its course along each link. A course that is on no board has None for its link.

    Each coat goes on all the links before the next, so that no seam shows. A `cased` line has an edge of the ground's
    colour, which parts it from those that it crosses.
    """
    colour, layer = colour_of(ink), ink.layer

    def coat(role: str, paint: Rgb, share: float, marks: float = 0) -> None:
        for link, course in courses:
            with page.drawing(role, None if link is None else ("links", link), layer.name):
                if not marks:
                    page.lines([course], paint, width * share)
                else:
                    page.lines([*_marks(course, width * marks, width, layer.style == "rail")], paint, width * share)

    if cased:
        coat("casing", GROUND, 1.32)
    if layer.style == "rail":
        coat("line", colour, 0.26, marks=0.9)
    coat("line", colour, 0.8 if layer.style == "rail" else 1)
    if layer.style == "rail" or layer.pattern == "hollow":
        coat("core", GROUND, 0.36)
    elif layer.pattern == "striped":
        coat("core", GROUND, 0.15, marks=1.7)


def _marks(course: Course, pitch: float, width: float, across: bool) -> Iterator[Ends]:
    """Short strokes at even distances: sleepers across the course, or stripes along it."""
    length = sum(math.dist(*piece) for piece in pairwise(course))
    pitch = length / max(1, round(length / pitch))
    ahead = pitch / 2
    for piece in pairwise(course):
        while ahead < (reach := math.dist(*piece)):
            spot, angle = towards(*piece, ahead / reach), sideways(piece) + (0 if across else 90)
            half = width * (0.68 if across else 0.36)
            yield polar(spot, -half, angle), polar(spot, half, angle)
            ahead += pitch
        ahead -= reach


def draw_bead(page: Page, link: int | None, ends: Sequence[Xy], ink: Ink, width: float) -> None:
    """A line's icon, set into it in the middle of a link."""
    element, centre, colour = None if link is None else ("links", link), towards(ends[0], ends[1], 0.5), colour_of(ink)
    with page.drawing("bead", element, ink.layer.name):
        page.disc(centre, width * 0.56, colour)
    with page.drawing("tag", element, ink.layer.name):
        draw_icon(page, ink.layer.icon, centre, width * 0.32, text_on(colour))
