"""Who sits where: people by name, and bots."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from linework.engine.core.game.game import Game
from linework.engine.core.translation import tr
from linework.engine.errors import UsageError
from linework.engine.records.record import Seat

OFFERED_BOTS = ("easy", "middling", "strong")
BUILT_IN = (*OFFERED_BOTS, "random", "greedy", "search")
RIVAL = "rival"
"""In place of a bot, for a seat that the rules play."""
LONGEST_NAME = 24
_UNSEEN = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)


def bot_spec(seat: str) -> str | None:
    """The bot that a written seat stands for, or None for a person."""
    seat = seat.strip()
    if seat.lower().startswith("bot:"):
        return seat[4:].strip() or "greedy"
    return seat.lower() if is_built_in(seat.lower()) else None


def is_built_in(spec: str) -> bool:
    """Any other bot runs somebody's Python code."""
    return (spec.rpartition(":")[0] or spec) in BUILT_IN


def written_seat(written: str) -> Seat:
    """A seat as it is typed: a person's name, or a bot. An empty text is a person who has given no name."""
    if spec := bot_spec(written):
        return Seat("", spec)
    if re.fullmatch(r"[!-~]+:[A-Z]\w+", written):
        raise UsageError(tr("To seat a bot of your own, write bot:{name}", name=written))
    return Seat(written)


def read_seats(written: Sequence[str], players: int) -> list[Seat]:
    return named_seats([written_seat(each) for each in written], players)


def named_seats(wanted: Sequence[Seat], players: int) -> list[Seat]:
    """Gives every seat a name of its own. Seats that are left over go to people, and bots of one kind are numbered."""
    if len(wanted) > players:
        raise UsageError(
            tr("{named} seats are named, but the game is for {players}.", named=len(wanted), players=players)
        )
    bots = [seat.bot and _bot_name(seat.bot) for seat in wanted]
    seats = []
    for at, (seat, bot) in enumerate(zip(wanted, bots, strict=True)):
        if bot:
            seats.append(Seat(f"{bot} {bots[: at + 1].count(bot)}" if bots.count(bot) > 1 else bot, seat.bot))
        else:
            seats.append(Seat(clean_name(seat.name.strip() or usual_name(at))))
    seats += [Seat(usual_name(at)) for at in range(len(seats), players)]
    check_names_differ(seats)
    return seats


def usual_name(seat: int) -> str:
    """The name of a person who has given none. It is saved in English, and translated when it is shown."""
    return f"Player {seat + 1}"


def free_bot_name(bot: str, seats: Sequence[Seat]) -> str:
    """A name that none of these seats has, for a bot that joins them."""
    name, taken = _bot_name(bot), {seat.name.casefold() for seat in seats}
    names = (name, *(f"{name} {number}" for number in range(2, len(seats) + 2)))
    return next(each for each in names if each.casefold() not in taken)


def with_rivals(seats: Sequence[Seat], game: Game) -> list[Seat]:
    """The rivals' seats may be left out. Whoever was put in one makes way."""
    others = (seat for at, seat in enumerate(seats) if at not in game.rivals)
    return [*others, *(Seat(name, RIVAL) for name in game.original.rivals.values())]


def shown_names(seats: Sequence[Seat]) -> list[str]:
    """A name that nobody chose is saved in English, and shown in the language now spoken."""
    bots = {"Random bot": tr("Random bot"), "Greedy bot": tr("Greedy bot"), "Search bot": tr("Search bot")}
    bots |= {"Easy bot": tr("Easy bot"), "Middling bot": tr("Middling bot"), "Strong bot": tr("Strong bot")}
    names = []
    for number, seat in enumerate(seats, 1):
        usual = seat.name.rstrip(" 0123456789")
        name = seat.name.replace(usual, bots[usual]) if seat.bot and usual in bots else seat.name
        names.append(tr("Player {number}", number=number) if name == usual_name(number - 1) else name)
    return names


def has_bot_name(seat: Seat) -> bool:
    """False for a person, and for a bot that plays on under a person's name."""
    return seat.bot is not None and seat.name.rstrip(" 0123456789") == _bot_name(seat.bot)


def clean_name(typed: str) -> str:
    """A person's name on one line, without control codes. Raises UsageError if it is empty or too long."""
    name = " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", typed[:1000])).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise UsageError(tr("A name has 1 to {most} characters.", most=LONGEST_NAME))
    return name


def check_names_differ(seats: Sequence[Seat]) -> None:
    name, times = Counter(seat.name.casefold() for seat in seats).most_common(1)[0]
    if times > 1:
        raise UsageError(tr("Two seats are called '{name}'. Give each its own name.", name=name))


def _bot_name(spec: str) -> str:
    return f"{spec.partition(':')[0].capitalize()} bot" if is_built_in(spec) else spec.rpartition(":")[2]
