"""The compiled games that `play` keeps on the disk."""

import subprocess
import sys
from dataclasses import replace

import pytest
from support import sampled

from linework import locales
from linework.engine.core.game import game as games
from linework.engine.core.source import cache_keys
from linework.engine.table.caching_menu import CachingMenu
from linework.engine.table.setup import Setup

RULES = """
format: 2
name: Gifts
players: {min: 1, max: 2}
options: {generous: {default: false}}
map: {name: Yard, grid: "C C"}
include: gift.yaml
prompts: {turn: Go.}
flow: {only: {ask: players, to: turn}}
actions: {wait: {at: turn}}
scoring: {gifts: "gift * count(players) * (10 if options.generous else 1)"}
"""


@pytest.fixture
def setup(tmp_path):
    (tmp_path / "gifts.yaml").write_text(RULES)
    (tmp_path / "gift.yaml").write_text("format: 2\ndefine: {gift: 3}\n")
    return Setup(str(tmp_path / "gifts.yaml"))


def started(setup):
    """The game as a new process would get it."""
    games._stored_games.clear()
    return CachingMenu(takes_paths=True).load(setup)


def was_compiled(game):
    return "compilation" in vars(game)


def test_a_game_is_compiled_once_and_still_knows_its_files(setup, tmp_path):
    first, second = started(setup), started(setup)
    assert was_compiled(first) and not was_compiled(second)
    assert second.start(0).scores == (3,) and second.start(0).evaluate("gift + 1") == 4
    assert second.definition.rule_sources[0].path == tmp_path / "gifts.yaml"


def test_other_players_options_or_included_files_make_another_game(setup, tmp_path):
    started(setup)
    assert started(replace(setup, players=2)).start(0).scores == (6, 6)
    assert started(replace(setup, options={"generous": True})).start(0).scores == (30,)
    (tmp_path / "gift.yaml").write_text("format: 2\ndefine: {gift: 4}\n")
    assert started(setup).start(0).scores == (4,)


def test_a_change_to_linework_itself_makes_it_compile_again(setup, tmp_path, monkeypatch):
    (folder := tmp_path / "installed").mkdir()
    monkeypatch.setattr(locales, "__path__", [str(folder)])
    monkeypatch.setattr(cache_keys, "_installation", cache_keys._installation.__wrapped__)
    for text in ("old", "newer"):
        (folder / "words.po").write_text(text)
        assert was_compiled(started(setup)) and not was_compiled(started(setup))


@pytest.mark.parametrize("language", sampled(["en", "es"], every=2))
def test_a_second_start_shows_the_same_and_imports_no_compiler(language):
    command = [sys.executable, "-X", "importtime", "-m", "linework.cli", "play", "london", "--seed", "1"]
    command += ["--no-save", "--language", language]
    first, second = (subprocess.run(command, input="1\n1\nquit\n", capture_output=True, text=True) for _ in range(2))
    assert "london:" in first.stdout and first.stdout == second.stdout
    for module in (" lark\n", ".compiler.language.checker\n"):
        assert module in first.stderr and module not in second.stderr
