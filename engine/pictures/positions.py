"""A picture of a game in progress: the board, and beside it one player's panels and score."""

from pathlib import Path

from linework.engine.core.game.reading import Readable
from linework.engine.core.game.sheets import ScoreSheet
from linework.engine.core.translation import tr
from linework.engine.pictures.diagram import board_page
from linework.engine.pictures.files import Saved, save_pages
from linework.engine.pictures.fonts import wrapped
from linework.engine.pictures.page import GREY, INK, WASH, Box, Page
from linework.engine.pictures.palette import WHITE, Rgb
from linework.engine.rulebook.contents import map_name

_WIDTH, _EDGE = 88.0, 6.0


def position_page(state: Readable, player: int) -> Page:
    """The position as this player sees it. Seats count from 0."""
    game, scene = state.game, state.scene(player)
    page = board_page(scene)
    column = _Column(page, page.width + 1)
    column.write(game.name, 5, bold=True)
    column.write(f"{map_name(game)} · {state.names[player]}", 3, GREY)
    for panel in scene.panels:
        column.top += 1.6
        column.write(panel.label, 2.4, GREY)
        column.write(panel.text, 3.1)
    column.top += 3
    _draw_score(column, state.score_sheet(player), game.definition.rules.mapping("labels").text("total", tr("Total")))
    if game.players > 1:
        column.top += 2
        for seat, (name, score) in enumerate(zip(state.names, state.scores, strict=True)):
            column.figure(name, score, bold=seat == player)
    page.title, page.kind, page.language = game.name, "position", game.definition.rules.text("language")
    page.width, page.height = column.left + _WIDTH + _EDGE, max(page.height, column.top + _EDGE)
    return page


def save_position(state: Readable, player: int, path: Path | str, *, force: bool = False) -> Saved:
    """Writes the picture of a state or a view as .svg, .pdf or .png, by the file's name."""
    return save_pages([position_page(state, player)], path, force=force)


class _Column:
    """Text that runs down the page."""

    def __init__(self, page: Page, left: float) -> None:
        self.page, self.left, self.top = page, left, _EDGE

    def write(self, text: str, size: float, colour: Rgb = INK, *, bold: bool = False, indent: float = 0) -> None:
        for line in wrapped(text, size, _WIDTH - 2 * indent, bold)[:12]:
            self.page.text((self.left + indent, self.top + size * 0.7), line, size, colour, bold=bold)
            self.top += size * 1.35

    def figure(self, label: str, value: int, *, bold: bool = False, ground: Rgb | None = None) -> None:
        box, colour = Box(self.left, self.top, _WIDTH, 5.4), WHITE if ground == INK else INK
        if ground:
            self.page.box(box, ground, round=1)
        self.page.text((box.left + 2, box.centre[1]), label, 3, colour, bold=bold, room=_WIDTH - 20)
        self.page.text((box.right - 2, box.centre[1]), str(value), 3, colour, bold=True, anchor="end", room=15)
        self.top = box.bottom + 0.5


def _draw_score(column: _Column, sheet: ScoreSheet, total: str) -> None:
    for row in sheet.rows:
        column.figure(row.heading, row.points, ground=WASH)
        parts = " · ".join(f"{part.label} {part.value}" for part in row.parts if part.value)
        for detail in (parts, *row.notes):
            column.write(detail, 2.3, GREY, indent=2)
        column.top += 0.6
    column.figure(total, sheet.total, bold=True, ground=INK)
    if sheet.rating:
        column.write(sheet.rating.text, 2.8, indent=2)
