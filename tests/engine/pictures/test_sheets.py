import re
from functools import cache
from itertools import combinations

import catalogues
import pytest

import linework
from linework.engine.core.game.scene import Face, Layer, Scene
from linework.engine.core.translation import speaking
from linework.engine.pictures import sheet_pages
from linework.engine.pictures.board_plan import plan_of
from linework.engine.pictures.cards_and_tiles import card_colours
from linework.engine.pictures.diagrams import board_page
from linework.engine.pictures.fonts import text_width
from linework.engine.pictures.page import Box, Disc, Strands, TextLine, around
from linework.engine.pictures.palette import DEFAULT_COLOURS, inks, luminance, parse_colour


@cache
def pages(name, **options):
    return sheet_pages(linework.load(name, options=options))


def text_of(*pages):
    return " ".join(shape.text for page in pages for shape in page.shapes if isinstance(shape, TextLine))


def with_role(page, role, sort):
    return [shape for shape in page.shapes if shape.origin.role == role and isinstance(shape, sort)]


def box_of(words):
    width = text_width(words.text, words.size)
    return Box(words.at[0] - width / 2, words.at[1] - words.size * 0.75, width, words.size * 0.9)


def test_a_track_has_a_tick_box_for_each_place():
    sheet = pages("london")[0]
    assert len(with_role(sheet, "tick", Strands)) == 11
    assert "17 8 21 9 25 10+" in text_of(sheet)


def test_an_objective_card_says_what_it_now_asks_and_pays(tmp_path):
    path = tmp_path / "easy.yaml"
    path.write_text(
        "format: 1\nextends: london\noptions: {objectives: true}\nscoring: {objective: 15 if objective.met else 0}\n"
        "pieces: {objectives: {thames: {met: count(player.drawn & map.river) >= 4}}}"
    )
    assert "Draw at least 4 sections under the river. It pays 15 if" in text_of(*pages(path)[1:])


def test_underground_and_street_cards_differ_in_grey_in_a_variant_too():
    game = linework.load("ring")
    dark = [luminance(parse_colour(card.colour)) < 0.1 for card in game.cards()]
    assert dark == [card.name.startswith("Underground") for card in game.cards()]
    assert min(luminance(parse_colour(card.colour)) for card in game.cards()[5:]) > 0.4


def test_a_river_given_by_its_banks_runs_between_them():
    board = linework.load("port-ellery").board
    plan, (north, _) = plan_of(board), board.banks["river"]
    (course,) = plan.borders.values()
    for number, (x, y) in enumerate(plan.positions):
        assert (y < min(course, key=lambda spot: abs(spot[0] - x))[1]) == bool(north >> number & 1)
    assert with_role(pages("port-ellery")[0], "border", Strands)


@pytest.mark.parametrize(
    "regions",
    [
        "{West: A1:B1 A2:C3, East: C1:D1 D2:D3}",
        '{painted: "w w e e\\nw w w e\\nw w w e\\n", legend: {w: West, e: East}}',
    ],
)
def test_districts_cover_the_empty_squares_that_were_written(sketch, regions):
    areas = plan_of(sketch(f"grid: |\n  C . . C\n  . . . C\n  C . . C\nregions:\n  wards: {regions}").board).areas
    assert ["".join("we"[areas[x, y]] for x in range(4)) for y in range(3)] == ["wwee", "wwwe", "wwwe"]


def test_no_letter_or_name_covers_a_name(sketch):
    names = ["King's Cross St. Pancras", "Elephant & Castle", "Bank", "Tottenham Court Road", "Bromley-by-Bow"]
    squares = [f"{column}{row}" for row in range(1, 11) for column in "ABCDEFGHIJ"]
    labels = "".join(f'  {square}: "{names[n % 5]}"\n' for n, square in enumerate(squares))
    city = sketch("grid: |\n" + "  C C C C C C C C C C\n" * 10 + f"labels:\n{labels}")
    line = city.layer("B2-B3 B3-B4 B4-C5 C5-D5", "line", glyph="g")
    page = board_page(city.scene(line, city.layer("E5 E6", "badge", glyph="k")))
    written = with_role(page, "label", TextLine)
    assert min(words.size for words in written) >= 2.1
    assert re.sub(r"\s", "", "".join(words.text for words in written)) == re.sub(r"\s", "", "".join(names * 20))
    boxes = [box_of(words) for words in written]
    discs = [
        around(disc.centre, disc.radius * 0.8) for role in ("tag", "point") for disc in with_role(page, role, Disc)
    ]
    assert len(discs) == 106
    assert not any(one.overlap(other) for one, other in combinations(boxes, 2))
    assert not any(box.overlap(disc) for box in boxes for disc in discs)


def test_every_copy_of_a_card_is_printed_and_no_secret_is():
    sheet, *cards = pages("wayleave")
    assert text_of(*cards).split().count("wild") == 10
    assert not with_role(sheet, "ring", Disc) and "On your tickets" not in text_of(sheet)


def test_a_sheet_of_tiles_has_its_squares_exits_and_tiles():
    sheet = pages("byways")[0]
    assert len(with_role(sheet, "grid", Strands)[0].strands) == 49 and len(with_role(sheet, "point", Disc)) == 12
    assert "crossroads" in text_of(sheet)


def test_parallel_routes_have_their_own_spaces(sketch):
    board = sketch("points: {A: {x: 0, y: 0}, B: {x: 4, y: 0}}\nlinks:\n  A-B: [{length: 3}, {length: 3}]")
    layer = board.layer("A-B", "spaces")
    page = board_page(board.scene(type(layer)("routes", "links", (0, 2), "spaces")))
    boxes = [Box(*min(s.strands[0]), 0, 0) for s in with_role(page, "spaces", Strands)]
    assert len({round(box.left) for box in boxes}) == 3 and len(boxes) == 6
    assert len({round(sum(y for _, y in s.strands[0])) for s in with_role(page, "spaces", Strands)}) == 2


@pytest.mark.parametrize(("name", "options"), [("london-es", ["objectives", "powers"]), ("metromania-it", [])])
def test_a_translated_sheet_has_no_english(name, options):
    with speaking(name[-2:]):
        text = text_of(*pages(name, **dict.fromkeys(options, True)))
    assert catalogues.english_in(text, name[-2:], allowed="Hexford") == []


def test_a_square_cell_has_its_glyph_in_the_middle_and_a_large_station_covers_its_squares(sketch):
    town = sketch("grid: |\n  C C\n  C C\ncells: enclosed")
    page = board_page(town.scene(town.layer("A1-A2-B1-B2", "glyph", glyph="L")))
    xs = [disc.centre[0] for disc in with_role(page, "point", Disc)]
    assert with_role(page, "glyph", TextLine)[0].at[0] == pytest.approx(sum(xs) / 4)
    page = board_page(sketch("grid: |\n  C C C\n  C C C\nlarge: {Central: B1:C2}").scene())
    (outline,), small = with_role(page, "point", Strands)[0].strands, with_role(page, "point", Disc)
    assert max(y for _, y in outline) - min(y for _, y in outline) > small[1].centre[1] - small[0].centre[1]


def test_cards_with_no_colour_share_one_by_their_suit_and_not_by_their_names():
    cards = [Face("Red fox", suit="a"), Face("Red kite", suit="b"), Face("Badger", suit="a")]
    fox, kite, badger = card_colours(cards)
    assert fox == badger != kite
    markers = card_colours(linework.load("metromania").cards())
    assert markers[::2] == markers[1::2] and len({*markers}) == 6


def test_a_layer_takes_no_colour_from_its_label():
    scene = Scene(linework.load("london").board, (Layer("line", "links", (0,), "line", label="navy", mark="navy"),))
    assert inks(scene)[0].colour == DEFAULT_COLOURS[0]


@pytest.mark.parametrize("name", ["metromania", "byways"])
def test_a_grid_is_dark_enough_to_draw_on(name):
    assert luminance(with_role(pages(name)[0], "grid", Strands)[-1].stroke) <= 0.25


def test_a_sheet_explains_the_helpers_that_it_quotes(tmp_path):
    (path := tmp_path / "reach.yaml").write_text(
        "format: 2\nextends: london\ndefine: {new span(l): count(l.sections) + 7}\n"
        "scoring: {new far: max(l.span for l in player.lines)}"
    )
    assert "Span for that line: The number of sections of that line plus 7." in text_of(pages(path)[0])


def test_a_sheet_gives_a_credit_once():
    assert text_of(pages("byways")[0]).count("The Linework project") == 1
