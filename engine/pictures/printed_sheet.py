"""The pages that a game is played on at a table."""

import math
from pathlib import PurePath

from linework.engine.core.game.game import Game
from linework.engine.core.translation import tr
from linework.engine.pictures.cards_and_tiles import Strip, card_pages, tile_faces, tile_pages
from linework.engine.pictures.fonts import one_line, wrapped
from linework.engine.pictures.map_drawing import draw_map
from linework.engine.pictures.map_legend import MapLegend
from linework.engine.pictures.page import GREY, INK, MARGIN, Box, Page, paper_size
from linework.engine.pictures.score_boxes import RatingCard, ScoreCard, TotalCard
from linework.engine.pictures.sheet_layout import GAP, Band, Block, draw_bands, height_of, in_bands
from linework.engine.rulebook.contents import map_name, map_text
from linework.engine.rulebook.printed import printed_cards, rating_box, score_boxes, seats


def sheet_pages(game: Game, *, paper: str = "a4", cards: bool = True, seed: int = 0) -> list[Page]:
    """The sheet, then the cards and tiles to cut out. The seed decides whatever the set-up leaves to chance."""
    size = paper_size(paper)
    scene = game.start(seed).public_view().scene(0)
    pages = [page := Page(*size, game.name, "sheet")]
    inside = page.inside
    top, bottom = _draw_title(page, game, inside), _draw_credits(page, game, inside)
    if not game.display_settings.shares_board:
        _draw_name_line(page, game.program.labels.get("player", tr("Player")), inside)
    bands = in_bands(_score_blocks(game), inside.width)
    if height_of(bands) < 0.45 * inside.height:
        bottom -= height_of(bands)
        draw_bands(page, bands, inside.left, bottom + GAP)
    else:
        pages += _score_pages(bands, size, game.name)
    strip = Strip(tile_faces(scene), scene, inside.width, 12.5)
    strip.draw(page, inside.left, bottom := bottom - strip.height)
    legend = MapLegend(scene, inside.width)
    room = Box(inside.left, top, inside.width, bottom - top - legend.height)
    frame = draw_map(page, scene, room)
    legend.draw(page, room.left, room.centre[1] + frame.room.height / 2)
    if cards:
        pages += card_pages(printed_cards(game), scene, size, game.name)
        pages += tile_pages(scene, frame.step, size, game.name)
    for each in pages:
        each.language = game.language
    return pages


def _score_blocks(game: Game) -> list[Block]:
    total = TotalCard(game.program.labels.get("total", tr("Total")), seats(game))
    rating = rating_box(game)
    return [*map(ScoreCard, score_boxes(game)), total, *([RatingCard(rating)] if rating else [])]


def _score_pages(bands: list[Band], size: tuple[float, float], title: str) -> list[Page]:
    pages, top = list[Page](), math.inf
    for band in bands:
        if top + band.height > size[1] - MARGIN:
            pages.append(Page(*size, title, "scores"))
            pages[-1].text((MARGIN, MARGIN + 2), title, 4, bold=True, room=pages[-1].inside.width)
            top = MARGIN + 7
        band.draw(pages[-1], MARGIN, top)
        top += band.height + GAP
    return pages


def _draw_title(page: Page, game: Game, box: Box) -> float:
    """Writes the game's name, its map's and what it is about. Returns the height at which the rest may start.

    A map that was chosen in place of the game's own has the larger type.
    """
    title, beside = game.name, map_name(game)
    usual = game.outline["map"].text
    if one_line(beside).casefold() in one_line(title).casefold():
        beside = ""
    elif usual and PurePath(usual).stem != PurePath(game.definition.map_sources[-1].name).stem:
        title, beside = beside, title
    page.text((box.left, box.top + 3), title, 7.5, bold=True, room=box.width - 62)
    lines = wrapped(f"{beside}  ·  {game.about}".strip(" ·"), 3, box.width, most=2)
    for number, line in enumerate(lines):
        page.text((box.left, box.top + 11 + 4 * number), line, 3, GREY, room=box.width)
    return box.top + 10 + 4 * len(lines)


def _draw_name_line(page: Page, label: str, box: Box) -> None:
    width = page.text((box.right - 56, box.top + 4.4), label, 2.7, GREY, room=20)
    page.lines([[(box.right - 54.5 + width, box.top + 5.6), (box.right, box.top + 5.6)]], INK, 0.2)


def _draw_credits(page: Page, game: Game, box: Box) -> float:
    """Returns the height at which the rest must end."""
    credits = dict.fromkeys(text for text in (game.credits, map_text(game, "credits")) if text)
    lines = wrapped(" · ".join(credits), 2, box.width, most=3)
    for number, line in enumerate(reversed(lines)):
        page.text((box.centre[0], box.bottom + 1 - 2.8 * number), line, 2, GREY, anchor="middle", room=box.width)
    return box.bottom - 2.8 * len(lines)
