import json
import re
from math import dist
from pathlib import Path
from random import Random

import pytest
import shapely
from support import shared_folder

from linework.cli.terminal.drawing import Look, draw_board
from linework.engine.core.bits import members
from linework.engine.core.board.build import build_board
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.writing.editor import Editor
from linework.engine.mapmaking.fitting.fit import fitted_map
from linework.engine.mapmaking.fitting.selection import Fitting
from linework.engine.mapmaking.mapfile import Heading, game_on, on_map
from linework.engine.mapmaking.reading.city_reader import Reading, read_city
from linework.engine.mapmaking.reading.files import File, files_at
from linework.engine.mapmaking.recipe import recipe_of
from linework.engine.mapmaking.tuning.aims import Aim, FreePart
from linework.engine.mapmaking.tuning.arrangement import Kept, arrangement_of
from linework.engine.mapmaking.tuning.proposals import Proposer
from linework.engine.pictures.board_frames import board_box, frame_of
from linework.engine.pictures.place_names import PlaceNames


def table(extra_header="", extra=lambda x, y: ""):
    """A grid of stations, 1 km apart, with one line from west to east and one from north to south."""
    rows = [f"name,x,north,line{extra_header}"]
    for x in range(-9, 10):
        for y in range(-9, 10):
            lines = ";".join(["across"] * (y == 1) + ["down"] * (x == 1))
            rows.append(f"X{x + 9}y{y + 9},{500_000 + 1000 * x},{500_000 + 1000 * y},{lines}{extra(x, y)}")
    return "\n".join(rows)


def outlines(*boxes):
    """Each is its fields, and its west, south, east and north in kilometres."""
    shapes = [(fields, shapely.box(*(500_000 + 1000 * edge for edge in edges))) for fields, *edges in boxes]
    features = [{"type": "Feature", "properties": each, "geometry": box.__geo_interface__} for each, box in shapes]
    return json.dumps({"type": "FeatureCollection", "features": features})


def fit(files, game="metromania", river="", **fitting):
    recipe = recipe_of(load_definition(game))
    given = files_at([files]) if isinstance(files, Path) else [File.of(n, text.encode()) for n, text in files.items()]
    city = read_city(given, recipe, Reading(river=river))
    made = fitted_map(city, recipe, Heading("Town", game), Fitting(**fitting))
    return made, build_board(on_map(recipe.definition, made.text).map)


def playable(made):
    game = game_on(load_definition("metromania"), made.text)
    assert game.map_warnings() == []
    return game


def centres(board, mark):
    return [board.cells[cell].centre for cell in members(board.cell_marks[mark])]


def labels(board, mark=None):
    points = members(board.point_marks[mark]) if mark else range(len(board.points))
    return {board.points[at].label: (board.points[at].x, board.points[at].y) for at in points if board.points[at].label}


@pytest.fixture(scope="module")
def town():
    land = outlines(
        ({"name": "Abbey Green", "leisure": "park"}, -1.5, 1, -0.5, 2),
        ({"landuse": "residential"}, -9, -9, -0.5, 0.5),
        ({"name": "The Sound", "natural": "water"}, 1.6, -30, 30, -0.6),
    )
    stops = table(",offices", lambda x, y: ",yes" if x > 0 and y > 0 else ",no")
    return {"stops.csv": stops, "land.geojson": land}


@pytest.fixture(scope="module")
def fitted(town):
    return fit(town)


def test_spots_keep_two_steps_from_the_rim_unless_the_files_put_them_there(fitted):
    def least_steps(board, mark):
        rim = [(board.points[at].x, board.points[at].y) for at in members(board.point_marks["rim"])]
        corners = [board.points[at] for cell in members(board.cell_marks[mark]) for at in board.cells[cell].corners]
        step = min(dist(rim[0], other) for other in rim[1:])
        return min(dist((corner.x, corner.y), spot) for corner in corners for spot in rim) / step

    made_up = fit({"stops.csv": table()})[1]
    assert all(least_steps(made_up, mark) > 1.7 for mark in ("home", "work", "leisure"))
    assert least_steps(fitted[1], "home") < 1.1


def test_the_land_is_marked_as_the_files_have_it(fitted):
    made, board = fitted
    (park,), (lake,) = centres(board, "park"), centres(board, "lake")
    water = shapely.union_all([shapely.Polygon(area) for area in board.waters["water"]])
    left, top = water.bounds[:2]
    assert park[0] < left and park[1] < top and dist(labels(board)["Abbey Green"], park) < 0.6
    assert water.contains(shapely.Point(lake)) and water.contains(shapely.Point(7, 8))
    assert [x < left - 0.8 and y > top - 1.3 for x, y in centres(board, "home")] == [True] * 6
    assert [x > left - 1 and y < top - 0.4 for x, y in centres(board, "work")] == [True] * 6
    assert not any(water.contains(shapely.Point(at)) for at in centres(board, "leisure"))
    assert "Cells for home: 6 from the outlines." in made.notes
    assert "Cells for leisure: 6 made up, where the stations are busiest." in made.notes
    assert Editor(made.text).get(["tuning", "keep"])[:4] == ["lake", "park", "home", "work"]


def test_entrances_are_where_the_lines_come_in_and_every_side_has_its_share(fitted):
    made, board = fitted
    on_lines = {station.title for station in made.stations if station.lines}
    assert len(on_lines & labels(board, "entrances").keys()) == 3  # one line ends inside the rim
    assert any(note.startswith("Real lines come in at 3 of the 12 entrances: X") for note in made.notes)
    assert [(side & board.point_marks["entrances"]).bit_count() for side in board.regions["sides"].values()] == [2] * 6
    assert {station.title for station in made.stations} == labels(board).keys() - {"Abbey Green"}


def test_the_seed_decides_the_map(town, fitted):
    assert fit(town)[0].text == fitted[0].text != fit(town, seed=1)[0].text


def test_the_hexagon_grows_to_hold_a_station_that_must_be_on_it(town):
    board = fit(town, include=["X0y18"], stations=5)[1]
    inner = labels(board).keys() - labels(board, "rim").keys()
    assert len(inner - {"Abbey Green"}) == 5 and max(labels(board)["X0y18"]) < 4


def test_tuning_moves_no_spot_into_the_water(fitted):
    board, free = fitted[1], FreePart(marks=("leisure",))
    water = shapely.union_all([shapely.Polygon(area) for area in board.waters["water"]])
    proposer = Proposer(board, Kept(frozenset(), frozenset()), (), Random(0))
    arrangement = arrangement_of(board, {"spots": free})
    for _ in range(100):
        arrangement = proposer.propose(arrangement, free, Aim("seats", "seats", None), {"Seat 1": 50}, {})
        assert not any(water.contains(shapely.Point(board.cells[at].centre)) for at in arrangement.marks["leisure"])


@pytest.mark.parametrize(("river", "has_sea"), [("", True), ("none", False)])
def test_a_gap_with_neither_districts_nor_stations_is_the_sea(river, has_sea):
    is_ashore = lambda row: not row.startswith(tuple(f"X{x}y{y}," for x in range(10, 19) for y in range(9)))  # noqa: E731
    wards = outlines(({"name": "West"}, -7.5, -20, 0.5, 7.5), ({"name": "North"}, 0.5, -0.5, 20, 7.5))
    stops = "\n".join(filter(is_ashore, table().splitlines()))
    made, board = fit({"stops.csv": stops, "wards.geojson": wards}, river=river)
    assert bool(board.waters) == any("taken for the sea" in note for note in made.notes) == has_sea


def test_districts_that_hold_all_the_stations_make_no_sea():
    wards = outlines(({"name": "West"}, -3, -1, 0, 1), ({"name": "Sunset Park"}, 0, -1, 3, 1))
    stops = "name,x,north\n" + "".join(f"S{x}x,{500_000 + 900 * x},{500_000 + 90 * x * x}\n" for x in range(-3, 4))
    made, board = fit({"stops.csv": stops, "wards.geojson": wards})
    assert not board.waters and not any("Outlines of land" in note for note in made.notes)


@pytest.mark.parametrize(
    "stops",
    [
        "name,x,y\nAsh,0,0\nBirch,1,0\nCedar,2,0\nDamson,3,0",
        "x,y\n0,0\n1,0.5\n2,7\n3,1",
        "name,x,y,park,work\nAsh,0,0,120,555 1\nBirch,1,5,0,555 2\nCedar,2,0,3,\nDamson,300,900,,",
    ],
)
def test_a_few_stations_still_make_a_whole_map(stops):
    made, board = fit({"stops.csv": stops})
    assert sum(cells.bit_count() for cells in board.cell_marks.values()) == 20
    assert not board.point_marks["entrances"] & ~board.point_marks["rim"]
    assert "No real line is known to cross the rim, so the entrances are spread evenly." in made.notes


def test_a_variant_asks_for_its_own_hexagon(town, tmp_path):
    asked = "{size: 7, border: sea, cells: {park: 2}, land: {leisure: {tagged: [residential]}, home: remove}}"
    (tmp_path / "big.yaml").write_text(f"format: 2\nname: Big\nextends: metromania\nmapmaking: {{hexagon: {asked}}}\n")
    made, board = fit(town, str(tmp_path / "big.yaml"))
    assert (board.lattice.size, list(board.waters), len(centres(board, "park"))) == (7, ["sea"], 2)
    assert {"Cells for leisure: 6 from the outlines.", "Cells for home: 6 made up, by chance."} <= set(made.notes)


def check_names(game):
    """A picture has every name, and those of the rim lie off the board. The terminal has every entrance's."""
    board = game.board
    frame = frame_of(board, board_box(board))
    boxes = {point: box for point, box, _, _ in PlaceNames(frame)._placed}
    ground = shapely.MultiPoint(frame.spots).convex_hull
    assert len(boxes) == len(labels(board))
    assert not any(box.overlap(other) for box in boxes.values() for other in boxes.values() if other is not box)
    assert not any(
        ground.contains(shapely.Point(boxes[at].centre)) for at in members(board.point_marks["rim"]) if at in boxes
    )
    text = draw_board(game.start(0).view(0).scene(), Look(), named=()).__rich__().plain
    assert [
        name for name in labels(board, "entrances") if any(word not in text for word in re.split("[ -]", name))
    ] == []


def test_names_are_drawn_clear_of_each_other(fitted):
    check_names(playable(fitted[0]))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("folder", "west", "east"),
    [
        ("london", "Paddington", "Liverpool Street"),
        ("tokyo", "新宿", "東京"),
        ("new-york", "Times Sq-42 St", "Court Sq"),
    ],
)
def test_a_real_city_is_known_by_its_names_and_its_water(folder, west, east):
    made, board = fit(shared_folder() / "cities" / folder)
    assert labels(board)[west][0] < labels(board)[east][0] and len(labels(board, "entrances")) >= 7
    assert "water" in board.borders
    check_names(playable(made))


@pytest.mark.parametrize(("first", "games", "is_far_off"), [(88, 100, True), (61, 100, False), (61, 1000, True)])
def test_only_seats_that_luck_cannot_explain_are_far_off(first, games, is_far_off):
    aim = Aim("seats", "seats", None, at_most=10)
    assert aim.is_far_off({"Seat 1": first, "Seat 2": 100 - first}, games) == is_far_off
