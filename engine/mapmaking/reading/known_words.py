"""The words that give columns and shapes their meaning: Linework's own, and those of one game's maps."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

import yaml

from linework.engine.mapmaking.recipe import CityRecipe

LONG_SHOT = 500
"""The rank of a header that only has the word for its role somewhere in it, as STN_NAME and WGS84_LAT do."""

OTHER_MODE = "other"

_LONGEST_WORD = 30
_NO_LETTER = re.compile("[^a-z0-9]+")
_WORD = re.compile(r"[^\W_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LANGUAGE_SUFFIX = re.compile(r"(.+?)[.:_ -]\(?([a-z]{2}(?:[-_][a-z]{2,4})?)\)?", re.IGNORECASE)


@dataclass(frozen=True)
class KnownWords:
    """`headers` lists the usual headers of each role, the likeliest first. map-columns.yaml explains the rest."""

    recipe: CityRecipe
    headers: dict[str, list[str]]
    link_headers: dict[str, list[str]]
    lists: dict[str, list[str]]
    languages: dict[str, str]

    @staticmethod
    def of(recipe: CityRecipe) -> "KnownWords":
        data = bundled_words()
        return KnownWords(recipe, data["headers"] | recipe.headers, data["links"], data["words"], data["languages"])

    @cached_property
    def _ranks(self) -> dict[str, dict[str, int]]:
        ranks: dict[str, dict[str, int]] = {}
        for role, usual in (*self.headers.items(), *self.link_headers.items()):
            for rank, header in enumerate((role, *usual)):
                ranks.setdefault(plain_word(header), {}).setdefault(role, rank)
        return ranks

    @cached_property
    def _sets(self) -> dict[str, set[str]]:
        return {name: {plain_word(word) or word for word in words} for name, words in self.lists.items()}

    def roles(self, header: str) -> dict[str, int]:
        """The roles that a header suggests, each with how far down its usual headers this one comes.

        A unit in brackets after the header, a path before it, or SPARQL's ending Label, makes it less likely.
        """
        bare = re.split(r"[(\[]", header[:100])[0]
        for doubt, form in enumerate((header[:100], bare, bare.rpartition(".")[2], re.sub(r"(?i)label\s*$", "", bare))):
            if ranks := self._ranks.get(plain_word(form)):
                return {role: rank + 100 * doubt for role, rank in ranks.items()}
        if self.mentions(bare, "a_name"):
            return {} if self.language(bare)[1] else {"name": LONG_SHOT}
        axes = [axis for axis in ("longitude", "latitude") if self.mentions(_HUMP.sub(" ", bare), f"a_{axis}")]
        return {axes[0]: LONG_SHOT} if len(axes) == 1 else {}

    def language(self, header: str) -> tuple[str, str]:
        """`name:en` as name and en. The language is empty where the header ends in none."""
        match = _LANGUAGE_SUFFIX.fullmatch(header[:100])
        if not match or self.says(match[2], "not_a_language"):
            return header, ""
        code = match[2].lower().replace("_", "-")
        return match[1], self.languages.get(code, code)

    def says(self, text: str, *answers: str) -> bool:
        """Whether the whole text is in one of these lists."""
        word = len(text) <= _LONGEST_WORD and (plain_word(text.removesuffix(".0")) or text)
        return any(word in self._sets[answer] for answer in answers)

    def mentions(self, text: str, subject: str) -> bool:
        """Whether any word of the text is in this list."""
        return any(plain_word(word) in self._sets[subject] for word in _WORD.findall(text[:300]))


def words_in(text: str) -> list[str]:
    """The words of a header or a code, as in FK_STOP_ID or ptBusCity."""
    return _WORD.findall(_HUMP.sub(" ", text[:100]))


@lru_cache(maxsize=4096)
def mode_of(text: str) -> str:
    """The mode that a GTFS route type stands for, or that a text names. It is empty if there is none."""
    if text.isdecimal():
        types = {text, f"{text[:-2]}00"} if len(text) > 2 else {text}
        return next((mode for mode, entry in bundled_words()["modes"].items() if types & set(entry["types"])), "")
    words = words_in(text)
    phrases = (*map("".join, pairwise(words)), *words)  # light rail is not rail
    return next(filter(None, map(mode_words().get, map(plain_word, phrases))), "")


@cache
def mode_words() -> dict[str, str]:
    return {
        plain_word(word): mode for mode, each in bundled_words()["modes"].items() for word in (mode, *each["words"])
    }


@lru_cache(maxsize=4096)
def plain_word(text: str) -> str:
    """A text without its capitals, accents, spaces and punctuation."""
    if text.isascii():
        return _NO_LETTER.sub("", text.lower())
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return "".join(c for c in bare if c.isalnum() or unicodedata.category(c)[0] == "M")


@cache
def bundled_words() -> Any:
    text = (files("linework.games") / "templates" / "map-columns.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.BaseLoader)  # every scalar stays a text: `no` is a word here


def size_of_mode(mode: str) -> int:
    """How much a line of this mode counts for: a railway is more than a bus."""
    return int(bundled_words()["modes"].get(mode, {}).get("size", 1))
