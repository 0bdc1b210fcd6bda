"""Giving out a room's seats: at the start, and as friends come and go."""

from collections.abc import Sequence
from dataclasses import replace

from linework.engine.core.errors import UsageError
from linework.engine.core.translation import tr
from linework.engine.records.record import Seat
from linework.engine.table import Table, read_seats
from linework.engine.table.seats import BUILT_IN, check_names_differ, clean_name
from linework.web.requests import Json, field
from linework.web.room import Room
from linework.web.seating import Seating, digest, new_token
from linework.web.visitor import Visitor


def planned(plan: Sequence[Json], owner: str) -> tuple[list[Seat], Seating]:
    """Each seat's `kind` is `here`, `friend`, or one of the built-in bots."""
    kinds = [field(each, "kind", str) for each in plan]
    seats: list[Seat] = []
    for number, (each, kind) in enumerate(zip(plan, kinds, strict=True)):
        name = field(each, "name", str, "").strip() if kind == "here" else ""
        is_person = kind in ("here", "friend")
        seats.append(Seat(clean_name(name or _usual_name(number))) if is_person else _bot(kind, seats))
    if seats:
        check_names_differ(seats)
    holders = [owner if kind == "here" else "" for kind in kinds]
    return seats, Seating(owner, holders, [number for number, kind in enumerate(kinds) if kind == "friend"])


def _usual_name(seat: int) -> str:
    return read_seats([], seat + 1)[seat].name


def _bot(kind: str, others: Sequence[Seat]) -> Seat:
    if kind not in BUILT_IN:
        raise UsageError(f"A seat's kind is one of: here, friend, {', '.join(BUILT_IN)}.")
    bot, taken = read_seats([kind], 1)[0], {seat.name.casefold() for seat in others}
    names = (bot.name, *(f"{bot.name} {number}" for number in range(2, len(others) + 3)))
    return replace(bot, name=next(name for name in names if name.casefold() not in taken))


def sit(room: Room, visitor: Visitor, request: Json) -> Json:
    """Gives the visitor a free seat, and a token if they had none."""
    seating, free = room.seating, room.free_seats
    usual = next((seat for seat in free if seat in seating.unnamed), -1)
    seat, name = field(request, "seat", int, usual), field(request, "name", str, "")
    if seating.seats_of(visitor.holder) and visitor.holder != seating.owner:
        raise UsageError(tr("You have a seat already."))
    if seat not in free:
        raise UsageError(tr("That seat is taken."))
    if seat in seating.unnamed:
        if name:
            room.table.rename(seat, name)
        seating.unnamed.remove(seat)
    token = "" if seating.knows(visitor.holder) else new_token()
    visitor.holder = seating.holders[seat] = digest(token) if token else visitor.holder
    return {"table": room.id, "token": token}


def free(room: Room, visitor: Visitor, request: Json) -> None:
    """Opens a seat again, as when its phone is lost or the wrong person took it."""
    seat = _managed_seat(room, visitor, request)
    room.seating.holders[seat] = ""
    if not (room.seating.has_started or room.table.steps or seat in room.seating.unnamed):
        room.table.rename(seat, _usual_name(seat))
        room.seating.unnamed.append(seat)


def fill(room: Room, visitor: Visitor, request: Json) -> None:
    """Gives a free seat to a bot. In a game under way, it plays on under the person's name."""
    seat, table, unnamed = _managed_seat(room, visitor, request), room.table, room.seating.unnamed
    if seat not in room.free_seats:
        raise UsageError(tr("That seat is taken."))
    seats, bot = list(table.seats), _bot(field(request, "bot", str), table.seats)
    if seat in unnamed:
        table.rename(seat, bot.name)
        unnamed.remove(seat)
    seats[seat] = replace(bot, name=table.names[seat])
    room.seat_at(
        Table(
            table.state, seats, manual=table.manual, challenge=table.challenge, steps=table.steps,
            revision=table.revision + 1,
        )
    )  # fmt: skip


def _managed_seat(room: Room, visitor: Visitor, request: Json) -> int:
    if visitor.holder != room.seating.owner:
        raise UsageError(tr("Only the person who set up the table can do that."))
    if (seat := field(request, "seat", int)) not in room.table.people:
        raise UsageError("That is not a person's seat.")
    return seat
