"""What makes a board read as a transit map: its lines, its names, its regions and its colours by night."""

import math
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random
from xml.etree import ElementTree

import pytest

import linework
from linework.engine.pictures.browser_views import board_alone, legend
from linework.engine.pictures.diagrams import board_page
from linework.engine.pictures.fonts import text_width
from linework.engine.pictures.night import NIGHT
from linework.engine.pictures.page import Box, TextLine
from linework.engine.pictures.palette import luminance, parse_colour

GAMES = {"london": 1, "metromania": 4, "wayleave": 5, "byways": 1}


@pytest.fixture(scope="module", params=GAMES)
def under_way(request):
    state, chance = linework.load(request.param, players=GAMES[request.param]).start(1), Random(1)
    for _ in range(24 * GAMES[request.param]):
        if not state.is_over:
            state.play(chance.choice(state.legal_moves(seat := state.to_act[0])), seat)
    return state.scene(0)


def drawn(scene, role):
    return [shape for shape in board_page(scene).shapes if shape.origin.role == role]


def test_a_line_is_unbroken_and_bends_gently_where_another_joins_it(hexford):
    bent = hexford.layer("F3-F4 F4-F5 F5-E6 E6-E7", "line", colour="red", beside=(0,))
    other = replace(hexford.layer("F4-F5", "line", colour="blue", beside=(1,)), name="other")
    lines = drawn(hexford.scene(bent, other), "line")
    pieces = sorted(sorted(shape.strands[0]) for shape in lines if shape.origin.layer == "layer")
    assert len(pieces) == 4 and all(one[-1] == after[0] for one, after in pairwise(pieces))
    spots = list(dict.fromkeys(spot for piece in pieces for spot in piece))
    ways = [math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) for a, b in pairwise(spots)]
    assert min(ways) == pytest.approx(-60) and max(abs(a - b) for a, b in pairwise(ways)) < 15
    (beside,) = (shape for shape in lines if shape.origin.layer == "other")
    assert abs(beside.strands[0][0][1] - pieces[1][len(pieces[1]) // 2 - 1][1]) > beside.width


def test_every_entry_of_a_legend_differs_without_colour_and_is_no_key(under_way):
    def in_grey(svg):
        paints = ("fill", "stroke", "color", "data-layer")
        shapes = ElementTree.fromstring(svg).iter()
        return str([(each.text, [pair for pair in each.items() if pair[0] not in paints]) for each in shapes])

    entries = legend(under_way)
    assert len({in_grey(entry["svg"]) for entry in entries}) == len(entries)
    assert not any("_" in entry["label"] for entry in entries)


def test_lines_and_signs_stand_out_by_night(under_way):
    shapes = ElementTree.fromstring(board_alone(under_way)).iter()
    loud = [shape for shape in shapes if shape.get("class") in ("line", "glyph", "label", "heading")]
    colours = {each.get("color") or each.get("stroke") or each.get("fill") for each in loud}
    assert min(luminance(parse_colour(colour)) + 0.05 for colour in colours) > 4 * (luminance(NIGHT) + 0.05)


def test_a_screen_is_told_the_size_of_all_text(under_way):
    svg = ElementTree.fromstring(board_alone(under_way))
    assert not svg.findall("{*}text") and svg.findall("{*}g/{*}text")
    for group in svg.findall("{*}g"):
        sizes = [float(text.get("transform").split("scale(")[1][:-1]) * 100 for text in group.findall("{*}text")]
        assert float(group.get("data-print").split()[2]) == pytest.approx(min(sizes), rel=0.006)


def test_a_triangular_board_names_its_points_only_for_zooming_and_heat_maps(hexford):
    def words(page):
        return {shape.text for shape in page.shapes if isinstance(shape, TextLine)}

    assert not words(board_page(hexford.scene()))
    assert "F4" in words(board_page(hexford.scene(), {hexford["F3"]: 1}))
    assert ">F4<" in board_alone(hexford.scene())


def test_an_icon_is_turned_across_the_edge_of_the_board(hexford):
    def tip_is_below(point, turned):
        layer = hexford.layer(point, "badge", icon="M5 0 L10 9 H0 Z", turned=turned)
        tip, left, right = drawn(hexford.scene(layer), "glyph")[-1].strands[0]
        assert left[1] == pytest.approx(right[1])
        return tip[1] > left[1]

    assert tip_is_below("A8", "inward") and tip_is_below("K3", "outward")
    assert not tip_is_below("A8", "outward") and not tip_is_below("K3", "inward")


def test_regions_are_drawn_on_a_triangular_board(sketch):
    assert not drawn(sketch("hexagon: 1").scene(), "region")
    town = sketch("hexagon: 1\nregions: {wards: {North: A2 A3, South: B1 B2 B3 C1 C2}}")
    north, south = drawn(town.scene(), "region")
    assert north.fill != south.fill and (len(north.strands), len(south.strands)) == (4, 14)
    assert len(drawn(town.scene(), "boundary")[0].strands) == 6


def test_crowded_names_stay_whole_and_apart(sketch):
    names = [f"Llanfair{letter}wyngyllgogerych" for letter in "abcdefghijklmnopqrstuvwxyz"]
    points = "".join(f"  {name}: {{x: {n % 6}, y: {n // 6}}}\n" for n, name in enumerate(names))
    written = drawn(sketch(f"points:\n{points}links: [{names[0]}-{names[1]}]").scene(), "label")
    assert sorted(words.text for words in written) == names
    widths = (text_width(words.text, words.size) for words in written)
    boxes = [Box(w.at[0] - wide / 2, w.at[1] - w.size, wide, w.size) for w, wide in zip(written, widths, strict=True)]
    assert not any(one.overlap(other) for one, other in combinations(boxes, 2))
