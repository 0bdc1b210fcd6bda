"""Writes the site for a game, a map or a pack into a folder."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from linework.engine.core.errors import UsageError
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.output import check_target, write_files
from linework.web.site.building import MANIFEST, Site, earlier_files, setups_of


@dataclass(frozen=True)
class Published:
    """`fixed` has the options that players cannot change, though nobody named them."""

    files: int
    bytes: int
    fixed: tuple[str, ...]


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
    """`games` are by the names that the site's addresses use. An earlier site gives way, and other files stay."""
    earlier = earlier_files(folder)
    check_target(folder / MANIFEST, force=force or earlier is not None)
    plans = {name: setups_of(definition, players, options or {}) for name, definition in games.items()}
    site, total, done = Site(pyodide), sum(len(setups) for setups, _ in plans.values()), 0
    _check_room(folder, ["index.html"], earlier, force)

    def step() -> None:
        nonlocal done
        progress(done := done + 1, total)

    for name, definition in games.items():
        site.add_game(name, definition, plans[name][0], step)
    contents = site.finish()
    _check_room(folder, list(contents), earlier, force)
    files = {folder / name: content for name, content in contents.items()}
    write_files(files, force=True)
    for path in set(earlier or ()) - set(files):
        with suppress(OSError):
            path.unlink()
    fixed = dict.fromkeys(name for _, names in plans.values() for name in names)
    return Published(len(files), sum(map(len, files.values())), tuple(fixed))


def _check_room(folder: Path, names: Sequence[str], earlier: Sequence[Path] | None, force: bool) -> None:
    for path in () if force else (folder / name for name in names):
        if path.is_file() and path.stat().st_size and path not in (earlier or ()):
            raise UsageError(
                f"{path} is already there, and is not part of a site that Linework wrote. "
                "Choose another folder, or replace it with --force."
            )
