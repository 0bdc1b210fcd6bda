"""`linework new`: a variant, map, game or pack to start from, with checks that pass."""

import os
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from linework.cli.common import Force
from linework.cli.editor_settings import new_editor
from linework.cli.new_map import base_of, draft_map, load_rules, new_map, usual_game
from linework.cli.templates import (
    Drafts,
    announce,
    as_seen_from,
    filled,
    path_for,
    refuse_if_there,
    stem_of,
    template,
    template_names,
    title_of,
    with_checks,
    write_all,
)
from linework.engine.core.errors import UsageError
from linework.engine.core.source.library import bundled_names, folded
from linework.engine.core.source.manifests import MANIFEST
from linework.engine.core.source.text import printable

app = typer.Typer(help="Start a variant, a map, a game or a pack, with checks that pass.", no_args_is_help=True)

_LONGEST_PACK_NAME = 64
_ANY_GAMES_ROW = "head_start"

Name = Annotated[str, typer.Argument(help="Its name, or the path of its file.")]
ForGame = Annotated[str | None, typer.Option("--for", metavar="GAME", help="The game or variant that it builds on.")]


@app.command("variant")
def new_variant(name: Name, game: ForGame = None, force: Force = False) -> None:
    """Write a small house rule that already plays."""
    drafts = _draft_variant(path_for(name, "variant"), title_of(name), game or usual_game())
    write_all(drafts, force)
    announce(drafts)


app.command("map")(new_map)
app.command("editor")(new_editor)


@app.command("game")
def new_game(name: Name, force: Force = False) -> None:
    """Write a small whole game, with its map, to turn into your own."""
    text = filled(template("game"), {"name": title_of(name)})
    drafts = with_checks(path_for(name, "game"), text, template("checks-game"))
    write_all(drafts, force)
    announce(drafts)


@app.command("pack")
def new_pack(
    name: Annotated[str, typer.Argument(help="Its name, or the path of its folder.")], game: ForGame = None
) -> None:
    """Make a pack's folder, with a manifest, a map, a variant and their checks."""
    word = stem_of(Path(name.strip()).name, "pack")
    folder, game = Path(name.strip()).with_name(word), game or usual_game()
    if os.path.lexists(folder):
        raise UsageError(f"{printable(str(folder))} is already there. Choose another name, or remove it first.")
    refuse_if_there(folder)
    if len(word) > _LONGEST_PACK_NAME:
        raise UsageError(f"A pack's name has at most {_LONGEST_PACK_NAME} letters.")
    if folded(word) in map(folded, bundled_names()):
        raise UsageError(f"'{printable(word)}' comes with Linework, so a pack cannot have that name. Choose another.")
    if not all(source.bundled for source in load_rules(game).sources):
        raise UsageError(
            f"A pack cannot use {printable(game)} from outside. Start it without --for, and move that file into it."
        )
    title, map_name = title_of(name), f"{word}-map"
    drafts = {folder / MANIFEST: filled(template("pack"), {"name": word, "play": map_name})}
    drafts |= draft_map(folder / "maps" / f"{map_name}.yaml", title, game, pack=folder)
    drafts |= _draft_variant(folder / "variants" / f"{word}-rules.yaml", f"{title} rules", game, folder)
    write_all(drafts)
    announce(drafts, [(command, folder) for command in ("check", "play", "pack build")])


def _draft_variant(path: Path, title: str, game: str, pack: Path | None = None) -> Drafts:
    """A bundled game has a house rule of its own to start from. Any other gets a score row that fits them all."""
    definition = load_rules(game)
    own = f"variant-{base_of(definition)}"
    name = own if len(definition.rule_sources) == 1 and own in template_names() else "variant"
    rows = (_ANY_GAMES_ROW if number == 1 else f"{_ANY_GAMES_ROW}_{number}" for number in count(1))
    row = next(row for row in rows if row not in definition.rules.mapping("scoring"))
    text, checks = (template(each).replace(_ANY_GAMES_ROW, row) for each in (name, f"checks-{name}"))
    text = filled(text, {"name": title, "extends": as_seen_from(path.parent, game)})
    return with_checks(path, text, checks, pack)
