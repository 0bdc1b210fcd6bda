import io
import math
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from PIL import Image

import linework
from linework.engine.pictures import board_svg, save_pages, sheet_pages
from linework.engine.pictures.diagrams import board_page
from linework.engine.pictures.fonts import text_width, wrapped
from linework.engine.pictures.ground import patches
from linework.engine.pictures.page import INK, Box, Disc, Page, Strands, TextLine
from linework.engine.pictures.palette import hex_of
from linework.engine.pictures.pdf_and_png import png_of
from linework.engine.pictures.signs import heat_colour

MAPS = [
    *(("london", name) for name in ("london", "karsholm", "wrenmouth", "port-ellery")),
    *(("metromania", name) for name in ("hexford", "evenden", "trigate", "great-hexford")),
]


def elements(svg, tag):
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def words_on(page):
    return [shape.text for shape in page.shapes if isinstance(shape, TextLine)]


def corners_of(shape):
    if isinstance(shape, Strands):
        return [corner for strand in shape.strands for corner in strand]
    if isinstance(shape, Disc):
        return [(shape.centre[0] + way, shape.centre[1] + way) for way in (-shape.radius, shape.radius)]
    width = text_width(shape.text, shape.size, shape.bold)
    left = shape.at[0] - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
    return [(left, shape.at[1] - shape.size), (left + width, shape.at[1])]


def assert_printable(pages):
    for page in pages:
        for x, y in (corner for shape in page.shapes for corner in corners_of(shape)):
            assert 8 <= x <= page.width - 8 and 8 <= y <= page.height - 8


def variant(tmp_path, game, text):
    path = tmp_path / "variant.yaml"
    path.write_text(f"format: 1\nextends: {game}\n{text}", encoding="utf-8")
    return linework.load(path)


def test_a_board_shows_its_points_lines_and_legend(london):
    line = london.layer("A1-B1 B1-B2", "line", colour="teal", glyph="t", label="Teal line")
    svg = board_svg(london.scene(line))
    assert sum(circle.get("stroke") == hex_of(INK) for circle in elements(svg, "circle")) == 53
    assert sum(path.get("stroke") == "#008080" for path in elements(svg, "path")) == 3  # the third is in the legend
    assert {"A", "10", "t", "Teal line", "pentagon", "river"} <= {text.text for text in elements(svg, "text")}
    assert not re.search(r"href|url\(| id=", svg)


def test_an_authors_text_stays_text(london):
    hostile = '<script>alert("1")</script> & \'\x00\x1b[31m\uffff'
    layer = london.layer("A1-B1", "line", colour='red" onload="alert(1)', glyph="<", label=hostile)
    svg = board_svg(london.scene(layer))
    assert not elements(svg, "script") and "onload" not in svg
    assert '<script>alert("1")</script> & \'' in {text.text for text in elements(svg, "text")}


def test_heat_colours_points_links_and_cells(london, hexford):
    hottest = hex_of(heat_colour(1))
    svg = board_svg(london.scene(), {london["D3"]: 1, london["B1-A1"]: 7, london["A1"]: math.nan, london["B1"]: 0})
    assert [circle.get("fill") for circle in elements(svg, "circle")].count(hottest) == 1
    assert [path.get("stroke") for path in elements(svg, "path")].count(hottest) == 1
    svg = board_svg(hexford.scene(), {hexford["A6-A7-B6"]: 0.3})
    assert [path.get("fill") for path in elements(svg, "path")].count(hex_of(heat_colour(0.3))) == 1


def test_the_regions_of_a_free_board_cover_it_once(scattered):
    areas = [
        sum(a[0] * b[1] - b[0] * a[1] for (a, _), (b, _) in zip(polygon, polygon[1:] + polygon[:1], strict=True)) / 2
        for _, polygon in patches(scattered.board, Box(-1, -1, 10, 8))
    ]
    assert min(areas) > 0 and sum(areas) == pytest.approx(80)
    assert "Élan" in words_on(board_page(scattered.scene()))


@pytest.mark.thorough
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game", "map"), MAPS)
def test_every_bundled_map_prints_within_the_margins(game, map, paper):
    loaded = linework.load(game, map=map)
    pages = sheet_pages(loaded, paper=paper)
    assert_printable(pages)
    assert [page.kind for page in pages][:2] == ["sheet", "cards"]
    assert ("tiles" in {page.kind for page in pages}) == bool(loaded.board.tiles)


def test_score_boxes_and_cards_come_from_the_definition(tmp_path):
    text = (
        "scoring:\n  interchanges: remove\n  new detours: {total: 1}\npieces:\n  cards:\n    street_joker: {name: Wild}"
    )
    sheet, cards = map(words_on, sheet_pages(variant(tmp_path, "london", text)))
    assert {"Detours", "Line", "green", "Districts", "Total"} <= set(sheet) and "Interchanges" not in sheet
    assert "Wild" in cards and "Street joker" not in cards


def test_long_texts_and_many_score_rows_stay_on_the_paper(tmp_path):
    rows = "".join(f"  new row_{n}: {{first: 1, second: 2}}\n" for n in range(20))
    card = f"pieces:\n  cards:\n    switch: {{name: {'Long ' * 12}, text: {'word ' * 90}}}\n"
    game = variant(tmp_path, "london", f"name: {'W' * 70}\nabout: {'so on ' * 60}\n{card}scoring:\n{rows}")
    pages = sheet_pages(game)
    assert_printable(pages)
    assert "Row 19" in words_on([page for page in pages if page.kind == "scores"][-1])


@pytest.mark.thorough
def test_tiles_keep_their_looks_when_the_labels_are_translated(tmp_path):
    names = "".join(
        f"    {name}: {{name: x{n}}}\n" for n, name in enumerate(["home", "work", "leisure", "lake", "park"])
    )
    translated = variant(tmp_path, "metromania", f"pieces:\n  terrains:\n{names}")
    for seed in range(4):
        tiles, plain = (sheet_pages(game, seed=seed)[-1] for game in (translated, linework.load("metromania")))
        assert tiles.shapes == plain.shapes
    icons = Counter(shape.fill for shape in tiles.shapes if shape.origin.role == "glyph")
    assert sorted(icons.values()) == [1, 1, 6, 6, 6]


@pytest.mark.parametrize("text", ["Ñ", "Ж", "$x$ \\foo{"])
def test_text_is_inked_from_the_bundled_font(text, tmp_path):
    page = Page(40, 10)
    width = page.text((2, 5), text, 5)
    left, _, right, _ = Image.open(io.BytesIO(png_of(page))).convert("L").point(lambda grey: grey < 128).getbbox()
    assert (right - left) * 25.4 / 200 == pytest.approx(width, abs=1.2)
    assert save_pages([page], tmp_path / "page.pdf").missing == ""


def test_a_character_without_a_font_is_reported(tmp_path):
    page = Page(40, 10)
    page.text((2, 5), "a\U000e0fff", 5)
    assert save_pages([page], tmp_path / "page.png").missing == "\U000e0fff"


def test_wrapping_loses_nothing():
    text = "A few short words and oneveryveryveryverylongwordindeed"
    lines = wrapped(text, 3, 25)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(text_width(line, 3) for line in lines) <= 25


def test_a_sheet_has_the_cards_of_the_modules_in_use():
    game = linework.load("high-tide", options={"objectives": True})
    assert [card.name for card in game.cards()][10:12] == ["Switch", "Eight interchanges"]
    assert len(game.cards()) == 16
