"""`linework pack`: build, install, update, list and remove packs."""

from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table
from rich.text import Text

from linework.cli.common import AsJson, Force, how_to_host, out, print_json, say, show_error, show_faults, text
from linework.cli.terminal.progress import progress_bar
from linework.engine.core.source.library import bundled_folder
from linework.engine.errors import Fault, LineworkError, UsageError
from linework.engine.files.systems import quote
from linework.engine.files.workspace import home
from linework.engine.packs import store
from linework.engine.packs.build import build as build_zip
from linework.engine.packs.origin import origin_of
from linework.engine.packs.pack import CheckedPack, Pack, check_pack, open_pack

app = typer.Typer(help="Build, install and update packs, and show them in a gallery.", no_args_is_help=True)

Replace = Annotated[
    bool, typer.Option("--replace", help="Allow an older version, another author or another source, and discard edits.")
]
_UPDATES = {
    "updated": "Updated {name} from {before} to {version}.",
    "current": "{name} {version} is up to date.",
    "skipped": "{name} {version} came from a file that is not at hand, so it stays as it is.",
    "failed": "{name} {version} stays as it is.",
}


@app.command()
def build(
    folder: Annotated[Path, typer.Argument(help="The pack's folder, which holds pack.yaml.")] = Path(),
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Where to write the zip.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Check a pack's folder and zip it, as NAME-VERSION.zip, to hand to a friend."""
    checked = _checked(folder)
    written = build_zip(checked, output, force=force)
    data = {**_as_data(checked.pack), "path": str(written)}
    _finish(data, f"Wrote {written}, with {len(checked.files)} files.", as_json)


@app.command()
def install(
    source: Annotated[str, typer.Argument(help="The pack's zip, folder or https address, or its name in a gallery.")],
    index: Annotated[str | None, typer.Option(metavar="ADDRESS", help="The gallery that has the pack.")] = None,
    replace: Replace = False,
    as_json: AsJson = False,
) -> None:
    """Check a pack and install it, so that its maps and variants can be played by name."""
    from linework.engine.packs.getting import Installer

    with progress_bar() as advance:
        outcome = Installer(_checked, advance).install(source, index, replace=replace)
    pack = outcome.pack
    if outcome.has_changed:
        done = f"Installed {pack.name} {pack.version}"
        done += f", in place of {outcome.before}." if outcome.before not in ("", pack.version) else "."
    else:
        done = f"{pack.name} {pack.version} {'comes with Linework' if _is_bundled(pack) else 'is installed'} already."
    names = "".join(f"\n  linework play {quote(name)}" for name in _playable(pack))
    _finish(_as_data(pack), f"{done} Play it with:{names}", as_json)


@app.command()
def update(
    name: Annotated[str | None, typer.Argument(help="The pack's name. By default, every installed pack.")] = None,
    replace: Replace = False,
    as_json: AsJson = False,
) -> None:
    """Get newer versions of installed packs, from where they came."""
    from linework.engine.packs.getting import Installer, can_update

    if replace and name is None:
        raise UsageError("With --replace, name the pack to replace: linework pack update NAME --replace")
    packs = [each for each in store.all_packs() if not _is_bundled(each)] if name is None else [store.installed(name)]
    if not packs and not as_json:
        say("No pack is installed, so there is nothing to update.")
    results: list[dict[str, Any]] = []
    with progress_bar() as advance:
        installer = Installer(_checked, advance)
        for pack in packs:
            now, status = pack, "skipped"
            try:
                if name is not None or can_update(pack):
                    outcome = installer.update(pack, replace=replace)
                    now, status = outcome.pack, "updated" if outcome.has_changed else "current"
            except LineworkError as error:  # the other packs are still updated
                show_error(error)
                status = "failed"
            results.append({**_as_data(now), "before": pack.version, "status": status})
            if not as_json:
                say(_UPDATES[status].format_map(results[-1]))
    if as_json:
        print_json(results)
    if any(result["status"] == "failed" for result in results):
        raise typer.Exit(1)


@app.command()
def index(
    folder: Annotated[Path, typer.Argument(help="The folder in which the packs lie, as folders or zips.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="SITE", help="Where to write the site.")],
    title: Annotated[str, typer.Option(help="The heading of the page, such as your club's name.")] = "",
    games: Annotated[int, typer.Option("--games", "-n", min=10, help="How many games measure each map.")] = 200,
    bot: Annotated[str, typer.Option(help="Who plays them. 'practised' is more like a person, but slow.")] = "greedy",
    language: Annotated[str, typer.Option(metavar="CODE", help="The language of the page, such as es or it.")] = "en",
    pyodide: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Copy Pyodide in, to need nothing else.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a gallery: a site on which a folder's packs are shown, played and installed from."""
    from linework.engine.core.translation import choose_language, counted, speaking
    from linework.engine.packs.collection import packs_in
    from linework.web.gallery.building import gallery_files
    from linework.web.gallery.cards import CardMaker
    from linework.web.site.publishing import write_site

    packs: list[CheckedPack] = []
    spoken, begun = choose_language(language, "", ()), count()

    def make() -> dict[str, bytes]:
        packs.extend(packs_in(folder, _checked))
        total = sum(len(each.pack.playable) for each in packs)
        with progress_bar() as advance, speaking(spoken):
            maker = CardMaker(games, bot, lambda name: advance(f"Measuring {name}", next(begun), total))
            return gallery_files(packs, title, maker, pyodide)

    written = write_site(output, make, force=force)
    listed = [{"name": each.pack.name, "version": each.pack.version} for each in packs]
    _finish(
        {"folder": str(output), "packs": listed, "files": written.files, "bytes": written.bytes},
        f"Wrote a gallery of {counted(len(packs), 'pack')} in {output}: {written.files} files, "
        f"{written.bytes / 1e6:.1f} MB.\n{how_to_host(output)}",
        as_json,
    )


@app.command("list")
def list_packs(as_json: AsJson = False) -> None:
    """List the bundled and installed packs, and where each came from."""
    packs = store.all_packs()
    if as_json:
        print_json([_as_data(pack) for pack in packs])
        return
    table = Table(box=None, pad_edge=False)
    for heading in ("Pack", "Version", "Author", "Licence", "Holds"):
        table.add_column(heading, overflow="fold")
    for pack in packs:
        name = Text.assemble(text(pack.name, "bold cyan"), (" (bundled)" if _is_bundled(pack) else "", "dim"))
        holds = pack.about if pack.version == store.UNREADABLE else ", ".join(path.stem for path in pack.playable)
        table.add_row(name, *map(text, (pack.version, pack.author, pack.licence, holds)))
    out.print(table)
    # In a column, an address would be broken across lines.
    if origins := [f"{pack.name} came from {origin_of(pack.folder)}" for pack in packs if not _is_bundled(pack)]:
        say("\n".join(["", *origins]))


@app.command()
def remove(name: Annotated[str, typer.Argument(help="The pack's name.")], as_json: AsJson = False) -> None:
    """Remove an installed pack."""
    pack = store.remove(name)
    _finish({"name": pack.name, "version": pack.version}, f"Removed {pack.name} {pack.version}.", as_json)


def _checked(path: Path) -> CheckedPack:
    from linework.engine.checks.validation import validate, validate_checks
    from linework.engine.studio.sentences.word_faults import word_faults

    pack, begun = open_pack(path), count()
    with progress_bar() as advance:

        def faults_of(file: Path) -> list[Fault]:
            advance(f"Checking {pack.name}", next(begun), len(pack.playable) + 1)
            return validate(file, further=word_faults)

        checked = check_pack(path, faults_of, validate_checks)
    show_faults(checked.warnings)
    return checked


def _finish(data: dict[str, Any], message: str, as_json: bool) -> None:
    if as_json:
        print_json(data)
    else:
        say(message)


def _playable(pack: Pack) -> list[str]:
    return [f"{pack.name}/{path.stem}" for path in pack.playable]


def _is_bundled(pack: Pack) -> bool:
    return pack.folder.is_relative_to(bundled_folder())


def _as_data(pack: Pack) -> dict[str, Any]:
    manifest = {key: getattr(pack, key) for key in ("name", "version", "author", "licence", "about", "play")}
    origin = asdict(origin_of(pack.folder)) if pack.folder.is_relative_to(home() / "packs") else None
    whereabouts = {"bundled": _is_bundled(pack), "origin": origin, "path": str(pack.folder)}
    return {**manifest, **whereabouts, "playable": _playable(pack)}
