"""The sign on a card, a die or a tile."""

import math

from linework.engine.core.game.scene import Face, Scene
from linework.engine.pictures.fonts import one_line, printable
from linework.engine.pictures.links import draw_junction, draw_line
from linework.engine.pictures.nearest import Xy
from linework.engine.pictures.page import GREY, INK, Page
from linework.engine.pictures.palette import WHITE, Rgb, inks
from linework.engine.pictures.signs import colour_of, draw_glyph, draw_symbol


def draw_face(page: Page, face: Face, scene: Scene, centre: Xy, radius: float, colour: Rgb) -> None:
    board = scene.board
    if board.layouts and face.kind in ("tiles", "layouts"):
        tile = list(board.tiles)[face.number] if face.kind == "tiles" else ""
        number = next((n for n, layout in enumerate(board.layouts) if layout.tile == tile), face.number)
        draw_layout(page, number, scene, centre, radius * 1.7)
    elif face.symbol in board.symbols:
        draw_symbol(page, board.symbols[face.symbol], centre, radius * 0.56, colour)
    else:
        draw_glyph(page, printable(face.glyph, one_line(face.name)[:1]), centre, radius * 0.62, colour)


def draw_layout(page: Page, number: int, scene: Scene, centre: Xy, step: float) -> None:
    """A tile of a sheet as it lies, each track like the layer whose `mark` names it."""
    cell, looks = scene.board.cells[0], {ink.layer.mark: ink for ink in inks(scene) if ink.layer.on == "links"}

    def place(spot: Xy, middle: Xy = (0, 0)) -> Xy:
        return centre[0] + (spot[0] - middle[0]) * step, centre[1] + (spot[1] - middle[1]) * step

    page.polygon([place(corner, cell.centre) for corner in cell.outline], WHITE, GREY, step * 0.02)
    tracks = scene.board.layouts[number].strokes.items()
    strokes = [(line, order, track) for order, (track, lines) in enumerate(tracks) for line in lines]
    for line, order, track in sorted(strokes, key=lambda stroke: math.dist(stroke[0][0], stroke[0][-1])):
        ink, ends = looks.get(track), (place(line[0]), place(line[-1]))
        style, colour = (ink.layer.style, colour_of(ink)) if ink else ("rail" if order else "line", INK)
        draw_line(page, ends, style, colour, step * 0.14, bridge=(0, 0) not in line)
    if len({track for line, _, track in strokes if (0, 0) in line}) > 1:
        draw_junction(page, centre, step * 0.14)
