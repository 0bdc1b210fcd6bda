"""The pictures in a rulebook."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from linework.engine.core.errors import LineworkError
from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Scene
from linework.engine.core.translation import tr
from linework.engine.pictures.frame import extent, step_to_fit
from linework.engine.pictures.key import Key
from linework.engine.pictures.maps import draw_map
from linework.engine.pictures.page import Box, Page
from linework.engine.pictures.strips import Strip, tile_faces
from linework.engine.pictures.svg import svg_of
from linework.engine.rulebook.contents import rulebook
from linework.engine.rulebook.model import Entry, Rulebook

WIDTH = 170.0
_MOST_MOVES, _SHARE_PLAYED = 400, 0.6


@dataclass(frozen=True)
class Figure:
    """A picture as wide as a page's text. `draw` takes the page and the top left corner."""

    caption: str
    height: float
    draw: Callable[[Page, float, float], None]


def figures(game: Game) -> dict[str, Figure]:
    """By the name of the section that each belongs to."""
    start = game.start(0).scene(0)
    found = {"board": _board(start, tr("The board as a game starts."), 135)}
    strip = Strip([*game.cards(), *tile_faces(start)], start, WIDTH, 19)
    if strip.height:
        found["pieces"] = Figure("", strip.height, strip.draw)
    if under_way := _under_way(game):
        found["moves"] = _board(under_way, tr("A game under way, as one player sees it."), 120)
    return found


def illustrated(game: Game, *, players_known: bool = False) -> dict[str, Any]:
    """The rulebook as JSON, in the language now spoken. A picture is an entry with `svg`, at its section's end."""
    return with_pictures(rulebook(game, players_known=players_known), game).to_data()


def with_pictures(book: Rulebook, game: Game) -> Rulebook:
    drawn = figures(game)
    for section in book.sections:
        if figure := drawn.get(section.name):
            figure.draw(page := Page(WIDTH, figure.height, figure.caption or section.title), 0, 0)
            section.entries.append(Entry((), "", (figure.caption,) if figure.caption else (), svg=svg_of(page)))
    return book


def _board(scene: Scene, caption: str, tallest: float) -> Figure:
    key = Key(scene, WIDTH)
    height = extent(scene.board).height * step_to_fit(scene.board, Box(0, 0, WIDTH, tallest))

    def draw(page: Page, left: float, top: float) -> None:
        draw_map(page, scene, Box(left, top, WIDTH, height))
        key.draw(page, Box(left, top + height, WIDTH, key.height))

    return Figure(caption, height + key.height, draw)


def _under_way(game: Game) -> Scene | None:
    """Somewhat over halfway through a random game in which nobody passes if they can help it."""
    state, chance = game.start(0), random.Random(0)
    moves: list[str] = []
    try:
        while len(moves) < _MOST_MOVES and (legal := state.legal_moves()):
            moves.append(chance.choice([move for move in legal if not move.is_pass] or legal).text)
            state.play(moves[-1])
        state = game.start(0)
        for move in moves[: round(len(moves) * _SHARE_PLAYED)]:
            state.play(move)
        return state.scene(0) if moves else None
    except LineworkError:  # the rules of a game that fails in play are still worth reading
        return None
