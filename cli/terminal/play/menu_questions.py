"""The opening menu, line by line. Enter takes the usual answer to each question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import typer
from rich.text import Text

from linework.cli.common import parse_options
from linework.cli.terminal.dialogue import Dialogue
from linework.cli.terminal.drawing import safe
from linework.cli.terminal.play.request import Request
from linework.cli.terminal.play.typed_input import is_quit
from linework.engine.core.source.library import HOUSE_RULE, folded
from linework.engine.core.translation import tr
from linework.engine.errors import DefinitionError, LineworkError, UsageError, did_you_mean
from linework.engine.records import Seat
from linework.engine.table.library_menu import read_options, shown_title
from linework.engine.table.seats import named_seats, usual_name, written_seat
from linework.engine.table.setup import Listed, Offer, usual_seat

T = TypeVar("T")
_HOUSE_RULES = "house-rules"


def ask_for(request: Request, io: Dialogue) -> None:
    """Fills in whatever the command line has left open."""
    if latest := request.unfinished_game():
        title = shown_title(latest.title)
        io.say(tr("Your last game ({game}) is unfinished. To go on with it: linework play --resume", game=title))
    games = request.menu.games()
    _list(io, tr("Games"), [(each.name, *_described(each)) for each in games])
    game = _ask(io, tr("Game"), request.usual_setup().game, partial(_among, [each.name for each in games]))
    offer = request.first_offer(game)
    if request.guide:
        request.take_guide(offer.setup)
        return
    if request.menu.guided(offer.setup):
        io.say(tr("To learn it step by step: {command}", command=replace(request, game=game).guide_command()))
    if (offer.variants or offer.house_rules) and not request.variants:
        offer = _variants(request, io, offer)
    if len(offer.maps) > 1 and not request.map:
        offer = _map(request, io, offer)
    if offer.options and not request.options:
        offer = _options(request, io, offer)
    if request.way == "screen":
        offer = _way(request, io, offer)
    if request.seats:
        request.take(offer.setup, request.wanted_seats)
        return
    io.say("\n" + tr("Seats"), "bold underline")
    if len(offer.counts) > 1 and request.players is None:
        offer = _players(request, io, offer)
    request.take(offer.setup, _seats(io, offer))


def reason_for(error: LineworkError) -> str:
    """Why a choice does not work, without the place in a file that an author would want."""
    return error.faults[0].message if isinstance(error, DefinitionError) else str(error)


def shown_value(value: bool | int) -> str:
    return (tr("yes") if value else tr("no")) if isinstance(value, bool) else str(value)


def _ask(io: Dialogue, question: str, usual: str, read: Callable[[str], T]) -> T:
    """Asks until `read` accepts the answer."""
    while (typed := io.read(f"{question} [{usual}]: ")) is not None and not is_quit(typed):
        try:
            return read(typed or usual)
        except LineworkError as error:
            io.say(reason_for(error), "bold red")
    if typed is None and not io.at_keyboard:
        raise UsageError("The input ended before a game was chosen. Name one, as in: linework play GAME")
    raise typer.Exit


def _list(io: Dialogue, heading: str, rows: Sequence[tuple[str, ...]]) -> None:
    """A row has a name, a description, which is cut to one line, and perhaps a credit, which is given in full."""
    io.say(f"\n{heading}", "bold underline")
    widest = max(len(name) for name, *_ in rows)
    for number, (name, about, *credits) in enumerate(rows, 1):
        about = " ".join(safe(about, io.look).split())
        line = Text.assemble(f"{number:>3}  ", (safe(name.ljust(widest), io.look), "bold cyan"), "  ", about)
        line.truncate(io.console.width - 1, overflow="crop" if io.look.ascii else "ellipsis")
        io.show([line])
        for credit in filter(None, credits):
            io.say(f"     {credit}", "dim")


def _described(listed: Listed) -> tuple[str, str]:
    return f"{listed.title}. {listed.about}", listed.credit


def _among(names: Sequence[str], typed: str) -> str:
    """The name that was typed, in full or as its number in the list."""
    for number, name in enumerate(names, 1):
        if folded(typed) in (folded(name), str(number)):
            return name
    raise UsageError(
        tr("Type a name, or a number from 1 to {last}.", last=len(names)) + " " + did_you_mean(typed, names)
    )


def _several(typed: str) -> list[str]:
    return [] if typed in ("none", tr("none")) else typed.replace(",", " ").split()


def _variants(request: Request, io: Dialogue, offer: Offer) -> Offer:
    """The house rules are many, so they are one line of the list, which leads to a question of its own."""
    rows = [(each.name, *_described(each)) for each in offer.variants]
    if offer.house_rules:
        rows.append((_HOUSE_RULES, f"{tr('House rules')}. {tr('Small changes to the rules, to mix as you like.')}", ""))

    def read(typed: str) -> tuple[Offer, bool]:
        chosen = dict.fromkeys(_among([name for name, *_ in rows], word) for word in _several(typed))
        variants = tuple(name for name in chosen if name != _HOUSE_RULES)
        return request.offer(replace(offer.setup, variants=variants)), _HOUSE_RULES in chosen

    _list(io, tr("Variants"), rows)
    usual = " ".join(offer.setup.variants) or tr("none")
    chosen, wants_house_rules = _ask(io, tr("Variants to add, by name or number"), usual, read)
    return _house_rules(request, io, chosen) if wants_house_rules else chosen


def _house_rules(request: Request, io: Dialogue, offer: Offer) -> Offer:
    rules = {each.name.removeprefix(HOUSE_RULE): each for each in offer.house_rules}

    def read(typed: str) -> Offer:
        chosen = (rules[_among(list(rules), word.removeprefix(HOUSE_RULE))].name for word in _several(typed))
        return request.offer(replace(offer.setup, variants=(*offer.setup.variants, *dict.fromkeys(chosen))))

    _list(io, tr("House rules"), [(name, *_described(each)) for name, each in rules.items()])
    return _ask(io, tr("House rules to add, by name or number"), tr("none"), read)


def _map(request: Request, io: Dialogue, offer: Offer) -> Offer:
    maps = {each.name or folded(each.title): each for each in offer.maps}

    def read(typed: str) -> Offer:
        return request.offer(replace(offer.setup, map=maps[_among(list(maps), typed)].name))

    _list(io, tr("Maps"), [(name, *_described(each)) for name, each in maps.items()])
    return _ask(io, tr("Map"), next(iter(maps)), read)


def _options(request: Request, io: Dialogue, offer: Offer) -> Offer:
    usual = offer.setup.options

    def read(typed: str) -> Offer:
        given = []
        for word in _several(typed):
            which, _, value = word.partition("=")
            name = _among(list(usual), which)
            if not value and not isinstance(usual[name], bool):
                raise UsageError(tr("Give it a value, as in {name}={value}.", name=name, value=usual[name]))
            given.append(f"{name}={value or not usual[name]}")
        options = read_options(request.menu.definition(offer.setup), parse_options(given))
        return request.offer(replace(offer.setup, options=options))

    _list(io, tr("Options"), [(each.name, f"({shown_value(usual[each.name])}) {each.about}") for each in offer.options])
    return _ask(io, tr("Options to change, by number or as NAME=VALUE"), tr("none"), read)


def _way(request: Request, io: Dialogue, offer: Offer) -> Offer:
    ways = {way.title: way for way in request.menu.ways(offer.setup)}

    def read(typed: str) -> Offer:
        way = ways[_among(list(ways), typed)].name
        request.with_way(way).check()
        return request.offer(replace(offer.setup, way=way))

    _list(io, tr("Ways to play"), [(title, way.about) for title, way in ways.items()])
    return _ask(io, tr("Played"), next(iter(ways)), read)


def _players(request: Request, io: Dialogue, offer: Offer) -> Offer:
    counts = {str(count - len(offer.rivals)): count for count in offer.counts}
    least, *_, most = counts

    def read(typed: str) -> Offer:
        if typed not in counts:
            raise UsageError(tr("Type a number from {least} to {most}.", least=least, most=most))
        return request.offer(replace(offer.setup, players=counts[typed]))

    return _ask(io, tr("How many play, {least} to {most}", least=least, most=most), least, read)


def _seats(io: Dialogue, offer: Offer) -> list[Seat]:
    seats: list[Seat] = []
    bots = ", ".join(bot.name for bot in offer.bots)

    def read(typed: str) -> Seat:
        if (seat := written_seat(typed)).bot and not bots:
            raise UsageError(tr("Type a person's name."))
        named_seats([*seats, seat], len(seats) + 1)
        return seat

    io.say(tr("Type a person's name, or a bot: {bots}.", bots=bots) if bots else tr("Type a person's name."))
    for at in range(offer.open_seats):
        usual = (bots and usual_seat(at).bot) or usual_name(at)
        seats.append(_ask(io, tr("Seat {number}", number=at + 1), usual, read))
    return seats
