"""A table as it was read, and the words that give its columns their meaning."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from linework.engine.errors import Place


@dataclass(frozen=True)
class Entry:
    text: str
    place: Place


@dataclass(frozen=True)
class Table:
    """Every row has an entry for each header. `decimal` is the decimal sign, if the kind of file settles it."""

    headers: list[str]
    rows: list[list[Entry]]
    place: Place
    decimal: str = ""


@dataclass(frozen=True)
class Vocabulary:
    """What one game calls the parts of a map. `headers` lists the usual headers of each role, the likeliest first."""

    game: str
    headers: dict[str, list[str]]
    family: str
    border: str
    marks: list[str]
    symbols: list[str]
    kind: str
    """The kind of piece that starts at a point. The piece's field, and the column's role, is `start`."""
    start: str
    pieces: int
    colours: dict[str, dict[str, str]]
    yes: list[str]
    no: list[str]
    blank: list[str]
    no_symbol: list[str]
    totals: list[str]

    def rank(self, role: str, header: str) -> int | None:
        """How far down the role's usual headers this one comes. A unit in brackets or a path before it is ignored."""
        usual = [plain_word(word) for word in (role, *self.headers[role])]
        bare = re.sub(r"[(\[].*", "", header)
        for penalty, form in enumerate((header, bare, bare.rpartition(".")[2])):
            if plain_word(form) in usual:
                return usual.index(plain_word(form)) + 100 * penalty
        return None


def plain_word(text: str) -> str:
    """A text without its capitals, accents, spaces and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


@cache
def vocabularies() -> dict[str, Vocabulary]:
    """The games whose maps can be made from a table. The first is the default."""
    text = (files("linework.games") / "templates" / "map-columns.yaml").read_text(encoding="utf-8")
    data = yaml.load(text, Loader=yaml.BaseLoader)  # every scalar stays a text: `no` is a word here
    return {
        game: Vocabulary(
            game, **data["words"], **own | {"headers": data["headers"] | own["headers"], "pieces": int(own["pieces"])}
        )
        for game, own in data["games"].items()
    }
