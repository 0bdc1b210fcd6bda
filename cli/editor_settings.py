"""`linework new editor`: the schemas, and the setting that makes an editor suggest keys from them.

They lie in a hidden folder, and no game file points to them, so a file that is handed on depends on nothing.
"""

import json
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from linework.cli import common
from linework.engine.core.source.output import OutputKind, write_file, write_files
from linework.engine.core.source.schema_shape import Kind, load_schema

_ANY_FILE = ".vscode/linework/any.json"
_SETTING = {"yaml.schemas": {f"./{_ANY_FILE}": ["*.yaml", "*.yml"]}}
_SCHEMA = OutputKind.starting("a schema", rb'\{\s*"\$schema": "https://json-schema.org/')


def new_editor(
    folder: Annotated[Path, typer.Argument(help="The folder that holds your files.")] = Path(),
    force: common.Force = False,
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
    common.out.print(common.text(message), soft_wrap=True)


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
