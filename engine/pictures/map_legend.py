"""The legend under a map."""

from collections.abc import Callable
from functools import partial

from linework.engine.core.board.model import Symbol
from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import tr
from linework.engine.pictures.fonts import one_line, printable, text_width
from linework.engine.pictures.ground import BORDER_TINT, draw_tint
from linework.engine.pictures.lines import draw_bead, draw_line
from linework.engine.pictures.link_layers import draw_dashed, draw_spaces
from linework.engine.pictures.page import INK, Box, Page
from linework.engine.pictures.palette import WHITE, Ink, crossing_signs, inks, is_line, labelled, toned
from linework.engine.pictures.plane import Xy
from linework.engine.pictures.signs import (
    ANY_SYMBOL,
    colour_of,
    draw_crossing,
    draw_icon,
    draw_sign,
    draw_symbol,
    draw_tag,
    glyph_of,
    heat_colour,
)

_SIZE, _ROW, _SAMPLE, _GAP = 2.7, 5.6, 7.5, 3.5
_LONGEST, _MOST_ROWS = 60.0, 8

Sample = Callable[[Page, Xy], None]
RuleEntry = tuple[Sample, str, float]
"""How to draw a sample, its label, and the width that the two need."""


class MapLegend:
    """Entries in centred rows. Its height is known before it is drawn, so that the map can take what is left."""

    def __init__(self, scene: Scene, width: float, *, heat: bool = False) -> None:
        entries = [
            (sample, label, _SAMPLE + min(text_width(one_line(label), _SIZE), _LONGEST) + _GAP)
            for sample, label in legend_entries(scene) + ([(_heat_sample, tr("low – high"))] if heat else [])
        ]
        self._middle, self._rows = width / 2, _in_rows(entries, width)
        # Rows are evened out, so that the last is not left with a straggler.
        while (
            len(self._rows) > 1 and width > 0 and len(even := _in_rows(entries, width := width - 5)) == len(self._rows)
        ):
            self._rows = even
        del self._rows[_MOST_ROWS:]
        self.height = _ROW * len(self._rows)

    def draw(self, page: Page, left: float, top: float) -> None:
        for number, row in enumerate(self._rows):
            x, y = left + self._middle - (sum(needed for *_, needed in row) - _GAP) / 2, top + _ROW * (number + 0.5)
            for sample, label, needed in row:
                sample(page, (x + _SAMPLE / 2 - 0.5, y))
                page.text((x + _SAMPLE, y), label, _SIZE, room=_LONGEST)
                x += needed


def _in_rows(entries: list[RuleEntry], width: float) -> list[list[RuleEntry]]:
    rows: list[list[RuleEntry]] = []
    room = 0.0
    for entry in entries:
        if entry[2] > room:
            rows.append([])
            room = width + _GAP
        rows[-1].append(entry)
        room -= entry[2]
    return rows


def legend_entries(scene: Scene) -> list[tuple[Sample, str]]:
    board = scene.board
    symbols = [(board.title("symbols", name), symbol) for name, symbol in board.symbols.items()]
    if symbols and any(point.symbol is None for point in board.points):
        symbols.append(("= " + " ".join(printable(each.glyph, each.ascii) for _, each in symbols), ANY_SYMBOL))
    entries: list[tuple[Sample, str]] = [(partial(_symbol_sample, symbol), name) for name, symbol in symbols]
    shown = labelled(scene)
    explained = {ink.border for ink in shown}
    entries += [
        (_border_sample, board.title("borders", name)) for name in board.borders | board.banks if name not in explained
    ]
    entries += [
        (partial(_crossing_sample, sign), board.title("crossings", name)) for name, sign in crossing_signs(board)
    ]
    # Cells that name a line are shown by that line.
    lines = {ink.layer.beside: ink for ink in inks(scene) if ink.layer.beside and not ink.layer.label}
    for ink in shown:
        sample = lines.get(ink.layer.members, ink) if ink.layer.on == "cells" else ink
        entries.append((partial(_layer_sample, sample), ink.layer.label))
    return entries


def _symbol_sample(symbol: Symbol, page: Page, at: Xy) -> None:
    with page.drawing("glyph"):
        draw_symbol(page, symbol, at, 1.4, INK)


def _crossing_sample(sign: Symbol, page: Page, at: Xy) -> None:
    draw_crossing(page, sign, at, 1.8)


def _border_sample(page: Page, at: Xy) -> None:
    with page.drawing("border"):
        page.lines([[(at[0] - 1.8, at[1]), (at[0] + 1.8, at[1])]], BORDER_TINT, 2)


def _heat_sample(page: Page, at: Xy) -> None:
    for step in range(6):
        page.box(Box(at[0] - 3 + step, at[1] - 1.4, 1.05, 2.8), heat_colour(step / 5))


def _layer_sample(ink: Ink, page: Page, at: Xy) -> None:
    layer, colour, glyph, icon, (x, y) = ink.layer, colour_of(ink), glyph_of(ink), ink.layer.icon, at
    level = (x - 2.5, y), (x + 2.5, y)
    if ink.border:
        _border_sample(page, at)
        draw_dashed(page, ((x, y - 2.1), (x, y + 2.1)), ink, 13)
    elif is_line(layer):
        draw_line(page, [(None, level)], ink, 1.7)
        if glyph:
            draw_tag(page, glyph, at, 1.7, colour)
        elif icon:
            draw_bead(page, None, level, ink, 2)
    elif layer.on == "links" and layer.style == "spaces":
        draw_spaces(page, ((x - 3.2, y), (x + 3.2, y)), 1, ink, 3.2)
    elif layer.on == "links" and layer.style == "dashed":
        draw_dashed(page, level, ink, 13)
    elif layer.on == "cells" and not (glyph and icon):
        with page.drawing("cell"):
            draw_tint(page, [(x - 2.5, y - 2.2), (x + 2.5, y - 2.2), (x + 2.5, y + 2.2), (x - 2.5, y + 2.2)], ink, 12)
        with page.drawing("glyph"):
            draw_sign(page, "" if layer.pattern == "hatched" else glyph, icon, at, 1.5, toned(colour, 0, 0.16))
    elif layer.style == "ring":
        page.disc(at, 1.7, WHITE, colour, 0.7)
    elif layer.style == "badge" and icon and not glyph:
        with page.drawing("glyph"):
            draw_icon(page, icon, at, 1.8, colour)
    else:
        draw_tag(page, glyph, at, 2, colour, icon)
