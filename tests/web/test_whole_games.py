"""Whole games in a real browser, by taps and by keys. Each ends with the scores that its saved game gives."""

import pytest
from browsing import DESKTOP, PHONE
from catalogues import english_in
from support import sampled

from linework.engine.records import open_saved, saved_games

LONDON = "Next Station: London"


def check_result(*people):
    (summary,) = saved_games()
    assert summary.is_finished
    for each in people:
        assert each.totals() == list(open_saved(summary.path).state.scores)


@pytest.mark.parametrize(
    ("title", "seats", "switches", "device"),
    sampled(
        [
            pytest.param(LONDON, ["here"], ["Objectives", "Powers"], PHONE, id="london by taps"),
            pytest.param(LONDON, ["here"], ["Objectives", "Powers"], DESKTOP, id="london by keys"),
            pytest.param("Metromania", ["here", "easy"], [], PHONE, id="metromania by taps"),
            pytest.param("Metromania", ["here", "easy"], [], DESKTOP, id="metromania by keys"),
            pytest.param("Wayleave", ["here", "easy"], [], PHONE, id="routes by taps"),
            pytest.param("Wayleave", ["here", "easy"], [], DESKTOP, id="routes by keys"),
            pytest.param("Byways", ["here"], [], PHONE, id="tiles by taps"),
            pytest.param("Byways", ["here"], [], DESKTOP, id="tiles by keys"),
        ],
        every=100,
    ),
)
def test_a_game_is_played_to_its_end(server, person, title, seats, switches, device):
    ann = person(device)
    ann.start(server.link, title, seats, switches)
    ann.play_out(ann.tap_a_move if device is PHONE else ann.key_a_move)
    check_result(ann)
    assert all(open_saved(next(saved_games()).path).game.options[name.lower()] for name in switches)


@pytest.mark.thorough
def test_a_whole_game_in_the_browser_s_language_shows_no_english(server, person):
    (client,) = server.table("metromania", "here", "random", map="cities/sixpenny")
    ann, shown = person(DESKTOP, locale="es-MX").take_over(server, client), set()
    labels = "[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel)"

    def read_and_move():
        ann.wait_for_turn()
        shown.update(ann.page.inner_text("body").splitlines(), ann.page.evaluate(labels))
        return ann.key_a_move()

    ann.play_out(read_and_move)
    assert "tus marcadores" in " ".join(shown).lower()
    assert english_in(" ".join(shown), "es", "Linework Sixpenny Ann") == []
    assert [line for line in shown if "_" in line] == []


@pytest.mark.thorough
def test_three_friends_play_on_their_own_phones(server, person):
    people = ann, bo, cy = person(), person(), person()
    ann.start(server.link, LONDON, ["here", "friend", "friend"])
    link = ann.page.get_by_label("Link", exact=True).input_value()
    bo.join(link, "Bo")
    cy.join(link, "Cy")
    while not all(each.page.query_selector(".ending") for each in people):
        for each in people:
            if each.is_wanted():
                each.tap_a_move()
    check_result(*people)
    assert [seat.name for seat in next(saved_games()).seats] == ["Ann", "Bo", "Cy"]

    seed = str(open_saved(next(saved_games()).path).state.seed)
    for each in people:
        before_the_end = str(each.received).partition("'winners'")[0]
        assert seed not in before_the_end and next(saved_games()).challenge not in before_the_end
