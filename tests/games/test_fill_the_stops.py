"""A game of another sort than the bundled ones, written from the manual alone."""

from pathlib import Path

import linework

GAME = Path(__file__).with_name("fill_the_stops.yaml")


def filled_after(*turns):
    state = linework.load(GAME).start(1, manual=True)
    for card, move in turns:
        state.supply(card)
        state.play(move)
    return state


def test_a_number_stops_at_a_filled_stop_and_a_skip_jumps_over_it():
    assert filled_after(("free", "free B2"), ("four", "ride red")).evaluate("player.filled") == ["A2", "B2"]
    assert filled_after(("free", "free B2"), ("skip", "ride red")).evaluate("player.filled") == ["A2", "B2", "C2"]


def test_identical_cards_pile_up_one_by_one_and_go_back():
    state = filled_after(("three", "ride red"), ("three", "ride red"))
    assert state.evaluate("count(discards & three)") == 2
    assert state.score_sheet().points("routes") == 4
    state.supply("six")
    assert (state.evaluate("count(discards)"), state.evaluate("count(deck)")) == (0, 12)


def test_its_routes_are_drawn_and_its_cards_listed(run):
    assert {"red", "loop"} <= {layer.label for layer in linework.load(GAME).start(1).scene().layers}
    assert "Cards (12): two, three ×3, four ×2, six, skip ×2, star ×2, free." in run("rules", GAME).output
