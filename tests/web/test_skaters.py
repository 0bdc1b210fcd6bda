"""The manual's game of tiles and tokens is played to its end, on both back ends and by touch."""

import re
from random import Random

import pytest
from browsing import PHONE
from support import ROOT

import linework
from linework.engine.records import open_saved, saved_games
from linework.engine.table.library_menu import LibraryMenu


@pytest.fixture
def skaters(tmp_path):
    page = (ROOT / "docs/make/examples.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"```yaml\n# file: (\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / "skaters.yaml"


@pytest.mark.usefixtures("both_backends")
@pytest.mark.parametrize("players", [2, 4])
def test_both_back_ends_play_it_until_one_skater_is_left(skaters, players):
    state, chance = linework.load(skaters, players=players).start(players), Random(players)
    while not state.is_over:
        state.play(chance.choice(state.legal_moves()))
    assert state.evaluate("count(skating) < 2 and count(filled) > 0")


@pytest.mark.thorough
def test_it_is_played_by_taps(skaters, start_server, person):
    ann = person(PHONE)
    ann.start(start_server(LibraryMenu(str(skaters))).link, "Skaters", ["here", "easy"])
    ann.play_out()
    (summary,) = saved_games()
    assert summary.is_finished
    assert ann.totals() == list(open_saved(summary.path).state.scores)
