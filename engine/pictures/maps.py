"""Draws a scene's board and layers on a page, from the ground up."""

from functools import lru_cache

from linework.engine.core.game.scene import Scene
from linework.engine.pictures.captions import Captions
from linework.engine.pictures.cells import draw_cells
from linework.engine.pictures.frame import Frame
from linework.engine.pictures.ground import draw_borders, draw_headings, draw_regions
from linework.engine.pictures.links import draw_link_tags, draw_links
from linework.engine.pictures.page import Box, Page
from linework.engine.pictures.palette import inks, stacked
from linework.engine.pictures.points import draw_badges, draw_points
from linework.engine.pictures.signs import Heat

_frame, _captions = lru_cache(16)(Frame), lru_cache(16)(Captions)


def draw_map(page: Page, scene: Scene, box: Box, heat: Heat | None = None) -> Frame:
    """Draws the scene as large as the box allows, in its middle."""
    frame, on, heat = _frame(scene.board, box), stacked(inks(scene)), heat or {}
    # Names take their places first, whatever is played, and letters then keep clear of them.
    captions = _captions(frame)
    taken = captions.taken.copy()
    if has_regions := frame.board.lattice in ("square", "free"):
        page.stamp(draw_regions, frame, not heat)
    draw_cells(page, frame, on["cells"], heat)
    if not has_regions:
        draw_borders(page, frame)
    tags = draw_links(page, frame, on["links"], heat)
    draw_points(page, frame, on["points"], heat)
    page.stamp(captions.draw)
    draw_badges(page, frame, on["points"], taken)
    draw_link_tags(page, frame, tags, taken)
    page.stamp(draw_headings, frame)
    return frame
