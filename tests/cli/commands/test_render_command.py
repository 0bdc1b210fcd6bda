import json
import re
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import linework
from linework.cli.main import app
from linework.engine.pictures import save_position, sheet_pages


@pytest.fixture
def render(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(app, ["render", *line.split()])


def texts_in(name):
    return re.findall(r">([^<]+)</text>", Path(name).read_text(encoding="utf-8"))


def test_a_pdf_holds_every_page_as_vectors_and_repeats(render):
    assert render("metromania -o a.pdf --paper Letter").exit_code == 0
    assert render("metromania -o b.PDF --paper letter").exit_code == 0
    pdf = Path("a.pdf").read_bytes()
    assert len(re.findall(rb"/MediaBox \[ 0 0 612(\.\d+)? 792(\.\d+)? \]", pdf)) == 3
    assert b"/Subtype /Image" not in pdf and b"DejaVuSans" in pdf
    assert pdf == Path("b.PDF").read_bytes()


def test_further_pages_of_an_svg_are_files_beside_it(render):
    files = json.loads(render("metromania -o out/city.svg --json").stdout)["files"]
    assert [Path(name).name for name in files] == ["city.svg", "city-cards.svg", "city-tiles.svg"]
    assert "A-home" in texts_in(files[1]) and "lakeside" in texts_in(files[2])


def test_a_png_is_the_size_of_the_paper(render, tmp_path):
    assert render("london -o sheet.png --no-cards").stdout == "Wrote sheet.png\n"
    assert [path.name for path in tmp_path.iterdir()] == ["sheet.png"]
    assert Image.open("sheet.png").size == (1653, 2338)


def test_listed_moves_give_the_same_picture_as_the_library(render):
    state, moves = linework.load("london", players=2).start(5), []
    for _ in range(12):
        moves.append(str(state.play(state.legal_moves()[0])))
    Path("moves.txt").write_text("# A game\r\n\r\n" + "\r\n".join(moves).lower(), encoding="utf-16")
    assert render("london -p 2 --seed 5 --moves moves.txt --player 2 -o game.svg").exit_code == 0
    save_position(state, 1, "library.svg")
    texts = texts_in("game.svg")
    assert texts == texts_in("library.svg")
    assert texts[texts.index("Total") + 1] == str(state.scores[1])


def test_a_picture_shows_only_its_own_players_hand(render):
    assert render("metromania -p 3 --seed 2 --after 3 --player 2 -o game.svg").exit_code == 0
    state = linework.load("metromania", players=3).start(2)
    for _ in range(3):
        state.play(state.legal_moves()[0])
    hands = [next(panel.text for panel in state.scene(seat).panels if panel.name == "hand") for seat in range(3)]
    assert [hand in texts_in("game.svg") for hand in hands] == [False, True, False]


def test_random_moves_stop_at_the_end_of_the_game(render):
    assert render("metromania --after 5000 -o game.svg").exit_code == 0
    assert "Trip: A" in texts_in("game.svg")


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("london -o sheet.jpg", 2, ".pdf, .svg or .png"),
        ("london -o sheet.svg --paper leter", 2, "Did you mean 'letter'?"),
        ("london -o sheet.svg --player 2", 2, "no player 2"),
        ("london -o sheet.svg --after 1 --moves moves.txt", 2, "not both"),
        ("london -o sheet.svg --moves moves.txt", 1, "moves.txt:2:3"),
        ("london -o sheet.svg --moves absent.txt", 2, "absent.txt"),
        ("london -o moves.txt/sheet.svg", 2, "Cannot write"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(render, tmp_path, line, code, message):
    Path("moves.txt").write_text("pass\n  A1-B1\n")
    result = render(line)
    assert result.exit_code == code and message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["moves.txt"]


def test_a_departure_has_the_colour_that_its_pencil_is_named_for(tmp_path):
    text = "format: 1\nname: Dot\nfor: london\ngrid: C T\nregions: {districts: {All: A1 B1}}\n"
    (tmp_path / "dot.yaml").write_text(text + "pieces: {pencils: {teal: {departure: B1}}}")
    shapes = sheet_pages(linework.load(tmp_path / "dot.yaml"))[0].shapes
    (disc,) = (shape for shape in shapes if (shape.origin.role, shape.origin.layer) == ("point", "departures"))
    assert disc.fill == (0, 128, 128)
