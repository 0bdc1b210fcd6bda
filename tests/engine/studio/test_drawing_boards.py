"""Drawing the boards of other games: links with data, tickets, routes, large stations, water and sheets of cells."""

from itertools import product
from random import Random

import pytest
from studio_edits import draw
from support import ROOT, sampled

from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import catalogue
from linework.engine.core.source.writing.editor import Editor
from linework.engine.errors import UsageError
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.packs.copying import copy_of
from linework.engine.pictures.printed_sheet import sheet_pages
from linework.engine.studio.maps.blank import blank_map
from linework.engine.table.setup import Setup

GAMES = [entry.name for entry in catalogue() if entry.kind == "game"]
SALTMARK, FERNHOLLOW, LONDON = (
    (ROOT / f"games/maps/{name}.yaml").read_text(encoding="utf-8") for name in ("saltmark", "fernhollow", "london")
)
FERRIES = """format: 2
name: Ferries
players: {min: 1, max: 2}
map:
  name: Sound
  grid: |
    ? ? ? ?
    ? ? ? ?
  links: []
  routes: {red: {path: A1-B1-C1, fare: 2}, blue: {path: A2-B2, fare: 1}}
  pieces: {errands: {post: {from: A1, to: C1, pay: 3}}}
board: {data: {points: {quay: false}}}
pieces: {errands: {each: {from: one of points, to: one of points, pay: 0}}}
state: {players: {sailed: set of routes}}
prompts: {sail: Choose a route.}
flow: {sail: {ask: players, to: sail}}
actions: {sail: {at: sail, choose: {route: routes}, effect: player.sailed += route}}
scoring: {fares: sum(route.fare for route in player.sailed)}
"""
TRAMS = """format: 2
name: Trams
grid: |
  C . T . C
  . ? ? S .
  P ? ? . T
  . C . T S
large: {Central: B2:C3}
links:
  add: {A1-A3: {toll: 2}, C1-E1-E3: [{}, {}]}  # ours
  remove: B2-A3
routes:
  harbour: A1-Central-D4
  circle: {path: A3-B4-D4-D2, fare: 3}
marks: {ring: D2-E3-E4, sights: B2 E1}
data:
  points: {people: {E1 E3: 4, others: 1}}
  links: {toll: {D4-E4: 5}}
"""


def value(draft, formula):
    return draft.game(Setup()).start(0).evaluate(formula)


def numbers(draft, *names):
    return [draft.map_editor.now()[1].numbers[name.lower()] for name in names]


def link(draft, one, other, do="link", **fields):
    return dict(zip(("station", "other"), numbers(draft, one, other), strict=True), do=do, **fields)


def lines_changed(before, draft):
    old, new = before.splitlines(), draft.document.text.splitlines()
    return [line.strip() for line in old if line not in new], [line.strip() for line in new if line not in old]


def plays_and_prints(draft):
    assert [fault.message for fault in draft.faults(Setup(players=99)) if not fault.warning] == []
    state, random = draft.game(Setup()).start(1), Random(1)
    while not state.is_over:
        state.play(random.choice(state.legal_moves()))
    assert sheet_pages(state.game)[0].shapes


@pytest.mark.parametrize(("game", "start"), sampled(product(GAMES, ["blank", "copy"]), every=8))
def test_every_game_starts_from_a_blank_map_or_a_copy(opened, game, start):
    own = load_definition(game)
    draft = opened(blank_map(own, Heading("Ours", game)) if start == "blank" else copy_of(own, "map", "Ours", game))
    assert draft.map_editor.view().form != "other"
    plays_and_prints(draft)


def test_a_link_gets_its_length_its_colour_and_a_double_and_gives_them_back(opened):
    draft = opened(SALTMARK)
    fields = draft.map_editor.view().fields["links"]
    assert [(each.name, each.sort, len(each.choices)) for each in fields] == [
        ("length", "number", 0),
        ("colour", "choice", 6),
    ]
    draw(draft, [link(draft, "Norwick", "Skerry", "lanes", lanes=[{"length": 3, "colour": "blue"}, {"length": 3}])])
    assert lines_changed(SALTMARK, draft)[1] == ["Skerry-Norwick: [{length: 3, colour: blue}, {length: 3}]"]
    draw(draft, [link(draft, "Norwick", "Skerry", "lanes", lanes=[{"colour": "red", "length": 2}])])
    for _ in range(2):
        draw(draft, [link(draft, "Kiln", "Tarn")])
    assert draft.document.text == SALTMARK
    draw(draft, [link(draft, "Tarn", "Birkby")])
    assert lines_changed(SALTMARK, draft) == ([], ["Tarn-Birkby: {length: 6}"])


def test_a_town_on_a_free_lattice_moves_in_the_files_own_coordinates(opened):
    draft = opened(SALTMARK)
    assert [(each["x"], each["y"]) for each in draft.map_editor.view().stations[:2]] == [(0.4, 0.4), (3.6, 0)]
    draw(draft, [{"do": "move", "station": 1, "x": 3.8123, "y": 0.5}])
    assert lines_changed(SALTMARK, draft)[1] == ["Norwick: {x: 3.8, y: 0.5}"]


def test_links_and_tickets_follow_a_town_that_is_renamed_and_go_with_it(opened):
    draft = opened(SALTMARK)
    draw(draft, [{"do": "name", "station": 0, "label": "St Ives"}])
    assert "Skerry" not in draft.document.text and "StIves: {x: 0.4, y: 0.4, label: St Ives}" in draft.document.text
    assert value(draft, "StIves_Eyre.points + count(StIves.links)") == 13 + 3
    draw(draft, [{"do": "name", "station": 0, "label": "Skerry"}])
    assert draft.document.text == SALTMARK
    draw(draft, [{"do": "erase", "station": 0}])
    gone, new = lines_changed(SALTMARK, draft)
    assert (len(gone), new) == (1 + 3 + 2, []) and not draft.faults(Setup())


def test_tickets_and_colours_are_added_changed_and_taken_out(opened):
    draft = opened(SALTMARK)
    ends = dict(zip(("from", "to"), numbers(draft, "Tarn", "Umber"), strict=True))
    draw(draft, [{"do": "add_piece", "kind": "tickets", "stations": ends}])
    draw(draft, [{"do": "piece_values", "kind": "tickets", "piece": "Tarn_Umber", "values": {"points": 9}}])
    draw(draft, [{"do": "add_piece", "kind": "cards", "name": "orange"}])
    draw(draft, [link(draft, "Tarn", "Coldwell", "lanes", lanes=[{"length": 1, "colour": "orange"}])])
    assert lines_changed(SALTMARK, draft)[1] == [
        "Tarn-Coldwell: {length: 1, colour: orange}",
        "orange: {glyph: o, copies: 12}",
        "Tarn_Umber: {from: Tarn, to: Umber, points: 9}",
    ]
    assert not draft.faults(Setup())
    for kind, piece in ("cards", "orange"), ("tickets", "Tarn_Umber"):
        draw(draft, [{"do": "drop_piece", "kind": kind, "piece": piece}])
    assert draft.document.text == SALTMARK


def test_a_fans_game_gets_tools_for_its_own_routes_data_and_pieces(opened):
    opened(FERRIES, "ferries.yaml")
    draft = opened(blank_map(load_definition("ferries.yaml"), Heading("Ours", "ferries.yaml")))
    view = draft.map_editor.view()
    assert [each.name for kind in ("points", "routes") for each in view.fields[kind]] == ["quay", "fare"]
    assert [(each.name, each.sort) for each in view.kinds[0]["fields"]][1:] == [("to", "station"), ("pay", "number")]
    draw(draft, [{"do": "route", "name": "night boat", "stops": [0, 3, 5]}])
    draw(draft, [{"do": "route_values", "name": "night_boat", "values": {"fare": 7}}])
    draw(draft, [{"do": "station_values", "station": 3, "values": {"quay": True}}])
    assert value(draft, "night_boat.fare * count(stop for stop in night_boat.stops if stop.quay)") == 7
    with pytest.raises(UsageError, match="printed route 'night_boat'"):
        draw(draft, [{"do": "link", "station": 0, "other": 3}])
    plays_and_prints(draft)


def test_a_large_station_is_made_moved_and_made_small_again(opened):
    draft = opened(LONDON)
    draw(draft, [{"do": "enlarge", "corner": [3, 2], "opposite": [4.2, 1.9]}])
    assert "large:\n  Hub: D3:E3\n" in draft.document.text and value(draft, "green.departure") == "Hub"
    draw(draft, [{"do": "move", "station": numbers(draft, "Hub")[0], "x": 4.5, "y": 2}])
    assert "Hub: E3:F3" in draft.document.text
    draw(draft, [{"do": "enlarge", "corner": [4, 2], "opposite": [4, 2]}])
    draw(draft, [{"do": "move", "station": numbers(draft, "E3")[0], "x": 3, "y": 2}])
    assert draft.document.text == LONDON


def test_water_and_crossings_are_drawn_and_taken_away(opened):
    draft = opened(LONDON)
    before = value(draft, "count(map.river)")
    draw(draft, [{"do": "water", "border": "river", "outline": [[6.5, 7.5], [7.5, 7.5], [7.5, 8.5]]}])
    draw(draft, [crossing := {"do": "crossing", "family": "flyovers", "x": 4.6, "y": 3.4}])
    assert value(draft, "count(map.river)") > before and value(draft, "map.flyovers") == ["E4-F5 x F4-E5"]
    assert lines_changed(LONDON, draft)[0] == []
    draw(draft, [crossing, {"do": "drain", "border": "river", "position": 0}])
    assert draft.document.text == LONDON


def test_a_sheet_grows_and_its_exits_stay_at_its_edge(opened):
    draft = opened(FERNHOLLOW)
    draw(draft, [{"do": "cell", "column": 7, "row": 2, "on": True}, {"do": "cell", "column": 0, "row": 0, "on": False}])
    assert (
        Editor(draft.document.text).get(["marks", "road_exits"])
        == "E1_north G7_south C7_south A5_west A2_north H3_east"
    )
    assert not draft.faults(Setup())
    draw(draft, [{"do": "cell", "column": 7, "row": 2, "on": False}, {"do": "cell", "column": 0, "row": 0, "on": True}])
    assert draft.document.text == FERNHOLLOW


def test_villages_exits_tiles_and_dice_are_drawn(opened):
    draft = opened(FERNHOLLOW)
    face = {"do": "piece_tile", "kind": "dice", "piece": "first", "field": "faces"}
    draw(draft, [{"do": "mark_cell", "column": 0, "row": 0, "name": "villages", "on": True}])
    draw(draft, [{"do": "mark_end", "column": 0, "row": 0, "end": "north", "name": "rail_exits"}])
    draw(draft, [{"do": "add_tile", "name": "new", "sort": "rail"}, face | {"tile": "new", "on": True}])
    draw(draft, [{"do": "track", "tile": "new", "sort": "road", "ends": ["west", "east"]}])
    draw(draft, [{"do": "rename_tile", "name": "new", "to": "Fly over"}])
    assert "Fly_over: {rail: north south, road: east-west}" in lines_changed(FERNHOLLOW, draft)[1]
    counts = [
        value(draft, f"count({each})")
        for each in ("map.villages", "map.rail_exits", "dice.first.faces", "second.faces")
    ]
    assert counts == [9, 7, 7, 6]
    draw(draft, [{"do": "drop_tile", "name": "bridge"}])
    assert value(draft, "fourth.faces") == ["halt", "halt_bend"]
    for _ in range(6):
        draft.document.undo()
    assert draft.document.text == FERNHOLLOW


def test_marks_have_the_colours_that_their_game_gives_them(opened):
    looks = opened(blank_map(load_definition("metromania"), Heading("Ours", "metromania"))).map_editor.view().looks
    layers = load_definition("metromania").rules.mapping("display").mapping("layers")
    for mark in "entrances", "exits":
        assert looks[mark]["colour"] == layers.mapping(mark).text("colour") and looks[mark]["icon"]


def drawn(editor):
    """All that the page is shown, with names in place of the stations' numbers."""
    view = editor.view()
    name = {each["id"]: each["name"] for each in view.stations}
    stations = {each["name"]: each | {"id": 0} for each in view.stations}
    lanes = {frozenset(map(name.get, pair)): each for pair, each in editor.now()[1].lanes.items() if each != [{}]}
    marked = {
        (mark, frozenset(map(name.get, pair))) for mark, pairs in editor.now()[1].link_marks.items() for pair in pairs
    }
    routes = [(each["name"], [*map(name.get, each["stops"])], each["values"]) for each in view.routes or ()]
    pieces = [
        each | {"stations": [*map(name.get, each["stations"].values())]}
        for kind in view.kinds
        for each in kind["pieces"]
    ]
    # A link that the lattice gives may come or go when a station does, so only those on show are compared.
    shown = {frozenset(map(name.get, each["ends"])) for each in view.links}
    lanes = {pair: each for pair, each in lanes.items() if pair in shown and any(each)}
    sheet = view.sheet and view.sheet | {"sorts": sorted(view.sheet["sorts"])}
    return stations, lanes, marked, routes, sorted(pieces, key=str), view.borders, sheet


def random_gesture(view, random):
    pick = random.choice
    if sheet := view.sheet:
        square, tile = {"column": random.randrange(9), "row": random.randrange(8)}, pick(sheet["tiles"])["name"]
        marks, sort = (
            {on: [each["mark"] for each in view.brushes if each["on"] == on] or [""] for on in ("points", "cells")},
            pick(sheet["sorts"]),
        )
        return pick(
            [
                {"do": "cell", "on": pick([True, False])} | square,
                {"do": "mark_cell", "name": pick(marks["cells"]), "on": pick([True, False])} | square,
                {
                    "do": "mark_end",
                    "column": 0,
                    "row": random.randrange(3),
                    "end": "west",
                    "name": pick(marks["points"]),
                },
                {"do": "track", "tile": tile, "sort": sort, "ends": random.sample([*sheet["ends"]], pick([1, 2]))},
                {"do": "add_tile", "name": f"t{random.randrange(99)}", "sort": sort},
                {"do": "rename_tile", "name": tile, "to": f"r{random.randrange(99)}"},
            ]
        )
    station, other, third = (each["id"] for each in random.sample(view.stations, 3))
    ends = dict(zip(("station", "other"), pick(view.links)["ends"], strict=True))
    x, y, number = random.randrange(7), random.randrange(6), next((each.name for each in view.fields["links"]), "toll")
    return pick(
        [
            {"do": "place", "x": x, "y": y, "symbol": ""},
            {"do": "move", "station": station, "x": x, "y": y},
            {"do": "erase", "station": station},
            {"do": "name", "station": station, "label": f"Old Town {x}"},
            {"do": "link", "station": station, "other": other},
            {"do": "link"} | ends,
            {"do": "lanes", "lanes": [{number: x + 1}, {number: y + 1}]} | ends,
            {"do": "mark_link", "name": "ring", "on": True} | ends,
            {"do": "route", "name": pick(["harbour", "spur"]), "stops": [station, other, third]},
            {"do": "enlarge", "corner": [x, y], "opposite": [x + 1, y]},
            {"do": "water", "border": "sea", "outline": [[x, y + 0.5], [x + 1.5, y], [x, y + 1.5]]},
        ]
    )


BOARDS = {
    "trams": TRAMS,
    "towns": blank_map(load_definition("wayleave"), Heading("Ours", "wayleave")),
    "fernhollow": FERNHOLLOW,
    "extended": "format: 2\nname: Mine\nextends: trams.yaml\n",
    "extended towns": "format: 2\nname: Mine\nextends: saltmark\n",
    "triangles": "format: 2\nname: T\nlattice: triangular\ngrid: |\n  C T S C\n  S C T S\n  T S C T\n"
    "links: {add: {A1-B1: {toll: 1}}}\n",
    "hexes": "format: 2\nname: H\nshape: hexagon\nsheet: |\n  + + +\n  + + +\n"
    "marks: {woods: A1:B1, gates: A1_west}\ntiles: {bend: {road: east west}}\n",
    "pond": "format: 2\nname: P\nends: 2\nsheet: |\n  + +\n  + +\ntiles: {hook: {track: n1-n2 e1-w2 e2-s1 s2-w1}}\n",
}


@pytest.mark.parametrize("board", sampled(BOARDS, every=4))
def test_the_file_says_what_was_drawn(opened, board):
    opened(TRAMS, "trams.yaml")
    draft, random, made = opened(BOARDS[board]), Random(2), 0
    for _ in range(14):
        try:
            draw(draft, [gesture := random_gesture(draft.map_editor.view(), random)])
        except UsageError as refusal:
            assert "spoil" not in str(refusal) and "Edit the file" not in str(refusal), (gesture, draft.document.text)
            continue
        made += 1
        assert drawn(opened(draft.document.content, "reread.yaml").map_editor) == drawn(draft.map_editor), gesture
    assert made > 1


@pytest.mark.parametrize(
    ("board", "gesture"),
    [
        (SALTMARK, {"do": "lanes", "station": 0, "other": 1, "lanes": [{"colour": "mauve"}]}),
        (SALTMARK, {"do": "lanes", "station": 0, "other": 1, "lanes": [{"length": "2"}]}),
        (SALTMARK, {"do": "lanes", "station": 0, "other": 9, "lanes": [{}]}),
        (SALTMARK, {"do": "add_piece", "kind": "cards", "name": "Red"}),
        (SALTMARK, {"do": "add_piece", "kind": "tickets", "stations": {"from": 1, "to": 1}}),
        (SALTMARK, {"do": "crossing", "family": "fords", "x": 1, "y": 1}),
        (SALTMARK, {"do": "cell", "column": 0, "row": 0, "on": True}),
        (LONDON, {"do": "enlarge", "corner": [0, 0], "opposite": [6, 6]}),
        (FERNHOLLOW, {"do": "erase", "station": 0}),
        (FERNHOLLOW, {"do": "mark_end", "column": 1, "row": 1, "end": "north", "name": "road_exits"}),
        (FERNHOLLOW, {"do": "track", "tile": "road", "sort": "road", "ends": ["up"]}),
    ],
    ids=lambda each: each["do"] if isinstance(each, dict) else "",
)
def test_a_refused_gesture_changes_nothing(opened, board, gesture):
    draft = opened(board)
    with pytest.raises(UsageError):
        draw(draft, [gesture])
    assert draft.document.text == board
