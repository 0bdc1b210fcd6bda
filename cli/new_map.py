"""`linework new map`: a map to start from, or one made from a table of points."""

import os
import re
import sys
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from linework.engine.errors import UsageError
from linework.engine.source.definition import load_definition
from linework.engine.source.library import folded
from linework.engine.source.text import printable
from linework.engine.tables.columns import Ask
from linework.engine.tables.convert import import_table, quoted
from linework.engine.tables.model import Table, vocabularies

_SUFFIXES = (".yaml", ".yml")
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
) -> None:
    """Write a small map that already plays, or turn a table of points into one."""
    typer.echo(printable(str(write_map(name, game, table, parse_columns(column or [])))))


def write_map(
    name: str,
    game: str | None = None,
    table: Path | None = None,
    columns: Mapping[str, str] | None = None,
    folder: Path = Path(),
) -> Path:
    """Writes a new map in `folder` and returns its path. Nothing is overwritten.

    On a terminal it asks about a table's unclear columns. What it made of the table goes to standard error.
    """
    path = folder / _file_name(name)
    if path.is_symlink() or path.exists():
        raise UsageError(f"{printable(str(path))} is already there. Choose another name, or remove it first.")
    if columns and table is None:
        raise UsageError("--column describes a table, so it needs --from FILE.")
    title = _title(path.stem if name.lower().endswith(_SUFFIXES) else Path(name).name)
    game = game or next(iter(vocabularies()))
    base = _base_game(game)
    text = _starter(base) if table is None else _imported(table, title, base, columns or {})
    schema = Path(str(files("linework.schemas") / "map.json")).resolve().as_uri()
    text = _with_value(_with_value(text, "name", title), "for", _as_seen_from(path.parent, game))
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(f"# yaml-language-server: $schema={schema}\n{text}")
    except OSError as error:
        raise UsageError(f"{printable(str(path))} cannot be written: {error.strerror}.") from None
    return path


def parse_columns(settings: list[str]) -> dict[str, str]:
    columns = {}
    for setting in settings:
        role, equals, header = setting.partition("=")
        role = role.strip().lower().replace("-", "_")
        if not equals or role in columns:
            raise UsageError(f"Write --column ROLE=HEADER once for each role, not '{printable(setting)}'.")
        columns[role] = header.strip()
    return columns


def _file_name(name: str) -> Path:
    path = Path(name.strip())
    if path.suffix.lower() in _SUFFIXES:
        return path
    stem = "-".join(re.findall(r"[^\s\\/:*?\"<>|'’.\x00-\x1f]+", path.name.lower()))
    if not stem:
        raise UsageError("The map needs a name, such as my-city.")
    return path.with_name(f"{stem}.yaml")


def _title(name: str) -> str:
    """A name typed like a file's (my-city) becomes a title (My city)."""
    name = " ".join(printable(name).split())
    return re.sub("[-_]", " ", name).capitalize() if name.islower() else name


def _starter(game: str) -> str:
    template = files("linework.games") / "templates" / f"map-{game}.yaml"
    return template.read_text(encoding="utf-8")


def _games_with_starters() -> list[str]:
    names = (entry.name for entry in (files("linework.games") / "templates").iterdir())
    games = (match[1] for name in names if (match := re.fullmatch(r"map-(.+)\.yaml", name)))
    return sorted(game for game in games if (files("linework.games") / f"{game}.yaml").is_file())


def _base_game(game: str) -> str:
    """The bundled game that a name stands for, or that a variant goes back to."""
    known = _games_with_starters()
    if folded(game) in known:
        return folded(game)
    root = load_definition(game).rule_sources[0]
    if root.bundled and root.path and root.path.stem in known:
        return root.path.stem
    raise UsageError(
        f"There is a starting map only for {' and '.join(known)}, and their variants. "
        f"Start one of those, then change its line `for:` to {printable(game)}."
    )


def _as_seen_from(folder: Path, game: str) -> str:
    """A game given by its path is named from the map's own folder."""
    if not Path(game).exists() or folded(game) in _games_with_starters():
        return game
    return Path(os.path.relpath(game, folder)).as_posix()


def _with_value(text: str, key: str, value: str) -> str:
    return re.sub(rf"(?m)^{key}: .*$", lambda _: f"{key}: {quoted(value)}", text, count=1)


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
