"""Sheets, parallel links, large points and cells of any shape, in the terminal."""

import pytest
from rich.cells import cell_len

import linework
from linework.cli.terminal.drawing import Look, draw_board
from linework.engine.core.board.build import build_board
from linework.engine.core.game.scene import Layer, Scene
from linework.engine.core.source.reader import parse_document
from linework.engine.errors import Source

GRID = "grid: |\n  C C C C\n  C C C C\n  C C C C\n"
BOARDS = {
    "hexagons": "shape: hexagon\nsheet: |\n  + + +\n  + . +\n  + + +\ntiles: {t: {road: e sw, rail: ne-w}}",
    "bends": "sheet: |\n  + +\ntiles: {t: {road: n-e s-w}}",
    "large": GRID + "large: {Hub: B1:C2}",
    "cells": GRID + "cells: enclosed",
    "triangles": GRID + "lattice: triangular",
    "parallel": GRID + "links: {A1-D1: [{}, {}, {}], A1-A3: [{}, {}]}",
}


def board_of(text):
    return build_board(parse_document(Source("map.yaml", f"format: 1\nname: Test\n{text}")))


def test_a_sheet_shows_roads_rails_halts_and_bridges():
    state = linework.load("byways").start(manual=True)
    for face in ("road", "road", "road-bend", "bridge"):
        state.supply(face)
    for move in ("A1 road-ns", "A2 road-ns", "A3 bridge-ns-ew", "B3 yard-e-nsw"):
        state.play(move)
    drawing = draw_board(state.view(0).scene(), Look(colour=False), width=34, height=17)
    assert [line.plain[:13] for line in drawing.lines[4:8]] == [
        " 2 │ ┃ │   │ ",
        "   ├─┃─┼─║─┼─",
        " 3 ■═════◉━╸⌂",
        "   ├─╹─┼─║─┼─",
    ]
    assert drawing.element_at(*drawing.position_of("cells", 15)) == ("cells", 15)


@pytest.mark.parametrize("look", [Look(), Look(ascii=True, colour=False)])
@pytest.mark.parametrize("name", BOARDS)
def test_every_board_is_drawn_at_every_scale(name, look):
    board = board_of(BOARDS[name])
    cells = tuple(range(len(board.cells)))
    layers = (
        Layer("all", "links", tuple(range(len(board.links))), "line"),
        Layer("x", "cells", cells, "glyph", "", "x"),
    )
    for width in (20, 30, 200):
        drawing = draw_board(Scene(board, layers), look, width=width, marked=[("cells", cell) for cell in cells])
        assert {cell_len(line.plain) for line in drawing.lines} == {drawing.width}
        assert all(drawing.element_at(*drawing.position_of("cells", cell)) == ("cells", cell) for cell in cells)
        assert not look.ascii or all(line.plain.isascii() for line in drawing.lines)


def test_parallel_links_have_strokes_of_their_own():
    board = board_of(BOARDS["parallel"])
    drawing = draw_board(Scene(board), Look())
    assert len({drawing.position_of("links", link) for link in range(0, len(board.links), 2)}) == 5


def test_no_border_runs_through_a_large_station():
    board = board_of(BOARDS["large"] + "\nregions: {wards: {West: A1:B3, East: C1:D3}}")
    drawing = draw_board(Scene(board), Look(colour=False), width=1)
    column, row = drawing.position_of("points", next(n for n, point in enumerate(board.points) if point.covers))
    inside = [line.plain[column - 2 : column + 3] for line in drawing.lines[row - 1 : row + 2]]
    assert inside == ["▒▒▒▒▒", "▒▒●▒▒", "▒▒▒▒▒"]


def test_a_triangular_board_shows_where_its_regions_meet():
    board = board_of(BOARDS["triangles"] + "\nregions: {wards: {West: A1:B3, East: C1:D3}}")
    drawing = draw_board(Scene(board), Look(colour=False), width=1, named=())
    for number, link in enumerate(board.links):
        column, row = drawing.position_of("links", number)
        sides = {board.points[end].name[0] in "AB" for end in (link.start, link.end)}
        assert (drawing.lines[row].plain[column] == "∷") == (len(sides) == 2)
