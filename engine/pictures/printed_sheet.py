"""The pages that a game is played on at a table."""

import math
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import tr
from linework.engine.errors import DefinitionError
from linework.engine.pictures.cards_and_tiles import Strip, card_pages, tile_faces, tile_pages
from linework.engine.pictures.fonts import one_line, wrapped
from linework.engine.pictures.map_drawing import draw_map
from linework.engine.pictures.map_legend import MapLegend
from linework.engine.pictures.page import GREY, INK, MARGIN, Box, Page, paper_size
from linework.engine.pictures.palette import WHITE, parse_colour, toned
from linework.engine.pictures.part_cards import part_cards
from linework.engine.pictures.score_boxes import RatingCard, ScoreCard, TotalCard
from linework.engine.pictures.sheet_cards import NOTE, SheetLook
from linework.engine.pictures.sheet_layout import GAP, Band, Block, draw_sides
from linework.engine.rulebook.contents import map_name
from linework.engine.rulebook.printed import printed_cards, rating_box, score_boxes, seats

_NAME_WIDTH = 54.0
_LINES_OF_CREDITS = 8


def sheet_pages(game: Game, *, paper: str = "a4", cards: bool = True, seed: int = 0) -> list[Page]:
    """The sheet, then the cards and tiles to cut out. The seed decides whatever the set-up leaves to chance."""
    size, scene, look = paper_size(paper), _blank_scene(game, seed), _look_of(game)
    is_sideways = game.outline["display"]["sheet"]["sideways"].value
    pages = [page := Page(*((size[1], size[0]) if is_sideways else size), game.name, "sheet")]
    inside = page.inside
    top, bottom = _draw_title(page, game, inside, look), _draw_credits(page, game, inside)
    room, left_over = draw_sides(page, _sides(game, scene, look), Box(inside.left, top, inside.width, bottom - top))
    pages += _further_pages(left_over, page)
    step = _draw_board(page, scene, room)
    if cards:
        pages += card_pages(printed_cards(game), scene, size, game.name)
        pages += tile_pages(scene, step, size, game.name)
    for each in pages:
        each.language = game.language
    return pages


def _blank_scene(game: Game, seed: int) -> Scene:
    """The game before its first move, with nothing written in. A shared sheet has parts for every seat."""
    scene = game.start(seed).public_view().scene(0)
    parts = scene.sheet
    if parts and game.display_settings.shares_board and game.players < game.player_counts[-1]:
        with suppress(DefinitionError):  # the map may be too small for so many
            fullest = Game(game.definition, game.player_counts[-1], game.options, game.language)
            parts = fullest.start(seed).public_view().scene(0).sheet
    layers = (replace(each, sheet_row=each.sheet_row.blank()) if each.sheet_row else each for each in scene.layers)
    blank = (replace(part, rows=tuple(row.blank() for row in part.rows)) for part in parts)
    return replace(scene, layers=tuple(layers), sheet=tuple(blank))


def _look_of(game: Game) -> SheetLook:
    display = game.outline["display"]
    paths = {icon.name: display["icons"][icon.text]["path"].text for icon in display["sheet"]["icons"]}
    colour = toned(parse_colour(display["sheet"]["colour"].text) or INK, 0, 0.1)  # white type must read on it
    return SheetLook(colour, {name: path for name, path in paths.items() if path})


def _sides(game: Game, scene: Scene, look: SheetLook) -> dict[str, list[Block]]:
    """The blocks for each side of the map. Whatever the `layout` leaves out goes just before the total."""
    total, rating = game.program.labels.get("total", tr("Total")), rating_box(game)
    blocks = [(part.name, card) for part in scene.sheet for card in part_cards(part, look)]
    blocks += [(row.name, ScoreCard(row, look)) for row in score_boxes(game)]
    blocks += [("total", TotalCard(total, seats(game), look))]
    blocks += [("rating", RatingCard(rating, look))] if rating else []
    layout = {side.name: [name.text for name in side.values()] for side in game.outline["display"]["sheet"]["layout"]}
    placed = {name for names in layout.values() for name in names}
    layout.setdefault("below", []).extend(name for name in ("total", "rating") if name not in placed)
    beside_total = next(names for names in layout.values() if "total" in names)
    at = beside_total.index("total")
    beside_total[at:at] = [name for name, _ in blocks if name not in {*placed, "total", "rating"}]
    sides: dict[str, list[Block]] = {side: [] for side in layout}
    for side, name in ((side, name) for side, names in layout.items() for name in names):
        sides[side] += [block for called, block in blocks if called == name]
        blocks = [each for each in blocks if each[0] != name]
    return sides


def _draw_board(page: Page, scene: Scene, room: Box) -> float:
    """The map, its legend and the tiles that can be drawn on it. Returns the map's scale."""
    strip, legend = Strip(tile_faces(scene), scene, room.width, 12.5), MapLegend(scene, room.width)
    strip.draw(page, room.left, room.bottom - strip.height)
    room = room._replace(height=room.height - strip.height - legend.height)
    frame = draw_map(page, scene, room)
    legend.draw(page, room.left, room.centre[1] + frame.room.height / 2)
    return frame.step


def _further_pages(bands: list[Band], sheet: Page) -> list[Page]:
    pages, top = list[Page](), math.inf
    for band in bands:
        if top + band.height > sheet.inside.bottom:
            pages.append(Page(sheet.width, sheet.height, sheet.title, "scores"))
            pages[-1].text((MARGIN, MARGIN + 2), sheet.title, 4, bold=True, room=sheet.inside.width)
            top = MARGIN + 7
        band.height = min(band.height, sheet.inside.bottom - top)  # a sum that is longer than a page is squeezed
        band.draw(pages[-1], MARGIN, top)
        top += band.height + GAP
    return pages


def _draw_title(page: Page, game: Game, box: Box, look: SheetLook) -> float:
    """Writes the game's name, its map's and what it is about. Returns the height at which the rest may start.

    A map that was chosen in place of the game's own has the larger type.
    """
    title, beside = game.name, map_name(game)
    usual = game.outline["map"].text
    if one_line(beside).casefold() in one_line(title).casefold():
        beside = ""
    elif usual and PurePath(usual).stem != PurePath(game.definition.map_sources[-1].name).stem:
        title, beside = beside, title
    middle, end = box.top + 3, box.right - 2
    if not game.display_settings.shares_board:
        end = box.right - _NAME_WIDTH
    start = box.left + page.text((box.left, middle), title, 7.5, look.colour, bold=True, room=end - box.left - 8) + 5
    _draw_flourish(page, start, end, middle, look, ends_there=game.display_settings.shares_board)
    if not game.display_settings.shares_board:
        page.box(Box(end, middle - 3.8, _NAME_WIDTH - 0.3, 7.6), WHITE, look.colour, 0.6, 3.8)
        page.text((end + 3.4, middle), game.program.labels.get("player", tr("Player")), 2.3, GREY, room=16)
    lines = wrapped(f"{beside}  ·  {game.about}".strip(" ·"), 2.8, box.width, most=2)
    for number, line in enumerate(lines):
        page.text((box.left, box.top + 10 + 3.7 * number), line, 2.8, NOTE, room=box.width)
    return box.top + 10 + 3.7 * len(lines)


def _draw_flourish(page: Page, start: float, end: float, middle: float, look: SheetLook, *, ends_there: bool) -> None:
    """A line with stops on it, from the title to the right. It may run on into the box for a name."""
    page.lines([[(start, middle), (end, middle)]], look.colour, 1.4)
    gaps = max(1, round((end - start) / 16))
    for number in range(gaps + ends_there):
        page.disc((start + (end - start) * number / gaps, middle), 1.5, WHITE, look.colour, 0.7)


def _draw_credits(page: Page, game: Game, box: Box) -> float:
    """Returns the height at which the rest must end."""
    credits = game.all_credits.lines()
    lines = wrapped(game.all_credits.text, 2, box.width)
    if len(lines) > _LINES_OF_CREDITS:  # each gets its share, so that a long one cannot push the others off the sheet
        share = max(_LINES_OF_CREDITS // len(credits), 1)
        lines = [line for credit in credits for line in wrapped(credit, 2, box.width, most=share)]
    for number, line in enumerate(reversed(lines)):
        page.text((box.centre[0], box.bottom + 1 - 2.8 * number), line, 2, GREY, anchor="middle", room=box.width)
    return box.bottom - 2.8 * len(lines) + bool(lines)
