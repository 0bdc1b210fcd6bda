"""`linework publish`: a static site that plays a game, with nothing to install."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from linework.cli import common
from linework.cli.terminal.progress import progress_bar
from linework.engine.errors import UsageError

if TYPE_CHECKING:
    from linework.engine.core.source.definition import Definition

app = typer.Typer()


@app.command()
def publish(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where to write the site.")],
    game: common.GameName = "",
    studio: Annotated[bool, typer.Option("--studio", help="Publish the studio, in place of a game.")] = False,
    map: common.MapName = None,
    variants: common.Variants = None,
    players: Annotated[int | None, typer.Option("--players", "-p", help="Offer only this number of players.")] = None,
    options: Annotated[
        list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Fix an option. May be repeated.")
    ] = None,
    pyodide: Annotated[
        Path | None,
        typer.Option("--pyodide", metavar="FOLDER", help="Copy Pyodide in, to need nothing else."),
    ] = None,
    force: common.Force = False,
    as_json: common.AsJson = False,
) -> None:
    """Write a site on which friends play a game, map or pack, or use the studio, from any plain file host."""
    from linework.web.site import building, publishing

    if studio and (game or map or variants or players or options):
        raise UsageError("The studio has every bundled game. Leave out the game, and what sets it up, or --studio.")
    if not (studio or game):
        raise UsageError("Name the game, map or pack to publish, or add --studio.")
    games = {} if studio else _games(game, variants or [], map)
    with progress_bar() as advance:
        if studio:
            published = publishing.write_site(output, partial(building.studio_files, pyodide=pyodide), force=force)
        else:
            published = publishing.publish(
                games, output, players=players, options=common.parse_options(options), pyodide=pyodide, force=force,
                progress=partial(advance, "Compiling"),
            )  # fmt: skip
    if as_json:
        common.print_json({"folder": str(output), "games": list(games), **vars(published)})
        return
    lines = [f"Wrote a site in {output}: {published.files} files, {published.bytes / 1e6:.1f} MB."]
    if published.fixed:
        lines.append(f"Players cannot change {', '.join(published.fixed)}. To give another value, use --option.")
    for line in (*lines, common.how_to_host(output)):
        common.say(line)


def _games(reference: str, variants: list[str], map: str | None) -> dict[str, "Definition"]:
    """Of a pack, all that it has to play, its default first. Of anything else, itself."""
    from linework.engine.core.source.definition import load_definition
    from linework.engine.core.source.library import find, folded, house_pack, playable_files
    from linework.engine.files.archive import enclosing_pack

    first = find(reference).path
    assert first is not None
    pack, paths = enclosing_pack(first), [first]
    names_a_file = folded(Path(reference).stem) == folded(first.stem) and Path(reference).suffix.lower() != ".zip"
    if pack and pack != house_pack() and (Path(reference).is_dir() or not names_a_file):
        paths += [path for _, path in playable_files(pack) if path != first]
    names = [path.stem for path in paths]
    return {
        name if names.count(name) == 1 else f"{path.parent.name}-{name}": load_definition(
            reference if path == first else path, variants, map
        )
        for name, path in zip(names, paths, strict=True)
    }
