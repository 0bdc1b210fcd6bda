"""The key to a drawing."""

from rich.text import Text

from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.drawing.pens import Pens
from linework.cli.terminal.drawing.text import safe
from linework.engine.core.game.scene import Scene
from linework.engine.pictures.palette import BORDER, Ink, is_badge, is_line, labelled


def legend(scene: Scene, look: Look) -> list[Text]:
    """One short entry for each symbol, each border, and each labelled layer that has something on the board."""
    board, pens = scene.board, Pens(look)
    shown = labelled(scene)
    entries = [(pens.symbol(board, name), "", board.title("symbols", name)) for name in board.symbols]
    if board.symbols and any(point.symbol is None for point in board.points):
        entries.append((pens.symbol(board, None), "", "= " + " ".join(glyph for glyph, _, _ in entries)))
    explained = {ink.border for ink in shown}
    entries += [(pens.wave * 2, pens.colour(BORDER), name) for name in board.borders if name not in explained]
    entries += [(*_sample(ink, pens), ink.layer.label) for ink in shown]
    return [
        Text.assemble((sample, style), " ", " ".join(safe(label, look).split()))
        for sample, style, label in dict.fromkeys(entries)
    ]


def _sample(ink: Ink, pens: Pens) -> tuple[str, str]:
    layer, glyph = ink.layer, pens.glyph(ink, 3 if ink.layer.on == "cells" else 2)
    if ink.border:
        return pens.wave * 2, pens.colour(BORDER)
    if is_line(layer):
        stroke = pens.track("-", layer.style == "rail")
        return stroke + (glyph or stroke) + stroke, pens.strong(ink.colour)
    if layer.style == "spaces":
        return pens.look.pick("┄", ".") + glyph + pens.look.pick("┄", "."), pens.colour(ink.colour)
    if is_badge(layer):
        return glyph or "*", pens.strong(ink.colour)
    if layer.on == "links":
        return " ".join(pens.dash(ink) * 2), pens.colour(ink.colour)
    if layer.style == "fill":
        return pens.shade.strip() + glyph, pens.strong(ink.colour)
    if layer.on == "cells":
        return (f" {glyph} " if ink.colour and pens.look.colour else glyph), pens.filled(ink.colour)
    if layer.style == "ring":
        return "( )", pens.strong(ink.colour)
    if layer.style == "badge" and glyph.isalnum():
        return glyph, pens.filled(ink.colour)
    return glyph or pens.look.pick("●", "O"), pens.strong(ink.colour)
