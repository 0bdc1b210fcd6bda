"""`linework new map`: a map to start from, or one made from a table of points."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from linework.cli.common import Force
from linework.cli.templates import (
    Drafts,
    announce,
    as_seen_from,
    filled,
    path_for,
    refuse_if_there,
    template,
    template_names,
    title_of,
    with_checks,
    write_all,
)
from linework.engine.core.errors import UsageError
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.layers import Reader
from linework.engine.core.source.schema import FORMAT, kind_of
from linework.engine.core.source.text import printable
from linework.engine.core.source.writing.dumper import dump
from linework.engine.mapmaking.tables.columns import Ask
from linework.engine.mapmaking.tables.convert import import_table
from linework.engine.mapmaking.tables.model import Table, vocabularies

_SAMPLES = 3


def new_map(
    name: Annotated[str, typer.Argument(help="The map's name, or the path of its file.")],
    game: Annotated[
        str | None, typer.Option("--for", metavar="GAME", help="The game or variant that the map is for.")
    ] = None,
    table: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A table of points, in CSV or JSON.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ROLE=HEADER",
            help="Which column of the table is which, such as region=Borough. ROLE= leaves a role out.",
        ),
    ] = None,
    force: Force = False,
) -> None:
    """Write a small map that already plays, or turn a table of points into one."""
    refuse_if_there(path_for(name, "map"), force)
    drafts = draft_map(path_for(name, "map"), title_of(name), game, table, parse_columns(column or []))
    write_all(drafts, force)
    announce(drafts)


def draft_map(
    path: Path,
    title: str,
    game: str | None = None,
    table: Path | None = None,
    columns: Mapping[str, str] | None = None,
    pack: Path | None = None,
) -> Drafts:
    """On a terminal it asks about a table's unclear columns. What it made of the table goes to standard error."""
    if columns and table is None:
        raise UsageError("--column describes a table, so it needs --from FILE.")
    game = game or usual_game()
    definition = load_rules(game)
    base, checks = base_of(definition), "checks-map"
    if table is not None:
        text = _imported(table, title, base or game, columns or {})
    elif f"map-{base}" in template_names() and not any("map" in each for each in definition.rule_chains[0][1:]):
        text, checks = template(f"map-{base}"), f"checks-map-{base}"
    else:
        text = _copy_of_its_map(definition)
    text = filled(text, {"name": title, "for": as_seen_from(path.parent, game)})
    return with_checks(path, text, template(checks), pack)


def usual_game() -> str:
    return next(iter(vocabularies()))


def load_rules(game: str) -> Definition:
    """A game or a variant, for a new file to build on."""
    if kind_of(Reader().document(game, "game")) == "map":
        raise UsageError(f"{printable(game)} is a map. After --for, name a game or a variant.")
    return load_definition(game)


def base_of(definition: Definition) -> str:
    """The bundled game that a definition goes back to, if any."""
    root = definition.rule_sources[0]
    return root.path.stem if root.bundled and root.path else ""


def parse_columns(settings: list[str]) -> dict[str, str]:
    columns = {}
    for setting in settings:
        role, equals, header = setting.partition("=")
        role = role.strip().lower().replace("-", "_")
        if not equals or role in columns:
            raise UsageError(f"Write --column ROLE=HEADER once for each role, not '{printable(setting)}'.")
        columns[role] = header.strip()
    return columns


def _copy_of_its_map(definition: Definition) -> str:
    """For a game that may need marks which no starting map has."""
    heading = {"format": FORMAT, "name": "name", "for": "game"}
    rest = {key: value for key, value in definition.map.entries.items() if key not in (*heading, "about", "extends")}
    return f"{dump(heading)}\n# A copy of the game's own map, to change as you like.\n{dump(rest)}"


def _imported(table: Path, title: str, game: str, columns: Mapping[str, str]) -> str:
    if game not in vocabularies():
        raise UsageError(f"A table makes a map for {' or '.join(vocabularies())}. For {game}, leave out --from.")
    ask: Ask | None = _ask if sys.stdin.isatty() and sys.stderr.isatty() else None
    imported = import_table(table, title, vocabularies()[game], columns, ask)
    used = ", ".join(f"{role}={header}" for role, header in imported.columns.items())
    for note in (f"Columns: {used}.", *imported.notes):
        typer.echo(printable(note), err=True)
    return imported.text


def _ask(role: str, table: Table, choices: list[int]) -> int | None:
    typer.echo(f"\nWhich column holds each point's {role}?", err=True)
    for column in choices:
        samples = ", ".join(row[column].text[:20] for row in table.rows[:_SAMPLES])
        typer.echo(f"  {column + 1:>2}  {table.headers[column]}: {samples}", err=True)
    answers = {table.headers[column].casefold(): column for column in choices}
    answers |= {str(column + 1): column for column in choices}
    while True:
        answer = typer.prompt("Its number, or Enter for none", default="", show_default=False, err=True).strip()
        if not answer or answer.casefold() in answers:
            return answers.get(answer.casefold())
        typer.echo("That is not one of the columns above.", err=True)
