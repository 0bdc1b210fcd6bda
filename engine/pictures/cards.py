"""Pages of cards to cut out."""

import re
from collections.abc import Sequence

from linework.engine.core.board.model import Board
from linework.engine.core.game.scene import Face
from linework.engine.pictures.fonts import one_line, printable, wrapped
from linework.engine.pictures.page import GREY, INK, Box, Page, Xy
from linework.engine.pictures.palette import DEFAULT_COLOURS, WHITE, Rgb, mix, parse_colour, toned
from linework.engine.pictures.signs import draw_glyph, draw_symbol, text_on

_WIDTH, _HEIGHT = 44.0, 63.0  # sixteen fit on either paper
_ACROSS, _DOWN = 4, 4


def card_pages(cards: Sequence[Face], board: Board, paper: tuple[float, float], title: str) -> list[Page]:
    """Cards share their edges, so that one cut serves two."""
    pages = []
    left, top = (paper[0] - _ACROSS * _WIDTH) / 2, (paper[1] - _DOWN * _HEIGHT) / 2
    for number, (card, colour) in enumerate(zip(cards, _colours(cards), strict=True)):
        row, column = divmod(number % (_ACROSS * _DOWN), _ACROSS)
        if row == column == 0:
            pages.append(Page(*paper, title, "cards"))
        box = Box(left + column * _WIDTH, top + row * _HEIGHT, _WIDTH, _HEIGHT)
        pages[-1].box(box, None, GREY, 0.15)
        _draw_card(pages[-1], card, board, box.inset(2.5), colour, title)
    return pages


def _colours(cards: Sequence[Face]) -> list[Rgb]:
    """Cards with no colour of their own share one with those whose names start with the same word."""
    suits = [re.split(r"\W", card.name.strip())[0] for card in cards]
    numbers = {suit: number for number, suit in enumerate(dict.fromkeys(suits))}
    return [
        toned(parse_colour(card.colour) or DEFAULT_COLOURS[numbers[suit] % len(DEFAULT_COLOURS)], 0, 0.6)
        for card, suit in zip(cards, suits, strict=True)
    ]


def draw_face(page: Page, face: Face, board: Board, centre: Xy, radius: float, colour: Rgb) -> None:
    if face.symbol in board.symbols:
        draw_symbol(page, board.symbols[face.symbol], centre, radius * 0.56, colour)
    else:
        draw_glyph(page, printable(face.glyph, one_line(face.name)[:1]), centre, radius * 0.62, colour)


def _draw_card(page: Page, card: Face, board: Board, box: Box, colour: Rgb, title: str) -> None:
    middle, room = box.centre[0], box.width - 4
    page.box(box, colour, round=3)
    page.box(Box(box.left, box.top + 12, box.width, box.height - 12).inset(0.9), mix(colour, WHITE, 0.86), round=2.3)
    name = wrapped(card.name, 3.5, room, bold=True)
    name = [name[0], " ".join(name[1:])] if len(name) > 1 else name
    for number, line in enumerate(name):
        at = middle, box.top + 6.5 + (number - (len(name) - 1) / 2) * 4.4
        page.text(at, line, 3.5, text_on(colour), bold=True, anchor="middle", room=room)
    size = next((size for size in (2.9, 2.5) if len(wrapped(card.text, size, room)) * size <= 16), 2.1)
    text = wrapped(card.text, size, room)
    text = [*text[:7], " ".join(text[7:])] if len(text) > 8 else text
    centre, radius = ((middle, box.top + 23), 8.0) if text else ((middle, box.top + 33), 13.0)
    page.disc(centre, radius, WHITE, colour, 0.8)
    draw_face(page, card, board, centre, radius, INK)
    for number, line in enumerate(text):
        page.text((middle, box.top + 35 + number * size * 1.25), line, size, anchor="middle", room=room)
    if not text:
        page.text((middle, box.bottom - 4), title, 2.1, GREY, anchor="middle", room=room)
