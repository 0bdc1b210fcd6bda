"""Tokens, and tiles with several track ends on a side, in the terminal and in pictures."""

from random import Random

import pytest

from linework.cli.terminal.drawing import Look, draw_board
from linework.engine.core.bits import members
from linework.engine.core.board.build import build_board
from linework.engine.core.game.scene import Layer, Scene
from linework.engine.core.source.reader import parse_document
from linework.engine.errors import Source
from linework.engine.pictures.map_drawing import draw_map
from linework.engine.pictures.page import Box, Disc, Page, Strands

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
BENDS = {"┏": {DOWN, RIGHT}, "┓": {DOWN, LEFT}, "┗": {UP, RIGHT}, "┛": {UP, LEFT}}


def board_of(text):
    return build_board(parse_document(Source("map.yaml", f"format: 1\nname: Test\n{text}")))


def one_tile(ends, seed):
    names = Random(seed).sample([f"{side}{number + 1}" for side in "nesw" for number in range(ends)], 4 * ends)
    tracks = " ".join(map("-".join, zip(names[::2], names[1::2], strict=True)))
    board = board_of(f"ends: {ends}\nsheet: +\ntiles: {{t: {{track: {tracks}}}}}")
    return Scene(board, (Layer("tracks", "links", tuple(members(board.layouts[0].links["track"])), "line"),))


def read_by_eye(drawing, start, ends):
    """The end that a reader reaches from another, by its line or by its letter."""
    signs = {(x, y): sign for y, line in enumerate(drawing.lines) for x, sign in enumerate(line.plain)}
    xs, ys = zip(*ends, strict=True)

    def inward(end):
        return RIGHT if end[0] == min(xs) else LEFT if end[0] == max(xs) else DOWN if end[1] == min(ys) else UP

    def step(spot, way):
        return spot[0] + way[0], spot[1] + way[1]

    way = inward(start)
    spot = step(start, way)
    if signs[spot].isalpha():
        (other,) = (end for end in ends if end != start and signs[step(end, inward(end))] == signs[spot])
        return other
    while spot not in ends:
        if signs[spot] in BENDS:
            (way,) = BENDS[signs[spot]] - {(-way[0], -way[1])}
        else:
            assert signs[spot] in ("╋", "━" if way[0] else "┃")
        spot = step(spot, way)
    return spot


@pytest.mark.parametrize("width", [12, 80])
@pytest.mark.parametrize("ends", [2, 3])
def test_every_track_can_be_followed_in_the_terminal(ends, width):
    for seed in range(25):
        scene = one_tile(ends, seed)
        drawing = draw_board(scene, Look(colour=False), width=width, preview=[("cells", 0)])
        spots = {point: drawing.position_of("points", point) for point in scene.board.cells[0].sides}
        for link in (scene.board.links[number] for number in scene.layers[0].members):
            assert read_by_eye(drawing, spots[link.start], [*spots.values()]) == spots[link.end]


def test_a_picture_has_a_curve_between_the_ends_of_each_track():
    scene, page = one_tile(2, seed=1), Page(100, 100)
    frame = draw_map(page, scene, Box(0, 0, 100, 100))
    lines = [shape for shape in page.shapes if isinstance(shape, Strands) and shape.origin.role == "line"]
    curves = {shape.origin.element[1]: shape.strands[0] for shape in lines}
    assert sorted(curves) == list(scene.layers[0].members[::2])
    for number, spots in curves.items():
        link = scene.board.links[number]
        assert (*spots[0], *spots[-1]) == pytest.approx((*frame.spots[link.start], *frame.spots[link.end]))


@pytest.mark.parametrize("text", ["grid: C C C", "ends: 2\nsheet: + +\ntiles: {t: {track: n1-s1}}"])
def test_tokens_on_one_point_are_all_seen(text):
    scene = Scene(board_of(text), tuple(Layer("pawns", "points", (1,), "token", glyph=glyph) for glyph in "xy"))
    drawing = draw_board(scene, Look(colour=False))
    assert {"x", "y"} <= set(drawing.lines[drawing.position_of("points", 1)[1]].plain)
    draw_map(page := Page(100, 100), scene, Box(0, 0, 100, 100))
    discs = [shape for shape in page.shapes if isinstance(shape, Disc) and shape.origin.role == "tag"]
    assert len({disc.centre for disc in discs}) == len({disc.fill for disc in discs}) == 2
