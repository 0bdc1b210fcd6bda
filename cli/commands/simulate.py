"""`linework simulate`: bot games and their statistics."""

import csv
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from linework.cli import common
from linework.cli.reports import runs
from linework.cli.terminal.drawing.look import safe
from linework.engine.errors import UsageError
from linework.engine.files.output import OutputKind, writing

if TYPE_CHECKING:
    from linework.engine.simulation.tally import PlayedGame

app = typer.Typer()
_ROWS = OutputKind.starting("a table of games", rb"game,seed,moves,forced_passes,bot_1,")


@app.command()
def simulate(
    game: common.GameName,
    games: runs.Games = None,
    bots: runs.Bots = None,
    rotate: runs.Rotate = False,
    seed: common.Seed = None,
    map: common.MapName = None,
    variants: common.Variants = None,
    players: common.Players = None,
    options: common.Options = None,
    measures: runs.Measures = None,
    move_measures: runs.MoveMeasures = None,
    as_json: common.AsJson = False,
    csv_path: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE.csv", help="Write a row for each game. '-' prints the rows.")
    ] = None,
    report: runs.ReportFile = None,
    force: common.Force = False,
    first: Annotated[int, typer.Option("--first", help="The number of the first game, to repeat or go on.")] = 1,
    jobs: runs.Jobs = None,
    scheduler: runs.Scheduler = None,
    backend: runs.Backend = None,
) -> None:
    """Let bots play many games, and see the scores, the balance and what is worth changing."""
    from linework.cli.reports.html_page import html_page
    from linework.cli.reports.in_terminal import print_report
    from linework.engine import simulation
    from linework.engine.simulation.reporting import simulation_report

    prints_rows = csv_path == Path("-")
    if prints_rows and as_json:
        raise UsageError("Give --json or '--csv -', not both. Name a file for the rows.")
    csv_file = None if prints_rows else csv_path
    if csv_file:
        runs.check_output(csv_file, "--csv", (".csv",), _ROWS, force)
    if report:
        runs.check_report(report, force)
    loaded = common.load_game(game, map, variants, runs.seats_for(players, bots), options)
    with (
        _spreadsheet(csv_file, force=force) if csv_path else nullcontext() as write_row,
        runs.games_bar(shown=not prints_rows) as stages,
    ):
        summary = simulation.simulate(
            loaded,
            games,
            bots=bots or runs.USUAL_BOT,
            seed=seed,
            rotate=rotate,
            first=first,
            jobs=jobs,
            scheduler=scheduler,
            stages=stages,
            measures=runs.formulas(measures),
            move_measures=runs.formulas(move_measures),
            each_game=write_row,
            backend=backend,
            trials=not prints_rows,
        )
    if as_json:
        common.print_json(summary.to_data())
    elif summary.statistics and not prints_rows:
        print_report(simulation_report(summary, brief=True), summary.run)
    if summary.statistics and csv_file:
        common.tell(f"Wrote {csv_file}")
    if summary.statistics and report:
        runs.write_report(report, html_page(simulation_report(summary), "simulation", summary.run, [loaded]), force)
    runs.finish(
        summary.run,
        [runs.game_arguments(game, map, variants, loaded, options)],
        runs.measure_arguments(measures, move_measures),
    )


def as_text(words: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    words = " ".join(safe(words).split())
    return f"'{words}" if words.startswith(("=", "+", "-", "@")) else words


@contextmanager
def _spreadsheet(path: Path | None, *, force: bool = False) -> Iterator[Callable[["PlayedGame"], None]]:
    """Gives the function that writes a game's row of CSV. Without a path, the rows go to standard output."""
    if path is None:
        yield _row_writer(sys.stdout.write)
        return
    with writing(path, _ROWS, force=force) as write:
        yield _row_writer(lambda text: write(text.encode()))


def _row_writer(write: Callable[[str], object]) -> Callable[["PlayedGame"], None]:
    headed = False

    def write_row(record: "PlayedGame") -> None:
        nonlocal headed
        headings, values = zip(*_cells(record), strict=True)
        lines = io.StringIO()
        csv.writer(lines, lineterminator="\n").writerows([values] if headed else [headings, values])
        write(lines.getvalue())
        headed = True

    return write_row


def _cells(record: "PlayedGame") -> Iterator[tuple[str, float | str]]:
    yield "game", record.game
    yield "seed", record.seed
    yield "moves", len(record.moves)
    yield "forced_passes", record.forced_passes
    for seat, bot in enumerate(record.bots):
        yield f"bot_{seat + 1}", as_text(bot)
        yield f"score_{seat + 1}", record.scores[seat]
        if len(record.bots) > 1:
            yield f"won_{seat + 1}", int(seat in record.winners)
        yield from ((f"points_{name}_{seat + 1}", points[seat]) for name, points in record.rows.items())
        yield from ((f"measure_{name}_{seat + 1}", values[seat]) for name, values in record.measures.items())
    yield from ((f"measure_{name}", mean) for name, mean in record.move_measures.items())
