"""`linework validate`: every fault of a file."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from linework.cli import common
from linework.cli.terminal.progress import progress_bar
from linework.cli.watch import watch
from linework.engine.checks.validation import GAMES, validate, validate_any
from linework.engine.core.source.definition import load_definition
from linework.engine.core.translation import counted
from linework.engine.errors import DefinitionError, Fault, LineworkError, UsageError

app = typer.Typer()


@app.command("validate")
def validate_command(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Games, variants, maps, packs or checks.")],
    map: common.MapName = None,
    variants: common.Variants = None,
    players: common.Players = None,
    options: common.Options = None,
    games: Annotated[int, typer.Option(min=0, help="Random games for each player count and option.")] = GAMES,
    seed: Annotated[int, typer.Option(help="The seed of the first random game.")] = 0,
    watching: Annotated[bool, typer.Option("--watch", help="Validate again whenever a file is saved.")] = False,
    as_json: common.AsJson = False,
) -> None:
    """Find the faults in a file, by loading it and playing a few trial games."""
    from linework.engine.studio.sentences.word_faults import word_faults

    playable = partial(
        validate,
        variants=variants or (),
        map=map,
        players=players,
        options=common.parse_options(options),
        games=games,
        seed=seed,
        further=word_faults,
    )

    wrongly_called: list[str] = []

    def faults_of(path: str) -> list[Fault]:
        try:
            with progress_bar() as advance:
                return validate_any(path, partial(playable, progress=partial(advance, "Trying set-ups")))
        except UsageError as error:
            if len(paths) == 1:
                raise
            wrongly_called.append(path)
            return [Fault(str(error))]  # the other files still get their reports

    def run() -> bool:
        found = {path: faults_of(path) for path in paths}
        if as_json:
            common.print_json(
                [
                    {"path": path, "ok": _sound(faults), "faults": [common.fault_data(f) for f in faults]}
                    for path, faults in found.items()
                ]
            )
        else:
            for path, faults in found.items():
                _report(path, faults)
        return all(_sound(faults) for faults in found.values())

    if watching:
        watch(lambda: [file for path in paths for file in _files(path, variants or [], map)], run)
    elif not run():
        raise typer.Exit(2 if wrongly_called else 1)


def _sound(faults: list[Fault]) -> bool:
    return all(fault.warning for fault in faults)


def _report(path: str, faults: list[Fault]) -> None:
    common.show_faults(faults, common.out)
    warnings = sum(fault.warning for fault in faults)
    errors = len(faults) - warnings
    summary = counted(errors, "fault") if errors else "no faults"
    summary += f", {counted(warnings, 'warning')}" if warnings else ""
    common.say(f"{path}: {summary}", "bold red" if errors else "bold green")


def _files(path: str, variants: list[str], map: str | None) -> list[Path]:
    """The files that a path is made of, as far as they can be told while it is faulty."""
    files = [Path(name) for name in (path, *variants, map) if name]
    if Path(path).is_dir():
        files += Path(path).rglob("*.y*ml")
    with suppress(LineworkError):
        try:
            sources = load_definition(path, variants, map).sources
        except DefinitionError as error:
            sources = tuple(fault.place.source for fault in error.faults if fault.place)
        files += [source.path for source in sources if source.path]
    return files
