"""Rows of small pictures of a game's cards or tiles, with their names."""

import math
from collections.abc import Sequence

from linework.engine.core.game.scene import Face, Scene
from linework.engine.pictures.cards import card_colours, draw_emblem
from linework.engine.pictures.faces import draw_face
from linework.engine.pictures.fonts import text_width, wrapped
from linework.engine.pictures.page import INK, Page, around

_SIZE, _LINE, _MOST = 2.1, 2.5, 48


def tile_faces(scene: Scene) -> list[Face]:
    """The tiles of a sheet."""
    board = scene.board
    tiles = enumerate(board.tiles if board.layouts else ())
    return [Face(board.title("tiles", name), kind="tiles", number=number) for number, name in tiles]


class Strip:
    """Its height is known before it is drawn. Pieces that look alike are shown once."""

    def __init__(self, faces: Sequence[Face], scene: Scene, width: float, pitch: float) -> None:
        alike = {
            (face.name, face.glyph): (face, colour) for face, colour in zip(faces, card_colours(faces), strict=True)
        }
        self._shown, self._scene, self._width = list(alike.values())[:_MOST], scene, width
        rows = math.ceil(len(self._shown) / max(1, width // pitch))
        self._across = math.ceil(len(self._shown) / rows) if rows else 1
        self._pitch, self._radius = min(width / self._across, pitch * 1.3), min(pitch * 0.4, 5.5)
        self._row = 2 * self._radius + 2 * _LINE + 2.5
        self.height = rows * self._row

    def draw(self, page: Page, left: float, top: float) -> None:
        left += (self._width - self._across * self._pitch) / 2
        for number, (face, colour) in enumerate(self._shown):
            row, column = divmod(number, self._across)
            x, y = left + (column + 0.5) * self._pitch, top + row * self._row + self._radius + 0.5
            if face.kind == "tiles":
                draw_face(page, face, self._scene, (x, y), self._radius * 1.1, INK)
            else:
                draw_emblem(page, face, self._scene, colour, around((x, y), self._radius))
            room = self._pitch - 1
            lines = wrapped(
                face.name, _SIZE, max(room, *(text_width(w, _SIZE) + 0.01 for w in face.name.split() or " "))
            )
            for line, text in enumerate([*lines[:1], " ".join(lines[1:])]):
                page.text((x, y + self._radius + _LINE * (line + 0.9)), text, _SIZE, anchor="middle", room=room)
