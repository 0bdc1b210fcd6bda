"""`linework simulate`: bot games and their statistics."""

import os
from pathlib import Path
from typing import Annotated

import typer

from linework.cli import common
from linework.cli.terminal.reports import runs
from linework.engine.core.errors import LineworkError, UsageError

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
    report: Annotated[
        Path | None, typer.Option("--report", metavar="FILE.html", help="Write a page with plots and a heat map.")
    ] = None,
    first: Annotated[int, typer.Option("--first", help="The number of the first game, to repeat or go on.")] = 1,
    jobs: runs.Jobs = None,
    scheduler: runs.Scheduler = None,
) -> None:
    """Let bots play many games, and see the scores, the balance and what is hardly used."""
    from linework.cli.terminal.reports.spreadsheet import Spreadsheet
    from linework.cli.terminal.reports.statistics import show_summary
    from linework.engine import simulation

    prints_rows = csv == Path("-")
    if prints_rows and as_json:
        raise UsageError("Give --json or '--csv -', not both. Name a file for the rows.")
    csv_file = None if prints_rows else csv
    _check_target(csv_file, "--csv", (".csv",))
    _check_target(report, "--report", (".html", ".htm"))
    loaded = common.load_game(game, map, variants, runs.seats_for(players, bots), options)
    spreadsheet = Spreadsheet(csv_file)
    try:
        with runs.progress_bar(games, shown=not prints_rows) as progress:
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
                each_game=spreadsheet.write if csv else None,
            )
    finally:
        spreadsheet.close()
    if as_json:
        common.print_json(summary.to_data())
    elif not prints_rows:
        show_summary(summary)
    if summary.statistics:
        if report:
            from linework.cli.terminal.reports.page import save_report

            save_report(summary, report)
        for path in filter(None, (csv_file, report)):
            runs.tell(f"Wrote {path}")
    runs.finish(summary.run, [runs.game_arguments(game, map, variants, loaded, options)])


def _check_target(path: Path | None, flag: str, endings: tuple[str, ...]) -> None:
    """Finds out before the games are played, rather than after."""
    if path is None:
        return
    if path.suffix.lower() not in endings:
        raise UsageError(f"{flag} takes a file whose name ends in {endings[0]}, not '{path}'.")
    nearest = next(each for each in (path, *path.absolute().parents) if os.path.lexists(each))
    if (nearest is path) == nearest.is_dir():
        raise LineworkError(f"Cannot write {path}: {nearest} is {'a' if nearest is path else 'not a'} folder.")
    if not os.access(nearest, os.W_OK):
        raise LineworkError(f"Cannot write {path}: there is no permission to change {nearest}.")
