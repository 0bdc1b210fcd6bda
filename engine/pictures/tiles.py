"""Pages of a board's tiles to cut out, at the size of the printed map."""

from collections import Counter

from linework.engine.core.game.scene import Layer, Scene
from linework.engine.pictures.cells import draw_cell
from linework.engine.pictures.ground import GROUND
from linework.engine.pictures.page import GREY, INK, RULE, Page
from linework.engine.pictures.palette import Ink, inks

_GAP, _CAPTION = 4.0, 6.0


def tile_pages(scene: Scene, step: float, paper: tuple[float, float], title: str) -> list[Page]:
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
        for cells_beside, colour, weight in ((2, RULE, step * 0.016), (1, INK, 0.35)):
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
