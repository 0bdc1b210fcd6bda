import runpy
from collections import Counter
from itertools import product

import pytest
from board_names import link_names, point_names, reachable, region_names, undirected
from support import ROOT

from linework.engine.core.bits import members
from linework.engine.core.source.nodes import plain

CITIES = ["cities/port-ellery", "cities/wrenmouth", "cities/karsholm"]
STARTER = ROOT / "games" / "templates" / "map-london.yaml"
FIXED_HEXAGONS = ["trigate", "great-hexford", "cities/sixpenny", ROOT / "games" / "templates" / "map-metromania.yaml"]
SPOTS = ("home", "work", "leisure")


@pytest.fixture
def london(board_of):
    return board_of(ROOT / "games" / "maps" / "london.yaml")


def test_london_has_the_figures_of_its_rules(london):
    assert len(london.points) == 53
    assert len(london.links) == 2 * 155
    assert sum(bits.bit_count() for bits in london.crossings) == 8 * 116
    assert Counter(point.symbol for point in london.points) == {None: 1, **dict.fromkeys(london.symbols, 13)}
    assert list(london.symbols) == ["circle", "triangle", "square", "pentagon"]
    assert [point.name for point in london.points if not point.symbol] == ["F4"]
    assert point_names(london, london.point_marks["tourist_sites"]) == {"G2", "A4", "F4", "J7", "E10"}
    departures = {name: fields["departure"] for name, fields in plain(london.pieces)["pencils"].items()}
    assert departures == {"green": "D3", "pink": "H4", "purple": "C6", "blue": "F8"}


def test_london_has_24_sections_under_the_river(london):
    assert london.link_marks["river"].bit_count() == 48
    assert link_names(london, london.link_marks["river"]) == undirected(
        "B2-B5 A3-C5 D3-D7 A4-B5 A4-A6 C4-B5 C4-C5 E4-C6 F4-H6 G4-G7 G4-J7 H4-H6 "
        "H4-E7 J4-J7 C5-E5 E5-G7 F5-H7 F5-F8 I5-H6 I5-I8 C6-E6 E6-H6 E6-D7 E6-E7"
    )


def test_london_has_nine_districts_and_four_corners(london):
    expected = {}
    for point in london.points:
        corner = point.x in (0, 9) and point.y in (0, 9)
        key = point.name if corner else ((point.x > 2) + (point.x > 6), (point.y > 2) + (point.y > 6))
        expected.setdefault(key, set()).add(point.name)
    districts = region_names(london, "districts")
    assert len(districts) == 13
    assert sorted(map(sorted, districts.values())) == sorted(map(sorted, expected.values()))
    assert point_names(london, london.point_marks["centre"]) == districts["Centre"] == expected[1, 1]
    assert len(expected[1, 1]) == 9


@pytest.mark.parametrize("name", [*CITIES, STARTER], ids=str)
def test_a_city_is_balanced_and_whole(board_of, name):
    board = board_of(name)
    assert len(set(Counter(point.symbol for point in board.points if point.symbol).values())) == 1
    assert reachable(board) == len(board.points)
    assert all(board.regions["districts"].values())
    assert sum(board.regions["districts"].values()) == (1 << len(board.points)) - 1
    assert board.point_marks["centre"] and board.point_marks["tourist_sites"]
    assert board.link_marks["river"].bit_count() >= 12
    pencils = plain(board.pieces)["pencils"].values()
    assert {pencil["departure"] for pencil in pencils} <= {point.name for point in board.points}
    for field in ("departure", "colour", "glyph"):
        assert len({pencil[field] for pencil in pencils}) == len(pencils)


def test_the_big_map_has_530_stations_within_reach(build):
    big_map_text = runpy.run_path(str(ROOT / "benchmarks" / "big_map.py"))["big_map_text"]
    board = build(big_map_text())
    assert len(board.points) == reachable(board) == 530
    assert big_map_text() == big_map_text() != big_map_text(seed=2)


def corners(board, cells):
    return {corner for cell in cells for corner in board.cells[cell].corners}


def test_hexford_has_the_gates_of_the_rules(board_of):
    board = board_of("hexford")
    assert " ".join(sorted(point_names(board, board.point_marks["entrances"]))) == (
        "A7 A9 B11 C4 D11 E2 G10 H1 I8 J1 K3 K5"
    )
    assert " ".join(sorted(point_names(board, board.point_marks["exits"]))) == "A10 A8 B5 C11 D3 E11 G1 H9 I1 J7 K2 K4"


def test_every_wedge_fits_every_slot_in_every_rotation(board_of):
    board = board_of("hexford")
    assert len({tuple(marks.values()) for marks in board.tiles.values()}) == 6
    assert all(marks[kind].bit_count() == 1 for marks in board.tiles.values() for kind in SPOTS)
    holders = {kind: [tile for tile, marks in board.tiles.items() if marks[kind]] for kind in ("lake", "park")}
    assert holders == {"lake": ["lakeside"], "park": ["parkside"]}
    for marks, slot, rotation in product(board.tiles.values(), range(6), range(3)):
        placement = board.placements[slot][rotation]
        border = corners(board, set(range(150)) - set(placement.values())) | {*members(board.point_marks["rim"])}
        assert not corners(board, [placement[cell] for cell in members(marks["lake"] | marks["park"])]) & border
        assert len({placement[cell] for kind in SPOTS for cell in members(marks[kind])}) == 3


@pytest.mark.parametrize("name", FIXED_HEXAGONS, ids=str)
def test_a_fixed_city_has_all_it_needs(board_of, name):
    board = board_of(name)
    assert not board.tiles
    assert len({board.cell_marks[kind].bit_count() for kind in SPOTS}) == 1
    lake, park = (members(board.cell_marks[kind]) for kind in ("lake", "park"))
    assert len(lake) == len(park) == 1
    assert not corners(board, lake) & corners(board, park)
    for gates in (board.point_marks["entrances"], board.point_marks["exits"]):
        assert gates.bit_count() >= 8
        assert sum((gates & side).bit_count() for side in board.regions["sides"].values()) == gates.bit_count()
