"""The pages that a game is played on at a table."""

from linework.engine.core.errors import UsageError, did_you_mean
from linework.engine.core.game.game import Game
from linework.engine.pictures.cards import card_pages
from linework.engine.pictures.fonts import one_line, wrapped
from linework.engine.pictures.frame import extent, step_to_fit
from linework.engine.pictures.key import Key
from linework.engine.pictures.maps import draw_map
from linework.engine.pictures.page import GREY, INK, PAPERS, Box, Page
from linework.engine.pictures.scores import ScoreBoxes
from linework.engine.pictures.tiles import tile_pages

_GAP = 3.0


def sheet_pages(game: Game, *, paper: str = "a4", cards: bool = True, seed: int = 0) -> list[Page]:
    """The sheet, then the cards and tiles to cut out. The seed decides whatever the set-up leaves to chance."""
    if (size := PAPERS.get(paper.lower())) is None:
        raise UsageError(f"There is no paper size '{paper}'. {did_you_mean(paper, PAPERS)}")
    scene = game.start(seed).scene(0)
    pages = [page := Page(*size, game.name, "sheet")]
    inside = page.inside
    top, bottom = draw_title(page, game, inside), _draw_credits(page, game, inside)
    _draw_name_line(page, game.label("player"), inside)
    boxes = ScoreBoxes(game.score_boxes(), game.label("total"), inside.width)
    if boxes.height < 0.4 * inside.height:
        bottom -= boxes.height
        boxes.draw(page, inside.left, bottom)
        bottom -= _GAP
    else:
        pages.append(Page(*size, game.name, "scores"))
        pages[-1].text((inside.left, inside.top), game.name, 4, bold=True, room=inside.width)
        boxes.draw(pages[-1], inside.left, inside.top + 6, inside.height - 6)
    key = Key(scene, inside.width)
    room = Box(inside.left, top, inside.width, bottom - top - key.height)
    step = step_to_fit(game.board, room)
    draw_map(page, scene, room)
    key.draw(page, room._replace(top=room.centre[1] + step * extent(game.board).height / 2))
    if cards:
        pages += card_pages(game.cards(), game.board, size, game.name) + tile_pages(scene, step, size, game.name)
    for each in pages:
        each.language = game.definition.rules.text("language")
    return pages


def draw_title(page: Page, game: Game, box: Box) -> float:
    """Writes the game's name, its map's and what it is about. Returns the height at which the rest may start."""
    page.text((box.left, box.top + 3), game.name, 7.5, bold=True, room=box.width - 62)
    named = one_line(game.board.name).casefold() in one_line(game.name).casefold()
    lines = _at_most(2, game.about if named else f"{game.board.name}  ·  {game.about}".strip(" ·"), 3, box.width)
    for number, line in enumerate(lines):
        page.text((box.left, box.top + 11 + 4 * number), line, 3, GREY, room=box.width)
    return box.top + 10 + 4 * len(lines)


def _draw_name_line(page: Page, label: str, box: Box) -> None:
    width = page.text((box.right - 56, box.top + 4.4), label, 2.7, GREY, room=20)
    page.lines([[(box.right - 54.5 + width, box.top + 5.6), (box.right, box.top + 5.6)]], INK, 0.2)


def _draw_credits(page: Page, game: Game, box: Box) -> float:
    """Returns the height at which the rest must end."""
    credits = dict.fromkeys(text for text in (game.credits, game.definition.map.text("credits")) if text)
    lines = _at_most(3, " · ".join(credits), 2, box.width)
    for number, line in enumerate(reversed(lines)):
        page.text((box.centre[0], box.bottom + 1 - 2.8 * number), line, 2, GREY, anchor="middle", room=box.width)
    return box.bottom - 2.8 * len(lines)


def _at_most(count: int, text: str, size: float, width: float) -> list[str]:
    """Wrapped lines. The last takes all that is left, for the page to shorten."""
    lines = wrapped(text, size, width)
    return [*lines[: count - 1], " ".join(lines[count - 1 :])] if len(lines) > count else lines
