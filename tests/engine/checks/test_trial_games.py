"""What `validate` finds by playing."""

from itertools import count

import pytest

from linework.engine.checks import trial_games
from linework.engine.checks.validation import validate

GAME = """\
format: 1
name: Steps
players: {{min: 1, max: 2}}
map: {{name: Dot, grid: C T}}
state:
  game: {{turn: 0, passes: 0, firsts: 0, lasts: 0}}
flow:
  turns:
    until: {end}
    steps:
      tick: {{do: turn += 1}}
      move: {{ask: first(players), to: step}}
prompts: {{step: Go.}}
actions:
  left: {{at: step, effect: firsts += 1}}
  middle: {{at: step}}
  right: {{at: step, effect: lasts += 1}}
  pass: {{at: step, pass: always, effect: passes += 1}}
scoring:
  odd: {score}
"""


@pytest.fixture
def faults(tmp_path):
    def found(end="turn == 20", score="1", **settings):
        (tmp_path / "steps.yaml").write_text(GAME.format(end=end, score=score))
        return validate(tmp_path / "steps.yaml", **settings)

    return found


@pytest.mark.parametrize(
    ("tally", "habit"),
    [("passes", "always passes"), ("firsts", "takes the first move"), ("lasts", "takes the last move")],
)
def test_what_only_a_stubborn_player_runs_into_is_a_warning(faults, tally, habit):
    (fault,) = faults(score=f"1 / (20 - {tally})")
    assert (fault.message, fault.place.line, fault.warning) == ("This divides by zero.", 20, True)
    assert habit in fault.hint


def test_a_game_that_stubborn_players_could_drag_out_is_sound(faults):
    assert faults(end="lasts == 3") == []


def test_a_slow_game_that_never_ends_is_given_up(faults, monkeypatch):
    monkeypatch.setattr(trial_games, "process_time", count().__next__)
    (fault,) = faults(end="turn < 0")
    assert fault.warning and "still going after 10 seconds and 10 moves" in fault.message


def test_all_the_trial_games_together_have_a_limit_too(faults, monkeypatch):
    monkeypatch.setattr(trial_games, "process_time", count(step=0.25).__next__)
    assert [fault.message for fault in faults(games=1000)] == ["The trial games were stopped after 60 seconds."]


def test_progress_is_told(faults):
    told = set()
    faults(progress=lambda *figures: told.add(figures))
    assert told == {(0, 2), (1, 2)}


CARDS = """\
format: 1
name: Cards
players: {{min: 1, max: 1}}
map: {{name: Dot, grid: C T}}
pieces: {{cards: {{low: {{pips: 1}}, high: {{pips: 2}}}}}}
state:
  game: {{turn: 0, total: 0, card: one of cards, deck: cards}}
flow:
  turns:
    until: turn == {turns}
    steps:
      flip: {{do: turn += 1; card = draw(deck)}}
      move: {{ask: players, to: step}}
prompts: {{step: Go.}}
actions:
  take: {{at: step, effect: "{effect}"}}
scoring: {{sum: total}}
"""


@pytest.mark.parametrize(
    ("turns", "effect", "lines"),
    [
        (3, "total += card.pips", [12]),
        (2, "total += card.pips", []),
        (3, "total += card.pips if card else 9", []),
        (3, "if card != none then total += card.pips", []),
        (3, "total += sum(c.pips for c in deck)", []),
    ],
)
def test_a_move_that_goes_by_a_card_from_an_empty_pile_is_warned_of(tmp_path, turns, effect, lines):
    (tmp_path / "cards.yaml").write_text(CARDS.format(turns=turns, effect=effect))
    faults = validate(tmp_path / "cards.yaml")
    assert [fault.place.line for fault in faults] == lines
    assert all(fault.warning and "'deck' was empty here, so 'card' is none" in fault.message for fault in faults)


@pytest.mark.thorough
def test_a_pile_that_runs_out_only_when_one_card_comes_last_is_found(tmp_path):
    (tmp_path / "long.yaml").write_text("format: 1\nextends: london\ndefine: {round_over: not deck}\n")
    assert "'card' is none, and 'draw' goes by it" in validate(tmp_path / "long.yaml", players=1, games=1)[0].message
