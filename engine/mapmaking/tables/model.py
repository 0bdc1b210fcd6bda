"""A table as it was read, and the words that give its columns their meaning."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import yaml

from linework.engine.core.errors import Place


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

    @cached_property
    def _ranks(self) -> dict[str, dict[str, int]]:
        ranks: dict[str, dict[str, int]] = {}
        for role, usual in self.headers.items():
            for rank, header in enumerate((role, *usual)):
                ranks.setdefault(plain_word(header), {}).setdefault(role, rank)
        return ranks

    def roles(self, header: str) -> dict[str, int]:
        """The roles that a header suggests, each with how far down its usual headers this one comes.

        A unit in brackets after the header, or a path before it, makes it less likely.
        """
        bare = re.split(r"[(\[]", header[:100])[0]
        for doubt, form in enumerate((header[:100], bare, bare.rpartition(".")[2])):
            if ranks := self._ranks.get(plain_word(form)):
                return {role: rank + 100 * doubt for role, rank in ranks.items()}
        return {}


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
