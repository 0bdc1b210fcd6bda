"""`linework compare`: what a change of rule, map or option does."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from linework.cli import common
from linework.cli.reports import runs
from linework.engine.errors import UsageError

if TYPE_CHECKING:
    from linework.engine.core.game.game import Game

app = typer.Typer()


@app.command()
def compare(
    names: Annotated[
        list[str],
        typer.Argument(metavar="GAME...", help="Games, variants or maps. The others are measured against the first."),
    ],
    sweep: Annotated[
        str | None,
        typer.Option(
            "--sweep", metavar="OPTION=1..5", help="Try each value of an option: 1..5, or a list such as 0,5,10."
        ),
    ] = None,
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
    report: runs.ReportFile = None,
    force: common.Force = False,
    jobs: runs.Jobs = None,
    scheduler: runs.Scheduler = None,
    backend: runs.Backend = None,
) -> None:
    """Play versions of a game with the same cards, and see what changes and whether it is more than noise."""
    from linework.cli.reports.html_page import html_page
    from linework.cli.reports.in_terminal import print_report
    from linework.engine import simulation
    from linework.engine.simulation.reporting import comparison_report

    if len(names) < 2 and sweep is None:
        raise UsageError("Name two or more games, variants or maps, or give one with --sweep OPTION=1..5.")
    if report:
        runs.check_report(report, force)
    versions: dict[str, Game] = {}
    arguments = []
    for name, label, game, given in _versions(names, sweep, map, variants, runs.seats_for(players, bots), options):
        versions[label if label not in versions else f"{label} ({len(versions) + 1})"] = game
        arguments.append(runs.game_arguments(name, map, variants, game, given))
    with runs.games_bar() as stages:
        comparison = simulation.compare(
            versions,
            games,
            bots=bots or runs.USUAL_BOT,
            seed=seed,
            rotate=rotate,
            jobs=jobs,
            scheduler=scheduler,
            backend=backend,
            stages=stages,
            measures=runs.formulas(measures),
            move_measures=runs.formulas(move_measures),
        )
    if as_json:
        common.print_json(comparison.to_data())
    elif comparison.run.games:
        print_report(comparison_report(comparison, brief=True), comparison.run)
    if comparison.run.games and report:
        page = html_page(comparison_report(comparison), "comparison", comparison.run, versions.values())
        runs.write_report(report, page, force)
    runs.finish(comparison.run, arguments, runs.measure_arguments(measures, move_measures))


def _versions(
    names: list[str],
    sweep: str | None,
    map: str | None,
    variants: list[str] | None,
    players: int | None,
    options: list[str] | None,
) -> Iterator[tuple[str, str, "Game", list[str]]]:
    """Each version's name as typed, label, game and options. An option applies to the versions that have it."""
    from linework.engine.core.compiler.settings import declared_options, option_values
    from linework.engine.core.game.game import Game
    from linework.engine.core.source.definition import load_definition

    definitions = [load_definition(name, variants or (), map) for name in names]
    declared = [declared_options(definition.rules) for definition in definitions]
    known = {name: option for each in declared for name, option in each.items()}
    given = {name if name in known else name.replace("-", "_"): v for name, v in common.parse_options(options).items()}
    option_values(known, given)
    swept, values = _swept(sweep) if sweep is not None else ("", [])
    swept = swept if swept in known else swept.replace("-", "_")
    of_players = swept == "players" and swept not in known
    if swept in given or (of_players and players is not None):
        setting = "--players or the number of bots" if of_players else "--option"
        raise UsageError(f"'{swept}' is set by both --sweep and {setting}. Leave one out.")
    if swept and not of_players:
        option_values(known, {swept: values[0]})
    for name, definition, own in zip(names, definitions, declared, strict=True):
        for value in values if of_players or swept in own else [""]:
            chosen = {key: each for key, each in (given | {swept: value}).items() if key in own}
            if of_players and not re.fullmatch(r"[0-9]{1,4}", value):
                raise UsageError(f"A number of players is a whole number, not '{value}'.")
            game = Game(definition, int(value) if of_players else players, chosen)
            setting = f"{swept}={value}" if value else ""
            label = f"{name} {setting}".strip() if len(names) > 1 else setting
            yield name, label, game, [f"{key}={each}" for key, each in chosen.items()]


def _swept(sweep: str) -> tuple[str, list[str]]:
    """A name alone is tried off and on."""
    from linework.engine.simulation.comparison import MOST_VERSIONS

    name, equals, listed = sweep.partition("=")
    values: list[str] = []
    for part in (each.strip() for each in (listed if equals else "false,true").split(",")):
        if ends := re.fullmatch(r"([-+]?[0-9]{1,16}) *\.\. *([-+]?[0-9]{1,16})", part):
            start, end = int(ends[1]), int(ends[2])
            step = 1 if start <= end else -1
            values += [str(value) for value in range(start, end + step, step)[: MOST_VERSIONS + 1]]
        else:
            values.append(part)
    if not name.strip() or not all(values) or len(values) < 2:
        raise UsageError(
            f"A sweep needs an option and two or more values, as in NAME=1..5 or NAME=0,5,10: not '{sweep}'."
        )
    if len(values) > MOST_VERSIONS:
        raise UsageError(f"A sweep takes up to {MOST_VERSIONS} values. List the ones you want, as in NAME=0,50,100.")
    return name.strip(), values
