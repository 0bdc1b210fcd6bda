"""Draws a scene, and the moves on offer, with the painter that suits its board."""

from collections.abc import Iterable

from linework.cli.terminal.drawing.drawing import Drawing, Element
from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.drawing.painter import Painter
from linework.cli.terminal.drawing.pens import with_icons_spelt
from linework.cli.terminal.drawing.text_layouts import layout_for
from linework.cli.terminal.drawing.tile_sheet import paint_sheet
from linework.cli.terminal.drawing.triangles import TrianglePainter
from linework.engine.core.game.scene import Scene
from linework.engine.pictures.palette import inks


def draw_board(
    scene: Scene,
    look: Look,
    *,
    width: int | None = None,
    height: int | None = None,
    marked: Iterable[Element] = (),
    preview: Iterable[Element] = (),
    ends: Iterable[Element] = (),
    named: Iterable[Element] | None = None,
) -> Drawing:
    """The scene at the roomiest scale that fits, or at the smallest if none does.

    `marked` are the elements of the legal moves, and `preview` those of the move in hand. Each shows in the
    characters as well as in the styles, so that it survives a pipe. A board that is too small to show all its undrawn
    links shows those near the `ends`. A triangular board names only the points that are `named`, or else all.
    """
    layout = layout_for(scene.board, look, width, height)
    offered = tuple(dict.fromkeys(marked))
    if layout.board.lattice.has_tracks:
        return Drawing(paint_sheet(layout, inks(scene), set(offered), set(preview)), layout, offered)
    layers = with_icons_spelt(inks(scene))
    painter = (TrianglePainter if layout.staggered else Painter)(layout, layers, set(offered), set(preview))
    return Drawing(painter.paint(set(ends), None if named is None else set(named)), layout, offered)
