"""Places in a user's file, and the one tree of exceptions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path


@dataclass(frozen=True, eq=False)
class Source:
    """The decoded text of one file. `name` is what messages call it."""

    name: str
    text: str = field(repr=False)
    path: Path | None = None
    bundled: bool = False

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


@dataclass(frozen=True, slots=True)
class Place:
    """A spot in a source. Lines and columns count from 1."""

    source: Source
    line: int
    column: int
    length: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    @property
    def line_text(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if 0 < self.line <= len(lines) else ""


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with a file: where, why, and what to do about it."""

    message: str
    place: Place | None = None
    hint: str = ""
    warning: bool = False
    meant: str = ""
    """The name that was probably meant, for a slip in the name of an attribute."""
    points: tuple[str, ...] = ()
    """The names of the points that the fault is about, so that an editor can mark them on the board."""
    used_at: Place | None = None
    """Where a name is still used, if the fault is that it has been removed."""

    def __str__(self) -> str:
        return " ".join(part for part in (f"{self.place}:" if self.place else "", self.message, self.hint) if part)


class LineworkError(Exception):
    """The root of every error that Linework raises on purpose."""


class DefinitionError(LineworkError):
    """A file is faulty, or one of its rules failed in play. `faults` lists all that was found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class UsageError(LineworkError):
    """The call was wrong: an unknown game or option, or a player count that the game does not allow."""


class MissingFileError(DefinitionError, UsageError):
    """A file that the call names is not there."""


class MoveError(LineworkError):
    """A move or a chance outcome was refused. The state is unchanged."""


class InvalidMoveError(MoveError):
    """The text is no move of this game."""


class IllegalMoveError(MoveError):
    """The move is well formed, but the requirement named by `rule` forbids it."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def fail(message: str, place: Place | None = None, hint: str = "") -> DefinitionError:
    """An error with a single fault, ready to raise."""
    return DefinitionError(Fault(message, place, hint))


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that `word` looks like a misspelling of, or an empty text if there is none."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], by_folded, n=1, cutoff=0.65)
    return by_folded[close[0]] if close else ""


def suggesting(meant: str) -> str:
    """A hint that offers the word which `nearest` found. It is empty if none was found."""
    return f"Did you mean '{meant}'?" if meant else ""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, or lists them all if they are few."""
    names = list({name.casefold(): name for name in known}.values())
    return suggesting(nearest(word, names)) or (f"Choose from: {', '.join(names)}." if 0 < len(names) <= 16 else "")
