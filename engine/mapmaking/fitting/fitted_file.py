"""A fitted city as the entries of an ordinary map file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count
from string import ascii_lowercase, ascii_uppercase

from anyascii import anyascii

from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.text_grids import grid_text
from linework.engine.core.board.words import square_name
from linework.engine.core.source.writing.dumper import Inline, Noted
from linework.engine.mapmaking.city import Spot, Station
from linework.engine.mapmaking.fitting.districts import Districts
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.mapfile import Document, water_entry
from linework.engine.mapmaking.recipe import CityRecipe


@dataclass(frozen=True)
class FittedCity:
    """`stations` are by their squares. `kept` names what came from the files, for tuning to leave alone."""

    grid: Grid
    stations: dict[int, Station]
    districts: Districts | None
    rivers: list[list[Spot]]
    open_water: list[list[Spot]]
    water_names: str
    kept: list[str]


def file_entries(city: FittedCity, recipe: CityRecipe) -> Document:
    grid, stations = city.grid, city.stations
    names = {square: square_name(*grid.at(square)) for square in stations}
    used = [station.symbol for station in stations.values() if station.symbol]
    symbols = [symbol for symbol in dict.fromkeys([*recipe.symbols, *used]) if symbol in used]
    initials = [SHAPES[symbol].ascii + symbol if symbol in SHAPES else symbol for symbol in symbols]
    signs = dict(zip(symbols, _distinct_letters(initials, ascii_uppercase), strict=True))
    drawn = _drawn(grid, [signs.get(stations[at].symbol, "?") if at in stations else "." for at in grid.squares])
    entries: Document = {"symbols": Noted(Inline(signs), gap=True)} if signs else {}
    about = "A letter is a station, and a dot is nothing. A ? is a station with no symbol."
    entries["grid"] = Noted(drawn, above=about, gap=True)
    if labels := {names[square]: station.title for square, station in stations.items() if station.title}:
        entries["labels"] = Noted(labels, gap=True)
    if districts := city.districts:
        titles = {district: districts.title(district) for district in districts.paint}
        keys = dict(zip(titles, _distinct_letters(titles.values(), ascii_lowercase), strict=True))
        painted = _drawn(grid, [keys[district] for district in districts.paint])
        legend = {keys[district]: title for district, title in titles.items()}
        entries["regions"] = Noted({recipe.regions.name: {"painted": painted, "legend": legend}}, gap=True)
    if water := water_entry(city.rivers, city.open_water):
        line = Noted(water, beside=city.water_names)
        entries["borders"] = Noted({recipe.border: line}, beside="A1 is at [0, 0], and y grows downward", gap=True)
    if marks := dict.fromkeys(chain(recipe.marks, *(station.marks for station in stations.values()))):
        members = {mark: " ".join(names[at] for at in stations if mark in stations[at].marks) for mark in marks}
        entries["marks"] = Noted({mark: listed or [] for mark, listed in members.items()}, gap=True)
    if city.kept:
        entries["tuning"] = Noted(Inline({"keep": city.kept}), beside="these came from the city's files", gap=True)
    return entries


def _drawn(grid: Grid, entries: Sequence[str]) -> str:
    return grid_text([list(entries[y * grid.width : (y + 1) * grid.width]) for y in range(grid.height)])


def _distinct_letters(names: Iterable[str], alphabet: str) -> list[str]:
    """For each name, the first of its letters that no earlier one took."""
    taken: list[str] = []
    for name in names:
        spelt = anyascii(name).upper() if alphabet.isupper() else anyascii(name).lower()
        spare = chain((c for c in spelt if c in alphabet), alphabet, (f"{alphabet[0]}{n}" for n in count(2)))
        taken.append(next(letter for letter in spare if letter not in taken))
    return taken
