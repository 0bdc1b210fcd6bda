"""The small cities of the reference folder, each of which was once misread."""

import re

import pytest
from support import shared_folder

from linework.engine.core.bits import members
from linework.engine.core.source.definition import load_definition
from linework.engine.mapmaking.fitting.fit import fitted_map
from linework.engine.mapmaking.fitting.selection import Fitting
from linework.engine.mapmaking.geography import Terrain, spots_of
from linework.engine.mapmaking.listed import listed_map
from linework.engine.mapmaking.mapfile import Heading, game_on
from linework.engine.mapmaking.reading.city_reader import Reading, read_city
from linework.engine.mapmaking.reading.files import files_at
from linework.engine.mapmaking.recipe import CityRecipe, recipe_of
from linework.engine.pictures import sheet_pages
from linework.engine.pictures.page import TextLine
from linework.engine.simulation import simulate

SIX = ["Azzwick", "Brevmere", "Culvholt", "Drovgarth", "Eskby", "Fennfold"]
DISTRICTS = ["Ovrin"] * 3 + ["Pelvane"] * 3
HEADING = Heading("Town", "london")


def files(*names):
    return files_at(shared_folder() / "cases" / "tables" / name for name in names)


@pytest.fixture
def quick(recipe):
    return CityRecipe(**vars(recipe) | {"drop": {}})


@pytest.fixture
def city(recipe):
    return lambda *names, **reading: read_city(files(*names), recipe, Reading(**reading))


@pytest.fixture
def fit(city, quick):
    return lambda *names, stations=None: fitted_map(city(*names), quick, HEADING, Fitting(stations))


def names(holder):
    return sorted(station.name for station in holder.stations)


def districts(city):
    terrain, stations = Terrain(city), sorted(city.stations, key=lambda station: station.name)
    return [terrain.names[number] for number in terrain.districts(spots_of(stations))]


@pytest.mark.parametrize("name", ["pins.csv", "wgs84.csv", "multipoint.geojson", "collection.geojson"])
def test_no_station_is_lost(city, name):
    found = city(name)
    assert (len(found.stations), found.districts) == (6, [])


@pytest.mark.parametrize("name", ["wikidata.csv", "sparql.json", "hidden-sheet.xlsx", "empty-name.kml"])
def test_stations_have_their_names(city, name):
    assert names(city(name)) == SIX


def test_what_single_files_say(city):
    assert [len(station.lines) for station in city("wikidata.csv").stations if station.name == "Azzwick"] == [2]
    assert "is a hidden sheet, and is left out" in "".join(city("hidden-sheet.xlsx").notes)
    assert names(city("cp1251.kml")) == sorted(["ОВРИН", "ТОЛВЕЙ", "ЭСКБИ", "ЖУВНА"])
    assert city("locations.zip").districts == []
    assert len(city("comma-route.zip", where=["line=Azzwick, Brevmere and Culvholt"]).stations) == 3


def test_overpass_gives_one_map_raw_or_exported(city, quick):
    both = city("overpass-raw.json"), city("overpass-export.geojson")
    for found in both:
        assert (names(found), districts(found), found.river.name) == (SIX, DISTRICTS, "Sulver")
        found.credit = ""
    assert len({listed_map(found, quick, HEADING).text for found in both}) == 1


@pytest.mark.parametrize("name", ["districts.topojson", "districts-shp.zip", "old-crs.geojson"])
def test_outlines_go_with_a_table(city, name):
    assert districts(city("six.csv", name)) == DISTRICTS


@pytest.mark.parametrize(
    ("name", "stations", "kept"),
    [("lines-list.json", 6, "Fennwick Gorvwick Jarvwick Kelvwick"), ("joined", 5, "Azzwick Hulvwick Jarvwick")],
)
def test_interchanges_are_kept(fit, name, stations, kept):
    assert set(kept.split()) <= set(names(fit(name, stations=stations)))


def test_a_metro_that_runs_by_frequencies_is_kept(fit):
    assert sum(name.endswith("Deep") for name in names(fit("frequencies.zip", stations=6))) == 4


def test_a_country_gives_its_largest_town(fit):
    notes = "".join(fit("country.json", stations=12).notes)
    assert re.search(r"Took the largest, [^.]*Marrowgate.*The others are: [^.]*Tolvey[^.]*--area", notes)


@pytest.mark.parametrize("name", ["harbour.geojson", "harbour-untagged.geojson"])
def test_a_harbour_parts_the_stations_that_face_each_other(fit, build, name):
    made = fit("shores.csv", name)
    board, spots = build(made.text), {station.name: station.spot for station in made.stations}
    middle = spots_of(made.stations).mean(axis=0)
    under = set(members(board.link_marks["river"]))
    ends = [[spots[board.points[end].label] for end in (link.start, link.end)] for link in board.links]
    across = {at for at, (one, other) in enumerate(ends) if (one[1] < middle[1]) != (other[1] < middle[1])}
    facing = {at for at in across if min(x for x, _ in ends[at]) > middle[0] - 0.1}
    assert facing and facing <= under <= across


@pytest.mark.thorough
def test_a_district_has_one_compass_word_at_most(fit, build):
    legend = list(build(fit("west-side.csv").text).regions["districts"])
    assert len(set(legend)) == len(legend) > 2
    assert all(len(re.findall(r"(?i)north|south|east|west", name)) <= 1 for name in legend)


@pytest.mark.thorough
def test_no_long_name_is_broken(fit, recipe):
    made = fit("long-names.csv")
    shapes = sheet_pages(game_on(recipe.definition, made.text))[0].shapes
    written = {shape.text for shape in shapes if isinstance(shape, TextLine) and shape.origin.role == "label"}
    assert "Culvholtersmarrowplatz" in written and written == set(names(made))


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["metromania", "wayleave"])
def test_a_town_plays_in_the_other_games(game):
    recipe = recipe_of(load_definition(game))
    town = read_city(files("town.csv"), recipe)
    made = fitted_map(town, recipe, Heading("Town", game))
    played = game_on(recipe.definition, made.text)
    assert len({point.label or point.name for point in played.board.points} & set(names(town))) >= 10
    assert played.map_warnings() == []
    assert simulate(played, 3, bots="random", seed=1, jobs=1).statistics.scores.mean.value != 0
