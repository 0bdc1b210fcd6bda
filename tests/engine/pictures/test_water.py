import pytest
import shapely
from board_names import link_names

import linework
from linework.cli.terminal.drawing import Look, draw_board
from linework.engine.core.board.build import build_board
from linework.engine.core.source.definition import load_definition
from linework.engine.errors import DefinitionError
from linework.engine.mapmaking.mapfile import on_map
from linework.engine.pictures.plane import clipped, spans_across
from linework.engine.pictures.printed_sheet import sheet_pages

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


def test_an_area_is_drawn_as_water_on_paper_and_in_the_terminal(tmp_path):
    path = tmp_path / "bay.yaml"
    path.write_text(
        "format: 2\nextends: london\nborders: {river: {areas: [[[2.5, 6.6], [6.5, 6.6], [6.5, 8.4], [2.5, 8.4]]]}}"
    )
    game = linework.load("london", map=path)
    water = [shape for shape in sheet_pages(game)[0].shapes if shape.origin.role == "border"]
    assert any(shape.fill for shape in water)
    lines = draw_board(game.start(0).view(0).scene(), Look(ascii=True, colour=False), width=46).lines
    assert all("~~~" in line.plain for line in lines if line.plain.split()[0] in ("8", "9"))


def test_an_area_is_cut_to_the_picture_and_filled_row_by_row():
    bay = [(-2, 0), (4, 0), (4, 3), (3, 3), (2, 1), (1, 3), (-2, 3), (-2, 0)]
    inside = shapely.Polygon(bay) & shapely.box(0, -1, 3.5, 2)
    assert shapely.Polygon(clipped(bay, (0, -1), (3.5, 2))).area == pytest.approx(inside.area)
    assert spans_across(bay, 2) == [(-2, 1.5), (2.5, 4)]
