"""What every way of making a map shares: its file's heading and pieces, a trial of the game on it, and progress."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from string import ascii_lowercase, digits
from typing import Any

from linework.engine.core.board.words import as_identifier, fold, free_name, square_of
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import Chain
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.writing.dumper import REMOVE, Inline, Noted, dump
from linework.engine.errors import Source
from linework.engine.mapmaking.city import Spot, Station
from linework.engine.mapmaking.recipe import CityRecipe, Starts

Progress = Callable[[str, int, int], None]
"""Long work calls this with its task, how much is done, and how much there is. Raising an error stops the work."""
Document = dict[str, Any]
"""A file's entries, for `dump`."""


@dataclass(frozen=True)
class Heading:
    """`game` is what the map's `for` says."""

    name: str
    game: str

    def entries(self, about: str, credit: str) -> Document:
        texts = {"name": self.name, "about": about, "credits": credit, "for": self.game}
        return {"format": FORMAT} | {key: text for key, text in texts.items() if text}


@dataclass(frozen=True)
class MadeMap:
    """`notes` tell what was used, merged, made up and left out. `stations` are the real ones that it has."""

    text: str
    notes: list[str]
    stations: Sequence[Station] = ()


def unwatched(task: str, done: int, total: int) -> None:
    """The progress of work that nobody watches."""


def tidy_number(value: float) -> float:
    """A whole number is written without a decimal point."""
    return int(value) if value == int(value) else value


def point_names(titles: Sequence[str], squares: Sequence[str] = ()) -> Iterator[str]:
    """Names that a move can use. They start with a capital, which keeps them apart from the words of the rules.

    A point with no title is named after its square, or else numbered.
    """
    taken = {"except"}
    for number, title in enumerate(titles):
        name = title.upper() if square_of(title) else as_identifier(title[:60], joiner="")
        name = name or (squares[number] if squares else f"P{number + 1}")
        name = free_name(name, lambda each: fold(each) in taken)
        taken.add(fold(name))
        yield name


def water_entry(lines: Sequence[Sequence[Spot]], areas: Sequence[Sequence[Spot]]) -> Document:
    """What a map says of a border that has these lines and areas. It is empty if there are none."""
    rivers, shores = ([[list(map(tidy_number, at)) for at in each] for each in shapes] for shapes in (lines, areas))
    parts = {"line": rivers[0] if rivers else [], "branches": rivers[1:], "areas": shores}
    return {key: corners for key, corners in parts.items() if corners}


def finished(
    document: Document, starts: Mapping[str, str], recipe: CityRecipe, notes: list[str], stations: Sequence[Station]
) -> MadeMap:
    """Adds the pieces, and drops those of the game's that cannot work on this map."""
    pieces: Document = {recipe.starts.kind: dict(_starting_pieces(starts, recipe.starts))} if starts else {}

    def text() -> str:
        return dump(document | ({"pieces": Noted(pieces, gap=True)} if pieces else {}))

    for kind, formula in recipe.drop.items():
        state = game_on(recipe.definition, text()).start(0, manual=True)
        if dropped := state.evaluate(formula):
            why = "the map lacks what these need; delete a line once it has"
            pieces[kind] = Noted(dict.fromkeys(dropped, REMOVE), beside=why)
            titles = "; ".join(str(state.evaluate(f"{kind}.{name}.name")) for name in dropped)
            notes.append(f"The map does without these {kind}: {titles}.")
    return MadeMap(text(), notes, stations)


def _starting_pieces(points: Mapping[str, str], starts: Starts) -> Iterator[tuple[str, Inline]]:
    """A piece that the game does not know takes a spare colour, and a letter that no other has."""
    looks = starts.pieces or {}
    spare = cycle([look for name, look in looks.items() if name not in points] or list(looks.values()) or [{}])
    taken = {looks[piece].get("glyph") for piece in points if piece in looks}
    for piece, point in points.items():
        letters = (c for c in piece + ascii_lowercase + digits if c.isascii() and c.isalnum() and c not in taken)
        look = looks.get(piece) or next(spare) | {"glyph": next(letters, "+")}
        taken.add(look.get("glyph"))
        yield piece, Inline({starts.field: point} | look)


def on_map(definition: Definition, text: str, parents: Chain = ()) -> Definition:
    """The same rules on a map that is only a text so far, and that extends the `parents`. Raises DefinitionError."""
    return definition.on_map((*parents, parse_document(Source("the new map", text))))


def game_on(definition: Definition, text: str) -> Game:
    return Game(on_map(definition, text))
