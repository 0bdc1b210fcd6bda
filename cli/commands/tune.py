"""`linework tune`: evens out a map by simulated play."""

from pathlib import Path
from typing import Annotated

import typer

from linework.cli import common
from linework.cli.new_files import announce, as_seen_from
from linework.cli.reports.runs import USUAL_BOT, Jobs
from linework.cli.terminal.progress import progress_bar
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.writing.editor import Editor
from linework.engine.files.output import check_target, write_file

app = typer.Typer()


@app.command()
def tune(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A map, by name or path.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="The new map. By default, MAP-tuned.yaml.")
    ] = None,
    game: Annotated[
        str | None, typer.Option("--for", metavar="GAME", help="The game or variant to play, if not the map's own.")
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Leave this alone: symbols, a mark, a piece or a point. May be repeated."),
    ] = None,
    games: Annotated[int | None, typer.Option("--games", "-n", min=1, help="The games of one trial.")] = None,
    trials: Annotated[int | None, typer.Option(min=0, help="How many changes to try at most.")] = None,
    bot: Annotated[
        str | None, typer.Option("--bot", metavar="BOT", help="Search with this bot, and not the game's own.")
    ] = None,
    judge: Annotated[str, typer.Option(metavar="BOT", help="The bot that plays the games of the report.")] = USUAL_BOT,
    players: Annotated[int | None, typer.Option("--players", "-p", help="How many play.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same map.")] = 0,
    jobs: Jobs = None,
    force: common.Force = False,
    as_json: common.AsJson = False,
) -> None:
    """Improve a map by simulated play, and write it as a new file."""
    from linework.cli.reports.in_terminal import print_tuning
    from linework.engine.mapmaking.tuning.tuner import Tuning
    from linework.engine.mapmaking.tuning.tuner import tune as tune_map
    from linework.engine.mapmaking.tuning.tuning_report import tuning_data

    definition = load_definition(game, map=map) if game else load_definition(map)
    source = definition.map_sources[-1]
    name = f"{Path(source.name).stem}-tuned.yaml"
    output = output or (Path(map).with_name(name) if Path(map).is_file() and Path(map).suffix != ".zip" else Path(name))
    check_target(output, force=force)
    with progress_bar() as progress:
        tuned = tune_map(definition, Tuning(seed, games, trials, keep or (), bot, players, jobs, judge), progress)
    write_file(output, _moved(tuned.text, definition, output.parent), force=force)
    if as_json:
        common.print_json({"format": 1, "file": str(output)} | tuning_data(tuned))
    else:
        print_tuning(tuned, common.out)
        announce({output: ""}, [("render", output), ("play", output)])


def _moved(text: str, definition: Definition, folder: Path) -> str:
    """The files that a map names are found from its own folder, so they are named anew from another."""
    editor, path = Editor(text), definition.map_sources[-1].path
    for key in ("for", "extends"):
        if path and path.parent.resolve() != folder.resolve() and isinstance(named := editor.get([key]), str):
            beside = [each for each in (path.parent / named, path.parent / f"{named}.yaml") if each.is_file()]
            if beside and not definition.map_sources[-1].bundled:
                editor.set([key], as_seen_from(folder, str(beside[0])))
    return editor.text
