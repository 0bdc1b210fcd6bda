"""A city's files in the studio: what is shown of them, and how the author corrects the picks."""

import json

import pytest

from linework.engine.core.source.definition import load_definition
from linework.engine.errors import UsageError
from linework.engine.studio.city_import import CityChoices, CityImport, CityReading, UnclearColumnError
from linework.engine.studio.city_view import key_of


def town(name, latitude, count):
    """Rows of five stops, each row a line. The last is a tram's."""
    return "".join(
        f"{name} {n},{latitude + n // 5 / 90 + n % 3 / 900},{8 + n % 5 / 60},{name[0]}{n // 5},"
        f"{'tram' if n >= count - 5 else 'metro'}\n"
        for n in range(count)
    )


HEADERS = "name,lat,lon,line,mode\n"
TWO_TOWNS = HEADERS + town("Alby", 50, 30) + town("Brock", 52, 10) + "Alby 0,50.001,8,A1,metro\n"


def read(files, game="metromania", **how):
    files = files if isinstance(files, dict) else {"stops.csv": files}
    return CityImport(
        game, load_definition(game), {name: text.encode() for name, text in files.items()}, CityReading(**how)
    )


def picks(city, stations=6, **choices):
    return set(map(key_of, city.fitted(CityChoices(stations, **choices)).stations))


@pytest.mark.parametrize("game", ["london", "metromania", "wayleave"])
def test_a_correction_changes_that_station_and_few_others(game):
    city = read(HEADERS + town("Alby", 50, 30), game)
    first = picks(city)
    out, left_out = min(first), min({each["key"] for each in city.view()["stations"]} - first)
    second = picks(city, kept=[left_out], dropped=[out])
    assert left_out in second and out not in second
    assert len(first - second) <= (3 if game == "metromania" else 1)


def test_a_folder_is_shown_with_its_lines_water_and_districts():
    def shape(name, kind, corners):
        geometry = {"type": kind, "coordinates": corners}
        return json.dumps({"type": "Feature", "properties": {"name": name}, "geometry": geometry})

    view = read(
        {
            "alby/stops.csv": TWO_TOWNS,
            "alby/river.geojson": shape("River Alb", "LineString", [[7.9, 50.03], [8.2, 50.03]]),
            "alby/parts/old.geojson": shape(
                "Old Town", "Polygon", [[[7.9, 49.9], [8.2, 49.9], [8, 50.2], [7.9, 49.9]]]
            ),
            "alby/README.md": "# Alby",
            "alby/._stops.csv": "\0",
        }
    ).view()
    assert [(each["name"], len(each["lines"])) for each in view["waters"]] == [("River Alb", 1)]
    assert [(each["name"], len(each["outlines"])) for each in view["districts"]] == [("Old Town", 1)]
    assert len(view["lines"]) == 8 and view["modes"] == [("metro", 30), ("tram", 10)]
    assert [each["name"] for each in view["stations"] if each["is_interchange"]] == ["Alby 0"]
    assert "Left out, as neither tables nor maps: alby/README.md." in view["notes"]


def test_the_town_the_modes_and_the_merges_can_be_chosen():
    city = read(TWO_TOWNS)
    view = city.view()
    names = {each["key"]: each["name"] for each in view["stations"]}
    (_, first, _), (other, second, size) = view["towns"]
    assert (first, second, size) == ("Alby", "Brock", 10)
    assert {names[key].split()[0] for key in picks(city, town=other)} == {"Brock"}
    assert {names[key] for key in picks(city, town=other, modes=["tram"])} <= {f"Brock {n}" for n in range(5, 10)}
    assert city.view() == view
    assert [each["merged"] for each in view["stations"] if each["merged"]] == [["Alby 0"]]
    assert len(read(TWO_TOWNS, apart=["Alby 0"]).view()["stations"]) == len(names) + 1
    with pytest.raises(UsageError, match="there are 0 to pick from"):
        picks(city, area=[900, 900, 901, 901])


def test_notes_and_faults_name_no_option_of_the_command():
    city = read(TWO_TOWNS)
    notes = " ".join(city.view()["notes"] + city.fitted(CityChoices(6)).notes)
    assert "The others are: Brock." in notes and "Modes: metro (30 stops), tram (10 stops)." in notes
    assert "--" not in notes
    with pytest.raises(UsageError, match=r"and the map has 4\. Ask for more stations, or keep fewer\.$"):
        picks(city, 4, kept=[each["key"] for each in city.view()["stations"][:5]])


def test_a_note_keeps_its_fact_when_its_advice_is_left_out():
    table = "name,position\n" + "".join(f'Stop {n},"{50 + n / 90},{8 + n % 3 / 60}"\n' for n in range(6))
    assert "Positions are taken as degrees, the latitude first, with north at the top." in read(table).view()["notes"]


def test_an_unclear_column_is_asked_about():
    table, answers = "name,up,across\n" + "".join(f"Stop {n},{50 + n / 90},{8 + n % 3 / 60}\n" for n in range(6)), {}
    for role, column in (("west to east", 2), ("north to south", 1)):
        with pytest.raises(UnclearColumnError, match=role) as unclear:
            read(table, answers=answers)
        assert column in dict(unclear.value.question["columns"])
        answers[unclear.value.question["key"]] = column
    assert len(read(table, answers=answers).view()["stations"]) == 6


def test_tuning_that_is_stopped_leaves_the_map_as_it_was():
    city = read(TWO_TOWNS, "london")
    text = city.fitted(CityChoices(12)).text
    assert city.tuned(text, lambda: city.progress[2] > 0) == (text, [])
