"""`linework list`: what can be played."""

from dataclasses import asdict
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from linework.cli.common import AsJson, out, print_json, text
from linework.engine.core.source.library import CatalogueEntry, catalogue, house_rules

app = typer.Typer()

_HEADINGS = {"game": "Games", "variant": "Variants", "map": "Maps", "house rule": "House rules"}


@app.command("list")
def list_all(
    of_the_house: Annotated[bool, typer.Option("--house-rules", help="List the house rules instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the games, variants and maps that can be played by name."""
    entries = sorted(house_rules(), key=lambda entry: entry.game) if of_the_house else catalogue()
    if as_json:
        print_json([{**asdict(entry), "path": str(entry.path)} for entry in entries])
        return
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column(overflow="fold", max_width=36)
    table.add_column(overflow="fold", max_width=14)
    table.add_column(overflow="fold", ratio=1)
    table.expand = True
    for kind, heading in _HEADINGS.items():
        if of_kind := [entry for entry in entries if entry.kind == kind]:
            table.add_row(Text(heading, "bold underline"), "" if kind == "game" else Text("for", "dim"))
            for entry in of_kind:
                table.add_row(text(entry.name, "bold cyan"), text(entry.game), _description(entry))
            table.add_row()
    out.print(table)
    if of_the_house:
        out.print("Add any of them with: linework play GAME --variant NAME")
        return
    out.print(f"There are also {len(house_rules())} house rules: linework list --house-rules")
    out.print("Play any of them with: linework play NAME")


def _description(entry: CatalogueEntry) -> Text:
    about = " ".join(entry.about.split())
    return Text.assemble(text(entry.title, "bold"), ". " if entry.title and about else "", text(about))
