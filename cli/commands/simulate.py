"""`linework simulate`: bot games and their statistics."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from linework.cli import common
from linework.cli.terminal.reports import runs
from linework.engine.core.errors import UsageError

app = typer.Typer()


@app.command()
def simulate(
    game: common.GameName,
    games: runs.Games = 1000,
    bots: runs.Bots = None,
    rotate: runs.Rotate = False,
    seed: common.Seed = None,
    map: common.MapName = None,
    variants: common.Variants = None,
    players: common.Players = None,
    options: common.Options = None,
    as_json: common.AsJson = False,
    csv: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE.csv", help="Write a row for each game. '-' prints the rows.")
    ] = None,
    report: runs.Report = None,
    force: common.Force = False,
    first: Annotated[int, typer.Option("--first", help="The number of the first game, to repeat or go on.")] = 1,
    jobs: runs.Jobs = None,
    scheduler: runs.Scheduler = None,
    backend: runs.Backend = None,
) -> None:
    """Let bots play many games, and see the scores, the balance and what is worth changing."""
    from linework.cli.terminal.reports.in_terminal import show_summary
    from linework.cli.terminal.reports.spreadsheet import ROWS, spreadsheet
    from linework.engine import simulation

    prints_rows = csv == Path("-")
    if prints_rows and as_json:
        raise UsageError("Give --json or '--csv -', not both. Name a file for the rows.")
    csv_file = None if prints_rows else csv
    if csv_file:
        runs.check_output(csv_file, "--csv", (".csv",), ROWS, force)
    if report:
        runs.check_report(report, force)
    loaded = common.load_game(game, map, variants, runs.seats_for(players, bots), options)
    with (
        spreadsheet(csv_file, force=force) if csv else nullcontext() as write_row,
        runs.progress_bar(games, shown=not prints_rows) as progress,
    ):
        summary = simulation.simulate(
            loaded,
            games,
            bots=bots or (),
            seed=seed,
            rotate=rotate,
            first=first,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
            each_game=write_row,
            backend=backend,
        )
    if as_json:
        common.print_json(summary.to_data())
    elif not prints_rows:
        show_summary(summary)
    if summary.statistics and csv_file:
        runs.tell(f"Wrote {csv_file}")
    if summary.statistics and report:
        from linework.cli.terminal.reports.simulation_page import simulation_page

        runs.write_report(report, simulation_page(summary), force)
    runs.finish(summary.run, [runs.game_arguments(game, map, variants, loaded, options)])
