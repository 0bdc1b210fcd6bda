"""A scene for a web page: SVG to be styled by class, and the geometry to point at. It needs no other library."""

from typing import Any

from linework.engine.core.game.scene import Face, Scene
from linework.engine.pictures.board_frames import board_box
from linework.engine.pictures.cards_and_tiles import draw_face
from linework.engine.pictures.map_drawing import draw_map, draw_point_names
from linework.engine.pictures.map_legend import legend_entries
from linework.engine.pictures.page import INK, Page
from linework.engine.pictures.plane import Xy
from linework.engine.pictures.signs import Heat
from linework.engine.pictures.svg import svg_of


def board_view(scene: Scene, heat: Heat | None = None) -> dict[str, Any]:
    """The board alone. `points`, `links` and `cells` give each element's place in the SVG's own coordinates.

    Each shape's class is its role. `data-on` names its element (a link by its even direction), `data-layer` its layer.
    """
    board, box = scene.board, board_box(scene.board)
    page = Page(box.width, box.height, board.name)
    frame = draw_map(page, scene, box, heat)
    return {
        "svg": svg_of(page, bare=True),
        "width": round(box.width, 2),
        "height": round(box.height, 2),
        "step": round(frame.step, 2),
        "radius": round(frame.radius, 2),
        "points": list(map(_pair, frame.spots)),
        "links": [list(map(_pair, frame.ends(link))) for link in range(len(board.links))],
        "cells": [list(map(_pair, frame.corners(cell))) for cell in range(len(board.cells))],
    }


def board_alone(scene: Scene) -> str:
    """The board to play on, for when its geometry is known. Zooming in shows the name of every point."""
    box = board_box(scene.board)
    frame = draw_map(page := Page(box.width, box.height, scene.board.name), scene, box)
    page.stamp(draw_point_names, frame)
    return svg_of(page, bare=True)


def legend(scene: Scene) -> list[dict[str, str]]:
    """Each entry's `label`, and its sample as `svg`."""
    entries = []
    for sample, label in legend_entries(scene):
        sample(page := Page(7, 5), (3.5, 2.5))
        entries.append({"label": label, "svg": svg_of(page, bare=True)})
    return entries


def face_svg(face: Face, scene: Scene) -> str:
    """The sign in the middle of a card, die or tile, in a square. A tile's tracks take their looks from the scene."""
    with (page := Page(20, 20, face.name)).drawing("symbol"):
        draw_face(page, face, scene, (10, 10), 10, INK)
    return svg_of(page, bare=True)


def _pair(spot: Xy) -> list[float]:
    return [round(spot[0], 2), round(spot[1], 2)]
