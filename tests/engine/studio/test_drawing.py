"""Gestures on a map: what they do to the board, and how little they do to its file."""

from difflib import ndiff
from random import Random

import pytest
from studio_edits import draw
from support import sampled

from linework.engine.core.source.library import catalogue
from linework.engine.errors import UsageError
from linework.engine.mapmaking.sketch import MARKS
from linework.engine.studio.draft_game import fault_view
from linework.engine.table.setup import Setup

MAPS = {entry.name: entry.path for entry in catalogue() if entry.kind == "map"}


def changed_lines(before, after):
    lines = list(ndiff(before.decode().splitlines(), after.decode().splitlines()))
    return max(sum(line[0] == sign for line in lines) for sign in "+-")


def drawn(sketch):
    """All that a sketch says, without the numbers of its stations."""
    name = {number: station.name for number, station in sketch.stations.items()}
    groups = {
        (family[:2], key if family[0] != "borders" else ""): {name[number] for number in numbers}
        for family, named in sketch.families.items()
        for key, numbers in named.items()
        if numbers and family[0] != "borders"
    }
    stations = {each.name: (each.x, each.y, each.symbol, each.label) for each in sketch.stations.values()}
    return stations, groups, sketch.courses, {key: name[n] for key, n in sketch.placed.items()}, sketch.paint


def there_and_back(sketch):
    """Pairs of a gesture that takes one line, and the gesture that takes it back."""
    yield (
        {"do": "title", "key": "name", "text": "Other"},
        {"do": "title", "key": "name", "text": sketch.heading["name"]},
    )
    if sketch.form == "hexagon":
        for tile, on, number in (min(sketch.paint), max(sketch.paint)):
            place = {"do": "paint", "tile": tile, "on": on, "number": number}
            yield place | {"mark": ""}, place | {"mark": sketch.paint[tile, on, number]}
    elif sketch.has_stations and sketch.stations[0].symbol:
        first, last = sketch.stations[0], len(sketch.stations) - 1
        yield ({"do": "symbol", "station": 0, "symbol": symbol} for symbol in ("", first.symbol))
        for (kind, piece, field), station in list(sketch.placed.items())[:1]:
            start = {"do": "start", "kind": kind, "piece": piece, "field": field, "looks": {}}
            yield start | {"station": last}, start | {"station": station}
        for mark, numbers in list(sketch.families[MARKS].items())[:1]:
            yield ({"do": "mark", "station": last, "name": mark, "on": on == (last in numbers)} for on in (False, True))


@pytest.mark.parametrize("name", sampled(MAPS, every=3))
def test_one_change_is_one_line_and_changing_back_gives_the_first_bytes(opened, folder, name):
    draft = opened(first := MAPS[name].read_bytes())
    for there, back in list(there_and_back(draft.map_editor.now()[1])):
        draw(draft, [there])
        assert changed_lines(first, folder.read("draft.yaml")) == 1, there
        draw(draft, [back])
        assert folder.read("draft.yaml") == first


def random_gesture(sketch, random):
    if sketch.form == "hexagon":
        tile, on, _ = random.choice(sorted(sketch.paint))
        mark = random.choice(["", *sorted({each for place, each in sketch.paint.items() if place[1] == on})])
        return {"do": "paint", "tile": tile, "on": on, "number": random.randrange(30), "mark": mark}
    station, other = random.sample(sorted(sketch.stations), 2)
    spot = {"x": random.randrange(12), "y": random.randrange(12)}
    region = random.choice(["New town", *sketch.families["regions", "districts"]])
    return random.choice(
        [
            {"do": "place", "symbol": sketch.stations[other].symbol} | spot,
            {"do": "move", "station": station} | spot,
            {"do": "erase", "station": station},
            {"do": "name", "station": station, "label": random.choice(["", f"St John's: {station}", f"00{station}"])},
            {"do": "region", "station": station, "family": "districts", "name": region},
            {
                "do": "mark",
                "station": station,
                "name": random.choice(["centre", "tourist_sites"]),
                "on": other % 2 == 0,
            },
            {"do": "link", "station": station, "other": other},
            {"do": "course", "border": "river", "line": [[-1, other % 5 + 0.5], [13, 4.4]]},
            {"do": "start", "station": station, "kind": "pencils", "piece": "teal", "field": "departure", "looks": {}},
        ]
    )


@pytest.mark.parametrize("seed", sampled(range(4), every=4))
@pytest.mark.parametrize("name", ["london", "cities/port-ellery", "cities/wrenmouth", "cities/karsholm", "hexford"])
def test_the_file_says_what_was_drawn(opened, name, seed):
    draft, random, made = opened(MAPS[name].read_bytes()), Random(seed), 0
    for _ in range(10):
        try:
            draw(draft, [random_gesture(draft.map_editor.now()[1], random)])
        except UsageError as refusal:
            assert "already" in str(refusal) or "painted" in str(refusal)
            continue
        made += 1
        reread = opened(draft.document.content, "reread.yaml")
        assert drawn(reread.map_editor.now()[1]) == drawn(draft.map_editor.now()[1])
    assert made > 1


def test_a_station_that_is_moved_and_moved_back_leaves_no_trace(opened):
    draft = opened(first := MAPS["london"].read_bytes())
    green = draft.map_editor.now()[1].placed["pencils", "green", "departure"]
    draw(draft, [{"do": "move", "station": green, "x": 4, "y": 2}])
    assert "green: {departure: E3," in draft.document.text and changed_lines(first, draft.document.content) == 2
    draw(draft, [{"do": "move", "station": green, "x": 3, "y": 2}])
    assert draft.document.content == first


def test_a_link_is_taken_away_and_put_back(opened):
    draft = opened(first := MAPS["london"].read_bytes())
    draw(draft, [{"do": "link", "station": 0, "other": 1}])
    assert draft.game(Setup()).start(0).evaluate("count(links) / 2") == 154
    draw(draft, [{"do": "link", "station": 1, "other": 0}])
    assert draft.document.content == first


def test_a_map_that_extends_another_says_only_what_differs(opened):
    draft = opened("format: 1\nname: Mine\nextends: london\n")
    draw(draft, [{"do": "region", "station": 0, "family": "districts", "name": "Hilltop"}])
    assert draft.document.text.endswith("  districts:\n    North-west corner: remove\n    new Hilltop: A1\n")


@pytest.mark.parametrize(
    "gesture",
    [
        {"do": "place", "x": -1, "y": 0, "symbol": "circle"},
        {"do": "place", "x": 3, "y": 0, "symbol": "moon"},
        {"do": "place", "x": "3", "y": 0, "symbol": "circle"},
        {"do": "erase", "station": 999},
        {"do": "course", "border": "river", "line": [1, 2]},
        {"do": "_join"},
    ],
)
def test_a_refused_gesture_changes_nothing(opened, gesture):
    draft = opened(first := MAPS["london"].read_bytes())
    with pytest.raises(UsageError):
        draw(draft, [{"do": "erase", "station": 1}, gesture])
    assert draft.document.content == first and len(draft.map_editor.now()[1].stations) == 53


def test_a_fault_marks_the_station_that_it_is_about_whatever_its_words(opened, folder):
    rules = "board: {warn: {new lonely: {for: spot in map.tourist_sites, rule: false, else: Worse than A1.}}}"
    draft = opened(f"format: 1\nextends: london\nname: Ours\n{rules}\n")
    numbers = {point.name: number for number, point in enumerate(draft.game(Setup()).board.points)}
    marked = [fault_view(fault, folder.top, numbers)["stations"] for fault in draft.faults(Setup())]
    assert marked == [[numbers[name]] for name in draft.game(Setup()).start(0).evaluate("map.tourist_sites")] != []


def test_a_redrawn_river_keeps_its_open_water(opened):
    areas = b"    areas: [[[7.5, 8.6], [8.4, 8.6], [8.4, 9.4]]]\n"
    draft = opened(MAPS["london"].read_bytes().replace(b"    line:", areas + b"    line:"))
    draw(draft, [{"do": "course", "border": "river", "line": [[-1, 2.5], [13, 4.4]]}])
    assert areas in draft.document.content and b"[13, 4.4]" in draft.document.content
