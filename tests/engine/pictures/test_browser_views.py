import subprocess
import sys
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageColor

import linework
from linework.engine.pictures.browser_views import board_view, legend
from linework.engine.pictures.palette import parse_colour


def shapes(scene, role):
    return [shape for shape in ElementTree.fromstring(board_view(scene)["svg"]).iter() if shape.get("class") == role]


def test_shapes_say_what_they_are_and_lie_where_the_geometry_says(london):
    scene = london.scene(london.layer("B1-A1", "line"))
    view, (line,) = board_view(scene), shapes(scene, "line")
    link = london["B1-A1"][1] & ~1
    assert (line.get("data-on"), line.get("data-layer")) == (f"links:{link}", "layer")
    assert line.get("d") == "M" + " ".join(f"{x:g},{y:g}" for x, y in view["links"][link])
    discs = {disc.get("data-on"): [float(disc.get("cx")), float(disc.get("cy"))] for disc in shapes(scene, "point")}
    assert discs == {f"points:{number}": spot for number, spot in enumerate(view["points"])}
    assert "style" not in view["svg"] and "<rect" not in view["svg"]


def test_a_badge_on_a_link_is_a_sign_and_no_line(london):
    scene = london.scene(london.layer("A1-B1", "badge", glyph="!"))
    assert not shapes(scene, "line")
    assert [shape.text for shape in shapes(scene, "tag")] == [None, "!"]


def test_two_dashed_layers_on_one_link_both_show(london):
    layers = (london.layer("A1-B1", "dashed", colour=colour) for colour in ("red", "blue"))
    ((one, other),) = combinations(shapes(london.scene(*layers), "dashed"), 2)
    assert all(one.get(key) != other.get(key) for key in ("d", "stroke", "stroke-dasharray"))


def test_a_layer_stands_for_a_border_only_if_it_says_so(london):
    crossing = linework.load("london").start(1).scene(0).layers[0].members
    layer = london.layer("A1-B1", "dashed", label="Tunnel")
    for border, labels in (("", ["river", "Tunnel"]), ("river", ["Tunnel"])):
        scene = london.scene(type(layer)(**vars(layer) | {"members": crossing, "border": border}))
        assert [entry["label"] for entry in legend(scene)][5:] == labels


def test_a_line_keeps_to_the_side_of_its_cells_whatever_its_colour(hexford):
    def heights(*cells):
        layers = (hexford.layer("F3-F4", "line", colour="red", beside=(hexford[cell][1],)) for cell in cells)
        lines = [type(layer)(**vars(layer) | {"name": cell}) for cell, layer in zip(cells, layers, strict=True)]
        return {s.get("data-layer"): float(s.get("d").split(",")[-1]) for s in shapes(hexford.scene(*lines), "line")}

    above, below = sorted(c.name for c in hexford.board.cells if {"F3", "F4"} < {*c.name.split("-")})
    assert heights(above, below) == heights(below, above)
    assert heights(above, below)[above] < heights(above, below)[below]


@pytest.mark.parametrize("text", ["teal", "#fa0", "#11223344", "rgb(1,2,3)", "rgb(0%,100%,20%)", "hsl(120,100%,20%)"])
def test_colours_are_read_as_pillow_reads_them(text):
    assert parse_colour(text) == ImageColor.getrgb(text)[:3]


def test_a_stored_game_is_drawn_in_spanish_with_only_what_a_site_carries():
    program = """import sys
sys.modules.update(dict.fromkeys("matplotlib PIL numpy lark yaml jsonschema babel rich".split()))
from linework.engine.core.game.game import Game
from linework.engine.core.translation import all_of, speak
from linework.engine.pictures import browser_views as views
speak("es")
game = Game.from_stored(sys.stdin.buffer.read())
scene = game.start(1).scene(0)
print(views.board_view(scene)["svg"], views.legend(scene), views.face_svg(game.cards()[0], scene))
print(all_of("ab"))"""
    stored = linework.load("karsholm").stored
    run = subprocess.run([sys.executable, "-P", "-X", "utf8", "-c", program], input=stored, capture_output=True)
    assert b"Stortorget" in run.stdout and b"a y b" in run.stdout, run.stderr.decode()
