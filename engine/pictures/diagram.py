"""A board with its legend, as a picture of its own."""

from linework.engine.core.board.model import Board
from linework.engine.core.game.scene import Scene
from linework.engine.pictures.frame import extent, is_measured
from linework.engine.pictures.key import Key
from linework.engine.pictures.maps import draw_map
from linework.engine.pictures.page import Box, Page
from linework.engine.pictures.signs import Heat
from linework.engine.pictures.svg import svg_of

_EDGE, _LONGEST_SIDE = 3.0, 500.0


def board_box(board: Board) -> Box:
    """The size at which a board stays readable: a large one gets more room."""
    room = extent(board)
    longest = max(room.width, room.height)
    step = min(max(170 / longest, 10), 40 if is_measured(board) else 24, _LONGEST_SIDE / longest)
    return Box(0, 0, room.width * step, room.height * step)


def board_page(scene: Scene, heat: Heat | None = None) -> Page:
    """A page just large enough for the board and its legend."""
    box = board_box(scene.board)
    width, height = max(box.width, 80), box.height
    key = Key(scene, width, heat=bool(heat))
    page = Page(width + 2 * _EDGE, height + key.height + 3 * _EDGE, scene.board.name)
    draw_map(page, scene, Box(_EDGE, _EDGE, width, height), heat)
    key.draw(page, Box(_EDGE, height + 2 * _EDGE, width, key.height))
    return page


def board_svg(scene: Scene, heat: Heat | None = None) -> str:
    """A self-contained SVG of the scene. `heat` maps elements such as `("links", 4)` to values from 0 to 1."""
    return svg_of(board_page(scene, heat))
