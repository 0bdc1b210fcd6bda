"""Whole games and the studio's map in Firefox and in WebKit, judged by what is really painted and laid out."""

import shutil

import pytest
from other_browsers import BROWSERS, Player
from studio_browsing import ON_MAP, studio_server
from support import ROOT, absent

from linework.engine.records import open_saved, saved_games

pytestmark = pytest.mark.thorough

MARKS = ".marks .legal > *"
SIZES = {"london": (900, 760), "metromania": (500, 990)}  # the narrowest side column, and a single column


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request, tmp_path_factory):
    for program in BROWSERS[request.param]:
        if not shutil.which(program):
            absent(program)
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        yield window


@pytest.fixture
def window(browser):
    yield browser
    assert browser.evaluate("window.faults") == []


@pytest.mark.parametrize(("game", "size"), SIZES.items(), ids=SIZES)
def test_a_game_is_played_to_its_end(server, window, game, size):
    window.open(server.link.replace("#/", f"#/new/{game}"), size)
    window.find(".launch .primary").click()
    ann = Player(window)
    ann.wait_for_turn()
    while not window.evaluate(f"Boolean(document.querySelector('{MARKS}'))"):
        assert ann.tap_a_move()
        ann.wait_for_turn()
    assert window.paints(MARKS)

    ann.tap_a_move(confirm=False)
    assert window.inner_text(".actions .primary") == "Confirm"
    assert window.broken_words("button") == []

    ann.play_out()
    (summary,) = saved_games()
    totals = window.evaluate("[...document.querySelectorAll('.player .points')].map((each) => each.textContent)")
    assert summary.is_finished
    assert [int(total.replace("−", "-")) for total in totals] == list(open_saved(summary.path).state.scores)
    assert window.broken_words("button, .button") == []


@pytest.fixture
def studio(menu, tmp_path):
    shutil.copy(ROOT / "games" / "packs" / "cities" / "maps" / "port-ellery.yaml", tmp_path)
    shutil.copy(ROOT / "games" / "maps" / "hexford.yaml", tmp_path)
    yield (server := studio_server(menu, tmp_path))
    server.stop()


def test_the_studio_draws_a_city_with_its_text_and_takes_a_new_station(studio, window):
    window.open(studio.link)
    window.find(".files a[href*=ellery]").click()
    window.find(".findings[aria-busy=false]")
    for drawn in (".station .disc", ".lattice text", ".tag text", ".label text", "text.sign"):
        assert window.paints(drawn), drawn
    assert window.broken_words("button") == []

    stations = window.evaluate("document.querySelectorAll('.station').length")
    window.click(*window.evaluate(ON_MAP, [2, 0]))
    window.find(f".station:nth-child({stations + 1})")


def test_the_studio_draws_a_hexagon_with_its_icons(studio, window):
    window.open(studio.link)
    window.find(".files a[href*=hexford]").click()
    window.find(".findings[aria-busy=false]")
    assert window.paints(".hexagon .emblem circle")
    assert window.paints(".hexagon .emblem path")
