import random

import pytest
from new_maps import write_map

import linework

LONDON_MAPS = ["cities/port-ellery", "cities/wrenmouth", "cities/karsholm"]
METROMANIA_MAPS = ["hexford", "evenden", "trigate", "great-hexford", "cities/sixpenny"]


def moves_of_a_random_game(game):
    """How many moves other than a pass were played. The game must end and have a winner."""
    state, chance, played = game.start(seed=1), random.Random(1), 0
    while not state.is_over:
        player = state.to_act[0]
        moves = [move for move in state.legal_moves(player) if str(move) != "pass"]
        state.play(chance.choice(moves) if moves else "pass", player)
        played += bool(moves)
    assert state.winners
    return played


@pytest.mark.parametrize("name", LONDON_MAPS)
def test_london_plays_on_each_city(name):
    game = linework.load("london", map=name, players=3, options={"objectives": True, "powers": True})
    assert moves_of_a_random_game(game) > 20


@pytest.mark.parametrize("name", METROMANIA_MAPS)
def test_metromania_plays_on_each_city(name):
    assert moves_of_a_random_game(linework.load("metromania", map=name, players=4)) > 30


@pytest.mark.parametrize("game", ["london", "metromania"])
def test_a_new_map_plays(game, tmp_path):
    assert moves_of_a_random_game(linework.load(write_map("town", game, folder=tmp_path))) > 10


def test_a_map_from_a_table_plays_whatever_its_names(tmp_path):
    names = ["Bank", "green", "Café Royal", "Старый мост", "港", "true", "line", "not", "circle", "42", "King's Cross"]
    rows = [f"{name},{number % 4 + number / 7:.2f},{number // 4},yes" for number, name in enumerate(names)]
    table = tmp_path / "stops.csv"
    table.write_text("\n".join(["name,x,y,departure", *rows]), encoding="utf-8")
    assert moves_of_a_random_game(linework.load(write_map("town", table=table, folder=tmp_path))) > 5
