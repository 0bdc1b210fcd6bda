"""Writes the site for a game, a map, a pack or the studio into a folder."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from linework.engine.core.board.words import listing
from linework.engine.core.compiler.settings import declared_options
from linework.engine.core.source.definition import Definition
from linework.engine.errors import UsageError
from linework.engine.files.drafts import finish_replacing
from linework.engine.files.output import check_target, write_folder
from linework.engine.files.text import printable
from linework.engine.files.workspace import is_file, is_inside
from linework.engine.formats.site_manifests import unedited_by_date
from linework.engine.table.library_menu import every_setup
from linework.web.site.building import MANIFEST, SiteBuilder, digest, manifest_digest

MOST_PROGRAMS = 64
"""For one game. Each number of players with each set of switches is a Program of its own."""


class FolderInUse(UsageError):
    """Publishing would replace a file that Linework did not write, or that somebody has changed."""


@dataclass(frozen=True)
class Published:
    """`fixed` has the options that players cannot change, though nobody named them."""

    files: int
    bytes: int
    fixed: tuple[str, ...] = ()


def publish(
    games: Mapping[str, Definition],
    folder: Path,
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    pyodide: Path | None = None,
    force: bool = False,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Published:
    """`games` are by the names that the site's addresses use. The folder is treated as `write_site` describes."""
    plans = {name: every_setup(definition, players, options or {}, MOST_PROGRAMS) for name, definition in games.items()}
    site, total, done = SiteBuilder(pyodide), sum(map(len, plans.values())), 0

    def step() -> None:
        nonlocal done
        progress(done := done + 1, total)

    def make() -> dict[str, bytes]:
        for name, definition in games.items():
            site.add_game(name, definition, plans[name], step)
        return site.finish()

    written = write_site(folder, make, force=force)
    declared = ((name, option) for name, definition in games.items() for option in declared_options(definition.rules))
    fixed = dict.fromkeys(option for name, option in declared if option not in plans[name][0].options)
    return replace(written, fixed=tuple(fixed))


def write_site(folder: Path, make: Callable[[], Mapping[str, bytes]], *, force: bool = False) -> Published:
    """Writes the files that `make` gives, which include a manifest. An earlier site gives way, and other files stay.

    Without `force`, a file that somebody has edited or put in the way raises FolderInUse, and nothing is written.
    """
    finish_replacing(folder)
    check_target(folder / MANIFEST, force=True)
    if not force:
        _check_room(folder, ["index.html", MANIFEST], _earlier_files(folder))  # before the long wait
    files, earlier = make(), _earlier_files(folder)
    changed = {name: content for name, content in files.items() if _content(folder / name) != content}
    if not force:
        _check_room(folder, changed, earlier)
    obsolete = [name for name, is_untouched in earlier.items() if is_untouched and name not in files]
    write_folder(folder, changed, [*obsolete, *changed])
    return Published(len(files), sum(map(len, files.values())))


def is_site(folder: Path) -> bool:
    return bool(_earlier_files(folder))


def _earlier_files(folder: Path) -> dict[str, bool]:
    """The files of the site that is in the folder, if any, each with whether it is still as Linework wrote it."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        names = [name for name in manifest["files"] if is_inside(folder / name, folder) and is_file(folder / name)]
        if by_date := unedited_by_date(manifest, folder / MANIFEST, names):
            return by_date
        untouched = {name: digest((folder / name).read_bytes()) == manifest["files"][name] for name in names}
        return untouched | {MANIFEST: manifest_digest(manifest) == manifest["digest"]}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def _check_room(folder: Path, names: Iterable[str], earlier: Mapping[str, bool]) -> None:
    in_the_way = [
        name for name in names if not earlier.get(name) and _content(folder / name) != b"" and is_file(folder / name)
    ]
    edited = [name for name in in_the_way if name in earlier]
    if edited:
        cause = f"Publishing would erase the changes that were made to {listing(edited)}, in {folder}."
    elif in_the_way:
        cause = f"{folder / in_the_way[0]} is already there, and is not part of a site that Linework wrote."
    else:
        return
    raise FolderInUse(printable(f"{cause} Choose another folder, or replace it with --force."))
