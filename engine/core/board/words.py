"""The words of a map, each with its place, and the faults found in them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import chain, count, filterfalse
from typing import NamedTuple

from linework.engine.core.board.limits import MOST_FAULTS, MOST_SETS, MOST_WORDS
from linework.engine.core.source.nodes import Mapping, Node, Scalar, names_in
from linework.engine.errors import DefinitionError, Fault, Place

_SQUARE_NAME = re.compile(r"([A-Za-z]{1,2})([0-9]{1,3})")


class Word(NamedTuple):
    """A stretch of a scalar. Its place is worked out only when a fault needs it."""

    text: str
    scalar: Scalar
    offset: int

    @property
    def place(self) -> Place:
        return self.scalar.place_at(self.offset, max(1, len(self.text)))

    def find(self, pattern: re.Pattern[str]) -> list["Word"]:
        return [Word(match[0], self.scalar, self.offset + match.start()) for match in pattern.finditer(self.text)]


def as_word(scalar: Scalar) -> Word:
    """A scalar as one word, without the spaces round it."""
    return Word(scalar.text.strip(), scalar, len(scalar.text) - len(scalar.text.lstrip()))


def key_word(mapping: Mapping, key: str) -> Word:
    return Word(key, Scalar(key, key, mapping.key_place(key)), 0)


def scalars(node: Node | None) -> list[Scalar]:
    """The texts of a list, or the one that stands in its place, without any that are blank."""
    return [item for item in names_in(node) if item.text.strip()]


def fold(text: str) -> str:
    """The form in which names are compared: capitals and the way an accent was typed do not count."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.casefold())


def letters(position: int) -> str:
    """A, B ... Z, AA, AB ... for 0, 1 ..."""
    before, last = divmod(position, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def square_name(column: int, row: int) -> str:
    return f"{letters(column)}{row + 1}"


def square_of(name: str) -> tuple[int, int] | None:
    """The column and row, from 0, that a name such as D3 stands for."""
    match = _SQUARE_NAME.fullmatch(name)
    if not match or not int(match[2]):
        return None
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1


def as_identifier(text: str, joiner: str = "_") -> str:
    """The nearest name that a formula can use, or nothing. Without a joiner, each word gets a capital."""
    kept = "".join(c if f"a{c}".isidentifier() else "" if c in "'’." else " " for c in text)
    words = unicodedata.normalize("NFC", kept).split()
    name = joiner.join(words if joiner else (word[0].upper() + word[1:] for word in words)).lstrip("_")
    return name if name.isidentifier() or not name else ("n" if joiner else "P") + name


def default_label(name: str) -> str:
    """What to call an entry that gives no label, as in "Long lines" for long_lines."""
    return name.replace("_", " ").strip().capitalize()


def free_name(stem: str, is_taken: Callable[[str], object], joiner: str = "_") -> str:
    """The stem itself, or else the first of stem_2, stem_3 and so on that is not taken."""
    return next(filterfalse(is_taken, chain([stem], (f"{stem}{joiner}{number}" for number in count(2)))))


def listing(names: Iterable[str], most: int = 6) -> str:
    every = list(names)
    return ", ".join(every[:most]) + (f" and {len(every) - most} more" if len(every) > most else "")


def _shortened(text: str) -> str:
    """Cuts the middle out of a long message. Messages quote the author's words, which may be of any length."""
    return text if len(text) <= 400 else f"{text[:200]}...{text[-150:]}"


class Report:
    """Gathers the faults of one map, and counts the work that reading it takes."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self._words = 0

    def add(self, message: str, place: Place, hint: str = "") -> None:
        self.faults.append(Fault(_shortened(message), place, _shortened(hint)))
        if len(self.faults) >= MOST_FAULTS:
            raise DefinitionError(*self.faults)

    def warn(self, message: str, place: Place, hint: str) -> None:
        if len(self.warnings) < MOST_FAULTS:
            self.warnings.append(Fault(_shortened(message), place, _shortened(hint), warning=True))

    def fatal(self, message: str, place: Place, hint: str = "") -> DefinitionError:
        """The error for a fault that leaves nothing more to read, with the faults before it."""
        return DefinitionError(*self.faults, Fault(message, place, hint))

    def stop_if_faulty(self) -> None:
        if self.faults:
            raise DefinitionError(*self.faults)

    def spend(self, words: int, place: Place) -> None:
        self._words += words
        if self._words > MOST_WORDS:
            raise self.fatal(f"The lists and drawings of this map pass the limit of {MOST_WORDS:,} words.", place)

    def limit_sets(self, count: int, what: str, place: Place, most: int = MOST_SETS) -> None:
        if count > most:
            raise self.fatal(f"There are {count:,} {what}, and the limit is {most:,}.", place)

    def check_identifier(self, name: Word, what: str) -> bool:
        """Whether a name is one that formulas can use."""
        if name.text.isidentifier():
            return True
        better = as_identifier(name.text)
        hint = "Start with a letter, and use only letters, digits and _" + (f": '{better}'." if better else ".")
        self.add(f"'{name.text}' cannot be the name of {what}.", name.place, hint)
        return False
