from textwrap import dedent

import pytest

import linework


@pytest.fixture
def game_from(tmp_path):
    """Loads a variant, or a game on the London map, from the text of its sections."""

    def load(text, **settings):
        path = tmp_path / "game.yaml"
        head = "format: 1\n" if "extends" in text else "format: 1\nname: Test\nmap: london\n"
        path.write_text(head + dedent(text), encoding="utf-8")
        return linework.load(path, **settings)

    return load
