"""`linework rules`: a game's reference."""

from dataclasses import asdict

import typer

from linework.cli.common import AsJson, GameName, MapName, Options, Players, Variants, load_game, out, print_json
from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.reference import reference
from linework.engine.diagnostics import reference as contents

app = typer.Typer()


@app.command()
def rules(
    game: GameName,
    map: MapName = None,
    variants: Variants = None,
    players: Players = None,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Print a game's options, pieces, moves and scoring, from its definition."""
    loaded = load_game(game, map, variants, players, options)
    if as_json:
        sections = {heading: [asdict(item) for item in items] for heading, items in contents.reference(loaded).items()}
        about = {"name": loaded.name, "about": loaded.about, "credits": loaded.credits}
        print_json(about | {"players": list(loaded.player_counts), "sections": sections})
    else:
        out.print(reference(loaded, Look.detect(out)))
