"""`linework list`: what can be played."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from linework.engine.source.library import Entry, catalogue

app = typer.Typer()

_HEADINGS = {"game": "Games", "variant": "Variants", "map": "Maps"}


@app.command("list")
def list_all(as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False) -> None:
    """List the games, variants and maps that can be played by name."""
    entries = catalogue()
    if as_json:
        typer.echo(json.dumps([{**asdict(entry), "path": str(entry.path)} for entry in entries], indent=2))
        return
    console = Console()
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column(overflow="fold", max_width=36)
    table.add_column(overflow="fold", max_width=14)
    table.add_column(overflow="fold", ratio=1)
    table.expand = True
    for kind, heading in _HEADINGS.items():
        if of_kind := [entry for entry in entries if entry.kind == kind]:
            table.add_row(Text(heading, "bold underline"), "" if kind == "game" else Text("for", "dim"))
            for entry in of_kind:
                table.add_row(Text(entry.name, "bold cyan"), Text(entry.game), _description(entry))
            table.add_row()
    console.print(table)
    console.print("Play any of them with: linework play NAME", highlight=False)


def _description(entry: Entry) -> Text:
    about = " ".join(entry.about.split())
    return Text.assemble((entry.title, "bold"), ". " if entry.title and about else "", about)
