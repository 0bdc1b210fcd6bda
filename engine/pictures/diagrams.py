"""Pictures that stand alone: a board with its legend, a heat map, and a position with its panels and score."""

from pathlib import Path

from linework.engine.core.game.game import Game, Readable, State
from linework.engine.core.game.scene import Layer, Scene
from linework.engine.core.game.sheets import side_by_side
from linework.engine.core.translation import tr
from linework.engine.errors import LineworkError
from linework.engine.pictures.board_frames import board_box
from linework.engine.pictures.fonts import wrapped
from linework.engine.pictures.map_drawing import draw_map
from linework.engine.pictures.map_legend import MapLegend
from linework.engine.pictures.page import GREY, INK, WASH, Box, Page
from linework.engine.pictures.palette import WHITE, Rgb
from linework.engine.pictures.part_cards import part_cards
from linework.engine.pictures.saving import Saved, save_pages
from linework.engine.pictures.sheet_cards import SheetLook
from linework.engine.pictures.signs import Heat
from linework.engine.pictures.svg import svg_of
from linework.engine.rulebook.contents import map_name

_EDGE = 3.0
_CREDIT_SIZE, _CREDIT_LINE = 2.2, 3.0
_COLUMN_WIDTH, _COLUMN_EDGE = 88.0, 6.0


def board_page(scene: Scene, heat: Heat | None = None) -> Page:
    """A page just large enough for the board, its legend and its credit."""
    box = board_box(scene.board)
    width, height = max(box.width, 80), box.height
    legend = MapLegend(scene, width, heat=bool(heat))
    credit = wrapped(scene.board.credit, _CREDIT_SIZE, width, most=6)
    foot = height + legend.height + 3 * _EDGE
    page = Page(width + 2 * _EDGE, foot + _CREDIT_LINE * len(credit), scene.board.name)
    draw_map(page, scene, Box(_EDGE, _EDGE, width, height), heat)
    legend.draw(page, _EDGE, height + 2 * _EDGE)
    for number, line in enumerate(credit):
        page.text((_EDGE, foot + _CREDIT_LINE * number), line, _CREDIT_SIZE, GREY, room=width)
    return page


def board_svg(scene: Scene, heat: Heat | None = None) -> str:
    """A self-contained SVG of the scene. `heat` maps elements such as `("links", 4)` to values from 0 to 1."""
    return svg_of(board_page(scene, heat))


def heat_scenes(game: Game, seed: int, heat: Heat) -> list[tuple[Scene, Heat]]:
    """The scenes of a heat map: one for the points and links, and one for the cells."""
    layers, used, scenes = _fixed_layers(game, seed), {on for on, _ in heat}, list[tuple[Scene, Heat]]()
    for kinds in filter(None, (used - {"cells"}, used & {"cells"})):
        shown = tuple(layer for layer in layers if layer.on == "points" or layer.on not in kinds)
        scenes.append((Scene(game.board, shown), {place: value for place, value in heat.items() if place[0] in kinds}))
    return scenes


def _fixed_layers(game: Game, seed: int) -> list[Layer]:
    """The layers that are the same at the start of every game. One that depends on chance would mislead."""
    try:
        first, *others = (game.start(seed + number).scene(0).layers for number in range(6))
    except LineworkError:
        return []
    return [layer for layer in first if layer.members and all(layer in layers for layers in others)]


class ScoreColumn:
    """Text and scores that run down a page, beside a board."""

    def __init__(self, page: Page, left: float, top: float, width: float) -> None:
        self.page, self.left, self.top, self.width = page, left, top, width

    def write(self, text: str, size: float, colour: Rgb = INK, *, bold: bool = False, indent: float = 0) -> None:
        for line in wrapped(text, size, self.width - 2 * indent, bold)[:12]:
            self.page.text((self.left + indent, self.top + size * 0.7), line, size, colour, bold=bold)
            self.top += size * 1.35

    def figure(self, label: str, value: int | str, *, bold: bool = False, ground: Rgb | None = None) -> None:
        box, colour = Box(self.left, self.top, self.width, 5.4), WHITE if ground == INK else INK
        if ground:
            self.page.box(box, ground, round=1)
        self.page.text((box.left + 2, box.centre[1]), label, 3, colour, bold=bold, room=self.width - 20)
        self.page.text((box.right - 2, box.centre[1]), str(value), 3, colour, bold=True, anchor="end", room=15)
        self.top = box.bottom + 0.5

    def score(self, state: Readable, player: int, *, notes: bool = True) -> None:
        sheet = state.score_sheet(player)
        for row in sheet.rows:
            self.figure(row.heading, row.points, ground=WASH)
            for detail in (row.working, *(row.notes if notes else ())):
                self.write(detail, 2.3, GREY, indent=2)
            self.top += 0.6
        total = state.game.program.labels.get("total", tr("Total"))
        self.figure(total, sheet.total, bold=True, ground=INK)
        if sheet.rating:
            self.write(sheet.rating.working, 2.3, GREY, indent=2)
            self.write(sheet.rating.text, 2.8, indent=2)


def position_page(state: Readable, player: int) -> Page:
    """The position as this player sees it. Seats count from 0."""
    state = state.view(player) if isinstance(state, State) else state
    game, scene = state.game, state.scene(player)
    page = board_page(scene)
    column = ScoreColumn(page, page.width + 1, _COLUMN_EDGE, _COLUMN_WIDTH)
    column.write(game.name, 5, bold=True)
    column.write(f"{map_name(game)} · {state.names[player]}", 3, GREY)
    for panel in scene.panels:
        column.top += 1.6
        column.write(panel.label, 2.4, GREY)
        column.write(panel.text, 3.1)
    for card in (card for part in scene.sheet for card in part_cards(part, SheetLook(INK, {}))):
        card.draw(page, box := Box(column.left, column.top + 2, column.width, card.height(column.width)))
        column.top = box.bottom
    column.top += 3
    column.score(state, player)
    if game.players > 1:
        column.top += 2
        totals = side_by_side([state.score_sheet(seat) for seat in range(game.players)])
        for seat, (name, score) in enumerate(zip(state.names, totals, strict=True)):
            column.figure(name, score, bold=seat == player)
    page.title, page.kind, page.language = game.name, "position", game.language
    page.width, page.height = column.left + _COLUMN_WIDTH + _COLUMN_EDGE, max(page.height, column.top + _COLUMN_EDGE)
    return page


def save_position(state: Readable, player: int, path: Path | str, *, force: bool = False) -> Saved:
    """Writes the picture of a state or a view as .svg, .pdf or .png, by the file's name."""
    return save_pages([position_page(state, player)], path, force=force)
