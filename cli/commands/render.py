"""`linework render`: a sheet to print, or a picture of a position."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from linework.cli import common
from linework.engine.core.translation import tr
from linework.engine.errors import MoveError, Place, UsageError, fail

if TYPE_CHECKING:
    from linework.engine.core.game.game import State
    from linework.engine.pictures.saving import Saved

app = typer.Typer()

_MOST_RANDOM_MOVES = 10_000
_SHEET, _POSITION = "A sheet", "A position"


@app.command()
def render(
    game: common.GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .pdf, .svg or .png file.")],
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="A4 by default.", rich_help_panel=_SHEET)] = "",
    cards: Annotated[bool, typer.Option(help="Add the cards and tiles to cut out.", rich_help_panel=_SHEET)] = True,
    moves: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these moves, one a line.", rich_help_panel=_POSITION)
    ] = None,
    after: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, max=_MOST_RANDOM_MOVES, help="Play N random moves.", rich_help_panel=_POSITION
        ),
    ] = None,
    player: Annotated[
        int | None, typer.Option(metavar="P", help="Whose view to show, from 1.", rich_help_panel=_POSITION)
    ] = None,
    seed: common.Seed = None,
    map: common.MapName = None,
    variants: common.Variants = None,
    players: common.Players = None,
    options: common.Options = None,
    language: common.Language = None,
    force: common.Force = False,
    as_json: common.AsJson = False,
) -> None:
    """Make a sheet and cards to print, or a picture of a position."""
    from linework.engine.pictures import save_pages, save_position, sheet_pages
    from linework.engine.pictures.saving import format_of

    format_of(output)
    if moves is not None and after is not None:
        raise UsageError("Give --moves or --after, not both.")
    loaded = common.load_game(game, map, variants, players, options)
    loaded = common.speak_for(loaded, language)
    if moves is None and after is None and player is None:
        saved = save_pages(sheet_pages(loaded, paper=paper or "a4", cards=cards, seed=seed or 0), output, force=force)
    else:
        if paper or not cards:
            raise UsageError("--paper and --no-cards are for a sheet, not for a picture of a position.")
        seat = common.seat_of(1 if player is None else player, loaded)
        state = loaded.start(seed or 0)
        if moves is not None:
            _play_listed(state, moves)
        common.play_at_random(state, after or 0, seed or 0)
        saved = save_position(state, seat, output, force=force)
    report_saved(saved, as_json)


def report_saved(saved: "Saved", as_json: bool = False) -> None:
    """Lists the files that were written, and warns of characters that came out as boxes."""
    if saved.missing:
        warning = f"warning: no font on this machine has {' '.join(saved.missing)}. Install one, or save as .svg."
        common.tell(warning, "yellow")
    if as_json:
        common.print_json({"files": [str(path) for path in saved.paths], "missing_characters": saved.missing})
        return
    for path in saved.paths:
        common.say(tr("Wrote {path}", path=path))


def _play_listed(state: "State", path: Path) -> None:
    from linework.engine.files.text import read_source

    source = read_source(path)
    for number, line in enumerate(source.text.split("\n"), 1):
        if move := line.partition("#")[0].strip():
            try:
                state.play(move)
            except MoveError as error:
                place = Place(source, number, line.index(move) + 1, len(move))
                hint = f"The seed was {state.seed}. Give the same --seed, --players and options as in the game."
                raise fail(str(error), place, "" if state.is_over else hint) from None
