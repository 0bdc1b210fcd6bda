"""A picture of a game in progress: the board, and beside it one player's panels and score."""

from pathlib import Path

from linework.engine.core.game.reading import Readable
from linework.engine.core.game.state import State
from linework.engine.pictures.column import Column
from linework.engine.pictures.diagram import board_page
from linework.engine.pictures.page import GREY, Page
from linework.engine.pictures.saving import Saved, save_pages
from linework.engine.rulebook.contents import map_name

_WIDTH, _EDGE = 88.0, 6.0


def position_page(state: Readable, player: int) -> Page:
    """The position as this player sees it. Seats count from 0."""
    state = state.view(player) if isinstance(state, State) else state
    game, scene = state.game, state.scene(player)
    page = board_page(scene)
    column = Column(page, page.width + 1, _EDGE, _WIDTH)
    column.write(game.name, 5, bold=True)
    column.write(f"{map_name(game)} · {state.names[player]}", 3, GREY)
    for panel in scene.panels:
        column.top += 1.6
        column.write(panel.label, 2.4, GREY)
        column.write(panel.text, 3.1)
    column.top += 3
    column.score(state, player)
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
