import json
import re
from itertools import product

import numpy as np
import pytest
import shapely
from typer.testing import CliRunner

from linework.cli.main import app
from linework.engine.core.bits import members
from linework.engine.errors import UsageError
from linework.engine.mapmaking.city import NamedShape
from linework.engine.mapmaking.fitting.fit import fitted_map
from linework.engine.mapmaking.fitting.selection import Fitting
from linework.engine.mapmaking.importance import fame_of, termini
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.mapmaking.recipe import CityRecipe
from linework.engine.mapmaking.water import Water, outlines


@pytest.fixture
def fit(read, recipe, build):
    """The board of a fitted city, and its notes as one text."""
    quick = CityRecipe(**vars(recipe) | {"drop": {}})

    def run(contents, stations=None, **reading):
        made = fitted_map(read(contents, **reading), quick, Heading("Town", "london"), Fitting(stations))
        return build(made.text), "\n".join(made.notes)

    return run


def block(prefix, columns, rows, lon=9.0, lat=45.0, step=0.01, more=lambda x, y: ""):
    places = product(range(columns), range(rows))
    return "".join(f"{prefix}{x}x{y},{lon + x * step:.4f},{lat + y * step:.4f}{more(x, y)}\n" for x, y in places)


def labels(board):
    return {point.label for point in board.points}


def shapes(**named):
    features = [
        {"type": "Feature", "properties": {"name": name.replace("_", " ")}, "geometry": shape.__geo_interface__}
        for name, shape in named.items()
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


def under_water(board):
    """For each link, the first letters of its ends, and whether it crosses the river."""
    marked = set(members(board.link_marks["river"]))
    names = [point.label or point.name for point in board.points]
    return {("".join(sorted(names[k.start][0] + names[k.end][0])), at in marked) for at, k in enumerate(board.links)}


MIXED = "name,lon,lat,mode,line\n" + block("Bus", 5, 5, more=lambda x, y: ",bus,10;11;12;13;14;15;16;17")
MIXED += block("Rail", 2, 2, 9.011, 45.011, 0.002, lambda x, y: ",rail,R") + block(
    "Tram", 2, 1, 9.015, 45.012, 0.001, lambda x, y: ",tram,T"
)


def test_rail_comes_before_tram_and_tram_before_bus(fit):
    board, notes = fit(MIXED, 8)
    assert sorted(label[:3] for label in labels(board)) == ["Bus"] * 2 + ["Rai"] * 4 + ["Tra"] * 2
    assert "Modes: rail (4 stops), tram (2 stops), bus (25 stops)." in notes and "Found 10 lines" in notes


def test_the_user_chooses_the_modes(read):
    assert {station.name[:4] for station in read(MIXED, modes=["train", "tram"]).stations} == {"Rail", "Tram"}
    both = "name,lon,lat,mode,line\nMill,9,45,metro,M\nMill,9,45,bus,7\nQuay,9.1,45.1,bus,7\n"
    assert [station.lines for station in read(both, modes=["metro"]).stations] == [{"M"}]
    with pytest.raises(UsageError, match="The files have: bus, rail, tram"):
        read(MIXED, modes=["ferry"])


def test_crowded_interchanges_are_kept_and_counted(fit):
    table = "name,lon,lat,lines\n" + block("Stop", 6, 6, more=lambda x, y: ",1")
    board, notes = fit(table + block("Hub", 5, 1, 9.022, 45.025, 0.0005, lambda x, y: ",2"), 10)
    kept = sum(label.startswith("Hub") for label in labels(board))
    assert kept >= 4 and f"covers: 5, of which it keeps {kept}." in notes


def test_a_line_has_two_termini_and_a_ring_has_none(read):
    ring = "".join(f"Ring{n},{9 + np.cos(n) / 50:.4f},{45 + np.sin(n) / 70:.4f},O\n" for n in range(6))
    city = read("name,lon,lat,line\n" + ring + block("Way", 5, 1, more=lambda x, y: ",W"))
    assert {station.name for station in termini(city)} == {"Way0x0", "Way4x0"}


@pytest.mark.parametrize(
    ("rows", "apart", "names"),
    [
        ("Mill,9,45,a\nMill,9.003,45,b\n", "mill", ["Mill", "Mill"]),
        ("Mill,9,45,a\nMill,9.001,45,b\nTower,9,45,c\n", "Tower", ["Mill", "Tower"]),
    ],
)
def test_merged_stations_can_be_kept_apart(read, rows, apart, names):
    table = "name,lon,lat,line\n" + rows
    assert len(read(table).stations) == 1
    assert [station.name for station in read(table, apart=[apart]).stations] == names
    with pytest.raises(UsageError, match="Did you mean 'Mill'"):
        read(table, apart=["Mil"])


def test_namesakes_in_different_complexes_are_different_stations(read):
    city = read("name,lon,lat,complex id\nMill,9,45,1\nMill,9.002,45,2\nTower,9.003,45,2\n")
    assert len(city.stations) == 2


def test_of_several_towns_it_takes_the_largest_and_says_how_to_get_the_others(fit, read):
    halts = block("Halt", 12, 1, 9.15, 45.0, 0.07)
    table = "name,lon,lat\n" + block("Usk ", 3, 3, 10.05, step=0.002) + block("Exeford ", 4, 4, step=0.02) + halts
    board, notes = fit(table.replace("Usk", "Uskby"), 6)
    assert not any(label.startswith("Uskby") for label in labels(board)) and "Took the largest, Exeford" in notes
    area = re.search(r'Uskby \(--area "(.+?)"\)', notes)[1]
    assert (
        sum(each.name.startswith("Uskby") for each in read(table.replace("Usk", "Uskby"), areas=[area]).stations) == 9
    )


SHORES = "name,lon,lat\n" + block("S", 4, 2) + block("N", 4, 2, lat=45.04)


def test_a_harbour_parts_its_shores_and_is_drawn_as_water(fit, convert, build):
    files = {"a.csv": SHORES, "b.json": shapes(Exe_Harbour=shapely.box(8.9, 45.015, 9.2, 45.035))}
    board, notes = fit(files)
    assert "8 stations on one bank and 8 on the other" in notes
    for each in (board, build(convert(files).text)):
        assert ("NS", True) in under_water(each) and ("NS", False) not in under_water(each)
        water = shapely.union_all([shapely.Polygon(outline) for outline in each.waters["river"]])
        assert water.area and not any(shapely.contains_xy(water, point.x, point.y) for point in each.points)


@pytest.mark.thorough
def test_a_town_beside_the_sea_validates_without_a_warning(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stops.csv").write_text("name,lon,lat\n" + block("S", 4, 4))
    (tmp_path / "sea.json").write_text(shapes(North_Sea=shapely.box(8.9, 45.032, 9.2, 45.2)))
    for words in ("new map town --from stops.csv --from sea.json --fit --no-tune", "validate town.yaml"):
        result = CliRunner().invoke(app, words.split(), catch_exceptions=False)
        assert (result.exit_code, "warning" in result.output.lower()) == (0, False), result.output
    assert "areas:" in (tmp_path / "town.yaml").read_text()


def test_a_district_that_is_named_after_water_is_land(read):
    districts = shapes(Bay_Ridge=shapely.box(9.1, 44.9, 9.2, 45.1), Middle=shapely.box(8.9, 44.9, 9.1, 45.1))
    city = read({"a.csv": SHORES, "b.json": districts})
    assert (len(city.districts), city.waters) == (2, [])


def test_two_rivers_make_three_banks(fit, convert, build):
    table = "name,lon,lat\n" + block("S", 4, 2) + block("W", 2, 2, lat=45.02) + block("E", 2, 2, 9.02, 45.02)
    exe, usk = [(8.9, 45.015), (9.2, 45.015)], [(9.015, 45.015), (9.015, 45.2)]
    files = {"a.csv": table, "b.json": shapes(River_Exe=shapely.LineString(exe), River_Usk=shapely.LineString(usk))}
    board, notes = fit(files)
    assert "3 banks, with 8, 4 and 4 stations" in notes
    for each in (board, build(convert(files).text)):
        across = {(ends, marked) for ends, marked in under_water(each) if ends[0] != ends[1]}
        assert across == {("ES", True), ("EW", True), ("SW", True)}


@pytest.mark.parametrize(
    ("water", "banks"),
    [
        (shapely.Polygon([(1.6, 1.45), (5.2, 1.1), (5.2, 1.9), (1.6, 1.55)]), 2),
        (shapely.box(2.3, 1.3, 2.7, 1.7), 1),
        (shapely.Point(2.5, 1.5).buffer(1.3) - shapely.Point(2.5, 1.5).buffer(1), 2),
    ],
    ids=["an estuary", "a pond", "round an island"],
)
def test_which_water_parts_banks(water, banks):
    spots = np.array(list(product(range(6), range(4))), dtype=float)
    assert len(set(Water([NamedShape("Exe", water)], spots).banks(spots))) == banks


def test_an_island_stays_dry_in_the_outlines_of_its_water():
    moat = shapely.box(0, 0, 3, 3) - shapely.box(1, 1, 2, 2)
    assert shapely.union_all([shapely.Polygon(each) for each in outlines(moat)]).equals(moat)


@pytest.mark.parametrize(("large", "small"), [("East End", "Usk"), ("Exe", "Usk"), ("Exe", "Exe north")])
def test_the_parts_of_a_district_have_distinct_and_plain_names(fit, large, small):
    table = "name,lon,lat,district\n" + block("S", 4, 5, more=lambda x, y: f",{small if y == 4 else large}")
    names = list(fit(table)[0].regions["districts"])
    assert len(names) == 5
    assert all(len(re.findall(r"(?i)\b(north|south|east|west|central)\b", name)) <= 1 for name in names), names


def test_districts_that_have_only_codes_are_named_after_their_stations(fit):
    table = "name,lon,lat,district,lines\n" + block("S", 4, 2, more=lambda x, y: f",{'M' if x < 2 else 'Bk'},1")
    board, notes = fit(table + "14 St-Mill Sq,9.005,45.005,M,4\nSaint-Ovrin,9.025,45.005,Bk,4\n")
    names = " ".join(board.regions["districts"])
    assert "Mill Sq" in names and "Saint-Ovrin" in names and "14" not in names and "only codes (M, Bk)" in notes


def test_a_stop_at_the_main_line_is_better_known(read):
    table = "name,lon,lat\n" + block("S", 5, 5) + "Mill Station,9.1,45.1\nStation Road,9.2,45.1\n"
    fame = fame_of(read(table))
    assert [station.name for station in fame if fame[station] > 1] == ["Mill Station"]
    assert set(fame_of(read(table.replace("x0,", "x0 Station,"))).values()) == {1}
