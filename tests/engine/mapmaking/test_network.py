"""Cities that are fitted to a network of routes."""

import re
from collections import Counter
from itertools import combinations
from math import cos, dist, sin, tau
from random import Random

import pytest
import shapely
import yaml

from linework.cli.terminal.drawing import Look, draw_board
from linework.cli.terminal.drawing.text_layouts import layout_for
from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import load_definition
from linework.engine.errors import DefinitionError
from linework.engine.mapmaking.city import City, CityLink, NamedShape, Station
from linework.engine.mapmaking.fitting.fit import fitted_map
from linework.engine.mapmaking.fitting.real_lines import real_links
from linework.engine.mapmaking.fitting.selection import Fitting
from linework.engine.mapmaking.inventing import invented_map
from linework.engine.mapmaking.mapfile import Heading, on_map
from linework.engine.mapmaking.recipe import recipe_of
from linework.engine.mapmaking.tuning.aims import tuning_plan_of
from linework.engine.mapmaking.tuning.tuner import Tuning, tune
from linework.engine.mapmaking.ways import shortest_ways
from linework.engine.pictures.diagrams import board_page

HEADING = Heading("Town", "wayleave")
RIVER = shapely.LineString([(x / 4, 0.3 + 0.5 * sin(x / 3)) for x in range(-80, 81)])


@pytest.fixture(scope="module")
def rules():
    return load_definition("wayleave")


def metro():
    """Six lines out of a crowded centre, a ring through their fourth stops, and a river."""
    stations = [Station("Hub", (0, 0), lines={f"spoke {spoke}" for spoke in range(6)})]
    for spoke in range(6):
        for stop in range(1, 8):
            angle, lines = tau * spoke / 6 + 0.3, {f"spoke {spoke}", *["ring"] * (stop == 4)}
            spot = 0.15 * stop**2 * cos(angle), 0.15 * stop**2 * sin(angle)
            stations.append(Station(f"{'ABCDEF'[spoke]} street {stop}", spot, lines=lines))
    return City(stations, "plain", waters=[NamedShape("The Wend", RIVER)])


def fit(rules, city, **fitting):
    return fitted_map(city, recipe_of(rules), HEADING, Fitting(one_town=False, **fitting))


@pytest.fixture(scope="module")
def made(rules):
    return fit(rules, metro())


def parts(text):
    """A map's spots by name, and each of its routes as its two ends and its data."""
    written = yaml.safe_load(text)
    routes = [
        (*path.split("-"), data)
        for path, each in written["links"].items()
        for data in (each if isinstance(each, list) else [each])
    ]
    return written, {name: (point["x"], point["y"]) for name, point in written["points"].items()}, routes


def assert_legible(text):
    _, spots, routes = parts(text)
    lines = {(one, other): shapely.LineString([spots[one], spots[other]]) for one, other, _ in routes}
    assert min(dist(*pair) for pair in combinations(spots.values(), 2)) > 0.75
    assert not any(one.crosses(other) for one, other in combinations(lines.values(), 2))
    assert all(
        line.distance(shapely.Point(spot)) > 0.3
        for ends, line in lines.items()
        for name, spot in spots.items()
        if name not in ends
    )


def test_a_network_is_legible_and_plays_with_no_warning(rules, made):
    assert_legible(made.text)
    assert not Game(on_map(rules, made.text), 5).map_warnings()


def test_a_seed_gives_one_map(rules):
    first, again, other = (fit(rules, metro(), stations=5, seed=seed).text for seed in (0, 0, 1))
    assert first == again != other


def test_routes_follow_the_lines(made):
    routes = {frozenset(route[:2]) for route in parts(made.text)[2]}
    for spoke in "ABCDEF":
        stops = ["Hub", *(name for name in parts(made.text)[1] if name.startswith(f"{spoke}Street"))]
        assert all({stops[at], stops[at + 1]} in routes for at in range(len(stops) - 1))


def test_lengths_grow_with_distance_and_colours_are_even(made):
    _, spots, routes = parts(made.text)
    for one, other in combinations(sorted((dist(spots[a], spots[b]), data["length"]) for a, b, data in routes), 2):
        assert one[1] <= other[1] or other[0] - one[0] < 0.03
    spaces = Counter(data.get("colour") for *_, data in routes for _ in range(data["length"]))
    del spaces[None]
    assert len(spaces) == 6 and max(spaces.values()) - min(spaces.values()) <= 3
    assert len(routes) - len({route[:2] for route in routes}) == 8


def assert_tickets_are_worth_their_way(text):
    written, spots, routes = parts(text)
    number = list(spots).index
    ways = shortest_ways(len(spots), ((number(one), number(other), data["length"]) for one, other, data in routes))
    tickets = written["pieces"]["tickets"].values()
    assert len({frozenset((ticket["from"], ticket["to"])) for ticket in tickets}) == 28
    assert all(ticket["points"] == ways[number(ticket["from"]), number(ticket["to"])] <= 16 for ticket in tickets)


def test_tickets_are_worth_their_shortest_way(made):
    assert_tickets_are_worth_their_way(made.text)


def test_stations_stay_on_their_banks(made):
    written, spots, _ = parts(made.text)
    drawn = shapely.MultiLineString(
        [written["borders"]["water"]["line"], *written["borders"]["water"].get("branches", [])]
    )
    real = dict(zip(spots, (station.spot for station in made.stations), strict=True))

    def parted(river, where, name):
        return (
            shapely.get_num_geometries(met := river & shapely.LineString([where["Hub"], where[name]]))
            % 2
            * (not met.is_empty)
        )

    others = [name for name in spots if name != "Hub"]
    assert [parted(drawn, spots, name) for name in others] == [parted(RIVER, real, name) for name in others]
    assert min(drawn.distance(shapely.Point(spot)) for spot in spots.values()) > 0.1


def test_a_line_is_traced_from_its_stations_or_from_its_links():
    ring = [Station(str(at), (cos(tau * at / 12), sin(tau * at / 12)), lines={"ring"}) for at in range(12)]
    shuffled = Random(0).sample(ring, 12)
    assert list(real_links(City(shuffled, "plain"), ring[::3]).direct) == [(0, 1), (0, 3), (1, 2), (2, 3)]
    assert list(real_links(City(ring[:10], "plain"), ring[::3]).direct) == [(0, 1), (1, 2), (2, 3)]
    links = [CityLink((ring[one], ring[other])) for one, other in ((0, 5), (5, 6), (6, 3))]
    assert list(real_links(City(ring, "plain", links), ring[::3]).direct) == [(0, 2), (1, 2)]


def scattered(count, seed):
    chance = Random(seed)
    return [(chance.gauss(0, 1) ** 3, chance.gauss(0, 1) ** 3) for _ in range(count)]


@pytest.mark.parametrize(
    "spots",
    [
        scattered(4, 0),
        [(x, 0) for x in range(9)],
        [(x % 3 + 100 * (x > 5), x // 3) for x in range(12)],
        *(pytest.param(scattered(count, count), marks=pytest.mark.thorough) for count in (6, 15, 35)),
    ],
    ids=len,
)
def test_stations_with_no_lines_are_joined_by_nearness(rules, spots):
    made = fit(
        rules, City([Station(f"Stop {at}", spot) for at, spot in enumerate(spots)], "plain"), stations=len(spots)
    )
    assert_legible(made.text)
    assert any("join near neighbours" in note for note in made.notes)
    assert not Game(on_map(rules, made.text), 5).map_warnings()


def test_a_fans_game_asks_for_its_own_network(tmp_path):
    (tmp_path / "short.yaml").write_text(
        "format: 2\nname: Short\nextends: wayleave\n"
        "mapmaking: {network: {lengths: {4: remove, 5: remove, 6: remove}, doubles: 0, journeys: {fewest: 20}}}\n"
    )
    written, _, routes = parts(invented_map(load_definition(str(tmp_path / "short.yaml")), HEADING, 10).text)
    assert {data["length"] for *_, data in routes} == {1, 2, 3} and len(routes) == len(written["links"])
    assert len(written["pieces"]["tickets"]) == 20


def test_journeys_cannot_be_freed_where_there_are_none(tmp_path):
    (tmp_path / "odd.yaml").write_text(
        "format: 2\nname: Odd\nextends: london\nmapmaking: {tuning: {free: {new trips: {journeys: true}}}}\n"
    )
    with pytest.raises(DefinitionError, match="frees journeys, and the game has none"):
        tuning_plan_of(load_definition(str(tmp_path / "odd.yaml")))


@pytest.mark.thorough
def test_tuning_replaces_a_hopeless_ticket(rules):
    text = rules.map_sources[-1].text.replace("  Umber: {x", "  Isle: {x: 19, y: 12}\n  Umber: {x")
    text = text.replace("Wrack_Umber: {from: Wrack, to: Umber, points: 16}", "Lost: {from: Lade, to: Isle, points: 1}")
    text = text.replace("  Vesper-Umber:", "  Umber-Isle: {length: 40}\n  Vesper-Umber:")
    tuned = tune(on_map(rules, text), Tuning(games=200, trials=6, jobs=1, keep=["Merrow"]))
    assert "Lost" not in tuned.text and "Merrow_Polder" in tuned.text and "in place of" in tuned.changes[0]
    assert_tickets_are_worth_their_way(tuned.text)


@pytest.fixture(scope="module")
def long_names(rules, made):
    text = made.text.replace("Street", "StreetAndOldMarket").replace(" street ", " street and old market ")
    return Game(on_map(rules, text)).start(0).scene(0)


@pytest.mark.parametrize(("width", "height"), [(87, 34), (47, 20)])
def test_long_names_stand_apart_and_differ_in_a_terminal(long_names, width, height):
    drawing = draw_board(long_names, look := Look(colour=False), width=width, height=height)
    words = re.findall(r"[A-Z][A-Za-z0-9]+", "\n".join(line.plain for line in drawing.lines))
    assert len(set(words)) == 22 and set(words) == set(layout_for(long_names.board, look, width, height).names)


def test_a_picture_gives_every_long_name(long_names):
    labels = [shape for shape in board_page(long_names).shapes if shape.origin.role == "label"]
    assert len({shape.origin.element for shape in labels}) == 22
