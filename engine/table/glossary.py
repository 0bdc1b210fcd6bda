"""Moves in the words that a game shows, and back. Saves and programs keep to the notation."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from linework.engine.core.board.lattices import HoneycombSheet
from linework.engine.core.game.game import Game

_WORD = re.compile(r"[^\s,\-_–—>→\[\]]+")


def folded(text: str) -> str:
    """Without capitals and accents, which people leave out when they type."""
    text = text.casefold()
    if text.isascii():
        return text
    return "".join(char for char in unicodedata.normalize("NFD", text) if not "\u0300" <= char <= "\u036f")


def words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(text)))


class Glossary:
    """Word for word, so that an illegal move can be read back too, and refused for the right reason."""

    def __init__(self, game: Game) -> None:
        places = {word for point in game.board.points for word in words(point.name)}  # a point may be called Green
        shown = {word: new for word, new in game.display_settings.words.items() if folded(word) not in places}
        self._shown = {folded(word): new for word, new in shown.items()}
        self._written = {folded(new): word for word, new in shown.items()}
        self._layouts = dict(_layout_names(game))

    def shown(self, notation: str) -> str:
        """A move, or a part of one, to be read."""
        if self._layouts:
            notation = " ".join(self._layouts.get(word, word) for word in notation.split(" "))
        return self.to_type(notation)

    def to_type(self, notation: str) -> str:
        """A move, or the form of an action, for someone who must type it."""
        return _replaced(notation, self._shown)

    def written(self, typed: str) -> str:
        return _replaced(typed, self._written)


@lru_cache(16)
def glossary_of(game: Game) -> Glossary:
    return Glossary(game)


def _layout_names(game: Game) -> Iterator[tuple[str, str]]:
    """How each way of laying a tile is written, and how it is shown: as a picture, or else by how far it is turned."""
    board = game.board
    alike = Counter((layout.tile, layout.glyph) for layout in board.layouts)
    for number, layout in enumerate(board.layouts):
        way = layout.glyph
        if len(way) != 1 or alike[layout.tile, way] > 1:
            sides = 6 if isinstance(board.lattice, HoneycombSheet) else 4
            way = f"{360 // sides * layout.turns}°" + " ⇄" * layout.mirrored
        yield game.program.kinds["layouts"].spelling(number), f"{board.title('tiles', layout.tile)} {way}"


def _replaced(text: str, by: Mapping[str, str]) -> str:
    def replacement(word: re.Match[str]) -> str:
        new = by.get(folded(word[0]))
        return word[0] if new is None else new.upper() if word[0].isupper() else new

    return _WORD.sub(replacement, text) if by else text
