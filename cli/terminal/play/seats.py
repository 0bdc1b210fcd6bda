"""Who sits where: people by name, and bots."""

import re
from collections import Counter
from collections.abc import Sequence

from linework.cli.terminal.drawing import safe
from linework.engine.core.errors import UsageError
from linework.engine.records import Seat

_BUILT_IN = ("random", "greedy", "search")
_LONGEST_NAME = 24


def bot_spec(seat: str) -> str | None:
    """The bot that a `--seat` stands for, or None for a person."""
    seat = seat.strip()
    if seat.lower().startswith("bot:"):
        return seat[4:].strip() or "greedy"
    return seat.lower() if _is_built_in(seat.lower()) else None


def read_seats(written: Sequence[str], players: int) -> list[Seat]:
    """Seats that are left over go to people. Bots of one kind are numbered."""
    if len(written) > players:
        raise UsageError(f"{len(written)} seats are named, but the game is for {players}.")
    specs = [bot_spec(seat) for seat in written]
    names = [_bot_name(spec) if spec else _person(seat) for seat, spec in zip(written, specs, strict=True)]
    counts, numbers = Counter(names), Counter[str]()
    seats = []
    for name, spec in zip(names, specs, strict=True):
        numbers[name] += 1
        seats.append(Seat(f"{name} {numbers[name]}" if spec and counts[name] > 1 else name, spec))
    seats += [Seat(f"Player {seat + 1}", None) for seat in range(len(seats), players)]
    name, times = Counter(seat.name.casefold() for seat in seats).most_common(1)[0]
    if times > 1:
        raise UsageError(f"Two seats are called '{name}'. Give each its own name.")
    return seats


def check_saved_bots(seats: Sequence[Seat], written: Sequence[str]) -> None:
    """A saved game may come from anyone, so the code that it names runs only if the command line names it too."""
    named = {bot_spec(seat) for seat in written}
    for seat in seats:
        if seat.bot and not _is_built_in(seat.bot) and seat.bot not in named:
            raise UsageError(
                f"This game has a bot that would run Python code. If you trust it, add: --seat bot:{seat.bot}"
            )
    for given in written:
        if not any(bot_spec(given) == seat.bot if seat.bot else given == seat.name for seat in seats):
            raise UsageError(f"A saved game keeps its seats, and '{given}' is not one of them.")


def _is_built_in(spec: str) -> bool:
    return (spec.rpartition(":")[0] or spec) in _BUILT_IN


def _bot_name(spec: str) -> str:
    return f"{spec.partition(':')[0].capitalize()} bot" if _is_built_in(spec) else spec.rpartition(":")[2]


def _person(seat: str) -> str:
    name = " ".join(safe(seat).split())
    if re.fullmatch(r"\S+:[A-Z]\w+", seat):
        raise UsageError(f"To seat a bot of your own, write bot:{name}")
    if not 0 < len(name) <= _LONGEST_NAME:
        raise UsageError(f"A seat is a name of 1 to {_LONGEST_NAME} characters, or a bot such as bot:greedy.")
    return name
