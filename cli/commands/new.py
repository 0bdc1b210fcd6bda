"""`linework new`: a variant, map, game or pack to start from, with checks that pass, or the settings for an editor."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from linework.cli import new_files
from linework.cli.common import Force, say, tell
from linework.cli.new_map import draft_map, new_map
from linework.engine.core.source.credits import stated
from linework.engine.core.source.library import bundled_names, folded
from linework.engine.core.source.schema_shape import Kind, load_schema
from linework.engine.errors import UsageError
from linework.engine.files.manifests import MANIFEST
from linework.engine.files.output import OutputKind, write_file, write_files
from linework.engine.files.text import printable
from linework.engine.studio.usual_game import usual_game

app = typer.Typer(help="Start a variant, a map, a game or a pack, with checks that pass.", no_args_is_help=True)

_LONGEST_PACK_NAME = 64
_ANY_GAMES_ROW = "head_start"

Name = Annotated[str, typer.Argument(help="Its name, or the path of its file.")]
ForGame = Annotated[str | None, typer.Option("--for", metavar="GAME", help="The game or variant that it builds on.")]
# The schemas lie in a hidden folder and no game file points to them, so a file that is handed on depends on nothing.
_ANY_FILE = ".vscode/linework/any.json"
_SETTING = {"yaml.schemas": {f"./{_ANY_FILE}": ["*.yaml", "*.yml"]}}
_SCHEMA = OutputKind.starting("a schema", rb'\{\s*"\$schema": "https://json-schema.org/')


@app.command("variant")
def new_variant(
    name: Name,
    game: ForGame = None,
    copy: Annotated[
        str | None, typer.Option("--copy", metavar="VARIANT", help="Start from this variant, and credit its makers.")
    ] = None,
    force: Force = False,
) -> None:
    """Write a small house rule that already plays."""
    path, title = new_files.path_for(name, "variant"), new_files.title_of(name)
    if copy:
        drafts = new_files.draft_copy(path, title, "variant", copy, game)
    else:
        drafts = _draft_variant(path, title, game or usual_game())
    new_files.write_all(drafts, force)
    new_files.announce(drafts)


app.command("map")(new_map)


@app.command("game")
def new_game(name: Name, force: Force = False) -> None:
    """Write a small whole game, with its map, to turn into your own."""
    text = new_files.filled(new_files.template("game"), {"name": new_files.title_of(name)})
    drafts = new_files.with_checks(new_files.path_for(name, "game"), text, new_files.template("checks-game"))
    new_files.write_all(drafts, force)
    new_files.announce(drafts)


@app.command("pack")
def new_pack(
    name: Annotated[str, typer.Argument(help="Its name, or the path of its folder.")],
    game: ForGame = None,
    author: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who made it. Without this, you are asked, if at a terminal.")
    ] = None,
) -> None:
    """Make a pack's folder, with a manifest, a map, a variant and their checks."""
    word = new_files.stem_of(Path(name.strip()).name, "pack")
    folder, game = Path(name.strip()).with_name(word), game or usual_game()
    if os.path.lexists(folder):
        raise UsageError(f"{printable(str(folder))} is already there. Choose another name, or remove it first.")
    new_files.refuse_if_there(folder)
    if len(word) > _LONGEST_PACK_NAME:
        raise UsageError(f"A pack's name has at most {_LONGEST_PACK_NAME} letters.")
    if folded(word) in map(folded, bundled_names()):
        raise UsageError(f"'{printable(word)}' comes with Linework, so a pack cannot have that name. Choose another.")
    if not all(source.bundled for source in new_files.load_rules(game).sources):
        raise UsageError(
            f"A pack cannot use {printable(game)} from outside. Start it without --for, and move that file into it."
        )
    title, map_name = new_files.title_of(name), f"{word}-map"
    manifest = {"name": word, "author": stated(_asked_author() if author is None else author), "play": map_name}
    drafts = {folder / MANIFEST: new_files.filled(new_files.template("pack"), manifest)}
    drafts |= draft_map(folder / "maps" / f"{map_name}.yaml", title, game, pack=folder)
    drafts |= _draft_variant(folder / "variants" / f"{word}-rules.yaml", f"{title} rules", game, folder)
    new_files.write_all(drafts)
    new_files.announce(drafts, [(command, folder) for command in ("check", "play", "pack build")])
    if not manifest["author"]:
        tell(f"The pack names no author. To be credited, write your name after 'author:' in {folder / MANIFEST}.")


def _asked_author() -> str:
    """A script is not asked, and nothing is guessed from the computer's account."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return ""
    question = "Who is the author? Players will see this name (Enter for none)"
    return str(typer.prompt(question, default="", show_default=False, err=True))


def _draft_variant(path: Path, title: str, game: str, pack: Path | None = None) -> new_files.Drafts:
    """A bundled game has a house rule of its own to start from. Any other gets a score row that fits them all."""
    from linework.engine.core.board.words import free_name
    from linework.engine.core.compiler.outline import Outline

    definition = new_files.load_rules(game)
    own = f"variant-{new_files.base_of(definition)}"
    name = own if len(definition.rule_sources) == 1 and own in new_files.template_names() else "variant"
    row = free_name(_ANY_GAMES_ROW, lambda each: Outline(definition)["scoring"][each])
    text, checks = (new_files.template(each).replace(_ANY_GAMES_ROW, row) for each in (name, f"checks-{name}"))
    text = new_files.filled(text, {"name": title, "extends": new_files.as_seen_from(path.parent, game)})
    return new_files.with_checks(path, text, checks, pack)


@app.command("editor")
def new_editor(
    folder: Annotated[Path, typer.Argument(help="The folder that holds your files.")] = Path(),
    force: Force = False,
) -> None:
    """Let VS Code, with its YAML extension, suggest and check keys in a folder's files."""
    any_file, settings = folder / _ANY_FILE, folder / ".vscode" / "settings.json"
    schemas = {any_file.with_stem(kind): load_schema(kind) for kind in get_args(Kind)} | {any_file: _any_kind()}
    write_files({path: json.dumps(schema, indent=2) for path, schema in schemas.items()}, _SCHEMA, force=force)
    if not settings.exists():
        write_file(settings, json.dumps(_SETTING, indent=2) + "\n")
    if _ANY_FILE.encode() in settings.read_bytes():
        message = f"Wrote {any_file.parent}. Open this folder in VS Code, with the extension 'YAML' by Red Hat."
    else:
        message = f"Wrote {any_file.parent}. Add this to your {settings}:\n  {json.dumps(_SETTING)[1:-1]}"
    say(message)


def _any_kind() -> dict[str, Any]:
    """The schema that picks another, by the keys that a file has."""
    game_keys = load_schema("variant")["properties"]
    signs = {
        "check": ["checks"],
        "save": ["seats"],
        "pack": ["version"],
        "map": [key for key in load_schema("map")["properties"] if key not in game_keys],
        "variant": ["extends"],
        "game": ["players"],
    }
    choice: dict[str, Any] = {}
    for kind, keys in reversed(signs.items()):
        has_one = {"anyOf": [{"required": [key]} for key in keys]}
        choice = {"if": has_one, "then": {"$ref": f"{kind}.json"}, "else": choice}
    return {"$schema": load_schema("game")["$schema"], **choice}
