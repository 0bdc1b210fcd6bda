"""`linework new map`: a map to start from, one made from a city's files, or an invented one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from linework.cli import new_files
from linework.cli.common import Force
from linework.engine.core.source.definition import Definition
from linework.engine.errors import UsageError
from linework.engine.files.text import printable
from linework.engine.packs.copying import copy_of
from linework.engine.studio.usual_game import usual_game

Maker = Callable[[Definition, str, str], str]
"""Given the rules, the map's title and what its `for` says, the map's text."""

_READING = partial(typer.Option, rich_help_panel="Reading a city")
_FITTING = partial(typer.Option, rich_help_panel="Making it fit to play")
Texts = list[str] | None


def new_map(
    name: Annotated[str, typer.Argument(help="The map's name, or the path of its file.")],
    game: Annotated[
        str | None, typer.Option("--for", metavar="GAME", help="The game or variant that the map is for.")
    ] = None,
    copy: Annotated[
        str | None, typer.Option("--copy", metavar="MAP", help="Start from this map, and credit its makers.")
    ] = None,
    sources: Annotated[
        list[Path] | None,
        _READING(
            "--from",
            metavar="FILE",
            help="Stations, a river, districts or links: CSV, xlsx, JSON, GeoJSON, TopoJSON, KML, a shapefile, "
            "GeoPackage, GTFS, a zip or a folder. May be repeated.",
        ),
    ] = None,
    column: Annotated[
        Texts,
        _READING(metavar="ROLE=HEADER", help="Which column is which, such as region=Borough. ROLE= leaves one out."),
    ] = None,
    where: Annotated[
        Texts, _READING(metavar="COLUMN=VALUE", help="Only rows with this value; != bars one, and * is any text.")
    ] = None,
    area: Annotated[
        Texts,
        _READING("--area", metavar="AREA", help="Only stations in STATION:5km, SOUTH,WEST,NORTH,EAST or a district."),
    ] = None,
    mode: Annotated[
        Texts,
        _READING("--mode", metavar="MODE", help="Only stops of this kind: rail, metro, tram, ferry, cable or bus."),
    ] = None,
    apart: Annotated[Texts, _READING(metavar="STATION", help="A station that must not be merged with another.")] = None,
    names: Annotated[str, _READING(metavar="LANGUAGE", help="Of names in several languages, these: en, ja.")] = "",
    river: Annotated[
        str, _READING(metavar="NAME", help="The line, outline or file that is the only water; or none.")
    ] = "",
    encoding: Annotated[str, _READING(metavar="NAME", help="For files that are not UTF-8, such as cp1251.")] = "",
    projection: Annotated[
        str, _READING(metavar="CODE", help="For files in metres that do not state it, such as EPSG:27700.")
    ] = "",
    flip: Annotated[bool, _READING("--flip", help="Turn the map over, if it came out upside down.")] = False,
    credit: Annotated[str, _READING(metavar="TEXT", help="Whose data it is, for the foot of the sheet.")] = "",
    fit: Annotated[
        bool, _FITTING("--fit", help="Pick the stations that matter, set them on a grid, and tune.")
    ] = False,
    invent: Annotated[bool, _FITTING("--random", help="Invent a city, with no file.")] = False,
    stations: Annotated[
        int | None, _FITTING(metavar="N", help="How many stations. By default, as many as the game's own map has.")
    ] = None,
    include: Annotated[
        Texts, _FITTING(metavar="STATION", help="A station that must be on it. May be repeated.")
    ] = None,
    seed: Annotated[int | None, _FITTING(help="Another seed gives another map.")] = None,
    no_tune: Annotated[bool, _FITTING("--no-tune", help="Leave out the tuning, for a quick look.")] = False,
    force: Force = False,
) -> None:
    """Write a small map that already plays, or make one from a real city, or invent one."""
    about_files = {"column": column, "where": where, "area": area, "names": names, "river": river, "flip": flip}
    about_files |= {"encoding": encoding, "projection": projection, "credit": credit, "fit": fit}
    about_files |= {"mode": mode, "apart": apart}
    _refuse_without(bool(sources), "--from FILE", about_files)
    _refuse_without(fit, "--fit", {"include": include})
    _refuse_without(fit or invent, "--fit or --random", {"stations": stations is not None, "no-tune": no_tune})
    _refuse_without(bool(sources) or invent, "--from FILE or --random", {"seed": seed is not None})
    if invent and sources:
        raise UsageError("--random invents a city, so it takes no --from. For a real one, give --fit.")
    if copy and (invent or sources):
        raise UsageError("--copy starts from another map, so it takes no --from or --random.")
    path, maker = new_files.path_for(name, "map"), None
    new_files.refuse_if_there(path, force)
    if sources or invent:
        from linework.cli import cities
        from linework.engine.mapmaking.reading.city_reader import Reading

        told = parse_columns(column or [])
        reading = Reading(
            told, where or (), area or (), names, river, encoding, flip, credit, projection, mode or (), apart or ()
        )
        wishes = cities.Wishes(sources or [], reading, fit, stations, include or [], seed, not no_tune)
        maker = partial(cities.make_map, wishes)
    title = new_files.title_of(name, of_a_place=bool(sources))
    drafts = new_files.draft_copy(path, title, "map", copy, game) if copy else draft_map(path, title, game, maker)
    new_files.write_all(drafts, force)
    new_files.announce(drafts, [("render", path), ("play", path)] if fit or invent else None)


def _refuse_without(present: bool, needed: str, options: dict[str, Any]) -> None:
    if not present and (given := next((option for option, value in options.items() if value), None)):
        raise UsageError(f"--{given} needs {needed}.")


def draft_map(
    path: Path, title: str, game: str | None = None, maker: Maker | None = None, pack: Path | None = None
) -> new_files.Drafts:
    game = game or usual_game()
    definition, named = new_files.load_rules(game), new_files.as_seen_from(path.parent, game)
    base, checks = new_files.base_of(definition), "checks-map"
    if maker:
        text = maker(definition, title, named)
    elif f"map-{base}" in new_files.template_names() and not any(
        "map" in each for each in definition.rule_chains[0][1:]
    ):
        text, checks = new_files.template(f"map-{base}"), f"checks-map-{base}"
    else:
        text = copy_of(definition, "map", title, named)  # the game may need marks which no starting map has
    return new_files.with_checks(
        path, new_files.filled(text, {"name": title, "for": named}), new_files.template(checks), pack
    )


def parse_columns(settings: list[str]) -> dict[str, str]:
    columns = {}
    for setting in settings:
        role, equals, header = setting.partition("=")
        role = role.strip().lower().replace("-", "_")
        if not equals or role in columns:
            raise UsageError(f"Write --column ROLE=HEADER once for each role, not '{printable(setting)}'.")
        columns[role] = header.strip()
    return columns
