"""Stored variants, checks and saved games rely on these names, so none of them may go.

names.json may grow: run this file to add what is new.
"""

import json
import os
import re
import tempfile
from pathlib import Path

import pytest

import linework
from linework.engine.core.compiler.language.builtins import BUILT_INS
from linework.engine.core.compiler.language.statements import COMMANDS as EFFECTS
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import catalogue, house_rules
from linework.engine.core.source.nodes import Mapping

RECORDED = Path(__file__).with_name("names.json")
GAMES = ("london", "metromania", "byways", "wayleave")


def language():
    yield from (f"{name}()" for name in (*BUILT_INS, *EFFECTS))
    vocabulary = linework.load("metromania").compilation.vocabulary
    for kind in ("points", "links", "cells", "flanks", "symbols"):
        yield from (f"{kind}.{name}" for name in vocabulary.tables[vocabulary.kinds[kind]])


def notation():
    for name in GAMES:
        game = linework.load(name)
        yield from (f"{name}: {game.move(action.first_code + action.size - 1)}" for action in game.program.actions)


def names(mapping, path):
    for key, node in mapping.entries.items():
        if not key.startswith("_"):
            yield f"{path}/{key}"
            if isinstance(node, Mapping):
                yield from names(node, f"{path}/{key}")


def game_names():
    for name in GAMES:
        yield from names(load_definition(name).rules, name)


PARTS = {
    "language": language,
    "notation": notation,
    "bundled": lambda: (f"{entry.kind} {entry.name}" for entry in (*catalogue(), *house_rules())),
    "names": game_names,
}


def recorded():
    return json.loads(RECORDED.read_text(encoding="utf-8"))


@pytest.mark.parametrize("part", PARTS)
def test_no_name_that_a_stored_file_may_use_has_gone(part):
    wanted = {re.sub(r"^(\w+/actions/\w+)/let\b", r"\1/define", name) for name in recorded()[part]}  # as migrated
    assert wanted - set(PARTS[part]()) == set()


if __name__ == "__main__":
    os.environ["LINEWORK_HOME"] = tempfile.mkdtemp()
    grown = {part: sorted({*recorded()[part], *find()}) for part, find in PARTS.items()}
    RECORDED.write_text(json.dumps(grown, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
