"""`linework rules`: a game's rulebook."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from linework.cli import common
from linework.cli.commands.render import report_saved
from linework.cli.terminal.drawing.look import Look
from linework.cli.terminal.rulebook import rulebook_text
from linework.engine.errors import UsageError
from linework.engine.rulebook.contents import rulebook

if TYPE_CHECKING:
    from linework.engine.core.game.game import Game
    from linework.engine.pictures.saving import Saved
    from linework.engine.rulebook.model import Rulebook

app = typer.Typer()


@app.command()
def rules(
    game: common.GameName,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .pdf or .html file, with pictures.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="For a PDF.")] = "a4",
    map: common.MapName = None,
    variants: common.Variants = None,
    players: common.Players = None,
    options: common.Options = None,
    language: common.Language = None,
    force: common.Force = False,
    as_json: common.AsJson = False,
) -> None:
    """Explain how to play a game, from its definition. A variant leads with what differs."""
    if output and output.suffix.lower() not in (".pdf", ".html", ".htm"):
        raise UsageError(f"Cannot tell what kind of file '{output}' should be. End its name in .pdf or .html.")
    loaded = common.load_game(game, map, variants, players, options)
    loaded = common.speak_for(loaded, "en" if as_json and not output else language)
    book = rulebook(loaded, players_known=players is not None)
    if output:
        report_saved(_save(book, loaded, output, paper, force), as_json)
    elif as_json:
        about = {"name": loaded.name, "about": loaded.about, "credits": loaded.credits}
        common.print_json(about | {"players": list(loaded.player_counts), "rulebook": book.to_data()})
    else:
        common.out.print(rulebook_text(book, Look.detect(common.out)))


def _save(book: "Rulebook", game: "Game", path: Path, paper: str, force: bool) -> "Saved":
    from linework.engine.files.output import write_file
    from linework.engine.pictures import booklet, page, rulebook_figures, rulebook_html, saving

    if path.suffix.lower() == ".pdf":
        return saving.save_pages(
            booklet.booklet_pages(book, rulebook_figures.figures(game), page.paper_size(paper)), path, force=force
        )
    write_file(
        path, rulebook_html.html_of(rulebook_figures.with_pictures(book, game)), rulebook_html.DOCUMENT, force=force
    )
    return saving.Saved((path,))
