"""Pages of cards to cut out."""

import re
from collections.abc import Sequence

from linework.engine.core.game.scene import Face, Scene
from linework.engine.pictures.faces import draw_face
from linework.engine.pictures.fonts import text_width, wrapped
from linework.engine.pictures.page import GREY, INK, Box, Page
from linework.engine.pictures.palette import DEFAULT_COLOURS, WHITE, Rgb, luminance, mix, parse_colour, toned
from linework.engine.pictures.signs import text_on

WIDTH, HEIGHT = 44.0, 63.0  # sixteen fit on either paper
_ACROSS, _DOWN = 4, 4
_DARK = 0.12


def card_pages(cards: Sequence[Face], scene: Scene, paper: tuple[float, float], title: str) -> list[Page]:
    """Cards share their edges, so that one cut serves two."""
    pages = []
    left, top = (paper[0] - _ACROSS * WIDTH) / 2, (paper[1] - _DOWN * HEIGHT) / 2
    for number, (card, colour) in enumerate(zip(cards, card_colours(cards), strict=True)):
        row, column = divmod(number % (_ACROSS * _DOWN), _ACROSS)
        if row == column == 0:
            pages.append(Page(*paper, title, "cards"))
        box = Box(left + column * WIDTH, top + row * HEIGHT, WIDTH, HEIGHT)
        pages[-1].box(box, None, GREY, 0.15)
        _draw_card(pages[-1], card, scene, box.inset(2.5), colour, title)
    return pages


def card_colours(cards: Sequence[Face]) -> list[Rgb]:
    """Cards with no colour share one with those whose names start with the same word, by turns dark and light."""
    suits = [re.split(r"\W", card.name.strip())[0] for card in cards]
    numbers = {suit: number for number, suit in enumerate(dict.fromkeys(suits))}

    def usual(number: int) -> Rgb:
        return toned(DEFAULT_COLOURS[number % len(DEFAULT_COLOURS)], *((0.45, 0.6) if number % 2 else (0, 0.1)))

    given = (parse_colour(card.colour) for card in cards)
    return [toned(own, 0, 0.7) if own else usual(numbers[suit]) for own, suit in zip(given, suits, strict=True)]


def draw_emblem(page: Page, card: Face, scene: Scene, colour: Rgb, disc: Box) -> None:
    """A dark card has a light sign on a dark disc, so that the two sorts differ without colour too."""
    dark = luminance(colour) < _DARK
    page.disc(disc.centre, disc.width / 2, colour if dark else WHITE, colour, disc.width * 0.04)
    draw_face(page, card, scene, disc.centre, disc.width / 2, WHITE if dark else INK)


def _draw_card(page: Page, card: Face, scene: Scene, box: Box, colour: Rgb, title: str) -> None:
    middle, room = box.centre[0], box.width - 4
    page.box(box, colour, round=3)
    page.box(Box(box.left, box.top + 12, box.width, box.height - 12).inset(0.9), mix(colour, WHITE, 0.88), round=2.3)
    size = 3.5 if len(wrapped(card.name, 3.5, room, bold=True)) <= 2 else 2.8
    name = wrapped(
        card.name, size, max(room, *(text_width(word, size, True) + 0.01 for word in card.name.split() or " ")), True
    )
    name = [*name[:2], " ".join(name[2:])] if len(name) > 3 else name
    for number, line in enumerate(name):
        at = middle, box.top + 6.5 + (number - (len(name) - 1) / 2) * size * 1.22
        page.text(at, line, size, text_on(colour), bold=True, anchor="middle", room=room)
    size = next((size for size in (2.9, 2.5) if len(wrapped(card.text, size, room)) * size <= 20), 2.1)
    text = wrapped(card.text, size, room)
    text = [*text[:9], " ".join(text[9:])] if len(text) > 10 else text
    y, radius = (box.top + 21.5, 7.0) if text else (box.top + 33, 13.0)
    draw_emblem(page, card, scene, colour, Box(middle - radius, y - radius, 2 * radius, 2 * radius))
    for number, line in enumerate(text):
        page.text((middle, box.top + 32 + number * size * 1.22), line, size, anchor="middle", room=room)
    if not text:
        page.text((middle, box.bottom - 4), title, 2.1, GREY, anchor="middle", room=room)
