"""What can be read off the bundled games' boards in the middle of a game."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest
from playing import device_of, loaded

from linework.cli.terminal.drawing import Look, draw_board
from linework.cli.terminal.play.screen.controller import Controller
from linework.cli.terminal.play.screen.screen_layout import arrange_game

LOOKS = [Look(), Look(colour=False), Look(ascii=True, colour=False)]


@cache
def played(name, players, moves):
    state, random = loaded(name, players).start(3), Random(3)
    for _ in range(moves):
        if not state.is_over:
            state.play(random.choice(state.legal_moves(state.to_act[0])), state.to_act[0])
    return state


def text_of(drawing):
    return "\n".join(line.plain for line in drawing.lines)


@pytest.mark.parametrize("look", LOOKS)
def test_metromania_has_unbroken_lines_and_names_the_owner_of_each_tunnel(look):
    scene = played("metromania", 3, 40).view(0).scene()
    drawing, board = draw_board(scene, look, width=67, height=32, named=()), scene.board

    def at(on, index, reach=0):
        column, row = drawing.position_of(on, index)
        return drawing.lines[row].plain[column - reach : column + reach + 1]

    assert not re.search(r"[A-K]\d", text_of(drawing))
    layers = {
        name: [layer for layer in scene.layers if layer.name == name] for name in ("tracks", "tunnels", "markers")
    }
    assert all(layers.values())
    for link in (link for layer in layers["tracks"] for link in layer.members):
        assert at("links", link) in "━═▞▚=#/\\"
        assert at("points", board.links[link].end) not in " ·."
    marked = {layer.members[0]: layer.glyph for layer in layers["markers"]}
    for layer in layers["tunnels"]:
        for cell in layer.members:
            wanted = f"[{look.pick('⌂▦★', 'hwl')}]{marked[cell]}" if cell in marked else layer.glyph
            assert re.search(wanted, at("cells", cell, 1))


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("moves", [0, 60, 400])
@pytest.mark.parametrize(("width", "height"), [(67, 32), (47, 20)])
def test_wayleave_prints_every_name_length_and_owner_whole_and_apart(look, moves, width, height):
    scene = played("wayleave", 4, moves).view(0).scene()
    board, tags = scene.board, {}
    for layer in (layer for layer in scene.layers if layer.on == "links"):
        for link in layer.members:
            length = board.data["links"]["length"][link] if layer.style == "spaces" else ""
            tags[link & ~1] = f"{length}{layer.glyph}"
    found = re.findall(r"[A-Za-z0-9]+", text_of(draw_board(scene, look, width=width, height=height)))
    assert Counter(word for word in found if word != "X") == Counter([*tags.values(), *(p.name for p in board.points)])


@pytest.mark.parametrize("look", LOOKS)
def test_london_at_80_by_24_shows_the_guides_from_the_end_of_the_line_and_one_step_on(look):
    controller = Controller(device_of("london"), look)
    controller.order("pass")
    drawing, board = arrange_game(controller, 80, 24).drawing, controller.table.game.board
    links = {board.link_name(number): number for number in range(len(board.links))}

    def shows(link):
        column, row = drawing.position_of("links", links[link])
        return not drawing.lines[row].plain[column - 1 : column + 1].isspace()

    assert shows("D7-E7") and not shows("I9-G9")
