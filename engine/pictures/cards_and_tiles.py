"""Draws a game's cards and tiles: one at a time, in rows with their names, and on pages to cut out."""

import math
from collections import Counter
from collections.abc import Sequence

from linework.engine.core.game.scene import Face, Layer, Scene
from linework.engine.pictures.fonts import one_line, printable, wrapped
from linework.engine.pictures.ground import draw_cell
from linework.engine.pictures.lines import draw_line
from linework.engine.pictures.link_layers import curve, draw_bridge, draw_curve, draw_junction
from linework.engine.pictures.page import GREY, INK, RULE, Box, Page, around
from linework.engine.pictures.palette import (
    DEFAULT_COLOURS,
    GROUND,
    WHITE,
    Ink,
    Rgb,
    inks,
    luminance,
    mix,
    parse_colour,
    toned,
)
from linework.engine.pictures.plane import Xy, bezier, towards
from linework.engine.pictures.signs import draw_glyph, draw_sign, draw_symbol, text_on

_WIDTH, _HEIGHT = 44.0, 63.0  # sixteen fit on either paper
_ACROSS, _DOWN = 4, 4
_DARK = 0.12
_SIZE, _LINE, _MOST = 2.1, 2.5, 48
_GAP, _CAPTION = 4.0, 6.0


def draw_face(page: Page, face: Face, scene: Scene, centre: Xy, radius: float, colour: Rgb) -> None:
    """Draws the sign on a card, a die or a tile."""
    board = scene.board
    if board.layouts and face.kind in ("tiles", "layouts"):
        tile = list(board.tiles)[face.number] if face.kind == "tiles" else ""
        number = next((n for n, layout in enumerate(board.layouts) if layout.tile == tile), face.number)
        _draw_layout(page, number, scene, centre, radius * 1.7)
    elif face.icon:
        glyph = one_line(face.glyph) if face.keeps_glyph else ""
        size = 0.56 if not glyph else 0.5 if len(glyph) == 1 else 0.43
        draw_sign(page, glyph, face.icon, centre, radius * size, colour)
    elif face.symbol in board.symbols:
        draw_symbol(page, board.symbols[face.symbol], centre, radius * 0.56, colour)
    else:
        draw_glyph(page, printable(face.glyph, one_line(face.name)[:1]), centre, radius * 0.62, colour)


def _draw_layout(page: Page, number: int, scene: Scene, centre: Xy, step: float) -> None:
    """A tile of a sheet as it lies, each track like the layer whose `mark` names it."""
    cell, looks = scene.board.cells[0], {ink.layer.mark: ink for ink in inks(scene) if ink.layer.on == "links"}

    def place(spot: Xy, middle: Xy = (0, 0)) -> Xy:
        return centre[0] + (spot[0] - middle[0]) * step, centre[1] + (spot[1] - middle[1]) * step

    page.polygon([place(corner, cell.centre) for corner in cell.outline], WHITE, GREY, step * 0.02)
    width, layout = step * 0.16, scene.board.layouts[number]
    spokes = {track: [line for line in lines if (0, 0) in line] for track, lines in layout.strokes.items()}
    is_junction = sum(map(bool, spokes.values())) > 1
    pens = {
        track: looks.get(track) or Ink(Layer(track, "links", (), "rail" if order else "line"), None, "", "")
        for order, track in enumerate(layout.strokes)
    }
    for track, lines in spokes.items():
        tips = [place(end) for line in lines for end in line if end != (0, 0)]
        if len(tips) == 2 and not is_junction:
            bend = bezier([tips[0], towards(centre, tips[0], 0.3), towards(centre, tips[1], 0.3), tips[1]], 12)
            draw_line(page, [(None, tuple(bend))], pens[track], width)
        else:
            draw_line(page, [(None, (centre, tip)) for tip in tips], pens[track], width)
    for track, strokes in layout.strokes.items():
        for ends in ((place(line[0]), place(line[-1])) for line in strokes if (0, 0) not in line):
            if scene.board.has_several_ends:
                draw_curve(page, None, curve(ends, centre), pens[track], step)
            else:
                draw_bridge(page, ends, pens[track], width)
    if is_junction:
        draw_junction(page, centre, width)


def card_pages(cards: Sequence[Face], scene: Scene, paper: tuple[float, float], title: str) -> list[Page]:
    """Pages of cards to cut out. The cards share their edges, so that one cut serves two."""
    pages = []
    left, top = (paper[0] - _ACROSS * _WIDTH) / 2, (paper[1] - _DOWN * _HEIGHT) / 2
    for number, (card, colour) in enumerate(zip(cards, card_colours(cards), strict=True)):
        row, column = divmod(number % (_ACROSS * _DOWN), _ACROSS)
        if row == column == 0:
            pages.append(Page(*paper, title, "cards"))
        box = Box(left + column * _WIDTH, top + row * _HEIGHT, _WIDTH, _HEIGHT)
        pages[-1].box(box, None, GREY, 0.15)
        _draw_card(pages[-1], card, scene, box.inset(2.5), colour, title)
    return pages


def card_colours(cards: Sequence[Face]) -> list[Rgb]:
    """A card with no colour shares one with the cards of its `suit`, or else of its kind. Dark and light take turns."""
    suits = [(card.kind, card.suit) for card in cards]
    numbers = {suit: number for number, suit in enumerate(dict.fromkeys(suits))}

    def usual(number: int) -> Rgb:
        return toned(DEFAULT_COLOURS[number % len(DEFAULT_COLOURS)], *((0.45, 0.6) if number % 2 else (0, 0.1)))

    given = (parse_colour(card.colour) for card in cards)
    return [toned(own, 0, 0.7) if own else usual(numbers[suit]) for own, suit in zip(given, suits, strict=True)]


def _draw_emblem(page: Page, card: Face, scene: Scene, colour: Rgb, disc: Box) -> None:
    """A dark card has a light sign on a dark disc, so that the two sorts differ without colour too."""
    dark = luminance(colour) < _DARK
    page.disc(disc.centre, disc.width / 2, colour if dark else WHITE, colour, disc.width * 0.04)
    draw_face(page, card, scene, disc.centre, disc.width / 2, WHITE if dark else INK)


def _draw_card(page: Page, card: Face, scene: Scene, box: Box, colour: Rgb, title: str) -> None:
    middle, room = box.centre[0], box.width - 4
    page.box(box, colour, round=3)
    page.box(Box(box.left, box.top + 12, box.width, box.height - 12).inset(0.9), mix(colour, WHITE, 0.88), round=2.3)
    size = 3.5 if len(wrapped(card.name, 3.5, room, bold=True)) <= 2 else 2.8
    name = wrapped(card.name, size, room, bold=True, most=3, whole_words=True)
    for number, line in enumerate(name):
        at = middle, box.top + 6.5 + (number - (len(name) - 1) / 2) * size * 1.22
        page.text(at, line, size, text_on(colour), bold=True, anchor="middle", room=room)
    size = next((size for size in (2.9, 2.5) if len(wrapped(card.text, size, room)) * size <= 20), 2.1)
    text = wrapped(card.text, size, room, most=10)
    y, radius = (box.top + 21.5, 7.0) if text else (box.top + 33, 13.0)
    _draw_emblem(page, card, scene, colour, Box(middle - radius, y - radius, 2 * radius, 2 * radius))
    for number, line in enumerate(text):
        page.text((middle, box.top + 32 + number * size * 1.22), line, size, anchor="middle", room=room)
    if not text:
        page.text((middle, box.bottom - 4), title, 2.1, GREY, anchor="middle", room=room)


def tile_faces(scene: Scene) -> list[Face]:
    """The tiles of a sheet."""
    board = scene.board
    tiles = enumerate(board.tiles if board.layouts else ())
    return [Face(board.title("tiles", name), kind="tiles", number=number) for number, name in tiles]


class Strip:
    """Rows of small pictures of cards or tiles, with their names. Its height is known before it is drawn."""

    def __init__(self, faces: Sequence[Face], scene: Scene, width: float, pitch: float) -> None:
        alike = {
            (face.name, face.glyph): (face, colour) for face, colour in zip(faces, card_colours(faces), strict=True)
        }
        self._shown, self._scene, self._width = list(alike.values())[:_MOST], scene, width
        rows = math.ceil(len(self._shown) / max(1, width // pitch))
        self._across = math.ceil(len(self._shown) / rows) if rows else 1
        self._pitch, self._radius = min(width / self._across, pitch * 1.3), min(pitch * 0.4, 5.5)
        self._row = 2 * self._radius + 2 * _LINE + 2.5
        self.height = rows * self._row

    def draw(self, page: Page, left: float, top: float) -> None:
        left += (self._width - self._across * self._pitch) / 2
        for number, (face, colour) in enumerate(self._shown):
            row, column = divmod(number, self._across)
            x, y = left + (column + 0.5) * self._pitch, top + row * self._row + self._radius + 0.5
            if face.kind == "tiles":
                draw_face(page, face, self._scene, (x, y), self._radius * 1.1, INK)
            else:
                _draw_emblem(page, face, self._scene, colour, around((x, y), self._radius))
            room = self._pitch - 1
            for line, text in enumerate(wrapped(face.name, _SIZE, room, most=2, whole_words=True)):
                page.text((x, y + self._radius + _LINE * (line + 0.9)), text, _SIZE, anchor="middle", room=room)


def tile_pages(scene: Scene, step: float, paper: tuple[float, float], title: str) -> list[Page]:
    """Pages of a board's tiles to cut out, at the size of the printed map."""
    board = scene.board
    if not (board.tiles and board.placements):
        return []
    shape = {cell: board.cells[cell].corners for cell in board.placements[0][0]}
    points = [board.points[corner] for corners in shape.values() for corner in corners]
    left, top = min(point.x for point in points), min(point.y for point in points)
    width, height = (max(p.x for p in points) - left) * step, (max(p.y for p in points) - top) * step + _CAPTION
    sides = Counter(frozenset(corners) - {corner} for corners in shape.values() for corner in corners)
    inside, looks = Page(*paper).inside, _looks(scene)
    across = max(1, int((inside.width + _GAP) // (width + _GAP)))
    each_page = across * max(1, int((inside.height + _GAP) // (height + _GAP)))
    pages = []
    for number, (name, marks) in enumerate(board.tiles.items()):
        if number % each_page == 0:
            pages.append(Page(*paper, title, "tiles"))
        page, (row, column) = pages[-1], divmod(number % each_page, across)
        x = inside.centre[0] + (column - across / 2) * (width + _GAP) + _GAP / 2
        y = inside.top + row * (height + _GAP)
        spots = [(x + (point.x - left) * step, y + _CAPTION + (point.y - top) * step) for point in board.points]
        page.text((x + width / 2, y + _CAPTION / 2), board.title("tiles", name), 2.8, GREY, anchor="middle", room=width)
        page.polygons([[spots[c] for c in corners] for corners in shape.values()], GROUND)
        for cell, corners in shape.items():
            layers = [looks[mark] for mark, cells in marks.items() if cells >> cell & 1]
            draw_cell(page, [spots[corner] for corner in corners], layers, step)
        for cells_beside, colour, weight in ((2, page.grid_colour(RULE), step * 0.016), (1, INK, 0.35)):
            page.lines([[spots[end] for end in side] for side, n in sides.items() if n == cells_beside], colour, weight)
    return pages


def _looks(scene: Scene) -> dict[str, Ink]:
    """The layer that shows each of the tiles' marks: the one that says so, or else the one of the same name."""
    layers = [ink for ink in inks(scene) if ink.layer.on == "cells"]
    known = {ink.layer.name: ink for ink in layers} | {ink.layer.mark: ink for ink in layers}
    return {
        mark: known.get(mark) or Ink(Layer(mark, "cells", (), "glyph"), None, mark[:1], "")
        for marks in scene.board.tiles.values()
        for mark in marks
    }
