"""Makes a new file's first text from games/templates, finds its place, and writes it without touching old files."""

import os
import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from string import capwords
from typing import Literal

import typer

from linework.engine.core.source.bundled_copies import bundled_as
from linework.engine.core.source.definition import Definition, load_definition
from linework.engine.core.source.layers import DocumentReader
from linework.engine.core.source.library import bundled_names, find, folded
from linework.engine.core.source.reader import parse_document
from linework.engine.core.source.schema import kind_of
from linework.engine.core.source.writing.editor import Editor
from linework.engine.errors import UsageError
from linework.engine.files.manifests import is_pack
from linework.engine.files.output import check_target, write_files
from linework.engine.files.systems import is_reserved, quote, relative_path
from linework.engine.files.text import printable
from linework.engine.packs.copying import copy_of

Drafts = dict[Path, str]
"""Files that are yet to be written. The first is the one that was asked for."""

_SUFFIXES = (".yaml", ".yml")


def template_names() -> list[str]:
    return [entry.name.removesuffix(".yaml") for entry in (files("linework.games") / "templates").iterdir()]


def template(name: str) -> str:
    return (files("linework.games") / "templates" / f"{name}.yaml").read_text(encoding="utf-8")


def load_rules(game: str) -> Definition:
    """A game or a variant, for a new file to build on."""
    if kind_of(DocumentReader().document(game, "game")) == "map":
        raise UsageError(f"{printable(game)} is a map. After --for, name a game or a variant.")
    return load_definition(game)


def base_of(definition: Definition) -> str:
    """The bundled game that a definition goes back to, if any."""
    root = definition.rule_sources[0]
    return root.path.stem if root.bundled and root.path else ""


def filled(text: str, values: Mapping[str, str]) -> str:
    """The text with new values for some top-level keys."""
    editor = Editor(text)
    for key, value in values.items():
        editor.set([key], value)
    return editor.text


def stem_of(name: str, what: str) -> str:
    """A name as one word that any system can store."""
    if stem := "-".join(re.findall(r"[^\s\\/:*?\"<>|'’.\x00-\x1f]+", name.lower())):
        return stem
    raise UsageError(f"The {what} needs a name, such as my-{what}.")


def path_for(name: str, what: str) -> Path:
    """Where a new file goes. In a pack's folder, that is the subfolder for its kind."""
    path = Path(name.strip())
    if path.suffix.lower() not in _SUFFIXES:
        path = path.parent / f"{stem_of(path.name, what)}.yaml"
    return path.parent / f"{what}s" / path.name if is_pack(path.parent) else path


def title_of(name: str, *, of_a_place: bool = False) -> str:
    """A name typed like a file's (my-city) becomes a title (My city), or a place's name (New York)."""
    path = Path(name.strip())
    words = " ".join(printable(path.stem if path.suffix.lower() in _SUFFIXES else path.name).split())
    capitalised = capwords if of_a_place else str.capitalize
    return capitalised(re.sub("[-_]", " ", words)) if words.islower() else words


def as_seen_from(folder: Path, game: str) -> str:
    """A game given by its path is named from the new file's own folder."""
    path = next(filter(os.path.lexists, (game, f"{game}.yaml")), None)
    if path is None or folded(game) in map(folded, bundled_names()):
        return game
    return relative_path(path, folder)


def with_checks(path: Path, text: str, checks: str, pack: Path | None = None) -> Drafts:
    """A file and its checks, which lie beside it or, in a pack, under checks/."""
    above = Path(os.path.normpath(path.parent / os.pardir))
    pack = pack or (above if is_pack(above) else None)
    place = pack / "checks" / path.name if pack else path.with_name(f"{path.stem}-checks.yaml")
    return {path: text, place: filled(checks, {"game": relative_path(path, place.parent)})}


def draft_copy(path: Path, title: str, kind: Literal["map", "variant"], original: str, game: str | None) -> Drafts:
    """A copy of a map or a variant. A map stays for its own game, unless `game` is given."""
    source = find(original, "map" if kind == "map" else "game")
    if kind == "variant":
        if game or kind_of(parse_document(source)) == "map":
            raise UsageError("--copy takes a variant or a game, and no --for. For a map, use 'linework new map'.")
        return {path: copy_of(load_definition(original), kind, title)}
    definition = load_definition(game, map=original) if game else load_definition(source.path or original)
    rules = definition.rule_sources[-1]
    if not game and rules.path and not bundled_as(rules):
        game = str(rules.path)
    text = copy_of(definition, kind, title, as_seen_from(path.parent, game) if game else "")
    return with_checks(path, text, template("checks-map"))


def refuse_if_there(path: Path, force: bool = False) -> None:
    """Before any work is done or any question asked."""
    if is_reserved(path.name):
        word = printable(path.stem)
        raise UsageError(f"Windows keeps the name '{word}' for itself. Choose another, such as my-{word}.")
    check_target(path, force=force)


def write_all(drafts: Drafts, force: bool = False) -> None:
    """Writes every file or none."""
    for path in drafts:
        refuse_if_there(path, force)
    write_files(drafts, force=force)


def announce(drafts: Drafts, commands: list[tuple[str, Path]] | None = None) -> None:
    """The paths go to standard output, and what to run next to standard error."""
    for path in drafts:
        typer.echo(printable(str(path)))
    first, *others = drafts
    checks = [("check", path) for path in others[-1:]]
    typer.echo("Make it your own in any text editor, then:", err=True)
    for command, path in commands or [("validate", first), *checks, ("play", first)]:
        word = printable(str(path) if path.suffix else f"./{path}" if len(path.parts) == 1 else str(path))
        typer.echo(f"  linework {command} {quote(word)}", err=True)
