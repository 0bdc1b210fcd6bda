"""A played game, written as a check, passes; and fails once the rules differ."""

from random import Random

import pytest
from support import sampled

import linework
from linework.engine.checks.writer import check_text


def played(game, moves, *, manual=False, **settings):
    state, random = linework.load(game, **settings).start(7, manual=manual), Random(1)
    for _ in range(moves):
        if state.chance:
            state.supply(random.choice(state.chance.options))
        elif state.to_act:
            player = random.choice(state.to_act)
            state.play(random.choice(state.legal_moves(player)), player)
    return state


@pytest.mark.parametrize(
    ("game", "moves", "settings"),
    sampled(
        [
            ("london", 0, {}),
            ("london", 200, {"options": {"powers": True, "objectives": True}}),
            ("london", 41, {"players": 3, "options": {"powers": True}}),
            ("london", 12, {"manual": True}),
            ("london", 13, {"manual": True}),
            ("metromania", 30, {}),
            ("metromania", 400, {"players": 3}),
        ],
        every=2,
    ),
)
def test_a_written_check_passes(run_text, game, moves, settings):
    result = run_text(check_text(played(game, moves, **settings), "no: a game, #1", game))
    assert result.passed, str(result)
    assert result.name == "no: a game, #1"


def test_a_written_check_carries_its_definition(run_text, tmp_path):
    variant = tmp_path / "gift.yaml"
    variant.write_text("format: 1\nextends: london\nscoring: {new gift: 7}\n")
    text = check_text(played(variant, 200), "whole", None)
    variant.unlink()
    assert run_text(text).passed
    (failure, _, _) = run_text(text.replace("new gift: 7", "new gift: 8")).failures
    assert (failure.expected, failure.actual) == ("7", "8")
