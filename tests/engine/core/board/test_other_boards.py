"""Data, parallel links, large stations, routes, cells on every lattice, and sheets."""

import random
from itertools import combinations
from math import dist

import pytest
from support import ROOT

import linework
from linework.engine.checks.unread_map_parts import unread_parts
from linework.engine.core.bits import members
from linework.engine.core.game.game import Game
from linework.engine.simulation.statistics import board_usage

PAIR = "points: {Market: {x: 0, y: 0}, Quay: {x: 2, y: 0}, Mill: {x: 1, y: 2}}\n"
FULL = "grid: |\n  C C C\n  C C C\n  C C C\n"
SHEET = "sheet: |\n  + + +\n  + + +\n"


def names(board, links):
    return {board.link_name(link) for link in members(links) if link % 2 == 0}


@pytest.fixture
def game(tmp_path):
    def load(map, rules=""):
        (tmp_path / "map.yaml").write_text(f"format: 1\nname: Test\n{map}", encoding="utf-8")
        text = f"format: 1\nname: Bare\nplayers: {{min: 1, max: 1}}\nmap: map.yaml\n{rules}\n"
        text += "flow: {}\nactions: {}\nscoring: {}"
        (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
        return linework.load(tmp_path / "game.yaml")

    return load


def test_parallel_links_lie_side_by_side_and_do_not_cross(build):
    board = build(PAIR + "links: {Quay-Market: [{}, {}, {}]}\nmarks: {all: Market-Quay, last: Quay-Market/3}")
    assert names(board, board.link_marks["all"]) == {"Market-Quay", "Market-Quay/2", "Market-Quay/3"}
    assert names(board, board.link_marks["last"]) == {"Market-Quay/3"}
    assert not any(board.crossings)
    assert [board.segment(link, 0.5)[0] for link in (0, 2, 4)] == [(0, -0.5), (0, 0), (0, 0.5)]
    assert all(board.segment(link, 0.5) == board.segment(link ^ 1, 0.5)[::-1] for link in range(6))


def test_a_value_beside_an_element_wins_over_a_set_and_that_over_the_rest(build):
    board = build(
        PAIR + "links: {Market-Quay: {toll: 7}, Quay-Mill-Market: }\n"
        "data: {links: {toll: {Market-Quay-Mill: 2, others: 1}}, points: {port: {Quay: true}}}"
    )
    assert board.data == {"links": {"toll": (7, 7, 1, 1, 2, 2)}, "points": {"port": (None, True, None)}}


def test_the_game_gives_data_its_kind_and_its_default(game):
    rules = "pieces: {cargoes: {coal: {}, wool: {}}}\nboard: {data: {links: {cargo: coal, toll: 5}}}"
    state = game(PAIR + "links: {Market-Quay: {cargo: Wool, length: 9}, Quay-Mill: }", rules).start()
    assert state.evaluate("Mill.links.cargo") == ["coal"]
    assert state.evaluate("Market.links.cargo") == ["wool"]
    assert state.evaluate("sum(l.length + 100 * l.toll for l in Quay.links)") == 1011
    with pytest.raises(linework.DefinitionError, match=r"map.yaml:4:30: 'wol' is not one of the cargoes.*'wool'"):
        game(PAIR + "links: {Market-Quay: {cargo: wol}}", rules)


@pytest.mark.parametrize(("data", "says"), [("to: 3", "have a 'to' already"), ("length: far", "is not a number")])
def test_data_cannot_change_what_a_link_is(game, data, says):
    with pytest.raises(linework.DefinitionError, match=says):
        game(PAIR + f"links: {{Market-Quay: {{{data}}}}}")


def test_an_authors_name_hides_a_later_attribute(game):
    state = game(PAIR, "state: {links: {forward: 3}}\ndefine: {parallel(l): 4}").start()
    assert state.evaluate("first(links).forward + first(links).parallel") == 7


@pytest.mark.parametrize(
    ("links", "says"),
    [("[Market-Quay, Quay-Market]", "Quay-Market is listed twice"), ("{Market-Quay: {lenght: 3}}", "'length'")],
)
def test_slips_in_links_are_warned_of(game, links, says):
    definition = game(PAIR + f"links: {links}").definition
    [warning] = unread_parts(definition)
    assert says in str(warning)


def test_a_large_station_has_the_links_of_all_its_squares(build):
    grid = "grid: |\n  C . T .\n  . ? ? S\n  P ? ? .\n  . C . T\n"
    apart, board = build(grid), build(grid + "large: {Hub: B2:C3}\nmarks: {middle: C3}")
    [hub] = members(board.point_marks["middle"])
    assert (board.points[hub].name, board.points[hub].x, len(board.points[hub].covers)) == ("Hub", 1.5, 4)
    inside = {*board.points[hub].covers}
    outside = {apart.segment(link) for link in range(len(apart.links)) if not {*apart.segment(link)} <= inside}
    assert sorted(map(board.segment, range(len(board.links)))) == sorted(outside)
    assert len({*map(board.link_name, range(len(board.links)))}) == len(board.links)


HUB = "grid: |\n  ? C\n  ? .\nlarge: {Hub: A1:A2}\n"
LEVEL, SLANTING = ((0, 0), (1, 0)), ((0, 1), (1, 0))


@pytest.mark.parametrize(
    ("links", "left"),
    [
        ("remove: A2-B1", [LEVEL]),
        ("remove: B1-A1", [SLANTING]),
        ("remove: Hub-B1/2", [LEVEL]),
        ("remove: Hub-B1/1", [SLANTING]),
        ("remove: Hub-B1/1 Hub-B1/2", []),
        ("remove: Hub-B1", []),
        ("remove: Hub-B1, add: A2-B1", [SLANTING]),
        ("diagonals: false, add: A2-B1", [LEVEL, SLANTING]),
        ("only: A2-B1 A1-B1", [LEVEL, SLANTING]),
        ("only: Hub-B1", [LEVEL]),
    ],
)
def test_one_of_two_links_to_a_large_station_can_be_removed_or_added(build, links, left):
    board = build(HUB + f"links: {{{links}}}")
    assert [board.segment(link) for link in range(0, len(board.links), 2)] == left
    assert not board.written.warnings


@pytest.mark.parametrize("name", ["A2-B1", "B1-A2", "Hub-B1/2"])
def test_one_of_two_links_to_a_large_station_can_have_a_mark_data_or_a_route(build, name):
    board = build(
        HUB + f"links: {{add: {{{name}: {{toll: 2}}}}}}\ndata: {{links: {{fare: {{{name}: 3}}}}}}\n"
        f"marks: {{ferry: {name}}}\nroutes: {{tram: {name}}}"
    )
    assert board.segment(2) == SLANTING
    assert board.data["links"] == {"toll": (None, None, 2, 2), "fare": (None, None, 3, 3)}
    assert names(board, board.link_marks["ferry"]) == {"Hub-B1/2"}
    assert [link // 2 for link in board.routes[0].steps] == [1]


@pytest.mark.parametrize(("data", "tolls"), [("{toll: 2}", (2, 2)), ("[{toll: 1}, {toll: 2}]", (1, 2))])
def test_data_on_both_links_to_a_large_station_leaves_them_where_they_lie(build, data, tolls):
    board = build(HUB + f"links: {{add: {{Hub-B1: {data}}}}}")
    assert (board.segment(0), board.segment(2), board.data["links"]["toll"][::2]) == (LEVEL, SLANTING, tolls)


def test_the_use_of_parallel_links_is_reported_under_their_own_names(build):
    assert [use.name for use in board_usage(build(HUB), {("links", 2): 1})["links"]] == ["Hub-B1", "Hub-B1/2"]


def test_a_route_keeps_its_order_and_brings_its_links(build):
    board = build(FULL + "links: []\nroutes: {loop: [C3-A1-B1, B1-C3]}")
    [route] = board.routes
    assert [board.link_name(link) for link in route.steps] == ["C3-A1", "A1-B1", "B1-C3"]
    assert len(board.links) == 6


def test_a_full_grid_encloses_its_squares(build):
    board = build(FULL + "cells: enclosed\nmarks: {lake: {cells: C3-B3-B2-C2}}")
    assert [cell.centre for cell in board.cells] == [(0.5, 0.5), (1.5, 0.5), (0.5, 1.5), (1.5, 1.5)]
    assert board.cell_marks == {"lake": 8}
    beside = {(board.link_name(f.link), f.left): board.cells[f.cell].name for f in board.flanks}
    assert (beside["A2-B2", True], beside["A2-B2", False]) == ("A1-A2-B1-B2", "A2-A3-B2-B3")


@pytest.mark.parametrize("seed", range(8))
def test_enclosed_cells_obey_eulers_formula(build, game, seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choice("CCC.") for _ in range(6)) for _ in range(6)]
    map = "grid: |\n  " + "\n  ".join(rows) + "\nlinks: {diagonals: false, longest: 1}\ncells: enclosed"
    counted = "count(links) / 2 - count(links.points) + networks(links)"
    assert len(build(map).cells) == game(map).start().evaluate(counted)


def test_a_triangular_lattice_of_any_outline(build):
    board = build(
        "lattice: triangular\ngrid: |\n  . ? ? . ?\n   ? ? ? ? .\n  . ? ? ? .\nregions: {parts: {west: A1:B3}}"
    )
    spots = [(point.x, point.y) for point in board.points]
    near = {pair for pair in combinations(range(len(spots)), 2) if dist(*(spots[n] for n in pair)) < 1.01}
    assert {(link.start, link.end) for link in board.links[::2]} == near
    triangles = [three for three in combinations(range(len(spots)), 3) if {*combinations(three, 2)} <= near]
    assert [cell.corners for cell in board.cells] == triangles
    assert [board.points[n].name for n in members(board.regions["parts"]["west"])] == ["B1", "A2", "B2", "B3"]
    assert [p.name for n, p in enumerate(board.points) if not board.point_marks["rim"] >> n & 1] == ["B2"]


@pytest.mark.parametrize(
    ("shape", "tile", "turned", "mirrored"),
    [
        ("square", "{road: n s}", 2, 0),
        ("square", "{road: n e s w}", 1, 0),
        ("square", "{road: n-e s-w}", 2, 0),
        ("square", "{road: n, rail: e}", 4, 4),
        ("hexagon", "{road: e w}", 3, 0),
        ("hexagon", "{road: ne e sw}", 6, 6),
    ],
)
def test_turns_that_look_alike_are_one_layout(build, shape, tile, turned, mirrored):
    layouts = build(SHEET + f"shape: {shape}\ntiles: {{t: {tile}}}").layouts
    assert [layout.mirrored for layout in layouts] == [False] * turned + [True] * mirrored
    assert len({layout.name for layout in layouts}) == len(layouts)


@pytest.mark.parametrize(("shape", "sides", "neighbours"), [("square", 17, "A1 B2"), ("hexagon", 27, "A1 B1 B2")])
def test_neighbouring_cells_share_a_side(game, shape, sides, neighbours):
    state = game(SHEET + f"shape: {shape}").start()
    assert state.evaluate("count(cells.sides)") == sides
    assert state.evaluate("cells.A2.neighbours") == neighbours.split()


def test_a_bridge_joins_nothing_and_a_halt_joins_both(game):
    state = game(SHEET + "tiles: {bridge: {road: n s, rail: e-w}, halt: {road: n s, rail: e w}}").start()
    assert state.evaluate("networks((bridge_ns_ew.road | bridge_ns_ew.rail) & cells.B1.links)") == 2
    assert state.evaluate("networks((halt_ns_ew.road | halt_ns_ew.rail) & cells.B1.links)") == 1
    assert state.evaluate("bridge_ns_ew.glyph") == "┿"
    assert state.evaluate("A1_west in map.rim and C1_east in reach(A1_west, bridge_ns_ew.rail)")


def test_a_translation_does_not_bring_back_a_piece_that_the_map_removes(tmp_path):
    london = (ROOT / "games/maps/london.yaml").read_text(encoding="utf-8")
    (tmp_path / "dry.yaml").write_text(london.replace("pieces:", "pieces:\n  objectives: {thames: remove}"), "utf-8")
    assert linework.load("london-es", map=tmp_path / "dry.yaml").start().evaluate("count(objectives)") == 4


@pytest.mark.parametrize(
    "text", [FULL, PAIR + "lattice: free", FULL + "lattice: triangular", "hexagon: 2", SHEET, SHEET + "shape: hexagon"]
)
def test_a_stored_game_keeps_its_lattice(game, text):
    first = game(text)
    assert Game.from_stored(first.stored).board.lattice == first.board.lattice
