import pytest
import shapely
from board_names import link_names

from linework.engine.core.board.build import build_board
from linework.engine.core.source.definition import load_definition
from linework.engine.errors import DefinitionError
from linework.engine.mapmaking.mapfile import on_map
from linework.engine.pictures.plane import clipped, spans_across

LAKE = "[[1.5, -3], [2.5, -3], [2.5, 0.4], [1.5, 0.4]]"


def board_with(border):
    text = f"format: 2\nname: Lakeside\ngrid: |\n  C . . . C\n  . . . . .\n  C . . . C\nborders: {{river: {border}}}\n"
    return build_board(on_map(load_definition("london"), text).map)


@pytest.mark.parametrize(
    ("border", "crossing"),
    [
        (f"{{areas: [{LAKE}]}}", {"A1-E1"}),
        ("{line: [[-1, 1], [1, 1]], branches: [[[3, 1], [5, 1]], [[2, 1], [2, 3]]]}", {"A1-A3", "E1-E3", "A3-E3"}),
    ],
)
def test_branches_and_areas_mark_the_links_that_cross_them(border, crossing):
    board = board_with(border)
    assert link_names(board, board.link_marks["river"]) == crossing


@pytest.mark.parametrize(
    ("border", "message"),
    [("{areas: [[[0, 1], [2, 1]]]}", "three corners"), (f"{{areas: [{LAKE}], banks: [A1]}}", "in one way")],
)
def test_faulty_water_is_named(border, message):
    with pytest.raises(DefinitionError, match=message):
        board_with(border)


def test_an_area_is_cut_to_the_picture_and_filled_row_by_row():
    bay = [(-2, 0), (4, 0), (4, 3), (3, 3), (2, 1), (1, 3), (-2, 3), (-2, 0)]
    inside = shapely.Polygon(bay) & shapely.box(0, -1, 3.5, 2)
    assert shapely.Polygon(clipped(bay, (0, -1), (3.5, 2))).area == pytest.approx(inside.area)
    assert spans_across(bay, 2) == [(-2, 1.5), (2.5, 4)]
