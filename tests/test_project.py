"""The project's own rules: no game in the Python, and nothing left out of the wheel."""

import ast
import re
import tomllib

import pytest
from support import ROOT

GAME_WORDS = re.compile(
    r"london|metromania|thames|river|district|station|pencil|joker|tourist|underground|interchange|departure"
    r"|\blake|\bparks?\b|tunnel|wedge|entrance|leisure",
    re.IGNORECASE,
)
SOURCES = sorted(path for folder in ("engine", "cli") for path in (ROOT / folder).rglob("*.py"))
GEOGRAPHY = {"station", "river", "district", "interchange", "entrance"}
"""Real cities have these too, so the tools that read their files and draw their maps may name them."""
ABOUT_CITIES = ("engine/mapmaking", "engine/studio", "cli/cities.py", "cli/new_map.py")


def without_help_texts(source):
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.keyword) and node.arg in ("help", "epilog"):
            lines[node.lineno - 1 : node.end_lineno] = [""] * (node.end_lineno - node.lineno + 1)
    return "\n".join(lines)


@pytest.mark.parametrize("folder", ["engine", "cli"])
def test_no_word_of_either_game_is_in_the_code(folder):
    found = {
        f"{path.relative_to(ROOT)}: {word}"
        for path in SOURCES
        if path.is_relative_to(ROOT / folder)
        for word in GAME_WORDS.findall(without_help_texts(path.read_text(encoding="utf-8")))
        if not (word.lower() in GEOGRAPHY and any(path.is_relative_to(ROOT / place) for place in ABOUT_CITIES))
    }
    assert found == set()


def test_every_folder_of_code_is_in_the_wheel():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
    assert {path.parent.name for path in ROOT.glob("*/__init__.py")} == set(settings["package-dir"].values())
