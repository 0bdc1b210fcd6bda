"""What `simulate` and `compare` share: their options, the progress bar, and how a run that ends early is told."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from linework.cli import common
from linework.cli.common import tell
from linework.cli.terminal.progress import progress_bar
from linework.engine.errors import UsageError
from linework.engine.files.output import OutputKind, check_target, write_file
from linework.engine.files.systems import command_line, quote

if TYPE_CHECKING:
    from linework.engine.core.game.game import Game
    from linework.engine.simulation.summary import Circumstances

USUAL_BOT = "practised"
Games = Annotated[
    int | None,
    typer.Option("--games", "-n", help="How many games to play. By default 30 to 600 by practised, or 1,000."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="BOT",
        help="practised (the default), random, easy, middling, strong, greedy, search, search:2000, "
        "search:0.5s or module:Class. One for all seats, or one a seat: repeat it, or use commas.",
    ),
]
ReportFile = Annotated[
    Path | None, typer.Option("--report", metavar="FILE.html", help="Write a page with advice, plots and a heat map.")
]
Measures = Annotated[
    list[str] | None,
    typer.Option("--measure", metavar="NAME=FORMULA", help="Measure this for each player at the end. May be repeated."),
]
MoveMeasures = Annotated[
    list[str] | None,
    typer.Option("--measure-moves", metavar="NAME=FORMULA", help="Measure this for the mover after each move."),
]
Rotate = Annotated[bool, typer.Option("--rotate", help="Move each bot on by one seat after every game.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", help="How many processes play. By default, one a core.")]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]
Backend = Annotated[
    str | None,
    typer.Option("--backend", metavar="wasm|python", help="What runs the rules. At one budget, both play alike."),
]

_REPORT = OutputKind.starting("a report", rb"<!doctype html>.*?<title>[^<]*: (simulation|comparison)</title>\s*<style>")
_INTERRUPTED = 130
_LAST_MOVES_SHOWN = 8


@contextmanager
def games_bar(*, shown: bool = True) -> Iterator[Callable[[str, int, int], None]]:
    """While the bar is shown, anything that a user's bot prints goes to standard error, so the results stay clean."""
    with redirect_stdout(sys.stderr), progress_bar(shown=shown) as advance:
        yield advance


def formulas(measures: list[str] | None) -> dict[str, str]:
    """The formulas of `--measure`, by their names."""
    found = {}
    for measure in measures or ():
        if not (parts := re.fullmatch(r"\s*(\w[\w -]*?)\s*=(?!=)\s*(\S.*)", measure, re.DOTALL)):
            raise UsageError(f"Write a measure as NAME=FORMULA, not '{measure}'.")
        if parts[1] in found:
            raise UsageError(f"Two measures are called '{parts[1]}'. Give each a name of its own.")
        found[parts[1]] = parts[2]
    return found


def measure_arguments(measures: list[str] | None, move_measures: list[str] | None) -> list[str]:
    given = (("--measure", measures), ("--measure-moves", move_measures))
    return [word for flag, each in given for measure in each or () for word in (flag, measure)]


def check_output(path: Path, flag: str, endings: tuple[str, ...], kind: OutputKind, force: bool) -> None:
    """Refuses a file that could not be written, before any time is spent on the games."""
    if path.suffix.lower() not in endings:
        raise UsageError(f"{flag} takes a file whose name ends in {endings[0]}, not '{path}'.")
    check_target(path, kind, force=force)


def check_report(path: Path, force: bool) -> None:
    check_output(path, "--report", (".html", ".htm"), _REPORT, force)


def write_report(path: Path, html: str, force: bool) -> None:
    write_file(path, html, _REPORT, force=force)
    tell(f"Wrote {path}")


def seats_for(players: int | None, bots: list[str] | None) -> int | None:
    """Several bots say how many play, unless that is given."""
    seats = sum(each.count(",") + 1 for each in bots or ())
    return seats if players is None and seats > 1 else players


def game_arguments(
    name: str, map: str | None, variants: list[str] | None, game: "Game", options: list[str] | None
) -> list[str]:
    players = None if game.players == game.player_counts[0] else game.players
    return common.game_arguments(name, map, variants, players, options)


def finish(run: "Circumstances", versions: Sequence[list[str]], measuring: list[str]) -> None:
    """Says why the run ended early, if it did, and exits with a code to match."""
    for note in filter(None, (run.backend_note, *run.notes)):
        tell(note, "yellow")
    if not run.stopped:
        return
    so_far = f"The results are of {run.games:,} of the {run.games_asked:,} games."
    so_far = so_far if run.games else "No game was finished."
    if run.stopped == "interrupted":
        tell(f"Interrupted. {so_far}", "yellow")
        raise typer.Exit(_INTERRUPTED)
    if failure := run.failure:
        game = command_line(*versions[failure.version])
        common.complain(f"Game {failure.game} of {game} failed, with seed {failure.seed}. {so_far}")
        common.show_faults(failure.faults)
        if moves := failure.moves:
            earlier = "..., " * (len(moves) > _LAST_MOVES_SHOWN)
            tell(f"Its moves: {earlier}{', '.join(moves[-_LAST_MOVES_SHOWN:])}")
        bots = f"--bot {quote(','.join(failure.bots))}{' --rotate' * run.rotate} {command_line(*measuring)}".strip()
        tell(f"Repeat it:      linework simulate {game} {bots} --seed {run.seed} --first {failure.game} --games 1")
        tell(f"Play its cards: linework play {game} --seed {failure.seed}")
    else:
        common.complain(f"{run.problem} {so_far}")
    raise typer.Exit(1)
