"""The opening menu, line by line. Enter takes the usual answer."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import typer
from rich.text import Text

from linework.cli.common import parse_options
from linework.cli.terminal.drawing import safe
from linework.cli.terminal.play.dialogue import Lines
from linework.cli.terminal.play.menu import offers
from linework.cli.terminal.play.request import Request
from linework.cli.terminal.play.typed_input import is_quit
from linework.engine.core.compiler.compilation import player_counts
from linework.engine.core.compiler.sections.declarations import declared_options, option_values
from linework.engine.core.errors import DefinitionError, UsageError, did_you_mean
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.library import Entry, catalogue, folded
from linework.engine.core.translation import tr
from linework.engine.table import read_seats

T = TypeVar("T")


def ask_for(request: Request, io: Lines) -> None:
    """Fills in whatever the command line has left open."""
    if latest := offers.unfinished_game():
        io.say(tr("Your last game ({game}) is unfinished. To go on with it: linework play --resume", game=latest.title))
    entries = catalogue()
    request.game = _pick(
        io, tr("Games"), tr("Game"), offers.games_among(entries), offers.usual_game(entries, request)
    ).name
    definition = load_definition(request.game, request.variants, request.map)
    request.speak(definition)
    maps = offers.maps_for(definition, entries)
    if request.map is None and len(maps) > 1 and (chosen := _pick(io, tr("Maps"), tr("Map"), maps, maps[0])) != maps[0]:
        request.map = chosen.name
        definition = load_definition(request.game, request.variants, request.map)
    if request.players is not None or request.options:  # refuses them now, rather than after the questions
        Game(definition, request.players, parse_options(request.options))
    if not request.options:
        request.options = _options(io, definition)
    if not (request.seats or request.caller):
        request.seats = _seats(io, definition, request)


def _ask(io: Lines, question: str, usual: str, read: Callable[[str], T]) -> T:
    while (typed := io.read(f"{question} [{usual}]: ")) is not None and not is_quit(typed):
        try:
            return read(typed or usual)
        except UsageError as error:
            io.say(str(error), "bold red")
    if typed is None and not io.at_keyboard:
        raise UsageError("The input ended before a game was chosen. Name one, as in: linework play GAME")
    raise typer.Exit


def _offer(io: Lines, heading: str, rows: Sequence[tuple[str, str]]) -> None:
    io.say(f"\n{heading}", "bold underline")
    widest = max(len(name) for name, _ in rows)
    for number, (name, about) in enumerate(rows, 1):
        about = " ".join(safe(about, io.look).split())
        line = Text.assemble(f"{number:>3}  ", (safe(name.ljust(widest), io.look), "bold cyan"), "  ", about)
        line.truncate(io.console.width - 1, overflow="crop" if io.look.ascii else "ellipsis")
        io.show([line])


def _among(typed: str, names: Sequence[str]) -> int:
    for index, name in enumerate(names):
        if folded(typed) in (folded(name), str(index + 1)):
            return index
    raise UsageError(
        tr("Type a name, or a number from 1 to {last}.", last=len(names)) + " " + did_you_mean(typed, names)
    )


def _pick(io: Lines, heading: str, what: str, entries: Sequence[Entry], usual: Entry) -> Entry:
    _offer(io, heading, [(each.name, f"{each.title}. {each.about}".strip(". ")) for each in entries])
    return entries[_ask(io, what, usual.name, lambda typed: _among(typed, [entry.name for entry in entries]))]


def _options(io: Lines, definition: Definition) -> list[str]:
    declared = declared_options(definition.rules)
    if not declared:
        return []
    shown = {
        name: {"True": tr("yes"), "False": tr("no")}.get(str(o.default), o.default) for name, o in declared.items()
    }
    _offer(io, tr("Options"), [(name, f"({shown[name]}) {option.about}") for name, option in declared.items()])

    def read(typed: str) -> list[str]:
        chosen = []
        for word in [] if typed in ("none", tr("none")) else typed.replace(",", " ").split():
            given, _, value = word.partition("=")
            option = list(declared.values())[_among(given, list(declared))]
            if not value and not isinstance(option.default, bool):
                raise UsageError(tr("Give it a value, as in {name}={value}.", name=option.name, value=option.default))
            chosen.append(f"{option.name}={value or str(not option.default).lower()}")
        option_values(declared, parse_options(chosen))
        return chosen

    return _ask(io, tr("Options to change, by number or as NAME=VALUE"), tr("none"), read)


def _seats(io: Lines, definition: Definition, request: Request) -> list[str]:
    counts, players = player_counts(definition), request.players

    def read_count(typed: str) -> int:
        if typed not in map(str, counts):
            raise UsageError(tr("Type a number from {least} to {most}.", least=counts[0], most=counts[-1]))
        try:
            return Game(definition, int(typed), parse_options(request.options)).players
        except DefinitionError as error:  # a small map may not seat them all
            raise UsageError(error.faults[0].message) from None

    io.say("\n" + tr("Seats"), "bold underline")
    if players is None and len(counts) > 1:
        players = _ask(
            io, tr("How many play, {least} to {most}", least=counts[0], most=counts[-1]), str(counts[0]), read_count
        )
    io.say(tr("Type a person's name, or a bot: random, greedy or search (the strongest)."))
    seats: list[str] = []

    def read_seat(typed: str) -> str:
        read_seats([*seats, typed], len(seats) + 1)
        return typed

    for seat in range((players or counts[0]) - len(definition.rules.mapping("rivals").entries)):
        seats.append(_ask(io, tr("Seat {number}", number=seat + 1), "greedy" if seat else "Player 1", read_seat))
    return seats
