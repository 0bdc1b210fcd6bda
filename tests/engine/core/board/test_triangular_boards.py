from collections import Counter
from math import dist

import pytest
from board_names import cell_names, point_names, region_names

LEGEND = "legend: {E: entrances, h: home, w: work}\n"
DRAWING = """drawing: |
  A      +   E   +
         h . . . .
  B    +   +   +   +
       . . . w . . .
  C  E   +   +   +   +
       . . . . . . .
  D    +   +   +   +
         . . . . h
  E      +   +   +
"""
LISTED = "hexagon: 2\nmarks: {entrances: A4 C1, home: [A3 B2 B3, d4 e3 D3], work: [B3-B4-C3]}"


@pytest.mark.parametrize("size", [1, 2, 5, 6, 14])
def test_a_hexagon_of_any_size(build, size):
    board = build(f"hexagon: {size}")
    assert len(board.points) == len({point.name for point in board.points}) == 3 * size * (size + 1) + 1
    assert len(board.cells) == 6 * size**2
    assert len(board.links) == 2 * (9 * size**2 + 3 * size)
    assert Counter(flank.cell for flank in board.flanks) == dict.fromkeys(range(len(board.cells)), 6)
    assert board.point_marks["rim"].bit_count() == 6 * size
    assert not any(board.crossings)
    spots = [(point.x, point.y) for point in board.points]
    assert all(dist(spots[link.start], spots[link.end]) == pytest.approx(1) for link in board.links)


def test_points_and_sides_are_named_as_in_the_rules(build):
    board = build("hexagon: 5")
    assert list(region_names(board, "sides").items()) == [
        ("top", {"A6", "A7", "A8", "A9", "A10", "A11"}),
        ("upper right", {"A11", "B11", "C11", "D11", "E11", "F11"}),
        ("lower right", {"F11", "G10", "H9", "I8", "J7", "K6"}),
        ("bottom", {"K6", "K5", "K4", "K3", "K2", "K1"}),
        ("lower left", {"K1", "J1", "I1", "H1", "G1", "F1"}),
        ("upper left", {"F1", "E2", "D3", "C4", "B5", "A6"}),
    ]
    assert "D10-D9-E9" in {cell.name for cell in board.cells}


def test_left_is_as_seen_on_the_page(build):
    board = build("hexagon: 5")
    beside = {}
    for flank in board.flanks:
        link = board.links[flank.link]
        beside[board.points[link.start].name, board.points[link.end].name, flank.left] = board.cells[flank.cell].name
    assert beside["F5", "F6", True] == beside["F6", "F5", False] == "E6-F5-F6"
    assert beside["F5", "F6", False] == "F5-F6-G5"
    assert ("A6", "A7", True) not in beside


@pytest.mark.parametrize(
    "text",
    [
        LISTED,
        "hexagon: 2\nmarks: {entrances: [A4, C1], home: {cells: 'A3 B2 B3, D3 D4 E3'}, work: B3 B4 C3}",
        LEGEND + DRAWING,
        LEGEND + "hexagon: 2\n" + DRAWING.replace("  A ", "  a ").replace("w .", "W ."),
        LEGEND + "drawing: |\n  +E+\n  h....\n  ++++\n  ...w...\n  E++++\n  .......\n  ++++\n  ....h\n  +++\n",
        LEGEND + DRAWING.replace(". . . w", ". . . .") + "marks: {work: [B3 B4 C3]}",
    ],
)
def test_a_city_may_be_drawn_or_listed(build, text):
    board = build(text)
    assert point_names(board, board.point_marks["entrances"]) == {"A4", "C1"}
    assert cell_names(board, board.cell_marks["home"]) == {"A3-B2-B3", "D3-D4-E3"}
    assert cell_names(board, board.cell_marks["work"]) == {"B3-B4-C3"}


def test_every_way_to_write_a_tile(build):
    board = build("""
        hexagon: 2
        legend: {h: home, w: work}
        tiles:
          with_points: |
            +   +   +
              h . .
              +   +
                w
                +
          cells_alone: |
            h . .
              w
          close: |
            h..
             w
          tip_up: |2
              w
            . . h
          listed: {home: [A3 A4 B3], work: [B3 B4 C3]}
          plain: {}
    """)
    *same, plain = ({name: cell_names(board, cells) for name, cells in tile.items()} for tile in board.tiles.values())
    assert same == [{"home": {"A3-A4-B3"}, "work": {"B3-B4-C3"}}] * 5
    assert plain == {"home": set(), "work": set()}
    assert board.cell_marks == {"home": 0, "work": 0}


def test_placements_cover_the_board_and_turn_clockwise(build):
    board = build("hexagon: 5")
    for rotation in range(3):
        assert sorted(cell for slot in board.placements for cell in slot[rotation].values()) == list(range(150))
    tip = next(number for number, cell in enumerate(board.cells) if cell.name == "E6-E7-F6")
    assert [board.cells[turned[tip]].name for turned in board.placements[0]] == ["E6-E7-F6", "A6-A7-B6", "A10-A11-B10"]
    assert board.cells[board.placements[1][0][tip]].name == "E7-F6-F7"


def test_a_placement_keeps_neighbours_together(build):
    board = build("hexagon: 3")

    def shared(one, other):
        return len({*board.cells[one].corners} & {*board.cells[other].corners})

    for placement in (placement for slot in board.placements for placement in slot):
        assert all(shared(a, b) == shared(placement[a], placement[b]) for a in placement for b in placement)


def test_a_removed_link_has_no_flanks(build):
    assert len(build("hexagon: 1\nlinks: {remove: B2-B3}").flanks) == 36 - 4


def test_points_of_a_drawing_may_have_symbols(build):
    board = build("symbols: [circle, star]\ndrawing: |\n  C +\n  ...\n  + R +\n  ...\n  + +\n")
    assert {point.name: point.symbol for point in board.points if point.symbol} == {"A2": "circle", "B2": "star"}
