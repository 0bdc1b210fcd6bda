import json
import re
from collections import Counter
from random import Random

import numpy as np
import pytest
import shapely
from board_names import reachable
from support import sampled, shared_folder

from linework.engine.core.bits import members
from linework.engine.core.board.lattices import SquareLattice
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.writing.editor import Editor
from linework.engine.errors import UsageError
from linework.engine.mapmaking.fitting.choosing import without_shared_words
from linework.engine.mapmaking.fitting.fit import fitted_map
from linework.engine.mapmaking.fitting.grid import Grid
from linework.engine.mapmaking.fitting.selection import Fitting
from linework.engine.mapmaking.inventing import invented_map
from linework.engine.mapmaking.mapfile import Heading, game_on
from linework.engine.mapmaking.reading.city_reader import read_city
from linework.engine.mapmaking.reading.files import files_at

HEADING = Heading("Town", "london")


def rank_correlation(one, other):
    def ranks(values):
        return [sum(each < value for each in values) + values.count(value) / 2 for value in values]

    return np.corrcoef(ranks(one), ranks(other))[0, 1]


def order_kept(city, board):
    """Namesakes are left out, since a label does not tell which is meant."""
    titles = Counter(station.title for station in city.stations)
    real = {station.title: station.spot for station in city.stations if titles[station.title] == 1}
    spots = [(*real[point.label], point.x, point.y) for point in board.points if point.label in real]
    return min(rank_correlation([s[axis] for s in spots], [s[axis + 2] for s in spots]) for axis in (0, 1))


def districts_are_whole(text):
    rows = [line.split()[1:] for line in Editor(text).get(["regions", "districts", "painted"]).splitlines()[1:]]
    paint = [letter for row in rows for letter in row]
    return all(len(Grid(len(rows[0]), len(rows)).parts_of(paint, letter)) == 1 for letter in set(paint))


def river_at(x):
    return 0.02 * np.sin(x * 60)


def town(seed, stations=120, wards=4):
    """Crowded in the middle, with a winding river and square wards."""
    chance = Random(seed)
    spots = [
        (chance.gauss(0, 0.03) * chance.random(), chance.gauss(0, 0.03) * chance.random()) for _ in range(stations)
    ]
    spots = [(x, y) for x, y in spots if abs(y - river_at(x)) > 0.001]
    rows = "".join(f"S{n},{1 + 5 * (n < 3)},{y},{x}\n" for n, (x, y) in enumerate(spots))
    edges = np.linspace(-0.1, 0.1, wards + 1) * np.abs(np.linspace(-1, 1, wards + 1)) ** 2
    shapes = [("LineString", [[x, river_at(x)] for x in np.linspace(-0.2, 0.2, 200)], "Wend")]
    for a in range(wards):
        for b in range(wards):
            ring = [[edges[a + across], edges[b + down]] for across, down in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
            shapes.append(("Polygon", [ring], f"Ward {a}{b}"))
    features = [
        {"type": "Feature", "properties": {"name": n}, "geometry": {"type": t, "coordinates": c}} for t, c, n in shapes
    ]
    return {"a.csv": "name,lines,lat,lon\n" + rows, "b.json": json.dumps(features)}, spots


@pytest.mark.parametrize("seed", sampled(range(8), every=8))
def test_a_fitted_city_keeps_its_shape_its_banks_and_its_districts(read, recipe, seed):
    contents, spots = town(seed, wards=2 + seed % 4 * 2)
    city = read(contents)
    made = fitted_map(city, recipe, HEADING, Fitting(30, ["s40"], seed))
    game = game_on(recipe.definition, made.text)
    board = game.board
    assert (len(board.points), reachable(board), board.lattice, game.map_warnings()) == (30, 30, SquareLattice(), [])
    assert {"S0", "S1", "S2", "S40"} <= {point.label for point in board.points}
    assert order_kept(city, board) >= 0.9
    north = [y > river_at(x) for x, y in (spots[int(point.label[1:])] for point in board.points)]
    across = {number for number, link in enumerate(board.links) if north[link.start] != north[link.end]}
    marked = set(members(board.link_marks["river"]))
    assert across and across <= marked
    river = shapely.LineString(Editor(made.text).get(["borders", "river", "line"]))
    for link in (board.links[number] for number in marked - across):  # under a meander, and back to its own bank
        ends = [(board.points[end].x, board.points[end].y) for end in (link.start, link.end)]
        assert shapely.get_num_geometries(river & shapely.LineString(ends)) % 2 == 0
    assert 4 <= len(board.regions["districts"]) <= 8 and districts_are_whole(made.text)
    assert all(name.startswith("Ward") for name in board.regions["districts"])
    assert sorted(sum(p.symbol == symbol for p in board.points) for symbol in (None, *board.symbols)) == [1, 7, 7, 7, 8]


@pytest.mark.thorough
def test_without_shapes_it_makes_districts_and_drops_the_rivers_objective(read, recipe):
    city = read(town(1)[0]["a.csv"])
    made = fitted_map(city, recipe, HEADING, Fitting(20))
    game = game_on(recipe.definition, made.text)
    assert "thames" not in game.start(0).evaluate("objectives") and game.map_warnings() == []
    assert districts_are_whole(made.text) and 'credits: "Data: table.txt."' in made.text
    for told in ("no river", "are made up", "without these objectives: Six sections", "Picked 20 of"):
        assert any(told in note for note in made.notes), told
    assert fitted_map(city, recipe, HEADING, Fitting(20)).text == made.text


def test_what_the_table_gives_is_kept(read, recipe, build):
    rows = "".join(f"S{n},{n % 4},{n // 4 * 1.1},{'sun' if n % 2 else 'moon'},{'yes' * (n == 15)}\n" for n in range(16))
    text = fitted_map(read("name,x,y,symbol,sight\n" + rows), recipe, HEADING, Fitting(10)).text
    board = build(text)
    assert [board.points[at].label for at in members(board.point_marks["tourist_sites"])] == ["S15"]
    assert all(point.symbol == ("sun" if int(point.label[1:]) % 2 else "moon") for point in board.points)
    assert Editor(text).get(["tuning", "keep"]) == ["symbols", "tourist_sites"]


def test_what_every_name_says_is_left_off(read, recipe, build):
    names = ["Mill Station (Exe)", "Quay Metro Station (Exe)", "Zoo Station (Exe)", "Zoo Stop (Exe)", "Fort (Usk)"]
    city = read("name,x,y\n" + "".join(f"{name},{n},{n % 2}\n" for n, name in enumerate(names)))
    labels = {point.label for point in build(fitted_map(city, recipe, HEADING).text).points}
    assert labels == {"Mill", "Quay", "Zoo Station", "Zoo Stop", "Fort (Usk)"}


def test_what_every_district_says_is_left_off():
    assert without_shared_words(["Borough of Exe-ku", "Borough of Usk-ku", "Borough of Old Wye-ku"]) == [
        "Exe",
        "Usk",
        "Old Wye",
    ]
    assert without_shared_words(["Ward 100", "Ward 101", "Ward 102"])[0] == "Ward 100"


def test_an_unknown_station_is_a_wrong_call(read, recipe):
    with pytest.raises(UsageError, match="Did you mean 'Mill Lane'"):
        fitted_map(read("name,x,y\nMill Lane,0,0\nB,1,0\nC,0,1\nD,1,1\n"), recipe, HEADING, Fitting(include=["mill"]))


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "stations"), [("london", 16), ("metromania", None)])
def test_an_invented_city_follows_its_seed(game, stations):
    definition = load_definition(game)
    first, again, other = (invented_map(definition, Heading("New", game), stations, seed).text for seed in (1, 1, 2))
    assert first == again != other.replace("seed 2", "seed 1")
    assert game_on(definition, first).map_warnings() == []


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("folder", "known"),
    [
        ("london", "Bank, Waterloo, Paddington, Oxford Circus, Canary Wharf, Brixton"),
        ("tokyo", "東京, 新宿, 渋谷, 池袋, 上野, 品川"),
        ("new-york", "Times Sq-42 St, 34 St-Penn Station, Grand Central-42 St, Atlantic Av-Barclays Ctr, Court Sq"),
        ("gtfs", "KART Transfer Center"),
    ],
)
def test_real_cities_fit(recipe, folder, known):
    city = read_city(files_at([shared_folder() / "cities" / folder]), recipe)
    made = fitted_map(city, recipe, HEADING)
    game = game_on(recipe.definition, made.text)
    assert set(known.split(", ")) <= {point.label for point in game.board.points}
    assert (len(game.board.points), game.map_warnings(), districts_are_whole(made.text)) == (53, [], True)
    assert order_kept(city, game.board) >= 0.9
    assert any(point.name.startswith("A") for point in game.board.points)
    there, kept = map(int, re.search(r"covers: (\d+), of which it keeps (\d+)", "".join(made.notes)).groups())
    assert kept >= 0.8 * min(there, 53)
