"""`linework show`: a game as it stands once its variants are merged."""

import json
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.text import Text

from linework.engine.source.definition import Definition, load_definition
from linework.engine.source.listing import listing, origins, removals, whole
from linework.engine.source.nodes import plain

app = typer.Typer()


@app.command()
def show(
    game: Annotated[str, typer.Argument(help="A game, variant, map or pack: its name or its path.")],
    variant: Annotated[list[str] | None, typer.Option(help="A variant to stack on it. May be repeated.")] = None,
    map: Annotated[str | None, typer.Option(help="Another map: its name or its path.")] = None,
    changes: Annotated[bool, typer.Option("--changes", help="Only what differs from the plain game.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Print the merged rules and map as one YAML file, with the file that each part came from."""
    definition = load_definition(game, variant or (), map)
    if as_json:
        typer.echo(json.dumps(_as_data(definition), indent=2))
        return
    header = [f"# Fingerprint {definition.fingerprint}, merged from:"]
    header += [f"#   {source.name}".replace("\n", " ") for source in definition.sources]
    lines = [Text(line, "dim") for line in header]
    for line in listing(definition, changes):
        note = f"  # {line.origin.source.name}:{line.origin.line}".replace("\n", " ") if line.origin else ""
        from_the_game = line.origin is None or line.origin.source is definition.sources[0]
        lines.append(Text.assemble(line.text, (note, "dim" if from_the_game else "bold cyan")))
    Console(soft_wrap=True).print(Text("\n").join(lines))


def _as_data(definition: Definition) -> dict[str, Any]:
    return {
        "fingerprint": definition.fingerprint,
        "files": [source.name for source in definition.sources],
        "rules": plain(definition.rules),
        "map": plain(definition.map),
        "origins": {".".join(path): str(place) for path, place in origins(whole(definition)).items()},
        "removed": {".".join(path): str(place) for path, place in removals(definition).items()},
    }
