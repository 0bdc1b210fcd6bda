"""Invents a city: stations and a river that are then fitted like real ones, or a hexagon with its marks."""

from dataclasses import replace
from importlib.resources import files
from math import atan2, cos, dist, pi, sin, tau
from random import Random
from statistics import fmean
from typing import Any

import yaml

from linework.engine.core.board.hexagon import Hexagon, Triangle
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.writing.dumper import Inline, Noted, dump
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import City, NamedShape, Spot, Station
from linework.engine.mapmaking.mapfile import Document, Heading, MadeMap, Progress, game_on, unwatched
from linework.engine.mapmaking.recipe import recipe_of, section

_TRIES = 4  # the best of so few is spread out, and still irregular


def invented_map(
    definition: Definition, heading: Heading, stations: int | None = None, seed: int = 0, progress: Progress = unwatched
) -> MadeMap:
    """Raises UsageError if the game does not say what its maps need."""
    chance, credit = Random(seed), f"Invented by Linework, with seed {seed}."
    notes = [f"Invented with --seed {seed}."]
    if hexagon := section(definition, "hexagon"):
        if stations is not None:
            raise UsageError("This game's map is a hexagon, so --stations does not apply.")
        about = f"An invented city of {hexagon['size']} cells a side."
        text = dump(heading.entries(about, credit) | hexagon_entries(hexagon, chance))
        game_on(definition, text)
        return MadeMap(text, notes)
    if section(definition, "city") is None and section(definition, "network") is None:
        raise UsageError(f"{definition.rules.text('name')} does not say what a new map needs (`mapmaking`).")
    from linework.engine.mapmaking.fitting.fit import fitted_map
    from linework.engine.mapmaking.fitting.selection import Fitting, check_count

    recipe = recipe_of(definition)
    count = check_count(recipe.usual_stations() if stations is None else stations)
    made = fitted_map(_city(count, credit, chance), recipe, heading, Fitting(count, seed=seed), progress)
    return replace(made, notes=notes, stations=())


def _city(count: int, credit: str, chance: Random) -> City:
    from shapely import LineString

    words = yaml.safe_load((files("linework.games") / "templates" / "place-names.yaml").read_text(encoding="utf-8"))
    beginnings = chance.sample(words["beginnings"], len(words["beginnings"]))
    stations: dict[str, Station] = {}
    while len(stations) < count:
        name = beginnings[len(stations) % len(beginnings)] + chance.choice(words["endings"])
        name += f" {chance.choice(words['words'])}" if chance.random() < 0.25 else ""
        spots = [(chance.uniform(-1, 1), chance.uniform(-1, 1)) for _ in range(_TRIES)]
        spot = max(spots, key=lambda spot: min((dist(spot, other.spot) for other in stations.values()), default=0))
        stations[name] = Station(name, spot, line_count=chance.choice((1, 1, 2, 3)))
    angle, phase, waves, shift = (
        chance.uniform(0, pi),
        chance.uniform(0, tau),
        chance.uniform(2, 4),
        chance.gauss(0, 0.1),
    )
    bends = [(step / 10, shift + 0.25 * sin(phase + waves * step / 10)) for step in range(-25, 26)]
    line = LineString([(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)) for x, y in bends])
    return City(list(stations.values()), "plain", waters=[NamedShape(f"The {beginnings[-1]}", line)], credit=credit)


def hexagon_entries(recipe: Any, chance: Random | None = None) -> Document:
    """A hexagon whose gates take turns round the rim. Given chance, the recipe's marked cells are scattered on it."""
    hexagon, legend = Hexagon(recipe["size"]), recipe["legend"]
    signs = {mark: str(letter) for letter, mark in legend.items()}
    if lacking := [mark for mark in (*recipe.get("gates", ()), *recipe.get("cells", ())) if mark not in signs]:
        raise UsageError(f"The legend under `mapmaking: hexagon` has no letter for {lacking[0]}.")
    gates = sorted((at for at in hexagon.rim if all((*at, sum(at)))), key=lambda point: atan2(*_on_page(point)))
    turns, first = recipe.get("gates", []), chance.randrange(2) if chance else 0
    on_points = {point: signs[turns[(at + first) % len(turns)]] for at, point in enumerate(gates) if turns}
    inner = [cell for cell in hexagon.cells if cell.isdisjoint(hexagon.rim)]
    marked = _scatter(inner, recipe.get("cells", {}), chance) if chance else {}
    drawing = hexagon.drawing(on_points, {cell: signs[mark] for cell, mark in marked.items()})
    size = Noted(hexagon.size, above="Rows of points (+) and rows of cells (.) take turns.", gap=True)
    return {"legend": Noted(Inline(legend), gap=True), "hexagon": size, "drawing": drawing}


def _on_page(point: tuple[float, float]) -> Spot:
    return point[0] + point[1] / 2, point[1] * 3**0.5 / 2


def _scatter(cells: list[Triangle], counts: dict[str, int], chance: Random) -> dict[Triangle, str]:
    """Each cell lies well away from those of its own mark, and shares as few corners as it can with any."""
    middles = {cell: _on_page((fmean(x for x, _ in cell), fmean(y for _, y in cell))) for cell in cells}
    marked: dict[Triangle, str] = {}
    for _, _, mark in sorted(
        (turn, at, mark) for at, (mark, count) in enumerate(counts.items()) for turn in range(count)
    ):
        shared = {cell: sum(len(set(cell) & set(other)) for other in marked) for cell in cells if cell not in marked}
        if not shared:
            raise UsageError("The hexagon under `mapmaking` is too small for so many marked cells.")
        free = [cell for cell, corners in shared.items() if corners == min(shared.values())]
        own = [middles[other] for other in marked if marked[other] == mark]
        room = {
            cell: min((dist(middles[cell], at) for at in own), default=0) for cell in chance.choices(free, k=_TRIES)
        }
        marked[max(room, key=room.__getitem__)] = mark
    return marked
