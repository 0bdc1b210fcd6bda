"""Draws a board's links, and the layers on them."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from linework.engine.core.bits import members
from linework.engine.pictures.board_frames import BoardFrame
from linework.engine.pictures.captions import Taken
from linework.engine.pictures.lines import Ends, abreast, courses_of, draw_bead, draw_line, lanes_of, sideways
from linework.engine.pictures.page import INK, Page, around, polar
from linework.engine.pictures.palette import GROUND, WHITE, Ink, is_badge, is_line, mix, toned
from linework.engine.pictures.plane import Xy, bezier, towards
from linework.engine.pictures.signs import Heat, colour_of, draw_sign, draw_tag, glyph_of, heat_colour

LinkTag = tuple[int, Ink, Ends]

_MOST_SPACES = 20
_PIECES = 16  # of a curve
_DASHES = ((0.028, 0.08, 0.07), (0.055, 0.002, 0.1), (0.04, 0.22, 0.09))  # in steps: the width, a dash and a gap


def draw_links(page: Page, frame: BoardFrame, on: Mapping[int, list[Ink]], heat: Heat) -> list[LinkTag]:
    """Draws the links, and returns the tags of their layers, which must go on top of all else."""
    for link, layers in on.items():
        page.stamp(_draw_unbuilt, frame, link, tuple(ink for ink in layers if not is_badge(ink.layer)))
    _draw_heat(page, frame, heat)
    if frame.board.has_several_ends:
        return _draw_curves(page, frame, on)
    lanes, width, junctions = lanes_of(frame, on), frame.line_width, _junctions(frame, on)
    has_tracks = frame.board.lattice.has_tracks
    for ink, own in lanes.items():
        draw_line(page, courses_of(frame, own, junctions), ink, width, cased=not has_tracks)
    tags = [(link, ink, frame.ends(link)) for link, layers in on.items() for ink in layers if is_badge(ink.layer)]
    for ink, own in lanes.items():
        for link, ends in own.items():
            if has_tracks and math.dist(*ends) > frame.step * 0.6:  # from side to side, over the other tracks
                draw_bridge(page, ends, ink, width)
            if glyph_of(ink):
                tags.append((link, ink, ends))
            elif ink.layer.icon:
                draw_bead(page, link, ends, ink, width)
    for point in sorted(junctions):
        with page.drawing("point", ("points", point)):
            draw_junction(page, frame.spots[point], width)
    return tags


def _junctions(frame: BoardFrame, on: Mapping[int, list[Ink]]) -> set[int]:
    """The middles of a sheet's cells where two sorts of track meet."""
    found = set()
    for cell in frame.board.cells if frame.board.lattice.has_tracks else ():
        inward = [link for link in members(cell.tracks) if frame.board.links[link].end == cell.middle]
        if len({ink.layer.name for link in inward for ink in on.get(link & ~1, ()) if ink.layer.mark}) > 1:
            found.add(cell.middle)
    return found


def draw_bridge(page: Page, ends: Ends, ink: Ink, width: float) -> None:
    """Lifts the middle of a track over what it crosses, between two parapets."""
    span = towards(*ends, 0.32), towards(*ends, 0.68)
    with page.drawing("casing"):
        page.lines([[towards(*ends, 0.44), towards(*ends, 0.56)]], GROUND, width * 1.9)
    with page.drawing("glyph"):
        page.lines(abreast(span, 2, width * 1.9), INK, width * 0.16)
    draw_line(page, [(None, ends)], ink, width)


def _draw_curves(page: Page, frame: BoardFrame, on: Mapping[int, list[Ink]]) -> list[LinkTag]:
    """The tracks of a sheet with several ends on a side. Each has room for one line, the uppermost."""
    board, tags = frame.board, []
    for cell in board.cells:
        for link in (link for link in members(cell.tracks) if link in on):
            ends = frame.spots[board.links[link].start], frame.spots[board.links[link].end]
            spots, lines = curve(ends, frame.spots[cell.middle]), [ink for ink in on[link] if is_line(ink.layer)][-1:]
            for ink in lines:
                draw_curve(page, link, spots, ink, frame.step)
            signs = [ink for ink in on[link] if is_badge(ink.layer) or (ink in lines and ink.layer.glyph)]
            tags += [(link, ink, (spots[_PIECES // 2 - 1], spots[_PIECES // 2 + 1])) for ink in signs]
    return tags


def curve(ends: Ends, middle: Xy) -> list[Xy]:
    """A track between two ends of a square cell. It meets both sides at right angles, to run on into the next cell."""

    def inward(end: Xy) -> Xy:
        across, down = middle[0] - end[0], middle[1] - end[1]
        return (end[0] + across / 2, end[1]) if abs(across) > abs(down) else (end[0], end[1] + down / 2)

    return bezier([ends[0], inward(ends[0]), inward(ends[1]), ends[1]], _PIECES)


def draw_curve(page: Page, link: int | None, spots: Sequence[Xy], ink: Ink, step: float) -> None:
    """A pale edge shows that the track passes over those that it crosses."""
    with page.drawing("casing"):
        page.lines([spots[2:-2]], GROUND, step * 0.11)
    draw_line(page, [(link, tuple(spots))], ink, step * 0.06)


def draw_junction(page: Page, centre: Xy, width: float) -> None:
    """Marks where two sorts of track meet, which would otherwise look like one passing over the other."""
    page.disc(centre, width * 0.95, WHITE, INK, width * 0.35)


def draw_link_tags(page: Page, frame: BoardFrame, tags: Sequence[LinkTag], taken: Taken) -> None:
    """Puts each tag at the first place along its link where it covers no name, point or other tag."""
    radius = frame.lane * (0.62 if frame.links_take_room else 0.575)
    if frame.links_take_room:  # its names have kept clear of the links, which count as taken
        taken = Taken(frame.room, frame.step)
    # On a small screen there is room for one tag of each line: that of its longest link.
    by_length = sorted(tags, key=lambda tag: math.dist(*tag[2]))
    chief = {ink: link for link, ink, _ in by_length}
    for link, ink, ends in tags:
        spots = (towards(*ends, share) for share in (0.5, 0.38, 0.62, 0.3, 0.7, 0.22, 0.78))
        box = taken.take(around(spot, radius) for spot in spots)
        growth = 3 if chief[ink] == link or is_badge(ink.layer) else 1.4
        with page.drawing("tag", ("links", link), ink.layer.name), page.small_print(box.centre, growth):
            draw_tag(page, glyph_of(ink), box.centre, radius, colour_of(ink), ink.layer.icon)


def draw_dashed(page: Page, ends: Ends, ink: Ink, step: float) -> None:
    width, dash, gap = (step * share for share in _DASHES[ink.pattern % len(_DASHES)])
    page.lines([ends], toned(colour_of(ink), 0, 0.3), width, (dash, gap))


def draw_spaces(page: Page, ends: Ends, count: int, ink: Ink, width: float, link: int | None = None) -> None:
    """A box for each unit of a route's length, pale enough to be coloured in."""
    colour, across, element = colour_of(ink), sideways(ends), None if link is None else ("links", link)
    gap = min(0.15, width * 0.2 * count / max(math.dist(*ends), 1e-6))
    pale = mix(ink.colour or colour, WHITE, 0.55)
    for start, end in pairwise(towards(*ends, number / count) for number in range(count + 1)):
        start, end = towards(start, end, gap), towards(end, start, gap)
        sides = ((start, 1), (end, 1), (end, -1), (start, -1))
        with page.drawing("spaces", element, ink.layer.name):
            page.polygon([polar(spot, width * 0.4 * side, across) for spot, side in sides], pale, pale, width * 0.2)
        with page.drawing("symbol", element, ink.layer.name):
            glyph, icon = "" if ink.layer.icon else glyph_of(ink), ink.layer.icon
            draw_sign(page, glyph, icon, towards(start, end, 0.5), width * 0.35, toned(colour, 0, 0.08))


def draw_guides(page: Page, frame: BoardFrame, on: Mapping[int, list[Ink]]) -> None:
    """The links that are not drawn yet."""
    if not frame.guide:
        return
    plain = [
        frame.ends(link)
        for link in range(0, len(frame.board.links), 2)
        if not any(ink.layer.style in ("dashed", "spaces") for ink in on.get(link, ()))
    ]
    colour, width, gap = frame.guide
    with page.drawing("grid"):
        dots = (frame.step * width, frame.step * gap) if gap else None
        page.lines(plain, page.grid_colour(colour), frame.step * width, dots)


def _draw_unbuilt(page: Page, frame: BoardFrame, link: int, layers: Sequence[Ink]) -> None:
    """Dashed layers run side by side. Spaces have room for one layer, the uppermost, and give way to a line."""
    step, ends = frame.step, frame.ends(link)
    dashed = [ink for ink in layers if ink.layer.style == "dashed"]
    for ink, beside in zip(dashed, abreast(ends, len(dashed), step * 0.06), strict=True):
        with page.drawing("dashed", ("links", link), ink.layer.name):
            draw_dashed(page, beside, ink, step)
    spaces = [ink for ink in layers if ink.layer.style == "spaces"]
    if spaces and not any(is_line(ink.layer) for ink in layers):
        clear = min(0.3, frame.radius * 1.7 / max(math.dist(*ends), 1e-6))
        between = towards(*ends, clear), towards(*ends, 1 - clear)
        if frame.plan.borders or frame.plan.waters:  # pale spaces would be lost on the water
            with page.drawing("casing"):
                page.lines([between], GROUND, frame.lane * 1.02)
        draw_spaces(page, between, _length(frame, link), spaces[-1], frame.lane * 0.8, link)


def _length(frame: BoardFrame, link: int) -> int:
    """What the map gives as the link's `length`."""
    lengths = frame.board.data.get("links", {}).get("length")
    return max(1, min(length, _MOST_SPACES)) if lengths and isinstance(length := lengths[link], int) else 1


def _draw_heat(page: Page, frame: BoardFrame, heat: Heat) -> None:
    hottest: dict[int, float] = {}
    for (on, link), value in heat.items():
        if on == "links":
            hottest[link & ~1] = max(hottest.get(link & ~1, 0), min(value, 1))
    for link in sorted(hottest, key=hottest.__getitem__):
        if value := hottest[link]:
            with page.drawing("heat", ("links", link)):
                page.lines([frame.ends(link)], heat_colour(0.12 + 0.88 * value), frame.step * (0.04 + 0.11 * value))
