"""Notes and hints for a map's author that carry more than their words. Anything else takes them for plain text."""

from typing import Self


class WarningNote(str):
    """A note about something that will spoil the map, which should stand out among the other notes."""


class CommandNote(str):
    """Words for the command line, such as advice to give an `option`. The studio shows only their `fact`."""

    fact: str
    option: str

    def __new__(cls, text: str, fact: str = "", option: str = "") -> Self:
        note = super().__new__(cls, text)
        note.fact, note.option = fact, option
        return note


def fact_of(text: str) -> str:
    return text.fact if isinstance(text, CommandNote) else text


def advising(option: str, advice: str, after: str = "") -> CommandNote:
    """Advice on one of the command's options, which follows a fact if there is one."""
    return CommandNote(f"{after} {advice}".lstrip(), after, option)


def likeness_note(where: str, across: float, down: float) -> CommandNote:
    """The studio shows the city beside its map, and so needs no statistic for how alike they are."""
    return CommandNote(
        f"{where}, their order matches the real one by {across:.2f} from west to east "
        f"and {down:.2f} from north to south (rank correlation)."
    )
