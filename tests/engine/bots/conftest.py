from functools import cache

import pytest

import linework

# Take one or two counters; whoever takes the last scores. Nothing is scored before the end.
LAST_COUNTER = """
format: 1
name: Last counter
players: {min: 2, max: 2}
map: {name: Pair, grid: "+ A B\\n1 ? ?"}
state:
  game: {left: 7, mover: one of players}
flow:
  turns:
    until: left <= 0
    steps:
      hand_on: {do: mover = next(mover)}
      take: {ask: mover, to: turn}
prompts: {turn: Take counters.}
actions:
  single: {at: turn, notation: single, effect: left -= 1}
  pair: {at: turn, notation: pair, effect: left -= 2}
scoring:
  last: 10 if left <= 0 and mover == player else 0
"""


@pytest.fixture(scope="session")
def games():
    """Loads each game once."""
    return cache(lambda name, players=None, **options: linework.load(name, players=players, options=options))


@pytest.fixture
def written(tmp_path):
    def load(text, **settings):
        (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
        return linework.load(tmp_path / "game.yaml", **settings)

    return load


@pytest.fixture
def counters():
    return LAST_COUNTER
