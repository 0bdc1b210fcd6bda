"""Who made a game: the `credits` of its files, and the packs that they came in. Every text here is an author's."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields

from linework.engine.core.translation import tr
from linework.engine.files.text import printable

_LONGEST_FIELD = 200
_FILLER = re.compile(
    r"((put |insert )?your (full )?name|author|author s name|name|licen[cs]e)( goes)?( here)?"
    r"|not (given|stated|set|known|specified)|unknown|unspecified|none|null|n a|tbd|todo|to do|xxx+"
)


def stated(text: str) -> str:
    """The text on one line. It is empty if it only stands in for an answer, as "Your name" and "?" do."""
    line = " ".join(printable(text).split())
    words = " ".join(re.findall(r"[^\W_]+", line.casefold()))
    return "" if _FILLER.fullmatch(words) or (not words and line.isascii()) else line


@dataclass(frozen=True)
class PackIdentity:
    """`author` and `licence` are empty if the pack does not state them."""

    name: str
    version: str
    author: str = ""
    licence: str = ""

    @staticmethod
    def of(texts: Mapping[str, object]) -> "PackIdentity":
        """From the keys of a manifest or a save, which may be a stranger's."""
        name, version, author, licence = (
            " ".join(printable(_shortened(str(texts.get(each.name, "")))).split()) for each in fields(PackIdentity)
        )
        return PackIdentity(name, version, stated(author), stated(licence))

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()

    @property
    def byline(self) -> str:
        """As in "seaside 1.0, by Ann (CC-BY-4.0)", in the language now spoken."""
        made = tr("{pack}, by {author}", pack=self.title, author=self.author) if self.author else self.title
        return f"{made} ({self.licence})" if self.licence else made

    @property
    def credit(self) -> str:
        return tr("From the pack {pack}.", pack=self.byline)


@dataclass(frozen=True)
class Credits:
    """What the files of the rules and those of the map say, each ancestor first, and the packs of them all."""

    of_rules: tuple[str, ...] = ()
    of_map: tuple[str, ...] = ()
    packs: tuple[PackIdentity, ...] = ()

    def lines(self) -> list[str]:
        """Every credit once, in the language now spoken."""
        return [*beyond_authors(each_once([*self.of_rules, *self.of_map]), self.packs), *self.pack_lines()]

    def pack_lines(self) -> list[str]:
        return [pack.credit for pack in self.packs]

    @property
    def text(self) -> str:
        return " · ".join(self.lines())


def each_once(texts: Iterable[str]) -> tuple[str, ...]:
    """Leaves out the fillers, and any credit that another quotes in full."""
    found = list(dict.fromkeys(filter(None, map(stated, texts))))

    def is_quoted(text: str) -> bool:
        whole = re.compile(rf"(?<!\w){re.escape(text.rstrip('.'))}(?!\w)")
        return any(len(other) > len(text) and whole.search(other) for other in found)

    return tuple(text for text in found if not is_quoted(text))


def beyond_authors(texts: Iterable[str], packs: Iterable[PackIdentity]) -> tuple[str, ...]:
    """Leaves out a credit that only names a pack's author, since the pack's own credit does that."""
    authors = {pack.author for pack in packs}
    return tuple(text for text in texts if text.rstrip(".") not in authors)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_FIELD else f"{text[: _LONGEST_FIELD - 1]}…"
