import sys
from functools import cache

import pytest
from typer.testing import CliRunner

import linework
from linework.cli.main import app

# Some games divide by zero: those whose last card is the one named here.
FRAGILE = """\
format: 1
extends: london
name: Fragile
scoring:
  new risk: 1 / (0 if card == underground_joker and turn == 10 else 1)
"""


@pytest.fixture(scope="session")
def load():
    return cache(lambda name, players=None, **options: linework.load(name, players=players, options=options))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with a variant in it that fails now and then."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    (tmp_path / "fragile.yaml").write_text(FRAGILE)
    return tmp_path


@pytest.fixture
def run(folder):
    def invoke(*words, code=0):
        result = CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke


@pytest.fixture
def trusted(monkeypatch):
    """Any bot's play counts as evidence, so that the bars of the advice can be tested with cheap bots."""
    monkeypatch.setattr("linework.engine.simulation.summary.Summary.is_well_played", True)
