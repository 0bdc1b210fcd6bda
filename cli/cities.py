"""The terminal's side of making a map from a city: questions, progress and notes."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from random import SystemRandom

import typer

from linework.cli.common import err, tell
from linework.cli.terminal.progress import progress_bar
from linework.engine.core.source.definition import Definition
from linework.engine.errors import UsageError
from linework.engine.mapmaking.mapfile import Heading, MadeMap
from linework.engine.mapmaking.notes import WarningNote
from linework.engine.mapmaking.reading.city_reader import Reading, read_city
from linework.engine.mapmaking.reading.file_contents import DataTable
from linework.engine.mapmaking.reading.files import files_at
from linework.engine.mapmaking.recipe import recipe_of

_SAMPLES = 3


@dataclass(frozen=True)
class Wishes:
    """The options of `new map`. With no `sources`, the city is invented."""

    sources: list[Path]
    reading: Reading
    fit: bool
    stations: int | None
    include: list[str]
    seed: int | None
    tune: bool


def make_map(wishes: Wishes, definition: Definition, title: str, game: str) -> str:
    """On a terminal it asks about unclear columns. What it made of the files goes to standard error."""
    heading = Heading(title, game)
    seed = wishes.seed if wishes.seed is not None else 0 if wishes.sources else SystemRandom().randrange(10**4)
    if wishes.sources:
        made = _from_files(wishes, definition, heading, seed)
    else:
        from linework.engine.mapmaking.inventing import invented_map

        with progress_bar() as progress:
            made = invented_map(definition, heading, wishes.stations, seed, progress)
    _tell(made.notes)
    return _tuned(made.text, definition, seed) if wishes.tune and (wishes.fit or not wishes.sources) else made.text


def _tuned(map_text: str, definition: Definition, seed: int) -> str:
    from linework.cli.reports.in_terminal import print_tuning
    from linework.engine.mapmaking.mapfile import on_map
    from linework.engine.mapmaking.tuning.aims import has_plan
    from linework.engine.mapmaking.tuning.tuner import Tuning, tune

    if not has_plan(definition):
        _tell(["The game has no aims for tuning, so the map is not tuned."])
        return map_text
    with progress_bar() as progress:
        tuned = tune(on_map(definition, map_text), Tuning(seed), progress)
    print_tuning(tuned, err)
    return tuned.text


def _from_files(wishes: Wishes, definition: Definition, heading: Heading, seed: int) -> MadeMap:
    recipe, asking = recipe_of(definition), sys.stdin.isatty() and sys.stderr.isatty()
    if recipe.layout != "city" and not wishes.fit:
        raise UsageError(f"This game's map is a {recipe.layout}, which a city has to be fitted to. Give --fit too.")
    with progress_bar() as progress:
        city = read_city(
            files_at(wishes.sources), recipe, replace(wishes.reading, ask=_ask if asking else None), progress
        )
    _tell(city.notes)
    city.notes.clear()
    if not wishes.fit:
        from linework.engine.mapmaking.listed import listed_map

        return listed_map(city, recipe, heading, seed)
    from linework.engine.mapmaking.fitting.fit import fitted_map
    from linework.engine.mapmaking.fitting.selection import Fitting

    fitting = Fitting(wishes.stations, wishes.include, seed, one_town=not wishes.reading.areas)
    with progress_bar() as progress:
        return fitted_map(city, recipe, heading, fitting, progress)


def _tell(notes: list[str]) -> None:
    for note in notes:
        tell(note, "yellow" if isinstance(note, WarningNote) else "")


def _ask(role: str, table: DataTable, choices: list[int]) -> int | None:
    typer.echo(f"\nWhich column of {table.name} holds each station's {role}?", err=True)
    for column in choices:
        samples = ", ".join(row.texts[column][:20] for row in table.rows[:_SAMPLES])
        typer.echo(f"  {column + 1:>2}  {table.headers[column]}: {samples}", err=True)
    answers = {table.headers[column].casefold(): column for column in choices}
    answers |= {str(column + 1): column for column in choices}
    while True:
        answer = typer.prompt("Its number, or Enter for none", default="", show_default=False, err=True).strip()
        if not answer or answer.casefold() in answers:
            return answers.get(answer.casefold())
        typer.echo("That is not one of the columns above.", err=True)
