import io
import re

import pytest
from rich.cells import cell_len
from rich.console import Console

import linework
from linework.cli.terminal.drawing import Look, draw_board, legend, safe
from linework.cli.terminal.drawing.canvas import places
from linework.engine.pictures.palette import luminance

PLAIN, ASCII = Look(colour=False), Look(ascii=True, colour=False)
LOOKS = [Look(), PLAIN, ASCII, Look(ascii=True)]


def text_of(drawing):
    return "\n".join(line.plain for line in drawing.lines)


def around(drawing, element, left=0, right=0, down=0):
    column, row = drawing.position_of(*element)
    return "".join(places(drawing.lines[row + down].plain)[column - left : column + right + 1])


def colours_of(drawing):
    return {span.style.color.triplet for line in drawing.lines for span in line.spans if span.style.color}


@pytest.mark.parametrize("look", LOOKS)
def test_the_bundled_boards_fit_their_screens(london, hexford, look):
    for sketch, width, height in ((london, 46, 21), (hexford, 72, 33), (hexford, 100, 99)):
        drawing = draw_board(sketch.scene(), look, width=width, height=height)
        assert drawing.width <= width and drawing.height <= height
        assert [cell_len(line.plain) for line in drawing.lines] == [drawing.width] * drawing.height
        assert text_of(drawing).isascii() == look.ascii
        assert bool(colours_of(drawing)) == look.colour


def test_the_roomiest_scale_that_fits_is_chosen_and_else_the_smallest(london):
    widths = [draw_board(london.scene(), PLAIN, width=width).width for width in (5, 46, 70, 200)]
    assert widths[0] == widths[1] < widths[2] < widths[3]


def test_a_small_board_in_full(sketch):
    town = sketch("grid: |\n  C T S\n  S . C\n  T C T\nregions:\n  wards: {West: A1:B3, East: C1:C3}")
    scene = town.scene(
        town.layer("A1-B1 B1-C2", "line", glyph="g"),
        town.layer("A2-A3 A3-B3", "line", glyph="r"),
        town.layer("C3", "ring"),
        town.layer("C1", "badge", glyph="°", ascii="o"),
    )
    assert [line.plain.rstrip() for line in draw_board(scene, ASCII, width=1).lines] == [
        "    A   B   C",
        "1   C=g=T : So",
        "          \\g",
        "2   S     : C",
        "    |r    :",
        "3   T=r=C :(T)",
    ]


def test_regions_given_as_rectangles_keep_straight_edges(london):
    drawing = draw_board(london.scene(), PLAIN, width=1)
    column = drawing.position_of(*london["C1"])[0] + 2
    assert {line.plain[column] for line in drawing.lines[1:]} <= set("│┼≈")


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("width", [46, 70, 100])
def test_every_drawn_link_carries_its_lines_glyph(london, look, width):
    board = london.board
    for link in range(0, len(board.links), 2):
        ends = [board.points[end].name for end in (board.links[link].start, board.links[link].end)]
        scene = london.scene(london.layer("-".join(ends), "line", glyph="z"), london.layer(" ".join(ends), "ring"))
        assert text_of(draw_board(scene, look, width=width)).count("z") == 1, ends


@pytest.mark.parametrize("look", LOOKS)
def test_crossing_diagonals_keep_both_glyphs(sketch, look):
    town = sketch("grid: |\n  C T\n  S C")
    scene = town.scene(town.layer("A1-B2", "line", glyph="g"), town.layer("B1-A2", "line", glyph="r"))
    text = text_of(draw_board(scene, look, width=1))
    assert "g" in text and "r" in text
    assert look.colour or look.pick("r╳g", "rXg") in text


def test_lines_without_a_look_get_their_own_colours_and_letters(london):
    scene = london.scene(london.layer("A1-B1", "line", label="pink"), london.layer("B1-C1", "line", label="purple"))
    drawing = draw_board(scene, Look(), width=1)
    assert around(drawing, london["B1"], 3, 3) == "━p━▲━u━"
    assert len(colours_of(drawing) - colours_of(draw_board(london.scene(), Look(), width=1))) == 2


@pytest.mark.parametrize("colour", ["black", "white", "#ff0", "navy", "no such colour", "red] [link=x", "#12"])
def test_any_colour_reads_on_dark_and_light(london, colour):
    drawing = draw_board(london.scene(london.layer("A1-B1", "line", colour=colour)), Look())
    for shade in colours_of(drawing):
        assert min((luminance(shade) + 0.05) / 0.05, 1.05 / (luminance(shade) + 0.05)) > 2.8


@pytest.mark.parametrize("glyph", ["駅", "🚇", "👩‍🚀", "❤️", "e\u0301", "駅駅駅", "\x1b[31mx", "\n", "\u0301"])
@pytest.mark.parametrize("look", LOOKS)
def test_odd_glyphs_leave_the_grid_in_place(london, hexford, glyph, look):
    styles = (("A1 B1 J1", "glyph"), ("A1 J1 J10", "badge"), ("A1-B1 B1-B2 A1-B2", "line"), ("B1", "ring"))
    square = london.scene(*(london.layer(names, style, glyph=glyph) for names, style in styles))
    styles = (("A6-A7-B6", "fill"), ("A6-A7-B6 A7-B6-B7", "glyph"), ("F11", "badge"), ("F11", "glyph"))
    triangular = hexford.scene(*(hexford.layer(names, style, glyph=glyph) for names, style in styles))
    for scene in (triangular, square):
        drawing = draw_board(scene, look, width=1)
        assert {cell_len(line.plain) for line in drawing.lines} == {drawing.width}
        assert "\x1b" not in text_of(drawing) and (text_of(drawing).isascii() or not look.ascii)
    assert around(drawing, london["E1"]) == look.pick("▲", "T")


@pytest.mark.parametrize("height", [33, 99])
@pytest.mark.parametrize("look", LOOKS)
def test_every_name_of_a_triangular_board_survives_rings_and_badges(hexford, look, height):
    names = [point.name for point in hexford.board.points]
    scene = hexford.scene(hexford.layer(" ".join(names), "ring"), hexford.layer("A7 A8 A9 C11", "badge", glyph="!"))
    text = text_of(draw_board(scene, look, height=height))
    assert all(f"({name})" in text for name in names)
    assert text.count("!") == 4


def test_layers_on_one_cell_combine(hexford):
    cell = "A6-A7-B6"
    scene = hexford.scene(
        hexford.layer(cell, "glyph", glyph="h"),
        hexford.layer(cell, "fill", glyph="1a"),
        hexford.layer("A7-B6", "line"),
        hexford.layer(cell, "glyph", glyph="E"),
    )
    compact, roomy = (draw_board(scene, ASCII, height=height) for height in (33, 99))
    assert [around(compact, hexford[cell], 2, 2), around(compact, hexford[cell], 1, 1, down=1)] == [" 1ah/", " E/"]
    assert around(roomy, hexford[cell], 1, 2) == "1ahE"


@pytest.mark.parametrize("look", LOOKS)
def test_marks_and_preview_show_in_the_characters(london, hexford, look):
    for sketch, name in ((london, "D3"), (london, "D3-E4"), (hexford, "F6"), (hexford, "A6-A7-B6"), (hexford, "F6-F7")):
        element = sketch[name]
        ways = ({}, {"marked": [element]}, {"marked": [element], "preview": [element]})
        texts = [text_of(draw_board(sketch.scene(), look, width=1, **way)) for way in ways]
        assert len(set(texts)) == 3, name
        assert text_of(draw_board(sketch.scene(), look, width=1, preview=[element])) != texts[0]
        assert text_of(draw_board(sketch.scene(), look, width=1)) == texts[0]


@pytest.mark.parametrize("width", [1, 200])
def test_a_click_finds_the_element_drawn_there(london, hexford, scattered, width):
    for sketch in (london, hexford, scattered):
        drawing = draw_board(sketch.scene(), Look(), width=width)
        for on in ("points", "cells"):
            for index in range(len(getattr(sketch.board, on))):
                assert drawing.element_at(*drawing.position_of(on, index)) == (on, index)
        assert drawing.element_at(-1, 0) is drawing.element_at(0, drawing.height) is None


def test_a_click_forgives_a_near_miss_and_prefers_what_is_marked(london):
    link = london["E4-D3"]
    drawing = draw_board(london.scene(), Look(), width=1, marked=[link])
    column, row = drawing.position_of(*link)
    assert drawing.element_at(column, row) == drawing.element_at(column + 1, row) == link
    column, row = drawing.position_of(*london["J10"])
    assert drawing.element_at(column + 2, row) == london["J10"]


@pytest.mark.parametrize("width", [1, 200])
def test_a_free_board_names_each_point(scattered, width):
    text = text_of(draw_board(scattered.scene(scattered.layer("Birch-Fir", "line", glyph="7")), PLAIN, width=width))
    assert all(point.name in text for point in scattered.board.points)
    assert text.count("●") == 10 and "7" in text and "│" in text


def test_the_legend_lists_symbols_borders_and_labelled_layers(london):
    scene = london.scene(
        london.layer("A1-B1", "line", glyph="g", label="[red]Línea\x1b[2J"), london.layer("A1", "ring")
    )
    entries = [entry.plain for entry in legend(scene, ASCII)]
    assert entries == ["C circle", "T triangle", "S square", "P pentagon", "? = C T S P", "~~ river", "=g= [red]Linea"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\x1b[1;31mb\x1b]0;title\x07c\x9b2Jd\x07\r", "abcd"),
        ("two\nlines\tapart\u202e", "two\nlines apart"),
        ("[bold]Añejo[/]", "[bold]Añejo[/]"),
    ],
)
def test_safe_text_has_no_codes(text, expected):
    assert safe(text) == expected


def test_safe_text_is_transliterated_for_ascii():
    assert safe("Señal Москва 6 × 3 → …", ASCII) == "Senal Moskva 6 x 3 -> ..."


@pytest.mark.parametrize(
    ("environment", "encoding", "expected"),
    [
        ({}, "utf-8", Look()),
        ({"NO_COLOR": "1"}, "utf-8", PLAIN),
        ({"LINEWORK_ASCII": "1"}, "utf-8", Look(ascii=True)),
        ({"LINEWORK_ASCII": "0"}, "utf-8", Look()),
        ({"LC_ALL": "C"}, "utf-8", Look(ascii=True)),
        ({"LINEWORK_ASCII": "0"}, "cp1252", Look(ascii=True)),
    ],
)
def test_the_look_follows_the_terminal(monkeypatch, environment, encoding, expected):
    for name in ("NO_COLOR", "LINEWORK_ASCII", "LC_ALL"):
        monkeypatch.setenv(name, environment.get(name, ""))
    stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    assert Look.detect(Console(file=stream, force_terminal=True, color_system="256")) == expected


def test_a_badge_on_a_link_is_one_sign_and_dashed_layers_take_turns(london):
    def drawn(*layers):
        return text_of(draw_board(london.scene(*layers), PLAIN, width=70))

    assert drawn(london.layer("C1-E1", "badge", glyph="!")).count("!") == 1
    for link in ("A1-B1", "A1-A3"):
        assert {"!", "$"} <= set(drawn(*(london.layer(link, "dashed", glyph=glyph) for glyph in "!$")))


def test_a_named_board_keeps_its_names_whole_and_apart_beside_the_side_column():
    game = linework.load("london", map="cities/port-ellery")
    drawing = draw_board(game.start(1).scene(), PLAIN, width=47, height=20)
    assert drawing.width <= 47 and drawing.height <= 20
    assert {point.name for point in game.board.points} <= set(re.findall("[A-Za-z]+", text_of(drawing)))
