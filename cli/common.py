"""Options and output that the commands share."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from linework.cli.terminal.drawing.look import Look, safe
from linework.engine.core.translation import choose_language, speak
from linework.engine.errors import DefinitionError, Fault, LineworkError, Place, UsageError
from linework.engine.files.systems import command_line

if TYPE_CHECKING:
    from linework.engine.core.game.game import Game, State


def completing(*kinds: str) -> Callable[[str], list[str]]:
    """Gives the function that a shell calls after Tab. It offers the known names of these kinds, and nearby files."""

    def offered(incomplete: str) -> list[str]:
        from linework.engine.core.source.library import SUFFIXES, catalogue

        known = [entry.name for entry in catalogue() if entry.kind in kinds]
        nearby = [path.name for path in Path().iterdir() if path.suffix.lower() in SUFFIXES]
        names = {*known, *(name.rpartition("/")[2] for name in known), *nearby}
        return sorted(name for name in names if name.startswith(incomplete))

    return offered


GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        autocompletion=completing("game", "variant", "map"),
        help="A name from `linework list`, or the path of a file or pack.",
    ),
]
MapName = Annotated[
    str | None,
    typer.Option("--map", "-m", metavar="MAP", autocompletion=completing("map"), help="Another map, by name or path."),
]
Variants = Annotated[
    list[str] | None,
    typer.Option(
        "--variant",
        "-v",
        metavar="VARIANT",
        autocompletion=completing("variant"),
        help="A variant to stack on. May be repeated.",
    ),
]
Players = Annotated[int | None, typer.Option("--players", "-p", help="How many play. By default, the fewest allowed.")]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="One of the game's options. May be repeated.")
]
Reveal = Annotated[bool, typer.Option("--reveal", help="Show an unfinished game's secrets.")]
Seed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same cards.")]
Language = Annotated[
    str | None,
    typer.Option("--language", metavar="CODE", help="Such as es or it. By default the game's, or else the system's."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that is there, whatever it holds.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]

out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)

_MOST_FAULTS_SHOWN = 50
_WIDEST_EXCERPT = 110


def parse_options(options: Iterable[str] | None) -> dict[str, str]:
    """A bare NAME switches an option on."""
    values = {}
    for option in options or ():
        name, equals, value = option.partition("=")
        if not name.strip():
            raise UsageError(f"Write an option as NAME=VALUE, not '{option}'.")
        values[name.strip()] = value if equals else "true"
    return values


def load_game(
    game: str,
    map: str | None = None,
    variants: list[str] | None = None,
    players: int | None = None,
    options: list[str] | None = None,
) -> "Game":
    from linework.engine.core.game.game import load

    return load(game, players=players, options=parse_options(options), map=map, variants=variants or ())


def game_arguments(
    name: str, map: str | None, variants: Sequence[str] | None, players: int | None, options: Sequence[str] | None
) -> list[str]:
    """The words that load the same game in another command."""
    given: dict[str, Sequence[object] | None] = {
        "--map": [map],
        "--variant": variants,
        "--players": [players],
        "--option": options,
    }
    pairs = [(flag, str(value)) for flag, values in given.items() for value in values or () if value is not None]
    return [name, *(word for pair in pairs for word in pair)]


def speak_for(game: "Game", asked: str | None) -> "Game":
    """Chooses the command's language, and gives the game in it. Ask for English under --json."""
    speak(language := choose_language(asked, game.original.language))
    return game.in_language(language)


def seat_of(player: int, game: "Game") -> int:
    """The seat of --player, which counts from 1."""
    if not 1 <= player <= game.players:
        raise UsageError(f"There is no player {player} in a game for {game.players}. Set the number with --players.")
    return player - 1


def how_to_host(site: Path) -> str:
    trial = command_line("linework", "serve", site if site.parent.parts else f"./{site}")
    return f"Put the folder on any file host. To try it first: {trial}"


def play_at_random(state: "State", count: int, seed: int) -> None:
    """The moves of --after. It passes only when there is nothing else to do."""
    chance = Random(seed)
    for _ in range(count):
        if not (legal := state.legal_moves()):
            return
        state.play(chance.choice([move for move in legal if not move.is_pass] or legal))


def text(words: str, style: str = "", console: Console = out) -> Text:
    """Anyone's words, made safe to print."""
    return Text(safe(words, Look.detect(console)), style)


def say(words: str, style: str = "", console: Console = out) -> None:
    """Prints a line of the result. A long line is not broken, so that a path or a link in it can be copied."""
    console.print(text(words, style, console), soft_wrap=True)


def tell(words: str, style: str = "") -> None:
    """Prints a line that is not part of the result, on standard error."""
    say(words, style, err)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def complain(message: str) -> None:
    err.print(Text.assemble(("error: ", "bold red"), text(message, console=err)), soft_wrap=True)


def show_error(error: LineworkError) -> None:
    if isinstance(error, DefinitionError):
        show_faults(error.faults)
    else:
        complain(str(error))


def tell_of_backend(game: "Game") -> None:
    """Says so if the search bot must do without native code."""
    if note := game.bulk.backend(None).note:
        tell(note, "yellow")


def fault_data(fault: Fault) -> dict[str, Any]:
    place = fault.place
    where = {"file": place and place.source.name, "line": place and place.line, "column": place and place.column}
    return where | {"message": fault.message, "hint": fault.hint, "warning": fault.warning}


def show_faults(faults: Iterable[Fault], console: Console = err) -> None:
    """Each fault with its place, its line, a caret, and what to do. What would only be repeated is said once."""
    alike: dict[object, list[Fault]] = {}
    for fault in faults:
        alike.setdefault((fault.message, fault.hint, fault.place and fault.place.source), []).append(fault)
    listed = list(alike.values())
    for number, (fault, *repeats) in enumerate(listed[:_MOST_FAULTS_SHOWN]):
        following = listed[number + 1][0] if number + 1 < min(len(listed), _MOST_FAULTS_SHOWN) else None
        where = text(f"{fault.place}: " if fault.place else "", "bold", console)
        level = ("warning: ", "bold yellow") if fault.warning else ("error: ", "bold red")
        console.print(Text.assemble(where, level, text(fault.message, console=console)), soft_wrap=True)
        if following and fault.place and (following.place, following.hint) == (fault.place, fault.hint) and not repeats:
            continue
        if fault.place and fault.place.line_text.strip():
            show_excerpt(fault.place, console)
        if lines := list(dict.fromkeys(str(repeat.place.line) for repeat in repeats if repeat.place)):
            console.print(f"  Again on line{'s' * (len(lines) > 1)} {', '.join(lines)}.", soft_wrap=True)
        if fault.hint:
            say(f"  {fault.hint}", "cyan", console)
    if len(listed) > _MOST_FAULTS_SHOWN:
        console.print(f"... and {len(listed) - _MOST_FAULTS_SHOWN} more.")


def show_excerpt(place: Place, console: Console = err) -> None:
    line, at = place.line_text.replace("\t", " "), place.column - 1
    start = max(0, at - _WIDEST_EXCERPT // 2) if at > _WIDEST_EXCERPT - 10 else 0
    before, marked, shown = (
        text(part, console=console).plain
        for part in (line[start:at], line[at : at + min(place.length, 60)], line[start : start + _WIDEST_EXCERPT])
    )
    gutter = f"  {place.line} | "
    console.print(Text.assemble((gutter, "dim"), shown), soft_wrap=True)
    caret = " " * (len(gutter) + cell_len(before)) + "^" * max(cell_len(marked), 1)
    console.print(Text(caret, "bold red"), soft_wrap=True)
