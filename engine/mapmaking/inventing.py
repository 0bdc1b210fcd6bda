"""Invents a city: stations and a river that are then fitted like real ones, or a hexagon with its marks."""

from dataclasses import replace
from importlib.resources import files
from math import cos, dist, pi, sin, tau
from random import Random

import yaml

from linework.engine.core.board.hexagon import Triangle
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.writing.dumper import dump
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import City, NamedShape, Station
from linework.engine.mapmaking.hexagons import TOO_SMALL, HexagonRecipe, middle_of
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
        text = dump(heading.entries(about, credit) | _hexagon(HexagonRecipe.of(definition), chance))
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


def _hexagon(recipe: HexagonRecipe, chance: Random) -> Document:
    """Each marked cell lies well away from those of its own mark, and shares as few corners as it can with any."""
    gates, marked = recipe.gates_in_turn(chance.randrange(2)), dict[Triangle, str]()
    inner = [cell for cell in recipe.hexagon.cells if cell.isdisjoint(recipe.hexagon.rim)]
    for mark in recipe.marks_in_turn():
        shared = {cell: sum(len(cell & other) for other in marked) for cell in inner if cell not in marked}
        if not shared:
            raise UsageError(TOO_SMALL)
        free = [cell for cell, corners in shared.items() if corners == min(shared.values())]
        own = [middle_of(other) for other in marked if marked[other] == mark]
        room = {
            cell: min((dist(middle_of(cell), at) for at in own), default=0) for cell in chance.choices(free, k=_TRIES)
        }
        marked[max(room, key=room.__getitem__)] = mark
    return recipe.entries(gates, marked)
